"""Count a hand's fu part by part, and round the total."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import ClassVar, NamedTuple

from tutor.drills.riichi.mistakes.fu import FU_MISTAKES
from tutor.drills.riichi.mistakes.order import likeliest_first
from tutor.drills.riichi.mistakes.scoring import READING_MISTAKES, misscores
from tutor.drills.riichi.mistakes.tempting import tempting_position
from tutor.figures.basic import (
    Figure,
    GridFigure,
    GroupsFigure,
    HandFigure,
    TextFigure,
    WorkingFigure,
)
from tutor.generator.riichi.aims import AIMS, possible_aims
from tutor.generator.riichi.features import features
from tutor.generator.riichi.levels import EVERYDAY
from tutor.generator.riichi.winning import winning_position
from tutor.questions import pads
from tutor.questions.drill import Drill, Hint
from tutor.questions.fields import Answer, Field, NumberField
from tutor.questions.question import Data, Level, QuestionSpec
from tutor.questions.skills import Skill
from tutor.questions.verdict import PredictedAnswer
from tutor.rules.core.errors import Invalid
from tutor.rules.core.groups import Shape, group
from tutor.rules.core.names import joined, say
from tutor.rules.core.readings import WAIT_NAMES
from tutor.rules.core.tiles import TILES
from tutor.rules.games.japanese.fu import NARROW_WAITS, TRIPLET_IDS
from tutor.rules.games.japanese.working import equal_best
from tutor.rules.games.riichi.rule_set import as_riichi
from tutor.rules.games.riichi.scoring.explain import fu_notes
from tutor.rules.games.riichi.scoring.working import RiichiWorking
from tutor.rules.records.hand_records import Record, read_position, read_rules, write_record
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.scoring.sets import triplet_fu
from tutor.rules.scoring.working import Line


class _Part(NamedTuple):
    label: str
    help: str
    lines: tuple[str, ...]
    """The lines of fu that it adds up."""
    pad: pads.Pad = pads.PART_OF_FU


_PARTS = {
    "base": _Part("Base", "To start with", ("base", "seven_pairs"), pads.FU),
    "win": _Part("Win", "Ron or tsumo", ("closed_ron", "tsumo")),
    "sets": _Part("Sets", "All together", tuple(TRIPLET_IDS.values())),
    "pair": _Part("Pair", "0 for none", ("value_pair", "double_wind_pair")),
    "wait": _Part("Wait", "0 for none", (*NARROW_WAITS.values(), "two_pair_wait")),
}
# What a level's hands are built around.
_AIMS = {
    1: "closed_ron tsumo open_triplet concealed_triplet orphan_triplet",
    2: "seven_pairs value_pair value_pair closed_wait edge_wait single_wait pinfu_tsumo",
    3: "open_minimum ron_triplet ron_triplet orphan_triplet value_pair single_wait",
    4: "open_kan open_kan closed_kan closed_kan double_wind_pair",
    5: "closed_kan closed_kan open_kan double_wind_pair ron_triplet",
}


class FuDrill(Drill):
    kind = "fu"
    title = "Count the fu"
    blurb = "Give the fu for each part of a winning hand, and then the rounded total."
    emblem = "999m55z"
    everyday_skills = EVERYDAY
    levels: ClassVar[Mapping[Level, str]] = {
        1: "The win and the triplets",
        2: "Pairs, waits and fixed fu",
        3: "Triplets finished by ron",
        4: "Kans and double winds",
        5: "Several kans, high fu",
    }
    mistakes = (*FU_MISTAKES.mistakes, *READING_MISTAKES.mistakes)

    @classmethod
    def skills(cls, rules: RuleSet) -> Mapping[str, Skill]:
        return {id: AIMS[id] for id in possible_aims(as_riichi(rules)) if id.startswith("fu.")}

    @classmethod
    def generate(cls, rng: Random, spec: QuestionSpec) -> Data:
        rules, level = as_riichi(spec.rules), int(spec.level)
        if spec.mistake:
            return write_record(tempting_position(rng, rules, level, spec.mistake), rules)
        aim = spec.skill or f"fu.{rng.choice(_AIMS[level].split())}"
        return write_record(winning_position(rng, rules, level, aim), rules)

    @classmethod
    def from_record(cls, record: Record) -> Data:
        position, rules = read_position(record), as_riichi(read_rules(record))
        if rules.score(position).yakuman:
            raise Invalid("This hand is a yakuman, which has no fu to count.", "hand")
        return write_record(position, rules)

    @cached_property
    def working(self) -> RiichiWorking:
        return as_riichi(self.rules).score(read_position(self.data))

    @property
    def text(self) -> str:
        return "How many fu does each part earn, and what is the total?"

    def figures(self) -> Sequence[Figure]:
        return [HandFigure(self.working.position, self.rules)]

    def revealed(self) -> Sequence[Figure]:
        return [HandFigure(self.working.position, self.rules, self.working.layout)]

    def fields(self) -> Sequence[Field]:
        parts = [
            NumberField(name, part.label, help=part.help, pad=part.pad)
            for name, part in _PARTS.items()
        ]
        return [*parts, NumberField("fu", "Total fu", help="As it is scored", pad=pads.FU)]

    def key(self) -> Answer:
        return _by_part(self.working.best.fu_lines, self.working.best.fu)

    def check(self, answer: Answer) -> None:
        for field in self.fields():
            if answer[field.name] is None:
                raise Invalid(f"{field.label} is empty. Put 0 for a part with no fu.", field.name)

    def accepts(self, field: Field, answer: Answer) -> bool:
        return field.agrees(answer.get(field.name), self._nearest(answer)[field.name])

    def needs(self) -> Collection[str]:
        return [id for id in features(self.working) if id.startswith("fu.")] or ["fu.base"]

    def lapses(self, answer: Answer) -> Collection[str]:
        if not answer:
            return ()
        right, needs = self._nearest(answer), self.needs()
        wrong = [name for name in _PARTS if answer.get(name) != right[name]]
        if not wrong:
            fixed = [id for id in ("fu.open_minimum", "fu.seven_pairs") if id in needs]
            return fixed or ["fu.rounding"]
        # A part that several rules go into does not say which of them failed.
        suspects = [[f"fu.{id}" for id in _PARTS[n].lines if f"fu.{id}" in needs] for n in wrong]
        return [skills[0] for skills in suspects if len(skills) == 1]

    def predicted_answers(self) -> Iterable[PredictedAnswer]:
        return likeliest_first(self.predicted_answers_of(None))

    def predicted_answers_of(self, mistake: str | None) -> Iterator[PredictedAnswer]:
        ids = {known.id for known in self.mistakes}
        for scored in misscores(self.working, mistake):
            if scored.mistake.id in ids and not scored.inputs.yakuman:
                answer, miscount = _by_part(scored.fu_lines, scored.inputs.fu), scored.miscount
                result = f"{answer['fu']} fu" if answer["fu"] != self.working.fu else "Your count"
                places = miscount.places(self.working.layout)
                yield PredictedAnswer(scored.mistake, answer, miscount.says(result), places)

    def explain(self, answer: Answer) -> Sequence[Figure]:
        whole, win = self.working.explain(), self.working.best.win
        notes = list(fu_notes(self.working.best))
        if win.is_sets_and_pair and (nothing := self._earned_nothing()):
            notes.append(joined(nothing))
        if self._is_raised:
            notes.append("Some books give this hand 2 fu for the win instead, which rounds to 30.")
        elif answer and self._nearest(answer) != self.the_key:
            notes.append("Your figures follow another reading, which is worth just as much.")
        sections = whole.sections[1:]
        shown = whole._replace(sections=sections, steps=(), near_misses=(), notes=tuple(notes))
        return [WorkingFigure(shown)]

    def hints(self) -> Sequence[Hint]:
        win = self.working.best.win
        about = f"{WAIT_NAMES[win.wait].english}, in {'a closed' if win.closed else 'an open'} hand"
        simple, orphan = TILES["2m"], TILES["1m"]
        rows = [
            (name, *(str(triplet_fu(group(shape, tile, hidden))) for tile in (simple, orphan)))
            for name, shape, hidden in (
                ("Open triplet", Shape.TRIPLET, False),
                ("Concealed triplet", Shape.TRIPLET, True),
                ("Open kan", Shape.KAN, False),
                ("Closed kan", Shape.KAN, True),
            )
        ]
        table = GridFigure(("Set", "Simples", "Terminals or honours"), rows)
        return [
            Hint("the groups", [GroupsFigure(win.layout, about)]),
            Hint("what sets earn", [table, TextFigure("Sequences earn nothing.")]),
        ]

    def record(self) -> Record:
        return self.data

    def _nearest(self, answer: Answer) -> Answer:
        """The answer most like this one, among the readings that are worth the most."""
        equals = [_by_part(value.fu_lines, value.fu) for value in equal_best(self.working.values)]
        if self._is_raised:
            # Some books reach the same 30 by giving such a hand 2 fu, and rounding.
            equals.append({**self.the_key, "win": 2})
        return max(equals, key=lambda parts: sum(answer.get(n) == fu for n, fu in parts.items()))

    @property
    def _is_raised(self) -> bool:
        return any(line.id == "open_minimum" for line in self.working.best.fu_lines)

    def _earned_nothing(self) -> list[str]:
        key, win = self.the_key, self.working.best.win
        reasons = {
            "win": "" if win.tsumo else "Ron earns nothing in an open hand.",
            "sets": "Sequences earn nothing.",
            "pair": say("The pair, {pair}, is not a value tile.", pair=win.written(win.pair)),
            "wait": f"A {WAIT_NAMES[win.wait].english.lower()} earns nothing.",
        }
        return [reason for name, reason in reasons.items() if reason and not key[name]]


def _by_part(lines: Iterable[Line], total: int) -> Answer:
    lines = list(lines)
    parts = {
        name: sum(line.value for line in lines if line.id in part.lines)
        for name, part in _PARTS.items()
    }
    return {**parts, "fu": total}
