"""A class's own questions: the list, what can be done with those ticked, and the spreadsheet."""

from collections.abc import Callable, Sequence

from flask import Blueprint, Response, abort, flash, url_for
from flask.typing import ResponseReturnValue

from tutor.classroom.assignments import drafts, editing, menu
from tutor.classroom.assignments.editing import open_to_questions
from tutor.classroom.own_questions import editing as own_editing
from tutor.classroom.own_questions.sheet import as_csv
from tutor.drills.common.own import OwnQuestion
from tutor.questions.question import Question
from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import counted
from tutor.store import assignments, own_questions
from tutor.store.classes import Class
from tutor.store.database import writing
from tutor.web.classroom.assignments.lookup import address_of
from tutor.web.classroom.confirming import Confirmation, require_confirmation
from tutor.web.classroom.list_files import csv_download
from tutor.web.classroom.membership import active, taught_classes, teaching
from tutor.web.classroom.own_questions.forms import ChosenQuestionsForm, QuestionListForm
from tutor.web.database import get_db
from tutor.web.forms import form_page
from tutor.web.htmx import go_to

blueprint = Blueprint("own_questions", __name__, url_prefix="/classes/<int:class_id>")


@blueprint.get("/questions")
def index(class_id: int) -> ResponseReturnValue:
    return list_page(teaching(class_id))


@blueprint.get("/questions.csv")
def spreadsheet(class_id: int) -> Response:
    class_ = teaching(class_id)
    written = [
        OwnQuestion.from_question(each) for each in own_questions.of_class(get_db(), class_id)
    ]
    return csv_download(class_, "questions", as_csv(written))


@blueprint.post("/questions/assign")
def assign(class_id: int) -> ResponseReturnValue:
    class_, db = active(teaching(class_id)), get_db()

    def act(questions: Sequence[Question]) -> str:
        part, chosen = menu.own_part(questions), ChosenQuestionsForm().assignment.data
        with writing(db):
            if not chosen:
                title = drafts.unused_title(db, class_, "Questions from your teacher")
                assignment = drafts.create(db, class_, title)
            elif found := [a for a in assignments.of_class(db, class_id) if str(a.id) == chosen]:
                assignment = found[0]
            else:
                raise Invalid("That assignment has been deleted. Choose another.")
            editing.add(db, assignment, part)
        flash(f"The questions are in “{assignment.title}”.")
        return address_of(assignment)

    return _with_chosen(class_, act)


@blueprint.post("/questions/copy")
def copy(class_id: int) -> ResponseReturnValue:
    def act(questions: Sequence[Question]) -> str:
        found = [each for each in taught_classes() if str(each.id) == ChosenQuestionsForm().to.data]
        if not found:
            raise Invalid("Choose one of your classes to copy them to.")
        own_editing.copy(get_db(), questions, found[0].id)
        flash(f"This class now has the {counted(len(questions), 'question')} that you chose.")
        return list_address(found[0])

    return _with_chosen(teaching(class_id), act)


@blueprint.post("/questions/delete")
def delete(class_id: int) -> ResponseReturnValue:
    class_ = active(teaching(class_id))

    def act(questions: Sequence[Question]) -> str:
        confirm_deletion(class_, len(questions), list_address(class_))
        with writing(db := get_db()):
            own_questions.delete(db, class_id, [question.data["id"] for question in questions])
        flash(f"Deleted {counted(len(questions), 'question')}.")
        return list_address(class_)

    return _with_chosen(class_, act)


def confirm_deletion(class_: Class, count: int, back: str) -> None:
    confirmation = Confirmation(
        "delete",
        f"Delete {counted(count, 'question')}?",
        "This cannot be undone. Assignments keep their copies and every mark stays, "
        "but a deleted question can no longer be corrected and marked again.",
        "Delete",
        back,
    )
    require_confirmation(class_, confirmation)


@blueprint.app_template_global("own_questions_of")
def _questions_of(class_: Class) -> list[Question]:
    return own_questions.of_class(get_db(), class_.id)


def question_in(class_: Class, id: int) -> Question:
    found = own_questions.get(get_db(), class_.id, id)
    return found or abort(404, "This class has no such question. It may have been deleted.")


def list_address(class_: Class) -> str:
    return url_for("own_questions.index", class_id=class_.id)


def list_page(class_: Class, error: Invalid | None = None, failed: str = "") -> ResponseReturnValue:
    """The page with the list. `failed` names the form that the error is about."""
    db = get_db()
    return form_page(
        "own_questions/index.html",
        error,
        failed=failed,
        class_=class_,
        questions=own_questions.of_class(db, class_.id),
        uses=own_questions.assignments_asking(db, class_.id),
        form=QuestionListForm(),
        chosen=ChosenQuestionsForm(),
        unbegun=open_to_questions(db, class_.id),
        other_classes=[each for each in taught_classes() if each.id != class_.id],
    )


def _with_chosen(class_: Class, act: Callable[[Sequence[Question]], str]) -> ResponseReturnValue:
    """Act on the ticked questions, and go to the address that this gives."""
    try:
        ticked = ChosenQuestionsForm().own.data or ()
        return go_to(act(menu.chosen_from(own_questions.of_class(get_db(), class_.id), ticked)))
    except Invalid as error:
        return list_page(class_, error, "chosen")
