"""Learners. A guest becomes one with their first answer."""

import time

from sqlite_utils import Database

from tutor.store.database import writing


def find_guest(db: Database, key: str) -> int | None:
    row = db.execute("SELECT id FROM learners WHERE guest_key = ?", [key]).fetchone()
    return row[0] if row else None


def ensure_guest(db: Database, key: str) -> int:
    with writing(db):
        found = find_guest(db, key)
        if found is None:
            sql = "INSERT INTO learners (guest_key, created) VALUES (?, ?)"
            found = db.execute(sql, [key, time.time()]).lastrowid
    assert found is not None
    return found
