"""The lessons that each learner has done."""

from typing import NamedTuple

from sqlite_utils import Database


class Done(NamedTuple):
    at: float
    how: str
    """`check` or `placement`."""

    @property
    def passed(self) -> bool:
        return self.how == "check"


def done_by(db: Database, learner_id: int) -> dict[str, Done]:
    """By the lesson's slug, the earliest first."""
    sql = "SELECT lesson, at, how FROM lessons_done WHERE learner_id = ? ORDER BY at, rowid"
    return {lesson: Done(at, how) for lesson, at, how in db.execute(sql, [learner_id])}


def mark_done(db: Database, learner_id: int, lesson: str, done: Done) -> None:
    """A passed check takes the place of a skip, and nothing takes the place of a passed check."""
    db.execute(
        "INSERT INTO lessons_done (learner_id, lesson, at, how) VALUES (?, ?, ?, ?) "
        "ON CONFLICT (learner_id, lesson) DO UPDATE SET at = excluded.at, how = excluded.how "
        "WHERE how != 'check' AND excluded.how = 'check'",
        [learner_id, lesson, *done],
    )
