"""What one hand is worth: points for its sets, doubled for each faan, up to the limit."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from tutor.rules.core.groups import Group, Shape
from tutor.rules.core.hands import Hand
from tutor.rules.core.layout import Layout
from tutor.rules.core.tiles import DRAGONS, Tile, Wind
from tutor.rules.games.chinese.shapes import lay_out_unfinished
from tutor.rules.games.classical.patterns import BONUSES, DOUBLES, FIXED, LIMIT
from tutor.rules.scoring.sets import triplet_fu
from tutor.rules.scoring.win import Win
from tutor.rules.scoring.working import Line, total

VALUE_PAIR_POINTS = 2


class ClassicalValue(NamedTuple):
    """A tally: the lines that one hand scores, whether or not it won."""

    layout: Layout
    point_lines: list[Line]
    faan_lines: list[Line]
    fixed_lines: list[Line]
    """Patterns with a value of their own. A hand that takes one has no points and no faan."""
    win: Win | None = None

    @property
    def points(self) -> int:
        return total(self.point_lines)

    @property
    def faan(self) -> int:
        return total(self.faan_lines)

    @property
    def value(self) -> int:
        if self.fixed_lines:
            return max(line.value for line in self.fixed_lines)
        return hand_value(self.points, self.faan)

    @property
    def ids(self) -> set[str]:
        return {line.id for line in (*self.point_lines, *self.faan_lines, *self.fixed_lines)}


def hand_value(points: int, faan: int) -> int:
    return min(LIMIT, points << faan)


def value_honours(seat: Wind) -> frozenset[Tile]:
    """The dragons and the player's own wind. There is no prevailing wind."""
    return DRAGONS | {seat.tile}


def set_points(pung: Group) -> int:
    """Riichi's fu for a triplet are these points, handed down unchanged."""
    return triplet_fu(pung)


def tally_sets(layout: Layout, honours: Collection[Tile], own_set: bool = False) -> ClassicalValue:
    """What any hand scores, winning or not. With `own_set`, an honour doubles only its set."""
    points, faan = [], []
    for made in (laid.group for laid in layout.groups):
        if made.is_triplet:
            state = "concealed" if made.concealed else "exposed"
            id = f"{state}_{'kong' if made.is_kan else 'pung'}"
            points.append(Line(id, set_points(made), (made,)))
            if made.tile in honours and own_set:
                points.append(Line("doubled_set", set_points(made), (made,)))
            elif made.tile in honours:
                faan.append(Line("value_honour", DOUBLES["value_honour"].value, (made,)))
        elif made.shape is Shape.PAIR and made.tile in honours:
            points.append(Line("value_pair", VALUE_PAIR_POINTS, (made,)))
    return ClassicalValue(layout, points, faan, [])


def tally_loser(hand: Hand, honours: Collection[Tile], own_set: bool = False) -> ClassicalValue:
    return tally_sets(lay_out_unfinished(hand), honours, own_set)


def tally_winner(win: Win, honours: Collection[Tile], own_set: bool = False) -> ClassicalValue:
    sets = tally_sets(win.layout, honours, own_set)
    points, faan = sets.point_lines + BONUSES.lines(win), sets.faan_lines + DOUBLES.lines(win)
    counted = ClassicalValue(sets.layout, points, faan, [], win)
    # Only the Blessing of Earth is under the limit, and so can lose to the ordinary count.
    if fixed := [line for line in FIXED.lines(win) if line.value >= counted.value]:
        most = max(line.value for line in fixed)
        return ClassicalValue(
            sets.layout, [], [], [line for line in fixed if line.value == most], win
        )
    return counted


def tally_unconnected(hand: Hand) -> ClassicalValue:
    line = Line("thirteen_unconnected", FIXED["thirteen_unconnected"].value, hand.concealed)
    return ClassicalValue(lay_out_unfinished(hand), [], [], [line])


def best_first(tallies: Iterable[ClassicalValue]) -> list[ClassicalValue]:
    def rank(tally: ClassicalValue) -> tuple[int, int, int]:
        return tally.value, len(tally.fixed_lines), tally.points << tally.faan

    return sorted(tallies, key=rank, reverse=True)
