"""A device whose login has ended says so, and stores nothing as a guest's."""

import pytest

from tests.web.classroom.people import signed_up
from tests.web.visiting import PASSWORD, Visitor, form_defaults

NEW = "four winds"
HTMX = {"HX-Request": "true", "Shown-Account": "1"}


@pytest.fixture
def question(app):
    """A question that is open on one device when the password is changed on another."""
    laptop, phone = signed_up(app, "Aiko"), Visitor(app)
    phone.log_in("Aiko")
    page = phone.get("/practice/waits")
    laptop.get("/account/password").submit(password=PASSWORD, new_password=NEW)
    return page


def test_an_answer_is_kept_until_the_learner_logs_in_again(question, db):
    refused = question.answer_rightly()
    assert (refused.status, db["attempts"].count) == (401, 0)
    assert "Your login has ended" in refused.text
    question.visitor.log_in("Aiko", NEW)
    assert refused.submit("form.retry").verdict == "right"
    assert [row["learner_id"] for row in db["attempts"].rows] == [1]


def test_the_next_page_says_so_once(question):
    assert "Your login has ended" in question.visitor.get("/learn").text
    assert "Your login has ended" not in question.visitor.get("/learn").text


def test_a_page_that_shows_the_username_is_reloaded_before_its_next_question(question):
    reply = question.visitor.get("/practice/waits", headers=HTMX).response
    assert reply.headers["HX-Refresh"] == "true"


def test_a_tab_is_told_of_a_log_out_in_another(app, db):
    visitor = signed_up(app, "Aiko")
    fields = form_defaults(visitor.get("/practice/waits").one("form.answer"))
    visitor.log_out()
    fields["csrf_token"] = visitor.get("/login").one("[name=csrf_token]")["value"]
    reply = visitor.post("/practice/waits", data={**fields, "pass": "1"}, headers=HTMX)
    assert (reply.status, db["attempts"].count) == (401, 0)
