"""The placement quiz, after which a player may skip the units that they know."""

from flask import Blueprint, abort, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.course.context import Context
from tutor.course.lesson import Unit
from tutor.course.questions import placement_questions
from tutor.learning.asking import Asking
from tutor.learning.lessons import marks_so_far, skip
from tutor.rules.names import counted
from tutor.web.course.checks import in_turn, new_token, seed_for, unaided
from tutor.web.course.learn import course
from tutor.web.database import get_db
from tutor.web.htmx import go_to
from tutor.web.questions.cards import Card, show
from tutor.web.questions.tickets import answer_ticket
from tutor.web.visitor import ensure_learner, learner_id, settings

blueprint = Blueprint("placement", __name__)

SOURCE = "placement"
_TRY = "/learn/placement/<string(length=12):token>"


@blueprint.get("/learn/placement")
def start() -> ResponseReturnValue:
    return question(new_token())


@blueprint.get(_TRY)
def question(token: str) -> ResponseReturnValue:
    quiz = course().placement or abort(404)
    context = Context(quiz, quiz.rules_for(settings().rules))
    asked = placement_questions(context, course().units, seed_for(token))
    marks = marks_so_far(get_db(), learner_id(), SOURCE, token)
    if len(marks) < len(asked):
        asking = Asking(asked[len(marks)][1], SOURCE, token)
        return _show(in_turn(asking, len(marks), len(asked), _address(token), in_place=False))
    by_unit: dict[Unit, list[bool]] = {}
    for (unit, _), right in zip(asked, marks, strict=False):
        by_unit.setdefault(unit, []).append(right)
    return render_template("learn/placed.html", by_unit=by_unit)


@blueprint.post(_TRY)
def answer(token: str) -> ResponseReturnValue:
    return _show(unaided(answer_ticket(), _address(token)))


@blueprint.post("/learn/placement")
def skip_units() -> ResponseReturnValue:
    chosen = request.form.getlist("unit")
    lessons = [lesson for unit in course().units if unit.slug in chosen for lesson in unit.lessons]
    if lessons:
        skip(get_db(), ensure_learner(), lessons)
        flash(f"You skipped {counted(len(lessons), 'lesson')}. You can read any of them later.")
    return go_to(url_for("learn.index"))


def _address(token: str) -> str:
    return url_for("placement.question", token=token)


def _show(card: Card) -> ResponseReturnValue:
    return show(card, "learn/placement.html")
