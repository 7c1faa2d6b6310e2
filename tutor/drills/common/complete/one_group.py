"""Questions on two or three loose tiles: whether they make a group, and which."""

from collections.abc import Collection, Sequence
from functools import cached_property

from tutor.drills.common.complete.drill import GROUP_SHAPES, CompleteDrill
from tutor.drills.common.complete.grouping import what_it_is
from tutor.figures.basic import (
    Figure,
    TextFigure,
    TilesFigure,
)
from tutor.questions.drill import Hint, hint
from tutor.questions.fields import YES_OR_NO, Answer, ChoiceField, Field
from tutor.rules.core.names import say
from tutor.rules.core.notation import parse_tiles, pictured
from tutor.rules.core.readings import group_of
from tutor.rules.core.tiles import Tile


class _LooseTilesQuestion(CompleteDrill):
    @cached_property
    def tiles(self) -> tuple[Tile, ...]:
        return parse_tiles(self.data["hand"])

    def figures(self) -> Sequence[Figure]:
        return [TilesFigure([self.tiles])]

    def needs(self) -> Collection[str]:
        return [f"hand.{self.task}"]

    def explain(self, answer: Answer) -> Sequence[Figure]:
        return [TextFigure(what_it_is(self.tiles, self.rules.words))]

    def hints(self) -> Sequence[Hint]:
        sequence, triplet = self.rules.words.sequence, self.rules.words.triplet
        shapes = say(
            "A {sequence} is like {a_sequence}, a {triplet} like {a_triplet} "
            "and a pair like {a_pair}.",
            sequence=sequence,
            triplet=triplet,
            a_sequence=pictured("345p"),
            a_triplet=pictured("777s"),
            a_pair=pictured("22z"),
        )
        return [hint("the three groups", shapes)]


class WhichGroupQuestion(_LooseTilesQuestion):
    task = "sets"
    text = "What do these tiles make?"

    def fields(self) -> Sequence[Field]:
        shapes = {shape.value: f"A {self.rules.words.shape(shape)}" for shape in GROUP_SHAPES}
        return [ChoiceField("group", "They make", {**shapes, "none": "Nothing"})]

    def key(self) -> Answer:
        made = group_of(self.tiles)
        return {"group": made.shape.value if made else "none"}


class SequenceQuestion(_LooseTilesQuestion):
    task = "sequence"

    @property
    def text(self) -> str:
        return f"Is this a {self.rules.words.sequence}?"

    def fields(self) -> Sequence[Field]:
        return [ChoiceField("sequence", f"A {self.rules.words.sequence}?", YES_OR_NO)]

    def key(self) -> Answer:
        made = group_of(self.tiles)
        return {"sequence": "yes" if made and made.is_sequence else "no"}
