"""What has changed in a gradebook since a browser was last sent it."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple, Self

from sqlite_utils import Database

from tutor.learning import answers
from tutor.store import work_changes
from tutor.store.assignments import Assignment
from tutor.store.classes import Class, Member


class GradebookVersion(NamedTuple):
    """The moment that a gradebook shows. It is taken before the marks are read."""

    layout: str
    """A hash of its students, its assignments and the pass mark."""
    last_change: int
    at: float

    @classmethod
    def current(
        cls, db: Database, class_: Class, columns: Sequence[Assignment], students: Sequence[Member]
    ) -> Self:
        layout = hashlib.sha256(repr((class_.pass_mark, columns, students)).encode()).hexdigest()
        return cls(layout[:16], work_changes.latest_id(db), answers.now())

    @classmethod
    def read(cls, text: str) -> Self | None:
        try:
            layout, last_change, at = text.split("_")
            return cls(layout, int(last_change[:18]), float(at))
        except ValueError:
            return None

    def __str__(self) -> str:
        return f"{self.layout}_{self.last_change}_{self.at}"


class GradebookChanges(NamedTuple):
    students: list[Member]
    columns: list[Assignment]


def changes_between(
    db: Database,
    old: GradebookVersion | None,
    new: GradebookVersion,
    columns: Sequence[Assignment],
    students: Sequence[Member],
) -> GradebookChanges | None:
    """The rows and columns in which a mark may have changed, or None if any of them may have."""
    if not old or old.layout != new.layout or not old.at <= new.at:
        return None
    times = (time for each in columns for time in (each.terms.opens, each.terms.due) if time)
    logged = work_changes.after(db, old.last_change)
    if logged is None or any(old.at < time <= new.at for time in times):
        return None
    if columns:
        logged += work_changes.timed_out(db, columns[0].class_id, old.at, new.at)
    members = {student.learner_id for student in students}
    cells = [
        (change.learner_id, column.id)
        for change in set(logged)
        if change.learner_id in members
        for column in columns
        if change.assignment_id == column.id or any(change.slug == t.subject for t in column.tasks)
    ]
    learner_ids, column_ids = {cell[0] for cell in cells}, {cell[1] for cell in cells}
    return GradebookChanges(
        [student for student in students if student.learner_id in learner_ids],
        [column for column in columns if column.id in column_ids],
    )
