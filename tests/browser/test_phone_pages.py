"""Pages other than drills, on a phone whose browser leaves 390 by 664 px."""

import struct

import pytest
from playwright.sync_api import expect

from tests.browser.test_calculator import tap


@pytest.fixture
def phone(phone):
    phone.set_viewport_size({"width": 390, "height": 664})
    return phone


def is_uncovered(locator):
    """Whether all of it is on the screen, with nothing else drawn over its middle."""
    return locator.evaluate("""(element) => {
      const { top, right, bottom, left } = element.getBoundingClientRect();
      const middle = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      const onScreen = top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
      return onScreen && element.contains(middle);
    }""")


def test_a_real_win_is_tapped_in_with_all_of_it_in_view(phone):
    phone.goto("/calculator")
    tap(phone, "234m567p34678s22s5s")
    phone.get_by_role("radio", name="Tsumo").tap()
    phone.get_by_role("checkbox", name="Riichi", exact=True).tap()
    phone.get_by_label("Seat wind").select_option("E")
    # Riichi, tsumo, pinfu and all simples, for the dealer.
    expect(phone.locator(".glance")).to_have_text("4 han 20 fu: 2,600 all")
    assert phone.evaluate("scrollY") == 0
    keys = ("[data-add='1m']", "[data-add='7z']")
    for part in (
        "#bench",
        "[name=tsumo]:checked",
        "#seat",
        "#round",
        "[value=riichi]",
        ".glance",
        *keys,
    ):
        assert is_uncovered(phone.locator(part)), part


@pytest.mark.parametrize("rules", ["hong-kong", "early-classical"])
def test_a_longer_pad_scrolls_under_the_hand_and_the_result(phone, rules):
    phone.goto(f"/calculator?rules={rules}&hand=12345678p33z&melds=pung:666z&win=9p")
    last_key = phone.locator("[data-add]").last
    last_key.evaluate("(key) => key.scrollIntoView({ block: 'center' })")
    assert is_uncovered(last_key)
    for part in ("#bench", "[name=tsumo]:checked", "#seat", ".glance"):
        assert is_uncovered(phone.locator(part)), part


def test_a_growing_table_does_not_hide_the_way_back_to_the_hand(phone):
    phone.set_viewport_size({"width": 360, "height": 664})
    phone.goto("/calculator")
    for laid, (into, tile) in enumerate([("pon", "2m"), ("dora", "1m"), ("ura", "2p")], 1):
        phone.locator(f"[name=into][value={into}]").tap()
        tap(phone, tile)
        expect(phone.locator("#bench button")).to_have_count(laid)
    phone.get_by_role("radio", name="Discards").tap()
    tap(phone, "1234567m")
    expect(phone.locator("#bench button")).to_have_count(10)
    assert is_uncovered(phone.get_by_role("radio", name="Hand"))


def test_the_course_is_folded_but_for_the_learners_unit(phone):
    phone.goto("/learn")
    assert phone.evaluate("document.documentElement.scrollHeight") < 4 * 664
    expect(phone.locator(".path a[href='/learn/suits']")).to_be_visible()
    later = phone.locator(".path a[href='/learn/pinfu']")
    expect(later).to_be_hidden()
    phone.locator(".unit:has(a[href='/learn/pinfu']) summary").tap()
    expect(later).to_be_visible()


def test_the_rule_sets_fit_the_screen_and_two_show_what_changes(phone):
    phone.goto("/reference/rule-sets")
    rights = "(cells) => cells.map((cell) => cell.getBoundingClientRect().right)"
    assert max(phone.locator(".ref-presets td").evaluate_all(rights)) <= 390
    phone.get_by_label("to", exact=True).select_option(label="M.League")
    phone.get_by_role("button", name="Compare").tap()
    # M.League rounds up to mangan and Tenhou does not. Both have red fives.
    expect(phone.locator("#kiriage td")).to_have_text(["no", "yes"])
    expect(phone.locator("#red_fives")).to_have_count(0)


def test_the_site_has_a_name_and_icons_for_a_home_screen(phone):
    phone.goto("/practice/waits")
    read = phone.context.new_cdp_session(phone).send("Page.getAppManifest")
    assert (read["errors"], read["manifest"]["name"]) == ([], "Mahjong Tutor")
    sizes = {}
    for icon in phone.request.get(read["url"]).json()["icons"]:
        # A PNG's width and height are at byte 16.
        sizes[icon["sizes"]] = struct.unpack_from(">II", phone.request.get(icon["src"]).body(), 16)
    assert sizes == {"192x192": (192, 192), "512x512": (512, 512)}
