"""The ways, other than answering, in which a learner's schedule changes."""

from collections.abc import Collection, Iterable
from heapq import merge

from sqlite_utils import Database

from tutor.learning import answers
from tutor.learning.ledger import WITHHELD, Ledger, counts, is_withheld, skills_in
from tutor.store import attempts, learner_data, standings, study_events
from tutor.store.attempts import Attempt
from tutor.store.database import writing
from tutor.store.study_events import StudyEvent


def start_skills(db: Database, learner_id: int, skills: Iterable[str]) -> None:
    """Put a passed lesson's skills in the schedule. One that is there already stays as it is."""
    events = [StudyEvent(answers.now(), "start", skill) for skill in skills]
    with writing(db):
        _note(db, learner_id, events, [event.subject for event in events])


def count_lapse(
    db: Database, learner_id: int, nonce: str, skill: str, mistake: str | None = None
) -> bool:
    """Blame a wrong answer on a skill, once its cause has been found. Says whether it counted.

    An answer is blamed once at most, and only if it is one that counts.
    """
    with writing(db):
        attempt = attempts.find(db, learner_id, nonce)
        if not attempt or attempt.correct or attempt.skills or not counts(attempt):
            return False
        if is_withheld(db, attempt):
            return False
        return _note(
            db, learner_id, [StudyEvent(answers.now(), "lapse", nonce, skill, mistake)], [skill]
        )


def withheld(db: Database, learner_id: int) -> dict[str, int]:
    """The assignment contexts whose answers are not released, with the number in each."""
    return study_events.unreleased(db, learner_id, WITHHELD)


def release(db: Database, learner_id: int, context: str) -> None:
    """Let a sitting's answers, past and to come, count and be seen. It is safe to repeat."""
    with writing(db):
        if study_events.add(db, learner_id, StudyEvent(answers.now(), "release", context)):
            released = attempts.in_context(db, learner_id, WITHHELD, context)
            ledger = Ledger.open(db, learner_id, skills_in(released))
            for attempt in released:
                ledger.enter(attempt)
            ledger.save(db, learner_id)


def withhold(db: Database, learner_id: int, context: str) -> None:
    """Take back a release, as when a student is given more time."""
    with writing(db):
        study_events.unrelease(db, learner_id, context)
        rebuild(db, learner_id)


def rebuild(db: Database, learner_id: int) -> None:
    """Work out a learner's standings afresh from their whole record."""
    with writing(db):
        ledger = Ledger()
        record = attempts.history(db, learner_id), study_events.history(db, learner_id)
        _replay(ledger, *record, seen=set())
        standings.clear(db, learner_id)
        ledger.save(db, learner_id)


def join_records(db: Database, guest_id: int, learner_id: int) -> None:
    """Give a learner all that is a guest's. The guest's answers count as if they came last.

    The work is in proportion to the guest's record, however long the learner's is.
    """
    with writing(db):
        # A new account simply takes over the guest's standings.
        if standings.exist(db, learner_id):
            _add_to_standings(db, guest_id, learner_id)
            standings.clear(db, guest_id)
        learner_data.hand_over(db, guest_id, learner_id)


def _add_to_standings(db: Database, guest_id: int, learner_id: int) -> None:
    # What the learner already has, such as an answer to the same ticket, is not counted again.
    answers = [
        attempt
        for attempt in attempts.history(db, guest_id)
        if not attempts.find(db, learner_id, attempt.nonce)
    ]
    events = [e for e in study_events.history(db, guest_id) if study_events.add(db, learner_id, e)]
    shared = {
        attempt.question.fingerprint: attempt
        for attempt in answers
        if attempts.has_answered(db, learner_id, attempt.question)
    }
    ledger = Ledger.open(db, learner_id)
    _replay(ledger, answers, events, seen=set(shared))
    # The notebook follows a question's latest answer, which may be the learner's own.
    for latest in shared.values():
        for later in attempts.answers_to(db, learner_id, latest.question, since=latest.at):
            if not is_withheld(db, later):
                ledger.update_notebook(later._replace(is_first=False))
    ledger.save(db, learner_id)


def _replay(
    ledger: Ledger, answers: Iterable[Attempt], events: Iterable[StudyEvent], seen: set[str]
) -> None:
    """Enter a record in order of time. `seen` holds the fingerprints of questions already met."""
    released: set[str] = set()
    waiting: dict[str, list[Attempt]] = {}
    record: Iterable[Attempt | StudyEvent] = merge(answers, events, key=lambda entry: entry.at)
    for entry in record:
        if isinstance(entry, Attempt):
            fingerprint = entry.question.fingerprint
            attempt = entry._replace(is_first=fingerprint not in seen)
            seen.add(fingerprint)
            if attempt.source == WITHHELD and attempt.context not in released:
                waiting.setdefault(attempt.context, []).append(attempt)
            else:
                ledger.enter(attempt)
        elif entry.what == "release":
            released.add(entry.subject)
            for attempt in waiting.pop(entry.subject, []):
                ledger.enter(attempt)
        else:
            ledger.note(entry)


def _note(db: Database, learner_id: int, events: list[StudyEvent], skills: Collection[str]) -> bool:
    new = [event for event in events if study_events.add(db, learner_id, event)]
    ledger = Ledger.open(db, learner_id, skills)
    for event in new:
        ledger.note(event)
    ledger.save(db, learner_id)
    return bool(new)
