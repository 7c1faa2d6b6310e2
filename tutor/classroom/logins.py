"""The accounts that a class creates from a list of names, and their cards."""

import re
import secrets
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from sqlite_utils import Database

from tutor.accounts.lifecycle import folded
from tutor.accounts.passwords import Passwords, new_card
from tutor.classroom.classes import check_room, enrol
from tutor.rules.core.names import counted
from tutor.store import accounts, class_lists, classes, learners
from tutor.store.classes import Class, Member
from tutor.store.database import empty_log, writing

# The letters that Unicode does not take apart into a plain one and an accent.
_PLAIN = str.maketrans({"æ": "ae", "œ": "oe", "þ": "th"} | dict(zip("øłđðı", "olddi", strict=True)))


class LoginCard(NamedTuple):
    learner_id: int
    list_id: int | None
    name: str
    username: str
    password: str | None
    """The password to print, or None once the student has chosen their own."""


def add_students(db: Database, class_: Class, names: Sequence[str], notes: Sequence[str]) -> int:
    """Give each name an account in the class, and return the list's id.

    A name that one removed student has brings that student back, with their account and marks.
    """
    with writing(db):
        check_room(db, class_, len(names), "names")
        present = {student.name for student in classes.students(db, class_.id)}
        if again := sum(name in present for name in names):
            repeats = f"The class already had {counted(again, 'name')} on this list."
            notes = [f"{repeats} If they are the same people, undo this.", *notes]
        returning, news = _returning(db, class_, names)
        list_id = class_lists.add(db, class_.id, [*news, *notes])
        back = {student.learner_id for student in returning.values()}
        for name in names:
            if student := returning.pop(folded(name), None):
                enrol(db, class_, student.learner_id, student.name)
                continue
            username = _unused_username(db, name)
            learner_id = accounts.add(db, username, username, new_card())
            enrol(db, class_, learner_id, name)
            class_lists.add_login(db, list_id, learner_id)
        for login in class_lists.logins(db, class_.id):
            if login.learner_id in back:
                class_lists.add_login(db, list_id, login.learner_id)
    return list_id


def undo(db: Database, class_: Class, list_id: int) -> int:
    """Take a list's students out again. Accounts in use survive, and their number is returned."""
    with writing(db):
        added = class_lists.learners_of(db, list_id)
        students = {student.learner_id for student in classes.students(db, class_.id)}
        for learner_id in students.intersection(added):
            classes.remove_member(db, class_.id, learner_id)
        unused = class_lists.unused(db, list_id)
        for learner_id in unused:
            learners.delete(db, learner_id)
        class_lists.delete(db, list_id)
    empty_log(db)
    return len(added) - len(unused)


def cards(db: Database, passwords: Passwords, class_: Class) -> dict[int, LoginCard]:
    """The login card of each student whose password the class looks after, by learner id."""
    return {
        login.learner_id: LoginCard(*login[:-1], passwords.on_card(login.password_hash))
        for login in class_lists.logins(db, class_.id)
    }


def reset(db: Database, class_: Class, learner_id: int) -> bool:
    """Give a student a new login card. False, and no change, if the account is their own."""
    with writing(db):
        if all(login.learner_id != learner_id for login in class_lists.logins(db, class_.id)):
            return False
        accounts.set_password(db, learner_id, new_card())
    return True


def renew_cards(db: Database, passwords: Passwords, class_: Class) -> None:
    """Give every card a new password. A password that a student chose stays as it is."""
    with writing(db):
        for card in cards(db, passwords, class_).values():
            if card.password:
                accounts.set_password(db, card.learner_id, new_card())


def _returning(
    db: Database, class_: Class, names: Sequence[str]
) -> tuple[dict[str, Member], list[str]]:
    """The removed students whom these names mean, by folded name, and notes for the teacher."""
    wanted = set(map(folded, names))
    namesakes: dict[str, list[Member]] = {}
    for student in classes.removed_students(db, class_.id):
        if (name := folded(student.name)) in wanted:
            namesakes.setdefault(name, []).append(student)
    notes = [
        f"More than one removed student is called {first.name}, so this one has a new account. "
        "If you meant one of them, undo this and restore them under Students."
        if others
        else f"{first.name} was removed earlier, and is back with the same login and marks. "
        "If this is somebody else, remove them and add the newcomer under a fuller name."
        for first, *others in namesakes.values()
    ]
    return {name: found[0] for name, found in namesakes.items() if len(found) == 1}, notes


def _unused_username(db: Database, name: str) -> str:
    """A first name that any keyboard can type, and digits that look like no letter."""
    plain = unicodedata.normalize("NFKD", name.split()[0].casefold()).translate(_PLAIN)
    username = (re.sub("[^a-z]", "", plain)[:12] or "student") + secrets.choice("23456789")
    while True:
        username += secrets.choice("23456789")
        if not accounts.with_username(db, username):
            return username
