"""The data folder, which holds all of a site's state."""

import os
import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

from platformdirs import user_data_path

from tutor.store.database import connect
from tutor.store.migrations import migrate

KEY_FILE = "secret-key"


class Unusable(Exception):
    """The data folder cannot be used. The message is one line, for the operator."""


def default_folder() -> Path:
    return user_data_path("mahjong-tutor", appauthor=False)


def prepare(folder: Path) -> None:
    """Make the folder, its key and its database, or bring them up to date."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        _make_key(folder / KEY_FILE)
        with closing(connect(folder)) as db:
            migrate(db)
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise Unusable(f"Cannot write to the data folder {folder}: {cause}.") from None
    except sqlite3.Error as error:
        raise Unusable(f"Cannot open the database in {folder}: {error}.") from None


def secret_key(folder: Path) -> str:
    return (folder / KEY_FILE).read_text("ascii").strip()


def _make_key(path: Path) -> None:
    if not path.exists() or not path.stat().st_size:
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT, 0o600)
        with os.fdopen(descriptor, "w") as file:
            file.write(secrets.token_hex(32))
