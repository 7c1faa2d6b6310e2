"""Tries at a lesson's check, and what passing one does."""

from typing import NamedTuple

from sqlite_utils import Database

from tutor.course.lesson import Lesson
from tutor.course.questions import pass_mark
from tutor.learning import asking
from tutor.learning.reviews import start_skills
from tutor.store import attempts, lessons
from tutor.store.database import writing
from tutor.store.lessons import Done

SOURCE = "check"


class Try(NamedTuple):
    """One run through a check."""

    length: int
    marks: tuple[bool, ...] = ()
    """For each answer so far, whether it was right without a hint."""

    @property
    def needed(self) -> int:
        return pass_mark(self.length)

    @property
    def over(self) -> bool:
        return len(self.marks) >= self.length

    @property
    def passed(self) -> bool:
        return self.over and sum(self.marks) >= self.needed


def try_so_far(db: Database, learner_id: int | None, context: str, length: int) -> Try:
    found = attempts.in_context(db, learner_id, SOURCE, context) if learner_id else []
    return Try(length, tuple(attempt.correct and not attempt.hints for attempt in found))


def complete(db: Database, learner_id: int, lesson: Lesson, how: str = "check") -> None:
    with writing(db):
        lessons.mark_done(db, learner_id, lesson.slug, Done(asking.now(), how))
        start_skills(db, learner_id, lesson.skills)
