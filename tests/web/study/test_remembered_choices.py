"""A drill remembers what was chosen in its menus."""

import pytest

from tests.web.visiting import Visitor


def choose(visitor, address="/practice/score", **menus):
    return visitor.get(address).submit(".drill-tools form", **menus)


def asked(page):
    drill = page.drill
    return drill.rules.id, drill.question.level, drill.question.style


@pytest.fixture
def chooser(visitor):
    assert asked(choose(visitor, level="4", ask="fu", rules="ema")) == ("ema", 4, "fu")
    return visitor


def test_the_plain_address_asks_as_last_chosen_and_stores_nothing(chooser, db):
    page = chooser.get("/practice/score")
    assert asked(page) == ("ema", 4, "fu")
    assert page.response.history == ()
    assert db["learners"].count == 0


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ("score?level=2", ("ema", 2, "fu")),
        ("score?level=", ("ema", 1, "fu")),
        ("score?rules=wrc&ask=han", ("wrc", 4, "han")),
        ("score?rules=hong-kong", ("hong-kong", 1, None)),
        ("score?hand=234m567p34678s22s&win=5s", ("tenhou", None, None)),
        ("score?mistake=dealer_payment&level=3", ("tenhou", 3, None)),
        ("score/set", ("ema", 4, "fu")),
        ("score/set?run=begun", ("tenhou", 1, None)),
        ("fu", ("tenhou", 1, None)),
    ],
)
def test_an_address_wins_and_is_not_remembered(chooser, address, expected):
    assert asked(chooser.get(f"/practice/{address}")) == expected
    assert asked(chooser.get("/practice/score")) == ("ema", 4, "fu")


def test_the_usual_choices_can_be_chosen_again(chooser):
    choose(chooser, level="", ask="all", rules="")
    assert asked(chooser.get("/practice/score")) == ("tenhou", 1, "all")


def test_another_visitor_is_not_affected(chooser, app):
    assert asked(Visitor(app).get("/practice/score")) == ("tenhou", 1, None)


def test_new_rules_in_the_settings_win(chooser):
    chooser.get("/settings").submit("#rule-set form", rules="wrc")
    assert asked(chooser.get("/practice/score")) == ("wrc", 1, None)


def test_the_list_of_drills_still_opens_the_game_that_it_names(visitor):
    choose(visitor, rules="hong-kong")
    assert asked(visitor.get("/practice/score"))[0] == "hong-kong"
    first = visitor.get("/practice").select(".drills a[href^='/practice/score']")[0]
    assert asked(visitor.get(first["href"]))[0] == "tenhou"


def test_a_set_and_a_sprint_stay_what_they_are(visitor):
    assert choose(visitor, "/practice/fu/sprint", level="3").one("a[href*='start=1']")
    assert "of 3" in choose(visitor, "/practice/fu/set?count=3", level="2").one(".caption").text


def test_a_bad_choice_is_refused_and_not_remembered(chooser):
    assert chooser.get("/practice/score/choose?level=9").response.status_code == 400
    assert asked(chooser.get("/practice/score")) == ("ema", 4, "fu")


def test_a_choice_that_is_no_longer_offered_is_dropped(visitor):
    with visitor.client.session_transaction() as session:
        session["drills"] = {"score": {"own": "tenhou", "rules": "x", "level": "2", "ask": "x"}}
    assert asked(visitor.get("/practice/score")) == ("tenhou", 2, None)
