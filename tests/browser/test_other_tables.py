import pytest
from playwright.sync_api import expect

from tests.web.table.test_other_tables import A_FLOWER_AND_A_WIN
from tutor.play import playing
from tutor.rules.games.registry import preset
from tutor.rules.table.game import Game
from tutor.rules.table.scene import Scene
from tutor.store import games


@pytest.fixture
def sit(phone, db):
    """Puts the phone in East's seat at this scene."""

    def sit(rules, scene):
        phone.goto(f"/play?rules={rules}")
        phone.get_by_role("button", name="One hand").tap()
        expect(phone.locator(".square")).to_be_visible()
        with db.conn:
            db.execute("UPDATE games SET player = 0")
        [saved] = games.of_learner(db, 1)
        playing.store(db, saved.id, saved.step, Game.start(preset(rules), "a", scene=scene), 0)
        phone.reload()
        return phone

    return sit


def test_seventeen_tiles_fit_a_phone_and_slide_into_five_sets(sit):
    phone = sit("taiwanese", A_FLOWER_AND_A_WIN)
    boxes = [tile.bounding_box() for tile in phone.locator("button.held").all()]
    assert len(boxes) == 17
    assert len({round(box["y"]) for box in boxes}) == 2
    assert all(box["width"] >= 36 and 0 <= box["x"] <= 360 - box["width"] for box in boxes)
    expect(phone.locator(".place.bottom .set-aside .tile").first).to_be_in_viewport(ratio=1)
    phone.get_by_role("button", name="Win").tap()
    expect(phone.get_by_text("Five sets and a pair")).to_be_in_viewport()
    assert phone.evaluate("document.documentElement.scrollWidth") == 360


def test_a_north_is_set_aside_at_a_table_for_three(sit):
    phone = sit("tenhou-3p", Scene({"E": "19m147p258s1235z9s"}, {"E": "4z"}, replacements="9p"))
    expect(phone.locator(".place")).to_have_count(3)
    phone.get_by_role("button", name="Set North aside").tap()
    expect(phone.locator(".place.bottom .set-aside").get_by_label("North")).to_be_visible()
    expect(phone.get_by_role("button", name="Discard 9 of circles, just drawn")).to_be_visible()
