"""Students' sittings of assignments, and the questions issued in them."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlite_utils import Database

from tutor.questions.question import Question

# The mark for a question of a live quiz that went by without an answer. It has no attempt.
UNANSWERED = "-"


class Sitting(NamedTuple):
    id: int
    assignment_id: int | None
    learner_id: int
    number: int
    context: str
    """The context under which the sitting's attempts are stored, in the order of its places."""
    length: int
    started: float
    last_answer: float | None
    finished: float | None
    """When the student finished, or None while it is open and if the clock ended it."""
    marks: str
    """A `1`, a `0` or `UNANSWERED` for each question so far, by place."""
    seen: bool
    """Whether its answers have ever been released."""

    @property
    def answered(self) -> int:
        return len(self.marks)

    @property
    def correct(self) -> int:
        return self.marks.count("1")

    @property
    def answered_numbers(self) -> list[int]:
        """The numbers, from 1, of the questions that have an attempt."""
        return [number for number, mark in enumerate(self.marks, 1) if mark != UNANSWERED]

    def nonce(self, place: int) -> str:
        """The key that makes a repeated answer to question `place` count once."""
        return f"{self.context}-{place}"


class SittingSummary(NamedTuple):
    """What a sitting's answers show."""

    skills: dict[str, list[int]]
    """For each skill, how many answers showed it and how many tested it."""
    mistakes: dict[str, list[int]]
    """For each mistake, the places at which it alone gave the answer."""


class SittingQuestion(NamedTuple):
    place: int
    question: Question
    at: float
    hints: int


def add(
    db: Database, assignment_id: int, learner_id: int, number: int, length: int, at: float
) -> None:
    sql = """
        INSERT INTO sittings (assignment_id, learner_id, number, length, started)
        VALUES (?, ?, ?, ?, ?)"""
    db.execute(sql, [assignment_id, learner_id, number, length, at])


def of_student(db: Database, assignment_id: int, learner_id: int) -> list[Sitting]:
    return _where(db, "assignment_id = ? AND learner_id = ?", assignment_id, learner_id)


def of_students(db: Database, assignment_id: int, learner_ids: Sequence[int]) -> list[Sitting]:
    clause = "assignment_id = ? AND learner_id IN (SELECT value FROM json_each(?))"
    return _where(db, clause, assignment_id, json.dumps(learner_ids))


def any_begun(db: Database, assignment_id: int) -> bool:
    """Whether anybody has begun it on the site, or has a teacher's mark for it."""
    sql = """
        SELECT 1 FROM sittings WHERE assignment_id = ?1
        UNION ALL SELECT 1 FROM feedback WHERE assignment_id = ?1 AND mark IS NOT NULL LIMIT 1"""
    return db.execute(sql, [assignment_id]).fetchone() is not None


def summary(db: Database, sitting_id: int) -> SittingSummary:
    row = db.execute("SELECT skills, mistakes FROM sittings WHERE id = ?", [sitting_id]).fetchone()
    return SittingSummary(*map(json.loads, row))


def add_mark(
    db: Database, sitting_id: int, right: bool, summary: SittingSummary, at: float
) -> None:
    """Add the mark of the next answer. The last one finishes the sitting."""
    sql = """
        UPDATE sittings SET marks = marks || ?1, skills = ?2, mistakes = ?3, last_answer = ?4,
            finished = CASE WHEN length(marks) + 1 >= length THEN ?4 END
        WHERE id = ?5"""
    documents = (json.dumps(document, separators=(",", ":")) for document in summary)
    db.execute(sql, [str(int(right)), *documents, at, sitting_id])


def set_finished_marks(
    db: Database, sitting_id: int, marks: str, summary: SittingSummary, at: float
) -> None:
    """Set the marks of a live quiz's sitting, which grows with each reveal but is never open."""
    sql = """
        UPDATE sittings SET marks = ?1, length = length(?1), skills = ?2, mistakes = ?3,
            finished = ?4
        WHERE id = ?5"""
    db.execute(sql, [marks, *map(json.dumps, summary), at, sitting_id])


def change_mark(db: Database, sitting_id: int, place: int, right: bool) -> None:
    sql = """
        UPDATE sittings SET marks = substr(marks, 1, ?1) || ?2 || substr(marks, ?1 + 2)
        WHERE id = ?3"""
    db.execute(sql, [place, str(int(right)), sitting_id])


def finish(db: Database, sitting_id: int, at: float) -> None:
    db.execute(
        "UPDATE sittings SET finished = ? WHERE id = ? AND finished IS NULL", [at, sitting_id]
    )


def unsettled(db: Database, learner_id: int) -> list[Sitting]:
    """A learner's sittings whose answers have not been released under the present terms."""
    return _where(db, "learner_id = ? AND settled = 0", learner_id)


def settle(db: Database, sitting_id: int) -> None:
    db.table("sittings").update(sitting_id, {"seen": True, "settled": True})


def unsettle(db: Database, assignment_id: int) -> None:
    db.execute("UPDATE sittings SET settled = 0 WHERE assignment_id = ?", [assignment_id])


def issue(db: Database, sitting_id: int, place: int, question: Question, at: float) -> None:
    """Store the question for a place in a sitting, unless the place already has one."""
    sql = """
        INSERT OR IGNORE INTO sitting_questions (sitting_id, place, question, at)
        VALUES (?, ?, ?, ?)"""
    db.execute(sql, [sitting_id, place, json.dumps(question.as_json()), at])


def issued(db: Database, sitting_id: int, place: int) -> SittingQuestion | None:
    sql = "SELECT question, at, hints FROM sitting_questions WHERE sitting_id = ? AND place = ?"
    row = db.execute(sql, [sitting_id, place]).fetchone()
    return SittingQuestion(place, Question.from_json(json.loads(row[0])), *row[1:]) if row else None


def set_hints(db: Database, sitting_id: int, place: int, hints: int) -> None:
    db.execute(
        "UPDATE sitting_questions SET hints = max(hints, ?) WHERE sitting_id = ? AND place = ?",
        [hints, sitting_id, place],
    )


def _where(db: Database, clause: str, *values: Any) -> list[Sitting]:
    sql = f"SELECT {', '.join(Sitting._fields)} FROM sittings WHERE {clause} ORDER BY id"
    return [Sitting(*row) for row in db.execute(sql, values)]
