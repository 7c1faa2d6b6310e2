"""From the home page to a Hong Kong win, without meeting a word of riichi."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.web.table.test_other_tables import FOREIGN

RIICHI_WORDS = re.compile(rf"\b(?:{FOREIGN['hong-kong']})\b", re.IGNORECASE)


def test_a_newcomer_chooses_hong_kong_and_wins_a_hand_in_its_words(phone):
    page, read = phone, []
    page.set_viewport_size({"width": 390, "height": 664})
    page.goto("/")
    first = page.locator("main .button").first
    expect(first).to_have_text("Play your first hand")
    expect(first).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Hong Kong").tap()
    expect(page.get_by_role("button", name="Hong Kong")).to_have_attribute("aria-pressed", "true")
    assert Axe().run(page).response["violations"] == []
    # Only the list of games may name the others.
    read.append(page.locator("body").inner_text().replace(page.locator("#game").inner_text(), ""))
    expect(first).to_be_in_viewport(ratio=1)
    first.tap()
    for step in range(1, 7):
        expect(page.get_by_role("heading", name=f"Step {step} of 6")).to_be_visible()
        read.append(page.locator("body").aria_snapshot())
        page.locator(".cued").tap()
        if step in (2, 4):
            page.get_by_role("button", name="Discard", exact=False).last.tap()
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
    read.append(page.locator("body").aria_snapshot())
    page.get_by_role("link", name="Start the course").tap()
    expect(page.locator(".lesson-facts")).to_contain_text("Hong Kong Old Style")
    read.append(page.locator("body").text_content())
    assert RIICHI_WORDS.findall(" ".join(read)) == []
