"""The site's secret key, which signs its cookies and makes the passwords on login cards."""

import hashlib
import secrets
from enum import Enum, auto
from pathlib import Path

from sqlite_utils import Database

from tutor.store.database import KEY_FILE, writing
from tutor.store.files import write_whole


class KeyFault(Enum):
    LOST = auto()
    CHANGED = auto()


def read_key(folder: Path) -> bytes:
    """The key in a data folder, which is empty if there is none."""
    path = folder / KEY_FILE
    return path.read_bytes().strip() if path.exists() else b""


def make_key(folder: Path) -> None:
    write_whole(folder / KEY_FILE, secrets.token_hex(32).encode())


def copy_key(source: Path, target: Path) -> None:
    if key := read_key(source):
        write_whole(target / KEY_FILE, key)


def key_fault(db: Database, key: bytes) -> KeyFault | None:
    """Why this key will not do for the database, or None if it will."""
    # A database of the first format has no fingerprint, so any key has to be believed.
    recorded = _recorded(db)
    if not key:
        in_use = recorded or (db["learners"].exists() and db["learners"].count)
        return KeyFault.LOST if in_use else None
    fits = key.isascii() and recorded in (None, _fingerprint(key))
    return None if fits else KeyFault.CHANGED


def record_key(db: Database, key: bytes) -> None:
    """Make this the key that the database expects."""
    if _recorded(db) != _fingerprint(key):
        with writing(db):
            db.table("key_fingerprint").insert({"id": 1, "sha256": _fingerprint(key)}, replace=True)


def _recorded(db: Database) -> str | None:
    return next((row["sha256"] for row in db["key_fingerprint"].rows), None)


def _fingerprint(key: bytes) -> str:
    return hashlib.sha256(key).hexdigest()
