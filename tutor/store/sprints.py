"""Sprints, read from their attempts. A sprint's context is its setup, a space, and its end."""

from sqlite_utils import Database


def tallies(db: Database, learner_id: int, source: str, setup: str) -> dict[int, tuple[int, int]]:
    """The right and wrong answers given in time in each sprint, by when it ended."""
    sql = """
        SELECT CAST(substr(context, length(?3) + 2) AS INTEGER) AS ends,
            sum(correct AND NOT hints), sum(NOT correct)
        FROM attempts
        WHERE learner_id = ?1 AND source = ?2 AND context > ?3 || ' ' AND context < ?3 || '!'
            AND at <= ends
        GROUP BY context
    """
    rows = db.execute(sql, [learner_id, source, setup])
    return {ends: (right, wrong) for ends, right, wrong in rows}
