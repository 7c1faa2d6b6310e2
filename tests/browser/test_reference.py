import re

import pytest
from playwright.sync_api import expect

# The widest of the fonts that a reader may be left with.
WIDE = """
    document.documentElement.style.setProperty('--sans', 'DejaVu Sans');
    document.documentElement.style.setProperty('--serif', 'DejaVu Serif');
"""


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_cheat_sheet_prints_on_one_sheet(page, paper):
    page.goto("/reference/cheat-sheet")
    page.evaluate(WIDE)
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1


def test_the_masthead_is_one_row_at_any_width(page):
    page.goto("/reference")
    page.evaluate(WIDE)
    for width in range(320, 1281, 8):
        page.set_viewport_size({"width": width, "height": 700})
        assert page.locator(".masthead").bounding_box()["height"] < 60, width
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_the_menu_works_by_keyboard_without_javascript(new_page):
    phone = new_page(phone=True, java_script_enabled=False)
    phone.goto("/learn")
    phone.get_by_role("button", name="More").press("Enter")
    phone.keyboard.press("Tab")
    phone.keyboard.press("Enter")
    expect(phone.locator("h1")).to_have_text("Reference")


def test_search_is_live_and_back_returns_to_it(page):
    page.goto("/search")
    page.get_by_role("searchbox").fill("tan yao")
    expect(page.locator("#found")).to_contain_text("results for “tan yao”")
    page.locator(".search-hits a").first.click()
    expect(page.locator("h1")).to_contain_text("断幺九")
    page.go_back()
    expect(page.locator(".search-hits a").first).to_have_text("All simples")


@pytest.mark.parametrize("scripted", [True, False])
def test_any_print_button_shows_only_where_it_can_work(new_page, scripted):
    page = new_page(java_script_enabled=scripted)
    page.goto("/reference/cheat-sheet")
    button = page.locator("[data-print]")
    # Stripped to what worksheets and login cards have too.
    button.evaluate("button => button.className = 'primary'")
    expect(button).to_be_visible(visible=scripted)
