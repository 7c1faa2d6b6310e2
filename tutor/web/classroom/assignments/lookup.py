"""Finding the assignment that an address names, its addresses, and the work done on it."""

from typing import Any

from flask import abort, url_for

from tutor.classroom.assignments.work import Work, class_work
from tutor.store import assignments, classes
from tutor.store.assignments import Assignment
from tutor.store.classes import Class
from tutor.web.classroom.membership import active_if_posted, teaching
from tutor.web.database import get_db


def assignment_in(class_: Class, id: int) -> Assignment:
    found = assignments.get(get_db(), id)
    if not found or found.class_id != class_.id:
        abort(404, "This class has no such assignment.")
    return found


def taught(class_id: int, id: int) -> tuple[Class, Assignment]:
    """A class that the visitor teaches, and its assignment. An archived one takes no POST."""
    class_ = teaching(class_id)
    return active_if_posted(class_), assignment_in(class_, id)


def address_of(assignment: Assignment, endpoint: str = "assignments.edit", **more: Any) -> str:
    return url_for(endpoint, class_id=assignment.class_id, id=assignment.id, **more)


def named_work(assignment: Assignment) -> list[tuple[str, Work]]:
    """Each student's name, with their work on the assignment."""
    students = classes.students(get_db(), assignment.class_id)
    works = class_work(get_db(), assignment, [student.learner_id for student in students])
    return [(student.name, works[student.learner_id]) for student in students]
