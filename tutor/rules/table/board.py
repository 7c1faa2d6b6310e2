"""A table in mid-hand, as one player sees it: their own tiles, and every turn so far.

This is the form in which a question stores its table. The referee's view of it follows from the
turns, so rivers, melds, riichi and the wall cannot disagree.

A turn is written as its seat, then any of `+3p` (drawn), `pon:777z`, the discard, and `riichi`.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from typing import Any, NamedTuple, Self

from tutor.rules.core.hands import HAND_SIZE, Hand, Meld, MeldType, meld
from tutor.rules.core.notation import parse_tile, parse_tiles, write_tiles
from tutor.rules.core.position import Position
from tutor.rules.core.tiles import Tile, Wind, in_order
from tutor.rules.core.waits import waiting_tiles
from tutor.rules.games.riichi.rule_set import RiichiRules, as_riichi
from tutor.rules.play.deal import Deal
from tutor.rules.play.melds import CALLS
from tutor.rules.play.moment import LIVE_TILES, Moment, turns_after
from tutor.rules.play.state import Discard, Event, Offer, Player, Table
from tutor.rules.play.wall import Wall
from tutor.rules.records.hand_records import Record, read_rules
from tutor.rules.table.view import View, view


class Turn(NamedTuple):
    """One seat's turn, from its draw or call to its discard."""

    seat: Wind
    discard: Tile | None = None
    """The tile that ended the turn, or None if the turn is not over."""
    meld: Meld | None = None
    """The call that began the turn, or the kan made in it."""
    riichi: bool = False
    drawn: Tile | None = None
    """The tile that was drawn, where the viewer knows it and it matters."""

    @property
    def calls(self) -> bool:
        """Whether the turn began with a call on the last discard."""
        return self.meld is not None and self.meld.type in CALLS

    @property
    def draws(self) -> int:
        """How many tiles the turn took from the live wall."""
        return (not self.calls) + bool(self.meld and self.meld.group.is_kan)

    def events(self) -> Iterator[Event]:
        """The turn as the referee records it, less any indicator, replacement or deposit."""
        player = list(Wind).index(self.seat)
        if not self.calls:
            yield Event("draw", player, self.drawn)
        if self.meld:
            yield Event("meld", player, self.meld.group.tile, self.meld)
        if self.riichi:
            yield Event("riichi", player)
        if self.discard:
            yield Event("discard", player, self.discard)

    @property
    def offers(self) -> list[Tile]:
        """The tiles that others could win on: one added to a pon, and the discard."""
        added = self.meld.group.tile if self.meld and self.meld.type is MeldType.ADDED_KAN else None
        return [tile for tile in (added, self.discard) if tile]

    def __str__(self) -> str:
        drawn = self.drawn and f"+{self.drawn}"
        words = (self.seat, drawn, self.meld, self.discard, self.riichi and "riichi")
        return " ".join(str(word) for word in words if word)


@dataclass(frozen=True)
class Board:
    rules: RiichiRules
    seat: Wind
    round: Wind
    concealed: tuple[Tile, ...]
    """The viewer's concealed tiles, with any just drawn. None are given if they play no part."""
    turns: tuple[Turn, ...]

    @classmethod
    def read(cls, data: Record) -> Self:
        concealed = in_order(parse_tiles(data.get("hand", "")))
        rules = as_riichi(read_rules(data))
        return cls(rules, Wind(data["seat"]), Wind(data["round"]), concealed, _read(data["turns"]))

    def write(self) -> dict[str, Any]:
        return {
            "seat": self.seat.value,
            "round": self.round.value,
            "hand": write_tiles(self.concealed),
            "turns": [str(turn) for turn in self.turns],
        }

    @cached_property
    def table(self) -> Table:
        """The board as the referee's table. East is player 0, and the hidden tiles are left out."""
        last = self.last
        # A kan that may yet be robbed has had no replacement.
        kan = last.meld if last.meld and last.meld.group.is_kan and not last.discard else None
        left = LIVE_TILES - sum(turn.draws for turn in self.turns) + bool(kan)
        players = tuple(map(self._player, Wind))
        scores = (self.rules.starting_points,) * len(players)
        return Table(
            rules=self.rules,
            deal=Deal(scores, self.round),
            dealt=players,
            players=players,
            # Only the number of tiles in the wall is known, so any tile stands for them.
            wall=Wall((Wind.EAST.tile,) * left, (), (), ()),
            scores=scores,
            sticks=0,
            turn=list(Wind).index(last.seat),
            drawn=None if last.discard else last.drawn,
            offer=Offer(self.offered, kan) if last.discard or last.seat is not self.seat else None,
            events=tuple(event for turn in self.turns for event in turn.events()),
        )

    @cached_property
    def view(self) -> View:
        return view(self.table, list(Wind).index(self.seat))

    @property
    def hand(self) -> Hand:
        return self.view.hand

    @property
    def moment(self) -> Moment:
        return self.table.moment(self.view.player)

    @cached_property
    def win(self) -> Position:
        """The viewer's position, were they to win on the tile that is offered."""
        return self.rules.play.winning_position(self.table, self.view.player)

    @property
    def last(self) -> Turn:
        return self.turns[-1]

    def turns_of(self, seat: Wind) -> list[int]:
        """The number of each turn in which this seat discarded."""
        return [n for n, turn in enumerate(self.turns) if turn.seat is seat and turn.discard]

    @property
    def passed_from(self) -> int:
        """The first turn since the viewer's riichi or, without one, since their last discard."""
        own = self.turns_of(self.seat)
        riichi = next((place for place, n in enumerate(own) if self.turns[n].riichi), None)
        return own[-1 if riichi is None else riichi] + 1 if own else 0

    def let_go(self, start: int) -> tuple[Tile, ...]:
        """What the others offered for a win from this turn on, short of the tile on offer now."""
        turns = self.turns[start:]
        offered = [tile for turn in turns if turn.seat is not self.seat for tile in turn.offers]
        on_offer = self.last.offers and self.last.seat is not self.seat
        return tuple(offered[:-1] if on_offer else offered)

    @property
    def passed(self) -> tuple[Tile, ...]:
        return self.let_go(self.passed_from)

    @property
    def offered(self) -> Tile:
        """The last turn's discard, or the tile that it added to a pon, or else its draw."""
        last = self.last
        tile = last.discard or (last.meld.group.tile if last.meld else last.drawn)
        assert tile
        return tile

    def _player(self, seat: Wind) -> Player:
        melds: list[Meld] = []
        river = []
        for turn, following in zip_longest(self.turns, self.turns[1:]):
            if turn.seat is not seat:
                continue
            if turn.meld and turn.meld.type is MeldType.ADDED_KAN:
                melds[melds.index(_pon_of(turn.meld, melds))] = turn.meld
            elif turn.meld:
                melds.append(turn.meld)
            if turn.discard:
                called = bool(following and following.calls)
                river.append(Discard(turn.discard, sideways=turn.riichi, called=called))
        hand = Hand(self.concealed if seat is self.seat else (), tuple(melds))
        waits = waiting_tiles(hand) if hand.size == HAND_SIZE else ()
        return Player(
            hand,
            waits,
            tuple(river),
            "riichi" if any(discard.sideways for discard in river) else "",
            passed=tuple(tile for tile in self.passed if tile.plain in waits) if waits else (),
        )


def _read(lines: Iterable[str]) -> tuple[Turn, ...]:
    turns: list[Turn] = []
    for line in lines:
        seat, *words = line.split()
        turn = Turn(Wind(seat))
        for word in words:
            if word == "riichi":
                turn = turn._replace(riichi=True)
            elif word.startswith("+"):
                turn = turn._replace(drawn=parse_tile(word[1:]))
            elif ":" in word:
                turn = turn._replace(meld=_read_meld(word, turn.seat, turns))
            else:
                turn = turn._replace(discard=parse_tile(word))
        turns.append(turn)
    return tuple(turns)


def _read_meld(word: str, seat: Wind, earlier: list[Turn]) -> Meld:
    type, tiles = word.split(":")
    made = meld(MeldType(type), parse_tiles(tiles))
    if made.type in CALLS:
        return made._replace(called=earlier[-1].discard, source=turns_after(seat, earlier[-1].seat))
    if made.type is MeldType.ADDED_KAN:
        pon = _pon_of(made, [turn.meld for turn in earlier if turn.meld])
        return made._replace(called=pon.called, source=pon.source)
    return made


def _pon_of(kan: Meld, melds: Iterable[Meld]) -> Meld:
    return next(m for m in melds if m.type is MeldType.PON and m.group.tile is kan.group.tile)
