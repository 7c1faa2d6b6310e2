"""What every drill is. The class makes questions; an instance is one question, worked out."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, ClassVar, NamedTuple

from tutor.figures.basic import Figure, TextFigure
from tutor.questions.fields import Answer, Field
from tutor.questions.question import Data, Level, Question, QuestionSpec
from tutor.questions.skills import Skill
from tutor.questions.verdict import Mistake, PredictedAnswer, WorkingLine
from tutor.questions.wrong_rules import WrongAnswer, WrongRules
from tutor.rules.core.errors import Invalid
from tutor.rules.games.registry import DEFAULT
from tutor.rules.records.hand_records import Record, read_rules
from tutor.rules.scoring.ruleset import RuleSet


class Hint(NamedTuple):
    title: str
    figures: Sequence[Figure]


class Drill(ABC):
    kind: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str]
    emblem: ClassVar[str]
    """A few tiles that stand for the drill."""
    levels: ClassVar[Mapping[Level, str]]
    """What each of the levels 1 to 5 brings."""
    games: ClassVar[Sequence[str]] = (DEFAULT.game,)
    styles: ClassVar[Mapping[str, str]] = {}
    """The ways to ask it, the default first."""
    mistakes: ClassVar[Sequence[Mistake]] = ()
    """Every mistake that it can diagnose."""
    wrong_rules: ClassVar[WrongRules[Any, WrongAnswer]] = WrongRules()
    """The rules that predict those mistakes' answers, each given the drill."""
    everyday_skills: ClassVar[Collection[str]] = ()
    """Skills that so many of its questions need that they cannot be why one took long."""
    fields_recur: ClassVar[bool] = False
    """Whether the same few typed fields come back, so that a page may draw them just once."""

    @classmethod
    @abstractmethod
    def skills(cls, rules: RuleSet) -> Mapping[str, Skill]:
        """The skills that a question can be made for, under these rules."""

    @classmethod
    @abstractmethod
    def generate(cls, rng: Random, spec: QuestionSpec) -> Data:
        """A new question's data, with its rules. The spec has been checked against the drill."""

    @classmethod
    def from_record(cls, record: Record) -> Data:
        """The data for a question on a hand that somebody named."""
        raise Invalid(f"The {cls.kind} drill makes its own questions, and cannot take a hand.")

    @classmethod
    def load(cls, question: Question) -> "Drill":
        """The question, ready to be shown and graded."""
        return cls(question)

    def __init__(self, question: Question) -> None:
        self.question = question
        self.data = question.data
        self.rules = read_rules(question.data)

    @property
    @abstractmethod
    def text(self) -> str:
        """What is asked."""

    @abstractmethod
    def figures(self) -> Sequence[Figure]:
        """All that the answer depends on."""

    @abstractmethod
    def fields(self) -> Sequence[Field]: ...

    @abstractmethod
    def key(self) -> Answer:
        """A right answer, from the rules."""

    @abstractmethod
    def needs(self) -> Collection[str]:
        """The skills that a right answer shows."""

    @abstractmethod
    def explain(self, answer: Answer) -> Sequence[Figure]:
        """Why the key is right. The answer is empty on an answer sheet."""

    def revealed(self) -> Sequence[Figure]:
        """The question's figures once it has been answered."""
        return self.figures()

    def check(self, answer: Answer) -> None:
        """Raises `Invalid` for an answer that is unfinished, so that it is not graded."""
        return

    def may_be_blank(self, field: Field, answer: Answer) -> bool:
        """Whether the answer is finished without this field. If not, it is handed back."""
        return self.accepts(field, answer)

    def accepts(self, field: Field, answer: Answer) -> bool:
        """Whether this field of the answer is right. More than the key may be."""
        return field.agrees(answer.get(field.name), self.the_key[field.name])

    def predicted_answers(self) -> Iterable[PredictedAnswer]:
        """What each mistake that applies here would answer, the likeliest first."""
        return self.wrong_rules.predicted_answers(self)

    def predicted_answers_of(self, mistake: str) -> Iterable[PredictedAnswer]:
        """One mistake's predictions. Worth overriding where finding them all is slow."""
        return (
            predicted for predicted in self.predicted_answers() if predicted.mistake.id == mistake
        )

    def lines(self) -> Sequence[WorkingLine]:
        """The right working, to be ticked beside the lines of the predictions."""
        return ()

    def lapses(self, answer: Answer) -> Collection[str]:
        """The skills that a wrong answer itself shows to be lacking, when no mistake fits it."""
        needs = self.needs()
        return needs if len(needs) == 1 else ()

    def sure_lapses(self) -> Collection[str]:
        """The skills that every wrong answer counts against, whatever its cause."""
        return ()

    def hints(self) -> Sequence[Hint]:
        """Steps toward the answer, which stop short of it."""
        return ()

    @property
    def has_hints(self) -> bool:
        return bool(self.hints())

    def record(self) -> Record | None:
        """The hand record that `from_record` would turn back into this question."""
        return None

    @property
    def style(self) -> str | None:
        """The style in which that record is asked in this same way."""
        return self.question.style

    def expect(self) -> Mapping[str, Any]:
        """The answer as `generate --jsonl` writes it."""
        return self.the_key

    @cached_property
    def the_key(self) -> Answer:
        return self.key()


def hint(title: str, text: str) -> Hint:
    return Hint(title, [TextFigure(text)])
