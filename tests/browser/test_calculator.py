import re

import pytest
from playwright.sync_api import expect

from tutor.rules import parse_tiles


def tap(page, tiles):
    for tile in parse_tiles(tiles):
        page.locator(f"[data-add='{tile.code}']").tap()


def test_a_hand_is_tapped_in_and_mended(phone):
    phone.goto("/calculator")
    phone.get_by_role("radio", name="Pon").tap()
    tap(phone, "7z")
    phone.get_by_role("radio", name="Hand").tap()
    tap(phone, "234m067p2278s")
    expect(phone.locator(".headline")).to_contain_text("Ready")
    tap(phone, "9s")
    expect(phone.locator(".headline")).to_have_text("2 han 30 fu 2,000")
    phone.get_by_role("button", name="Remove red 5 of circles").tap()
    tap(phone, "5p")
    expect(phone.locator(".headline")).to_have_text("1 han 30 fu 1,000")
    phone.reload()
    expect(phone.locator(".headline")).to_have_text("1 han 30 fu 1,000")


@pytest.mark.parametrize(
    ("rules", "into", "tile", "scrolled"),
    [
        ("tenhou", "Pon", "7z", 0),
        ("tenhou", "Pon", "7z", 150),
        ("tenhou", "Dora indicators", "3p", 0),
        ("hong-kong", "Hand", "1f", 0),
        ("hong-kong", "Hand", "1f", 150),
        ("early-classical", "East’s", "2m", 0),
    ],
)
def test_the_keys_stay_under_the_thumb_as_a_row_comes_and_goes(phone, rules, into, tile, scrolled):
    def top_of_keys():
        return phone.locator(".picker").bounding_box()["y"]

    phone.goto(f"/calculator?rules={rules}")
    phone.get_by_role("radio", name=into, exact=True).tap()
    phone.evaluate("(y) => scrollTo(0, y)", scrolled)
    before, empty = top_of_keys(), phone.locator("#bench").bounding_box()["height"]
    # Playwright's own tap could scroll the page.
    phone.locator(f"[data-add='{tile}']").dispatch_event("click")
    laid = phone.locator("#bench button")
    expect(laid).to_have_count(1)
    assert phone.locator("#bench").bounding_box()["height"] > empty + 30
    assert top_of_keys() == pytest.approx(before, abs=1)
    laid.dispatch_event("click")
    expect(laid).to_have_count(0)
    assert top_of_keys() == pytest.approx(before, abs=1)


def test_a_hand_of_sixteen_is_tapped_in(phone):
    phone.goto("/calculator?rules=hong-kong&hand=123456m789p234s")
    phone.get_by_role("radio", name="16 tiles").tap()
    tap(phone, "67s55p")
    expect(phone.locator(".headline")).to_have_text("Ready in 16-tile play")
    tap(phone, "8s")
    expect(phone.locator(".headline")).to_have_text("A win in 16-tile play")


def test_a_long_label_stays_on_the_felt_when_the_melds_wrap(phone):
    phone.goto("/learn/winners-points")
    label = phone.locator(".last small", has_text="Self-draw").first
    felt = label.locator("xpath=ancestor::*[contains(@class, 'felt')][1]").bounding_box()
    box = label.bounding_box()
    assert box["x"] + box["width"] < felt["x"] + felt["width"] - 2


def test_another_seats_hand_is_tapped_in(phone):
    phone.goto(
        "/calculator?rules=early-classical&hand=888m46p99s&melds=pung:777z,chow:234s&win=5p"
        "&others=W:456m5566z,pung:333z,concealed_kong:1111z,N:13m9p66s44z,chow:123p,chow:567s"
    )
    expect(phone.locator("[name=other_S]")).to_be_hidden()
    phone.get_by_role("radio", name="East’s").tap()
    for into, tiles in (("Pung", "2m"), ("Hand", "67m11p888s"), ("Chow", "7p")):
        phone.get_by_role("radio", name=into).tap()
        tap(phone, tiles)
    expect(phone.locator(".arrows")).to_contain_text("−220")
    phone.get_by_role("button", name="Remove 7 of characters").tap()
    expect(phone.locator("[name=other_E]")).to_have_value("6m11p888s,pon:222m,chi:789p")
    expect(phone.locator("#outcome")).to_contain_text("To settle")


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("3 of circles, 4 of circles, red 5 of circles", "chi:340p"),
        ("4 of circles, red 5 of circles, 6 of circles", "chi:406p"),
        ("red 5 of circles, 6 of circles, 7 of circles", "chi:067p"),
    ],
)
def test_a_chi_can_have_its_red_five_in_any_place(phone, name, typed):
    phone.goto("/calculator")
    chi = phone.get_by_role("button", name=name)
    expect(chi).to_be_hidden()
    phone.get_by_role("radio", name="Chi").tap()
    chi.tap()
    expect(phone.locator("[name=melds]")).to_have_value(typed)


def test_a_kan_of_fives_has_the_red_one_wherever_the_rules_do(phone):
    phone.goto("/calculator")
    phone.get_by_role("radio", name="Closed kan").tap()
    tap(phone, "5p")
    expect(phone.locator("#bench").get_by_role("img", name="red 5")).to_be_visible()
    phone.goto("/calculator")
    phone.get_by_text("More of the table").tap()
    with phone.expect_navigation():
        phone.get_by_label("Red fives").select_option(label="no")
    expect(phone.locator("[data-add='0p']")).to_have_count(0)
    phone.get_by_role("radio", name="Open kan").tap()
    tap(phone, "5p")
    expect(phone.locator("[name=melds]")).to_have_value("open_kan:5555p")


def test_an_honour_makes_no_chi(phone):
    phone.goto("/calculator?hand=22s&melds=pon:777z")
    phone.get_by_role("radio", name="Chi").tap()
    tap(phone, "1z9m")
    expect(phone.locator("[name=melds]")).to_have_value("pon:777z,chi:789m")
    expect(phone.get_by_role("button", name="Remove the")).to_have_count(2)


def test_a_mistyped_meld_hides_no_other_and_is_kept(phone):
    phone.goto("/calculator?hand=22s&melds=pon:777z,chi:123z,chi:789m")
    expect(phone.get_by_role("button", name="Remove the")).to_have_count(2)
    phone.get_by_role("button", name="Remove the pon").tap()
    expect(phone.locator("[name=melds]")).to_have_value("chi:789m,chi:123z")


def test_the_pad_works_after_back(phone):
    phone.goto("/calculator?hand=234m567p34678s2s")
    tap(phone, "2s")
    expect(phone.locator(".glance")).to_contain_text("Ready")
    phone.locator(".glance a").tap()
    tap(phone, "5s")
    expect(phone).to_have_url(re.compile("win=5s"))
    phone.evaluate("history.back()")
    expect(phone.locator("[name=win]")).to_have_value("")
    phone.wait_for_load_state()
    tap(phone, "2s")
    expect(phone.locator("[name=win]")).to_have_value("2s")
    expect(phone).to_have_url(re.compile("win=2s"))


def test_back_over_a_link_within_the_page_shows_the_hand_of_the_address(phone):
    phone.goto("/calculator?hand=234m567p34678s22s")
    phone.locator(".glance a").tap()
    tap(phone, "5s")
    expect(phone).to_have_url(re.compile("win=5s"))
    phone.evaluate("history.back()")
    expect(phone.locator("[name=win]")).to_have_value("", timeout=5000)
