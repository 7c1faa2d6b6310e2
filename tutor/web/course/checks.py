"""The check that ends a lesson. A try is a token, from which its questions follow."""

import hashlib
import secrets
from dataclasses import replace
from typing import NamedTuple

from flask import Blueprint, abort, render_template, url_for
from flask.typing import ResponseReturnValue

from tutor.course.body import CHECK
from tutor.course.context import Context
from tutor.course.lesson import Lesson
from tutor.course.questions import check_questions
from tutor.course.source import Fault
from tutor.learning.answers import IssuedQuestion
from tutor.learning.lessons import CheckAttempt, complete, marks_so_far
from tutor.questions.question import Question
from tutor.store import attempts
from tutor.web.course.learn import context_of
from tutor.web.database import get_db
from tutor.web.htmx import go_to, wants_fragment
from tutor.web.questions.cards import Card, NextLink, show
from tutor.web.questions.runs import secret_seed
from tutor.web.questions.tickets import Ticket, answer_ticket, ask
from tutor.web.security import never_cache
from tutor.web.visitor import ensure_learner, guest_key, learner_id

blueprint = Blueprint("checks", __name__)

SOURCE = "check"
_TRY = "/learn/<slug>/check/<string(length=12):token>"


def new_token() -> str:
    return secrets.token_hex(6)


class CheckInLesson(NamedTuple):
    """A lesson's check, as its page shows it."""

    card: Card
    this_try: CheckAttempt
    last_try: CheckAttempt | None
    """The try before this one, if there was one."""


def latest_token(source: str, prefix: str = "") -> str | None:
    """The token of the try in which the visitor last gave an answer."""
    learner = learner_id()
    context = attempts.latest_context(get_db(), learner, source, prefix) if learner else None
    return context and context.removeprefix(prefix)


@blueprint.app_template_global()
def check_in_lesson(lesson: Lesson) -> CheckInLesson | None:
    """The question that the visitor has reached, or else the first of a new try."""
    context, token, last_try = context_of(lesson.slug), None, None
    try:
        if token := latest_token(SOURCE, f"{lesson.slug}/"):
            questions, this_try = _marked(context, token)
            last_try = this_try if this_try.over else None
        if not token or last_try:
            # The new try follows from the last, so that a reload shows the same first question.
            text = f"{guest_key()} {lesson.slug} {token}"
            token = hashlib.blake2b(text.encode(), digest_size=6).hexdigest()
            questions, this_try = _marked(context, token)
    except Fault:
        return None
    if this_try.over:
        return None
    card = _card(lesson.slug, token, questions, len(this_try.marks))
    return CheckInLesson(card, this_try, last_try)


@blueprint.get("/learn/<slug>/check")
def start(slug: str) -> ResponseReturnValue:
    if wants_fragment():
        return question(slug, new_token())
    # The try goes in the address, so that a reload carries on with it.
    return go_to(_address(context_of(slug).lesson.slug, new_token()))


@blueprint.get(_TRY)
def question(slug: str, token: str) -> ResponseReturnValue:
    context = context_of(slug)
    questions, so_far = _settled(context, token)
    if not so_far.over:
        return _show(_card(slug, token, questions, len(so_far.marks)), context.lesson)
    template = "learn/_result.html" if wants_fragment() else "learn/result.html"
    return render_template(template, lesson=context.lesson, result=so_far)


@blueprint.post(_TRY)
def answer(slug: str, token: str) -> ResponseReturnValue:
    context = context_of(slug)
    card = unaided(answer_ticket(), _address(slug, token))
    _settled(context, token)
    return _show(card, context.lesson)


def in_turn(
    issued: IssuedQuestion, n: int, length: int, address: str, in_place: bool = True
) -> Card:
    """The card for a try's nth question. `in_place` is whether its result takes a card's place."""
    # The nonce is the question's place in the try, so that a reload gives no second go at it.
    never_cache()
    issued = replace(issued, nonce=f"{issued.context}/{n}")
    next_link = NextLink(address) if n + 1 < length else NextLink(address, "Finish", in_place)
    return unaided(ask(Ticket(issued, next_link, f"Question {n + 1} of {length}")), address)


def unaided(card: Card, action: str) -> Card:
    """The card with no hints and no links, and with its form sent to `action`."""
    return replace(card, action=action, offers_hints=False, offers_links=False)


def _marked(context: Context, token: str) -> tuple[list[Question], CheckAttempt]:
    """A try's questions, and the marks that the visitor has so far."""
    questions = check_questions(context, secret_seed(token))
    marks = marks_so_far(get_db(), learner_id(), SOURCE, f"{context.lesson.slug}/{token}")
    return questions, CheckAttempt(len(questions), marks)


def _settled(context: Context, token: str) -> tuple[list[Question], CheckAttempt]:
    """A try's questions and marks, as from `_marked`. A pass also completes the lesson."""
    questions, so_far = _marked(context, token)
    if not questions:
        abort(404)
    if so_far.passed:
        complete(get_db(), ensure_learner(), context.lesson)
    return questions, so_far


def _card(slug: str, token: str, questions: list[Question], n: int) -> Card:
    issued = IssuedQuestion(questions[n], SOURCE, f"{slug}/{token}")
    return in_turn(issued, n, len(questions), _address(slug, token))


def _address(slug: str, token: str) -> str:
    return url_for("checks.question", slug=slug, token=token)


def _show(card: Card, lesson: Lesson) -> ResponseReturnValue:
    return show(card, "learn/question.html", lesson=lesson, back=lesson.link(CHECK))
