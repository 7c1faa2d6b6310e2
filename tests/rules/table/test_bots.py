import pytest

from tests.rules.table.script import passed, play, table
from tutor.rules.games.registry import preset
from tutor.rules.table.bots import choose
from tutor.rules.table.scene import Scene
from tutor.rules.table.view import view


@pytest.mark.parametrize(
    ("rules", "south", "discard", "action"),
    [
        ("", "123m456p789s1145s", "3s", "ron"),
        ("", "139m456p78s11s9p11z", "1z", "pon 11z"),  # the round wind is a yaku
        ("", "139m456p78s11s9p33z", "3z", "pass"),  # a guest wind is not
        ("", "2468m456p2268s7p1z", "3m", "chi 24m"),  # all simples
        ("open_tanyao=no", "2468m456p2268s7p1z", "3m", "pass"),
        ("", "1124689m9p11223z", "3m", "chi 24m"),  # half flush
        ("", "24m123p789s1178p1z", "3m", "pass"),  # faster, but with no yaku
    ],
)
def test_a_bot_calls_only_toward_a_yaku(rules, south, discard, action):
    after = play(table(rules, discard, S=south), "E -")
    assert str(choose(view(after, 1))) == f"1 {action}"


@pytest.mark.parametrize(
    ("east", "south", "action"),
    [
        ("-", "123m456p789s1145s", "riichi 7z"),
        ("-", "123m456p1145s789m", "riichi 7z"),
        ("-", "234m456p1158s679m", "discard 7z"),
        ("riichi 5p", "139m456p1158s679m", "discard 5p"),  # breaks a set for the safe tile
        ("riichi 5p", "123m456p789s1145s", "riichi 7z"),  # ready, so it plays on
    ],
)
def test_a_bots_discard(east, south, action):
    start = table(E="123p789p789s1122z", S=south, draws="5p 7z", dora="4z")
    assert str(choose(view(passed(play(start, f"E {east}")), 1))) == f"1 {action}"


@pytest.mark.parametrize(
    ("indicator", "discard"),
    [
        ("1m", "1z"),  # with no 2m to 8m, 1m points to 9m
        ("2p", "9m"),  # otherwise the wind is worth more
    ],
)
def test_a_bot_keeps_the_dora_of_the_three_player_set(indicator, discard):
    # Either lone tile leaves a single wait on the other, with three copies unseen.
    scene = Scene({"E": "9m456789p123456s"}, {"E": "1z"}, dora=indicator)
    assert str(choose(view(scene.table(preset("tenhou-3p"), "test"), 0))) == f"0 riichi {discard}"
