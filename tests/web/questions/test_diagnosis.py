"""Causes, finding one among several, and three more like it."""

import pytest

from tutor.questions.grading import tempts
from tutor.store import standings

# 1 han 40 fu: 20, 10 for the closed ron and 2 for the wait.
HAND = "/practice/score?hand=123m567p35678s22s&win=4s&flags=riichi"


def causes(page):
    return [line["data-mistake"] for line in page.select("[data-mistake]")]


def tick(page, *labels):
    boxes = [box for box in page.select(".ticks label") if any(x in box.text for x in labels)]
    return page.submit("form.ticks", line=[box.input["value"] for box in boxes])


@pytest.fixture
def unsure(visitor):
    return visitor.get(HAND).answer(han=1, fu=30, points=1000)


def test_one_cause_is_stated_and_none_leaves_the_working(visitor):
    page = visitor.get(HAND).answer(han=1, fu=40, points=2000)
    assert (causes(page), page.one(".ticks")) == (["dealer_payment"], None)
    page = visitor.get(HAND).answer(han=9, fu=40, points=16000)
    assert page.one(".working")
    assert not page.one(".diagnosis")


def test_a_bare_share_is_explained(visitor):
    page = visitor.get(f"{HAND}&tsumo=1&seat=E").answer(han=2, fu=30, points=1000)
    assert "your figure is right" in page.text
    assert "“1,000 all”" in page.text


def test_ticked_lines_find_the_cause_which_counts_once(unsure, db):
    assert "3 mistakes give your answer" in unsure.text
    assert standings.mistakes(db, 1) == {}
    assert causes(tick(unsure, "Base", "Closed wait")) == ["closed_ron_fu"]
    # A second try changes nothing.
    assert causes(tick(unsure, "Base", "Closed ron")) == ["closed_ron_fu"]
    assert standings.mistakes(db, 1) == {"closed_ron_fu": 1}
    assert standings.skills(db, 1, ["fu.closed_ron"])["fu.closed_ron"].lapses == 1
    assert db.execute("SELECT mistake FROM causes").fetchall() == [("closed_ron_fu",)]


def test_lines_that_fit_nothing_blame_nothing(unsure, db):
    page = tick(unsure, "Base")
    assert "fit none" in page.text
    assert standings.mistakes(db, 1) == {}
    assert causes(tick(page, "Base", "Closed ron")) == ["missed_wait_fu"]


def test_an_unanswered_question_gives_nothing_away(visitor):
    asked = visitor.get(HAND)
    data = {name: asked.one(f"[name={name}]")["value"] for name in ("ticket", "csrf_token")}
    page = visitor.post("/diagnosis", data=data)
    assert (page.status, page.verdict) == (400, None)


def test_three_more_and_then_back(visitor):
    page = visitor.get(f"{HAND}&rules=ema&ask=fu").answer(fu=30).follow("Three more like this")
    for number in (1, 2, 3):
        assert f"Question {number} of 3" in page.text
        assert "Rule: do not leave out the 10 fu" in page.one(".question .caption").get_text()
        assert (page.drill.rules.id, page.drill.asked) == ("ema", ("fu",))
        assert tempts(page.drill, "closed_ron_fu")
        page = page.answer_rightly().follow("Next" if number < 3 else "Back to the drill")
    assert (page.path, page.drill.rules.id) == ("/practice/score", "ema")


def test_three_more_ask_for_every_part_if_one_cannot_show_the_mistake(visitor):
    page = visitor.get("/practice/score/more?mistake=dealer_payment&ask=fu")
    assert page.drill.asked == ("han", "fu", "points")


@pytest.mark.parametrize(
    ("query", "why"),
    [
        ("", "needs the mistake"),
        ("mistake=nonsense", "no mistake"),
        ("mistake=missed_red_five&rules=ema", "no red fives"),
    ],
)
def test_three_more_that_cannot_be_made(visitor, query, why):
    page = visitor.get(f"/practice/score/more?{query}")
    assert 400 <= page.status < 500
    assert why in page.text


@pytest.mark.parametrize("address", [HAND, "/practice/waits?hand=123m3334p789s111z"])
def test_hints_come_in_three_steps(visitor, address):
    page = visitor.get(address)
    for shown in (1, 2, 3):
        page = page.answer(hint=1)
        assert len(page.select(".hint")) == shown
    assert not page.one("[name=hint]")


def test_no_more_than_three_causes_stand_open(visitor):
    # Beside riichi: one shot, self-draw, pinfu and all simples. Missing any one gives 4 han.
    hand = "hand=234m567p34678s22s&win=5s&tsumo=1&flags=riichi,ippatsu"
    page = visitor.get(f"/practice/score?{hand}&ask=han").answer(han=4)
    assert len(causes(page)) == 4
    assert len(page.select("details [data-mistake]")) == 1
