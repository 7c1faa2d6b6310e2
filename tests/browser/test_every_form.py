"""Every form is sent with a double click, and every flow of several steps is reloaded and left."""

import sqlite3
import time
from typing import NamedTuple
from urllib.parse import urljoin, urlsplit

import pytest
from flask import request
from playwright.sync_api import TimeoutError, expect

from tests.browser.logging_in import log_in_as
from tests.web import visiting
from tests.web.busy_site import walks
from tests.web.classroom.assigning import Room
from tests.web.visiting import PASSWORD
from tutor.rules.games.registry import DEFAULT
from tutor.rules.logs.export import write_log
from tutor.rules.table.game import Game

# What to type where a form needs more than any word in its required fields.
TYPED = {
    "accounts.login": {"username": "Teacher"},
    "classes.add_co_teacher": {"username": "Aiko's aunt"},
    "assignments.extend": {"extra": "10"},
    "roster.add": {"names": "Noor Haddad"},
    "question_imports.add": {"text": "Who?\nA. Me\nB. You\nANSWER: A"},
    "question_editor.new": {"prompt": "Who?", "option": ["Me", "You"], "right": True},
    **{f"own_questions.{action}": {"own": True} for action in ("assign", "copy", "delete")},
}
# The button to press, where the form's first would be refused.
BUTTONS = (
    "[name=pass]",
    "button.held:not(.shut)",
    "[name=do]",
    "button:not([type=button], [formaction])",
)


class OpenForm(NamedTuple):
    """A form as a visitor met it, with the site as it then stood."""

    address: str
    html: str
    number: int
    formaction: str | None
    """The address of its button, where that differs from the form's."""
    cookie: str
    database: sqlite3.Connection


def copy_of(db):
    copy = sqlite3.connect(":memory:")
    db.conn.backup(copy)
    return copy


def contents(db):
    """All that is stored, but for logins: logging in twice is harmless."""
    return {t.name: list(t.rows) for t in db.tables if t.name not in ("logins", "sent_forms")}


@pytest.fixture
def forms(app, db, clock, monkeypatch):
    """The first form that a walk through the whole site finds for each route."""
    found, make_page = {}, visiting.Page.__init__

    def note_forms(page, visitor, response):
        make_page(page, visitor, response)
        for number, form in enumerate(page.select("form") if page.status == 200 else ()):
            if form.get("method") != "post" or not form.select("button:not([disabled])"):
                continue
            for button in [None, *form.select("button[formaction]")]:
                action = button["formaction"] if button else form.get("action") or ""
                path = urlsplit(urljoin(response.request.url, action)).path
                endpoint, _ = app.url_map.bind("localhost").match(path, "POST")
                if endpoint not in found:
                    cookie = visitor.client.get_cookie("tutor_session").value
                    seen = (response.request.full_path, response.text, number, button and action)
                    found[endpoint] = OpenForm(*seen, cookie, copy_of(db))

    monkeypatch.setattr(visiting.Page, "__init__", note_forms)
    list(walks(app, db, "Blue"))
    return found


@pytest.fixture
def posts(app):
    """The status of each reply to a form. Replies are slow, to give a second click its chance."""
    statuses = []

    @app.after_request
    def note(response):
        is_sent = request.method == "POST" and request.form.get("nonce") != ""
        if is_sent and "Chrome" in request.user_agent.string:
            time.sleep(0.15)
            statuses.append(response.status_code)
        return response

    return statuses


def fill_in(form, typed):
    for field in form.locator("input[required], input[type=password], input[type=file]").all():
        if field.get_attribute("type") == "file":
            if not typed.keys() & {"names", "text"}:
                log = write_log(Game.start(DEFAULT, "2").play_bots().tables, list("ABCD")).encode()
                field.set_input_files({"name": "a.jsonl", "mimeType": "text/plain", "buffer": log})
        elif field.get_attribute("type") == "checkbox":
            field.check()
        elif not field.input_value():
            field.fill(PASSWORD if field.get_attribute("type") == "password" else "Walker")
    for name, value in typed.items():
        fields = form.locator(f"[name={name}]")
        if value is True:
            fields.first.check()
        else:
            for n, text in enumerate(value if isinstance(value, list) else [value]):
                fields.nth(n).fill(text)


def answers_a_form(response):
    """A form that is posted with an empty nonce, as it is typed, is only being previewed."""
    sent = response.request
    return sent.method == "POST" and b"&nonce=&" not in (sent.post_data_buffer or b"")


def double_click(page, site, opened, typed):
    """Send the form with a double click, and return the request that the browser made."""
    page.context.add_cookies([{"name": "tutor_session", "value": opened.cookie, "url": site}])
    page.route("**/*", lambda r: r.fulfill(body=opened.html, content_type="text/html"), times=1)
    page.goto(opened.address)
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    expect(page.locator(".playing-out")).to_have_count(0)
    form = page.locator("form").nth(opened.number)
    fill_in(form, typed)
    selectors = [f"[formaction='{opened.formaction}']"] if opened.formaction else BUTTONS
    buttons = (form.locator(selector).locator("visible=true") for selector in selectors)
    button = next((each.first for each in buttons if each.count()), None)
    with page.expect_response(answers_a_form) as reply:
        (button or form.locator("label:has(input:not(:checked))").first).dblclick(
            delay=40, no_wait_after=True
        )
    page.wait_for_timeout(250)
    return reply.value.request


def test_every_form_counts_once(app, db, posts, forms, site, page):
    routes = {rule.endpoint for rule in app.url_map.iter_rules() if "POST" in rule.methods}
    faults = {}
    page.set_default_timeout(15_000)
    for endpoint, opened in forms.items():
        opened.database.backup(db.conn)
        visiting.Visitor(app).sign_up("Aiko's aunt")
        posts.clear()
        try:
            sent = double_click(page, site, opened, TYPED.get(endpoint, {}))
        except TimeoutError as error:
            faults[endpoint] = f"nothing was sent: {error}"
            continue
        if len(posts) != 1 or posts[0] >= 400:
            faults[endpoint] = f"a double click got the replies {posts}"
        # A browser without JavaScript sends the second click too. Files are not kept for this.
        elif "multipart" not in sent.headers["content-type"]:
            after_one = contents(db)
            again = page.request.fetch(sent, max_redirects=0)
            if again.status >= 400 or contents(db) != after_one:
                faults[endpoint] = f"a repeat got {again.status}, or was acted on"
    faults |= dict.fromkeys(routes - set(forms), "no form was found")
    assert not faults, "\n".join(map(str, faults.items()))


def question_on(page):
    """The caption, the words and the tiles of the last question on the page."""
    card = page.locator(".question").last
    expect(card.locator("form.answer")).to_be_visible()
    return card.aria_snapshot()


def reload_then_leave_and_come_back(page, look):
    before = look(page)
    page.reload()
    assert look(page) == before
    page.goto("/glossary")
    page.go_back()
    assert look(page) == before


def give_up_and_go_on(page):
    card = page.locator(".question").last
    card.get_by_role("button", name="I don’t know").press("Enter")
    card.locator(".verdict a").press("Enter")


@pytest.mark.parametrize(
    "start",
    [
        "/learn/placement",
        "/learn/wait-shapes",
        "/learn/wait-shapes/check",
        "/practice/waits/set",
        "/practice/waits/sprint?start=1",
        "/practice/score/more?mistake=missed_red_five",
    ],
)
def test_a_run_of_questions_survives_a_reload_and_back(page, clock, start):
    page.goto(start)
    first = question_on(page)
    give_up_and_go_on(page)
    assert question_on(page) != first
    reload_then_leave_and_come_back(page, question_on)


def test_an_assignment_survives_a_reload_and_back(app, db, clock, page, site):
    room = Room(app, db)
    student, quiz = room.student(), room.quiz()
    log_in_as(page, student, site)
    page.goto(quiz)
    page.locator("#begin button").click()
    give_up_and_go_on(page)
    reload_then_leave_and_come_back(page, question_on)


@pytest.mark.parametrize("start", ["/play", "/play/scenes/first-win"])
def test_a_hand_at_the_table_survives_a_reload_and_back(page, start):
    def hand_on(page):
        expect(page.locator(".sitting:not(.playing-out)")).to_be_visible()
        return page.locator(".holding").aria_snapshot()

    page.goto(start)
    if start == "/play":
        page.get_by_role("button", name="One hand").click()
        # The deal may offer a call before the learner's first turn.
        while hand_on(page) and not page.locator(".holding button").count():
            offer = page.get_by_role("button", name="Pass").element_handle()
            offer.click()
            offer.wait_for_element_state("hidden")
    first, shown = hand_on(page), page.locator(".holding").element_handle()
    # Not the tile just drawn, since the next draw may be its twin.
    page.locator(".holding button" if start == "/play" else "button.held.cued").first.click()
    shown.wait_for_element_state("hidden")
    assert hand_on(page) != first
    reload_then_leave_and_come_back(page, hand_on)
