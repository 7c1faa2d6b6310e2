from datetime import date

import pytest

from tests.learning.studying import Student
from tutor.drills.catalogue import KINDS, MISTAKES
from tutor.learning import reviews
from tutor.learning.history import history_of
from tutor.learning.mastery import HOUR
from tutor.web.study.practice import mistake_address

WAITS = "/practice/waits?hand=3456s"
PASS = {"pass": "1"}


def test_a_new_visitor_has_a_map_and_can_continue(visitor):
    page = visitor.get("/progress")
    assert page.one("[data-answered]")["data-answered"] == "0"
    assert page.follow("Continue").one(".caption").get_text().startswith("New: ")
    assert page.follow("Pinfu").drill.question.skill == "yaku.pinfu"


@pytest.mark.parametrize("kind", KINDS)
def test_a_missed_question_stays_in_the_notebook_until_it_is_right(visitor, kind):
    missed = visitor.get(f"/practice/{kind}")
    missed.answer(**PASS)
    retry = visitor.get("/progress").follow("Try again")
    assert retry.drill.question == missed.drill.question
    assert "A clean page" in retry.answer_rightly().follow("Back to the notebook").text


def test_every_mistake_has_a_way_to_practise_it(app, visitor):
    with app.test_request_context():
        addresses = [mistake_address(mistake) for mistake in MISTAKES.values()]
    assert [a for a in addresses if visitor.client.get(a).status_code != 200] == []


def test_an_unreleased_answer_is_counted_but_not_shown(visitor, db, clock):
    question = visitor.get(WAITS).drill.question
    with visitor.client.session_transaction() as session:
        student = Student(db, clock, session["guest"])
    nonce = student.answer(False, question=question, source="assignment", context="1").nonce
    addresses = [f"/progress/{part}/{nonce}" for part in ("answers", "notebook")]
    page = visitor.get("/progress")
    assert (page.one("[data-answered]")["data-answered"], page.one(".missed")) == ("1", None)
    assert [visitor.get(address).status for address in addresses] == [404, 404]
    reviews.release(db, student.id, "1")
    assert visitor.get("/progress").one(".missed")
    assert [visitor.get(address).status for address in addresses] == [200, 200]


@pytest.mark.parametrize(
    ("zone", "days"), [("UTC", [2]), ("Asia/Kathmandu", [2, 3]), ("Pacific/Kiritimati", [3])]
)
def test_days_are_the_learners_own(db, clock, zone, days):
    student = Student(db, clock)
    # 18:10 and 18:20 in UTC, on each side of Nepal's midnight.
    student.answer(True, seconds=6 * HOUR + 600)
    student.answer(True, seconds=600)
    history = history_of(db, student.id, zone)
    assert list(history.days) == [date(2026, 3, day) for day in days]
    assert history.streak == len(days)
