"""A teacher's changes to an assignment. Its questions are fixed once somebody has started."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from sqlite_utils import Database

from tutor.classroom.assignments.drafts import MOST_QUESTIONS, PaperPart
from tutor.classroom.assignments.questions import is_generated, lesson_questions, replacement
from tutor.classroom.assignments.terms import check_terms
from tutor.course.library import Course
from tutor.drills.catalogue import load_drill
from tutor.drills.common.quiz import QuizDrill
from tutor.learning import answers
from tutor.questions.question import Question
from tutor.rules.core.errors import Invalid
from tutor.rules.records.hand_records import read_rules
from tutor.store import allowances, assignments, feedback, sittings
from tutor.store.allowances import Extension
from tutor.store.assignments import Assignment, Slot, Terms
from tutor.store.database import writing

_FIXED = "A student has started, so the questions are fixed. Make a copy to change them."


def change(db: Database, assignment: Assignment, title: str, note: str, terms: Terms) -> None:
    with writing(db):
        assignment = _fresh(db, assignment)
        if terms.own != assignment.terms.own and sittings.any_begun(db, assignment.id):
            raise Invalid(_FIXED, "own")
        _check_offline_marks(db, assignment, terms.offline_marks)
        assignments.change(db, assignment.id, title, note, terms)
        sittings.unsettle(db, assignment.id)


def publish(db: Database, assignment: Assignment) -> None:
    with writing(db):
        assignment, now = _fresh(db, assignment), answers.now()
        if assignment.published:
            return
        if not assignment.items and not assignment.is_offline:
            raise Invalid("Add some questions or a lesson before you publish.")
        check_terms(assignment.terms)
        if assignment.terms.due and assignment.terms.due <= now:
            raise Invalid("The due time has passed already. Choose a later one.", "due")
        assignments.set_published(db, assignment.id, now)


def withdraw(db: Database, assignment: Assignment) -> None:
    with writing(db):
        if sittings.any_begun(db, assignment.id):
            raise Invalid("A student has started, so this cannot become a draft again.")
        assignments.set_published(db, assignment.id, None)


def extend(db: Database, assignment: Assignment, learner_id: int, extension: Extension) -> None:
    terms = assignment.terms
    if extension.due and not (terms.due and extension.due > terms.due):
        raise Invalid("Their due time must be later than the class's.", "until")
    if extension.minutes and not terms.minutes:
        raise Invalid("This assignment has no time limit to add minutes to.", "extra")
    with writing(db):
        allowances.extend(db, _fresh(db, assignment).id, learner_id, extension)
        sittings.unsettle(db, assignment.id)


def excuse(db: Database, assignment: Assignment, learner_id: int, is_excused: bool) -> None:
    with writing(db):
        if is_excused:
            allowances.excuse(db, _fresh(db, assignment).id, [learner_id])
        else:
            allowances.unexcuse(db, _fresh(db, assignment).id, learner_id)


def open_to_questions(db: Database, class_id: int) -> list[Assignment]:
    """A class's assignments to which questions can still be added."""
    return [
        each
        for each in assignments.of_class(db, class_id)
        if not each.is_offline and not sittings.any_begun(db, each.id)
    ]


def check_room(assignment: Assignment, more: int) -> None:
    if assignment.length + more > MOST_QUESTIONS:
        raise Invalid(
            f"An assignment can have at most {MOST_QUESTIONS} questions. "
            f"This one has {assignment.length}, so there is no room for {more} more.",
            "count",
        )


def add(db: Database, assignment: Assignment, part: PaperPart) -> None:
    """Add a part to the paper, without any lesson, scene or fixed question that it has already."""
    with _changing_paper(db, assignment) as assignment:
        if part.item.is_task and part.item in assignment.tasks:
            return
        questions = part.questions
        if part.item.kind in ("hand", "written", "own"):
            present = {_identity(slot.question) for slot in assignments.paper(db, assignment.id)}
            if not (questions := [q for q in questions if _identity(q) not in present]):
                return
        check_room(assignment, len(questions))
        assignments.add_item(db, assignment.id, part.item, questions)


def remove_item(db: Database, assignment: Assignment, item_id: int) -> None:
    with _changing_paper(db, assignment) as assignment:
        if item_id in assignment.items:
            assignments.remove_item(db, item_id)


def remove_question(db: Database, assignment: Assignment, slot: Slot) -> None:
    with _changing_paper(db, assignment):
        assignments.remove_question(db, slot)


def swap(db: Database, course: Course, assignment: Assignment, slot: Slot) -> None:
    item, old = assignment.items[slot.item_id], slot.question
    present = [slot.question for slot in assignments.paper(db, assignment.id)]
    if is_generated(old):
        new = replacement(old, item, Random(), {question.fingerprint for question in present})
    elif item.kind == "own":
        raise Invalid("This question is your own. Remove it, and add another from your list.")
    elif item.kind == "hand":
        raise Invalid("This hand is your own. Remove it, and add another from the calculator.")
    else:
        taken = set(map(_identity, present))
        pool = lesson_questions(course, item, read_rules(old.data), Random())
        if not (spare := [question for question in pool if _identity(question) not in taken]):
            raise Invalid("That lesson has no other question to swap in.")
        new = Random().choice(spare)
    with _changing_paper(db, assignment):
        assignments.replace_question(db, slot.id, new)


def _check_offline_marks(db: Database, assignment: Assignment, out_of: int) -> None:
    if not assignment.is_offline:
        if out_of:
            raise Invalid("Work on the site is out of one mark for each thing that it asks.")
    elif not out_of:
        raise Invalid("Say what this work is marked out of.", "offline_marks")
    elif (highest := feedback.highest_mark(db, assignment.id) or 0) > out_of:
        raise Invalid(f"A student has {highest}, which is more than {out_of}.", "offline_marks")


def _identity(question: Question) -> object:
    """What tells questions apart. A written one is the same in whatever order its answers come."""
    if question.kind != QuizDrill.kind:
        return question.fingerprint
    return load_drill(question).text, *question.data["tiles"]


@contextmanager
def _changing_paper(db: Database, assignment: Assignment) -> Iterator[Assignment]:
    """A transaction in which to change the paper. It is refused once a student has started."""
    with writing(db):
        if assignment.is_offline:
            raise Invalid("This is work on paper, so it asks nothing on the site.")
        if sittings.any_begun(db, assignment.id):
            raise Invalid(_FIXED)
        yield _fresh(db, assignment)
        if (after := _fresh(db, assignment)).published and not after.items:
            raise Invalid("A published assignment cannot be empty. Make it a draft again first.")


def _fresh(db: Database, assignment: Assignment) -> Assignment:
    found = assignments.get(db, assignment.id)
    if found is None:
        raise Invalid("This assignment has been deleted.")
    return found
