"""The schema's history: the files in `schema/`, in order. A released one never changes."""

from pathlib import Path

from sqlite_utils import Database, Migrations

MIGRATIONS = Migrations("tutor")


def _register(script: Path) -> None:
    @MIGRATIONS(name=script.stem)
    def run(db: Database) -> None:
        db.executescript(script.read_text("utf-8"))


for _script in sorted(Path(__file__).with_name("schema").glob("*.sql")):
    _register(_script)


def migrate(db: Database) -> None:
    db.enable_wal()
    MIGRATIONS.apply(db)
