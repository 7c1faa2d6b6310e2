"""Timing an answer, and training for speed."""

import pytest

from tests.drills.asking import as_typed
from tutor.store import attempts

# Riichi, pinfu and tanyao by ron: 3 han 30 fu, 3,900.
SCORE = "/practice/score?hand=234m567p34678s22s&win=5s&flags=riichi"
RIGHT = {"han": "3", "fu": "30", "points": "3900"}


def train(visitor):
    return visitor.get("/settings").submit("#train-for-speed")


def answer_in(seconds, page, clock):
    clock.wait(seconds)
    return page.answer(**as_typed(page.drill.the_key))


def words(element):
    return " ".join(element.get_text(" ").split())


def stored(db):
    return [seconds for (seconds,) in db.execute("SELECT seconds FROM attempts ORDER BY id")]


@pytest.mark.parametrize(
    ("waited", "sent", "seconds"),
    [
        (9, "4.26", 4.3),
        (9, "", 9),
        (9, "60", 9),
        (9, "-1", 9),
        (9, "nan", 9),
        (9, "inf", 9),
        (9, "soon", 9),
        (700, "8", 8),
        (700, "650", None),
    ],
)
def test_the_browsers_time_is_bounded_by_the_servers(visitor, db, clock, waited, sent, seconds):
    page = visitor.get(SCORE)
    clock.wait(waited)
    page.answer(**RIGHT, seconds=sent)
    assert stored(db) == [seconds]


@pytest.mark.parametrize("first", [{"hint": "1"}, {"han": "three"}])
def test_a_hint_or_an_answer_handed_back_does_not_reset_the_clock(visitor, db, clock, first):
    page = visitor.get(SCORE)
    clock.wait(6)
    assert page.answer(**first, seconds="4.5").one("[name=seconds]")["value"] == "4.5"
    page = page.answer(**first)
    clock.wait(3)
    page.answer(**RIGHT)
    assert stored(db) == [9]


def test_a_verdict_shows_its_time_only_to_someone_who_trains_for_speed(visitor, clock):
    for seconds in (30, 12, 14):
        assert not answer_in(seconds, visitor.get(SCORE), clock).one(".pace")
    answer_in(50, visitor.get(SCORE).answer(hint="1"), clock)
    answer_in(2, visitor.get("/practice/waits"), clock)
    answer_in(2, visitor.get("/practice/score?rules=hong-kong"), clock)
    visitor.get(SCORE).answer(**RIGHT | {"han": "2"})
    assert "You are training for speed" in train(visitor).text
    pace = answer_in(8, visitor.get(SCORE), clock).one(".pace.on-target")
    assert words(pace) == "8.0 s Your median: 14.0 s Target: 10 s"
    assert not visitor.get(SCORE).answer(**{"pass": "1"}).one(".pace")
    train(visitor)
    assert not answer_in(8, visitor.get(SCORE), clock).one(".pace")


def test_nothing_is_read_for_speed_while_the_setting_is_off(visitor, monkeypatch):
    monkeypatch.delattr("tutor.store.answer_times.latest")
    monkeypatch.delattr(attempts, "latest_times")
    assert visitor.get("/continue").answer_rightly().follow("Next").status == 200


def test_progress_names_what_is_right_but_slow_and_continue_serves_it(visitor, clock):
    for _ in range(3):
        page = visitor.get("/practice/score?skill=yaku.pinfu")
        answer_in(25, page, clock)
    page = visitor.get("/progress")
    assert words(page.select(".by-drill td")[-1]) == "25.0 s"
    assert "Pinfu (yaku) 25.0 s" in words(page.one("#slow"))
    assert "Speed up" not in page.text
    page = page.submit("#train-for-speed")
    assert page.path == "/progress"
    assert "Speed up" in words(page.one(".continue"))
    reasons = []
    for _ in range(11):
        page = visitor.get("/continue")
        reasons.append(words(page.one(".question .caption")).partition(":")[0])
        answer_in(25, page, clock)
    assert reasons == ["Speed up"] * 10 + ["New"]


def test_the_choice_goes_with_a_guest_into_their_account(visitor):
    train(visitor)
    visitor.sign_up("Aiko")
    assert "Stop training for speed" in visitor.get("/settings").text
