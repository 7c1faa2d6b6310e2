"""A learner's data: the rows of every table whose `learner_id` refers to them."""

import json
from typing import Any

from sqlite_utils import Database

from tutor.store import learners
from tutor.store.rows import rows

_SECRETS = {"password_hash", "login_key"}
# The columns that hold JSON.
_DOCUMENTS = {"skills", "mistakes", "answer", "question", "settings"}


def tables(db: Database) -> list[str]:
    sql = """
        SELECT t.name FROM sqlite_master t, pragma_foreign_key_list(t.name) k
        WHERE t.type = 'table' AND k."table" = 'learners' AND k."from" = 'learner_id'
        ORDER BY t.name"""
    return [name for (name,) in db.execute(sql)]


def hand_over(db: Database, giver: int, taker: int) -> None:
    """Make one learner's things another's. Where only one row can be, the taker's stays."""
    # A question that both have answered keeps only its earliest first answer.
    db.execute(
        """
        UPDATE attempts SET is_first = 0 WHERE id IN (
            SELECT iif((given.at, given.id) < (own.at, own.id), own.id, given.id)
            FROM attempts given CROSS JOIN attempts own USING (fingerprint)
            WHERE given.learner_id = ? AND own.learner_id = ?
            AND given.is_first AND own.is_first AND given.nonce != own.nonce
        )""",
        [giver, taker],
    )
    for table in tables(db):
        sql = f'UPDATE OR IGNORE "{table}" SET learner_id = ? WHERE learner_id = ?'
        db.execute(sql, [taker, giver])
    learners.delete(db, giver)


def export(db: Database, learner_id: int) -> dict[str, list[dict[str, Any]]]:
    """Every row, by table, without what would open the account."""
    return {
        table: [
            {name: _read(name, value) for name, value in row.items() if name not in _SECRETS}
            for row in rows(db, table, learner_id=learner_id)
        ]
        for table in tables(db)
    }


def _read(column: str, value: Any) -> Any:
    is_document = column in _DOCUMENTS and isinstance(value, str) and value.startswith(("{", "["))
    return json.loads(value) if is_document else value
