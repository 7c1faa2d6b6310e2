"""An assignment as its students will see it, for its teacher to try."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from tutor.classroom.assignments.work import Work
from tutor.drills.catalogue import load_drill
from tutor.learning import answers
from tutor.store import assignments
from tutor.store.allowances import Extension
from tutor.web.classroom.assignments.forms import PreviewForm
from tutor.web.classroom.assignments.lookup import address_of, assignment_in, taught
from tutor.web.classroom.membership import teaching
from tutor.web.database import get_db
from tutor.web.questions.cards import Card, NextLink, show, with_reply

blueprint = Blueprint(
    "preview", __name__, url_prefix="/classes/<int:class_id>/assignments/<int:id>/preview"
)


@blueprint.get("")
def front(class_id: int, id: int) -> str:
    class_, assignment = taught(class_id, id)
    work = Work(assignment, 0, Extension(), [], {}, answers.now())
    return render_template("sittings/front.html", class_=class_, work=work, preview=True)


@blueprint.route("/<int:number>", methods=["GET", "POST"])
def try_question(class_id: int, id: int, number: int) -> ResponseReturnValue:
    """Grade a teacher's answer in the preview, and record nothing."""
    class_ = teaching(class_id)
    assignment = assignment_in(class_, id)
    if not 1 <= number <= assignment.length:
        abort(404, "This assignment has no such question.")
    [slot] = assignments.paper(get_db(), id, number - 1, 1)
    next_link = NextLink(address_of(assignment), "Back to the assignment", in_place=False)
    if number < assignment.length:
        next_link = NextLink(address_of(assignment, ".try_question", number=number + 1))
    card = Card(
        load_drill(slot.question),
        request.path,
        caption=f"Question {number} of {assignment.length}",
        next_link=next_link,
        offers_hints=assignment.terms.hints,
        offers_links=False,
        hints=max(0, PreviewForm().hints.data or 0),
    )
    if request.method == "POST":
        card = with_reply(card)
    card.hidden["hints"] = str(card.hints)
    return show(card, "assignments/preview.html", class_=class_, assignment=assignment)
