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
