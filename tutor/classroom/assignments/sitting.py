"""Sitting an assignment. Each step reads the terms afresh under the write lock, then acts."""

from random import Random

from sqlite_utils import Database

from tutor.classroom.assignments.questions import twin
from tutor.classroom.assignments.work import Work, work_of
from tutor.learning import answers, reviews
from tutor.learning.answers import IssuedQuestion, record_answer
from tutor.learning.ledger import WITHHELD
from tutor.questions.verdict import Verdict
from tutor.rules.core.errors import Invalid
from tutor.store import assignments, attempts, classes, sittings, study_events
from tutor.store.assignments import Assignment
from tutor.store.attempts import Attempt
from tutor.store.database import writing
from tutor.store.sittings import Sitting, SittingQuestion, SittingSummary

_TAKEN_BACK = "Your teacher has taken this assignment back."


def begin(db: Database, assignment: Assignment, learner_id: int, number: int) -> Sitting:
    """Begin the sitting of this number, or give it back if it has been begun already."""
    with writing(db):
        work = _fresh(db, assignment, learner_id)
        if 0 < number <= len(work.sittings):
            return work.sittings[number - 1]
        if work.why_no_attempt:
            raise Invalid(work.why_no_attempt)
        for last in work.sittings[-1:]:
            sittings.finish(db, last.id, work.deadline(last) or work.now)
        length, number = work.assignment.length, len(work.sittings) + 1
        sittings.add(db, assignment.id, learner_id, number, length, work.now)
        release_due_answers(db, learner_id)
        return sittings.of_student(db, assignment.id, learner_id)[-1]


def next_question(db: Database, assignment: Assignment, sitting: Sitting) -> SittingQuestion:
    """The first unanswered question. It is made and stored when the student reaches it."""
    place = sitting.answered
    if found := sittings.issued(db, sitting.id, place):
        return found
    slot = next(iter(assignments.paper(db, assignment.id, place, 1)), None)
    if slot is None:
        raise Invalid(_TAKEN_BACK)
    question = slot.question
    if assignment.terms.own or (sitting.number > 1 and not assignment.terms.repeats):
        met = attempts.fingerprints(db, sitting.learner_id, WITHHELD)
        question = twin(question, assignment.items[slot.item_id], Random(), met)
    with writing(db):
        sittings.issue(db, sitting.id, place, question, answers.now())
    return next_question(db, assignment, sitting)


def answer(
    db: Database,
    assignment: Assignment,
    sitting: Sitting,
    issued: SittingQuestion,
    verdict: Verdict,
) -> Attempt | None:
    """Store an answer, unless an earlier one stands. None if the sitting is over."""
    learner_id, nonce = sitting.learner_id, sitting.nonce(issued.place)
    with writing(db):
        if earlier := attempts.find(db, learner_id, nonce):
            return earlier
        work = _fresh(db, assignment, learner_id)
        if work.upcoming or not work.current or work.current.id != sitting.id:
            return None
        release_due_answers(db, learner_id)
        summary = sittings.summary(db, sitting.id)
        attempt = record_in(db, sitting, summary, issued, verdict)
        sittings.add_mark(db, sitting.id, verdict.right, summary, work.now)
        return attempt


def record_in(
    db: Database,
    sitting: Sitting,
    summary: SittingSummary,
    issued: SittingQuestion,
    verdict: Verdict,
    seconds: float | None = None,
) -> Attempt:
    """Store an answer as an attempt of this sitting, and add what it shows to `summary`."""
    # Were an answer with several causes left out, a class that fails would look flawless.
    suspects = {predicted.mistake.skill: False for predicted in verdict.causes}
    for skill, right in (verdict.skills or suspects).items():
        shown, tested = summary.skills.get(skill, (0, 0))
        summary.skills[skill] = [shown + right, tested + 1]
    if len(verdict.mistakes) == 1:
        summary.mistakes.setdefault(verdict.mistakes[0], []).append(issued.place)
    nonce = sitting.nonce(issued.place)
    asked = IssuedQuestion(
        issued.question, WITHHELD, sitting.context, nonce, issued.at, issued.hints
    )
    return record_answer(db, sitting.learner_id, asked, verdict, seconds)


def hand_in(db: Database, assignment: Assignment, sitting: Sitting) -> None:
    with writing(db):
        work = _fresh(db, assignment, sitting.learner_id)
        if work.current and work.current.id == sitting.id:
            sittings.finish(db, sitting.id, work.now)


def release_due_answers(db: Database, learner_id: int) -> None:
    """Release to a learner's progress the answers that are due to be shown, and no others."""
    if not _to_settle(db, learner_id):
        return
    with writing(db):
        for sitting, shown in _to_settle(db, learner_id):
            if shown:
                if _abandoned(db, sitting):
                    sittings.finish(db, sitting.id, answers.now())
                reviews.release(db, learner_id, sitting.context)
                sittings.settle(db, sitting.id)
            else:
                reviews.withhold(db, learner_id, sitting.context)


def _to_settle(db: Database, learner_id: int) -> list[tuple[Sitting, bool]]:
    """The sittings whose answers must be released (True) or taken back (False)."""
    changes = []
    for sitting in sittings.unsettled(db, learner_id):
        assignment = assignments.get(db, sitting.assignment_id or 0)
        shown = (
            not assignment
            or work_of(db, assignment, learner_id).shows(sitting)
            or _abandoned(db, sitting)
        )
        if shown or (sitting.seen and study_events.is_released(db, learner_id, sitting.context)):
            changes.append((sitting, shown))
    return changes


def _abandoned(db: Database, sitting: Sitting) -> bool:
    """Whether its answers wait only for it to be handed in, by one who has left the class."""
    assignment = assignments.get(db, sitting.assignment_id or 0)
    if not assignment or classes.member(db, assignment.class_id, sitting.learner_id):
        return False
    work = work_of(db, assignment, sitting.learner_id)
    waits = assignment.terms.shown == "finished" or (work.overdue and not work.shows(sitting))
    return waits and sitting == work.current and work.deadline(sitting) is None


def _fresh(db: Database, assignment: Assignment, learner_id: int) -> Work:
    found = assignments.get(db, assignment.id)
    if not found or not found.published:
        raise Invalid(_TAKEN_BACK)
    return work_of(db, found, learner_id)
