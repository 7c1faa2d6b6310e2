"""Where a teacher enters marks and comments, and makes a column for work on paper."""

from collections.abc import Sequence
from typing import Self

from flask import Blueprint, flash, request
from flask.typing import ResponseReturnValue
from wtforms import TextAreaField

from tutor.classroom.assignments import drafts, editing, teacher_marks
from tutor.classroom.reports.gradebook import GradebookRow, gradebook_of
from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import counted
from tutor.store import classes
from tutor.store.assignments import Assignment, Terms
from tutor.store.classes import Class, Member
from tutor.store.database import writing
from tutor.store.feedback import Feedback
from tutor.web.classroom.assignments.forms import OfflineWorkForm
from tutor.web.classroom.assignments.lookup import address_of, taught
from tutor.web.classroom.forms import digest
from tutor.web.classroom.membership import active, member_of, teaching
from tutor.web.classroom.paging import paged
from tutor.web.database import get_db
from tutor.web.forms import SiteForm, form_page, text
from tutor.web.htmx import go_to

blueprint = Blueprint("marking", __name__, url_prefix="/classes/<int:class_id>/grades")

# So many of the longest comments, in any script, still fit in one request.
STUDENTS_AT_ONCE = 50


class FeedbackForm(SiteForm):
    """One student's fields. Their names begin with the student's id, as in `7-mark`."""

    mark = text()
    comment = TextAreaField(default="")
    as_drawn = text()
    """A hash of the values with which the fields were drawn."""

    @classmethod
    def of(cls, learner_id: int, stored: Feedback) -> Self:
        """The fields as they were sent, or else as they are stored."""
        return cls(
            prefix=str(learner_id),
            mark="" if stored.mark is None else str(stored.mark),
            comment=stored.comment,
            as_drawn=digest(stored),
        )

    def change(self, out_of: int) -> Feedback | None:
        """The mark and comment that were typed, or None if both were left as they were drawn."""
        mark = teacher_marks.read_mark(self.mark.data, out_of)
        typed = Feedback(mark, teacher_marks.read_comment(self.comment.data))
        return None if digest(typed) == self.as_drawn.data else typed


blueprint.add_app_template_global(FeedbackForm.of, "feedback_form")


@blueprint.route("/new", methods=["GET", "POST"])
def new_column(class_id: int) -> ResponseReturnValue:
    class_, db, form = active(teaching(class_id)), get_db(), OfflineWorkForm(offline_marks=10)
    if request.method != "POST":
        return form_page("marking/new.html", class_=class_, form=form)
    try:
        terms = Terms(offline_marks=form.check().offline_marks.data)
    except Invalid as error:
        return form_page("marking/new.html", error, class_=class_, form=form)
    with writing(db):
        title = drafts.unused_title(db, class_, form.title.data)
        editing.publish(db, assignment := drafts.create(db, class_, title, terms=terms))
    return go_to(address_of(assignment, ".marks"))


@blueprint.route("/<int:id>/marks", methods=["GET", "POST"])
def marks(class_id: int, id: int) -> ResponseReturnValue:
    """The marks of a page of students, or with `student` of only that one."""
    class_, assignment = taught(class_id, id)
    everyone = classes.students(get_db(), class_id)
    pages, page = paged(everyone, STUDENTS_AT_ONCE)
    students = pages[page - 1] if pages else []
    done = address_of(assignment, ".marks", page=page if pages[1:] else None)
    if (only := request.args.get("student", type=int)) is not None:
        students, pages = [member_of(class_, only)], []
        done = address_of(assignment, "reports.answers", learner_id=only)
    if request.method != "POST":
        return _page(class_, assignment, students, pages, page)
    # Somebody who has joined since the page was drawn may have pushed a student off it.
    sent = [
        each for each in everyone if FeedbackForm(prefix=str(each.learner_id)).as_drawn.raw_data
    ]
    try:
        changes = _changes(assignment, gradebook_of(get_db(), [assignment], sent).rows)
        teacher_marks.give(get_db(), assignment, changes)
    except Invalid as error:
        return _page(class_, assignment, sent or students, [], page, error)
    flash(f"Saved for {counted(len(changes), 'student')}." if changes else "Nothing was changed.")
    return go_to(done)


def _changes(assignment: Assignment, rows: Sequence[GradebookRow]) -> dict[int, Feedback]:
    changes = {}
    for student, (work,) in rows:
        form = FeedbackForm.of(student.learner_id, work.feedback)
        try:
            if (change := form.change(assignment.out_of)) is not None:
                changes[student.learner_id] = change
        except Invalid as error:
            message = f"Nothing was saved. For {student.name}: {error}"
            raise Invalid(message, form[error.field].name) from None
    return changes


def _page(
    class_: Class,
    assignment: Assignment,
    students: Sequence[Member],
    pages: Sequence[Sequence[Member]],
    page: int,
    error: Invalid | None = None,
) -> ResponseReturnValue:
    return form_page(
        "marking/marks.html",
        error,
        class_=class_,
        assignment=assignment,
        rows=gradebook_of(get_db(), [assignment], students).rows,
        pages=pages,
        page=page,
    )
