"""The base of the American drills that ask about one rule at a time."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import ClassVar

from tutor.drills.american.hands import on_a_card
from tutor.figures.basic import Figure, HandFigure
from tutor.figures.cards import CardLinesFigure
from tutor.generator.aims import Aim, choose_aim, in_area, numbered
from tutor.questions.drill import Drill, Hint, hint
from tutor.questions.fields import YES_OR_NO, Answer, ChoiceField, Field
from tutor.questions.question import Data, QuestionSpec
from tutor.questions.skills import Skill
from tutor.questions.wrong_rules import WrongAnswer
from tutor.rules.core.hands import Hand
from tutor.rules.core.names import Name
from tutor.rules.core.position import Position
from tutor.rules.games.american.card_text import read_row
from tutor.rules.games.american.rule_set import RULES
from tutor.rules.records.hand_records import read_position, write_rules
from tutor.rules.scoring.cards import CardLine
from tutor.rules.scoring.ruleset import RuleSet

AREA = RULES.game


@dataclass(frozen=True)
class TopicAim(Aim):
    """A skill whose ways are functions, each from a `Random` and the rules to a question's data."""

    advice: str = ""
    """The hint that its questions give."""


def topic(name: str, level: int, advice: str, *ways: Callable[[Random, RuleSet], Data]) -> TopicAim:
    return TopicAim(Name(name), level, ways, advice)


class TopicDrill(Drill):
    """Each question is made for one skill, and its data has that skill as its `topic`."""

    games = (AREA,)
    topics: ClassVar[Mapping[str, TopicAim]]

    @classmethod
    def skills(cls, rules: RuleSet) -> Mapping[str, Skill]:
        return in_area(AREA, cls.topics)

    @classmethod
    def generate(cls, rng: Random, spec: QuestionSpec) -> Data:
        wanted = spec.skill and spec.skill.removeprefix(f"{AREA}.")
        id = wanted or choose_aim(rng, cls.topics, numbered(spec.level))
        make = rng.choice(cls.topics[id].ways)
        return on_a_card(
            spec.rules, lambda rules: {**write_rules(rules), "topic": id, **make(rng, rules)}
        )

    @property
    def topic(self) -> str:
        return str(self.data["topic"])

    @cached_property
    def line(self) -> CardLine:
        return read_row(self.data["line"])

    @cached_property
    def hand(self) -> Hand:
        return read_position(self.data).hand

    def line_and_hand(self) -> list[Figure]:
        return [CardLinesFigure([self.line]), HandFigure(Position(self.hand), game=self.rules)]

    def figures(self) -> Sequence[Figure]:
        return []

    def fields(self) -> Sequence[Field]:
        return [ChoiceField("answer", "Answer", YES_OR_NO)]

    def needs(self) -> Collection[str]:
        return [f"{AREA}.{self.topic}"]

    def hints(self) -> Sequence[Hint]:
        return [hint("what to look at", self.topics[self.topic].advice)]

    def opposite_answer(self, applies: object, text: str) -> Iterator[WrongAnswer]:
        """The wrong answer to a question of yes or no, if a mistake applies to it."""
        if applies:
            yield WrongAnswer(yes_or_no(self.the_key["answer"] == "no"), text)


def yes_or_no(truth: object) -> Answer:
    return {"answer": "yes" if truth else "no"}
