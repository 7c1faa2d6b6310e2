"""What a question or an explanation can show. Each has a template of its name in `figures/`.

A text that shows tiles is a `Sentence`, as `say` makes.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.rules.core.hands import Hand
from tutor.rules.core.layout import Layout
from tutor.rules.core.names import Name
from tutor.rules.core.position import Position
from tutor.rules.core.tiles import Tile
from tutor.rules.core.waits import Wait, waits
from tutor.rules.scoring.explanation import Explanation, Row, Step
from tutor.rules.scoring.ruleset import RuleSet

# A name is spelled as the learner likes: in English, romaji or kanji.
Words = str | Name


class Figure:
    """A picture, as data."""


@dataclass(frozen=True)
class TextFigure(Figure):
    text: str


@dataclass(frozen=True)
class HandFigure(Figure):
    """A hand on the felt, with all of its situation that can matter."""

    position: Position
    rules: RuleSet | None = None
    """The rule set. If it is given, it is shown with the winds."""
    layout: Layout | None = None
    """Splits the hand into groups, whose tiles the lines of a working can light up."""
    drawn: Tile | None = None
    """A tile just drawn, which stands apart and is not in `position.hand`."""
    facts: Sequence[str] = ()
    game: RuleSet | None = None
    """Whose words to use where there are no `rules`."""
    winds: bool = False
    """Whether to show the winds where there are no `rules`."""
    numbered: bool = False
    """Whether a line can light up concealed tiles by their order, when there is no layout."""


@dataclass(frozen=True)
class TilesFigure(Figure):
    """Loose tiles in one or more runs."""

    runs: Sequence[Sequence[Tile]]
    caption: str = ""


@dataclass(frozen=True)
class RiverFigure(Figure):
    """Discards, in rows of six."""

    tiles: Sequence[Tile]
    caption: str = "Discards"
    riichi: int | None = None
    """The index of the tile that lies sideways."""
    called: Sequence[int] = ()
    marked: Sequence[int] = ()


@dataclass(frozen=True)
class GroupsFigure(Figure):
    layout: Layout
    caption: Words = ""
    game: RuleSet | None = None
    """Whose words to use, if not riichi's."""


@dataclass(frozen=True)
class WorkingFigure(Figure):
    """The lines of a score. They light up the tiles of a `HandFigure` that has the same layout."""

    explanation: Explanation
    game: RuleSet | None = None
    """Whose words to use, if not riichi's."""


@dataclass(frozen=True)
class StepsFigure(Figure):
    steps: Sequence[Step]


@dataclass(frozen=True)
class WaitsFigure(Figure):
    """The hand in its groups for each wait."""

    hand: Hand
    waits: Sequence[Wait]
    picked: Sequence[Tile] | None = None
    """The learner's answer, so that each wait is marked as found or missed."""
    game: RuleSet | None = None
    """Whose words to use, if not riichi's."""


@dataclass(frozen=True)
class GridFigure(Figure):
    headings: Sequence[str]
    rows: Sequence[Sequence[Words]]
    marked: Sequence[int] = ()
    """The rows that matter most."""


def worked(position: Position, rules: RuleSet, explanation: Explanation) -> list[Figure]:
    """A scored hand in its groups, with its working below."""
    return [HandFigure(position, rules, explanation.layout), WorkingFigure(explanation, rules)]


def brief_waits(hand: Hand) -> WaitsFigure:
    """The hand's waits with one reading each, where only their tiles matter."""
    return WaitsFigure(hand, [wait._replace(readings=wait.readings[:1]) for wait in waits(hand)])


def table_figures(rules: RuleSet) -> dict[str, GridFigure]:
    """The tables that a game's players know by heart, by title."""
    return {title: GridFigure(*table) for title, table in rules.tables.items()}


@dataclass(frozen=True)
class PatternsFigure(Figure):
    """Patterns that a hand has and lacks. They light up the tiles of a `HandFigure`."""

    found: Sequence[Row]
    missed: Sequence[Row] = ()


class LiveFigure(Figure):
    """A figure that is drawn anew for each visit. Any other is drawn once and kept."""
