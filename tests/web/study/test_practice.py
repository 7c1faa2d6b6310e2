from datetime import timedelta

import pytest

from tests.web.visiting import Visitor
from tutor.drills.catalogue import DRILLS, KINDS, rule_sets_for
from tutor.web.app import create_app
from tutor.web.warming import warm_up

# Riichi, pinfu and tanyao by ron: 3 han 30 fu, 3,900.from tutor.web.warming import warm_up

HAND = "/practice/score?hand=234m567p34678s22s&win=5s&flags=riichi"
RIGHT = {"han": "3", "fu": "30", "points": "3900"}


def answered(visitor):
    return int(visitor.get("/progress").one("[data-answered]")["data-answered"])


@pytest.mark.parametrize("drill", DRILLS, ids=lambda drill: drill.__name__)
def test_every_drill_is_asked_and_explained_at_every_level(visitor, drill):
    rules = next(rules for rules in rule_sets_for(drill.kind) if rules.game in drill.games)
    for level in drill.levels:
        address = f"/practice/{drill.kind}?level={level}&rules={rules.id}"
        page = visitor.get(address)
        assert page.verdict is None
        for _ in page.drill.hints():
            page = page.answer(hint="1")
        assert page.answer_rightly().verdict == "right"
        assert visitor.get(address).answer(**{"pass": "1"}).verdict == "wrong"


@pytest.mark.parametrize("kind", KINDS)
def test_a_question_comes_with_no_redirect(visitor, kind):
    assert visitor.client.get(f"/practice/{kind}").status_code == 200


def test_the_link_brings_back_the_same_hand(visitor):
    page = visitor.get("/practice/score?level=5&rules=ema&options=kiriage:0&ask=fu")
    again = page.follow("Link to this hand").drill.question
    assert (again.data, again.style) == (page.drill.question.data, "fu")


def test_a_double_submit_counts_once_and_the_first_answer_stands(visitor):
    page = visitor.get(HAND)
    assert page.answer(**RIGHT | {"han": "2"}).verdict == "wrong"
    assert page.answer(**RIGHT).verdict == "wrong"
    assert answered(visitor) == 1


def test_progress_is_there_after_a_restart(app, visitor):
    visitor.get(HAND).answer(**RIGHT)
    later = Visitor(create_app(app.config["DATA_FOLDER"]))
    later.client.set_cookie("tutor_session", visitor.client.get_cookie("tutor_session").value)
    assert answered(later) == 1
    assert answered(Visitor(app)) == 0


def test_each_days_first_answer_renews_a_guests_cookie(visitor, clock):
    def renews():
        return "Set-Cookie" in visitor.get(HAND).answer(**RIGHT).response.headers

    assert [renews(), renews()] == [True, False]
    for _ in range(2):
        clock.wait(timedelta(days=300).total_seconds())
        assert [renews(), renews()] == [True, False]
    assert answered(visitor) == 6


def test_a_visitor_who_never_answers_leaves_nothing(visitor, db):
    for address in ("/", "/practice", HAND, "/progress"):
        visitor.get(address)
    visitor.get(HAND).answer(han="three")
    assert db["learners"].count == 0


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"han": "<b>three", "fu": "30"}, "“<b>three” is not a whole number"),
        ({"han": "3", "points": "lots"}, "“lots” is not a payment"),
        ({}, "Give an answer first"),
    ],
)
def test_an_unreadable_answer_is_kept_and_not_counted(visitor, typed, cause):
    page = visitor.get(HAND).answer(**typed)
    assert cause in page.one("form.answer .error").get_text()
    assert {name: page.one(f"[name={name}]")["value"] for name in typed} == typed
    assert (page.verdict, answered(visitor)) == (None, 0)


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("score?hand=22222m567p34678s&win=5s", "5 copies"),
        ("score?hand=234m&win=5s", "needs 13 tiles"),
        ("score?hand=123m567p34678s22s&win=5s", None),
        ("score?hand=123m567p35678s22s&win=4s", "no yaku"),
        ("score?level=9", "Levels run from 1 to 5"),
        ("score?rules=nope", "no rule set"),
        ("score?skill=yaku.nope", "no skill"),
        ("waits?level=real", "no level"),
        ("waits?hand=159m1p", "no waits"),
    ],
)
def test_a_bad_address_names_its_cause(visitor, address, cause):
    page = visitor.get(f"/practice/{address}")
    assert page.status == (400 if cause else 200)
    assert (cause or "worth") in page.text


def test_an_answer_needs_its_form_token_and_a_true_ticket(visitor):
    page = visitor.get(HAND)
    assert page.answer(**RIGHT, csrf_token="").status == 400
    assert page.answer(**RIGHT, ticket=page.one("[name=ticket]")["value"] + "x").status == 400
    assert answered(visitor) == 0


def test_what_is_drawn_once_still_belongs_to_each_card_and_visitor(app):
    visitors = [Visitor(app), Visitor(app)]
    pages = [visitor.get(HAND) for visitor in visitors * 2]
    for page in pages:
        card = page.one(".question")["aria-labelledby"]
        assert page.one("[name=han]")["id"] == f"{card}-han"
    theirs = pages[3].one("[name=csrf_token]")["value"]
    assert pages[2].answer(**RIGHT, csrf_token=theirs).status == 400
    assert [page.answer(**RIGHT).status for page in pages[2:]] == [200, 200]


def test_a_red_five_in_a_closed_kan_lies_face_up(visitor):
    page = visitor.get("/practice/score?hand=234m678p34s22s&melds=closed_kan:0555m&win=5s")
    faces = [use["href"].partition("#")[2] for use in page.select(".meld use")]
    assert faces == ["back", "0m", "5m", "back"]


def test_warming_up_compiles_a_cards_templates_and_stores_nothing(app, db, visitor):
    warm_up(app)
    ahead = set(app.jinja_env.cache)
    assert db["learners"].count == db["attempts"].count == 0
    assert visitor.get(HAND).answer(**RIGHT | {"han": "2"}).verdict == "wrong"
    assert set(app.jinja_env.cache) == ahead
