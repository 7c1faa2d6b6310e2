"""What a teacher and a student see, as opposed to what the HTML holds."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.logging_in import log_in_as
from tests.web.classroom.assigning import DUE, Room


@pytest.fixture
def room(app, db, clock):
    return Room(app, db)


@pytest.fixture
def caching_page(chromium, site):
    """A browser that keeps pages for Back, as people's do. Playwright turns that off."""
    names = ("chromium", "chromium-browser", "google-chrome")
    browser = chromium.browser_type.launch(
        executable_path=next(filter(None, map(shutil.which, names))),
        ignore_default_args=["--disable-back-forward-cache"],
    )
    yield browser.new_page(base_url=site)
    browser.close()


def test_the_printed_key_shows_written_answers_and_the_gradebook_its_class(room, page, site):
    quiz = room.quiz(room.draft().submit("#add-lesson", what="written", lesson="wait-shapes"))
    log_in_as(page, room.teacher, site)
    page.emulate_media(media="print")
    for query in ("", "?working=1"):
        page.goto(f"{quiz}/key{query}")
        answers = page.locator("[data-kind=quiz] .report-key dd").all()
        assert answers
        assert all(answer.is_visible() for answer in answers)
    page.goto(f"{room.address}/grades")
    assert page.get_by_text("Tuesday beginners").is_visible()


def test_back_during_a_quiz_offers_to_go_on(room, caching_page, site):
    quiz, page = room.quiz(), caching_page
    log_in_as(page, room.student(), site)
    page.goto(quiz)
    page.get_by_role("button", name="Start").click()
    expect(page.locator("form.answer")).to_be_visible()
    page.evaluate("history.back()")
    page.wait_for_url(f"**{quiz}", wait_until="commit")
    expect(page.get_by_role("link", name="Go on")).to_be_visible()


def test_the_editor_keeps_what_was_typed_and_enter_presses_the_nearest_button(room, page, site):
    quiz, _ = room.quiz(**DUE), room.student()
    log_in_as(page, room.teacher, site)
    page.goto(f"{quiz}/edit")
    page.fill("#title", "Typed")
    page.get_by_text("Add questions from a drill").click()
    for total in (3, 4):
        page.fill("#count", "1")
        page.press("#count", "Enter")
        expect(page.locator("[data-question]")).to_have_count(total)
    page.get_by_role("button", name="Remove question 4").click()
    expect(page.locator("[data-question]")).to_have_count(3)
    page.get_by_text("More time for one student").click()
    page.fill("#until", "2026-03-09")
    page.press("#until", "Enter")
    expect(page.get_by_text("Aiko has more time")).to_be_visible()
    expect(page.locator("#title")).to_have_value("Typed")
