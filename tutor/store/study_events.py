"""What happened to a learner besides answering."""

from typing import Literal, NamedTuple

from sqlite_utils import Database

from tutor.store.rows import delete_rows


class StudyEvent(NamedTuple):
    at: float
    what: Literal["start", "lapse", "release"]
    subject: str
    """The skill started, the nonce of the attempt that lapsed, or the context released."""
    skill: str | None = None
    mistake: str | None = None


_COLUMNS = ", ".join(StudyEvent._fields)


def add(db: Database, learner_id: int, event: StudyEvent) -> bool:
    """Store an event. False if it has happened already."""
    sql = f"INSERT OR IGNORE INTO study_events (learner_id, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)"
    return db.execute(sql, [learner_id, *event]).rowcount == 1


def history(db: Database, learner_id: int) -> list[StudyEvent]:
    sql = f"SELECT {_COLUMNS} FROM study_events WHERE learner_id = ? ORDER BY at, id"
    return [StudyEvent(*row) for row in db.execute(sql, [learner_id])]


def is_released(db: Database, learner_id: int, context: str) -> bool:
    sql = "SELECT 1 FROM study_events WHERE learner_id = ? AND what = 'release' AND subject = ?"
    return db.execute(sql, [learner_id, context]).fetchone() is not None


def unrelease(db: Database, learner_id: int, context: str) -> None:
    delete_rows(db, "study_events", learner_id=learner_id, what="release", subject=context)


def unreleased(db: Database, learner_id: int, source: str) -> dict[str, int]:
    """The number of answers in each of a source's contexts that has not been released."""
    sql = """
        SELECT context, count(*) FROM attempts WHERE learner_id = ?1 AND source = ?2
        AND context NOT IN (
            SELECT subject FROM study_events WHERE learner_id = ?1 AND what = 'release'
        ) GROUP BY context
    """
    return dict(db.execute(sql, [learner_id, source]).fetchall())
