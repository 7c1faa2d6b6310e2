import sqlite3
import time

import pytest

from tests.web.visiting import PASSWORD, Visitor
from tutor.learning import reviews
from tutor.learning.answers import IssuedQuestion, record_answer
from tutor.learning.ledger import WITHHELD
from tutor.questions.grading import grade
from tutor.store import learner_data

HAND = "/practice/waits?hand=123m45p789s11122z"
OTHER_HAND = "/practice/waits?hand=123m46p789s11122z"


def answered(visitor):
    return int(visitor.get("/progress").one("[data-answered]")["data-answered"])


def copy_of(visitor, app):
    twin = Visitor(app)
    twin.client.set_cookie("tutor_session", visitor.client.get_cookie("tutor_session").value)
    return twin


@pytest.fixture
def aiko(app):
    aiko = Visitor(app)
    aiko.sign_up("Aiko")
    return aiko


@pytest.fixture
def wait(monkeypatch):
    clock = [time.time()]
    monkeypatch.setattr(time, "time", lambda: clock[0])
    return lambda seconds: clock.__setitem__(0, clock[0] + seconds)


def test_signing_up_keeps_a_guests_work_and_their_old_cookie_opens_nothing(app, visitor):
    visitor.get(HAND).answer_rightly()
    old = copy_of(visitor, app)
    visitor.sign_up("Aiko")
    assert (visitor.username, answered(visitor)) == ("Aiko", 1)
    assert (old.username, answered(old)) == (None, 0)
    old.get(OTHER_HAND).answer_rightly()
    assert answered(visitor) == 1


def test_logging_in_joins_the_work_and_only_the_earliest_answer_is_first(visitor, aiko, db):
    visitor.get(HAND).answer(**{"pass": "1"})
    visitor.get(OTHER_HAND).answer_rightly()
    aiko.get(HAND).answer_rightly()
    visitor.log_in("aiko")
    assert answered(visitor) == answered(aiko) == 3
    rows = db.execute("SELECT is_first, correct FROM attempts ORDER BY id").fetchall()
    assert rows == [(1, 0), (1, 1), (0, 1)]
    assert db["learners"].count == 1
    assert db.execute("SELECT sum(answered) FROM quarter_hours").fetchone() == (3,)
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        db.conn.execute("UPDATE attempts SET is_first = 1")


def test_a_question_asked_before_logging_in_can_be_answered_after(visitor, aiko):
    question = visitor.get(HAND)
    visitor.log_in("aiko")
    assert question.answer_rightly().verdict == "right"
    assert answered(aiko) == 1


def test_a_new_table_is_moved_exported_and_deleted(visitor, aiko, db):
    visitor.get(HAND).answer_rightly()
    db.executescript("""
        CREATE TABLE stars (
            learner_id INTEGER REFERENCES learners ON DELETE CASCADE, name, size,
            PRIMARY KEY (learner_id, name));
        INSERT INTO stars VALUES (1, 'both', 1), (2, 'both', 2), (2, 'guest', 3);""")
    visitor.log_in("aiko")
    stars = visitor.client.get("/account/data.json").json["stars"]
    assert [(star["name"], star["size"]) for star in stars] == [("both", 1), ("guest", 3)]
    visitor.get("/account/delete").submit(password=PASSWORD)
    assert [table for table in learner_data.tables(db) if db[table].count] == []
    assert (visitor.username, aiko.username, db["learners"].count) == (None, None, 0)


def test_logging_out_leaves_a_clean_guest_and_ends_that_login_alone(app, visitor, aiko):
    aiko.get(HAND).answer_rightly()
    aiko.get("/settings").submit("#looks", theme="dark")
    visitor.log_in("aiko")
    old = copy_of(visitor, app)
    assert visitor.get("/logout").status == 405
    assert visitor.log_out().one("html")["data-theme"] == "auto"
    assert (visitor.username, answered(visitor)) == (None, 0)
    assert (old.username, aiko.username) == (None, "Aiko")


def test_one_accounts_work_never_goes_to_another(visitor, aiko):
    visitor.sign_up("Ben")
    visitor.get(HAND).answer_rightly()
    visitor.log_in("Aiko")
    assert (visitor.username, answered(visitor)) == ("Aiko", 0)


@pytest.mark.parametrize(
    ("username", "typed"),
    [
        ("Zoë", " ZOE\u0308 "),
        ("Straße", "STRASSE"),
        ("山田 太郎", "山田\u3000太郎"),
        ("ken", "ＫＥＮ"),
        ("<b>o'neil</b>", "<B>O'NEIL</B>"),
    ],
)
def test_usernames_that_are_the_same(app, visitor, username, typed):
    Visitor(app).sign_up(username)
    assert "is taken" in visitor.sign_up(typed).text
    visitor.log_in(typed)
    assert visitor.username == username


@pytest.mark.parametrize(
    ("username", "password", "cause"),
    [
        (" ", PASSWORD, "Choose a username"),
        ("a" * 65, PASSWORD, "at most 64"),
        ("a\0b", PASSWORD, "invisible"),
        ("a\u202eb", PASSWORD, "invisible"),
        ("ben", "seven77", "at least 8"),
        ("ben", "x" * 1001, "at most 1,000"),
    ],
)
def test_a_refused_sign_up(visitor, db, username, password, cause):
    page = visitor.sign_up(username, password)
    assert page.status == 422
    assert cause in page.text
    assert db["learners"].count == 0


@pytest.mark.parametrize(
    ("next", "reached"),
    [
        ("/practice?level=2", "/practice?level=2"),
        ("//example.org", "/"),
        ("/\\example.org", "/"),
        ("/\t/example.org", "/"),
        ("https://example.org/", "/"),
        ("/a\r\nb", "/"),
    ],
)
def test_next_stays_within_the_site(visitor, aiko, next, reached):
    token = visitor.get("/login").one("[name=csrf_token]")["value"]
    form = {"username": "aiko", "password": PASSWORD, "csrf_token": token, "next": next}
    assert visitor.client.post("/login", data=form).location == reached


def test_a_guest_comes_back_to_the_page_that_needed_an_account(visitor):
    page = visitor.get("/account/password").follow("Sign up")
    assert page.submit(username="ben", password=PASSWORD).path == "/account/password"


def test_wrong_passwords_slow_that_account_alone(app, visitor, aiko, wait):
    Visitor(app).sign_up("Ben")
    assert [visitor.log_in("aiko", "guess").status for _ in range(6)] == [422] * 5 + [429]
    assert "15 seconds" in Visitor(app).log_in("AIKO").text
    assert Visitor(app).log_in("ben").status == 200
    wait(15)
    assert visitor.log_in("aiko", "guess").status == 422
    assert visitor.log_in("aiko").response.headers["Retry-After"] == "30"
    wait(30)
    assert visitor.log_in("aiko").status == 200
    assert [visitor.log_in("aiko", "guess").status for _ in range(2)] == [422, 422]


def test_a_new_password_ends_other_logins(visitor, aiko):
    visitor.log_in("aiko")
    page = aiko.get("/account/password")
    assert "is wrong" in page.submit(password="guess", new_password="four winds").text
    assert "at least 8" in page.submit(password=PASSWORD, new_password="four").text
    assert visitor.username == "Aiko"
    page.submit(password=PASSWORD, new_password="four winds")
    assert (aiko.username, visitor.username) == ("Aiko", None)
    assert visitor.log_in("aiko").status == 422
    assert visitor.log_in("aiko", "four winds").status == 200


def test_the_download_has_ones_own_answers_and_no_secret(visitor, aiko, db):
    visitor.get(OTHER_HAND).answer_rightly()
    aiko.get(HAND).answer_rightly()
    reply = aiko.client.get("/account/data.json")
    [attempt] = reply.json["attempts"]
    assert attempt["question"]["kind"] == "waits"
    assert reply.json["accounts"][0]["username"] == "Aiko"
    [secrets] = db.execute("SELECT password_hash, login_key FROM accounts, logins").fetchall()
    assert not any(secret in reply.text or PASSWORD in secret for secret in secrets)
    assert visitor.get("/account/data.json").path == "/login"


def test_the_download_keeps_back_an_assignments_marks_until_they_are_shown(aiko, db):
    drill = aiko.get(HAND).drill
    record_answer(db, 1, IssuedQuestion(drill.question, WITHHELD, "7"), grade(drill, {}))

    def marks():
        return [row["correct"] for row in aiko.client.get("/account/data.json").json["attempts"]]

    assert marks() == [None]
    reviews.release(db, 1, "7")
    assert marks() == [0]


def test_deleting_needs_the_password(aiko):
    assert aiko.get("/account/delete").submit(password="guess").status == 422
    assert aiko.username == "Aiko"


def test_closed_sign_ups(app, visitor, aiko):
    form = visitor.get("/signup")
    app.config["SIGNUPS"] = False
    assert "closed" in form.submit(username="ben", password=PASSWORD).text
    assert visitor.log_in("ben").status == 422
    assert visitor.log_in("aiko").status == 200
