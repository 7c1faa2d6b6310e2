"""One hand at one moment, hidden tiles and all. Show a player only a `View` of it.

A game without riichi, deposits or dora leaves those fields empty.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tutor.rules.core.hands import Hand, Meld, count_kans
from tutor.rules.core.tiles import Tile, Wind
from tutor.rules.play.actions import Action
from tutor.rules.play.deal import Deal
from tutor.rules.play.endings import End
from tutor.rules.play.moment import LIVE_TILES, Moment, turns_after
from tutor.rules.play.wall import Wall
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.scoring.working import Working


class Discard(NamedTuple):
    tile: Tile
    tsumogiri: bool = False
    """Whether it was the tile just drawn."""
    sideways: bool = False
    called: bool = False
    """A called tile lies in the caller's meld, but still counts for furiten."""


class Liability(NamedTuple):
    """Riichi's pao: the seat that fed the set which made a yakuman certain."""

    yakuman: str
    seat: Wind


class Player(NamedTuple):
    hand: Hand
    waits: tuple[Tile, ...]
    """The player's waits when they last held a hand that had not drawn."""
    river: tuple[Discard, ...] = ()
    riichi: Literal["", "riichi", "double_riichi"] = ""
    ippatsu: bool = False
    passed: tuple[Tile, ...] = ()
    """The winning tiles that went by since the last discard, or since riichi."""
    pao: tuple[Liability, ...] = ()
    set_aside: tuple[Tile, ...] = ()
    """The tiles that were shown and replaced, such as flowers."""

    @property
    def discards(self) -> tuple[Tile, ...]:
        return tuple([discard.tile for discard in self.river])

    @property
    def kans(self) -> int:
        return count_kans(self.hand.melds)


class Offer(NamedTuple):
    """A tile that the others may claim: a discard, a kan's tile, or a North being set aside."""

    tile: Tile
    kan: Meld | None = None
    riichi: bool = False
    """Whether this discard declared riichi, whose deposit is due once it passes."""
    kita: bool = False
    """Whether it is a North. Like a kan's tile, it stays in its owner's hand until it passes."""

    @property
    def is_discard(self) -> bool:
        return not (self.kan or self.kita)


class Event(NamedTuple):
    """One thing that happened in a hand."""

    type: Literal["draw", "riichi", "discard", "deposit", "meld", "indicator", "set_aside"]
    player: int
    tile: Tile | None = None
    meld: Meld | None = None
    tsumogiri: bool = False


class Winner(NamedTuple):
    player: int
    source: int
    """The player whose tile it was: the winner, for tsumo."""
    working: Working
    deltas: tuple[int, ...]
    pao: tuple[Liability, ...] = ()


class Outcome(NamedTuple):
    end: End
    deltas: tuple[int, ...]
    """Each player's gain or loss, with deposits collected but not deposits paid."""
    dealer_stays: bool
    shown: dict[int, Hand]
    """The hands laid open, by player. At an exhaustive draw, these are the ones in tenpai."""
    winners: tuple[Winner, ...] = ()
    nagashi: tuple[int, ...] = ()

    def as_result(self) -> dict[str, object]:
        """The result as `replay --jsonl` writes it."""
        return {"end": self.end.value, "deltas": list(self.deltas)}


class Table(NamedTuple):
    """All that the referee knows of one hand."""

    rules: RuleSet
    deal: Deal
    dealt: tuple[Player, ...]
    """The players as the hand began."""
    players: tuple[Player, ...]
    wall: Wall
    scores: tuple[int, ...]
    sticks: int
    turn: int
    """The player who must move or, during an offer, whose tile it is."""
    turned: int = 1
    """How many dora indicators are face up."""
    indicator_due: bool = False
    """Whether an open kan's late indicator has yet to be turned."""
    first_format: bool = False
    """Whether the hand was saved in the first format, and so has to end as it did then.

    That format's referee turned a late indicator before a second kan could be robbed.
    """
    drawn: Tile | None = None
    after_kan: bool = False
    """Whether `drawn` is a kan's replacement tile."""
    after_set_aside: bool = False
    """Whether `drawn` replaces a tile that was set aside."""
    offer: Offer | None = None
    waiting: tuple[int, ...] = ()
    """The players who have yet to act."""
    claims: tuple[Action, ...] = ()
    events: tuple[Event, ...] = ()
    outcome: Outcome | None = None
    live_tiles: int = LIVE_TILES
    """How many tiles the live wall had before the first draw."""

    @property
    def tiles_left(self) -> int:
        return len(self.wall.live)

    @property
    def indicators(self) -> tuple[Tile, ...]:
        return self.wall.dora[: self.turned]

    @property
    def kans(self) -> int:
        return sum([player.kans for player in self.players])

    @property
    def any_call(self) -> bool:
        """Whether anything has broken the order of draws. A North does, and a flower does not."""
        return any(own.hand.melds or Wind.NORTH.tile in own.set_aside for own in self.players)

    @property
    def first_round(self) -> bool:
        """Whether the wall has given no more than one draw for each player."""
        replaced = sum([len(player.set_aside) for player in self.players])
        return self.tiles_left + replaced >= self.live_tiles - len(self.players)

    def first_turn(self, player: int) -> bool:
        """Whether the player has yet to discard, in a first go-round that no call has broken."""
        return self.first_round and not self.players[player].river and not self.any_call

    def moment(self, player: int) -> Moment:
        own = self.players[player]
        to_move = player == self.turn and not self.offer
        return Moment(
            self.tiles_left,
            self.kans,
            bool(own.riichi),
            self.scores[player],
            drawn=self.drawn if to_move else None,
            called=own.hand.melds[-1] if to_move and not self.drawn else None,
        )

    def players_with(self, player: int, changed: Player) -> tuple[Player, ...]:
        """The players, with `changed` in this one's place."""
        return (*self.players[:player], changed, *self.players[player + 1 :])

    def with_late_indicator(self) -> Table:
        """The table with any indicator turned that a kan has made due."""
        if not self.indicator_due:
            return self
        event = Event("indicator", self.turn, self.wall.dora[self.turned])
        return self._replace(
            turned=self.turned + 1, indicator_due=False, events=(*self.events, event)
        )

    def others(self) -> Sequence[int]:
        """The other players, in turn order from the one whose turn it is."""
        count = len(self.players)
        return [(self.turn + n) % count for n in range(1, count)]

    def source(self, player: int) -> int:
        """Where the player whose turn it is sits, as `player` sees it and a `Meld` keeps it."""
        return turns_after(self.deal.seat(player), self.deal.seat(self.turn))
