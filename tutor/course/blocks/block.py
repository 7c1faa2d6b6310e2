"""How a kind of block is declared: a function from its fields to figures."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

from tutor.course.body import Block
from tutor.course.lesson import Lesson
from tutor.course.source import Fault, SourceLine
from tutor.course.spec import Spec, SpecEntry
from tutor.figures.basic import Figure, Words
from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import Sentence
from tutor.rules.core.position import Position
from tutor.rules.records.hand_records import FIELDS, read_position
from tutor.rules.scoring.ruleset import RuleSet

# What any block may have.
COMMON = ("rules", "options", "caption", "yes", "no", "longer")
RECORD = tuple(name for name in FIELDS if name not in (*COMMON, "card"))


class BlockContent(NamedTuple):
    figures: Sequence[Figure]
    facts: Mapping[str, Words] = {}
    """What `{{of ID FACT}}` can say about it."""


class LessonContext(Protocol):
    """What a block or a value may ask of the lesson that it stands in."""

    @property
    def lesson(self) -> Lesson: ...

    @property
    def rules(self) -> RuleSet: ...

    def plain(self, line: SourceLine) -> Sentence: ...

    def facts(self, block: Block) -> Mapping[str, Words]: ...


Make = Callable[[Spec, LessonContext], BlockContent]


class BlockKind(NamedTuple):
    make: Make
    fields: Sequence[str]
    repeated: Sequence[str]


BLOCKS: dict[str, BlockKind] = {}


def block(*fields: str, repeated: Sequence[str] = ()) -> Callable[[Make], Make]:
    """Declares the block of the function's name. It may raise `Fault` or a `Refusal`."""

    def add(make: Make) -> Make:
        BLOCKS[make.__name__] = BlockKind(make, fields, repeated)
        return make

    return add


def record_in(spec: Spec) -> dict[str, str]:
    return {entry.name: entry.text for entry in spec.all(*RECORD)}


def position_in(spec: Spec) -> Position:
    try:
        return read_position(record_in(spec))
    except Invalid as error:
        raise Fault((spec.get(error.field or "") or spec).place, str(error)) from None


def parts_to_show(spec: Spec, parts: Collection[str], usual: Iterable[str]) -> list[str]:
    """The `parts` that a block's `show` names, or else the usual ones."""
    entry = spec.get("show")
    return entry.some_of(parts, "part to show") if entry else list(usual)


def confirm(claim: SpecEntry, holds: bool, truth: object) -> None:
    """Raise a `Fault` that gives the truth, unless an author's claim holds."""
    if not holds:
        said = {True: "yes", False: "no"}[truth] if isinstance(truth, bool) else str(truth)
        wrong = f"“{claim.name}: {claim.text}” is wrong"
        raise Fault(claim.place, f"{wrong}: the rules give {said or 'none'}.")
