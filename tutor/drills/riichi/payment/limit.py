"""The question of which limit some han and fu reach."""

from collections.abc import Collection, Sequence

from tutor.drills.riichi.payment.drill import FORMULA_HINT, PaymentDrill
from tutor.drills.riichi.payment.tables import limits_table
from tutor.figures.basic import Figure, StepsFigure, Words
from tutor.questions.drill import Hint, hint
from tutor.questions.fields import Answer, ChoiceField, Field
from tutor.rules.core.names import joined
from tutor.rules.games.japanese.payments import (
    LIMITS,
)
from tutor.rules.games.riichi.scoring.naming import say

_LIMIT_NAMES: dict[str, Words] = {"none": say("Below {mangan}"), **{x.id: x.name for x in LIMITS}}


class LimitQuestion(PaymentDrill):
    task = "limit"
    text = "Which limit is this?"

    def figures(self) -> Sequence[Figure]:
        return [self.announcement()]

    def fields(self) -> Sequence[Field]:
        return [ChoiceField("limit", "Limit", _LIMIT_NAMES)]

    def key(self) -> Answer:
        return {"limit": self.inputs.limit.id if self.inputs.limit else "none"}

    def needs(self) -> Collection[str]:
        return ["payment.limit_names"]

    def explain(self, answer: Answer) -> Sequence[Figure]:
        return [StepsFigure(self.base_steps()), limits_table(self.inputs)]

    def hints(self) -> Sequence[Hint]:
        order = joined((say("{limit}", limit=limit.name) for limit in LIMITS), ", ")
        return [FORMULA_HINT, hint("the order", say("From the lowest: {order}.", order=order))]
