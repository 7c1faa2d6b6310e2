"""The questions of one text or file, gathered with what was unclear in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from tutor.classroom.sheets.files import ParsedList
from tutor.classroom.sheets.rows import ListFormat
from tutor.classroom.sheets.writing import unescape_formulas
from tutor.classroom.text import tidy_lines
from tutor.drills.common.own import OwnQuestion
from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import counted

MOST_QUESTIONS = 500
QUESTION_LIST = ListFormat(
    "list of questions",
    "questions",
    # A template has numbered rows that are not filled in.
    4 * MOST_QUESTIONS,
    f"The list has more than {MOST_QUESTIONS} questions, the most that a class can have.",
    "The workbook has several sheets of questions: {titles}.",
    lambda cell: tidy_lines(unescape_formulas(cell)),
)
_MOST_NAMED = 10


@dataclass
class Batch:
    """The questions that have been read so far, and what went wrong with the others."""

    questions: list[OwnQuestion] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """Sentences on how it was read."""
    faults: list[str] = field(default_factory=list)

    @contextmanager
    def reading(self, place: str) -> Iterator[None]:
        """Reads one question. A fault is kept under its place, so that all are named at once."""
        if len(self.questions) + len(self.faults) >= MOST_QUESTIONS:
            raise Invalid(QUESTION_LIST.too_many)
        try:
            yield
        except Invalid as fault:
            self.faults.append(f"{place}: {fault}")

    def finished(self) -> ParsedList[OwnQuestion]:
        """Raises `Invalid`, with a line for each fault, unless every question was clear."""
        if self.faults:
            raise Invalid("\n".join(_first_few(self.faults, "more fault")))
        if not self.questions:
            raise Invalid("There are no questions under the headings.")
        return ParsedList(self.questions, _first_few(self.notes, "more note"))


def quoted(text: str) -> str:
    return f"“{text}”" if len(text) <= 60 else f"“{text[:60]}…”"


def _first_few(sentences: list[str], noun: str) -> list[str]:
    more = len(sentences) - _MOST_NAMED
    return sentences[:_MOST_NAMED] + ([f"And {counted(more, noun)}."] if more > 0 else [])
