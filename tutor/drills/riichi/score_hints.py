"""Hints for scoring a riichi hand. Each goes a step further, and none gives the answer."""

from collections.abc import Sequence

from tutor.figures.basic import Figure, GridFigure, GroupsFigure, TextFigure, Words
from tutor.questions.drill import Hint
from tutor.rules.core.notation import pictured
from tutor.rules.core.readings import WAIT_NAMES
from tutor.rules.games.japanese.fu import FU_NAMES, TRIPLET_IDS
from tutor.rules.games.riichi.scoring.catalogue import ALL_YAKU
from tutor.rules.games.riichi.scoring.value import RiichiValue


def score_hints(best: RiichiValue, asked: Sequence[str]) -> list[Hint]:
    hints = [Hint("the groups", [GroupsFigure(best.win.layout, WAIT_NAMES[best.win.wait])])]
    if list(asked) != ["fu"]:
        hints.append(Hint("the yaku", _yaku(best)))
    if list(asked) != ["han"] and not best.yakuman:
        hints.append(Hint("the fu", _fu(best, with_values="points" in asked)))
    return hints


def _yaku(best: RiichiValue) -> list[Figure]:
    yaku = [ALL_YAKU[line.id] for line in best.han_lines if line.id in ALL_YAKU]
    shown: list[Figure] = [GridFigure((), [(one.name, one.rule) for one in yaku])]
    return shown if best.yakuman else [*shown, TextFigure("Add up their han, and then any dora.")]


def _fu(best: RiichiValue, with_values: bool) -> list[Figure]:
    rows: list[list[Words]] = []
    for line in best.fu_lines:
        tiles = (
            pictured(best.win.notation(line.evidence)) if line.id in TRIPLET_IDS.values() else ""
        )
        rows.append([FU_NAMES[line.id], tiles, *([f"{line.value} fu"] if with_values else [])])
    return [GridFigure((), rows)]
