import pytest

from tests.drills.asking import answered, asked_at, commonest_share, drill_on, drill_with
from tests.generator.possible import RULE_SETS, assert_one_set_has
from tutor.rules.core.errors import Invalid

HAND = "123m067p11s34s555z +5s"


@pytest.mark.parametrize("step", ["3m4m", "9m1m", "9s1s", "1z2z", "4z1z", "5z6z", "7z5z"])
def test_one_indicator(step):
    drill = drill_with("dora", dora=step[:2])
    assert answered(drill, tile=step[2:]).right
    assert answered(drill, tile=step[:2]).mistakes == ["indicator_as_dora"]


@pytest.mark.parametrize(
    ("situation", "han"),
    [
        ("dora=8p", 1),
        ("dora=8p red_fives=no", 0),
        ("dora=4p", 2),
        ("dora=9s", 3),
        ("dora=7z", 4),
        ("dora=9s9s", 5),
        ("dora=9s9s kan_dora=no", 3),
        ("dora=8p ura=4s riichi", 2),
        ("dora=8p ura=4s", 1),
    ],
)
def test_counting(situation, han):
    drill = drill_on("dora", f"{HAND} {situation}")
    assert [n for n in range(8) if answered(drill, han=n).right] == [han]


@pytest.mark.parametrize(
    ("situation", "han", "mistake"),
    [("dora=5z", 4, "indicator_as_dora"), ("dora=7z", 3, "missed_red_five")],
)
def test_a_wrong_count_is_diagnosed(situation, han, mistake):
    assert answered(drill_on("dora", f"{HAND} {situation}"), han=han).mistakes == [mistake]


@pytest.mark.parametrize(("dora", "repeated"), [("9s", False), ("9s9s", True)])
def test_the_hint_reads_an_indicator_once(dora, repeated):
    [words] = drill_on("dora", f"{HAND} dora={dora}").hints()[-1].figures
    assert words.text.count("9s points to 1s") == 1
    assert ("counts again" in words.text) == repeated


def test_a_yakuman_has_no_dora_to_count():
    with pytest.raises(Invalid, match="not counted"):
        drill_on("dora", "555666777z234m9p +9p dora=1m")


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_positions_are_possible(rules):
    for level in range(1, 6):
        for drill in asked_at("dora", level, 20, rules):
            if drill.task == "count":
                position = drill.working.position
                kans = sum(len(meld.tiles) == 4 for meld in position.hand.melds)
                assert_one_set_has(position.visible, rules)
                assert 1 + kans * rules.kan_dora <= len(position.dora) <= 1 + 4 * rules.kan_dora
                in_riichi = "riichi" in position.flags
                assert len(position.ura) == len(position.dora) * (in_riichi and rules.ura_dora)


@pytest.mark.parametrize("level", range(1, 6))
def test_no_fixed_count_pays(level):
    drills = [drill for drill in asked_at("dora", level, 200) if drill.task == "count"]
    assert commonest_share(drill.the_key for drill in drills) < 0.4


def test_counting_each_dora_once_names_every_dora_that_it_loses():
    drill = drill_on("dora", f"{HAND} dora=9s7z")
    [cause] = [c for c in answered(drill, han=3).causes if c.mistake.id == "dora_once"]
    assert "2 of 1s and 3 of 5z" in cause.text
