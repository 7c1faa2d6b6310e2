"""Writing a question in the browser, with the calculator's pad and the preview."""

import pytest
from playwright.sync_api import expect

from tests.web.visiting import PASSWORD


def open_editor(page):
    page.goto("/signup")
    page.fill("#username", "Teacher")
    page.fill("#password", PASSWORD)
    page.press("#password", "Enter")
    page.wait_for_url(lambda url: "signup" not in url)
    page.goto("/classes/new")
    page.fill("#name", "Tuesday beginners")
    page.press("#name", "Enter")
    page.get_by_role("link", name="Questions", exact=True).click()
    page.get_by_role("link", name="Write a question").click()


@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])
def test_a_hand_is_tapped_in_checked_previewed_and_saved(new_page, phone):
    page = new_page(phone=phone)
    open_editor(page)
    preview = page.locator("#own-preview .question")
    page.fill("#prompt", "Which tiles complete it, in room 5p?")
    page.get_by_text("Show a hand, or some tiles").click()
    for code in ["2m", "3m", "4m", "5p", "6p", "7p", "2s", "2s", "7s", "8s", "7z", "7z", "7z"]:
        page.click(f"[data-add='{code}']")
    expect(page.locator("#outcome summary .tile")).to_have_count(2)

    page.get_by_role("radio", name="Tiles", exact=True).check()
    expect(page.get_by_role("textbox", name="Answer 1", exact=True)).to_be_hidden()
    for code in ("6s", "9s"):
        page.check(f"[name=picks][value='{code}']")
    expect(preview.locator("h2")).to_have_text("Which tiles complete it, in room 5p?")
    expect(preview.locator(".hand .tile")).to_have_count(13)

    page.get_by_role("radio", name="Loose tiles").check()
    for code in ("1z", "2z"):
        page.click(f"[data-add='{code}']")
    page.locator("#bench").get_by_role("button", name="Remove South").click()
    expect(preview.locator(".hand .tile")).to_have_count(14)

    for code in ("6s", "9s"):
        preview.locator(f"[type=checkbox][value='{code}']").check()
    preview.get_by_role("button", name="Check").click()
    expect(preview.locator("[data-verdict=right]")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(".own-list .hand .tile")).to_have_count(14)
    expect(page.locator(".own-list .right .tile")).to_have_count(2)


def test_typing_goes_on_undisturbed_and_another_game_keeps_what_was_typed(page):
    open_editor(page)
    page.fill("#prompt", "Where?")
    page.get_by_role("textbox", name="Answer 1", exact=True).fill("Here")
    page.get_by_label("Answer 1 is right").check()
    second = page.get_by_role("textbox", name="Answer 2", exact=True)
    options = page.locator("#own-preview .option")
    # The same text twice must not pass for a form that was sent twice.
    for text in ("There", "Not there", "There"):
        second.fill(text)
        expect(options).to_have_text(["Here", text])
        expect(second).to_be_focused()

    page.get_by_text("Show a hand, or some tiles").click()
    page.select_option("#rules", "hong-kong")
    expect(page.locator("[data-add='1f']")).to_be_visible()
    expect(second).to_have_value("There")
    expect(options).to_have_text(["Here", "There"])


def test_the_preview_leaves_room_between_the_answers_and_their_button(page):
    open_editor(page)
    page.fill("#prompt", "Where does the club meet?")
    page.get_by_role("textbox", name="Answer 1", exact=True).fill("The café")
    page.get_by_role("textbox", name="Answer 2", exact=True).fill("The library")
    page.get_by_label("Answer 1 is right").check()
    preview = page.locator("#own-preview .question")
    answers = preview.locator(".options").bounding_box()
    button = preview.get_by_role("button", name="Check").bounding_box()
    assert button["y"] - (answers["y"] + answers["height"]) >= 8


def test_a_reply_does_not_scroll_the_page_once_the_pad_is_folded_away(phone):
    open_editor(phone)
    fold = phone.get_by_text("Show a hand, or some tiles")
    fold.tap()
    phone.get_by_role("radio", name="Loose tiles").tap()
    fold.scroll_into_view_if_needed()
    # In one step, so that the fold is shut before the reply can come.
    top = fold.evaluate("""(fold) => {
      document.querySelector("[data-add='1m']").click();
      fold.click();
      return fold.getBoundingClientRect().top;
    }""")
    expect(phone.locator("#bench button")).to_have_count(1)
    assert fold.bounding_box()["y"] == pytest.approx(top, abs=1)
