"""Who has completed which set scene, and when."""

import json
import time
from collections.abc import Collection

from sqlite_utils import Database

from tutor.store.database import writing


def complete(db: Database, learner_id: int, slug: str) -> None:
    """Every completion is kept, with its time."""
    with writing(db):
        sql = "INSERT OR IGNORE INTO scene_completions VALUES (?, ?, ?)"
        db.execute(sql, [learner_id, slug, time.time()])


def completed(db: Database, learner_id: int | None, since: float = 0) -> dict[str, float]:
    """When the learner first completed each scene, from `since` on."""
    sql = """
        SELECT slug, min(at) FROM scene_completions
        WHERE learner_id = ? AND at >= ? GROUP BY slug"""
    return dict(db.execute(sql, [learner_id, since]).fetchall())


def completed_by(
    db: Database, learner_ids: Collection[int], slug: str, since: float = 0
) -> dict[int, float]:
    """When each of these learners first completed the scene, from `since` on."""
    sql = """
        SELECT learner_id, min(at) FROM scene_completions
        WHERE learner_id IN (SELECT value FROM json_each(?)) AND slug = ? AND at >= ?
        GROUP BY learner_id"""
    return dict(db.execute(sql, [json.dumps([*learner_ids]), slug, since]).fetchall())
