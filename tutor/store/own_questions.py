"""The questions that a class's teachers wrote, and the imports that brought some of them."""

import json
import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from sqlite_utils import Database

from tutor.drills.common.own import OwnDrill
from tutor.questions.question import Question
from tutor.store.ids import could_be_id
from tutor.store.rows import delete_rows, inserted, one_row, rows


class QuestionImport(NamedTuple):
    id: int
    notes: list[str]
    at: float
    encoding: str | None
    """How its file was read, unless that was Unicode or is over an hour old."""
    data: bytes | None


def of_class(db: Database, class_id: int) -> list[Question]:
    """A class's own questions, the oldest first. Each has its `id` in its data."""
    return [_question(row) for row in rows(db, "own_questions", "id", class_id=class_id)]


def of_import(db: Database, import_id: int) -> list[Question]:
    return [_question(row) for row in rows(db, "own_questions", "id", import_id=import_id)]


def get(db: Database, class_id: int, id: int) -> Question | None:
    row = _row_of_class(db, "own_questions", class_id, id)
    return _question(row) if row else None


def count(db: Database, class_id: int) -> int:
    return db.table("own_questions").count_where("class_id = ?", [class_id])


def id_of(question: Question) -> int | None:
    """The own question of which this is a copy, if it is one."""
    return question.data["id"] if question.kind == OwnDrill.kind else None


def assignments_asking(db: Database, class_id: int) -> dict[int, list[int]]:
    """For each own question that is in use, the ids of the class's assignments that ask it."""
    sql = """
        SELECT json_extract(question, '$.data.id'), json_group_array(DISTINCT a.id)
        FROM assignments a JOIN assignment_items i ON assignment_id = a.id
        JOIN assignment_questions ON item_id = i.id
        WHERE class_id = ? AND json_extract(question, '$.kind') = ? GROUP BY 1"""
    return {id: json.loads(ids) for id, ids in db.execute(sql, [class_id, OwnDrill.kind])}


def reissue(db: Database, item_id: int, question: Question) -> None:
    """Put this copy in place of those that an item's assignment has issued to its students."""
    sql = """
        UPDATE sitting_questions SET question = ? WHERE sitting_id IN (
            SELECT s.id FROM sittings s JOIN assignment_items i USING (assignment_id) WHERE i.id = ?
        ) AND json_extract(question, '$.kind') = ? AND json_extract(question, '$.data.id') = ?"""
    db.execute(sql, [json.dumps(question.as_json()), item_id, question.kind, id_of(question)])


def add(db: Database, class_id: int, question: Question, import_id: int | None = None) -> int:
    row = {"class_id": class_id, "import_id": import_id, "question": question.as_json()}
    return inserted(db, "own_questions", row)


def change(db: Database, id: int, question: Question) -> None:
    """Save an edited question. It leaves its import, so that undoing that cannot lose the edit."""
    row = {"question": question.as_json(), "import_id": None}
    db.table("own_questions").update(id, row)


def delete(db: Database, class_id: int, ids: Iterable[int]) -> None:
    for id in ids:
        delete_rows(db, "own_questions", class_id=class_id, id=id)


def add_import(
    db: Database, class_id: int, notes: Sequence[str], encoding: str | None, data: bytes | None
) -> int:
    row = {"notes": list(notes), "at": time.time(), "encoding": encoding, "data": data}
    return inserted(db, "question_imports", {"class_id": class_id, **row})


def get_import(db: Database, class_id: int, id: int) -> QuestionImport | None:
    row = _row_of_class(db, "question_imports", class_id, id)
    if row is None:
        return None
    return QuestionImport(id, json.loads(row["notes"]), row["at"], row["encoding"], row["data"])


def delete_import(db: Database, id: int) -> None:
    """Delete an import and its questions."""
    delete_rows(db, "question_imports", id=id)


def _row_of_class(db: Database, table: str, class_id: int, id: int) -> dict[str, Any] | None:
    return one_row(db, table, class_id=class_id, id=id) if could_be_id(id) else None


def _question(row: dict[str, Any]) -> Question:
    question = Question.from_json(json.loads(row["question"]))
    return replace(question, data={**question.data, "id": row["id"]})
