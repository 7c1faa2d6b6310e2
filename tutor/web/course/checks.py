"""The check that ends a lesson. A try is a token, from which its questions follow."""

import secrets
from dataclasses import replace

from flask import Blueprint, abort, current_app, render_template, url_for
from flask.typing import ResponseReturnValue

from tutor.course.body import CHECK
from tutor.course.context import Context
from tutor.course.lesson import Lesson
from tutor.course.questions import check_questions
from tutor.course.source import Fault
from tutor.drills.question import Question
from tutor.learning.asking import Asking
from tutor.learning.lessons import Try, complete, marks_so_far
from tutor.web.course.learn import context_of
from tutor.web.database import get_db
from tutor.web.htmx import wants_fragment
from tutor.web.questions.cards import Card, Onward, show
from tutor.web.questions.tickets import Ticket, answer_ticket, ask
from tutor.web.visitor import ensure_learner, learner_id

blueprint = Blueprint("checks", __name__)

SOURCE = "check"
_TRY = "/learn/<slug>/check/<string(length=12):token>"


def new_token() -> str:
    return secrets.token_hex(6)


def seed_for(token: str) -> str:
    return f"{current_app.config['SECRET_KEY']!r}{token}"


@blueprint.app_template_global()
def first_of_check(lesson: Lesson) -> tuple[Card, Try] | None:
    token = new_token()
    try:
        questions = check_questions(context_of(lesson.slug), seed_for(token))
    except Fault:
        return None
    return (_card(lesson.slug, token, questions, 0), Try(len(questions))) if questions else None


@blueprint.get("/learn/<slug>/check")
def start(slug: str) -> ResponseReturnValue:
    return question(slug, new_token())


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


def in_turn(asking: Asking, n: int, length: int, address: str, in_place: bool = True) -> Card:
    """The card for a try's nth question. `in_place` is whether its result takes a card's place."""
    # The nonce is the question's place in the try, so that a reload gives no second go at it.
    asking = replace(asking, nonce=f"{asking.context}/{n}")
    onward = Onward(address) if n + 1 < length else Onward(address, "Finish", in_place)
    return unaided(ask(Ticket(asking, onward, f"Question {n + 1} of {length}")), address)


def unaided(card: Card, action: str) -> Card:
    return replace(card, action=action, offers_hints=False, offers_links=False)


def _settled(context: Context, token: str) -> tuple[list[Question], Try]:
    """The try's questions and how it stands. One that is passed completes the lesson."""
    lesson = context.lesson
    questions = check_questions(context, seed_for(token)) or abort(404)
    so_far = Try(
        len(questions), marks_so_far(get_db(), learner_id(), SOURCE, f"{lesson.slug}/{token}")
    )
    if so_far.passed:
        complete(get_db(), ensure_learner(), lesson)
    return questions, so_far


def _card(slug: str, token: str, questions: list[Question], n: int) -> Card:
    asking = Asking(questions[n], SOURCE, f"{slug}/{token}")
    return in_turn(asking, n, len(questions), _address(slug, token))


def _address(slug: str, token: str) -> str:
    return url_for("checks.question", slug=slug, token=token)


def _show(card: Card, lesson: Lesson) -> ResponseReturnValue:
    return show(card, "learn/question.html", lesson=lesson, back=lesson.link(CHECK))
