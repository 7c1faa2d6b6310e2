from playwright.sync_api import expect

from tests.web.visiting import PASSWORD


def test_settings_show_at_once_and_are_kept(new_page):
    page = new_page(timezone_id="Asia/Tokyo")
    page.goto("/settings")
    page.get_by_label("Dark").check()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.get_by_label("Kanji").check()
    expect(page.locator("#sample")).to_contain_text("一気通貫")
    page.reload()
    expect(page.get_by_label("Dark")).to_be_checked()
    expect(page.locator("#timezone")).to_contain_text("As my device (Asia/Tokyo)")


def test_a_student_who_joins_appears_on_the_projector(page, phone):
    page.goto("/signup?next=/classes/new")
    page.fill("#username", "Sensei")
    page.fill("#password", PASSWORD)
    page.keyboard.press("Enter")
    page.fill("#name", "Tuesday beginners")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Show on a projector").click()
    phone.goto(page.locator(".qr").get_attribute("aria-label").split()[-1])
    phone.fill("#name", "Renée Müller")
    phone.fill("#password", PASSWORD)
    phone.get_by_role("button", name="Join the class").tap()
    expect(phone.locator("h1")).to_have_text("Tuesday beginners")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    expect(page.locator(".name-list")).to_have_text("Renée Müller")
