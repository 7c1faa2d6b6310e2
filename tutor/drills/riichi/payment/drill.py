"""Turn han and fu into what is paid."""

from collections.abc import Mapping
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from tutor.drills.common.tasks import DrillWithTasks
from tutor.drills.riichi.mistakes.payments import PAYMENT_MISTAKES
from tutor.drills.riichi.mistakes.sticks import STICK_MISTAKES
from tutor.drills.riichi.score_table import CELLS
from tutor.figures.announcement import AnnouncementFigure
from tutor.generator.riichi.aims import AIMS, absent_aims
from tutor.generator.riichi.payments import (
    count_for_a_limit,
    near_a_limit,
    payment_inputs_for,
)
from tutor.questions.drill import hint
from tutor.questions.question import Data, Level, QuestionSpec
from tutor.questions.skills import Skill
from tutor.rules.core.names import Name
from tutor.rules.core.tiles import Wind
from tutor.rules.games.japanese.payments import (
    MANGAN,
    YAKUMAN_LIMIT,
)
from tutor.rules.games.riichi.rule_set import as_riichi
from tutor.rules.games.riichi.scoring.arithmetic import base_steps, yakuman_steps
from tutor.rules.games.riichi.scoring.naming import say
from tutor.rules.games.riichi.scoring.payments import PaymentInputs
from tutor.rules.records.hand_records import Record, read_position, read_rules, write_rules
from tutor.rules.scoring.explanation import Step
from tutor.rules.scoring.ruleset import RuleSet

SKILLS = {
    "payment.table": Skill(Name("The score table"), 1),
    **{id: skill for id, skill in AIMS.items() if id.startswith("payment.")},
    "payment.limit_names": Skill(Name("The names of the limits"), 3),
    "payment.high_fu": Skill(Name("Payments for high fu"), 5),
}
FORMULA_HINT = hint(
    "the formula",
    "Base points are the fu, doubled for each han and twice more. "
    f"At {MANGAN.base:,}, or at {MANGAN.han} han, the limits take over.",
)
# How often a level asks for a limit's name.
_NAMING = {3: 0.25}


class PaymentDrill(DrillWithTasks):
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
    mistakes = (*PAYMENT_MISTAKES.mistakes, *STICK_MISTAKES.mistakes)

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

    @classmethod
    def task_of(cls, data: Data) -> str:
        return str(data.get("task", "amount"))

    @cached_property
    def inputs(self) -> PaymentInputs:
        get = self.data.get
        return PaymentInputs(
            *(get("han", 0), get("fu", 0), get("seat") == Wind.EAST, get("tsumo", False)),
            *(as_riichi(self.rules), get("honba", 0), get("yakuman", 0)),
        )

    def announcement(self, *facts: str) -> AnnouncementFigure:
        """The han and fu, with these facts and the rule set."""
        inputs = self.inputs
        count = f"{inputs.han} han {inputs.fu} fu"
        if inputs.yakuman:
            count = say("{Yakuman}" if inputs.yakuman == 1 else "{n} {yakuman}", n=inputs.yakuman)
        return AnnouncementFigure(count, [*facts, _deciding_rules(inputs)])

    def base_steps(self) -> list[Step]:
        inputs = self.inputs
        if inputs.yakuman:
            return yakuman_steps(inputs.yakuman)
        return base_steps(inputs.han, inputs.fu, inputs.rules)


def _deciding_rules(inputs: PaymentInputs) -> str:
    """The rule set, with any option that may decide this payment."""
    rules = inputs.rules
    if near_a_limit(inputs) and 0 < inputs.han < MANGAN.han:
        option = "rounded-up mangan" if rules.kiriage else "no rounded-up mangan"
    elif inputs.han >= YAKUMAN_LIMIT.han:
        option = "counted yakuman" if rules.counted_yakuman else "no counted yakuman"
    else:
        return rules.name
    return f"{rules.name}: {option}"


def _data(inputs: PaymentInputs, seat: Wind, discarder: Wind | None, sticks: int) -> Data:
    count = {"yakuman": inputs.yakuman} if inputs.yakuman else {"han": inputs.han, "fu": inputs.fu}
    data: dict[str, Any] = {**write_rules(inputs.rules), **count, "seat": seat.value}
    if discarder and not inputs.tsumo:
        data["discarder"] = discarder.value
    return data | {"tsumo": inputs.tsumo, "honba": inputs.honba, "sticks": sticks}
