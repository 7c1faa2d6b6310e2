"""Adding students from a class list, pasted or uploaded."""

from flask import Blueprint, abort, flash, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import TextAreaField

from tutor.classroom import logins
from tutor.classroom.assignments.work import count_begun
from tutor.classroom.rosters.reading import read_roster
from tutor.classroom.rosters.separators import CLASS_LIST
from tutor.classroom.sheets.files import ParsedList
from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import counted
from tutor.store import class_lists, classes
from tutor.store.class_lists import ClassList, ListFile
from tutor.store.classes import Class
from tutor.store.database import writing
from tutor.web.classroom.confirming import (
    Confirmation,
    TouchedStudent,
    require_confirmation,
)
from tutor.web.classroom.list_files import (
    LARGEST_REQUEST,
    ListForm,
    is_just_added,
    refuse_too_large,
)
from tutor.web.classroom.membership import active, teaching
from tutor.web.classroom.students import describe_work
from tutor.web.database import get_db
from tutor.web.forms import form_page
from tutor.web.htmx import go_to
from tutor.web.security import takes_up_to

blueprint = Blueprint("roster", __name__, url_prefix="/classes/<int:class_id>/roster")
refuse_too_large(blueprint, f"{CLASS_LIST.too_large} Nobody was added.")


class RosterForm(ListForm):
    format = CLASS_LIST
    pasted = TextAreaField(name="names", default="")


@blueprint.route("", methods=["GET", "POST"])
@takes_up_to(LARGEST_REQUEST)
def add(class_id: int) -> ResponseReturnValue:
    class_, form = active(teaching(class_id)), RosterForm()
    if request.method != "POST":
        return _page(class_)
    try:
        sent = form.sent()
        list_id = _add(class_, read_roster(sent, form.encoding.data), sent)
    except Invalid as error:
        return _page(class_, error)
    return go_to(url_for(".added", class_id=class_id, list_id=list_id))


@blueprint.get("/<int:list_id>")
def added(class_id: int, list_id: int, error: Invalid | None = None) -> ResponseReturnValue:
    class_ = teaching(class_id)
    class_list = _list(class_, list_id)
    return form_page(
        "classes/added.html",
        error,
        file=class_lists.file_of(get_db(), list_id),
        encodings=ListForm.encodings,
        class_=class_,
        class_list=class_list,
        logins=[each for each in class_lists.logins(get_db(), class_id) if each.list_id == list_id],
    )


@blueprint.post("/<int:list_id>/encoding")
def read_again(class_id: int, list_id: int) -> ResponseReturnValue:
    """Replace a list with its file as read in another encoding."""
    class_, db = active(teaching(class_id)), get_db()
    class_list, file = _list(class_, list_id), class_lists.file_of(db, list_id)
    try:
        if file is None:
            raise Invalid("The file is no longer kept. Undo the list, and add the file again.")
        roster = read_roster(file.data, RosterForm().check().encoding.data)
        _confirm_undo(class_, class_list)
        with writing(db):
            logins.undo(db, class_, list_id)
            new_id = _add(class_, roster, file.data)
    except Invalid as error:
        return added(class_id, list_id, error)
    return go_to(url_for(".added", class_id=class_id, list_id=new_id))


@blueprint.post("/<int:list_id>/undo")
def undo(class_id: int, list_id: int) -> ResponseReturnValue:
    class_ = active(teaching(class_id))
    _confirm_undo(class_, _list(class_, list_id))
    kept = logins.undo(get_db(), class_, list_id)
    in_use = f" We kept the {counted(kept, 'account')} already in use." if kept else ""
    flash(f"That list is undone, and its students are out of the class.{in_use}")
    return go_to(url_for(".add", class_id=class_id))


def _confirm_undo(class_: Class, class_list: ClassList) -> None:
    """Undo is one click only for a list that was just added, and that nobody has used."""
    db = get_db()
    ids, unused = class_lists.learners_of(db, class_list.id), class_lists.unused(db, class_list.id)
    if len(unused) == len(ids) and is_just_added(class_list.at):
        return
    begun = count_begun(db, class_.id, ids)
    effects = {id: describe_work(begun[id]) for id in ids}
    effects |= dict.fromkeys(unused, "Their unused account is deleted.")
    confirmation = Confirmation(
        "undo",
        "Take this list’s students out of the class?",
        "Their marks leave the gradebook. Those who have used their accounts keep them, "
        "and you can restore them, with their marks, under Students.",
        "Undo the list",
        url_for(".added", class_id=class_.id, list_id=class_list.id),
        [
            TouchedStudent(student.name, effects[student.learner_id])
            for student in classes.students(db, class_.id)
            if student.learner_id in effects
        ],
    )
    require_confirmation(class_, confirmation)


def _add(class_: Class, roster: ParsedList[str], sent: str | bytes) -> int:
    with writing(db := get_db()):
        list_id = logins.add_students(db, class_, roster.items, roster.notes)
        if roster.encoding and isinstance(sent, bytes):
            class_lists.keep_file(db, list_id, ListFile(roster.encoding, sent))
    return list_id


def _page(class_: Class, error: Invalid | None = None) -> ResponseReturnValue:
    earlier: dict[int, list[str]] = {}
    for login in class_lists.logins(get_db(), class_.id):
        if login.list_id:
            earlier.setdefault(login.list_id, []).append(login.name)
    return form_page(
        "classes/roster.html", error, class_=class_, form=RosterForm(), earlier=earlier
    )


def _list(class_: Class, list_id: int) -> ClassList:
    found = [each for each in class_lists.of_class(get_db(), class_.id) if each.id == list_id]
    if not found:
        abort(404, "This class has no such list. It may have been undone.")
    return found[0]
