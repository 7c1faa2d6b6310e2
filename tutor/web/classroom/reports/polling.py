"""The two tables of marks that poll for changes. A poll costs in proportion to what changed."""

from collections.abc import Sequence

from flask import render_template, request
from flask.typing import ResponseReturnValue

from tutor.classroom.reports import misconceptions
from tutor.classroom.reports.gradebook import gradebook_of
from tutor.classroom.reports.updates import GradebookChanges, GradebookVersion, changes_between
from tutor.store import assignments, classes
from tutor.store.assignments import Assignment
from tutor.store.classes import Class, Member
from tutor.web.database import get_db
from tutor.web.htmx import UNCHANGED, wants_fragment


def all_grades(class_: Class) -> ResponseReturnValue:
    """The gradebook. A poll gets the rows and the averages that have changed."""
    db = get_db()
    columns, students = assignments.published(db, class_.id), classes.students(db, class_.id)
    version, changes = _compare(class_, columns, students)
    context = {"class_": class_, "version": version, "names": [each.name for each in students]}
    if changes is None:
        book = gradebook_of(db, columns, students)
        return render_template(
            "reports/_grades.html" if wants_fragment() else "reports/grades.html",
            book=book,
            **context,
        )
    if not changes.students:
        return UNCHANGED
    return render_template(
        "reports/_changed_grades.html",
        book=gradebook_of(db, columns, changes.students),
        changed_columns=gradebook_of(db, changes.columns, students),
        **context,
    ), {"HX-Reswap": "none"}


def one_assignment(class_: Class, assignment: Assignment) -> ResponseReturnValue:
    """One assignment's marks, question by question. A poll gets the table if it has changed."""
    students = classes.students(get_db(), class_.id)
    version, changes = _compare(class_, [assignment], students)
    if changes is not None and not changes.students:
        return UNCHANGED
    book = gradebook_of(get_db(), [assignment], students)
    return render_template(
        "reports/_results.html" if wants_fragment() else "reports/results.html",
        class_=class_,
        assignment=assignment,
        version=version,
        book=book,
        places=misconceptions.question_results(book),
    )


def _compare(
    class_: Class, columns: Sequence[Assignment], students: Sequence[Member]
) -> tuple[GradebookVersion, GradebookChanges | None]:
    """The present version, and how it differs from the one that a polling browser has."""
    shown = GradebookVersion.read(request.args.get("version", "")) if wants_fragment() else None
    version = GradebookVersion.current(get_db(), class_, columns, students)
    return version, changes_between(get_db(), shown, version, columns, students)
