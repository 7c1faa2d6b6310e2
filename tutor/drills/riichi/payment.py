"""Turn han and fu into what is paid."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from tutor.drills.riichi.mistakes.payments import PAYMENT_MISTAKES
from tutor.drills.riichi.mistakes.sticks import STICK_MISTAKES, Takings
from tutor.drills.riichi.score_table import CELLS
from tutor.figures.announcement import AnnouncementFigure
from tutor.figures.basic import Figure, GridFigure, StepsFigure, TextFigure, Words
from tutor.generator.riichi.aims import AIMS, absent_aims
from tutor.generator.riichi.payments import (
    HIGH_FU,
    count_for_a_limit,
    near_a_limit,
    payment_inputs_for,
)
from tutor.questions import fields, pads
from tutor.questions.drill import Drill, Hint
from tutor.questions.fields import Answer, ChoiceField, Field, NumberField
from tutor.questions.question import Data, Level, QuestionSpec
from tutor.questions.skills import Skill
from tutor.questions.verdict import PredictedAnswer
from tutor.questions.wrong_rules import WrongAnswer, WrongRules
from tutor.rules.core.names import Name, counted, joined
from tutor.rules.core.tiles import Wind
from tutor.rules.games.japanese.payments import (
    DEPOSIT,
    LIMITS,
    MANGAN,
    YAKUMAN_LIMIT,
)
from tutor.rules.games.riichi.rule_set import as_riichi
from tutor.rules.games.riichi.scoring.arithmetic import base_steps, payment_steps, yakuman_steps
from tutor.rules.games.riichi.scoring.naming import say
from tutor.rules.games.riichi.scoring.payments import PaymentInputs, can_occur
from tutor.rules.records.hand_records import Record, read_position, read_rules, write_rules
from tutor.rules.scoring.explanation import Step
from tutor.rules.scoring.ruleset import RuleSet

SKILLS = {
    "payment.table": Skill(Name("The score table"), 1),
    **{id: skill for id, skill in AIMS.items() if id.startswith("payment.")},
    "payment.limit_names": Skill(Name("The names of the limits"), 3),
    "payment.high_fu": Skill(Name("Payments for high fu"), 5),
}
_LIMIT_NAMES: dict[str, Words] = {"none": say("Below {mangan}"), **{x.id: x.name for x in LIMITS}}
_NAMING = {3: 0.25}


class PaymentDrill(Drill):
    kind = "payment"
    title = "Work out the payment"
    blurb = "Turn han and fu into points: ron or tsumo, dealer or not, counters and deposits."
    emblem = "1z1p"
    levels: ClassVar[Mapping[Level, str]] = {
        1: "Ron, at 30 and 40 fu",
        2: "Tsumo and the dealer",
        3: "Limit hands",
        4: "Counters and deposits",
        5: "The whole table",
    }
    payment_rules = PAYMENT_MISTAKES

    @classmethod
    def skills(cls, rules: RuleSet) -> Mapping[str, Skill]:
        absent = absent_aims(as_riichi(rules))
        return {id: skill for id, skill in SKILLS.items() if id not in absent}

    @classmethod
    def generate(cls, rng: Random, spec: QuestionSpec) -> Data:
        rules, level, aim = as_riichi(spec.rules), int(spec.level), spec.skill
        if aim == "payment.limit_names" or (not aim and rng.random() < _NAMING.get(level, 0)):
            han, fu = count_for_a_limit(rng, rules)
            return {**write_rules(rules), "han": han, "fu": fu, "task": "limit"}
        if aim in CELLS:
            inputs, sticks = CELLS[aim].example(rng, rules), 0
        else:
            inputs, sticks = payment_inputs_for(rng, rules, level, aim)
        seat = Wind.EAST if inputs.dealer else rng.choice(rules.seats[1:])
        later = [wind for wind in map(seat.after, (1, 2, 3)) if wind in rules.seats]
        discarder = None if inputs.tsumo else rng.choice(later)
        return _data(inputs, seat, discarder, sticks)

    @classmethod
    def from_record(cls, record: Record) -> Data:
        position, rules = read_position(record), as_riichi(read_rules(record))
        best = rules.score(position).best
        return _data(best.payment_inputs, position.seat, position.discarder, position.sticks)

    @cached_property
    def inputs(self) -> PaymentInputs:
        get = self.data.get
        return PaymentInputs(
            *(get("han", 0), get("fu", 0), get("seat") == Wind.EAST, get("tsumo", False)),
            *(as_riichi(self.rules), get("honba", 0), get("yakuman", 0)),
        )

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
    def is_naming(self) -> bool:
        return self.data.get("task") == "limit"

    @property
    def text(self) -> str:
        if self.is_naming:
            return "Which limit is this?"
        counters = ", counters included" if self.inputs.honba else ""
        takings = ", and what does the winner take in all" if self.asks_total else ""
        return f"What is paid for this win{counters}{takings}?"

    def figures(self) -> Sequence[Figure]:
        inputs, facts = self.inputs, []
        if not self.is_naming:
            how = "tsumo" if inputs.tsumo else "ron"
            if "discarder" in self.data:
                how += f" from {Wind(self.data['discarder']).tile.name}"
            winner = (
                f"{Wind(self.data['seat']).tile.name}{', the dealer,' if inputs.dealer else ''}"
            )
            facts.append(f"{winner} wins by {how}")
        if inputs.honba:
            facts.append(counted(inputs.honba, "counter"))
        if self.sticks:
            facts.append(f"{counted(self.sticks, 'riichi deposit')} on the table")
        count = f"{inputs.han} han {inputs.fu} fu"
        if inputs.yakuman:
            count = say("{Yakuman}" if inputs.yakuman == 1 else "{n} {yakuman}", n=inputs.yakuman)
        return [AnnouncementFigure(count, [*facts, _rules_for(inputs)])]

    def fields(self) -> Sequence[Field]:
        if self.is_naming:
            return [ChoiceField("limit", "Limit", _LIMIT_NAMES)]
        paid = fields.PaymentField(
            "points",
            "Payment",
            example="Such as 8000, 2000/4000 or 4000 all.",
            pad=pads.PAYMENT_IN_HUNDREDS,
        )
        total = NumberField("total", "The winner takes", pad=pads.HUNDREDS)
        return [paid, total] if self.asks_total else [paid]

    def key(self) -> Answer:
        inputs = self.inputs
        if self.is_naming:
            return {"limit": inputs.limit.id if inputs.limit else "none"}
        paid = inputs.payout.with_counters(inputs.honba)
        return self._answer(paid.spoken, paid.points)

    def needs(self) -> Collection[str]:
        inputs = self.inputs
        if self.is_naming:
            return ["payment.limit_names"]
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
        if self.is_naming:
            return self.needs()
        if answer and self.accepts(self.fields()[0], answer):
            return ["payment.deposits" if self.sticks else "payment.loss"]
        if self.inputs.honba:
            return ()
        return ["payment.limit" if self.inputs.limit else "payment.table"]

    def predicted_answers(self) -> Iterator[PredictedAnswer]:
        inputs = self.inputs
        if self.is_naming:
            return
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

    mistakes = (*PAYMENT_MISTAKES.mistakes, *STICK_MISTAKES.mistakes, *wrong_rules.mistakes)

    def explain(self, answer: Answer) -> Sequence[Figure]:
        inputs, steps = self.inputs, self._base_steps()
        if not self.is_naming:
            steps += payment_steps(inputs, self.sticks)
        return [
            StepsFigure(steps),
            _limits(inputs) if inputs.limit or self.is_naming else _column(inputs),
        ]

    def hints(self) -> Sequence[Hint]:
        formula = (
            "Base points are the fu, doubled for each han and twice more. "
            f"At {MANGAN.base:,}, or at {MANGAN.han} han, the limits take over."
        )
        first = Hint("the formula", [TextFigure(formula)])
        if self.is_naming:
            order = joined((say("{limit}", limit=limit.name) for limit in LIMITS), ", ")
            return [
                first,
                Hint("the order", [TextFigure(say("From the lowest: {order}.", order=order))]),
            ]
        shares = self.inputs.payout.shares
        multiples = " and ".join(
            f"{share.multiple} × the base from {_PAYERS[share.payer]}" for share in shares
        )
        return [
            first,
            Hint("the base points", [StepsFigure(self._base_steps())]),
            Hint("who pays", [TextFigure(f"The winner gets {multiples}, rounded up to 100.")]),
        ]

    def _base_steps(self) -> list[Step]:
        inputs = self.inputs
        if inputs.yakuman:
            return yakuman_steps(inputs.yakuman)
        return base_steps(inputs.han, inputs.fu, inputs.rules)

    def _answer(self, spoken: str, points: int) -> Answer:
        total = {"total": points + self.sticks * DEPOSIT} if self.asks_total else {}
        return {"points": spoken, **total}


_PAYERS = {"discarder": "the discarder", "dealer": "the dealer", "non_dealer": "each non-dealer"}


def _data(inputs: PaymentInputs, seat: Wind, discarder: Wind | None, sticks: int) -> Data:
    count = {"yakuman": inputs.yakuman} if inputs.yakuman else {"han": inputs.han, "fu": inputs.fu}
    data: dict[str, Any] = {**write_rules(inputs.rules), **count, "seat": seat.value}
    if discarder and not inputs.tsumo:
        data["discarder"] = discarder.value
    return data | {"tsumo": inputs.tsumo, "honba": inputs.honba, "sticks": sticks}


def _rules_for(inputs: PaymentInputs) -> str:
    """The rule set, with any option that may decide this payment."""
    rules = inputs.rules
    if near_a_limit(inputs) and 0 < inputs.han < MANGAN.han:
        return f"{rules.name}: {'' if rules.kiriage else 'no '}rounded-up mangan"
    if inputs.han >= YAKUMAN_LIMIT.han:
        return f"{rules.name}: {'' if rules.counted_yakuman else 'no '}counted yakuman"
    return rules.name


def _headings(inputs: PaymentInputs) -> tuple[str, str]:
    return ("Dealer’s ron", "Dealer’s tsumo") if inputs.dealer else ("Ron", "Tsumo")


def _column(inputs: PaymentInputs) -> GridFigure:
    """The part of the score table that has this fu."""
    rows = [
        [f"{han} han"]
        + [
            inputs._replace(han=han, tsumo=tsumo).payout.spoken
            if can_occur(han, inputs.fu, tsumo, inputs.rules)
            else "–"
            for tsumo in (False, True)
        ]
        for han in range(1, MANGAN.han)
    ]
    return GridFigure((f"{inputs.fu} fu", *_headings(inputs)), rows, [inputs.han - 1])


def _limits(inputs: PaymentInputs) -> GridFigure:
    rows: list[list[Words]] = []
    for limit in LIMITS:
        counted_up_to = limit is not YAKUMAN_LIMIT or inputs.rules.counted_yakuman
        paid = [
            inputs.rules.payout(limit.base, inputs.dealer, tsumo).spoken for tsumo in (False, True)
        ]
        rows.append([limit.name, f"{limit.han}\xa0han" if counted_up_to else "–", *paid])
    marked = [LIMITS.index(inputs.limit)] if inputs.limit else []
    return GridFigure(("Limit", "From", *_headings(inputs)), rows, marked)
