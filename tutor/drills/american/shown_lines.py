"""A whole card does not fit beside a question, so a question shows the lines that bear on it."""

from collections.abc import Sequence

from tutor.figures.cards import CardLinesFigure
from tutor.rules.scoring.cards import CardLine, NearLine
from tutor.rules.scoring.ruleset import RuleSet

LINES_SHOWN = 3


def shown_lines(near: Sequence[NearLine], missing: int, rules: RuleSet) -> CardLinesFigure:
    """Each line that lacks at most `missing` tiles, and the next nearest, in the card's order."""
    count = max(LINES_SHOWN, sum(each.missing <= missing for each in near))
    lines: list[CardLine] = list(dict.fromkeys([*(each.line for each in near), *rules.card]))
    return CardLinesFigure(sorted(lines[:count], key=rules.card.index))
