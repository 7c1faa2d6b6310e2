"""A question travels in its form as a signed ticket, so that asking one stores nothing."""

from dataclasses import fields, replace
from typing import NamedTuple

from flask import abort, current_app, request, url_for
from itsdangerous import BadData, URLSafeSerializer

from tutor.drills.catalogue import pose
from tutor.drills.grading import grade
from tutor.drills.question import Question
from tutor.learning.asking import Asking, record_answer
from tutor.web.cards import Card, Onward, with_reply
from tutor.web.database import get_db
from tutor.web.visitor import ensure_learner, guest_key


class Ticket(NamedTuple):
    asking: Asking
    onward: Onward | None = None
    caption: str = ""


def ask(ticket: Ticket) -> Card:
    """The card for a question. Its answer comes to `/practice/KIND`, and is recorded there."""
    guest_key()
    asking = ticket.asking
    return Card(
        pose(asking.question),
        url_for("practice.answer", kind=asking.question.kind),
        _hidden(ticket),
        ticket.caption,
        ticket.onward,
        hints=asking.hints,
    )


def answer_ticket() -> Card:
    """The card for the posted form. A verdict is stored before it is shown."""
    ticket = posted_ticket()
    card = with_reply(ask(ticket))
    if card.verdict is None:
        hinted = ticket._replace(asking=replace(ticket.asking, hints=card.hints))
        return replace(card, hidden=_hidden(hinted))
    stored = record_answer(get_db(), ensure_learner(), ticket.asking, card.verdict)
    if stored.answer == card.verdict.answer:
        return card
    # The form was sent before, and that answer stands.
    return replace(card, verdict=grade(card.drill, stored.answer))


def _signer() -> URLSafeSerializer:
    return URLSafeSerializer(current_app.config["SECRET_KEY"], salt="ticket")


def _hidden(ticket: Ticket) -> dict[str, str]:
    question, *rest = (getattr(ticket.asking, field.name) for field in fields(Asking))
    return {"ticket": _signer().dumps([question.as_json(), rest, ticket.onward, ticket.caption])}


def posted_ticket() -> Ticket:
    try:
        question, rest, onward, caption = _signer().loads(request.form.get("ticket", ""))
    except BadData:
        abort(400, "This answer came without its question. Open the drill again for a new one.")
    return Ticket(Asking(Question.from_json(question), *rest), onward and Onward(*onward), caption)
