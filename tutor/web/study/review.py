"""The Continue button, which asks whatever the learner most needs next."""

from collections.abc import Collection, Mapping
from random import Random

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.course.lesson import Lesson
from tutor.drills.common.quiz import QuizDrill
from tutor.learning import flashcards
from tutor.learning.answers import IssuedQuestion
from tutor.learning.ledger import REVIEW
from tutor.learning.lessons import upcoming
from tutor.learning.next_step import (
    FOR_SPEED,
    REST,
    Reason,
    StudyStep,
    awaiting_lessons,
    has_extras_left,
    next_step,
    question_for,
)
from tutor.learning.speed import slow_skills
from tutor.learning.syllabus import Topic, area_of
from tutor.store import standings
from tutor.store.standings import SkillStanding
from tutor.web.course.learn import course, lessons_done
from tutor.web.database import get_db
from tutor.web.htmx import wants_fragment
from tutor.web.questions.cards import NextLink, show
from tutor.web.questions.tickets import Ticket, ask
from tutor.web.study.choices import my_drills
from tutor.web.study.speed import my_recent_times
from tutor.web.visitor import learner_id, settings

blueprint = Blueprint("review", __name__)

_TERSE = 3


@blueprint.get("/continue")
def question() -> ResponseReturnValue:
    resting, more = request.args.getlist("after")[-REST:], request.args.get("more")
    if not more and (lesson := my_next_lesson()) and not my_next_step().pressing:
        template = "review/_caught_up.html" if wants_fragment() else "review/caught_up.html"
        return render_template(template, lesson=lesson)
    step = my_next_step(*resting)
    if step.topic.id in flashcards.deck(settings().rules):
        asked, context = flashcards.card_question(step.topic, Random()), flashcards.IN_CONTINUE
    else:
        asked = question_for(get_db(), learner_id(), step.topic, Random())
        context = FOR_SPEED if step.reason is Reason.SLOW else ""
    next_link = NextLink(
        url_for("review.question", after=[*resting, step.topic.id][-REST:], more=more)
    )
    issued = IssuedQuestion(asked, REVIEW, context)
    return show(ask(Ticket(issued, next_link, why(step))), "review/question.html")


@blueprint.app_template_global()
def my_next_step(*resting: str) -> StudyStep:
    """What the visitor should study next. Due cards come after skills that are due or shaky."""
    learner = learner_id()
    known = standings.skills(get_db(), learner) if learner else {}
    step = _next_skill(known, resting)
    if learner and step.reason not in (Reason.DUE, Reason.WEAK):
        card = flashcards.due_card(known, settings().rules, resting)
        if card and has_extras_left(get_db(), learner, flashcards.IN_CONTINUE):
            return card
    return step


def _next_skill(known: Mapping[str, SkillStanding], resting: Collection[str]) -> StudyStep:
    learner, rules = learner_id(), settings().rules
    slow = slow_skills(my_recent_times(), known) if settings().speed else {}
    slow_first = bool(learner and slow and has_extras_left(get_db(), learner, FOR_SPEED))
    if not my_next_lesson():
        return next_step(known, rules, resting, slow, slow_first)
    done = lessons_done()
    taught = {id for slug, read in course().lessons.items() if slug in done for id in read.skills}
    waiting = awaiting_lessons(taught, known, my_drills(), rules).union(resting)
    return next_step(known, rules, waiting, slow, slow_first)


@blueprint.app_template_global()
def my_next_lesson() -> Lesson | None:
    """The next lesson of someone who is part of the way through their game's course."""
    done = lessons_done()
    passed = [lesson.slug in done for lesson in course().path(settings().rules)]
    # Only a lesson sets a quiz, so an answer to one shows that a lesson is under way.
    begun = any(passed) if done else any(kind == QuizDrill.kind for kind, _ in my_drills())
    return upcoming(course(), done, settings().rules) if begun and not all(passed) else None


@blueprint.app_template_global()
def has_begun() -> bool:
    return bool(my_drills() or lessons_done())


@blueprint.app_template_filter()
def why(step: StudyStep) -> str:
    """A step's heading, such as "Review: Closed wait (fu)"."""
    return f"{step.reason}: {skill_name(step.topic)}"


@blueprint.app_template_filter()
def skill_name(topic: Topic) -> str:
    """A skill's name, such as "Closed wait (fu)". The area makes a terse name clear."""
    name, area = topic.skill.name.spelled(settings().names), area_of(topic.id)
    if area.lower().removesuffix("s") not in name.lower() and len(name.split()) <= _TERSE:
        name += f" ({area if ' ' in area else area.lower()})"
    return name
