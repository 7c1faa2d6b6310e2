"""Logs from elsewhere: several at once, the learner's seat, and the set of questions."""

import json
from io import BytesIO
from urllib.parse import quote

import pytest

from tests.rules.logs.tenhou_formats import as_json
from tests.rules.table.script import passed, play, table
from tutor.play import playing
from tutor.rules.logs.export import write_log

# South wins 7,700 from East, on a wait of 3s and 6s.
HAND = passed(play(table(S="123m406p789s1145s", draws="3s", dora="9s"), "E -, S ron"))


def log(*names, **more):
    return json.dumps({**as_json([HAND], names or ("Ann", "Bo", "Cy", "Di")), **more})


def upload(visitor, *logs, **fields):
    files = [(BytesIO(text.encode()), f"game {n}.json") for n, text in enumerate(logs, 1)]
    return visitor.get("/play").submit("form[enctype]", file=files, **fields)


def chosen(summary):
    return [button.text for button in summary.select(".seat-choice [aria-pressed=true]")]


def reviewed_as(summary):
    return summary.follow("Review with the coach").one(".place.bottom")["aria-label"]


def test_a_pasted_link_is_reviewed_under_its_own_rules(visitor):
    text = log(rule={"disp": "Jade Room South", "aka51": 1})
    page = upload(visitor, link=f"https://tenhou.net/6/#json={quote(text)}")
    assert "Scored under Mahjong Soul" in page.text
    assert [cell.text.strip() for cell in page.select("tbody td")][:2] == ["−7,700", "+7,700"]


def test_a_link_to_a_server_is_handed_back_with_the_way_to_save_it(visitor):
    link = "https://tenhou.net/0/?log=2024010100gm-00a9-0000-00000000"
    page = upload(visitor, link=link)
    assert (page.status, page.one("#link").text) == (422, link)
    assert "save that page as a file" in page.one(".error").text


def test_the_name_is_asked_once_and_then_remembered(visitor):
    first = upload(visitor, log())
    assert chosen(first) == []
    assert reviewed_as(first.submit("form.seat-choice", seat="2")) == "West: Cy"
    second = upload(visitor, log("Ed", "Flo", "Gus", "Cy"))
    assert (chosen(second), reviewed_as(second)) == (["Cy"], "North: Cy")


def test_a_name_that_anyone_can_have_is_not_remembered(visitor):
    picked = upload(visitor, log("NoName", "Bo", "Cy", "Di")).submit("form.seat-choice", seat="0")
    assert chosen(picked) == ["NoName"]
    assert chosen(upload(visitor, log("Ed", "NoName", "Gus", "Hal"))) == []


@pytest.mark.parametrize("seat", range(4))
def test_a_game_downloaded_from_here_opens_on_the_learners_seat(visitor, seat):
    assert reviewed_as(upload(visitor, write_log([HAND], playing.names(seat, 4)))).endswith("You")


def test_a_log_may_say_who_saved_it(visitor):
    assert chosen(upload(visitor, log(_target_actor=3))) == ["Di"]


def test_several_logs_are_kept_and_the_name_in_all_of_them_is_the_learners(visitor):
    lobby = upload(visitor, log(), "<html></html>", log("Ed", "Flo", "Bo", "Hal"))
    notices = [notice.text.strip() for notice in lobby.select(".notice")]
    assert notices[0].startswith("game 2.json: This is not an mjai log")
    assert notices[1].startswith("Added 2 games from 3 logs.")
    assert reviewed_as(lobby.follow("game 3.json")) == "West: Bo"


def test_too_many_logs_add_nothing(visitor):
    page = upload(visitor, *[log()] * 11)
    assert (page.status, page.select(".saved-games li")) == (422, [])


def test_the_set_first_needs_the_seat_and_then_survives_a_reload_and_an_upload(visitor):
    asking = upload(visitor, log()).follow("Questions on your play")
    assert "which player you were" in asking.one(".notice").text
    page = asking.submit("form.seat-choice", seat="1").follow("Questions on your play")
    assert "Question 1 of 3. East 1" in page.text
    next_page = page.answer(waits="36s").one("[data-verdict=right] a")["href"]
    upload(visitor, log())
    page = visitor.get(next_page)
    assert "Question 2 of 3" in page.text
    assert "May you win on it?" in page.text
    page.answer(win="yes")
    visitor.get(next_page).answer(han=4, fu=30, points=7700)
    assert visitor.get(next_page).one(".result h2").text == "3 of 3 right"


@pytest.mark.parametrize(("number", "name"), [(3, "East 4"), (7, "South 4")])
def test_the_last_hand_asks_what_the_learner_needed(visitor, number, name):
    game = json.loads(log(_target_actor=2))
    hand = game["log"][0]
    # The fourth player deals, so everyone's tiles move back a place.
    hand[:2] = [number, 0, 0], [20000, 28000, 25000, 27000]
    hand[4:16] = hand[7:16] + hand[4:7]
    hand[-1][2] = [0, 3, 0]
    page = upload(visitor, json.dumps(game)).follow("Questions on your play")
    assert f"Question 1 of 1. {name}" in page.text
    # The dealer is 2,000 ahead and loses a tie. 300/500 gains 1,100, and takes 500 from them.
    verdict = page.answer(direct="1000", other="2000", tsumo="400/700")
    assert verdict.one("[data-verdict]")["data-verdict"] == "right"
