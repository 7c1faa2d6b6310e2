"""How a game stands between hands: who deals, whether it goes on, and the places."""

from __future__ import annotations

from collections.abc import Mapping
from enum import StrEnum, auto
from operator import add
from typing import NamedTuple

from tutor.rules.core.tiles import Wind

_SEATS = tuple(Wind)


class GameStatus(StrEnum):
    """Why a game goes on after a hand, or why it is over."""

    HANDS_LEFT = auto()
    DEALER_REPEATS = auto()
    BELOW_TARGET = auto()
    ONE_HAND_PLAYED = auto()
    LAST_HAND_PLAYED = auto()
    BUST = auto()
    DEALER_LEADS = auto()
    TARGET_REACHED = auto()
    EXTRA_ROUND_PLAYED = auto()

    @property
    def over(self) -> bool:
        return self not in (self.HANDS_LEFT, self.DEALER_REPEATS, self.BELOW_TARGET)


class Deal(NamedTuple):
    """How things stand as a hand begins. Players are numbered from the game's first dealer."""

    scores: tuple[int, ...]
    """One for each player."""
    round: Wind = Wind.EAST
    dealer: int = 0
    honba: int = 0
    """Riichi's counters or, in another game, how often the dealer has repeated."""
    sticks: int = 0

    @property
    def name(self) -> str:
        return f"{self.round.tile.name} {self.dealer + 1}"

    def seat(self, player: int) -> Wind:
        return _SEATS[(player - self.dealer) % len(self.scores)]

    def player(self, seat: Wind) -> int:
        return (self.dealer + _SEATS.index(seat)) % len(self.scores)

    def by_player(self, amounts: Mapping[Wind, int]) -> tuple[int, ...]:
        """Amounts that are given by seat, in the order of the players' numbers."""
        return tuple(amounts[self.seat(player)] for player in range(len(self.scores)))

    def scores_after(self, gains: Mapping[Wind, int]) -> tuple[int, ...]:
        """The scores once each seat has had its gain or loss."""
        return tuple(map(add, self.scores, self.by_player(gains)))

    def following(self, dealer_stays: bool, scores: tuple[int, ...]) -> Deal:
        """The next hand's dealer and round, with nothing on the table."""
        dealer = self.dealer if dealer_stays else (self.dealer + 1) % len(scores)
        return Deal(scores, self.round.after() if dealer < self.dealer else self.round, dealer)

    def hands_after(self, last_round: Wind) -> int:
        """How far this hand is past the last one of that round. Negative if it comes before."""
        players = len(self.scores)
        rounds = self.round.tile.rank - last_round.tile.rank
        return players * rounds + self.dealer - (players - 1)


class Standing(NamedTuple):
    player: int
    place: int
    points: int
    """The player's final points, with any leftover deposits."""
    result: float = 0
    """The gain or loss in thousands, with the placement bonus. Only riichi has this."""
