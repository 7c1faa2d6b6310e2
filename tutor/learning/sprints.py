"""A sprint: as many right answers as can be given before the time is up."""

from typing import NamedTuple

from sqlite_utils import Database

from tutor.questions.question import QuestionSpec
from tutor.store import sprints

SOURCE = "sprint"
SECONDS = 120


class Sprint(NamedTuple):
    setup: str
    """What is asked, and how. Scores are compared only on the same setup."""
    ends: int

    @property
    def context(self) -> str:
        return f"{self.setup} {self.ends}"


def setup_of(kind: str, spec: QuestionSpec) -> str:
    return f"{kind}/{spec.rules.id}/{spec.level}/{spec.style}/{spec.skill}/{spec.mistake}"


def scores(db: Database, learner_id: int, setup: str) -> dict[int, int]:
    """Each sprint's score, by when it ended. A wrong answer costs one, so guessing does not pay."""
    tallies = sprints.tallies(db, learner_id, SOURCE, setup)
    return {ends: right - wrong for ends, (right, wrong) in tallies.items()}
