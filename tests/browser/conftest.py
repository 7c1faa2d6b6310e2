"""A real browser on a running site. Any script error or blocked resource fails the test."""

import os
import shutil
import threading
import time

import pytest
from playwright.sync_api import Locator, expect, sync_playwright
from werkzeug.serving import make_server

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
# The site takes two clicks in one place within 0.4 s for a double click.
SECONDS_BETWEEN_CLICKS = 0.45

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def chromium():
    path = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


@pytest.fixture(autouse=True)
def single_clicks(monkeypatch):
    """Space each page's `click()` and `tap()` calls, so that no two make a double click by chance.

    A test that means to hurry uses `dblclick()`, `page.mouse` or `page.touchscreen`.
    """
    clicked_at = {}

    def unhurried(click):
        def wait_and_click(control, **options):
            page = control.page
            wait = clicked_at.get(page, 0) + SECONDS_BETWEEN_CLICKS - time.monotonic()
            page.wait_for_timeout(1000 * max(wait, 0))
            click(control, **options)
            clicked_at[page] = time.monotonic()

        return wait_and_click

    monkeypatch.setattr(Locator, "click", unhurried(Locator.click))
    monkeypatch.setattr(Locator, "tap", unhurried(Locator.tap))


@pytest.fixture
def site(app):
    """The address of `app`. It runs in this process, so a test can move its clock."""
    server = make_server("127.0.0.1", 0, app, threaded=True)
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    yield f"http://127.0.0.1:{server.port}"
    server.shutdown()


@pytest.fixture
def new_page(chromium, site):
    """Opens a browser with cookies of its own: `new_page(phone=True, color_scheme="dark")`."""
    contexts, faults = [], []

    def note(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(phone=False, **options):
        contexts.append(
            chromium.new_context(base_url=site, **(PHONE if phone else DESKTOP), **options)
        )
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", note)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def phone(new_page):
    return new_page(phone=True)
