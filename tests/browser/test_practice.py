import pytest
from playwright.sync_api import expect

# Riichi, pinfu and tanyao by ron: 3 han 30 fu, 3,900.
SCORE = "/practice/score?hand=234m567p34678s22s&win=5s&flags=riichi"
# 3456 waits on either end.
WAITS = "/practice/waits?hand=3456s"


def verdict(page):
    return page.locator("[data-verdict]")


@pytest.mark.parametrize(("points", "outcome"), [("3900", "right"), ("2000", "wrong")])
def test_scoring_by_keyboard(page, points, outcome):
    page.goto(SCORE)
    expect(page.get_by_label("Han", exact=True)).to_be_focused()
    for key in ["3", "Tab", *"30", "Tab", *points, "Enter"]:
        page.keyboard.press(key)
    expect(verdict(page)).to_have_attribute("data-verdict", outcome)
    expect(page.get_by_role("link", name="Next")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_label("Han", exact=True)).to_be_focused()


@pytest.mark.parametrize(("han", "outcome"), [("3", "right"), ("2", "wrong")])
def test_scoring_by_touch(phone, han, outcome):
    phone.goto(SCORE)
    for label, value in [("Han", han), ("Fu", "30"), ("Points", "3,900")]:
        phone.get_by_label(label, exact=True).fill(value)
    phone.get_by_role("button", name="Check").tap()
    expect(verdict(phone)).to_have_attribute("data-verdict", outcome)


def test_a_line_of_working_lights_up_its_tiles(page):
    page.goto("/practice/score?hand=234m567p22s78s&melds=pon:777z&win=9s")
    page.get_by_role("button", name="I don’t know").click()
    page.locator("[data-line=chun]").hover()
    lit = page.locator(".tile.lit")
    expect(lit).to_have_count(3)
    assert {tile.get_attribute("aria-label") for tile in lit.all()} == {"red dragon"}


@pytest.mark.parametrize(("ranks", "outcome"), [("36", "right"), ("37", "wrong")])
def test_waits_by_pointer(page, ranks, outcome):
    page.goto(WAITS)
    for rank in ranks:
        page.get_by_role("checkbox", name=f"{rank} of bamboo").click()
    page.get_by_role("button", name="Check").click()
    expect(verdict(page)).to_have_attribute("data-verdict", outcome)
    expect(page.locator(".badge.wrong")).to_have_count(int(outcome == "wrong"))


@pytest.mark.parametrize(("steps", "outcome"), [(3, "right"), (2, "wrong")])
def test_waits_by_keyboard(page, steps, outcome):
    page.goto(WAITS)
    expect(page.get_by_label("or type")).to_be_focused()
    from_nine_to_six = ["Shift+Tab", *["ArrowLeft"] * 3]
    for key in [*from_nine_to_six, "Space", *["ArrowLeft"] * steps, "Space", "Enter"]:
        page.keyboard.press(key)
    expect(verdict(page)).to_have_attribute("data-verdict", outcome)


def test_the_next_question_comes_without_a_page_load(page):
    page.goto("/practice/waits")
    page.evaluate("window.stayed = true")
    page.get_by_label("or type").fill("1z")
    page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="Next")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_label("or type")).to_be_focused()
    assert page.evaluate("window.stayed")


def test_a_lost_connection_keeps_the_answer(page):
    page.goto(WAITS)
    page.get_by_label("or type").fill("36s")
    page.context.set_offline(True)
    page.keyboard.press("Enter")
    expect(page.locator("#trouble")).to_contain_text("did not answer")
    page.context.set_offline(False)
    page.keyboard.press("Enter")
    expect(verdict(page)).to_have_attribute("data-verdict", "right")


def test_an_expired_form_keeps_the_answer(page):
    page.goto(WAITS)
    page.get_by_label("or type").fill("36s")
    page.context.clear_cookies()
    page.keyboard.press("Enter")
    expect(page.locator("#trouble")).to_contain_text("expired")
    page.keyboard.press("Enter")
    expect(verdict(page)).to_have_attribute("data-verdict", "right")
