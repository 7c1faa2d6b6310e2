"""Noten payments and the next deal, with three players."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, ClassVar

from tutor.drills.riichi.draw import DrawDrill
from tutor.drills.riichi.draw.rotation import NextHandQuestion
from tutor.drills.riichi.draw.settling import DrawPaymentsQuestion
from tutor.drills.three_player.scoring import GAMES
from tutor.questions.question import Level
from tutor.questions.wrong_rules import WrongAnswer, WrongRules
from tutor.rules.games.registry import DEFAULT

_LEVELS = {
    "draw.payments": 1,
    "draw.dealer": 1,
    "draw.tenpai": 2,
    "draw.counters": 2,
    "draw.deposits": 3,
    "draw.next_hand": 4,
    "draw.nagashi_payment": 5,
}
_NOTEN_MISTAKES = WrongRules[Any, WrongAnswer]()


@_NOTEN_MISTAKES("share out 3,000 at a draw with three players", "draw.payments")
def four_player_noten(question: DrawPaymentsQuestion) -> Iterator[WrongAnswer]:
    right, total = question.deltas[question.viewer], question.rules.noten_penalty
    if right and not question.seats_in("nagashi"):
        text = f"That would move {DEFAULT.noten_penalty:,} points. With three it is {total:,}."
        yield WrongAnswer({"change": right * DEFAULT.noten_penalty // total}, text)


class ThreePlayerDrawDrill(DrawDrill):
    games = GAMES
    blurb = "Settle a hand that none of the three won, and say who deals next."
    emblem = "123z"
    levels: ClassVar[Mapping[Level, str]] = {
        1: "Tenpai payments, and who deals",
        2: "Reading three hands, and counters",
        3: "Deposits",
        4: "Naming the next hand",
        5: "Paying for nagashi mangan",
    }
    aims = {  # noqa: RUF012
        id: replace(DrawDrill.aims[id], level=level, option=None) for id, level in _LEVELS.items()
    }
    mistakes = (
        *_NOTEN_MISTAKES.mistakes,
        *(
            each
            for each in DrawPaymentsQuestion.wrong_rules.mistakes
            if each.skill == "draw.tenpai"
        ),
        *NextHandQuestion.wrong_rules.mistakes,
    )


class ThreePlayerPayments(ThreePlayerDrawDrill, DrawPaymentsQuestion):
    wrong_rules = _NOTEN_MISTAKES + DrawPaymentsQuestion.wrong_rules


class ThreePlayerNextHand(ThreePlayerDrawDrill, NextHandQuestion):
    """Nothing differs but the seats, which the rules give."""
