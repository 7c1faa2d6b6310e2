from collections import Counter
from random import Random

import pytest

from tests.drills.asking import answered, drill_on
from tutor.drills.catalogue import drill_for, generate, load_drill
from tutor.questions.question import QuestionSpec
from tutor.rules.records.hand_records import read_position, read_rules

EC, HK, OJ = "rules=early-classical", "rules=hong-kong", "rules=older-japanese"
# Kwan's winner: 4 + 4 + 2 + 10 = 20 points, and a faan for the dragons.
KWAN = f"888m46p99s pon:777z chi:234s +5p {EC}"
GUEST = f"234m67p99s pon:111z chi:234s +5p {EC}"
# 4 + 32 + 4 + 2 + 2 + 10 = 54 points and 3 faan: 432, held to 200.
RICH = f"456m55z66z pon:333z closed_kan:1111z +5z seat=W {EC}"
# Mixed One Suit 3, Green Dragon 1 and Own Flower 1: a unit of 24.
FLUSH = f"12345678p33z pon:666z +9p flowers=27f {HK}"
# Pinfu, tanyao, sanshoku and two base doubles: 30 fu doubled five times is 960.
RUNS = f"234m23488p23467s +5s {OJ}"


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        (KWAN, {"set_points": 20, "faan": 1, "points": 40}),
        (GUEST, {"set_points": 14, "points": 14}),
        (RICH, {"set_points": 54, "faan": 3, "points": 200}),
        (RICH, {"points": "limit"}),
        (f"159m269p37s12356z {EC}", {"points": 200}),
        (FLUSH, {"faan": 5, "points": 96}),
        (f"{FLUSH} tsumo", {"faan": 6, "points": 192}),
        (RUNS, {"han": 5, "fu": 30, "points": "3840"}),
        (f"{RUNS} base_doubles=0", {"han": 3, "fu": 30, "points": "960"}),
        (f"222p55p33z pon:777z pon:999p +3z tsumo seat=E {OJ}", {"han": 7, "points": "4000 all"}),
    ],
)
def test_right_answers(line, answer):
    assert answered(drill_on("score", line), **answer).right


@pytest.mark.parametrize(
    ("line", "answer", "mistake"),
    [
        (GUEST, (14, 1, 28), "classical_round_wind"),
        (KWAN, (10, 1, 20), "classical_no_basic"),
        (KWAN, (18, 1, 36), "classical_missed_gap_call"),
        (KWAN, (20, 1, 160), "classical_collected"),
        (GUEST, (20, 0, 20), "classical_rounded"),
        (RICH, (58, 3, 200), "classical_claimed_pung"),
        (RICH, (54, 3, 432), "classical_past_the_limit"),
        (FLUSH, (6, 128), "hong_kong_guest_flower"),
        (FLUSH, (5, 128), "hong_kong_always_doubled"),
        (FLUSH, (5, 48), "hong_kong_discarder_alone"),
        (FLUSH, (4, 64), "hong_kong_missed_own_flower"),
        (RUNS, (3, 30, 960), "older_japanese_no_base_doubles"),
        (RUNS, (5, 30, 3900), "older_japanese_rounded_payment"),
        (RUNS, (5, 30, 5760), "older_japanese_dealer_payment"),
        (RUNS, (5, 20, 2560), "older_japanese_closed_ron_fu"),
    ],
)
def test_a_wrong_answer_names_its_rule(line, answer, mistake):
    drill = drill_on("score", line)
    names = [field.name for field in drill.fields()]
    verdict = answered(drill, **dict(zip(names, answer, strict=True)))
    assert not verdict.right
    assert mistake in verdict.mistakes


@pytest.mark.parametrize(
    ("id", "options"),
    [
        ("early-classical", "own_set_only"),
        ("hong-kong", "minimum:5,limit:13,seven_pairs:3,flower_wins,always_double"),
        ("hong-kong", "minimum:0,limit:8,with_flowers:0,discarder_pays_all"),
        ("older-japanese", "base_doubles:0,with_riichi,with_dora"),
    ],
)
def test_every_skill_has_a_possible_hand_under_house_rules(id, options):
    rng, rules = Random(5), read_rules({"rules": id, "options": options})
    for skill in drill_for("score", rules).skills(rules):
        question = generate("score", rng, QuestionSpec(rules, 3, skill))
        position = read_position(question.data)
        assert skill in load_drill(question).needs()
        assert position.hand.size == 13
        assert max(Counter(position.visible).values()) <= 4
        assert not any(tile.red for tile in position.visible)
        assert not rules.not_counted(position)
        assert bool(position.discarder) == bool(position.win and not position.tsumo)


def test_a_win_on_flowers_asks_for_the_one_count_that_its_form_takes():
    line = f"159m269p37s12356z flowers=1234567f flower_wins=1 {HK}"
    assert drill_on("score", line, style="faan").text == "How many faan does this hand have?"
    assert "no winning tile" in drill_on("score", line).text
