"""A student's assignments: what is due, sitting one, and going over it afterwards."""

from dataclasses import replace

from flask import Blueprint, abort, flash, render_template, request
from flask.typing import ResponseReturnValue

from tutor.classroom.assignments import sitting as sit
from tutor.classroom.assignments.work import Work, work_of
from tutor.classroom.reports.gradebook import overall_for_student
from tutor.drills.catalogue import load_drill
from tutor.rules.core.errors import Invalid
from tutor.store import assignments, attempts, classes, sittings
from tutor.store.classes import Class
from tutor.store.database import writing
from tutor.store.sittings import Sitting, SittingQuestion
from tutor.web.classroom.assignments.forms import SittingForm
from tutor.web.classroom.assignments.lookup import address_of, assignment_in
from tutor.web.classroom.membership import active, class_and_member, enrolled
from tutor.web.database import get_db
from tutor.web.htmx import go_to, wants_fragment
from tutor.web.questions.cards import Card, NextLink, show, wants_hint, with_reply
from tutor.web.study.notebook import answered_card
from tutor.web.visitor import account, require_account

blueprint = Blueprint("sittings", __name__, url_prefix="/classes/<int:class_id>/assignments")
blueprint.add_app_template_global(overall_for_student)

_SITTING = "/<int:id>/attempts/<int:number>"


@blueprint.before_app_request
def _release_what_is_due() -> None:
    """No clock runs between requests, so a learner's own next one brings them up to date."""
    if request.blueprint not in (None, "assets", "health") and (you := account()):
        sit.release_due_answers(get_db(), you.learner_id)


@blueprint.get("/<int:id>")
def front(class_id: int, id: int) -> ResponseReturnValue:
    class_, you = class_and_member(class_id)
    if you.role == "teacher":
        return go_to(address_of(assignment_in(class_, id)))
    work = _work(class_, id)
    return render_template("sittings/front.html", class_=class_, work=work, preview=False)


@blueprint.post("/<int:id>/attempts")
def begin(class_id: int, id: int) -> ResponseReturnValue:
    work = _work(active(enrolled(class_id)), id)
    number = SittingForm().number.data or 1
    try:
        sitting = sit.begin(get_db(), work.assignment, work.learner_id, number)
    except Invalid as error:
        return _to_front(work, str(error))
    return go_to(_address(work, sitting))


@blueprint.get(_SITTING)
def question(class_id: int, id: int, number: int) -> ResponseReturnValue:
    class_ = active(enrolled(class_id))
    work, sitting = _sitting(class_, id, number)
    if sitting != work.current or work.upcoming:
        return _to_front(work)
    issued = sit.next_question(get_db(), work.assignment, sitting)
    return _show(_card(work, sitting, issued), class_, work, sitting)


@blueprint.post(_SITTING)
def answer(class_id: int, id: int, number: int) -> ResponseReturnValue:
    class_, db = active(enrolled(class_id)), get_db()
    work, sitting = _sitting(class_, id, number)
    place = SittingForm().place.data
    issued = sittings.issued(db, sitting.id, place) if place in range(sitting.length) else None
    if issued is None:
        abort(400, "This answer came without its question. Open the assignment again.")
    attempt = attempts.find(db, work.learner_id, sitting.nonce(place))
    if not attempt and sitting == work.current and not work.upcoming:
        card = with_reply(_card(work, sitting, issued))
        if card.verdict is None:
            if wants_hint():
                with writing(db):
                    sittings.set_hints(db, sitting.id, place, card.hints)
            return _show(card, class_, work, sitting)
        attempt = sit.answer(db, work.assignment, sitting, issued, card.verdict)
    if attempt is None:
        return _to_front(work, "That attempt is not open any more, so this answer was not saved.")
    work, sitting = _sitting(class_, id, number)
    if work.assignment.terms.shown == "at_once":
        next_link = NextLink(_address(work, sitting))
        if sitting != work.current:
            next_link = NextLink(address_of(work.assignment, ".front"), "Finish", in_place=False)
        card = answered_card(attempt, next_link, _caption(sitting, place))
        return _show(card, class_, work, sitting)
    if sitting != work.current:
        return _to_front(work, "Your answers are saved.")
    return question(class_id, id, number) if wants_fragment() else go_to(_address(work, sitting))


@blueprint.post(f"{_SITTING}/finish")
def finish(class_id: int, id: int, number: int) -> ResponseReturnValue:
    work, sitting = _sitting(enrolled(class_id), id, number)
    sit.hand_in(get_db(), work.assignment, sitting)
    return _to_front(work, "Your answers are handed in.")


@blueprint.get(f"{_SITTING}/answers/<int:question>")
def review(class_id: int, id: int, number: int, question: int) -> ResponseReturnValue:
    class_ = enrolled(class_id)
    work, sitting = _sitting(class_, id, number)
    if not work.shows(sitting):
        abort(403, "This assignment's answers are not shown yet.")
    attempt = attempts.find(get_db(), work.learner_id, sitting.nonce(question - 1))
    if attempt is None:
        abort(404, "You have not answered that question.")
    next_link = NextLink(address_of(work.assignment, ".front"), "Done", in_place=False)
    if later := [each for each in sitting.answered_numbers if each > question]:
        next_link = NextLink(
            address_of(work.assignment, ".review", number=number, question=later[0])
        )
    card = answered_card(attempt, next_link, _caption(sitting, question - 1))
    return show(card, "sittings/review.html", class_=class_, work=work, sitting=sitting)


@blueprint.app_template_global()
def my_work(class_: Class) -> list[Work]:
    """The visitor's work in one class, the oldest first."""
    db, you = get_db(), require_account().learner_id
    return [work_of(db, each, you) for each in assignments.published(db, class_.id)]


@blueprint.app_template_global()
def work_due() -> list[tuple[Class, Work]]:
    """What the visitor has to do now, in all of their classes."""
    you = account()
    joined = classes.memberships(get_db(), you.learner_id) if you else []
    mine = [m.class_ for m in joined if m.role == "student" and not m.class_.archived]
    found = [(class_, work) for class_ in mine for work in my_work(class_) if work.is_to_do]
    return sorted(found, key=lambda pair: pair[1].assignment.id)


def _work(class_: Class, id: int) -> Work:
    assignment = assignment_in(class_, id)
    if not assignment.published:
        abort(404, "This class has no such assignment.")
    return work_of(get_db(), assignment, require_account().learner_id)


def _sitting(class_: Class, id: int, number: int) -> tuple[Work, Sitting]:
    work = _work(class_, id)
    if not 1 <= number <= len(work.sittings):
        abort(404, "You have not begun that attempt.")
    return work, work.sittings[number - 1]


def _card(work: Work, sitting: Sitting, issued: SittingQuestion) -> Card:
    """The question's card. It has no ticket, from which a student could read the answer."""
    terms = work.assignment.terms
    saving = "Save and finish" if issued.place + 1 == sitting.length else "Save and go on"
    card = Card(
        load_drill(issued.question),
        _address(work, sitting),
        {"place": str(issued.place)},
        _caption(sitting, issued.place),
        offers_hints=terms.hints,
        offers_links=False,
        hints=issued.hints,
    )
    return card if terms.shown == "at_once" else replace(card, button=saving)


def _caption(sitting: Sitting, place: int) -> str:
    return f"Question {place + 1} of {sitting.length}"


def _show(card: Card, class_: Class, work: Work, sitting: Sitting) -> ResponseReturnValue:
    return show(card, "sittings/question.html", class_=class_, work=work, sitting=sitting)


def _address(work: Work, sitting: Sitting) -> str:
    return address_of(work.assignment, "sittings.question", number=sitting.number)


def _to_front(work: Work, message: str = "") -> ResponseReturnValue:
    if message:
        flash(message)
    return go_to(address_of(work.assignment, "sittings.front"))
