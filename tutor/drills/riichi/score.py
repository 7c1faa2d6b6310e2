"""Score a riichi hand: its han, its fu and its points."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache, cached_property
from random import Random
from typing import ClassVar

from tutor.drills.common.score import ScoreDrill
from tutor.drills.riichi.mistakes.dora import DORA_MISTAKES
from tutor.drills.riichi.mistakes.order import likeliest_first
from tutor.drills.riichi.mistakes.payments import PAYMENT_MISTAKES
from tutor.drills.riichi.mistakes.predictions import predicted_scores, working_lines
from tutor.drills.riichi.mistakes.scoring import SCORE_MISTAKES
from tutor.drills.riichi.mistakes.tempting import tempting_position
from tutor.drills.riichi.score_hints import score_hints
from tutor.figures.basic import Figure, WorkingFigure
from tutor.generator.riichi.aims import AIMS, possible_aims
from tutor.generator.riichi.features import features
from tutor.generator.riichi.levels import EVERYDAY
from tutor.generator.riichi.winning import winning_position
from tutor.generator.search import find
from tutor.questions import pads
from tutor.questions.drill import Hint
from tutor.questions.fields import Answer, Field, NumberField, PaymentField
from tutor.questions.question import Data, Level, QuestionSpec
from tutor.questions.skills import Skill
from tutor.questions.verdict import PredictedAnswer, WorkingLine
from tutor.rules.core.names import listed
from tutor.rules.core.position import Position
from tutor.rules.games.japanese.payments import MANGAN, YAKUMAN_LIMIT
from tutor.rules.games.japanese.working import equal_best
from tutor.rules.games.riichi.rule_set import as_riichi
from tutor.rules.games.riichi.scoring.explain import fu_notes
from tutor.rules.games.riichi.scoring.naming import say
from tutor.rules.games.riichi.scoring.payments import base_points
from tutor.rules.games.riichi.scoring.value import RiichiValue
from tutor.rules.games.riichi.scoring.working import RiichiWorking
from tutor.rules.records.hand_records import write_record
from tutor.rules.scoring.ruleset import RuleSet

PARTS = ("han", "fu", "points")
# The areas of skill that go into each part.
_AREAS = {
    "han": ("yaku", "dora"),
    "fu": ("fu",),
    "points": ("yaku", "dora", "fu", "payment", "score"),
}
_YAKUMAN_HAN = YAKUMAN_LIMIT.han
_HAN_PAD = pads.one_tap(range(1, 15), skip_from=MANGAN.han)


class RiichiScoreDrill(ScoreDrill):
    blurb = "Count the han and the fu of a winning hand, and say what it is paid."
    emblem = "0p777z"
    everyday_skills = EVERYDAY
    levels: ClassVar[Mapping[Level, str]] = {
        1: "One plain yaku",
        2: "Common yaku and dora",
        3: "Open hands and more fu",
        4: "Kans and rarer yaku",
        5: "Several readings and rare fu",
        "real": "As in real play",
    }
    styles: ClassVar[Mapping[str, str]] = {
        "all": "Han, fu and points",
        "han": "Han",
        "fu": "Fu",
        "points": "Points",
    }
    mistakes = SCORE_MISTAKES
    dora_rules = DORA_MISTAKES
    payment_rules = PAYMENT_MISTAKES
    fields_recur = True
    has_hints = True

    working: RiichiWorking

    @classmethod
    def skills(cls, rules: RuleSet) -> Mapping[str, Skill]:
        return {id: AIMS[id] for id in possible_aims(as_riichi(rules))}

    @classmethod
    def generate(cls, rng: Random, spec: QuestionSpec) -> Data:
        rules = as_riichi(spec.rules)
        if spec.mistake:
            return write_record(tempting_position(rng, rules, spec.level, spec.mistake), rules)

        def has_the_count(position: Position) -> bool:
            # Nobody counts a limit hand's fu, so it is no question to ask.
            return spec.style != "fu" or bool(spec.skill) or not rules.score(position).best.limit

        position = find(lambda: winning_position(rng, rules, spec.level, spec.skill), has_the_count)
        return write_record(position, rules)

    @cached_property
    def asked(self) -> tuple[str, ...]:
        style = self.question.style
        return (style,) if style in PARTS else PARTS

    @property
    def text(self) -> str:
        if self.asked == PARTS:
            return "What is this hand worth?"
        return f"How many {listed(list(self.asked))} is this hand worth?"

    def fields(self) -> Sequence[Field]:
        return _fields(self.asked, bool(self.position.honba or self.position.sticks))

    def key(self) -> Answer:
        best = self.working.best
        return {
            "han": best.yakuman * _YAKUMAN_HAN or best.han,
            "fu": self.working.fu,
            "points": best.payout.spoken,
        }

    def may_be_blank(self, field: Field, answer: Answer) -> bool:
        # Someone who counts a limit hand gives no fu, whether or not they have counted rightly.
        counts_a_limit = field.name == "fu" and (answer.get("han") or 0) >= MANGAN.han
        return counts_a_limit or super().may_be_blank(field, answer)

    def accepts(self, field: Field, answer: Answer) -> bool:
        working, given = self.working, answer.get(field.name)
        if field.name == "points":
            paid = working.best.payout
            keys = (
                paid.spoken,
                paid.with_counters(working.position.honba).spoken,
                f"{working.total:,}",
            )
            return any(field.agrees(given, key) for key in keys)
        # Any reading of equal value will do, but the han and the fu must be of the same one.
        equals = equal_best(working.values)
        with_han = [value for value in equals if _has_han(value, answer.get("han"))]
        if field.name == "han":
            return bool(with_han)
        return any(_has_fu(value, given) for value in with_han or equals)

    def needs(self) -> Collection[str]:
        areas = {area for part in self.asked for area in _AREAS[part]}
        if self.working.best.limit:
            areas.discard("fu")
        return [skill for skill in features(self.working) if skill.partition(".")[0] in areas]

    def explain(self, answer: Answer) -> Sequence[Figure]:
        whole = self.explanation
        if "points" in self.asked:
            return [WorkingFigure(whole)]
        # The calculator has the rest.
        own = tuple(section for section in whole.sections if section.id in self.asked)
        part = whole._replace(sections=own or whole.sections, steps=())
        if self.asked == ("fu",):
            misses = tuple(row for row in whole.near_misses if row.id == "pinfu")
            return [WorkingFigure(part._replace(near_misses=misses))]
        on_fu = set(fu_notes(self.working.best))
        return [WorkingFigure(part._replace(notes=tuple(n for n in whole.notes if n not in on_fu)))]

    def predicted_answers(self) -> Iterable[PredictedAnswer]:
        return self._predicted_answers

    @cached_property
    def _predicted_answers(self) -> list[PredictedAnswer]:
        return likeliest_first(self.predicted_answers_of(None))

    def predicted_answers_of(self, mistake: str | None) -> Iterable[PredictedAnswer]:
        return predicted_scores(
            self.working, self.asked, mistake, self.dora_rules, self.payment_rules
        )

    def lines(self) -> Sequence[WorkingLine]:
        best = self.working.best
        return working_lines(best.han_lines, best.fu_lines, bool(best.yakuman))

    def lapses(self, answer: Answer) -> Collection[str]:
        """The skills that a wrong answer failed.

        If han and fu are right, they are the payment's.
        """
        wrong = [field.name for field in self.fields() if not self.accepts(field, answer)]
        if self.asked != PARTS or wrong != ["points"] or answer.get("points") is None:
            return super().lapses(answer)
        if self.working.best.limit:
            return ["payment.limit"]
        return ["payment.tsumo" if self.position.tsumo else "payment.ron"]

    def hints(self) -> Sequence[Hint]:
        return score_hints(self.working.best, self.asked)


@cache
def _fields(asked: tuple[str, ...], has_extras: bool) -> Sequence[Field]:
    fields = (
        NumberField(
            "han",
            "Han",
            words={"yakuman": _YAKUMAN_HAN},
            help=say("A {yakuman} is 13."),
            pad=_HAN_PAD,
        ),
        NumberField(
            "fu",
            "Fu",
            help="Not needed for a limit hand." if asked == PARTS else "",
            pad=pads.FU,
        ),
        PaymentField(
            "points",
            "Points",
            help="Counters and deposits may be left out." if has_extras else "",
            example="Such as 3900, 1000/2000 or 2000 all.",
            pad=pads.PAYMENT_IN_HUNDREDS,
        ),
    )
    return tuple(field for field in fields if field.name in asked)


def _has_han(value: RiichiValue, han: int | None) -> bool:
    if value.yakuman:
        return han in (None, _YAKUMAN_HAN, value.yakuman * _YAKUMAN_HAN)
    return han == value.han


def _has_fu(value: RiichiValue, fu: int | None) -> bool:
    """Fu that cannot change a limit hand's points is never wrong."""
    if value.limit is None:
        return fu == value.fu
    return (
        bool(value.yakuman)
        or fu is None
        or base_points(value.han, fu, value.win.rules) == value.base
    )
