"""Classes, and who is in them."""

import json
import time
import unicodedata
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from sqlite_utils import Database

from tutor.rules.records.hand_records import read_rules, write_rules
from tutor.rules.scoring.ruleset import RuleSet
from tutor.store.ids import could_be_id
from tutor.store.rows import delete_rows, inserted, one_row

Role = Literal["teacher", "student"]


class Class(NamedTuple):
    id: int
    name: str
    rules: RuleSet
    timezone: str
    code: str
    joining: bool
    archived: bool
    pass_mark: int | None = None
    """The lowest overall percentage that passes."""
    notice: str = ""
    """What its teachers have written for the students' page."""

    @property
    def takes_students(self) -> bool:
        return self.joining and not self.archived


class Member(NamedTuple):
    learner_id: int
    name: str
    """The full name by which this class knows the member. Two members may share one."""
    username: str
    role: Role
    joined: float


class Membership(NamedTuple):
    class_: Class
    role: Role
    name: str
    students: int
    teachers: int


_CLASS = ", ".join(f"c.{field}" for field in Class._fields)
_WORK = ("assignments", "own_questions", "live_quizzes")


def add(db: Database, name: str, rules: RuleSet, timezone: str, code: str) -> Class:
    row = {"name": name, "rules": write_rules(rules), "timezone": timezone, "code": code}
    id = inserted(db, "classes", {**row, "created": time.time()})
    return Class(id, name, rules, timezone, code, joining=True, archived=False)


def kept_card(db: Database, class_id: int) -> str:
    """The card that was typed in for a class, which is kept while the class plays another game."""
    return str(json.loads(db.table("classes").get(class_id)["rules"]).get("card", ""))


def change(db: Database, class_id: int, **values: Any) -> None:
    """Set some of the fields of `Class`."""
    assert set(values) <= set(Class._fields)
    if "rules" in values:
        kept = {} if values["rules"].has_card else {"card": kept_card(db, class_id)}
        values["rules"] = write_rules(values["rules"]) | (kept if any(kept.values()) else {})
    db.table("classes").update(class_id, values)


def delete(db: Database, class_id: int) -> None:
    delete_rows(db, "classes", id=class_id)


def work_in(db: Database, class_id: int) -> dict[str, int]:
    """How many rows of a class's work each table holds. A table with none is left out."""
    counts = {table: db.table(table).count_where("class_id = ?", [class_id]) for table in _WORK}
    return {table: count for table, count in counts.items() if count}


def get(db: Database, class_id: int) -> Class | None:
    return _one(db, "id", class_id) if could_be_id(class_id) else None


def with_code(db: Database, code: str) -> Class | None:
    return _one(db, "code", code)


def memberships(db: Database, learner_id: int) -> list[Membership]:
    """A learner's classes, archived ones too, the newest first."""
    count = "(SELECT count(*) FROM class_members WHERE class_id = c.id AND role = '{}')".format
    sql = f"""
        SELECT {_CLASS}, m.role, m.name, {count("student")}, {count("teacher")}
        FROM class_members m JOIN classes c ON c.id = m.class_id
        WHERE m.learner_id = ? ORDER BY m.id DESC"""
    return [Membership(_class(row[:-4]), *row[-4:]) for row in db.execute(sql, [learner_id])]


def students(db: Database, class_id: int) -> list[Member]:
    """A class's students, in order of name."""
    found = _members(db, "class_id = ? AND role = 'student'", class_id)
    return sorted(found, key=_alphabetical)


def _alphabetical(student: Member) -> str:
    """A name with its accents apart from their letters. Unicode leaves a stroke on its letter."""
    plain = str.maketrans("łøđħı", "lodhi")
    return unicodedata.normalize("NFKD", student.name.casefold()).translate(plain)


def removed_students(db: Database, class_id: int) -> list[Member]:
    """The students whom a teacher took out of the class, and can therefore restore."""
    sql = """
        SELECT learner_id, name, username, 'student', joined
        FROM former_students JOIN accounts USING (learner_id)
        WHERE class_id = ? AND removed ORDER BY name, learner_id"""
    return [Member(*row) for row in db.execute(sql, [class_id])]


def teachers(db: Database, class_id: int) -> list[Member]:
    """A class's teachers, the longest-serving first."""
    return _members(db, "class_id = ? AND role = 'teacher'", class_id)


def member(db: Database, class_id: int, learner_id: int) -> Member | None:
    if not could_be_id(learner_id):
        return None
    return next(iter(_members(db, "class_id = ? AND learner_id = ?", class_id, learner_id)), None)


def add_member(db: Database, class_id: int, learner_id: int, role: Role, name: str) -> None:
    """Add a teacher or student. One who comes back keeps the time when they first joined."""
    former = "FROM former_students WHERE class_id = ?1 AND learner_id = ?2"
    sql = f"""
        INSERT INTO class_members (class_id, learner_id, role, name, joined)
        VALUES (?1, ?2, ?3, ?4, coalesce((SELECT joined {former} AND ?3 = 'student'), ?5))"""
    db.execute(sql, [class_id, learner_id, role, name, time.time()])
    db.execute(f"DELETE {former}", [class_id, learner_id])


def joining_times(db: Database, class_id: int, learner_ids: Sequence[int]) -> dict[int, float]:
    """When each of these learners joined. One who is not in the class is left out."""
    sql = """
        SELECT learner_id, joined FROM class_members
        WHERE class_id = ? AND learner_id IN (SELECT value FROM json_each(?))"""
    return dict(db.execute(sql, [class_id, json.dumps(list(learner_ids))]))


def rename_member(db: Database, class_id: int, learner_id: int, name: str) -> None:
    if row := one_row(db, "class_members", class_id=class_id, learner_id=learner_id):
        db.table("class_members").update(row["id"], {"name": name})


def remove_member(db: Database, class_id: int, learner_id: int, *, left: bool = False) -> None:
    """Take somebody out of a class. `left` says that a student chose to go."""
    sql = """
        INSERT INTO former_students
        SELECT class_id, learner_id, name, joined, ? FROM class_members
        WHERE class_id = ? AND learner_id = ? AND role = 'student'"""
    db.execute(sql, [not left, class_id, learner_id])
    delete_rows(db, "class_members", class_id=class_id, learner_id=learner_id)


def _members(db: Database, clause: str, *values: int) -> list[Member]:
    sql = f"""
        SELECT {", ".join(Member._fields)} FROM class_members JOIN accounts USING (learner_id)
        WHERE {clause} ORDER BY id"""
    return [Member(*row) for row in db.execute(sql, values)]


def _one(db: Database, column: str, value: object) -> Class | None:
    row = db.execute(f"SELECT {_CLASS} FROM classes c WHERE {column} = ?", [value]).fetchone()
    return _class(row) if row else None


def _class(row: Any) -> Class:
    id, name, rules, timezone, code, joining, archived, *rest = row
    rules = read_rules(json.loads(rules))
    return Class(id, name, rules, timezone, code, bool(joining), bool(archived), *rest)
