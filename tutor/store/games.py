"""Games at the table, and uploaded ones."""

import json
import time
from collections.abc import Mapping
from typing import Any, NamedTuple

from sqlite_utils import Database

from tutor.store.database import writing
from tutor.store.rows import delete_rows

Json = Mapping[str, Any]

_SELECT = """
    SELECT id, title, player, step, changed, contents, EXISTS (
        SELECT 1 FROM game_records WHERE game_id = id
    ) FROM games WHERE learner_id = ?"""


class SavedGame(NamedTuple):
    id: str
    title: str
    player: int
    step: int
    changed: float
    contents: Json | None
    """A summary of the game's hands, or None until the game is finished."""
    played_here: bool


def add(db: Database, learner_id: int, id: str, title: str, player: int) -> None:
    with writing(db):
        row = {
            "id": id,
            "learner_id": learner_id,
            "title": title,
            "player": player,
            "changed": time.time(),
        }
        db.table("games").insert(row)


def find(db: Database, learner_id: int | None, id: str) -> SavedGame | None:
    row = db.execute(f"{_SELECT} AND id = ?", [learner_id, id]).fetchone()
    return _saved(row) if row else None


def of_learner(db: Database, learner_id: int | None) -> list[SavedGame]:
    """A learner's games, the latest first."""
    return [*map(_saved, db.execute(f"{_SELECT} ORDER BY changed DESC", [learner_id]))]


def record(db: Database, id: str) -> tuple[str, int, int]:
    """The game's record as JSON, its `since` and its step, all of one moment."""
    sql = "SELECT record, since, step FROM game_records JOIN games ON id = game_id WHERE id = ?"
    text, since, step = db.execute(sql, [id]).fetchone()
    return text, since, step


def advance(db: Database, id: str, step: int, record: str, since: int) -> bool:
    """Store the game's next state, unless it has already left `step`."""
    with writing(db):
        sql = "UPDATE games SET step = step + 1, changed = ? WHERE id = ? AND step = ?"
        if not db.execute(sql, [time.time(), id, step]).rowcount:
            return False
        row = {"game_id": id, "record": record, "since": since}
        db.table("game_records").insert(row, replace=True)
        return True


def keep_log(db: Database, id: str, step: int, contents: Json, log: str) -> None:
    """Finish the game, unless it has already left `step`."""
    with writing(db):
        sql = """
            UPDATE games SET contents = ?, log = ?, changed = ?, step = step + 1
            WHERE id = ? AND step = ?"""
        db.execute(sql, [json.dumps(contents), log, time.time(), id, step])


def set_contents(db: Database, id: str, contents: Json) -> None:
    with writing(db):
        db.table("games").update(id, {"contents": json.dumps(contents)})


def log(db: Database, id: str) -> str:
    return str(db.table("games").get(id)["log"])


def delete(db: Database, id: str) -> None:
    with writing(db):
        delete_rows(db, "games", id=id)


def _saved(row: Any) -> SavedGame:
    saved = SavedGame(*row)
    return saved._replace(contents=row[5] and json.loads(row[5]), played_here=bool(row[6]))
