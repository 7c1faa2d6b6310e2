"""The placement quiz, after which a player may skip the units that they know."""

from flask import Blueprint, abort, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import SelectMultipleField

from tutor.course.context import Context
from tutor.course.lesson import Unit
from tutor.course.questions import placement_questions, sampled_questions
from tutor.learning.lessons import skip_only, units_known
from tutor.questions.question import Question
from tutor.rules.core.names import counted
from tutor.web.course.checks import latest_token, new_token, next_card, unaided
from tutor.web.course.learn import course
from tutor.web.database import get_db
from tutor.web.forms import SiteForm
from tutor.web.htmx import go_to
from tutor.web.questions.cards import Card, show
from tutor.web.questions.runs import Run, secret_seed
from tutor.web.questions.tickets import answer_ticket
from tutor.web.visitor import ensure_learner, learner_id, settings

blueprint = Blueprint("placement", __name__)

SOURCE = "placement"
_TRY = "/learn/placement/<string(length=12):token>"


class SkipForm(SiteForm):
    unit = SelectMultipleField()


@blueprint.get("/learn/placement")
def start() -> ResponseReturnValue:
    """Go on with the visitor's unfinished quiz, or begin a new one."""
    token = latest_token(SOURCE)
    if not token or "afresh" in request.args or _questions_and_run(token)[1].finished:
        token = new_token()
    return go_to(_address(token))


@blueprint.get(_TRY)
def question(token: str) -> ResponseReturnValue:
    asked, run = _questions_and_run(token)
    if not run.finished:
        return _show(next_card(run, [question for _, question in asked], in_place=False))
    by_unit: dict[Unit, list[bool]] = {}
    for (unit, _), right in zip(asked, run.marks, strict=True):
        by_unit.setdefault(unit, []).append(right)
    return render_template("learn/placed.html", by_unit=by_unit, known=units_known(by_unit))


@blueprint.post(_TRY)
def answer(token: str) -> ResponseReturnValue:
    return _show(unaided(answer_ticket(), _address(token)))


@blueprint.post("/learn/placement")
def skip_units() -> ResponseReturnValue:
    """Skip the units that are ticked, and take back any earlier skip of the others."""
    chosen = SkipForm().unit.data or ()
    units = course().units_for(settings().rules)
    lessons = [lesson for unit in units if unit.slug in chosen for lesson in unit.lessons]
    apart = course().lessons.keys() - {lesson.slug for unit in units for lesson in unit.lessons}
    if lessons or learner_id():
        restored = skip_only(get_db(), ensure_learner(), lessons, apart)
        if lessons:
            flash(f"You skipped {counted(len(lessons), 'lesson')}. You can read any of them later.")
        if restored:
            flash(f"You put {counted(restored, 'skipped lesson')} back in your course.")
    return go_to(url_for("learn.index"))


def _questions(token: str) -> list[tuple[Unit, Question]]:
    quiz, rules = course().placement or abort(404), settings().rules
    own = course().own_units(rules)
    if not {heading.title for heading in quiz.headings} <= {unit.slug for unit in own}:
        return sampled_questions(own, rules, secret_seed(token))
    context = Context(quiz, quiz.rules_for(rules))
    return placement_questions(context, course().units, secret_seed(token))


def _questions_and_run(token: str) -> tuple[list[tuple[Unit, Question]], Run]:
    """A try's questions, each with its unit, and the visitor's run through them."""
    asked = _questions(token)
    return asked, Run(SOURCE, token, len(asked), address=_address(token))


def _address(token: str) -> str:
    return url_for("placement.question", token=token)


def _show(card: Card) -> ResponseReturnValue:
    return show(card, "learn/placement.html")
