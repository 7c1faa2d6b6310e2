"""Score a hand, in any game."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from tutor.figures.basic import (
    Figure,
    GridFigure,
    GroupsFigure,
    HandFigure,
    WorkingFigure,
    table_figures,
)
from tutor.generator.aims import Aim, Features, HandConstraints, aim, aimed, in_area, numbered
from tutor.generator.search import find
from tutor.generator.wins import PATTERN_CONSTRAINTS, natural, plain_win
from tutor.questions.drill import Drill, Hint
from tutor.questions.fields import Answer, Field, NumberField
from tutor.questions.question import Data, Level, QuestionSpec
from tutor.questions.skills import Skill
from tutor.questions.verdict import PredictedAnswer
from tutor.rules.core.names import listed
from tutor.rules.core.position import Position
from tutor.rules.core.terms import Count
from tutor.rules.records.hand_records import Record, read_position, read_rules, write_record
from tutor.rules.scoring.explanation import Explanation
from tutor.rules.scoring.ruleset import RuleSet


class ScoreDrill(Drill):
    """Asks for the counts that a game declares, on hands that have each of its patterns in turn.

    That is all that a new game needs. A subclass may have its own levels, skills and wrong rules.
    """

    kind = "score"
    title = "Score a hand"
    blurb = "Count what a winning hand is worth."
    emblem = "5p777z"
    levels: ClassVar[Mapping[Level, str]] = {
        1: "Any pattern",
        2: "More triplets",
        3: "A kan now and then",
        4: "More kans",
        5: "The most kans",
    }
    natural_mix: ClassVar[Sequence[tuple[HandConstraints, float]]] = (({}, 1),)
    """Our own estimate of ordinary play, for the level `real`."""

    @classmethod
    def aims(cls, rules: Any) -> Mapping[str, Aim]:
        """The drill's skills. By default, each of the game's patterns is one."""
        anything = ({}, *PATTERN_CONSTRAINTS.values())
        aims = {
            id: aim(each.name, 1, *([{"groups": each.groups}] if each.groups else anything))
            for id, each in rules.patterns.items()
        }
        return in_area(rules.game, aims)

    @classmethod
    def features(cls, working: Any) -> Iterable[str]:
        """What scoring this hand calls on, each as a skill's id without the game before it."""
        return (row.id for section in working.explain().sections for row in section.rows)

    @classmethod
    def skills_for(cls, working: Any) -> set[str]:
        """The drill's skills that scoring this hand takes."""
        rules = working.rules
        return cls.aims(rules).keys() & {f"{rules.game}.{id}" for id in cls.features(working)}

    @classmethod
    def position_for(
        cls, rng: Random, rules: RuleSet, level: int, constraints: HandConstraints
    ) -> Position:
        """A winning hand that meets the constraints of one of the aims."""
        return plain_win(rng, rules, level, constraints)

    @classmethod
    def skills(cls, rules: RuleSet) -> Mapping[str, Skill]:
        return cls.aims(rules)

    @classmethod
    def generate(cls, rng: Random, spec: QuestionSpec) -> Data:
        rules, level = spec.rules, numbered(spec.level)

        def make(constraints: HandConstraints) -> tuple[Position, Features]:
            position = cls.position_for(rng, rules, level, constraints)
            return position, cls.skills_for(rules.score(position))

        def position() -> Position:
            if spec.level == "real" and not spec.skill:
                return find(lambda: make(natural(rng, cls.natural_mix)))[0]
            return aimed(rng, cls.aims(rules), level, spec.skill, make)

        def has_the_count(made: Position) -> bool:
            # A limit hand goes without some counts, so it is no question to ask for one of them.
            return bool(spec.skill) or rules.score(made).counts.get(spec.style or "", 0) is not None

        return write_record(find(position, has_the_count), rules)

    @classmethod
    def from_record(cls, record: Record) -> Data:
        position, rules = read_position(record), read_rules(record)
        rules.score(position)
        return write_record(position, rules)

    @cached_property
    def position(self) -> Position:
        return read_position(self.data)

    @cached_property
    def working(self) -> Any:
        return self.rules.score(self.position)

    @cached_property
    def explanation(self) -> Explanation:
        explanation: Explanation = self.working.explain()
        return explanation

    @cached_property
    def asked(self) -> Sequence[str]:
        """The ids of the counts asked for: the style's, if the hand has that one, or else all."""
        style = self.question.style or ""
        alone = self.the_key.get(style) is not None
        return [style] if alone else [count.id for count in self.rules.counts]

    @property
    def text(self) -> str:
        if self.asked[-1] != "points":
            return f"How many {self.fields()[0].label.lower()} does this hand have?"
        if not self.position.win:
            return "This hand is declared with no winning tile. What is it worth?"
        return "What is this hand worth?"

    def figures(self) -> Sequence[Figure]:
        return [HandFigure(self.position, self.rules)]

    def revealed(self) -> Sequence[Figure]:
        return [HandFigure(self.position, self.rules, self.explanation.layout)]

    def field(self, name: str, label: str, help: str) -> Field:
        """The field in which one of the game's counts is typed."""
        return NumberField(name, label, help=help)

    def fields(self) -> Sequence[Field]:
        counts = [count for count in self.rules.counts if count.id in self.asked]
        return [self.field(id, label, hint and f"{hint}.") for id, label, hint in counts]

    def key(self) -> Answer:
        return self.right_answers()[0]

    def right_answers(self) -> Sequence[Answer]:
        """The counts of each reading of the greatest value, the key first."""
        counts: Sequence[Answer] = self.working.equal_counts
        return counts

    def may_leave_out(self, name: str) -> bool:
        """Whether this count does not matter, as when the hand is at a limit."""
        return False

    def accepts(self, field: Field, answer: Answer) -> bool:
        name, given = field.name, answer.get(field.name)
        if self.the_key[name] is None:
            return True
        if given is None:
            return len(self.asked) > 1 and self.may_leave_out(name)
        # Any reading of equal value will do, but the counts must all be of the same one.
        first = self.asked[0]
        keys = [key for key in self.right_answers() if key[first] == answer.get(first)]
        return any(field.agrees(given, key[name]) for key in keys or [self.the_key])

    def needs(self) -> Collection[str]:
        skills = self.skills_for(self.working)
        if "points" in self.asked:
            return skills
        asked = (section for section in self.explanation.sections if section.id in self.asked)
        return skills & {f"{self.rules.game}.{row.id}" for section in asked for row in section.rows}

    def predicted_answers(self) -> Iterable[PredictedAnswer]:
        return self.wrong_rules.predicted_answers(self.working)

    def explain(self, answer: Answer) -> Sequence[Figure]:
        return [WorkingFigure(self.explanation, self.rules)]

    def hints(self) -> Sequence[Hint]:
        explanation = self.explanation
        tables = list(table_figures(self.rules).values())
        rows = [(row.name,) for section in explanation.sections for row in section.rows]
        return [
            Hint(
                "The groups", [GroupsFigure(explanation.layout, explanation.wait or "", self.rules)]
            ),
            *([Hint("What scores", [GridFigure((), rows)])] if rows else []),
            *([Hint("The figures", tables)] if tables else []),
        ]

    def record(self) -> Record:
        return self.data

    def expect(self) -> Mapping[str, Any]:
        result: Mapping[str, Any] = self.working.as_result()
        return result


def plain_score_drill(rules: RuleSet) -> type[Drill]:
    """The score drill of a game that has no drills of its own."""

    class PlainScoreDrill(ScoreDrill):
        games = (rules.game,)

    return PlainScoreDrill


def count_styles(counts: Sequence[Count]) -> dict[str, str]:
    """The styles of a score drill: all of the game's counts together, and then each alone."""
    together = listed([count.label for count in counts]).capitalize()
    return {"all": together, **{count.id: count.label for count in counts}}
