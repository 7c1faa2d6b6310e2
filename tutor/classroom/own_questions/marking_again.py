"""Marking again: giving a corrected key to the copies of a question that were already asked."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from sqlite_utils import Database

from tutor.drills.catalogue import load_drill
from tutor.drills.common.own import OwnQuestion
from tutor.learning import reviews
from tutor.questions.grading import grade
from tutor.questions.question import Question
from tutor.rules.core.notation import parse_tiles
from tutor.store import assignments, attempts, live_quizzes, own_questions, sittings
from tutor.store.assignments import Assignment, Slot
from tutor.store.attempts import Attempt
from tutor.store.database import writing
from tutor.store.sittings import Sitting


class ChangedMark(NamedTuple):
    assignment: Assignment
    sitting: Sitting
    place: int
    right: bool
    """Whether the answer is right under the corrected key."""
    seconds: float
    """How long the answer took, which breaks ties in a live quiz."""


@dataclass
class Correction:
    """All that marking one question again would change."""

    slots: list[Slot] = field(default_factory=list)
    """The assignments' copies, each as it would become."""
    attempts: list[Attempt] = field(default_factory=list)
    """The answers to any copy with another key, each as it would become."""
    marks: list[ChangedMark] = field(default_factory=list)
    on_screen: dict[int, Question] = field(default_factory=dict)
    """By the quiz's id, the copy that a live quiz is showing, as it would become."""
    prompts: list[str] = field(default_factory=list)
    """How those copies were worded."""
    unmatched: list[Assignment] = field(default_factory=list)
    """The assignments that ask it with other answers, to which the key cannot be applied."""

    @property
    def is_needed(self) -> bool:
        return bool(self.slots or self.attempts or self.on_screen)


def rekeyed(asked: OwnQuestion, saved: OwnQuestion) -> OwnQuestion | None:
    """The question as it was asked, with today's key. None if that key does not fit its answers."""
    key = saved.key
    if type(key) is not type(asked.key):
        return None
    if isinstance(key, tuple):
        places = _places(asked.answers, saved.answers)
        if not all(n in places for n in key):
            return None
        key = tuple(sorted(places[n] for n in key))
    elif isinstance(key, str) and not set(parse_tiles(key)) <= set(asked.pickable):
        return None
    # The old explanation was written for the old key.
    return asked if key == asked.key else replace(asked, key=key, why=saved.why)


def correction_for(db: Database, class_id: int, question: Question) -> Correction:
    id, saved, correction = question.data["id"], OwnQuestion.from_question(question), Correction()

    def corrected(copy: Question) -> Question | None:
        asked = OwnQuestion.from_question(copy)
        if (new := rekeyed(asked, saved)) is None or new == asked:
            return None
        correction.prompts += [] if asked.prompt in correction.prompts else [asked.prompt]
        return new.as_question(id)

    quiz = live_quizzes.running(db, class_id)
    shown = quiz.current.question if quiz and quiz.number else None
    if quiz and shown and own_questions.id_of(shown) == id and (new := corrected(shown)):
        correction.on_screen[quiz.id] = new
    turned = {}
    for attempt in attempts.to_own_question(db, id):
        if new := corrected(attempt.question):
            right = grade(load_drill(new), attempt.answer).right
            correction.attempts.append(attempt._replace(question=new, correct=right))
            if right != attempt.correct:
                turned[attempt.learner_id, attempt.nonce] = right, attempt.seconds or 0
    for assignment_id in own_questions.assignments_asking(db, class_id).get(id, ()):
        assignment = assignments.get(db, assignment_id)
        assert assignment
        sat = sittings.of_students(db, assignment_id, [learner for learner, _ in turned])
        for place, slot in enumerate(assignments.paper(db, assignment_id)):
            if own_questions.id_of(slot.question) != id:
                continue
            if new := corrected(slot.question):
                correction.slots.append(slot._replace(question=new))
            elif not rekeyed(OwnQuestion.from_question(slot.question), saved):
                correction.unmatched.append(assignment)
            correction.marks += [
                ChangedMark(assignment, sitting, place, *turned[key])
                for sitting in sat
                if (key := (sitting.learner_id, sitting.nonce(place))) in turned
            ]
    return correction


def mark_again(db: Database, class_id: int, question: Question) -> Correction:
    with writing(db):
        correction = correction_for(db, class_id, question)
        for slot in correction.slots:
            assignments.replace_question(db, slot.id, slot.question)
            own_questions.reissue(db, slot.item_id, slot.question)
        for attempt in correction.attempts:
            attempts.correct(db, attempt)
        for mark in correction.marks:
            sittings.change_mark(db, mark.sitting.id, mark.place, mark.right)
            live_quizzes.change_score(db, mark.sitting, mark.right, mark.seconds)
        for quiz_id, shown in correction.on_screen.items():
            live_quizzes.replace_current(db, quiz_id, shown)
    # One learner at a time, so that a large class does not hold the write lock for long.
    for learner_id in {attempt.learner_id for attempt in correction.attempts}:
        reviews.rebuild(db, learner_id)
    return correction


def _places(asked: tuple[str, ...], saved: tuple[str, ...]) -> dict[int, int]:
    """For each of today's answers, its number when it was asked, if that can be told."""
    places = {n: asked.index(text) + 1 for n, text in enumerate(saved, 1) if text in asked}
    # If no answer has moved, one with new text is taken to have had its spelling mended.
    if len(asked) == len(saved) and places and all(n == place for n, place in places.items()):
        return {n: n for n in range(1, len(saved) + 1)}
    return places
