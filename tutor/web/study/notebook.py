"""The notebook of missed questions, and any past answer seen again."""

from dataclasses import replace

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.drills.catalogue import load_drill
from tutor.learning.answers import IssuedQuestion
from tutor.learning.ledger import RETRY, is_withheld
from tutor.questions.grading import grade
from tutor.store import attempts, standings
from tutor.store.attempts import Attempt
from tutor.web.database import get_db
from tutor.web.questions.cards import Card, NextLink, show
from tutor.web.questions.tickets import Ticket, ask
from tutor.web.security import local_address
from tutor.web.visitor import learner_id

blueprint = Blueprint("notebook", __name__)
blueprint.add_app_template_global(load_drill)

_PAGE = 12


@blueprint.get("/progress/notebook")
def index() -> str:
    learner, before = learner_id(), request.args.get("before", type=float)
    missed = standings.notebook(get_db(), learner, _PAGE + 1, before) if learner else []
    older = url_for("notebook.index", before=missed[_PAGE - 1].at) if missed[_PAGE:] else None
    return render_template("progress/notebook.html", missed=missed[:_PAGE], older=older)


@blueprint.get("/progress/notebook/<path:nonce>")
def retry(nonce: str) -> ResponseReturnValue:
    missed = _mine(nonce)
    next_link = NextLink(url_for("notebook.index"), "Back to the notebook", in_place=False)
    for older in standings.notebook(get_db(), missed.learner_id, 1, missed.at):
        next_link = NextLink(url_for("notebook.retry", nonce=older.nonce))
    ticket = Ticket(
        IssuedQuestion(missed.question, RETRY), next_link, "Get it right to cross it out"
    )
    return show(ask(ticket), "progress/retry.html")


@blueprint.get("/progress/answers/<path:nonce>")
def answer(nonce: str) -> ResponseReturnValue:
    attempt = _mine(nonce)
    again = NextLink(url_for("notebook.retry", nonce=nonce), "Try it again", in_place=False)
    card = answered_card(attempt, None if attempt.correct else again, "As you answered it")
    return show(card, "progress/answer.html", back=local_address(request.args.get("back")))


def answered_card(attempt: Attempt, next_link: NextLink | None, caption: str) -> Card:
    """The card of one of the visitor's past answers, with its verdict."""
    asked = IssuedQuestion(attempt.question, attempt.source, attempt.context, attempt.nonce)
    card = ask(Ticket(asked, next_link, caption))
    return replace(card, verdict=grade(card.drill, attempt.answer))


def _mine(nonce: str) -> Attempt:
    learner = learner_id()
    attempt = attempts.find(get_db(), learner, nonce) if learner else None
    if attempt is None or is_withheld(get_db(), attempt):
        abort(404, "There is no such answer of yours to show.")
    return attempt
