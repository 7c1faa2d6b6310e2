"""What a teacher allows one student in an assignment: more time, or to be excused from it."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlite_utils import Database

from tutor.store.rows import delete_rows


class Extension(NamedTuple):
    """More time for one student."""

    due: float | None = None
    minutes: int = 0
    """Minutes that are added to the time limit."""


def extensions(db: Database, assignment_id: int) -> dict[int, Extension]:
    """An assignment's extensions, by learner id."""
    sql = "SELECT learner_id, due, minutes FROM extensions WHERE assignment_id = ?"
    return {learner: Extension(*rest) for learner, *rest in db.execute(sql, [assignment_id])}


def extend(db: Database, assignment_id: int, learner_id: int, extension: Extension) -> None:
    """Replace a student's extension. An empty one takes it away."""
    key = {"assignment_id": assignment_id, "learner_id": learner_id}
    delete_rows(db, "extensions", **key)
    if any(extension):
        db.table("extensions").insert(key | extension._asdict())


def excused(db: Database, assignment_id: int) -> set[int]:
    """The learners whom a teacher has excused from this assignment."""
    sql = "SELECT learner_id FROM excusals WHERE assignment_id = ?"
    return {learner_id for (learner_id,) in db.execute(sql, [assignment_id])}


def excuse(db: Database, assignment_id: int, learner_ids: Iterable[int]) -> None:
    rows = ({"assignment_id": assignment_id, "learner_id": id} for id in learner_ids)
    db.table("excusals").insert_all(rows, ignore=True)


def unexcuse(db: Database, assignment_id: int, learner_id: int) -> None:
    # A live quiz does this for every player at every reveal.
    sql = "DELETE FROM excusals WHERE assignment_id = ? AND learner_id = ?"
    db.execute(sql, [assignment_id, learner_id])
