"""A form counts once, however often it is sent."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest

from tests.web.classroom.people import signed_up
from tests.web.visiting import PASSWORD, Visitor
from tutor.rules.games.registry import DEFAULT
from tutor.rules.logs.export import write_log
from tutor.rules.table.game import Game
from tutor.store import sent_forms


def same_browser(app, visitor):
    """A browser with the visitor's cookie as it is now, which later replies do not reach."""
    twin = Visitor(app)
    twin.client.set_cookie("tutor_session", visitor.client.get_cookie("tutor_session").value)
    return twin


def sent_by(visitor, page):
    page.visitor = visitor
    return page


@pytest.mark.parametrize("first_reply_arrives", [True, False])
def test_signing_up_twice_logs_in_with_the_guests_answers(app, db, visitor, first_reply_arrives):
    visitor.get("/practice/waits").answer_rightly()
    form = visitor.get("/signup")
    second = visitor if first_reply_arrives else same_browser(app, visitor)
    form.submit(username="Aiko", password=PASSWORD)
    again = sent_by(second, form).submit(username="Aiko", password=PASSWORD)
    assert (again.status, again.path, second.username) == (200, "/", "Aiko")
    assert second.get("/progress").one("[data-answered]")["data-answered"] == "1"
    assert db["accounts"].count == 1


def test_a_repeat_without_this_browsers_token_logs_nobody_in(app, visitor):
    form = visitor.get("/signup")
    form.submit(username="Aiko", password=PASSWORD)
    other = Visitor(app)
    sent_by(other, form).submit(username="Aiko", password=PASSWORD)
    assert other.username is None


def test_a_repeat_does_not_bring_back_a_login_that_has_ended(app, visitor):
    form = visitor.get("/signup")
    twin = same_browser(app, visitor)
    form.submit(username="Aiko", password=PASSWORD)
    visitor.log_out()
    sent_by(twin, form).submit(username="Aiko", password=PASSWORD)
    assert twin.username is None


def test_requests_that_race_make_one_class(app, db):
    teacher = signed_up(app, "Teacher")
    form = teacher.get("/classes/new")
    fields = {each["name"]: each["value"] for each in form.select("main input[type=hidden]")}
    browsers = [same_browser(app, teacher) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        pages = pool.map(lambda b: b.post("/classes/new", data={**fields, "name": "A"}), browsers)
    assert {page.path for page in pages} == {"/classes/1"}
    assert db["classes"].count == 1


def test_a_form_that_is_changed_or_opened_again_counts_again(app, db):
    teacher = signed_up(app, "Teacher")
    form = teacher.get("/classes/new")
    form.submit(name="Blue")
    assert "counted once" in form.submit(name="Blue").text
    form.submit(name="Red")
    teacher.get("/classes/new").submit(name="Red")
    assert [row["name"] for row in db["classes"].rows] == ["Blue", "Red", "Red"]


def test_a_form_that_was_refused_can_be_sent_again(app, db, visitor):
    holder = signed_up(app, "Aiko")
    form = visitor.get("/signup")
    assert form.submit(username="Aiko", password=PASSWORD).status == 422
    holder.get("/account/delete").submit(password=PASSWORD)
    form.submit(username="Aiko", password=PASSWORD)
    assert visitor.username == "Aiko"


@pytest.mark.parametrize("address", ["/account", "/account/delete", "/account/password"])
def test_a_form_that_ends_the_login_is_no_error_the_second_time(app, address):
    form = signed_up(app, "Aiko").get(address)
    first, second = (form.submit(password=PASSWORD, new_password="four winds") for _ in "12")
    assert (second.status, second.path) == (200, first.path)


def test_an_upload_counts_once_and_another_file_counts_again(db, visitor):
    form = visitor.get("/play")
    for seed in "112":
        log = write_log(Game.start(DEFAULT, seed).play_bots().tables, list("ABCD"))
        form.submit("form[action^='/play/upload']", file=(BytesIO(log.encode()), "game.jsonl"))
    assert db["games"].count == 2


def test_a_form_that_was_cut_off_can_be_sent_again_later(db):
    assert sent_forms.claim(db, "digest", now=100)
    assert not sent_forms.claim(db, "digest", now=101)
    assert sent_forms.claim(db, "digest", now=200)
