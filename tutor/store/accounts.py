"""Accounts, and the browsers that are logged in to them."""

import json
import secrets
import time
from collections.abc import Mapping
from typing import Any, NamedTuple

from sqlite_utils import Database

from tutor.store import learners
from tutor.store.rows import delete_rows


class Account(NamedTuple):
    learner_id: int
    username: str
    password_hash: str
    settings: dict[str, Any]
    tries: int
    next_try: float


def add(db: Database, username: str, folded: str, password_hash: str) -> int:
    learner_id = learners.add(db)
    row = {
        "learner_id": learner_id,
        "username": username,
        "folded": folded,
        "password_hash": password_hash,
    }
    db.table("accounts").insert(row)
    return learner_id


def get(db: Database, learner_id: int) -> Account | None:
    return _one(db, "learner_id = ?", learner_id)


def with_username(db: Database, folded: str) -> Account | None:
    return _one(db, "folded = ?", folded)


def logged_in(db: Database, key: str) -> Account | None:
    return _one(db, "learner_id = (SELECT learner_id FROM logins WHERE login_key = ?)", key)


def set_password(db: Database, learner_id: int, password_hash: str) -> None:
    """Change the password, log every browser out, and end any wait after wrong tries."""
    db.table("accounts").update(
        learner_id, {"password_hash": password_hash, "tries": 0, "next_try": 0}
    )
    delete_rows(db, "logins", learner_id=learner_id)


def set_tries(db: Database, learner_id: int, tries: int, next_try: float) -> None:
    db.table("accounts").update(learner_id, {"tries": tries, "next_try": next_try})


def set_settings(db: Database, learner_id: int, settings: Mapping[str, Any]) -> None:
    db.table("accounts").update(learner_id, {"settings": json.dumps(settings)})


def start_login(db: Database, learner_id: int) -> str:
    key = secrets.token_urlsafe(18)
    row = {"login_key": key, "learner_id": learner_id, "at": time.time()}
    db.table("logins").insert(row)
    return key


def end_login(db: Database, key: str) -> None:
    delete_rows(db, "logins", login_key=key)


def _one(db: Database, clause: str, value: object) -> Account | None:
    sql = f"SELECT {', '.join(Account._fields)} FROM accounts WHERE {clause}"
    row = db.execute(sql, [value]).fetchone()
    return Account(*row)._replace(settings=json.loads(row[3])) if row else None
