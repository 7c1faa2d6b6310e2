"""Signing up, proving who one is, and keeping what one did as a guest."""

import math
import unicodedata
from typing import Any

from sqlite_utils import Database

from tutor.accounts.passwords import Passwords
from tutor.learning import answers, reviews
from tutor.learning.ledger import WITHHELD
from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import counted
from tutor.store import accounts, learner_data, learners
from tutor.store.accounts import Account
from tutor.store.database import writing

LONGEST_USERNAME = 64
FREE_TRIES = 5
# In seconds. The longest is short, because a classmate can set it off.
FIRST_WAIT, LONGEST_WAIT = 15, 300
# Persian and emoji need these, though they cannot be seen.
_JOINERS = dict.fromkeys(map(ord, "\u200c\u200d"))


class MustWait(Invalid):
    def __init__(self, seconds: int) -> None:
        wait = counted(seconds, "second")
        super().__init__(f"Too many wrong passwords. Try again in {wait}.", "password")
        self.seconds = seconds


def folded(username: str) -> str:
    """A username as it is compared: without case, width or spare spaces."""
    plain = unicodedata.normalize("NFKC", username.translate(_JOINERS))
    return " ".join(unicodedata.normalize("NFKC", plain.casefold()).split())


def sign_up(db: Database, passwords: Passwords, username: str, password: str) -> int:
    username = _read_username(username)
    _check_free(db, username)
    password_hash = passwords.hashed(password)
    with writing(db):
        # Somebody may have taken it during the hashing, which is too slow to hold the lock for.
        _check_free(db, username)
        return accounts.add(db, username, folded(username), password_hash)


def authenticate(db: Database, passwords: Passwords, username: str, password: str) -> Account:
    # A try is counted before it is judged, so that many at once gain nothing.
    with writing(db):
        account = accounts.with_username(db, folded(username))
        if account is None:
            raise Invalid("No account has that username.", "username")
        now = answers.now()
        if 0 < account.next_try - now <= LONGEST_WAIT:
            raise MustWait(math.ceil(account.next_try - now))
        tries = account.tries + 1
        accounts.set_tries(db, account.learner_id, tries, now + _wait_after(tries))
    if not passwords.matches(account.password_hash, password):
        raise Invalid("That password is wrong.", "password")
    with writing(db):
        accounts.set_tries(db, account.learner_id, 0, 0)
    return account


def adopt_guest(db: Database, guest_key: str, learner_id: int) -> None:
    """Give an account all that a guest did. The guest's key then opens nothing."""
    with writing(db):
        if guest := learners.find_guest(db, guest_key):
            reviews.join_records(db, guest, learner_id)


def export(db: Database, learner_id: int) -> dict[str, list[dict[str, Any]]]:
    """All of a learner's data, but for the marks that an assignment does not show yet."""
    data = learner_data.export(db, learner_id)
    withheld = reviews.withheld(db, learner_id)
    for attempt in data["attempts"]:
        if attempt["source"] == WITHHELD and attempt["context"] in withheld:
            # A question holds the skill that it aims at, and a written one its answer.
            attempt.update(correct=None, skills=None, mistakes=None, question=None)
    for sitting in data["sittings"]:
        if sitting["context"] in withheld:
            sitting.update(marks=None, skills=None, mistakes=None)
    return data


def _wait_after(tries: int) -> int:
    if tries < FREE_TRIES:
        return 0
    return min(FIRST_WAIT << min(tries - FREE_TRIES, 10), LONGEST_WAIT)


def _read_username(typed: str) -> str:
    username = " ".join(unicodedata.normalize("NFC", typed).split())
    if not folded(username):
        raise Invalid("Choose a username.", "username")
    if len(username) > LONGEST_USERNAME:
        raise Invalid(f"A username can have at most {LONGEST_USERNAME} characters.", "username")
    if not folded(username).isprintable():
        raise Invalid("A username cannot have invisible characters.", "username")
    return username


def _check_free(db: Database, username: str) -> None:
    if accounts.with_username(db, folded(username)):
        raise Invalid("That username is taken. Choose another, or log in.", "username")
