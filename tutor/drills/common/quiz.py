"""A multiple-choice question that an author wrote. Its data holds the whole of it."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import ClassVar

from tutor.figures.authored import read_authored
from tutor.figures.basic import Figure, TilesFigure
from tutor.figures.reasons import QuizOption, ReasonsFigure
from tutor.questions.drill import Drill
from tutor.questions.fields import Answer, ChoiceField, ChoicesField, Field
from tutor.questions.question import Data, Level, Question, QuestionSpec
from tutor.questions.skills import Skill
from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import Mention, Sentence
from tutor.rules.core.notation import parse_tiles
from tutor.rules.games.registry import games
from tutor.rules.records.hand_records import write_rules
from tutor.rules.scoring.ruleset import RuleSet


class QuizDrill(Drill):
    kind = "quiz"
    title = "Lesson question"
    blurb = "A question from a lesson."
    emblem = "7z"
    levels: ClassVar[Mapping[Level, str]] = {}
    games = tuple(games())

    @classmethod
    def skills(cls, rules: RuleSet) -> Mapping[str, Skill]:
        return {}

    @classmethod
    def generate(cls, rng: Random, spec: QuestionSpec) -> Data:
        raise Invalid("Quiz questions are written in lessons, and cannot be generated.", "kind")

    @cached_property
    def options(self) -> dict[str, QuizOption]:
        return {
            str(n): QuizOption(
                self._shown(answer["text"]), answer["right"], self._shown(answer["why"])
            )
            for n, answer in enumerate(self.data["answers"], 1)
        }

    @cached_property
    def right(self) -> list[str]:
        return [id for id, option in self.options.items() if option.right]

    @property
    def choose_all(self) -> bool:
        """Whether the learner ticks every right answer, without being told how many there are."""
        return len(self.right) > 1 or bool(self.data.get("choose_all"))

    @property
    def text(self) -> str:
        return self._shown(self.data["prompt"])

    def figures(self) -> Sequence[Figure]:
        runs = [parse_tiles(run) for run in self.data["tiles"]]
        return [TilesFigure(runs)] if runs else []

    def fields(self) -> Sequence[Field]:
        texts = {id: option.text for id, option in self.options.items()}
        if self.choose_all:
            return [ChoicesField("answer", "Answer", texts, help="Choose all that are right.")]
        return [ChoiceField("answer", "Answer", texts)]

    def key(self) -> Answer:
        return {"answer": self.right if self.choose_all else self.right[0]}

    def needs(self) -> Collection[str]:
        return ()

    def explain(self, answer: Answer) -> Sequence[Figure]:
        given = answer.get("answer") or []
        chosen = given if isinstance(given, list) else [given]
        shown = [(option, id in chosen) for id, option in self.options.items()]
        return [ReasonsFigure(sorted(shown, key=lambda pair: (not pair[1], not pair[0].right)))]

    def _shown(self, text: str) -> str:
        """The text with its tiles, and with its names if the question was stored with any."""
        parts = self.data.get("named", {}).get(text)
        return read_authored(Sentence.from_json(parts) if parts else text)


def quiz_question(
    prompt: str,
    runs: Sequence[str],
    options: Sequence[QuizOption],
    rules: RuleSet,
    rng: Random,
    *,
    choose_all: bool = False,
) -> Question:
    answers = [
        {"text": str(text), "right": right, "why": str(why)}
        for text, right, why in rng.sample(options, len(options))
    ]
    data = {**write_rules(rules), "prompt": str(prompt), "tiles": list(runs), "answers": answers}
    texts = [prompt, *(text for option in options for text in (option.text, option.why))]
    named = {
        str(text): text.as_json()
        for text in texts
        if isinstance(text, Sentence) and any(isinstance(part, Mention) for part in text.parts)
    }
    if named:
        data["named"] = named
    return Question(QuizDrill.kind, {**data, "choose_all": True} if choose_all else data)
