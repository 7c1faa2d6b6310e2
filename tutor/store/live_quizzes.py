"""Live quizzes: where each stands, the questions that it has yet to ask, and who is playing."""

import json
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from sqlite_utils import Database

from tutor.questions.fields import Answer
from tutor.questions.question import Question
from tutor.store.assignments import Item
from tutor.store.ids import could_be_id
from tutor.store.rows import delete_rows, inserted, rows
from tutor.store.sittings import Sitting

Phase = Literal["lobby", "asking", "revealed", "leaderboard", "ended"]


class LiveOptions(NamedTuple):
    seconds: int | None = None
    """The countdown for each question, if there is one."""
    visitors: bool = False
    """Whether somebody who is not in the class may join with a nickname."""
    leaderboard: bool = False
    teams: int = 0
    graded: bool = False
    """Whether its marks count toward the students' grades."""


class LiveQuestion(NamedTuple):
    item: Item
    question: Question


class LiveQuiz(NamedTuple):
    id: int
    class_id: int
    assignment_id: int | None
    code: str
    title: str
    options: LiveOptions
    phase: Phase
    step: int
    """How many times the slide has changed."""
    changed: float
    """When the phase last changed."""
    number: int
    """The number of the question on the screen, from 1. It is 0 in the lobby."""
    item: str
    question: str
    """JSON, which most polls need not parse. Read with the phase, so that the two always agree."""
    started: float

    @property
    def current(self) -> LiveQuestion:
        return _question(self.item, self.question)

    @property
    def deadline(self) -> float | None:
        """When the countdown ends, if one is running."""
        seconds = self.options.seconds
        return self.changed + seconds if seconds and self.phase == "asking" else None

    @property
    def is_revealed(self) -> bool:
        return self.phase in ("revealed", "leaderboard")


class LivePlayer(NamedTuple):
    id: int
    learner_id: int
    name: str
    is_visitor: bool
    team: int | None
    removed: bool
    answer: str
    """JSON. Use `answer_to`."""
    answer_number: int | None
    answer_seconds: float
    asked: int
    """How many questions were revealed while they were in the room."""
    correct: int
    correct_seconds: float

    def answer_to(self, quiz: LiveQuiz) -> Answer | None:
        """Their answer to the question on the screen. An empty one is "I don't know"."""
        return json.loads(self.answer) if self.answer_number == quiz.number else None


def add(db: Database, class_id: int, code: str, title: str, options: LiveOptions, at: float) -> int:
    row = {"class_id": class_id, "code": code, "title": title, "options": options._asdict()}
    return inserted(db, "live_quizzes", {**row, "changed": at, "started": at})


def get(db: Database, id: int) -> LiveQuiz | None:
    return _one(db, "id = ?", id) if could_be_id(id) else None


def with_code(db: Database, code: str) -> LiveQuiz | None:
    return _one(db, "code = ?", code)


def running(db: Database, class_id: int) -> LiveQuiz | None:
    return _one(db, "class_id = ? AND phase != 'ended'", class_id)


def past(db: Database, class_id: int) -> list[LiveQuiz]:
    """The class's quizzes that have ended with results, the newest first."""
    return _where(db, "class_id = ? AND phase = 'ended' AND assignment_id IS NOT NULL", class_id)


def set_options(db: Database, id: int, options: LiveOptions) -> None:
    db.table("live_quizzes").update(id, {"options": options._asdict()})


def set_assignment(db: Database, id: int, assignment_id: int) -> None:
    db.table("live_quizzes").update(id, {"assignment_id": assignment_id})


def set_phase(db: Database, id: int, phase: Phase, at: float) -> None:
    sql = "UPDATE live_quizzes SET phase = ?, step = step + 1, changed = ? WHERE id = ?"
    db.execute(sql, [phase, at, id])


def ask(db: Database, quiz: LiveQuiz, asked: LiveQuestion, at: float) -> None:
    db.table("live_quizzes").update(quiz.id, {"number": quiz.number + 1, **_columns(asked)})
    set_phase(db, quiz.id, "asking", at)


def enqueue(db: Database, id: int, questions: Iterable[LiveQuestion]) -> None:
    db.table("live_queue").insert_all({"quiz_id": id, **_columns(each)} for each in questions)


def dequeue(db: Database, id: int) -> LiveQuestion | None:
    for row in list(rows(db, "live_queue", "id", quiz_id=id))[:1]:
        delete_rows(db, "live_queue", id=row["id"])
        return _question(row["item"], row["question"])
    return None


def replace_queued(db: Database, question: Question) -> None:
    """Put a teacher's own question in place of the copies of it that are still to be asked."""
    sql = """
        UPDATE live_queue SET question = ?
        WHERE json_extract(question, '$.kind') = ? AND json_extract(question, '$.data.id') = ?"""
    db.execute(sql, [json.dumps(question.as_json()), question.kind, question.data["id"]])


def replace_current(db: Database, id: int, question: Question) -> None:
    """Change the question on the screen. That redraws the projector, and a countdown runs on."""
    sql = "UPDATE live_quizzes SET question = ?, step = step + 1 WHERE id = ?"
    db.execute(sql, [json.dumps(question.as_json()), id])


def clear_queue(db: Database, id: int) -> None:
    delete_rows(db, "live_queue", quiz_id=id)


def queue_length(db: Database, id: int) -> int:
    return db.table("live_queue").count_where("quiz_id = ?", [id])


def add_player(
    db: Database, id: int, learner_id: int, nickname: str | None, team: int | None
) -> None:
    row = {"quiz_id": id, "learner_id": learner_id, "nickname": nickname, "team": team}
    inserted(db, "live_players", row)


def players(db: Database, quiz: LiveQuiz) -> list[LivePlayer]:
    """A quiz's players in the order of joining, with those whom the teacher removed."""
    return _players(db, quiz, "1")


def player(db: Database, quiz: LiveQuiz, learner_id: int) -> LivePlayer | None:
    return next(iter(_players(db, quiz, "p.learner_id = ?", learner_id)), None)


def forget_player(db: Database, id: int, learner_id: int) -> None:
    delete_rows(db, "live_players", quiz_id=id, learner_id=learner_id)


def set_removed(db: Database, player_id: int, removed: bool) -> None:
    db.table("live_players").update(player_id, {"removed": removed})


def hold_answer(db: Database, player_id: int, number: int, answer: Answer, seconds: float) -> None:
    sql = "UPDATE live_players SET answer = ?, answer_number = ?, answer_seconds = ? WHERE id = ?"
    db.execute(sql, [json.dumps(answer), number, seconds, player_id])


def add_to_score(db: Database, player_id: int, right: bool) -> None:
    sql = """
        UPDATE live_players SET asked = asked + 1, correct = correct + ?1,
            correct_seconds = correct_seconds + iif(?1, answer_seconds, 0)
        WHERE id = ?2"""
    db.execute(sql, [right, player_id])


def change_score(db: Database, sitting: Sitting, right: bool, seconds: float) -> None:
    """Follow a mark that has turned right or wrong, if its sitting is of a live quiz."""
    sql = """
        UPDATE live_players SET correct = correct + ?1, correct_seconds = correct_seconds + ?1 * ?2
        WHERE learner_id = ?3
        AND quiz_id IN (SELECT id FROM live_quizzes WHERE assignment_id = ?4)"""
    db.execute(sql, [1 if right else -1, seconds, sitting.learner_id, sitting.assignment_id])


def _columns(asked: LiveQuestion) -> dict[str, str]:
    item, question = asked.item._asdict(), asked.question.as_json()
    return {"item": json.dumps(item), "question": json.dumps(question)}


def _question(item: str, question: str) -> LiveQuestion:
    return LiveQuestion(Item(**json.loads(item)), Question.from_json(json.loads(question)))


def _one(db: Database, clause: str, value: object) -> LiveQuiz | None:
    return next(iter(_where(db, clause, value)), None)


def _where(db: Database, clause: str, value: object) -> list[LiveQuiz]:
    sql = f"SELECT {', '.join(LiveQuiz._fields)} FROM live_quizzes WHERE {clause} ORDER BY id DESC"
    found: list[Any] = [LiveQuiz(*row) for row in db.execute(sql, [value])]
    return [quiz._replace(options=LiveOptions(**json.loads(quiz.options))) for quiz in found]


def _players(db: Database, quiz: LiveQuiz, clause: str, *values: int) -> list[LivePlayer]:
    """The players who match an SQL clause, without any student who has left the class."""
    sql = f"""
        SELECT p.id, p.learner_id, coalesce(m.name, nickname) AS shown, m.id IS NULL, team, removed,
            answer, answer_number, answer_seconds, asked, correct, correct_seconds
        FROM live_players p
        LEFT JOIN class_members m ON m.class_id = ? AND m.learner_id = p.learner_id
        WHERE quiz_id = ? AND shown IS NOT NULL AND {clause} ORDER BY p.id"""
    return [LivePlayer(*row) for row in db.execute(sql, [quiz.class_id, quiz.id, *values])]
