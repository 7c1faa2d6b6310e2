"""The `grade` command."""

import json

import pytest

from tests.cli.test_score_and_waits import results, run
from tests.rules.sheet import record

RON = "234m567p35678s22s +4s riichi"  # riichi and tanyao: 2 han 40 fu, 2,600
TSUMO = "234m567p34678s22s +5s tsumo riichi"  # 4 han 20 fu, 1,300/2,600
RIGHT = {"right": True, "mistakes": []}


def graded(line, answer):
    [result] = results("grade", json.dumps({**record(line), "answer": answer}))
    return result


@pytest.mark.parametrize(
    ("hand", "answer"),
    [
        (RON, {"han": 2, "fu": 40, "points": 2600}),
        (RON, {"han": 2}),
        (RON, {"fu": "40"}),
        (RON, {"points": "2,600", "han": None}),
        (RON, {"points": 2600.0, "comment": "unknown fields are ignored"}),
        (TSUMO, {"points": 5200}),
        (TSUMO, {"fu": 20, "points": "1300/2600"}),
        ("19m19p19s1234567z +1m", {"han": None, "fu": None, "points": 32000}),
        ("123m45p789s11122z", {"waits": "63p"}),
        ("123m45p789s11122z", {"waits": ["3p", "6p"]}),
    ],
)
def test_only_the_parts_given_are_judged(hand, answer):
    assert graded(hand, answer) == RIGHT


@pytest.mark.parametrize(
    ("hand", "answer", "first"),
    [
        (RON, {"han": 2, "fu": 30, "points": 2000}, ["closed_ron_fu"]),
        (RON, {"points": 3900}, ["dealer_payment"]),
        (RON, {"han": 9}, []),
        (TSUMO, {"fu": 30}, ["pinfu_tsumo_fu"]),
        ("123m45p789s11122z", {"waits": "3p"}, ["one_side_only"]),
    ],
)
def test_a_wrong_answer_names_its_causes(hand, answer, first):
    result = graded(hand, answer)
    assert (result["right"], result["mistakes"][:1]) == (False, first)


@pytest.mark.parametrize(
    "answer",
    [None, 3900, [], {}, {"han": None}, {"hann": 2}, {"han": -1}, {"han": 2.5}, {"han": True},
     {"han": ""}, {"fu": [30]}, {"points": "lots"}, {"points": 1e99}, {"waits": "9x"},
     {"waits": "4s", "han": 2}, {"han": 2, "faan": 3}],
)  # fmt: skip
def test_a_bad_answer_is_invalid(answer):
    result = graded(RON, answer)
    assert result["error"] == "invalid"
    assert result["message"]


@pytest.mark.parametrize(
    ("hand", "error"),
    [
        ("123m567p35678s22s +4s", "no_yaku"),
        ("123m567p35678s22s +9s", "not_complete"),
        ("123m +9s", "invalid"),
    ],
)
def test_a_hand_is_refused_as_score_refuses_it(hand, error):
    assert graded(hand, {"han": 1})["error"] == error


def test_it_prints_for_a_person():
    shown = run("grade 234m567p35678s22s --win 4s --riichi --han 2 --fu 30").stdout
    assert "Fu: 40, not 30" in shown
    assert "30 fu is what you get without the 10 for a closed ron." in shown
    assert "Points" not in shown
    assert run("grade 234m567p35678s22s --win 4s --riichi").exit_code == 1
