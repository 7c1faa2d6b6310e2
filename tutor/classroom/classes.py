"""Making a class, and coming into and out of one."""

from functools import partial

from sqlite_utils import Database

from tutor.accounts.lifecycle import folded
from tutor.classroom.codes import read_code, unused_code
from tutor.classroom.text import read_name
from tutor.rules.core.errors import Invalid
from tutor.rules.records.hand_records import write_rules
from tutor.rules.scoring.ruleset import RuleSet
from tutor.store import accounts, classes
from tutor.store.accounts import Account
from tutor.store.classes import Class, Member
from tutor.store.database import writing

MOST_STUDENTS = 1000


def create(db: Database, teacher: Account, name: str, rules: RuleSet, timezone: str) -> Class:
    with writing(db):
        class_ = classes.add(db, read_name(name), rules, timezone, _unused_code(db))
        classes.add_member(db, class_.id, teacher.learner_id, "teacher", teacher.username)
    return class_


def change_code(db: Database, class_: Class) -> None:
    with writing(db):
        classes.change(db, class_.id, code=_unused_code(db))


def find_by_code(db: Database, typed: str) -> Class:
    found = classes.with_code(db, read_code(typed))
    if found is None:
        raise Invalid("No class has that code. Check it with your teacher.", "code")
    return found


def check_joinable(db: Database, class_: Class) -> None:
    if not class_.takes_students:
        raise Invalid(f"{class_.name} is closed to new students. Ask its teacher.", "code")
    check_room(db, class_, 1, "code")


def check_room(db: Database, class_: Class, more: int, field: str) -> None:
    present = len(classes.students(db, class_.id))
    if present + more > MOST_STUDENTS:
        raise Invalid(
            f"A class can have at most {MOST_STUDENTS:,} students. "
            f"This one has {present:,}, so there is no room for {more:,} more.",
            field,
        )


def join(db: Database, class_: Class, learner_id: int, name: str) -> None:
    """Let a learner in as a student. Joining twice changes nothing."""
    with writing(db):
        if not classes.member(db, class_.id, learner_id):
            check_joinable(db, class_)
            enrol(db, class_, learner_id, read_name(name))


def enrol(db: Database, class_: Class, learner_id: int, name: str) -> None:
    """Add a student, with no checks. One who has chosen no rule set starts with the class's."""
    classes.add_member(db, class_.id, learner_id, "student", name)
    account = accounts.get(db, learner_id)
    if account and "rules" not in account.settings:
        rules = {"options": {}, **write_rules(class_.rules)}
        accounts.set_settings(db, learner_id, account.settings | rules)


def add_teacher(db: Database, class_: Class, username: str) -> Account:
    with writing(db):
        account = accounts.with_username(db, folded(username))
        if account is None:
            raise Invalid("No account has that username. They need to sign up first.", "username")
        if member := classes.member(db, class_.id, account.learner_id):
            raise Invalid(
                f"{account.username} is already a teacher here."
                if member.role == "teacher"
                else f"{account.username} is already a student here. "
                "Remove them from the students first.",
                "username",
            )
        classes.add_member(db, class_.id, account.learner_id, "teacher", account.username)
    return account


def restore_student(db: Database, class_: Class, learner_id: int) -> Member | None:
    """Bring a removed student back, with their marks. None if there is no such student."""
    with writing(db):
        for student in classes.removed_students(db, class_.id):
            if student.learner_id == learner_id:
                check_room(db, class_, 1, "names")
                enrol(db, class_, learner_id, student.name)
                return student
    return None


def check_teacher_can_go(db: Database, class_: Class, learner_id: int, *, by: int) -> None:
    """The longest-serving teacher goes only by their own wish, and the last not at all."""
    teachers = [teacher.learner_id for teacher in classes.teachers(db, class_.id)]
    if teachers == [learner_id]:
        raise Invalid("A class needs a teacher. Add another first, or archive the class.")
    if learner_id == teachers[0] != by:
        raise Invalid("Only the class's first teacher can take themselves off it.")


def remove_teacher(db: Database, class_: Class, learner_id: int, *, by: int) -> None:
    with writing(db):
        check_teacher_can_go(db, class_, learner_id, by=by)
        classes.remove_member(db, class_.id, learner_id)


def _unused_code(db: Database) -> str:
    return unused_code(partial(classes.with_code, db))
