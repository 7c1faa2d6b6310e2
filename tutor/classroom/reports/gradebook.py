"""Students by assignments, on the screen and as a spreadsheet."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from sqlite_utils import Database

from tutor.classroom.assignments.work import Work, class_work
from tutor.classroom.sheets.writing import write_csv
from tutor.store import assignments, classes
from tutor.store.assignments import Assignment, Item
from tutor.store.classes import Member

_AFTER_EVERY_MARK = 1_000_000


class PassResult(StrEnum):
    """How a student stands against the pass mark. The value is only for showing."""

    PASSED = "passed"
    PASSING = "passing so far"
    BELOW = "below so far"
    FAILED = "not passed"

    @property
    def earns_certificate(self) -> bool:
        return self is PassResult.PASSED


class GradebookRow(NamedTuple):
    student: Member
    works: Sequence[Work]

    @property
    def percent(self) -> int | None:
        return overall(self.works)

    @property
    def outstanding(self) -> list[Work]:
        """The work that will count, and has no final mark yet."""
        over = ("done", "missed", "excused")
        return [w for w in self.works if w.assignment.terms.weight and w.status not in over]

    def result(self, pass_mark: int | None) -> PassResult | None:
        """Nobody passes or fails while work is outstanding, as the overall mark leaves that out."""
        if pass_mark is None or (share := self.percent) is None:
            return None
        if self.outstanding:
            return PassResult.PASSING if share >= pass_mark else PassResult.BELOW
        return PassResult.PASSED if share >= pass_mark else PassResult.FAILED


class Gradebook(NamedTuple):
    assignments: Sequence[Assignment]
    rows: Sequence[GradebookRow]

    def average(self, column: int) -> int | None:
        final = _final(row.works[column] for row in self.rows)
        return percent(sum(work.score for work in final), sum(work.out_of for work in final))

    def percent_completed(self, column: int, task: Item) -> int | None:
        """The share who have completed a lesson or scene, of the students who are not excused."""
        works = [row.works[column] for row in self.rows if row.works[column].status != "excused"]
        return percent(sum(task in work.tasks_done for work in works), len(works))

    def sorted_by(self, column: str, descending: bool) -> list[GradebookRow]:
        """The rows by `overall`, an assignment's id, or else name. Unmarked ones come last."""
        if column != "overall" and self._index_of(column) is None:
            return list(reversed(self.rows) if descending else self.rows)
        return sorted(self.rows, key=lambda row: self.rank(row, column, descending) or 0)

    def rank(self, row: GradebookRow, column: str, descending: bool) -> float | None:
        """The number that puts a row in order, the lowest first. None when sorting by name."""
        value: float | None
        if column == "overall":
            value = row.percent
        elif (index := self._index_of(column)) is not None:
            value = mark(row.works[index])
        else:
            return None
        if value is None:
            return _AFTER_EVERY_MARK
        return -value if descending else value

    def _index_of(self, column: str) -> int | None:
        return next((n for n, each in enumerate(self.assignments) if str(each.id) == column), None)


def gradebook(db: Database, class_id: int, only: Assignment | None = None) -> Gradebook:
    columns = [only] if only else assignments.published(db, class_id)
    return gradebook_of(db, columns, classes.students(db, class_id))


def gradebook_of(
    db: Database, columns: Sequence[Assignment], students: Sequence[Member]
) -> Gradebook:
    """The part of a class's gradebook that has these columns and rows."""
    ids = [student.learner_id for student in students]
    works = [class_work(db, assignment, ids) for assignment in columns]
    return Gradebook(
        columns, [GradebookRow(s, [work[s.learner_id] for work in works]) for s in students]
    )


def mark(work: Work) -> float | None:
    """The student's mark. Work that is excused, still to begin or still to be marked has none."""
    return work.score if work.status in ("begun", "done", "missed") else None


def overall(works: Iterable[Work]) -> int | None:
    """A student's overall percentage. Each mark counts as many times as its assignment's weight."""
    final = [(work.assignment.terms.weight, work) for work in _final(works)]
    return percent(
        sum(weight * work.score for weight, work in final),
        sum(weight * work.out_of for weight, work in final),
    )


def overall_for_student(works: Sequence[Work]) -> int | None:
    """The overall percentage, or None while it would give away a mark that they may not see."""
    counting = [work for work in works if work.assignment.terms.weight]
    hidden = any(work.status == "done" and not work.shows_score for work in counting)
    return None if hidden else overall(works)


def _final(works: Iterable[Work]) -> list[Work]:
    """The work that is done or missed. Only that counts, so that being midway costs nothing."""
    return [work for work in works if work.status in ("done", "missed")]


def percent(part: float, whole: int) -> int | None:
    return int((200 * part + whole) // (2 * whole)) if whole else None


def as_csv(book: Gradebook, pass_mark: int | None = None) -> bytes:
    """The gradebook as a file. Marks are bare numbers, since Excel reads 3/10 as a date."""
    titles = [f"{a.title} (out of {a.out_of})" for a in book.assignments]
    headings = ["Name", "Username", *titles, "Overall %", "Unfinished"]
    rows: list[Sequence[str | float | None]] = [[*headings, "Result"] if pass_mark else headings]
    for row in book.rows:
        names = row.student.name, row.student.username
        unfinished = "; ".join(w.assignment.title for w in row.works if w.status == "begun")
        cells = [*names, *map(mark, row.works), row.percent, unfinished]
        rows.append([*cells, row.result(pass_mark)] if pass_mark else cells)
    return write_csv(rows)
