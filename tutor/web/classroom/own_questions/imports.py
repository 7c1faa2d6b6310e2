"""Adding many questions at once, pasted or uploaded."""

from flask import Blueprint, abort, flash, url_for
from flask.typing import ResponseReturnValue

from tutor.classroom.own_questions.batch import QUESTION_LIST
from tutor.classroom.own_questions.editing import add_import
from tutor.classroom.own_questions.reading import read_questions
from tutor.rules.core.errors import Invalid
from tutor.store import own_questions
from tutor.store.classes import Class
from tutor.store.database import writing
from tutor.store.own_questions import QuestionImport
from tutor.web.classroom.list_files import (
    LARGEST_REQUEST,
    ListForm,
    is_just_added,
    refuse_too_large,
)
from tutor.web.classroom.membership import active, teaching
from tutor.web.classroom.own_questions.forms import QuestionListForm
from tutor.web.classroom.own_questions.listing import confirm_deletion, list_address, list_page
from tutor.web.database import get_db
from tutor.web.forms import form_page
from tutor.web.htmx import go_to
from tutor.web.security import takes_up_to

blueprint = Blueprint("question_imports", __name__, url_prefix="/classes/<int:class_id>/questions")
refuse_too_large(blueprint, f"{QUESTION_LIST.too_large} Nothing was added.")


@blueprint.post("")
@takes_up_to(LARGEST_REQUEST)
def add(class_id: int) -> ResponseReturnValue:
    class_, form = active(teaching(class_id)), QuestionListForm()
    try:
        sent = form.sent()
        parsed = read_questions(sent, class_.rules, form.encoding.data)
        return go_to(_address(class_, add_import(get_db(), class_id, parsed, sent)))
    except Invalid as error:
        return list_page(class_, error, "import")


@blueprint.get("/added/<int:import_id>")
def added(class_id: int, import_id: int, error: Invalid | None = None) -> ResponseReturnValue:
    class_ = teaching(class_id)
    return form_page(
        "own_questions/added.html",
        error,
        class_=class_,
        added=_import(class_, import_id),
        questions=own_questions.of_import(get_db(), import_id),
        encodings=ListForm.encodings,
    )


@blueprint.post("/added/<int:import_id>/encoding")
def read_again(class_id: int, import_id: int) -> ResponseReturnValue:
    """Replace an import with its file as read in another encoding."""
    class_, db = active(teaching(class_id)), get_db()
    old = _import(class_, import_id)
    try:
        if old.data is None:
            raise Invalid("The file is no longer kept. Undo this, and add the file again.")
        parsed = read_questions(old.data, class_.rules, QuestionListForm().check().encoding.data)
        _confirm_undo(class_, old)
        with writing(db):
            own_questions.delete_import(db, import_id)
            return go_to(_address(class_, add_import(db, class_id, parsed, old.data)))
    except Invalid as error:
        return added(class_id, import_id, error)


@blueprint.post("/added/<int:import_id>/undo")
def undo(class_id: int, import_id: int) -> ResponseReturnValue:
    class_ = active(teaching(class_id))
    _confirm_undo(class_, _import(class_, import_id))
    with writing(db := get_db()):
        own_questions.delete_import(db, import_id)
    flash("That is undone, and its questions are out of the list.")
    return go_to(list_address(class_))


def _confirm_undo(class_: Class, added: QuestionImport) -> None:
    """Undo is one click only for questions that were just added, and are in no assignment."""
    ids = {question.data["id"] for question in own_questions.of_import(get_db(), added.id)}
    in_use = ids & own_questions.assignments_asking(get_db(), class_.id).keys()
    if in_use or not is_just_added(added.at):
        confirm_deletion(class_, len(ids), _address(class_, added.id))


def _import(class_: Class, id: int) -> QuestionImport:
    found = own_questions.get_import(get_db(), class_.id, id)
    return found or abort(404, "This class has no such questions. They may have been undone.")


def _address(class_: Class, import_id: int) -> str:
    return url_for(".added", class_id=class_.id, import_id=import_id)
