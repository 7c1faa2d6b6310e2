"""The coach on another player's riichi: its marks at the table, and its review of a deal-in."""

import pytest

from tests.rules.table.script import passed, play, table
from tutor.coach.review import remarks
from tutor.coach.riichi import questions
from tutor.coach.riichi.threats import rival_riichi, safety_marks
from tutor.drills.catalogue import load_drill
from tutor.rules.logs.export import write_log
from tutor.rules.logs.replay import replay
from tutor.rules.table.view import view

# East waits on 1m and 4m.
EAST = "23m123789p789s11z"
WEST = "1479m2589p147s45z"


def wests_turn(east="riichi 5p", draws="5p 7s 6z", west=WEST):
    """East has discarded 5p, and South's 7s has passed."""
    return passed(play(table(E=EAST, W=west, draws=draws, dora="3z"), f"E {east}, S -"))


def test_each_tile_is_marked_by_the_waits_that_it_can_deal_into():
    marks = safety_marks(view(wests_turn(), 2))
    signs = {tile.code: mark.sign for tile, mark in marks.items()}
    assert {code for code in signs if signs[code] == "✓"} == {"5p", "7s"}
    assert {code for code in signs if signs[code] == "?"} == {"2p", "8p", "4z", "5z", "6z"}
    assert list(signs.values()).count("!") == 7
    assert "Safe from East: 5p and 7s." in rival_riichi(view(wests_turn(), 2)).text


def test_there_are_no_marks_without_a_riichi_or_in_riichi():
    assert safety_marks(view(wests_turn("-"), 2)) == {}
    assert safety_marks(view(wests_turn(), 0)) == {}


def dealt_in(start):
    end = passed(play(start, "W discard 4m, E ron"))
    [hand] = replay(write_log([end]), end.rules)
    said = [each for step in range(len(hand.steps)) for each in remarks(hand, step, 2)]
    asked = [load_drill(each.question) for each in questions.safety(hand, 2)]
    return [each for each in said if each.id == "avoidable_deal_in"], asked


def test_the_review_names_a_deal_in_that_a_safe_tile_would_have_avoided():
    [remark], [drill] = dealt_in(wests_turn())
    assert remark.text.startswith("4m dealt into East’s riichi. 5p and 7s were certainly safe.")
    assert [tile.code for tile in drill.best] == ["5p", "7s"]


def test_with_no_safe_tile_the_review_blames_nothing():
    said, [drill] = dealt_in(wests_turn(draws="5p 7z 6s", west="444566m4445566s"))
    assert said == []
    assert drill.task == "waits"
    assert drill.the_key == {"waits": ["two_sided", "closed", "single"]}


@pytest.mark.parametrize("player", [0, 1, 3])
def test_only_the_player_who_dealt_in_is_asked(player):
    end = passed(play(wests_turn(), "W discard 4m, E ron"))
    [hand] = replay(write_log([end]), end.rules)
    assert list(questions.safety(hand, player)) == []
