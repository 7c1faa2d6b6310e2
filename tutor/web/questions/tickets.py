"""A question travels in its form as a signed ticket, so that asking one stores nothing."""

from dataclasses import fields, replace
from functools import cache
from typing import Any, NamedTuple

from flask import abort, current_app, g, request, url_for
from itsdangerous import BadData, Serializer, URLSafeSerializer, base64_encode

from tutor.drills.catalogue import load_drill
from tutor.learning.answers import IssuedQuestion, record_answer
from tutor.questions.grading import grade
from tutor.questions.question import Question
from tutor.web.database import get_db
from tutor.web.questions.cards import Card, NextLink, with_reply
from tutor.web.visitor import ensure_learner, guest_key


class Ticket(NamedTuple):
    issued: IssuedQuestion
    next_link: NextLink | None = None
    caption: str = ""
    aided: bool = True
    """Whether the card offers hints and links before it is answered."""


class _TicketSigner(URLSafeSerializer):
    """Leaves a ticket uncompressed, since its whole page will be. It reads either kind."""

    def dump_payload(self, obj: Any) -> bytes:
        return base64_encode(Serializer.dump_payload(self, obj))


def ask(ticket: Ticket) -> Card:
    """The card for a question. Its answer comes to `/practice/KIND`, and is recorded there."""
    return _card(ticket, _signed(ticket))


def _card(ticket: Ticket, signed: str) -> Card:
    guest_key()
    issued = ticket.issued
    return Card(
        load_drill(issued.question),
        url_for("practice.answer", kind=issued.question.kind),
        # `stopwatch.js` fills in the seconds.
        {"ticket": signed, "seconds": ""},
        ticket.caption,
        ticket.next_link,
        offers_hints=ticket.aided,
        offers_links=ticket.aided,
        hints=issued.hints,
    )


def answer_ticket() -> Card:
    """The card for the posted form. A verdict is stored before it is shown."""
    ticket = posted_ticket()
    card = with_reply(_card(ticket, request.form["ticket"]))
    measured = request.form.get("seconds", type=float)
    if card.verdict is None:
        hinted = ticket._replace(issued=replace(ticket.issued, hints=card.hints))
        return replace(card, hidden={"ticket": _signed(hinted), "seconds": str(measured or "")})
    stored = record_answer(get_db(), ensure_learner(), ticket.issued, card.verdict, measured)
    if stored.answer != card.verdict.answer:
        # The form was sent before, and that answer stands.
        card = replace(card, verdict=grade(card.drill, stored.answer))
    return card if ticket.aided else replace(card, offers_links=True)


@cache
def _signer(secret: str) -> URLSafeSerializer:
    return _TicketSigner(secret, salt="ticket")


def _signed(ticket: Ticket) -> str:
    question, *rest = (getattr(ticket.issued, field.name) for field in fields(IssuedQuestion))
    return _signer(current_app.secret_key).dumps([question.as_json(), rest, *ticket[1:]])


def posted_ticket() -> Ticket:
    ticket: Ticket | None = g.get("ticket")
    if ticket is None:
        ticket = g.ticket = _read(request.form.get("ticket", ""))
    return ticket


def _read(signed: str) -> Ticket:
    try:
        question, rest, next_link, *others = _signer(current_app.secret_key).loads(signed)
    except BadData:
        abort(400, "This answer came without its question. Open the drill again for a new one.")
    return Ticket(
        IssuedQuestion(Question.from_json(question), *rest),
        next_link and NextLink(*next_link),
        *others,
    )
