from random import Random

import pytest

from tests.generator.possible import assert_one_set_has
from tutor.generator.aims import LEVELS
from tutor.generator.waiting import WAIT_SKILLS, wait_features, waiting_hand
from tutor.rules.core.errors import Invalid
from tutor.rules.core.readings import Form
from tutor.rules.core.shanten import shanten
from tutor.rules.core.waits import waiting_tiles
from tutor.rules.games.riichi.presets import EMA, TENHOU
from tutor.rules.records.hand_records import read_position

SETS_ONLY = frozenset({Form.SETS_AND_PAIR})


def hands(level, count, **asked):
    rng = Random(level)
    return [waiting_hand(rng, level, **asked) for _ in range(count)]


@pytest.mark.parametrize(
    ("tiles", "melds", "skills"),
    [
        ("45m99p", "", "two_sided"),
        ("46m99p", "", "closed"),
        ("12m99p", "", "edge"),
        ("2345m", "", "single"),
        ("22m99p", "", "two_pairs"),
        ("23456m99p", "", "two_sided many"),
        ("1122m3344p5566s7z", "", "seven_pairs"),
        ("119m19p19s123456z", "", "thirteen_orphans"),
        ("1111234m", "", "single fifth_copy"),
        ("23444m99p", "", "two_sided two_pairs many"),
        ("23m456m99p", "pon:444m", "two_sided fifth_copy"),
        ("1112345678999m", "", "two_sided two_pairs single edge many one_suit"),
        ("147m9p", "", ""),
    ],
)
def test_the_skills_of_a_wait(tiles, melds, skills):
    hand = read_position({"hand": tiles, "melds": melds}).hand
    assert wait_features(hand) == {f"wait.{id}" for id in skills.split()}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("aim", [None, *WAIT_SKILLS])
def test_a_hand_is_tenpai_and_possible_under_any_rules(aim, level):
    for hand in hands(level, 10 if aim else 100, aim=aim):
        assert shanten(hand) == 0
        assert aim is None or aim in wait_features(hand)
        assert_one_set_has(hand.tiles, TENHOU)
        assert_one_set_has(hand.tiles, EMA)


def test_levels_run_from_four_tiles_and_one_wait_to_a_whole_suit_and_many():
    made = {level: hands(level, 200) for level in LEVELS}
    assert {(hand.size, len(waiting_tiles(hand))) for hand in made[1]} == {(4, 1)}
    assert {hand.size for hand in made[5]} == {13}
    assert sum(wait_features(hand) >= {"wait.one_suit", "wait.many"} for hand in made[5]) > 150
    totals = [sum(len(waiting_tiles(hand)) for hand in made[level]) for level in LEVELS]
    assert totals == sorted(totals)
    for id, aim in WAIT_SKILLS.items():
        assert any(id in wait_features(hand) for hand in made[aim.level])


def test_a_game_without_the_odd_forms_never_gets_them():
    assert all(waiting_tiles(hand, SETS_ONLY) for hand in hands(4, 100, forms=SETS_ONLY))
    with pytest.raises(Invalid, match="these rules have no seven pairs"):
        waiting_hand(Random(0), 3, "wait.seven_pairs", SETS_ONLY)


@pytest.mark.parametrize(("level", "aim", "cause"), [(0, None, "no level"), (1, "x", "no skill")])
def test_bad_requests_are_refused(level, aim, cause):
    with pytest.raises(Invalid, match=cause):
        waiting_hand(Random(0), level, aim)
