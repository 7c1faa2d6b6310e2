"""The course: its path, each lesson, and the exercises in a lesson."""

from dataclasses import replace
from random import Random

from flask import Blueprint, abort, current_app, render_template, url_for
from flask.typing import ResponseReturnValue

from tutor.course.body import Block
from tutor.course.context import Context
from tutor.course.lesson import TRACKS, Lesson, Link
from tutor.course.library import Course, load_course
from tutor.course.questions import exercise_in
from tutor.course.source import Fault, at
from tutor.learning.answers import IssuedQuestion
from tutor.learning.lessons import upcoming
from tutor.questions.drill import Drill
from tutor.questions.question import QuestionSpec
from tutor.store import lessons
from tutor.store.lessons import LessonDone
from tutor.web.course.lesson_text import lesson_html
from tutor.web.database import get_db
from tutor.web.errors import error_page
from tutor.web.questions.cards import Card, NextLink, show
from tutor.web.questions.tickets import Ticket, answer_ticket, ask
from tutor.web.visitor import learner_id, settings

blueprint = Blueprint("learn", __name__)


@blueprint.app_template_global()
def course() -> Course:
    return load_course(current_app.config.get("CONTENT_FOLDER"))


@blueprint.app_template_global()
def lessons_done() -> dict[str, LessonDone]:
    learner = learner_id()
    return lessons.done_by(get_db(), learner) if learner else {}


@blueprint.app_template_global()
def next_lesson() -> Lesson | None:
    return upcoming(course(), lessons_done(), settings().rules)


@blueprint.app_template_global()
def lesson_for_skill(id: str) -> Link | None:
    return course().for_skill(id)


@blueprint.app_template_global()
def lesson_for_drill(drill: type[Drill], wanted: QuestionSpec) -> Link | None:
    """The lesson on the skill in the spec, or else the first lesson to lead to the whole drill."""
    if wanted.skill:
        return course().for_skill(wanted.skill)
    for lesson in course().lessons.values():
        kind, _, aim = (lesson.spec.text("drill") or "").partition("?")
        game = lesson.rules_for(wanted.rules).game
        if kind == drill.kind and "skill=" not in aim and game in drill.games:
            return lesson.link()
    return None


@blueprint.app_template_global()
def lesson_for_mistake(id: str) -> Link | None:
    return course().for_mistake(id)


def context_of(slug: str) -> Context:
    """A lesson, under the rules that this visitor reads it in."""
    lesson = course().lessons.get(slug) or abort(404)
    return Context(lesson, lesson.rules_for(settings().rules))


@blueprint.get("/learn")
def index() -> str:
    rules = settings().rules
    own = TRACKS.get(rules.game, f"{rules.game_name}: your course")
    tracks = {"riichi": (own, course().own_units(rules))}
    for unit in course().other_units(rules):
        tracks.setdefault(unit.track, (TRACKS[unit.track], []))[1].append(unit)
    return render_template(
        "learn/index.html", tracks=tracks, done=lessons_done(), upcoming=next_lesson()
    )


@blueprint.get("/learn/<slug>")
def lesson(slug: str) -> str:
    context = context_of(slug)
    return render_template(
        "learn/lesson.html",
        lesson=context.lesson,
        rules=context.rules,
        text=lesson_html(course(), context, settings().names),
        done=lessons_done(),
    )


@blueprint.get("/learn/<slug>/exercise/<int:number>")
def exercise(slug: str, number: int) -> ResponseReturnValue:
    context = context_of(slug)
    block = next((block for block in context.lesson.body.blocks if block.number == number), None)
    return _show(exercise_card(context.lesson, block or abort(404)), slug, number)


@blueprint.post("/learn/<slug>/exercise/<int:number>")
def answer(slug: str, number: int) -> ResponseReturnValue:
    return _show(_answered_here(answer_ticket(), slug, number), slug, number)


@blueprint.app_template_global()
def exercise_card(lesson: Lesson, block: Block) -> Card:
    found = exercise_in(context_of(lesson.slug), block)
    with at(block.spec.place):
        issued = IssuedQuestion(found.make(Random()), "lesson", lesson.slug)
    again = url_for("learn.exercise", slug=lesson.slug, number=block.number)
    next_link = NextLink(again, "Another") if found.endless else None
    return _answered_here(ask(Ticket(issued, next_link, "Try it")), lesson.slug, block.number)


@blueprint.app_errorhandler(Fault)
def _faulty(fault: Fault) -> ResponseReturnValue:
    return error_page(409, "This lesson needs mending", f"{fault.place.brief}: {fault.message}")


def _answered_here(card: Card, slug: str, number: int) -> Card:
    """The card, with its form sent to the lesson's own address, so that the reply leads back."""
    action = url_for("learn.answer", slug=slug, number=number)
    return replace(card, action=action, offers_links=card.verdict is not None)


def _show(card: Card, slug: str, number: int) -> ResponseReturnValue:
    lesson = context_of(slug).lesson
    return show(card, "learn/question.html", lesson=lesson, back=lesson.link(f"at-{number}"))
