"""The question of what is paid for a win, with its counters and deposits."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from tutor.drills.riichi.mistakes.sticks import STICK_MISTAKES, Takings
from tutor.drills.riichi.payment.drill import FORMULA_HINT, PaymentDrill
from tutor.drills.riichi.payment.tables import fu_table, limits_table
from tutor.drills.riichi.score_table import CELLS
from tutor.figures.basic import Figure, StepsFigure
from tutor.generator.riichi.payments import (
    HIGH_FU,
    near_a_limit,
)
from tutor.questions import pads
from tutor.questions.drill import Hint, hint
from tutor.questions.fields import Answer, Field, NumberField, PaymentField
from tutor.questions.verdict import PredictedAnswer
from tutor.questions.wrong_rules import WrongAnswer, WrongRules
from tutor.rules.core.names import counted
from tutor.rules.core.tiles import Wind
from tutor.rules.games.japanese.payments import (
    DEPOSIT,
)
from tutor.rules.games.riichi.scoring.arithmetic import payment_steps
from tutor.rules.games.riichi.scoring.naming import say

_PAYERS = {"discarder": "the discarder", "dealer": "the dealer", "non_dealer": "each non-dealer"}
# By whether there are counters, and whether the winner's takings are asked too.
_TEXTS = {
    (False, False): "What is paid for this win?",
    (True, False): "What is paid for this win, counters included?",
    (False, True): "What is paid for this win, and what does the winner take in all?",
    (True, True): (
        "What is paid for this win, counters included, and what does the winner take in all?"
    ),
}


class AmountQuestion(PaymentDrill):
    task = "amount"

    @property
    def sticks(self) -> int:
        return int(self.data.get("sticks", 0))

    @property
    def has_loss(self) -> bool:
        """Whether a self-draw goes without an absent player's share."""
        return len(self.rules.seats) < len(Wind)

    @property
    def asks_total(self) -> bool:
        """Whether the winner's takings are asked too. The shares alone would not show the loss."""
        return bool(self.sticks) or (self.inputs.tsumo and self.has_loss)

    @property
    def text(self) -> str:
        return _TEXTS[bool(self.inputs.honba), self.asks_total]

    def figures(self) -> Sequence[Figure]:
        inputs, winner = self.inputs, Wind(self.data["seat"]).tile.name
        if inputs.dealer:
            winner = f"{winner}, the dealer,"
        if "discarder" in self.data:
            facts = [f"{winner} wins by ron from {Wind(self.data['discarder']).tile.name}"]
        else:
            facts = [f"{winner} wins by tsumo" if inputs.tsumo else f"{winner} wins by ron"]
        if inputs.honba:
            facts.append(counted(inputs.honba, "counter"))
        if self.sticks:
            facts.append(f"{counted(self.sticks, 'riichi deposit')} on the table")
        return [self.announcement(*facts)]

    def fields(self) -> Sequence[Field]:
        paid = PaymentField(
            "points",
            "Payment",
            example="Such as 8000, 2000/4000 or 4000 all.",
            pad=pads.PAYMENT_IN_HUNDREDS,
        )
        total = NumberField("total", "The winner takes", pad=pads.HUNDREDS)
        return [paid, total] if self.asks_total else [paid]

    def key(self) -> Answer:
        inputs = self.inputs
        paid = inputs.payout.with_counters(inputs.honba)
        return self._answer(paid.spoken, paid.points)

    def needs(self) -> Collection[str]:
        inputs = self.inputs
        needed = {
            "table": not inputs.limit,
            "ron": not inputs.tsumo,
            "tsumo": inputs.tsumo,
            "loss": inputs.tsumo and self.has_loss,
            "dealer": inputs.dealer,
            "limit": inputs.limit
            or (self.question.skill == "payment.limit" and near_a_limit(inputs)),
            "counters": inputs.honba,
            "deposits": self.sticks,
            "high_fu": inputs.fu in HIGH_FU and not inputs.limit,
        }
        skills = [f"payment.{id}" for id, is_needed in needed.items() if is_needed]
        return [*skills, *self.sure_lapses()]

    def sure_lapses(self) -> Collection[str]:
        """The cell of the score table, if this was asked as its card."""
        return [self.question.skill] if self.question.skill in CELLS else []

    def lapses(self, answer: Answer) -> Collection[str]:
        if answer and self.accepts(self.fields()[0], answer):
            return ["payment.deposits" if self.sticks else "payment.loss"]
        if self.inputs.honba:
            return ()
        return ["payment.limit" if self.inputs.limit else "payment.table"]

    def predicted_answers(self) -> Iterator[PredictedAnswer]:
        inputs = self.inputs
        for mistake, wrong in self.payment_rules.applied(inputs):
            text = wrong.says(wrong.paid.spoken)
            if wrong.bare and inputs.honba:
                # The mistake's own words are about the payment before counters.
                text = say(
                    "Before counters, your answer is {bare}. {why}",
                    bare=wrong.bare.spoken,
                    why=wrong.says("That"),
                )
            yield PredictedAnswer(mistake, self._answer(wrong.paid.spoken, wrong.paid.points), text)
            if self.asks_total:
                yield PredictedAnswer(mistake, {"points": wrong.paid.spoken}, text)
            if self.asks_total and self.has_loss:
                # The shares are said as with four players, so the total alone may be wrong.
                takes = wrong.paid.total(0, self.sticks)
                yield PredictedAnswer(mistake, {"total": takes}, wrong.says(f"{takes:,}"))
        takings = Takings(inputs.payout, inputs.honba, self.sticks)
        for mistake, (total, why) in STICK_MISTAKES.applied(takings):
            as_total, as_payment = {"total": total}, {"points": f"{total:,}"}
            for answer in (as_total, as_payment, {**as_total, **as_payment}):
                yield PredictedAnswer(mistake, answer, why)
        yield from super().predicted_answers()

    wrong_rules = WrongRules[Any, WrongAnswer]()

    @wrong_rules("leave out the counters", "payment.counters")
    def missed_counters(self) -> Iterator[WrongAnswer]:
        if self.inputs.honba:
            bare = self.inputs.payout
            text = f"{bare.spoken} is the payment before counters. Each adds {bare.counter} in all."
            told = " Your total includes the deposits but not the counters." if self.sticks else ""
            yield WrongAnswer(self._answer(bare.spoken, bare.points), text + told)
            if self.asks_total:
                yield WrongAnswer({"points": bare.spoken}, text)

    @wrong_rules("leave the deposits on the table", "payment.deposits")
    def missed_deposits(self) -> Iterator[WrongAnswer]:
        if self.sticks:
            paid = self.inputs.payout.total(self.inputs.honba, 0)
            text = (
                f"{paid:,} leaves out the deposits. The winner takes each one, worth {DEPOSIT:,}."
            )
            yield WrongAnswer({"total": paid}, text)

    @wrong_rules("add the deposits to what the other players pay", "payment.deposits")
    def deposits_as_payment(self) -> Iterator[WrongAnswer]:
        if self.sticks:
            total = self.inputs.payout.total(self.inputs.honba, self.sticks)
            text = (
                f"{total:,} is what the winner takes in all. "
                "Nobody pays the deposits now, because they are already on the table."
            )
            yield WrongAnswer({"points": f"{total:,}"}, text)

    def explain(self, answer: Answer) -> Sequence[Figure]:
        inputs = self.inputs
        return [
            StepsFigure([*self.base_steps(), *payment_steps(inputs, self.sticks)]),
            limits_table(inputs) if inputs.limit else fu_table(inputs),
        ]

    def hints(self) -> Sequence[Hint]:
        shares = self.inputs.payout.shares
        multiples = " and ".join(
            f"{share.multiple} × the base from {_PAYERS[share.payer]}" for share in shares
        )
        return [
            FORMULA_HINT,
            Hint("the base points", [StepsFigure(self.base_steps())]),
            hint("who pays", f"The winner gets {multiples}, rounded up to 100."),
        ]

    def _answer(self, spoken: str, points: int) -> Answer:
        total = {"total": points + self.sticks * DEPOSIT} if self.asks_total else {}
        return {"points": spoken, **total}
