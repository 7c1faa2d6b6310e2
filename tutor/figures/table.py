"""Figures of the whole table and of its last turns."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tutor.figures.basic import Figure, GridFigure, HandFigure, RiverFigure
from tutor.rules.core.hands import Hand, Meld
from tutor.rules.core.names import signed
from tutor.rules.core.position import Position
from tutor.rules.core.tiles import Tile, Wind
from tutor.rules.play.moment import turns_after
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.table.board import Board, Turn


class SeatSketch(NamedTuple):
    """What is drawn at one seat of a `SeatsFigure`."""

    wind: Wind
    says: str = ""
    """What the player declares or shows, such as "Pon!" or "Tenpai"."""
    discard: Tile | None = None
    """The tile on offer, where no river shows it."""
    melds: Sequence[Meld] = ()
    river: RiverFigure | None = None
    in_riichi: bool = False
    marked: bool = False


@dataclass(frozen=True)
class SituationFigure(Figure):
    """The heading of a table: its rule set, and whatever else is counted or has happened."""

    rules: RuleSet
    counts: Mapping[str, str]
    facts: Sequence[str] = ()


@dataclass(frozen=True)
class SeatsFigure(Figure):
    """The four players around the table, in turn order from the viewer, who sits at the bottom."""

    seats: Sequence[SeatSketch]


@dataclass(frozen=True)
class ShowdownFigure(Figure):
    """Each player's hand, face up, with a note beside it."""

    hands: Mapping[Wind, Hand]
    viewer: Wind
    notes: Mapping[Wind, str] = field(default_factory=dict)


@dataclass(frozen=True)
class TurnsFigure(Figure):
    """The last few turns. The viewer has the first column, and each go-round has a row."""

    viewer: Wind
    turns: Sequence[Turn]
    marked: Collection[int] = ()

    @property
    def rows(self) -> list[list[int | None]]:
        """The number of each seat's turn in each go-round."""
        rows: list[list[int | None]] = []
        previous = len(Wind)
        for n, turn in enumerate(self.turns):
            column = turns_after(self.viewer, turn.seat)
            if column <= previous:
                rows.append([None] * len(Wind))
            rows[-1][column], previous = n, column
        return rows


def bare_seats(
    viewer: Wind, winds: Collection[Wind], says: Mapping[Wind, str], riichi: Collection[Wind] = ()
) -> SeatsFigure:
    """The players who sit at these winds, with no tiles."""
    seated = [wind for wind in map(viewer.after, range(len(Wind))) if wind in winds]
    return SeatsFigure(
        [SeatSketch(wind, says.get(wind, ""), in_riichi=wind in riichi) for wind in seated]
    )


def gains_grid(viewer: Wind, winds: Sequence[Wind], deltas: Mapping[Wind, int]) -> GridFigure:
    """What each player gains or loses, with the viewer's row marked."""
    rows = [(who(seat, viewer), signed(deltas[seat])) for seat in winds]
    return GridFigure(("Player", "Gain or loss"), rows, [winds.index(viewer)])


def seats(
    board: Board,
    *,
    rivers: bool = False,
    says: Mapping[Wind, str] | None = None,
    marked: Collection[Wind] = (),
    lit: Mapping[Wind, Sequence[int]] | None = None,
) -> SeatsFigure:
    """The board's table. `lit` is the places to mark in each river, if not the last discard."""
    last = board.last
    if lit is None:
        lit = {last.seat: [len(board.view.seat(last.seat).discards) - 1]} if last.discard else {}
    return SeatsFigure(
        [
            SeatSketch(
                wind,
                (says or {}).get(wind, ""),
                last.discard if wind is last.seat and not rivers else None,
                () if wind is board.seat and board.concealed else board.view.seat(wind).melds,
                river(board, wind, lit.get(wind, ())) if rivers else None,
                board.view.seat(wind).riichi,
                wind in marked,
            )
            for wind in (board.seat.after(turns) for turns in range(len(Wind)))
        ]
    )


def river(board: Board, seat: Wind, marked: Sequence[int] = ()) -> RiverFigure:
    called, riichi = board.view.seat(seat).called, board.view.seat(seat).sideways
    caption = "Your discards. A faded tile was called." if called else "Your discards"
    return RiverFigure(board.view.seat(seat).discards, caption, riichi, called, marked)


def own_hand(board: Board) -> HandFigure:
    """The viewer's hand, with the tile just drawn apart."""
    drawn = board.moment.drawn
    flags = frozenset({"riichi"} if board.view.own.riichi else ())
    return HandFigure(
        Position(board.hand.minus(drawn) if drawn else board.hand, flags=flags), drawn=drawn
    )


def who(seat: Wind, viewer: Wind) -> str:
    """The seat's name, marked if it is the viewer's."""
    return f"{seat.tile.name} (you)" if seat is viewer else seat.tile.name
