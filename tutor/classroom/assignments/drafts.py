"""New assignments: from parts, from a unit, on a mistake, or as a copy."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from sqlite_utils import Database

from tutor.classroom.assignments.questions import drill_questions, lesson_questions
from tutor.classroom.own_questions import editing as own_editing
from tutor.course.lesson import Lesson, Unit
from tutor.course.library import Course
from tutor.course.scenes import all_scenes, scene_under
from tutor.drills.catalogue import DRILLS, MISTAKES, load_drill, question_on, rules_of
from tutor.questions.question import Question
from tutor.rules.core.errors import Invalid, Refusal
from tutor.rules.records.hand_records import RULE_FIELDS, read_rules, write_rules
from tutor.rules.scoring.ruleset import RuleSet
from tutor.store import assignments, own_questions
from tutor.store.assignments import Assignment, Item, Terms
from tutor.store.classes import Class
from tutor.store.database import writing

MOST_QUESTIONS = 200
FOLLOW_UP_LENGTH = 6
# A unit's or a week's assignment asks about this many questions, and at least one from each lesson.
_UNIT_LENGTH = 12


class PaperPart(NamedTuple):
    """An item with its questions. Making them is slow, so it comes before the write lock."""

    item: Item
    questions: Sequence[Question] = ()


def create(
    db: Database,
    class_: Class,
    title: str,
    parts: Sequence[PaperPart] = (),
    terms: Terms | None = None,
    note: str = "",
) -> Assignment:
    """A new draft."""
    with writing(db):
        id = assignments.add(db, class_.id, title, note, terms or Terms())
        for part in parts:
            assignments.add_item(db, id, *part)
        made = assignments.get(db, id)
    assert made
    return made


def unused_title(db: Database, class_: Class, title: str) -> str:
    """The title, numbered if it is taken, so that the gradebook's columns can be told apart."""
    taken = {assignment.title for assignment in assignments.of_class(db, class_.id)}
    numbered = (f"{title[:95]} {n}" for n in range(2, len(taken) + 2))
    return next(each for each in (title, *numbered) if each not in taken)


def ready_made(db: Database, class_: Class, course: Course, unit: Unit) -> Assignment:
    """A draft with a unit's lessons and a short quiz on them."""
    parts = parts_for_lessons(course, unit.lessons, class_.rules)
    return create(db, class_, unused_title(db, class_, unit.title), parts)


def parts_for_lessons(course: Course, lessons: Sequence[Lesson], rules: RuleSet) -> list[PaperPart]:
    """The lessons and the scenes that they lead to, then questions from each one's check."""
    slugs = dict.fromkeys(
        scene_under(slug, lesson.rules_for(rules)).slug
        for lesson in lessons
        for slug in lesson.scenes
        if slug in all_scenes()
    )
    parts = [PaperPart(Item("lesson", lesson.slug)) for lesson in lessons]
    parts += [PaperPart(Item("scene", slug)) for slug in slugs]
    return parts + parts_from_checks(course, lessons, rules)


def parts_from_checks(course: Course, lessons: Sequence[Lesson], rules: RuleSet) -> list[PaperPart]:
    """A few questions from the check of each lesson."""
    rng, parts = Random(), list[PaperPart]()
    for lesson in lessons[:MOST_QUESTIONS]:
        item = Item("check", lesson.slug)
        # One faulty lesson of a teacher's must not cost all the others.
        with suppress(Invalid):
            pool = lesson_questions(course, item, rules, rng)
            share = min(len(pool), max(1, round(_UNIT_LENGTH / len(lessons))))
            drawn = [pool[n] for n in sorted(rng.sample(range(len(pool)), share))]
            parts += [PaperPart(item, drawn)] if drawn else []
    return parts


def follow_up(
    db: Database, class_: Class, mistake: str, example: Question | None = None
) -> Assignment:
    """A draft aimed at a mistake. Its title names only the drill, so as to give no answer away."""
    part = part_on_mistake(class_, mistake, example, FOLLOW_UP_LENGTH)
    title = unused_title(db, class_, f"Follow-up: {load_drill(part.questions[0]).title}")
    return create(db, class_, title, [part], Terms(hints=True, own=True))


def part_on_mistake(class_: Class, mistake: str, example: Question | None, count: int) -> PaperPart:
    """Questions whose every answer this mistake changes, in the drill and game of the example."""
    if mistake not in MISTAKES:
        raise Invalid(f"There is no mistake “{mistake[:40]}”.", "mistake")
    usual = read_rules(example.data) if example else class_.rules
    drills = [drill for drill in DRILLS if MISTAKES[mistake] in drill.mistakes]
    drills.sort(key=lambda d: (usual.game not in d.games, not example or d.kind != example.kind))
    for drill in drills:
        rules = rules_of(drill, class_.rules, usual)
        named = None if rules == class_.rules else rules.id
        item = Item("drill", drill.kind, named, mistake=mistake)
        with suppress(Invalid):
            return PaperPart(item, drill_questions(item, class_.rules, count, Random()))
    raise Invalid(f"That mistake changes no answer under {class_.rules.name}.", "mistake")


def follow_ups(db: Database, class_id: int) -> dict[str, Assignment]:
    """For each mistake, the latest published assignment with questions that are aimed at it."""
    return {
        item.mistake: assignment
        for assignment in assignments.published(db, class_id)
        for item in assignment.items.values()
        if item.mistake
    }


def copy(db: Database, course: Course, source: Assignment, origin: Class, to: Class) -> Assignment:
    """Copy an assignment as a draft with no times. Under other rules, its questions are new."""
    paper, parts = assignments.paper(db, source.id), []
    for id, item in source.items.items():
        part = PaperPart(item, [slot.question for slot in paper if slot.item_id == id])
        parts.append(part if to.rules == origin.rules else _remade(course, part, origin, to))
    title = unused_title(db, to, source.title)
    terms = source.terms._replace(opens=None, due=None)
    with writing(db):
        if to.id != origin.id:
            parts = [_with_own_copies(db, part, to) for part in parts]
        return create(db, to, title, parts, terms, source.note)


def _with_own_copies(db: Database, part: PaperPart, to: Class) -> PaperPart:
    """The part for another class, which gets any teacher's questions in its own list too."""
    if not any(map(own_questions.id_of, part.questions)):
        return part
    return part._replace(questions=own_editing.copy(db, part.questions, to.id))


def _remade(course: Course, part: PaperPart, origin: Class, to: Class) -> PaperPart:
    """The part under another class's rules. What they cannot ask keeps the rules that it has."""
    item, old = part
    with suppress(Refusal):
        if item.kind == "drill" and not item.rules:
            return PaperPart(item, drill_questions(item, to.rules, len(old), Random()))
        if item.kind in ("check", "written"):
            pool = lesson_questions(course, item, to.rules, Random())
            if pool and read_rules(pool[0].data) != read_rules(old[0].data):
                asked = {load_drill(question).text for question in old}
                pool.sort(key=lambda question: load_drill(question).text not in asked)
                return PaperPart(item, pool[: len(old)])
        if item.kind == "hand" and read_rules(old[0].data) == origin.rules:
            named = {**dict.fromkeys(RULE_FIELDS), **write_rules(to.rules)}
            record = {**(load_drill(old[0]).record() or {}), **named}
            return PaperPart(item, [question_on(old[0].kind, record, old[0].style)])
    return part
