"""Making the questions for an item of an assignment, and others that are like them."""

from collections.abc import Collection
from contextlib import suppress
from random import Random

from tutor.course.context import Context
from tutor.course.lesson import Lesson
from tutor.course.library import Course
from tutor.course.questions import check_questions, exercise_in, written_blocks
from tutor.course.source import Fault
from tutor.drills.catalogue import MISTAKES, check_spec, drill_for, generate, load_drill
from tutor.learning.variety import fresh_question
from tutor.questions.question import Question, QuestionSpec
from tutor.rules.core.errors import Invalid
from tutor.rules.games.registry import preset
from tutor.rules.records.hand_records import read_rules
from tutor.rules.scoring.ruleset import RuleSet
from tutor.store.assignments import Item


def drill_questions(item: Item, rules: RuleSet, count: int, rng: Random) -> list[Question]:
    """Generate `count` questions for a drill item, under the class's `rules`."""
    spec = _spec(item, preset(item.rules) if item.rules else rules)
    questions: list[Question] = []
    taken: set[str] = set()
    for _ in range(count):
        questions.append(_unlike(taken, item.subject, rng, spec))
        taken.add(questions[-1].fingerprint)
    return questions


def lesson_questions(course: Course, item: Item, rules: RuleSet, rng: Random) -> list[Question]:
    """One run of a lesson's check, or all of its written questions."""
    lesson = lesson_of(course, item)
    context = Context(lesson, lesson.rules_for(rules))
    try:
        if item.kind == "check":
            return check_questions(context, str(rng.random()))
        return [exercise_in(context, block).make(rng) for block in written_blocks(context)]
    except Fault as fault:
        raise Invalid(f"“{lesson.title}” has a fault: {fault.message}", "lesson") from None


def lesson_of(course: Course, item: Item) -> Lesson:
    if item.subject not in course.lessons:
        raise Invalid("The course has no such lesson. Choose one from the list.", "lesson")
    return course.lessons[item.subject]


def is_generated(question: Question) -> bool:
    return question.level is not None


def replacement(question: Question, item: Item, rng: Random, taken: Collection[str]) -> Question:
    """A new question with the same drill, level and aim as a generated one."""
    rules = read_rules(question.data)
    spec = QuestionSpec(rules, question.level or 1, question.skill, item.mistake, question.style)
    return _unlike(taken, question.kind, rng, spec)


def twin(question: Question, item: Item, rng: Random, met: Collection[str] = ()) -> Question:
    """A student's own question, of the same skill and level. A written one has no twin."""
    if not is_generated(question):
        return question
    taken = {question.fingerprint, *met}
    if not question.skill and not item.mistake:
        # It was made for no skill, so match the hardest that it turned out to need.
        drill = load_drill(question)
        known = drill.skills(drill.rules)
        needs = sorted(skill for skill in drill.needs() if skill in known)
        skill = max(needs, key=lambda id: known[id].level, default=None)
        aimed = Question(question.kind, question.data, question.level, skill, question.style)
        with suppress(Invalid):
            return replacement(aimed, item, rng, taken)
    with suppress(Invalid):
        return replacement(question, item, rng, taken)
    # A rare mistake can outlast the generator's patience, and that must not stop a sitting.
    return question


def _spec(item: Item, rules: RuleSet) -> QuestionSpec:
    """What to generate. With no level named, an aim is asked at the level where it comes up."""
    drill = drill_for(item.subject, rules)
    mistake = MISTAKES.get(item.mistake or "")
    aim = drill.skills(rules).get(item.skill or (mistake.skill if mistake else ""))
    first = aim.level if aim and aim.level in drill.levels else next(iter(drill.levels))
    spec = QuestionSpec(rules, item.level or first, item.skill, item.mistake)
    check_spec(drill, spec)
    return spec


def _unlike(taken: Collection[str], kind: str, rng: Random, spec: QuestionSpec) -> Question:
    return fresh_question(lambda: generate(kind, rng, spec), lambda new: new.fingerprint in taken)
