"""The mistake that a learner finds to be theirs, when several would give their wrong answer."""

from sqlite_utils import Database

from tutor.learning import answers
from tutor.learning.reviews import count_lapse
from tutor.questions.verdict import Mistake
from tutor.store import findings
from tutor.store.attempts import Attempt
from tutor.store.database import writing


def record_finding(db: Database, attempt: Attempt, mistake: Mistake) -> str:
    """Store the cause of an attempt, and give its id. If it has one already, that one stands."""
    learner_id, nonce = attempt.learner_id, attempt.nonce
    with writing(db):
        if earlier := findings.find(db, learner_id, nonce):
            return earlier
        findings.add(db, learner_id, nonce, answers.now(), mistake.id)
        count_lapse(db, learner_id, nonce, mistake.skill, mistake.id)
        return mistake.id
