"""Who has completed which set scene, and when."""

import json
import time
from collections.abc import Collection

from sqlite_utils import Database

from tutor.store.database import writing
from tutor.store.rows import rows


def complete(db: Database, learner_id: int, slug: str) -> None:
    """Store a completion. Earlier ones of the same scene are kept."""
    with writing(db):
        row = {"learner_id": learner_id, "slug": slug, "at": time.time()}
        db.table("scene_completions").insert(row, ignore=True)


def completed(db: Database, learner_id: int | None) -> dict[str, float]:
    """When the learner first completed each scene."""
    found = rows(db, "scene_completions", "at DESC", learner_id=learner_id)
    return {row["slug"]: row["at"] for row in found}


def completed_by(db: Database, learner_ids: Collection[int], slug: str) -> dict[int, float]:
    """When each of these learners first completed the scene."""
    sql = """
        SELECT learner_id, min(at) FROM scene_completions
        WHERE learner_id IN (SELECT value FROM json_each(?)) AND slug = ?
        GROUP BY learner_id"""
    return dict(db.execute(sql, [json.dumps([*learner_ids]), slug]).fetchall())
