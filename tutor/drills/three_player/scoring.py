"""Dora, payments and whole hands, with three players."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import ClassVar

from tutor.drills.riichi.dora import DoraCountQuestion, DoraDrill, IndicatorQuestion
from tutor.drills.riichi.payment import PaymentDrill
from tutor.drills.riichi.payment.amount import AmountQuestion
from tutor.drills.riichi.payment.limit import LimitQuestion
from tutor.drills.riichi.score import RiichiScoreDrill
from tutor.drills.three_player.mistakes import LOSS_MISTAKES, NORTH_MISTAKES
from tutor.questions.question import Data, Level, QuestionSpec
from tutor.rules.games.three_player.rule_set import ThreePlayerRules

GAMES = (ThreePlayerRules.game,)
_OWN = (*NORTH_MISTAKES.mistakes, *LOSS_MISTAKES.mistakes)
# These need a chi, or sequences of characters.
_IMPOSSIBLE = ("missed_sanshoku", "open_pinfu", "open_twenty_fu")


class ThreePlayerDoraDrill(DoraDrill):
    games = GAMES
    blurb = "Read the indicators of the short set, and count the Norths that are set aside."
    emblem = "19m4z"
    levels: ClassVar[Mapping[Level, str]] = {
        **DoraDrill.levels,
        2: "Norths, wrapping round, and red fives",
    }
    dora_rules = NORTH_MISTAKES + DoraDrill.dora_rules
    mistakes = dora_rules.mistakes


class ThreePlayerIndicator(ThreePlayerDoraDrill, IndicatorQuestion):
    """The rules give the order of the short set."""


class ThreePlayerDoraCount(ThreePlayerDoraDrill, DoraCountQuestion):
    """The rules count the Norths."""


class ThreePlayerPaymentDrill(PaymentDrill):
    games = GAMES
    blurb = "Turn han and fu into points, with only two opponents to pay."
    payment_rules = LOSS_MISTAKES + PaymentDrill.payment_rules
    mistakes = (*LOSS_MISTAKES.mistakes, *PaymentDrill.mistakes)


class ThreePlayerAmount(ThreePlayerPaymentDrill, AmountQuestion):
    """The rules leave out the absent player's share."""


class ThreePlayerLimit(ThreePlayerPaymentDrill, LimitQuestion):
    """The limits are those of four players."""


class ThreePlayerScoreDrill(RiichiScoreDrill):
    games = GAMES
    blurb = "Count the han and the fu, with the Norths, and say what two opponents pay."
    emblem = "0p444z"
    levels: ClassVar[Mapping[Level, str]] = {**RiichiScoreDrill.levels, "real": "Everyday hands"}
    dora_rules = ThreePlayerDoraDrill.dora_rules
    payment_rules = ThreePlayerPaymentDrill.payment_rules
    mistakes = (*_OWN, *(each for each in RiichiScoreDrill.mistakes if each.id not in _IMPOSSIBLE))

    @classmethod
    def generate(cls, rng: Random, spec: QuestionSpec) -> Data:
        # A hand that needs the skill of one of these mistakes often tempts it too.
        if any(each.id == spec.mistake for each in _OWN):
            spec = replace(spec, mistake=None)
        return super().generate(rng, spec)
