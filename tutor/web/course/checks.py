"""The check that ends a lesson. A try is a token, from which its questions follow."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from flask import Blueprint, abort, render_template, url_for
from flask.typing import ResponseReturnValue

from tutor.course.body import CHECK
from tutor.course.context import Context
from tutor.course.lesson import Lesson
from tutor.course.questions import check_questions
from tutor.course.source import Fault
from tutor.learning.lessons import CheckAttempt, complete
from tutor.questions.question import Question
from tutor.store import attempts
from tutor.web.course.learn import context_of
from tutor.web.database import get_db
from tutor.web.htmx import go_to, wants_fragment
from tutor.web.questions.cards import Card, NextLink, show
from tutor.web.questions.runs import Run, secret_seed
from tutor.web.questions.tickets import answer_ticket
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
            questions, run = _questions_and_run(context, token)
            last_try = _standing(run) if run.finished else None
        if not token or last_try:
            # The new try follows from the last, so that a reload shows the same first question.
            text = f"{guest_key()} {lesson.slug} {token}"
            token = hashlib.blake2b(text.encode(), digest_size=6).hexdigest()
            questions, run = _questions_and_run(context, token)
    except Fault:
        return None
    if run.finished:
        return None
    return CheckInLesson(next_card(run, questions), _standing(run), last_try)


@blueprint.get("/learn/<slug>/check")
def start(slug: str) -> ResponseReturnValue:
    if wants_fragment():
        return question(slug, new_token())
    # The try goes in the address, so that a reload carries on with it.
    return go_to(_address(context_of(slug).lesson.slug, new_token()))


@blueprint.get(_TRY)
def question(slug: str, token: str) -> ResponseReturnValue:
    context = context_of(slug)
    questions, run = _settled(context, token)
    if not run.finished:
        return _show(next_card(run, questions), context.lesson)
    template = "learn/_result.html" if wants_fragment() else "learn/result.html"
    return render_template(template, lesson=context.lesson, result=_standing(run))


@blueprint.post(_TRY)
def answer(slug: str, token: str) -> ResponseReturnValue:
    context = context_of(slug)
    card = unaided(answer_ticket(), _address(slug, token))
    _settled(context, token)
    return _show(card, context.lesson)


def next_card(run: Run, questions: Sequence[Question], in_place: bool = True) -> Card:
    """The card for a try's next question. `in_place` is whether its result takes a card's place."""
    card = run.card(questions[len(run.attempts)], NextLink(run.address, "Finish", in_place))
    return unaided(card, run.address)


def unaided(card: Card, action: str) -> Card:
    """The card with no hints and no links, and with its form sent to `action`."""
    return replace(card, action=action, offers_hints=False, offers_links=False)


def _questions_and_run(context: Context, token: str) -> tuple[list[Question], Run]:
    """A try's questions, and the visitor's run through them."""
    questions, slug = check_questions(context, secret_seed(token)), context.lesson.slug
    return questions, Run(SOURCE, f"{slug}/{token}", len(questions), address=_address(slug, token))


def _settled(context: Context, token: str) -> tuple[list[Question], Run]:
    """As `_questions_and_run`, but a pass also completes the lesson."""
    questions, run = _questions_and_run(context, token)
    if not questions:
        abort(404)
    if _standing(run).passed:
        complete(get_db(), ensure_learner(), context.lesson)
    return questions, run


def _standing(run: Run) -> CheckAttempt:
    return CheckAttempt(run.length, run.marks)


def _address(slug: str, token: str) -> str:
    return url_for("checks.question", slug=slug, token=token)


def _show(card: Card, lesson: Lesson) -> ResponseReturnValue:
    return show(card, "learn/question.html", lesson=lesson, back=lesson.link(CHECK))
