"""Tries at a lesson's check, what passing one does, and which lesson comes next."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sqlite_utils import Database

from tutor.course.lesson import Lesson, Unit
from tutor.course.library import Course
from tutor.course.questions import pass_mark
from tutor.learning import answers
from tutor.learning.reviews import start_skills
from tutor.rules.games.registry import DEFAULT
from tutor.rules.scoring.ruleset import RuleSet
from tutor.store.database import writing
from tutor.store.lessons import LessonDone, forget_skips, mark_done


class CheckAttempt(NamedTuple):
    """How one try at a check stands."""

    length: int
    marks: tuple[bool, ...] = ()

    @property
    def needed(self) -> int:
        return pass_mark(self.length)

    @property
    def passed(self) -> bool:
        return len(self.marks) >= self.length and sum(self.marks) >= self.needed


def complete(db: Database, learner_id: int, lesson: Lesson) -> None:
    with writing(db):
        mark_done(db, learner_id, lesson.slug, LessonDone(answers.now(), "check"))
        start_skills(db, learner_id, lesson.skills)


def units_known(marks: Mapping[Unit, Sequence[bool]]) -> list[Unit]:
    """The units that a placement quiz shows to be known, from its marks for each unit in order.

    A unit is known if all its answers were right. One wrong answer in the first half of the quiz
    is taken for a slip if the harder questions after it reach the pass mark.
    """
    known, later = [], [mark for unit_marks in marks.values() for mark in unit_marks]
    length = len(later)
    for unit, own in marks.items():
        later = later[len(own) :]
        strong = 2 * len(later) >= length and sum(later) >= pass_mark(len(later))
        if own.count(False) <= (1 if strong else 0):
            known.append(unit)
    return known


def skip_only(
    db: Database, learner_id: int, lessons: Sequence[Lesson], apart: Collection[str] = ()
) -> int:
    """Make these the learner's skipped lessons. Returns how many earlier skips that takes back.

    Their skills stay out of the reviews, which a whole unit's worth would flood. Skips of the
    lessons named in `apart`, which belong to other games, stay as they are.
    """
    with writing(db):
        restored = forget_skips(db, learner_id, but=[*apart, *(each.slug for each in lessons)])
        for lesson in lessons:
            mark_done(db, learner_id, lesson.slug, LessonDone(answers.now(), "placement"))
    return restored


def upcoming(
    course: Course, done: Mapping[str, LessonDone], rules: RuleSet = DEFAULT
) -> Lesson | None:
    """The next lesson: the first undone after the last passed, or of all after a placement."""
    order = [lesson.slug for unit in course.units_for(rules) for lesson in unit.lessons]
    latest = next((slug for slug in reversed([*done]) if slug in order), None)
    start = order.index(latest) if latest and done[latest].passed else 0
    left = (slug for slug in order[start:] + order[:start] if slug not in done)
    return course.lessons.get(next(left, ""))
