"""A teacher's own marks and comments: for work on paper, or in place of the site's mark."""

import re
import unicodedata
from collections.abc import Mapping

from sqlite_utils import Database

from tutor.classroom.text import read_paragraphs
from tutor.rules.core.errors import Invalid
from tutor.store import assignments, feedback
from tutor.store.assignments import Assignment
from tutor.store.database import writing
from tutor.store.feedback import Feedback

LONGEST_COMMENT = 300
_MARK = re.compile(
    r"(?P<whole>[0-9]{1,4})(?:[.,]0+|(?P<half>[.,]50*))?(?: ?/ ?(?P<of>[0-9]{1,4}))?"
)


def read_mark(typed: str, out_of: int) -> float | None:
    """A whole or half number, as teachers write it. None if nothing is typed.

    >>> [read_mark(typed, 10) for typed in ("7", "7.5", "7,5", "7/10", "")]
    [7, 7.5, 7.5, 7, None]
    """
    if not (text := unicodedata.normalize("NFKC", typed).strip()):
        return None
    if (found := _MARK.fullmatch(text)) and int(found["of"] or out_of) == out_of:
        mark = int(found["whole"]) + (0.5 if found["half"] else 0)
        if mark <= out_of:
            return mark
    raise Invalid(f"Give a whole or half mark from 0 to {out_of}.", "mark")


def read_comment(typed: str) -> str:
    too_long = "A comment can have at most {longest:,} characters."
    return read_paragraphs(typed, LONGEST_COMMENT, "comment", too_long)


def give(db: Database, assignment: Assignment, given: Mapping[int, Feedback]) -> None:
    """Store marks and comments, by learner id."""
    with writing(db):
        fresh = assignments.get(db, assignment.id)
        if not fresh or not fresh.published:
            raise Invalid("Only published work can be marked. Publish this first.")
        if fresh.out_of != assignment.out_of:
            raise Invalid(f"This work is now out of {fresh.out_of}. Check the marks again.")
        for learner_id, each in given.items():
            feedback.give(db, assignment.id, learner_id, each)
