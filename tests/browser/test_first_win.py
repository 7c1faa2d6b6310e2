"""From the home page to a first win and on into the course, by touch."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

SCREEN = {"width": 390, "height": 664}
WON = "/play/scenes/first-hand?moves=draw,discard+4z,pon+77z,discard+9m,draw"
# Pauses each slide at its start, and gives the tiles' boxes in the order of the row.
ROW_AT_THE_START = """() => {
    for (const slide of document.getAnimations()) { slide.pause(); slide.currentTime = 0; }
    return [...document.querySelectorAll("[data-from]")]
        .sort((a, b) => a.dataset.from - b.dataset.from)
        .map(tile => tile.getBoundingClientRect().toJSON());
}"""


def small_phone(new_page, **options):
    page = new_page(phone=True, **options)
    page.set_viewport_size(SCREEN)
    return page


def test_a_newcomer_wins_by_touch_without_scrolling_and_goes_on_to_the_course(new_page):
    page, taps, read = small_phone(new_page), [], []

    def tap(target):
        expect(target).to_be_in_viewport(ratio=1)
        taps.append(target.inner_text())
        target.tap()

    page.goto("/")
    read += [page.locator("h1").inner_text(), page.locator(".lead").first.inner_text()]
    tap(page.locator("main .button").first)
    for step in range(1, 7):
        expect(page.get_by_role("heading", name=f"Step {step} of 6")).to_be_visible()
        expect(page.locator(".say")).to_be_in_viewport(ratio=1)
        expect(page.locator(".holding")).to_be_in_viewport(ratio=1)
        read.append(page.locator(".say").inner_text())
        tap(page.locator(".cued"))
        if step in (2, 4):
            tap(page.get_by_role("button", name="Discard", exact=False).last)
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
    expect(page.locator(".winning-hand")).to_be_in_viewport(ratio=1)
    page.wait_for_function("() => !document.getAnimations().length")
    read += [page.locator(part).inner_text() for part in (".say", ".winning-hand")]
    assert Axe().run(page).response["violations"] == []
    tap(page.get_by_role("link", name="Start the course"))
    expect(page.get_by_role("heading", name="The three suits")).to_be_visible()
    words = len(" ".join(read + taps).split())
    print(f"{len(taps)} taps, {words} words")
    assert len(taps) == 10
    # Two and a half minutes, for a slow reader of 100 words a minute.
    assert words <= 250


def test_the_tiles_slide_from_one_row_into_their_groups(new_page):
    page = small_phone(new_page)
    page.goto(WON)
    page.get_by_role("button", name="Win").tap()
    page.wait_for_function("() => document.querySelector('[data-from]')?.getAnimations().length")
    row = page.evaluate(ROW_AT_THE_START)
    assert len(row) == 14
    assert len({round(box["top"]) for box in row}) == 1
    assert [box["left"] for box in row[1:]] == pytest.approx([b["right"] for b in row[:-1]], abs=1)
    assert 0 <= row[0]["left"] < row[-1]["right"] <= SCREEN["width"]


@pytest.mark.parametrize("options", [{"reduced_motion": "reduce"}, {"java_script_enabled": False}])
def test_the_groups_stand_still_without_motion_or_scripts(new_page, options):
    page = small_phone(new_page, **options)
    page.goto(WON)
    page.get_by_role("button", name="Win").tap()
    expect(page.locator(".winning-hand small")).to_have_text(["set"] * 4 + ["pair"])
    expect(page.locator(".winning-hand")).to_be_visible()
    assert page.evaluate("document.getAnimations().length") == 0
