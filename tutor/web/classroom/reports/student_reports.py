"""The end of a course: who has passed, a report for each student, and certificates, to print."""

from collections.abc import Sequence

from flask import Blueprint, render_template, request

from tutor.classroom.reports.gradebook import GradebookRow, PassResult, gradebook, gradebook_of
from tutor.classroom.reports.student_reports import student_reports
from tutor.learning.syllabus import every_topic
from tutor.store import assignments
from tutor.store.classes import Class
from tutor.web.classroom.clock import today
from tutor.web.classroom.membership import member_of, teaching
from tutor.web.database import get_db

blueprint = Blueprint("student_reports", __name__, url_prefix="/classes/<int:class_id>/reports")


@blueprint.get("")
def index(class_id: int) -> str:
    class_ = teaching(class_id)
    rows = gradebook(get_db(), class_id).rows
    return render_template(
        "student_reports/index.html", class_=class_, rows=rows, passed=_passed(class_, rows)
    )


@blueprint.get("/print")
def sheets(class_id: int) -> str:
    class_ = teaching(class_id)
    return render_template(
        "student_reports/sheets.html",
        class_=class_,
        reports=list(student_reports(get_db(), class_, _chosen_rows(class_))),
        topics=every_topic(class_.rules),
        today=today(class_),
    )


@blueprint.get("/certificates")
def certificates(class_id: int) -> str:
    class_ = teaching(class_id)
    return render_template(
        "student_reports/certificates.html",
        class_=class_,
        passed=_passed(class_, _chosen_rows(class_)),
        today=today(class_),
    )


def _chosen_rows(class_: Class) -> Sequence[GradebookRow]:
    """The row of the student whom the address names, or else everybody's."""
    db, learner_id = get_db(), request.args.get("student", type=int)
    if learner_id is None:
        return gradebook(db, class_.id).rows
    student = member_of(class_, learner_id)
    return gradebook_of(db, assignments.published(db, class_.id), [student]).rows


def _passed(class_: Class, rows: Sequence[GradebookRow]) -> list[GradebookRow]:
    return [row for row in rows if row.result(class_.pass_mark) is PassResult.PASSED]
