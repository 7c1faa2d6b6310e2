"""The ways, other than answering, in which a learner's schedule changes."""

from collections.abc import Collection, Iterable
from heapq import merge

from sqlite_utils import Database

from tutor.learning import asking
from tutor.learning.ledger import WITHHELD, Ledger, counts, is_withheld, skills_in
from tutor.store import attempts, standings, study_events
from tutor.store.attempts import Attempt
from tutor.store.database import writing
from tutor.store.study_events import Event


def start_skills(db: Database, learner_id: int, skills: Iterable[str]) -> None:
    """Put a passed lesson's skills in the schedule. One that is there already stays as it is."""
    events = [Event(asking.now(), "start", skill) for skill in skills]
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
        return _note(db, learner_id, [Event(asking.now(), "lapse", nonce, skill, mistake)], [skill])


def withheld(db: Database, learner_id: int) -> dict[str, int]:
    """The assignment contexts whose answers are not released, with the number in each."""
    return study_events.unreleased(db, learner_id, WITHHELD)


def release(db: Database, learner_id: int, context: str) -> None:
    """Let an assignment's answers, past and to come, count and be seen. Twice is as once."""
    with writing(db):
        if study_events.add(db, learner_id, Event(asking.now(), "release", context)):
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
    """Work out a learner's standings afresh, as after two learners' records are joined."""
    with writing(db):
        ledger = Ledger()
        seen: set[str] = set()
        released: set[str] = set()
        waiting: dict[str, list[Attempt]] = {}
        record: Iterable[Attempt | Event] = merge(
            attempts.history(db, learner_id),
            study_events.history(db, learner_id),
            key=lambda entry: entry.at,
        )
        for entry in record:
            if isinstance(entry, Attempt):
                # Each of the joined records may hold a first answer to the same question.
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
        standings.clear(db, learner_id)
        ledger.save(db, learner_id)


def _note(db: Database, learner_id: int, events: list[Event], skills: Collection[str]) -> bool:
    new = [event for event in events if study_events.add(db, learner_id, event)]
    ledger = Ledger.open(db, learner_id, skills)
    for event in new:
        ledger.note(event)
    ledger.save(db, learner_id)
    return bool(new)
