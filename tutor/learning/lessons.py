"""Tries at a lesson's check, what passing one does, and which lesson comes next."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sqlite_utils import Database

from tutor.course.lesson import Lesson
from tutor.course.library import Course
from tutor.course.questions import pass_mark
from tutor.learning import asking
from tutor.learning.reviews import start_skills
from tutor.store import attempts
from tutor.store.database import writing
from tutor.store.lessons import Done, mark_done


class Try(NamedTuple):
    """One run through a check."""

    length: int
    marks: tuple[bool, ...] = ()

    @property
    def needed(self) -> int:
        return pass_mark(self.length)

    @property
    def over(self) -> bool:
        return len(self.marks) >= self.length

    @property
    def passed(self) -> bool:
        return self.over and sum(self.marks) >= self.needed


def marks_so_far(
    db: Database, learner_id: int | None, source: str, context: str
) -> tuple[bool, ...]:
    """For each answer in a try, whether it was right without a hint."""
    found = attempts.in_context(db, learner_id, source, context) if learner_id else []
    return tuple(attempt.correct and not attempt.hints for attempt in found)


def complete(db: Database, learner_id: int, lesson: Lesson) -> None:
    with writing(db):
        mark_done(db, learner_id, lesson.slug, Done(asking.now(), "check"))
        start_skills(db, learner_id, lesson.skills)


def skip(db: Database, learner_id: int, lessons: Iterable[Lesson]) -> None:
    """Their skills stay out of the reviews, which a whole unit's worth would flood."""
    with writing(db):
        for lesson in lessons:
            mark_done(db, learner_id, lesson.slug, Done(asking.now(), "placement"))


def upcoming(course: Course, done: Mapping[str, Done]) -> Lesson | None:
    """The first to do after the lesson last passed, or from the start after a placement."""
    order = list(course.lessons)
    latest = next((slug for slug in reversed([*done]) if slug in course.lessons), None)
    start = order.index(latest) if latest and done[latest].passed else 0
    left = (slug for slug in order[start:] + order[:start] if slug not in done)
    return course.lessons.get(next(left, ""))
