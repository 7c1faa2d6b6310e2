"""A course plan: lessons shared out over some weeks, with an ordinary assignment for each week."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime, timedelta
from functools import cache
from itertools import accumulate, pairwise
from zoneinfo import ZoneInfo

from sqlite_utils import Database

from tutor.classroom.assignments import drafts, editing
from tutor.classroom.assignments.terms import END_OF_DAY, START_OF_DAY, check_terms, check_year
from tutor.classroom.text import LONGEST_NAME
from tutor.course.lesson import Lesson, Unit
from tutor.course.library import Course
from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import counted
from tutor.store import allowances, assignments, plans
from tutor.store.assignments import Assignment, Terms
from tutor.store.classes import Class
from tutor.store.database import writing
from tutor.store.plans import CoursePlan

MOST_WEEKS = 52


def even_cuts(minutes: Sequence[int], weeks: int) -> tuple[int, ...]:
    """Where to cut lessons, kept in order, so that the weeks' totals differ as little as they can.

    >>> even_cuts([5, 5, 4, 3, 3], 2)
    (0, 2, 5)
    """
    before = [0, *accumulate(minutes)]

    @cache
    def best(end: int, parts: int) -> tuple[int, tuple[int, ...]]:
        # With the sum fixed, the totals are most even when the sum of their squares is least.
        if parts == 1:
            return before[end] ** 2, (0, end)
        earlier = (best(start, parts - 1) for start in range(parts - 1, end))
        return min(
            (squares + (before[end] - before[cuts[-1]]) ** 2, (*cuts, end))
            for squares, cuts in earlier
        )

    return best(len(minutes), weeks)[1]


def create(
    db: Database, class_: Class, course: Course, units: Sequence[Unit], first_day: date, weeks: int
) -> CoursePlan:
    """A plan, with a draft for each week that opens on its first day and is due on its last."""
    lessons = [lesson for unit in units for lesson in unit.lessons]
    check_year(first_day, "first_day")
    if not lessons:
        raise Invalid("Choose at least one unit.", "units")
    if weeks > len(lessons):
        raise Invalid(
            f"Each week needs a lesson, and these units have {counted(len(lessons), 'lesson')}. "
            "Choose fewer weeks or more units.",
            "weeks",
        )
    cuts = even_cuts([lesson.minutes for lesson in lessons], weeks)
    shares = [lessons[start:end] for start, end in pairwise(cuts)]
    papers = [drafts.parts_for_lessons(course, share, class_.rules) for share in shares]
    with writing(db):
        plan = plans.add(db, class_.id, first_day)
        for week, (share, parts) in enumerate(zip(shares, papers, strict=True), 1):
            title = drafts.unused_title(db, class_, _title(week, share))
            terms = _week_from(first_day + timedelta(weeks=week - 1), ZoneInfo(class_.timezone))
            plans.add_week(db, plan.id, week, drafts.create(db, class_, title, parts, terms).id)
    return plan


def minutes_of(course: Course, assignment: Assignment) -> int:
    """About how long an assignment's lessons take."""
    slugs = (task.subject for task in assignment.tasks if task.kind == "lesson")
    return sum(course.lessons[slug].minutes for slug in slugs if slug in course.lessons)


def publish(db: Database, plan: CoursePlan) -> None:
    """Publish every week, or none if one of them cannot be."""
    with writing(db):
        for assignment in assignments.of_plan(db, plan.id):
            with _naming(assignment):
                editing.publish(db, assignment)


def move(db: Database, class_: Class, plan_id: int, first_day: date) -> None:
    """Move every week's times, and its students' own due times, as far as the first day moves."""
    check_year(first_day, "first_day")
    with writing(db):
        if (plan := plans.get(db, plan_id)) is None:
            raise Invalid("This plan has been deleted.")
        days = first_day - plan.first_day
        for assignment in assignments.of_plan(db, plan.id):
            terms = assignment.terms
            terms = terms._replace(
                opens=shifted(terms.opens, days, class_), due=shifted(terms.due, days, class_)
            )
            with _naming(assignment):
                check_terms(terms)
            editing.change(db, assignment, assignment.title, assignment.note, terms)
            for learner_id, extension in allowances.extensions(db, assignment.id).items():
                moved = extension._replace(due=shifted(extension.due, days, class_))
                allowances.extend(db, assignment.id, learner_id, moved)
        plans.set_first_day(db, plan.id, first_day)


def shifted(at: float | None, days: timedelta, class_: Class) -> float | None:
    """The same time on the class's clock some days later, even if the clocks change between."""
    return at and (datetime.fromtimestamp(at, ZoneInfo(class_.timezone)) + days).timestamp()


def delete(db: Database, plan: CoursePlan) -> None:
    """Delete a plan and its drafts. Its published weeks stay, as ordinary assignments."""
    with writing(db):
        for assignment in assignments.of_plan(db, plan.id):
            if not assignment.published:
                assignments.delete(db, assignment.id)
        plans.delete(db, plan.id)


def _title(week: int, lessons: Sequence[Lesson]) -> str:
    units = dict.fromkeys(lesson.unit.title for lesson in lessons)
    title = f"Week {week}: {', '.join(units)}"
    return title if len(title) <= LONGEST_NAME else f"Week {week}"


def _week_from(day: date, zone: ZoneInfo) -> Terms:
    return Terms(
        opens=datetime.combine(day, START_OF_DAY, zone).timestamp(),
        due=datetime.combine(day + timedelta(days=6), END_OF_DAY, zone).timestamp(),
    )


@contextmanager
def _naming(assignment: Assignment) -> Iterator[None]:
    """Says which week a refusal is about."""
    try:
        yield
    except Invalid as error:
        raise Invalid(f"Nothing was changed, because of “{assignment.title}”. {error}") from None
