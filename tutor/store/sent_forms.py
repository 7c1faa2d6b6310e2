"""The forms that were sent lately, each known by a digest of its contents."""

from typing import NamedTuple

from sqlite_utils import Database

from tutor.store.database import writing
from tutor.store.rows import delete_rows

_KEPT_SECONDS = 7 * 24 * 3600
# A form with no reply after this long was cut off, as by a restart, and may be sent again.
_ABANDONED_SECONDS = 30


class FormReply(NamedTuple):
    """What came of a form: the page that it led to, and the login that it started, if any."""

    address: str
    login_key: str | None


def claim(db: Database, digest: str, now: float) -> bool:
    """Take the right to act on a form. False if another request has it, or has already acted."""
    with writing(db):
        db.table("sent_forms").delete_where(
            "at < ? OR (digest = ? AND address IS NULL AND at < ?)",
            [now - _KEPT_SECONDS, digest, now - _ABANDONED_SECONDS],
        )
        sql = "INSERT OR IGNORE INTO sent_forms (digest, at) VALUES (?, ?)"
        return db.execute(sql, [digest, now]).rowcount == 1


def release(db: Database, digest: str) -> None:
    """Give up a claim, so that the form can be sent again."""
    with writing(db):
        delete_rows(db, "sent_forms", digest=digest)


def record_reply(db: Database, digest: str, reply: FormReply) -> None:
    with writing(db):
        db.table("sent_forms").update(digest, reply._asdict())


def reply_to(db: Database, digest: str) -> FormReply | None:
    rows = db.table("sent_forms").rows_where("digest = ? AND address IS NOT NULL", [digest])
    return next((FormReply(row["address"], row["login_key"]) for row in rows), None)
