"""The Continue button."""

from random import Random

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from tutor.learning.asking import Asking
from tutor.learning.ledger import REVIEW
from tutor.learning.next_step import REST, Step, next_step, question_for
from tutor.store import standings
from tutor.web.cards import Onward, show
from tutor.web.database import get_db
from tutor.web.tickets import Ticket, ask
from tutor.web.visitor import learner_id, settings

blueprint = Blueprint("review", __name__)


@blueprint.get("/continue")
def question() -> ResponseReturnValue:
    resting = request.args.getlist("after")[-REST:]
    step = my_next_step(*resting)
    asked = question_for(get_db(), learner_id(), step.topic, Random())
    onward = Onward(url_for("review.question", after=[*resting, step.topic.id][-REST:]))
    return show(ask(Ticket(Asking(asked, REVIEW), onward, why(step))), "review/question.html")


@blueprint.app_template_global()
def my_next_step(*resting: str) -> Step:
    learner = learner_id()
    known = standings.skills(get_db(), learner) if learner else {}
    return next_step(known, settings().rules, resting)


@blueprint.app_template_global()
def has_begun() -> bool:
    return learner_id() is not None


@blueprint.app_template_filter()
def why(step: Step) -> str:
    """Such as "Review: pinfu"."""
    return f"{step.reason}: {step.topic.skill.name.spelled(settings().names)}"
