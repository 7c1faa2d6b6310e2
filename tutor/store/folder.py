"""The data folder, which holds all of a site's state."""

import os
import secrets
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_data_path
from sqlite_utils import Database

from tutor.store.backups import back_up, copy_database, copy_key, new_backup_folder
from tutor.store.database import FILE_NAME, KEY_FILE, connect
from tutor.store.migrations import MIGRATIONS, is_from_a_newer_version, migrate, needs_upgrade


class Unusable(Exception):
    """A folder cannot be used. The message is one line, for the operator."""


def default_folder() -> Path:
    return user_data_path("mahjong-tutor", appauthor=False)


def prepare(folder: Path) -> None:
    """Make the folder, its key and its database, or bring them up to date."""
    with _failures_in_words(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with closing(connect(folder)) as db:
            _refuse_if_newer(db, folder)
            _make_key(folder / KEY_FILE)
            if needs_upgrade(db):
                back_up(folder, new_backup_folder(folder, "before-upgrade"))
            migrate(db)


def secret_key(folder: Path) -> str:
    return (folder / KEY_FILE).read_text("ascii").strip()


def has_database(folder: Path) -> bool:
    try:
        (folder / FILE_NAME).stat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    except OSError as error:
        raise Unusable(f"Cannot read the database in {folder}: {error.strerror}.") from None
    return True


def take_backup(folder: Path, target: Path | None = None) -> Path:
    _require_database(folder)
    target = target or new_backup_folder(folder)
    if (target / FILE_NAME).exists():
        raise Unusable(f"{target} already has a database. Choose a new folder for the backup.")
    with _failures_in_words(target, folder):
        back_up(folder, target)
    return target


def restore(backup: Path, folder: Path) -> Path | None:
    """Put a backup in a data folder. What was there is kept, in the folder that is returned."""
    _require_database(backup)
    if backup.resolve() == folder.resolve():
        raise Unusable(f"{backup} is the data folder itself.")
    with _openable(backup) as source:
        with _failures_in_words(source, backup), closing(connect(source)) as db:
            _refuse_if_newer(db, backup)
            if not MIGRATIONS.applied(db) or db.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise Unusable(f"The database in {backup} is damaged, or is not this program's.")
        with _failures_in_words(folder):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            kept = _set_aside(folder) if (folder / FILE_NAME).exists() else None
            copy_database(source / FILE_NAME, folder / FILE_NAME)
            copy_key(source, folder)
    return kept


@contextmanager
def _openable(backup: Path) -> Iterator[Path]:
    """SQLite writes beside a database even to read it, so a read-only backup is copied first."""
    if os.access(backup, os.W_OK) and os.access(backup / FILE_NAME, os.W_OK):
        yield backup
        return
    with TemporaryDirectory() as name:
        try:
            for file in (FILE_NAME, f"{FILE_NAME}-wal", KEY_FILE):
                if (backup / file).exists():
                    shutil.copyfile(backup / file, Path(name, file)).chmod(0o600)
        except OSError as error:
            raise Unusable(f"Cannot copy the backup in {backup}: {error.strerror}.") from None
        yield Path(name)


def _set_aside(folder: Path) -> Path:
    kept = new_backup_folder(folder, "before-restore")
    try:
        back_up(folder, kept)
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError:
        # It is too damaged to copy, which is when a restore is most needed.
        copy_key(folder, kept)
        for file in list(folder.glob(f"{FILE_NAME}*")):
            file.rename(kept / file.name)
    return kept


def _require_database(folder: Path) -> None:
    if not has_database(folder):
        raise Unusable(f"There is no {FILE_NAME} in {folder}.")


def _refuse_if_newer(db: Database, folder: Path) -> None:
    if is_from_a_newer_version(db):
        raise Unusable(
            f"The database in {folder} is from a newer Mahjong Tutor, and was left as it is. "
            "Upgrade to open it."
        )


@contextmanager
def _failures_in_words(written: Path, read: Path | None = None) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise Unusable(f"Cannot write to the data folder {written}: {cause}.") from None
    except sqlite3.Error as error:
        if not os.access(written, os.W_OK):
            raise Unusable(f"Cannot write to the data folder {written}: {error}.") from None
        raise Unusable(f"Cannot open the database in {read or written}: {error}.") from None


def _make_key(path: Path) -> None:
    if not path.exists() or not path.stat().st_size:
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT, 0o600)
        with os.fdopen(descriptor, "w") as file:
            file.write(secrets.token_hex(32))
