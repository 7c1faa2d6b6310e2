from playwright.sync_api import expect

from tutor.learning.mastery import DAY

# Riichi by ron: 20, 10 for a closed ron, 8 for the nines and 2 for the wait make 40 fu.
HAND = "/practice/score?hand=234m999p35678s22s&win=4s&flags=riichi"


def test_a_guests_mistake_is_reviewed_in_their_account_on_a_later_day(page, new_page, clock):
    def enter(page, address):
        page.goto(address)
        page.locator("[name=username]").fill("mei")
        page.locator("[name=password]").fill("three green dragons")
        with page.expect_navigation():
            page.keyboard.press("Enter")

    page.goto(HAND)
    for label, value in [("Han", "1"), ("Fu", "30"), ("Points", "1000")]:
        page.get_by_label(label, exact=True).fill(value)
    page.keyboard.press("Enter")
    expect(page.locator(".question")).to_contain_text("10 for a closed ron")
    enter(page, "/signup")

    clock.wait(2 * DAY)
    phone = new_page(phone=True)
    enter(phone, "/login")
    phone.goto("/progress")
    expect(phone.locator("[data-answered]")).to_have_attribute("data-answered", "1")
    expect(phone.locator(".habits")).to_contain_text("closed ron")
    phone.get_by_role("link", name="Continue").tap()
    expect(phone.locator(".question .caption").first).to_have_text("Review: Closed ron (fu)")
    expect(phone.get_by_role("button", name="Check")).to_be_visible()
