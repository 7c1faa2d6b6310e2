"""The lessons that each learner has done."""

import json
from collections.abc import Collection
from typing import NamedTuple

from sqlite_utils import Database


class LessonDone(NamedTuple):
    at: float
    how: str
    """How the lesson was passed: `check` or `placement`."""

    @property
    def passed(self) -> bool:
        return self.how == "check"


def done_by(db: Database, learner_id: int) -> dict[str, LessonDone]:
    """The lessons that a learner has done, by slug, the earliest first."""
    sql = "SELECT lesson, at, how FROM lessons_done WHERE learner_id = ? ORDER BY at, rowid"
    return {lesson: LessonDone(at, how) for lesson, at, how in db.execute(sql, [learner_id])}


def passed_by(db: Database, learner_ids: Collection[int], lesson: str) -> dict[int, float]:
    """When each of these learners passed the lesson's check."""
    sql = """
        SELECT learner_id, at FROM lessons_done
        WHERE learner_id IN (SELECT value FROM json_each(?)) AND lesson = ? AND how = 'check'"""
    return dict(db.execute(sql, [json.dumps([*learner_ids]), lesson]).fetchall())


def forget_skips(db: Database, learner_id: int, but: Collection[str]) -> int:
    """Take back the learner's skips of all other lessons, and return how many there were."""
    sql = """
        DELETE FROM lessons_done WHERE learner_id = ? AND how = 'placement'
            AND lesson NOT IN (SELECT value FROM json_each(?))"""
    return db.execute(sql, [learner_id, json.dumps([*but])]).rowcount


def mark_done(db: Database, learner_id: int, lesson: str, done: LessonDone) -> None:
    """Store a lesson as done. A passed check replaces a skip, and nothing replaces a pass."""
    db.execute(
        "INSERT INTO lessons_done (learner_id, lesson, at, how) VALUES (?, ?, ?, ?) "
        "ON CONFLICT (learner_id, lesson) DO UPDATE SET at = excluded.at, how = excluded.how "
        "WHERE how != 'check' AND excluded.how = 'check'",
        [learner_id, lesson, *done],
    )
