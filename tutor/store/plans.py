"""Course plans. A plan is only a first day, and its weeks are assignments that name it."""

from datetime import date
from typing import Any, NamedTuple

from sqlite_utils import Database

from tutor.store.ids import could_be_id
from tutor.store.rows import delete_rows, inserted, one_row, rows


class CoursePlan(NamedTuple):
    id: int
    class_id: int
    first_day: date
    """The day on which week 1 begins, in the class's time zone."""


def add(db: Database, class_id: int, first_day: date) -> CoursePlan:
    id = inserted(db, "plans", {"class_id": class_id, "first_day": first_day.isoformat()})
    return CoursePlan(id, class_id, first_day)


def add_week(db: Database, id: int, week: int, assignment_id: int) -> None:
    db.table("assignments").update(assignment_id, {"plan_id": id, "week": week})


def set_first_day(db: Database, id: int, first_day: date) -> None:
    db.table("plans").update(id, {"first_day": first_day.isoformat()})


def delete(db: Database, id: int) -> None:
    """Delete a plan. Its assignments stay, and belong to no plan."""
    delete_rows(db, "plans", id=id)


def get(db: Database, id: int) -> CoursePlan | None:
    row = one_row(db, "plans", id=id) if could_be_id(id) else None
    return _plan(row) if row else None


def of_class(db: Database, class_id: int) -> list[CoursePlan]:
    return [_plan(row) for row in rows(db, "plans", order_by="id", class_id=class_id)]


def _plan(row: dict[str, Any]) -> CoursePlan:
    return CoursePlan(row["id"], row["class_id"], date.fromisoformat(row["first_day"]))
