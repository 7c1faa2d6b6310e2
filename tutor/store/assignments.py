"""Assignments, their items, and their papers. A paper is the questions of all the items."""

import json
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from sqlite_utils import Database

from tutor.questions.question import Level, Question
from tutor.store.ids import could_be_id
from tutor.store.rows import delete_rows, inserted, unused_nonce


class Terms(NamedTuple):
    opens: float | None = None
    due: float | None = None
    late: bool = False
    """Whether work is taken after the due time."""
    attempts: int = 1
    """How many attempts a student has, or 0 for any number."""
    counts: str = "best"
    """Which attempt is marked: `best`, `last` or `first`."""
    minutes: int | None = None
    hints: bool = False
    shown: str = "at_once"
    """When a student sees the answers: `at_once`, `finished` or `due`."""
    own: bool = False
    """Whether each student gets their own questions."""
    repeats: bool = False
    """Whether later attempts ask the paper again. If not, they ask fresh questions like it."""
    weight: int = 1
    """How many times each mark counts in the overall mark. 0 is practice that does not count."""
    offline_marks: int = 0
    """What work on paper is marked out of. Such an assignment has no items."""

    @property
    def varies(self) -> bool:
        """Whether two students' attempts can have different questions."""
        return self.own or (self.attempts != 1 and not self.repeats)


class Item(NamedTuple):
    """A lesson or scene to complete, or a source of questions."""

    kind: Literal["lesson", "scene", "drill", "check", "written", "hand", "own"]
    subject: str
    """The slug of the lesson or scene, or the kind of drill."""
    rules: str | None = None
    """Another game's preset. None for the class's rules."""
    level: Level | None = None
    skill: str | None = None
    mistake: str | None = None

    @property
    def is_task(self) -> bool:
        return self.kind in ("lesson", "scene")


class Assignment(NamedTuple):
    id: int
    class_id: int
    title: str
    note: str
    terms: Terms
    published: float | None
    items: dict[int, Item]
    """The assignment's items by id, in order."""
    length: int
    """How many questions it asks."""
    plan_id: int | None = None
    week: int | None = None
    """Its week in that course plan, from 1."""

    @property
    def is_offline(self) -> bool:
        """Whether it is done on paper, and marked by a teacher."""
        return self.terms.offline_marks > 0

    @property
    def tasks(self) -> list[Item]:
        return [item for item in self.items.values() if item.is_task]

    @property
    def out_of(self) -> int:
        """A mark for each task and each question, or else what its teacher chose."""
        return len(self.tasks) + self.length + self.terms.offline_marks


class Slot(NamedTuple):
    """One question of the paper."""

    id: int
    item_id: int
    question: Question


def add(db: Database, class_id: int, title: str, note: str, terms: Terms) -> int:
    row = {"class_id": class_id, "title": title, "note": note, **_columns(terms)}
    return inserted(db, "assignments", {**row, **unused_nonce()})


def change(db: Database, id: int, title: str, note: str, terms: Terms) -> None:
    db.table("assignments").update(id, {"title": title, "note": note, **_columns(terms)})


def set_published(db: Database, id: int, at: float | None) -> None:
    db.table("assignments").update(id, {"published": at})


def delete(db: Database, id: int) -> None:
    delete_rows(db, "assignments", id=id)


def get(db: Database, id: int) -> Assignment | None:
    return next(iter(_where(db, "id = ?", id)), None) if could_be_id(id) else None


def of_class(db: Database, class_id: int) -> list[Assignment]:
    """A class's assignments, drafts too, the oldest first."""
    return _where(db, "class_id = ?", class_id)


def published(db: Database, class_id: int) -> list[Assignment]:
    return _where(db, "class_id = ? AND published IS NOT NULL", class_id)


def of_plan(db: Database, plan_id: int) -> list[Assignment]:
    """A plan's weeks, in order."""
    return _where(db, "plan_id = ?", plan_id)


def add_item(db: Database, id: int, item: Item, questions: Iterable[Question]) -> None:
    row = {"assignment_id": id, "item": item._asdict(), **unused_nonce()}
    item_id = inserted(db, "assignment_items", row)
    rows = ({"item_id": item_id, "question": question.as_json()} for question in questions)
    db.table("assignment_questions").insert_all(rows)


def append_question(db: Database, assignment: Assignment, item: Item, question: Question) -> None:
    """Put a question at the end of the paper, in the last item if that is the same."""
    last = max(assignment.items, default=None)
    if last and assignment.items[last] == item:
        inserted(db, "assignment_questions", {"item_id": last, "question": question.as_json()})
    else:
        add_item(db, assignment.id, item, [question])


def remove_item(db: Database, item_id: int) -> None:
    delete_rows(db, "assignment_items", id=item_id)


def paper(db: Database, id: int, start: int = 0, most: int = -1) -> list[Slot]:
    """An assignment's questions in order. A slot's index is its `place` in every sitting."""
    sql = """
        SELECT q.id, item_id, question
        FROM assignment_items i JOIN assignment_questions q ON item_id = i.id
        WHERE assignment_id = ? ORDER BY item_id, q.id LIMIT ? OFFSET ?"""
    return [
        Slot(slot_id, item_id, Question.from_json(json.loads(question)))
        for slot_id, item_id, question in db.execute(sql, [id, most, start])
    ]


def replace_question(db: Database, slot_id: int, question: Question) -> None:
    db.table("assignment_questions").update(slot_id, {"question": question.as_json()})


def remove_question(db: Database, slot: Slot) -> None:
    """Remove a question, and its item if that has no other."""
    delete_rows(db, "assignment_questions", id=slot.id)
    if not db.table("assignment_questions").count_where("item_id = ?", [slot.item_id]):
        remove_item(db, slot.item_id)


def _columns(terms: Terms) -> dict[str, Any]:
    options = terms._asdict()
    own_columns = {name: options.pop(name) for name in ("weight", "offline_marks")}
    return {**own_columns, "terms": json.dumps(options)}


def _where(db: Database, clause: str, *values: Any) -> list[Assignment]:
    sql = f"""
        SELECT id, class_id, title, note, published, terms, weight, offline_marks, plan_id, week
        FROM assignments WHERE {clause} ORDER BY id"""
    return [_assignment(db, row) for row in db.execute(sql, values).fetchall()]


def _assignment(db: Database, row: Any) -> Assignment:
    id, class_id, title, note, at, options, weight, offline_marks, plan_id, week = row
    sql = """
        SELECT id, item, (SELECT count(*) FROM assignment_questions WHERE item_id = i.id)
        FROM assignment_items i WHERE assignment_id = ? ORDER BY id"""
    rows = db.execute(sql, [id]).fetchall()
    items = {item_id: Item(**json.loads(item)) for item_id, item, _ in rows}
    length = sum(count for *_, count in rows)
    terms = Terms(**json.loads(options), weight=weight, offline_marks=offline_marks)
    return Assignment(id, class_id, title, note, terms, at, items, length, plan_id, week)
