"""A question that a teacher wrote for their class. Its data holds the whole of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, Literal, Self

from tutor.drills.common.quiz import QuizDrill
from tutor.figures.basic import Figure, HandFigure, TextFigure
from tutor.figures.verbatim import Verbatim
from tutor.questions import pads
from tutor.questions.fields import Answer, Field, NumberField, TilePickField
from tutor.questions.question import Data, Question, QuestionSpec
from tutor.rules.core.errors import Invalid
from tutor.rules.core.hands import HAND_SIZE
from tutor.rules.core.notation import parse_tiles
from tutor.rules.core.position import Position
from tutor.rules.core.tiles import KINDS, Tile, by_suit
from tutor.rules.games.registry import DEFAULT
from tutor.rules.records.hand_records import Record, read_position, read_rules, write_rules

AnswerKind = Literal["one", "several", "number", "tiles"]


@dataclass(frozen=True)
class OwnQuestion:
    """What a teacher wrote."""

    prompt: str
    kind: AnswerKind
    key: tuple[int, ...] | int | str
    """The numbers of the right answers, counted from 1; or the number; or the tiles in mpsz."""
    answers: tuple[str, ...] = ()
    why: str = ""
    tiles: tuple[str, ...] = ()
    """Runs of tiles to show, in mpsz."""
    hand: Record | None = field(default=None, hash=False)
    """A hand to show, as a record that names its rules."""
    picks_shown: bool = False
    """Whether tiles are picked from those that the question shows, and not from every tile."""

    def as_question(self, id: int | None = None) -> Question:
        """`id` is its place in the class's list, by which its copies are found again."""
        right = self.key if isinstance(self.key, tuple) else ()
        data: dict[str, Any] = {
            **write_rules(read_rules(self.hand) if self.hand else DEFAULT),
            "id": id,
            "prompt": self.prompt,
            "answer_kind": self.kind,
            "answers": [
                {"text": text, "right": n in right, "why": ""}
                for n, text in enumerate(self.answers, 1)
            ],
            "key": None if right else self.key,
            "why": self.why,
            "tiles": list(self.tiles),
            "position": self.hand,
            "picks_shown": self.picks_shown,
        }
        return Question(OwnDrill.kind, data)

    @classmethod
    def from_question(cls, question: Question) -> Self:
        data = question.data
        right = tuple(n for n, answer in enumerate(data["answers"], 1) if answer["right"])
        return cls(
            data["prompt"],
            data["answer_kind"],
            right or data["key"],
            tuple(answer["text"] for answer in data["answers"]),
            data["why"],
            tuple(data["tiles"]),
            data["position"],
            data["picks_shown"],
        )

    @property
    def position(self) -> Position | None:
        return read_position(self.hand) if self.hand else None

    @property
    def pickable(self) -> list[Tile]:
        """The kinds of tile that a student can pick."""
        if not self.picks_shown:
            return list(KINDS)
        shown = [tile for run in self.tiles for tile in parse_tiles(run)]
        if position := self.position:
            shown += [*position.hand.concealed, *filter(None, [position.win])]
        return sorted({tile.plain for tile in shown})


class OwnDrill(QuizDrill):
    kind = "own"
    title = "Teacher’s question"
    blurb = "A question that a teacher wrote for their class."

    @classmethod
    def generate(cls, rng: Random, spec: QuestionSpec) -> Data:
        raise Invalid("A teacher writes these questions, so they cannot be generated.", "kind")

    @cached_property
    def written(self) -> OwnQuestion:
        return OwnQuestion.from_question(self.question)

    @property
    def choose_all(self) -> bool:
        return self.written.kind == "several"

    @property
    def why(self) -> str:
        return self._shown(self.written.why)

    def figures(self) -> Sequence[Figure]:
        figures = list(super().figures())
        if position := self.written.position:
            rules = self.rules if position.win else None
            winds = position.hand.size >= HAND_SIZE
            figures.append(HandFigure(position, rules, game=self.rules, winds=winds))
        return figures

    def fields(self) -> Sequence[Field]:
        if isinstance(self.written.key, int):
            # A minus key only for a negative answer would give the sign away.
            return [NumberField("answer", "Answer", pad=pads.SIGNED, signed=True, shows_plus=False)]
        if self.written.kind == "tiles":
            rows = by_suit(self.written.pickable)
            return [TilePickField("answer", "Answer", rows, help="Tap every one that is right.")]
        return super().fields()

    def key(self) -> Answer:
        return super().key() if self.options else {"answer": self.written.key}

    def accepts(self, field: Field, answer: Answer) -> bool:
        """Where the student chooses one answer, a teacher may still call several right."""
        if self.written.kind == "one":
            return answer.get(field.name) in self.right
        return super().accepts(field, answer)

    def explain(self, answer: Answer) -> Sequence[Figure]:
        # The verdict names one right answer, so any others are listed.
        others = self.written.kind == "one" and len(self.right) > 1
        why = [TextFigure(self.why)] if self.why else []
        return [*(super().explain(answer) if others else ()), *why]

    def _shown(self, text: str) -> str:
        return Verbatim(text)
