"""The causes that learners found for their own wrong answers."""

from sqlite_utils import Database


def add(db: Database, learner_id: int, nonce: str, at: float, mistake: str) -> None:
    db.execute("INSERT INTO findings VALUES (?, ?, ?, ?)", [learner_id, nonce, at, mistake])


def find(db: Database, learner_id: int, nonce: str) -> str | None:
    sql = "SELECT mistake FROM findings WHERE learner_id = ? AND nonce = ?"
    row = db.execute(sql, [learner_id, nonce]).fetchone()
    return str(row[0]) if row else None
