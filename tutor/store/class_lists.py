"""The lists that teachers added, and the accounts that a class made and looks after."""

import json
import time
from collections.abc import Sequence
from typing import NamedTuple

from sqlite_utils import Database

from tutor.store import learner_data
from tutor.store.rows import delete_rows, inserted, one_row, rows, unused_nonce

# An account can have rows in these before its student has used it.
_FROM_THE_START = {
    "accounts",
    "class_logins",
    "class_members",
    "excusals",
    "extensions",
    "former_students",
}


class ClassList(NamedTuple):
    id: int
    notes: list[str]
    at: float


class ListFile(NamedTuple):
    """The file that a list was read from, and the encoding that it was read as."""

    encoding: str
    data: bytes


class Login(NamedTuple):
    learner_id: int
    list_id: int | None
    """The list that the account came from, or None if it was made on the joining page."""
    name: str
    username: str
    password_hash: str


def add(db: Database, class_id: int, notes: Sequence[str]) -> int:
    row = {"class_id": class_id, "notes": list(notes), "at": time.time(), **unused_nonce()}
    return inserted(db, "class_lists", row)


def keep_file(db: Database, list_id: int, file: ListFile) -> None:
    db.table("class_list_files").insert({"list_id": list_id, "at": time.time(), **file._asdict()})


def file_of(db: Database, list_id: int) -> ListFile | None:
    """The file that a list was read from, unless it was Unicode or is over an hour old."""
    row = one_row(db, "class_list_files", list_id=list_id)
    return ListFile(row["encoding"], row["data"]) if row else None


def of_class(db: Database, class_id: int) -> list[ClassList]:
    """A class's lists, the newest first."""
    found = rows(db, "class_lists", "id DESC", class_id=class_id)
    return [ClassList(row["id"], json.loads(row["notes"]), row["at"]) for row in found]


def delete(db: Database, list_id: int) -> None:
    """Delete a list. The class goes on looking after those of its accounts that still exist."""
    sql = """
        INSERT OR IGNORE INTO class_signups SELECT learner_id, class_id
        FROM class_logins JOIN class_lists ON id = list_id WHERE id = ?"""
    db.execute(sql, [list_id])
    delete_rows(db, "class_lists", id=list_id)


def add_login(db: Database, list_id: int, learner_id: int) -> None:
    """Put an account on this list, and take it off any other."""
    row = {"learner_id": learner_id, "list_id": list_id}
    db.table("class_logins").insert(row, replace=True)


def add_signup(db: Database, class_id: int, learner_id: int) -> None:
    row = {"learner_id": learner_id, "class_id": class_id}
    db.table("class_signups").insert(row)


def logins(db: Database, class_id: int) -> list[Login]:
    """The students whose accounts a list or the joining page made, the oldest account first.

    One who now has students of their own is left out: their password opens others' work.
    """
    sql = """
        SELECT m.learner_id, l.id, m.name, username, password_hash
        FROM class_members m JOIN accounts USING (learner_id)
        LEFT JOIN class_logins USING (learner_id)
        LEFT JOIN class_lists l ON l.id = list_id AND l.class_id = m.class_id
        LEFT JOIN class_signups s ON s.learner_id = m.learner_id AND s.class_id = m.class_id
        WHERE m.class_id = ? AND m.role = 'student' AND coalesce(l.id, s.class_id) AND NOT EXISTS (
            SELECT 1 FROM class_members own JOIN class_members other USING (class_id)
            WHERE own.learner_id = m.learner_id AND own.role = 'teacher' AND other.role = 'student'
        ) ORDER BY m.learner_id"""
    return [Login(*row) for row in db.execute(sql, [class_id])]


def learners_of(db: Database, list_id: int) -> list[int]:
    return [row["learner_id"] for row in rows(db, "class_logins", list_id=list_id)]


def unused(db: Database, list_id: int) -> list[int]:
    """A list's accounts that are in no other class, are not logged in and have done nothing."""
    nothing_in = "".join(
        f' AND NOT EXISTS (SELECT 1 FROM "{table}" t WHERE t.learner_id = l.learner_id)'
        for table in learner_data.tables(db)
        if table not in _FROM_THE_START
    )
    sql = f"""
        SELECT learner_id FROM class_logins l JOIN class_lists own ON own.id = list_id
        WHERE list_id = ? {nothing_in} AND NOT EXISTS (
            SELECT 1 FROM class_members m
            WHERE m.learner_id = l.learner_id AND m.class_id != own.class_id)"""
    return [id for (id,) in db.execute(sql, [list_id])]
