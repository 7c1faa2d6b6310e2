"""Impatient people: a double click, a reload, Back, and a connection that fails."""

import pytest
from playwright.sync_api import expect

from tests.web.visiting import PASSWORD

# Riichi, pinfu and tanyao by ron: 3 han 30 fu, 3,900.
SCORE = "/practice/score?hand=234m567p34678s22s&win=5s&flags=riichi"


def centre(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def slow_double_click(page, control, arrives):
    """The second click comes once `arrives` has taken the control's place under the pointer."""
    x, y = centre(control)
    page.mouse.click(x, y)
    expect(arrives).to_be_visible()
    arrives.evaluate(
        """(control, [x, y]) => Object.assign(control.style, {
            position: "fixed", left: `${x - 20}px`, top: `${y - 10}px`, zIndex: 99})""",
        [x, y],
    )
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.wait_for_timeout(300)


def test_a_double_click_on_next_does_not_give_up_the_next_question(page, db):
    page.goto("/practice/waits")
    give_up = page.get_by_role("button", name="I don’t know")
    give_up.click()
    page.mouse.move(0, 0)
    slow_double_click(page, page.get_by_role("link", name="Next"), give_up)
    expect(give_up).to_be_visible()
    assert db["attempts"].count == 1


def test_a_double_click_on_check_leaves_the_verdict_showing(page):
    page.goto("/practice/waits")
    page.get_by_label("or type").fill("1z")
    next_link = page.get_by_role("link", name="Next")
    slow_double_click(page, page.get_by_role("button", name="Check"), next_link)
    expect(next_link).to_be_visible()


@pytest.mark.parametrize(("gap_ms", "acts"), [(200, False), (600, True)])
def test_a_tap_on_what_has_just_arrived_acts_only_after_a_pause(page, gap_ms, acts):
    # The taps' times are given, as a busy machine could part them by any amount.
    tap = """(control, at) => {
      const event = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 });
      Object.defineProperty(event, "timeStamp", { value: at });
      let reached = false;
      control.addEventListener("click", () => (reached = true));
      control.dispatchEvent(event);
      return reached;
    }"""
    page.goto("/practice/waits")
    assert page.get_by_role("button", name="I don’t know").evaluate(tap, 1000)
    assert page.get_by_role("link", name="Next").evaluate(tap, 1000 + gap_ms) is acts


@pytest.mark.parametrize("status", [502, 504, 413])
def test_a_proxys_error_leaves_the_question_and_the_answer(page, status):
    page.goto(SCORE)
    for label, value in [("Han", "3"), ("Fu", "30"), ("Points", "3900")]:
        page.get_by_label(label, exact=True).fill(value)
    page.route("**/practice/score", lambda r: r.fulfill(status=status, body="<h1>No</h1>"), times=1)
    page.get_by_role("button", name="Check").click()
    expect(page.get_by_role("alert")).to_contain_text(f"error {status}")
    expect(page.get_by_label("Points", exact=True)).to_have_value("3900")
    page.get_by_role("button", name="Check").click()
    expect(page.locator("[data-verdict=right]")).to_be_visible()


def test_an_answer_waits_for_a_login_that_has_ended(page, db):
    page.goto("/signup")
    page.get_by_label("Username").fill("Aiko")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    expect(page.get_by_text("Your account is ready")).to_be_visible()
    page.goto("/practice/waits?hand=3456s")
    with db.conn:
        db["logins"].delete_where()
    page.get_by_label("or type").fill("36s")
    page.get_by_role("button", name="Check").click()
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Log in again").click()
    opened.value.get_by_label("Username").fill("Aiko")
    opened.value.get_by_label("Password").fill(PASSWORD)
    opened.value.get_by_role("button", name="Log in").click()
    expect(opened.value.get_by_role("link", name="Aiko")).to_be_visible()
    page.get_by_role("button", name="Check").click()
    expect(page.locator("[data-verdict=right]")).to_be_visible()
    assert [row["learner_id"] for row in db["attempts"].rows] == [1]
