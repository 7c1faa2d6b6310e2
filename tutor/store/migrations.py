"""The schema's history: the files in `schema/`, in order. A released one never changes."""

from pathlib import Path

from sqlite_utils import Database, Migrations

MIGRATIONS = Migrations("tutor")
_SCRIPTS = sorted(Path(__file__).with_name("schema").glob("*.sql"))
_NAMES = {script.stem for script in _SCRIPTS}


def _register(script: Path) -> None:
    @MIGRATIONS(name=script.stem)
    def run(db: Database) -> None:
        db.executescript(script.read_text("utf-8"))


for _script in _SCRIPTS:
    _register(_script)


def is_from_a_newer_version(db: Database) -> bool:
    return any(migration.name not in _NAMES for migration in MIGRATIONS.applied(db))


def needs_upgrade(db: Database) -> bool:
    """Whether it has data of an older format."""
    return bool(MIGRATIONS.applied(db) and MIGRATIONS.pending(db))


def migrate(db: Database) -> None:
    db.enable_wal()
    if MIGRATIONS.pending(db):
        MIGRATIONS.apply(db)
