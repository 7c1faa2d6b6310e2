"""Adding a hand from the calculator to an assignment."""

from contextlib import suppress

from flask import Blueprint, flash, request, url_for
from flask.typing import ResponseReturnValue

from tutor.classroom.assignments import drafts, editing
from tutor.classroom.assignments.drafts import PaperPart
from tutor.drills.catalogue import KINDS, question_on
from tutor.questions.question import Question
from tutor.rules.core.errors import Invalid, Refusal
from tutor.store.assignments import Item
from tutor.web.classroom.assignments.forms import HandForm
from tutor.web.classroom.assignments.lookup import address_of, assignment_in
from tutor.web.classroom.membership import active, taught_classes, teaching
from tutor.web.database import get_db
from tutor.web.forms import form_page
from tutor.web.htmx import go_to

blueprint = Blueprint("hands", __name__, url_prefix="/classes")


@blueprint.route("/hand", methods=["GET", "POST"])
def add_hand() -> ResponseReturnValue:
    """Ask where to put the hand that is in the address, and put it there."""
    mine, db, form = taught_classes(), get_db(), HandForm()
    questions = _questions_on_hand()
    places = {class_: editing.open_to_questions(db, class_.id) for class_ in mine}
    if request.method != "POST":
        return form_page("assignments/hand.html", form=form, questions=questions, places=places)
    class_id, _, id = form.to.data.partition("/")
    class_ = active(teaching(_number(class_id)))
    try:
        if (question := questions.get(form.kind.data)) is None:
            raise Invalid("Choose what to ask about this hand.")
        part = PaperPart(Item("hand", question.kind), [question])
        if id:
            editing.add(db, assignment := assignment_in(class_, _number(id)), part)
        else:
            title = drafts.unused_title(db, class_, "Hands from your teacher")
            assignment = drafts.create(db, class_, title, [part])
    except Invalid as error:
        return form_page(
            "assignments/hand.html", error, form=form, questions=questions, places=places
        )
    flash("The hand is in this assignment.")
    return go_to(address_of(assignment))


@blueprint.app_template_global()
def hand_address(kind: str, parameters: dict[str, str]) -> str:
    return url_for("hands.add_hand", drill=kind, **parameters)  # type: ignore[arg-type]


def _questions_on_hand() -> dict[str, Question]:
    """The questions that can be asked about a named hand, by kind, the chosen kind first."""
    named = request.args.get("drill", "score")
    questions = {named: question_on(named, request.args)}
    for kind in KINDS:
        with suppress(Refusal):
            questions.setdefault(kind, question_on(kind, request.args))
    return questions


def _number(typed: str) -> int:
    return int(typed) if typed.isdecimal() and len(typed) < 19 else 0
