"""Learners. A guest becomes one with their first answer."""

import time

from sqlite_utils import Database

from tutor.store.database import writing


def find_guest(db: Database, key: str) -> int | None:
    row = db.execute("SELECT id FROM learners WHERE guest_key = ?", [key]).fetchone()
    return row[0] if row else None


def ensure_guest(db: Database, key: str) -> int:
    with writing(db):
        return find_guest(db, key) or add(db, key)


def add(db: Database, guest_key: str | None = None) -> int:
    sql = "INSERT INTO learners (guest_key, created) VALUES (?, ?)"
    id = db.execute(sql, [guest_key, time.time()]).lastrowid
    assert id is not None
    return id


def delete(db: Database, learner_id: int) -> None:
    """All that is theirs goes with them."""
    db.execute("DELETE FROM learners WHERE id = ?", [learner_id])
