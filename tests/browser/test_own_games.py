"""Uploading games, and answering questions on them, on a phone."""

from playwright.sync_api import expect

from tests.web.table.test_uploads import log

SCREEN = {"width": 390, "height": 664}


def test_a_refused_file_is_named_in_view_and_the_questions_leave_room(phone):
    phone.set_viewport_size(SCREEN)
    phone.goto("/play")
    assert phone.get_by_label("Played under").bounding_box()["width"] > 300
    files = {"mine.json": log(), "page.html": "<html></html>"}
    phone.get_by_label("Log files").set_input_files(
        [
            {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
            for name, text in files.items()
        ]
    )
    phone.get_by_role("button", name="Upload").tap()
    expect(phone.locator(".notice")).to_have_count(2)
    phone.wait_for_load_state("networkidle")
    expect(phone.locator(".notice", has_text="page.html")).to_be_in_viewport(ratio=1)
    phone.get_by_role("link", name="mine.json").tap()
    phone.get_by_role("button", name="Bo", exact=True).tap()
    expect(phone.locator(".seat-choice [aria-pressed=true]")).to_be_visible()
    phone.get_by_role("link", name="Questions on your play").tap()
    expect(phone.get_by_role("button", name="Check")).to_be_in_viewport(ratio=1)
    assert phone.locator(".page-head").bounding_box()["height"] < 30
