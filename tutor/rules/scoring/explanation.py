"""A working put into words and tied to tiles. Every game explains itself in this one form."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.rules.core.layout import Layout
from tutor.rules.core.names import Name
from tutor.rules.core.terms import Ruling
from tutor.rules.core.tiles import Wind
from tutor.rules.scoring.settlement import Settlement


class Row(NamedTuple):
    """One thing that scored, or nearly did."""

    id: str
    name: Name
    value: str
    reason: str
    places: tuple[int, ...]
    """The places in the layout of the tiles that it is about."""


class Section(NamedTuple):
    """The rows that add up to one count, such as the han or the fu."""

    id: str
    title: str
    rows: tuple[Row, ...]
    total: str


class Step(NamedTuple):
    """One line of arithmetic."""

    label: str
    working: str
    result: str


def together(amounts: Sequence[int]) -> Step:
    """The step that adds up what the payers pay."""
    return Step("Together", " + ".join(f"{each:,}" for each in amounts), f"{sum(amounts):,}")


class LesserReading(NamedTuple):
    """Another way to group the hand, which is worth no more than the one that was scored."""

    layout: Layout
    wait: Name
    scored: tuple[Name, ...]
    summary: str
    points: int = 0
    """What it is paid, where the summary does not say."""


class Explanation(NamedTuple):
    layout: Layout
    summary: str
    """The hand's value in brief, such as "3 han 30 fu"."""
    payment: str = ""
    """The payment as a player says it, such as "1,000/2,000"."""
    wait: Name | None = None
    sections: tuple[Section, ...] = ()
    steps: tuple[Step, ...] = ()
    near_misses: tuple[Row, ...] = ()
    lesser: tuple[LesserReading, ...] = ()
    notes: tuple[str, ...] = ()
    others: tuple[tuple[Wind, "Explanation"], ...] = ()
    """The other hands, in a game that scores them."""
    settlement: Settlement | None = None
    rulings: tuple[Ruling, ...] = ()
    """The rulings that bear on this hand."""
