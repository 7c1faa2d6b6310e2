"""The marks and comments that teachers enter themselves."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from sqlite_utils import Database

from tutor.store.rows import delete_rows, inserted


class Feedback(NamedTuple):
    """What a teacher has entered for one student's work on one assignment."""

    mark: float | None = None
    """A whole or half number, which replaces the mark that the site worked out."""
    comment: str = ""


def of_students(
    db: Database, assignment_id: int, learner_ids: Sequence[int]
) -> dict[int, Feedback]:
    """These students' feedback, by learner id. One who has been given none is left out."""
    sql = """
        SELECT learner_id, mark, comment FROM feedback
        WHERE assignment_id = ? AND learner_id IN (SELECT value FROM json_each(?))"""
    rows = db.execute(sql, [assignment_id, json.dumps(learner_ids)])
    return {learner_id: Feedback(*given) for learner_id, *given in rows}


def give(db: Database, assignment_id: int, learner_id: int, feedback: Feedback) -> None:
    """Replace what was given before. Empty feedback takes it away."""
    key = {"assignment_id": assignment_id, "learner_id": learner_id}
    delete_rows(db, "feedback", **key)
    if feedback != Feedback():
        inserted(db, "feedback", key | feedback._asdict())


def highest_mark(db: Database, assignment_id: int) -> float | None:
    sql = "SELECT max(mark) FROM feedback WHERE assignment_id = ?"
    highest: float | None = db.execute(sql, [assignment_id]).fetchone()[0]
    return highest
