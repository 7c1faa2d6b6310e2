import pytest

from tests.web.visiting import Visitor
from tutor.accounts.settings import read_settings
from tutor.rules.games.registry import PRESETS

# 4 han and 30 fu: 7,700, or 8,000 with rounded-up mangan.
HAND = "/calculator?hand=234m067p22s78s&melds=pon:777z&win=9s&dora=1s"


def choose_rules(visitor, id):
    return visitor.get("/settings").submit("#rule-set form", rules=id)


def test_a_guests_settings_show_and_leave_nothing_in_the_database(visitor, db):
    page = visitor.get("/settings").submit("#looks", names="kanji", numerals="off", theme="dark")
    assert "一気通貫" in page.one("#sample").get_text()
    assert visitor.get("/").one("html.no-numerals[data-theme=dark]")
    assert db["learners"].count == 0


def test_settings_go_with_the_account(app, visitor):
    visitor.get("/settings").submit("#looks", theme="dark")
    visitor.sign_up("aiko")
    choose_rules(visitor, "ema")
    phone = Visitor(app)
    phone.get("/settings").submit("#looks", theme="light")
    phone.get("/settings").submit("#house-rules", daisharin="true")
    phone.log_in("aiko")
    page = phone.get("/settings")
    assert page.one("html")["data-theme"] == "dark"
    assert page.one("[name=rules][checked]")["value"] == "ema"
    assert "changed from" not in page.text


def test_a_house_rule_changes_the_score_until_it_is_undone(visitor):
    page = visitor.get("/settings").submit("#house-rules", kiriage="true")
    assert "1 change from Tenhou" in page.text
    assert "8,000" in visitor.get(HAND).one("#outcome").get_text()
    assert "1 change from Tenhou" in choose_rules(visitor, "tenhou").text
    page.submit("#house-rules", reset="1")
    assert "7,700" in visitor.get(HAND).one("#outcome").get_text()


@pytest.mark.parametrize("id", PRESETS)
def test_each_rule_set_starts_from_its_own_options_and_the_site_works(visitor, id):
    visitor.get("/settings").submit("#house-rules", daisharin="true")
    choose_rules(visitor, "wrc")
    page = choose_rules(visitor, id)
    assert {box["name"] for box in page.select("#house-rules select")} == set(PRESETS[id].options())
    form = "#own-card" if PRESETS[id].has_card else "#house-rules"
    assert "changed from" not in page.submit(form).text
    for address in ("/", "/practice", "/practice/score", "/calculator", "/progress"):
        assert visitor.get(address).status == 200


def test_unconfirmed_values_are_marked(visitor):
    page = choose_rules(visitor, "ema")
    assert "unconfirmed" in page.one("[for=option-swap_calling]").get_text()
    assert "unconfirmed" not in page.one("[for=option-red_fives]").get_text()


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        ({"theme": "pink"}, "auto, light or dark"),
        ({"timezone": "Mars/Olympus"}, "no time zone"),
        ({"rules": "poker"}, "no rule set"),
        ({"rules": "ema", "kiriage": "maybe"}, "kiriage takes"),
    ],
)
def test_a_bad_setting_changes_nothing(visitor, sent, cause):
    page = visitor.get("/settings").submit("#looks", numerals="off", **sent)
    assert page.status == 400
    assert cause in page.text
    assert not visitor.get("/").one("html.no-numerals")


@pytest.mark.parametrize(
    ("chosen", "device", "zone"),
    [
        ("", "Asia/Tokyo", "Asia/Tokyo"),
        ("Europe/Paris", "Asia/Tokyo", "Europe/Paris"),
        ("", "Asia", "UTC"),
        ("", "", "UTC"),
    ],
)
def test_the_time_zone(chosen, device, zone):
    assert read_settings({"timezone": chosen}, device).timezone == zone


def test_the_devices_time_zone_comes_in_a_cookie(visitor):
    visitor.client.set_cookie("tutor_zone", "America%2FNew_York")
    assert "As my device (America/New York)" in visitor.get("/settings").text
