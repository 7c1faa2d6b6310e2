"""Games that the first release saved, and logs too long to be refereed in one request."""

import json
from io import BytesIO
from pathlib import Path

import pytest

from tutor.play import finished, logs
from tutor.rules.games.riichi.presets import TENHOU
from tutor.rules.logs import mjai, replay
from tutor.rules.logs.export import write_log
from tutor.rules.play.actions import Move
from tutor.rules.table.bots import passive
from tutor.rules.table.game import Game
from tutor.store import games

# The first release wrote this. It let a win that robbed a second kan have the first kan's dora.
RELEASED = json.loads(
    (Path(__file__).parents[2] / "store/formats/1-robbed-second-kan.json").read_text()
)
AS_PAID = (0, 7700, 0, -7700)
HAND = "".join(write_log([Game.start(TENHOU, "a").play_bots().table]).splitlines(True)[1:-1])


def upload(visitor, text):
    return visitor.get("/play").submit("form[enctype]", file=(BytesIO(text.encode()), "a.json"))


def only_game(db):
    [learner] = db.execute("SELECT learner_id FROM games").fetchone()
    [saved] = games.of_learner(db, learner)
    return saved


def test_a_saved_game_keeps_the_result_of_a_hand_that_was_played_with_the_old_timing():
    game = Game.from_record(RELEASED["record"])
    saved_again = Game.from_record(game.as_record())
    taken_back = game.take_back(1).play_all(a for a in game.actions if a.move is Move.RON)
    for each in (game, saved_again, taken_back):
        assert each.tables[0].outcome.deltas == AS_PAID
    assert game.table.deal.scores == (25000, 32700, 25000, 17300)


def test_a_new_game_with_the_same_moves_has_the_right_timing():
    record = RELEASED["record"]
    new = Game.from_record({**Game.start(TENHOU, "").as_record(), **record})
    assert new.tables[0].outcome.deltas == (0, 2000, 0, -2000)


@pytest.mark.parametrize("finished_now", [False, True])
def test_a_stored_log_keeps_that_result_too(visitor, db, finished_now):
    contents, log = RELEASED["contents"], "\n".join(RELEASED["log"]) + "\n"
    if finished_now:
        tables = Game.from_record(RELEASED["record"]).tables[:1]
        contents, log = logs.written(tables, contents["names"])
    upload(visitor, HAND)
    games.keep_log(db, only_game(db).id, 1, contents, log)
    assert finished.hand(db, only_game(db), 0).outcome.deltas == AS_PAID
    assert visitor.get(f"/play/games/{only_game(db).id}/review?step=-1").status == 200


@pytest.fixture
def refereed(monkeypatch):
    calls, real = [], replay.replay_hand
    monkeypatch.setattr(replay, "replay_hand", lambda *given: calls.append(1) or real(*given))
    monkeypatch.setattr(logs, "HANDS_AT_ONCE", 3, raising=False)
    return calls


def test_a_long_logs_later_hands_are_refereed_only_when_they_are_opened(visitor, db, refereed):
    page = upload(visitor, HAND * 8)
    assert (len(refereed), len(page.select("tbody tr"))) == (3, 3)
    page = page.follow("Later hands").follow("Later hands")
    assert (len(refereed), len(page.select("tbody tr"))) == (8, 2)
    assert "Later hands" not in page.text
    review = visitor.get(page.select("tbody a")[-1]["href"])
    assert review.one("select[name=hand] [selected]").text == "Hand 8"
    assert page.follow("Download as mjai").response.text == HAND * 8


def test_a_faulty_later_hand_names_its_line_and_hides_no_other(visitor, db, refereed):
    faulty = HAND.replace('"dahai","actor":0', '"dahai","actor":2', 1)
    line = f"Line {4 * HAND.count(chr(10)) + 3} is not allowed"
    page = upload(visitor, HAND * 4 + faulty + HAND).follow("Later hands")
    assert f"Hand 5 cannot be replayed. {line}" in page.text
    assert len(page.follow("Later hands").select("tbody tr")) == 1
    assert line in visitor.get(f"/play/games/{only_game(db).id}/review?hand=4").text


def test_a_search_for_a_question_referees_only_so_many_hands(visitor, db, refereed):
    drawn = Game.start(TENHOU, "a").play_bots(bot=passive).table
    page = upload(visitor, write_log([drawn] * 8))
    refereed.clear()
    page = page.follow("Score its wins")
    assert "Hands 1 to 3 have no more wins to score" in page.text
    assert len(refereed) <= 6


@pytest.mark.parametrize(
    "text",
    [
        HAND.partition("\n")[0] + "".join(f'\n{{"type":"ryukyoku","n":{n}}}' for n in range(5000)),
        '{"type":"none"}\n' * 5000,
    ],
    ids=["an endless hand", "one event over and over"],
)
def test_a_padded_log_is_not_read_event_by_event(visitor, monkeypatch, text):
    calls, real = [], mjai._read_fields
    monkeypatch.setattr(mjai, "_read_fields", lambda *given: calls.append(1) or real(*given))
    assert upload(visitor, text).status == 422
    assert len(calls) < 1100


def test_an_array_is_read_only_as_far_as_its_first_item_that_is_no_event():
    assert mjai.in_lines(json.dumps([0] * 5000)) == "0"
