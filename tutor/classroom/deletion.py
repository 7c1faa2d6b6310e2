"""Deleting a class that was made by mistake, or never used."""

from sqlite_utils import Database

from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import listed
from tutor.store import class_lists, classes, learners
from tutor.store.classes import Class
from tutor.store.database import empty_log, writing

# For each table of work, the words for one row and for several.
_WORDS = {
    "assignments": ("assignment", "assignments"),
    "own_questions": ("question of your own", "questions of your own"),
    "live_quizzes": ("live quiz", "live quizzes"),
}


def why_kept(db: Database, class_: Class) -> str | None:
    """Why the class cannot be deleted, or None if it can."""
    held = [f"{n} {_WORDS[table][n > 1]}" for table, n in classes.work_in(db, class_.id).items()]
    if not held:
        return None
    return f"Only a class with no work in it can be deleted. This one has {listed(held)}."


def check_deletable(db: Database, class_: Class) -> None:
    if reason := why_kept(db, class_):
        raise Invalid(reason)


def unused_logins(db: Database, class_: Class) -> set[int]:
    """The accounts that its class lists made and that nobody has used, which go with it."""
    lists = class_lists.of_class(db, class_.id)
    return {learner_id for each in lists for learner_id in class_lists.unused(db, each.id)}


def delete(db: Database, class_: Class) -> None:
    with writing(db):
        check_deletable(db, class_)
        for learner_id in unused_logins(db, class_):
            learners.delete(db, learner_id)
        classes.delete(db, class_.id)
    empty_log(db)
