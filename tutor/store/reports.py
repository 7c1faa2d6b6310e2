"""What a class's assigned work shows. A student's own practice is never read here."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from sqlite_utils import Database

# CROSS JOIN fixes the order, so that the work starts from one class however large the site is.
_SITTINGS = """
    assignments a CROSS JOIN sittings s ON s.assignment_id = a.id
    CROSS JOIN class_members m
        ON m.class_id = a.class_id AND m.learner_id = s.learner_id AND m.role = 'student'"""


class Caused(NamedTuple):
    """One student's answers that one mistake gave."""

    mistake: str
    learner_id: int
    times: int
    latest: int
    """The id of the last such attempt."""


def skill_counts(db: Database, class_id: int) -> Iterator[tuple[int, dict[str, list[int]]]]:
    """For each sitting, its student and how often each skill was shown and tested."""
    sql = f"SELECT s.learner_id, s.skills FROM {_SITTINGS} WHERE a.class_id = ?"
    return ((learner, json.loads(skills)) for learner, skills in db.execute(sql, [class_id]))


def causes(db: Database, class_id: int, source: str) -> list[Caused]:
    sql = f"""
        SELECT c.mistake, s.learner_id, count(*), max(t.id) FROM {_SITTINGS}
        CROSS JOIN attempts t
            ON t.learner_id = s.learner_id AND t.source = ? AND t.context = s.context
        CROSS JOIN causes c ON c.attempt_id = t.id
        WHERE a.class_id = ? AND NOT t.correct GROUP BY 1, 2"""
    return [Caused(*row) for row in db.execute(sql, [source, class_id])]


def students_who_answered(db: Database, class_id: int) -> int:
    sql = f"SELECT count(DISTINCT s.learner_id) FROM {_SITTINGS} WHERE a.class_id = ?"
    return int(db.execute(f"{sql} AND marks != ''", [class_id]).fetchone()[0])
