HAND = "/practice/complete?hand=123345m77p666s111z"


def test_tiles_are_grouped_by_touch_and_survive_a_hint(phone):
    phone.goto(HAND)
    tiles = phone.locator(".piece button")
    for place in range(6):
        tiles.nth(place).tap()
    phone.get_by_role("button", name="Hint").tap()
    phone.wait_for_selector(".hint")
    phone.locator(".made .run").nth(1).tap()
    for place in range(3, 14):
        tiles.nth(place).tap()
    phone.get_by_role("button", name="Check").tap()
    assert phone.locator("[data-verdict]").get_attribute("data-verdict") == "right"


def test_tiles_are_grouped_by_keyboard(page):
    page.goto(HAND)
    # The focus moves on by itself when a group is made.
    for keys in ("_>_>_", "_>_>_", "_>_>_", ">_>_", "_>_>_"):
        for key in keys:
            page.keyboard.press("Space" if key == "_" else "ArrowRight")
    page.keyboard.press("Enter")
    assert page.locator("[data-verdict]").get_attribute("data-verdict") == "right"
