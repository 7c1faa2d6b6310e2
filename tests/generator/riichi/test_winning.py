import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from tests.generator.possible import RULE_SETS, assert_possible
from tutor.generator.aims import LEVELS
from tutor.generator.frequencies import YAKU_SHARES
from tutor.generator.riichi.aims import AIMS, possible_aims
from tutor.generator.riichi.features import features
from tutor.generator.riichi.winning import winning_position
from tutor.rules.core.errors import Invalid
from tutor.rules.games.riichi.presets import EMA, TENHOU


def wins(level, count, rules=TENHOU, aim=None):
    rng = Random(f"{level} {aim} {rules.id}")
    return [rules.score(winning_position(rng, rules, level, aim)) for _ in range(count)]


def share(workings, has):
    return sum(bool(has(working)) for working in workings) / len(workings)


@pytest.mark.parametrize("level", [*LEVELS, "real"])
@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_every_level_gives_possible_wins(rules, level):
    for working in wins(level, 60, rules):
        assert_possible(working.position, rules)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_every_aim_is_hit_at_every_level(rules):
    for aim in possible_aims(rules):
        for level in LEVELS:
            [working] = wins(level, 1, rules, aim)
            assert_possible(working.position, rules)
            assert aim in features(working)
            assert features(working) <= set(possible_aims(rules))
            if aim.startswith("fu."):
                assert working.points < (12000 if working.position.dealer else 8000)


def test_level_one_is_one_plain_yaku():
    workings = wins(1, 300)
    assert {working.han for working in workings} == {1}
    assert share(workings, lambda working: working.fu in (30, 40)) > 0.97
    assert len({id for working in workings for id in working.yaku}) >= 6


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_level_is_varied_and_mostly_below_mangan(level):
    workings = wins(level, 400)
    skills = {id for working in workings for id in features(working)}
    assert max(AIMS[id].level for id in skills) == level
    assert skills >= {id for id in possible_aims(TENHOU) if AIMS[id].level == level < 5}
    assert share(workings, lambda working: working.best.limit) < 0.35
    assert len({working.position.hand.tiles for working in workings}) > 390


def test_level_five_has_rare_fu_and_an_occasional_yakuman():
    workings = wins(5, 400)
    assert 0.01 < share(workings, lambda working: working.yakuman) < 0.1
    assert share(workings, lambda working: (working.fu or 0) >= 60) > 0.2


def test_an_aim_leaves_the_rest_of_the_hand_plain():
    workings = wins(1, 60, aim="yaku.sanshoku")
    assert share(workings, lambda working: list(working.yaku) == ["sanshoku"]) > 0.9


@pytest.mark.parametrize(
    ("rules", "level", "aim", "cause"),
    [
        (TENHOU, 1, "yaku.peacock", "no skill “yaku.peacock”"),
        (TENHOU, 1, "wait.edge", "no skill “wait.edge”"),
        (TENHOU, 1, "yaku.renhou", "these rules have no renhou"),
        (EMA, "real", "dora.red", "these rules have no red fives"),
        (TENHOU, 6, None, "no level “6”"),
        (TENHOU, "hard", None, "no level “hard”"),
    ],
)
def test_what_cannot_be_made_is_refused_with_the_cause(rules, level, aim, cause):
    with pytest.raises(Invalid, match=cause):
        winning_position(Random(0), rules, level, aim)


def shares(results):
    """Of each yaku, kind of dora and fu value, of tsumo and of hands with melds."""
    counts = Counter()
    for yaku, fu, tsumo, melds in results:
        counts.update([*yaku, f"{fu} fu", *["tsumo"] * tsumo, *["melds"] * bool(melds)])
    return Counter({name: count / len(results) for name, count in counts.items()})


@pytest.fixture(scope="module")
def real_shares(shared_data):
    records = map(json.loads, (shared_data / "scored-hands.jsonl").read_text().splitlines())
    return shares(
        [(r["expect"]["yaku"], r["expect"]["fu"], r["tsumo"], r["melds"]) for r in records]
    )


def test_real_follows_real_play_with_half_the_tolerance_to_spare(real_shares):
    made = shares(
        [(w.yaku, w.fu, w.position.tsumo, w.position.hand.melds) for w in wins("real", 10_000)]
    )
    for name in made | real_shares:
        assert made[name] == pytest.approx(real_shares[name], rel=0.1, abs=0.01), name


def test_the_published_shares_are_those_of_the_real_hands(real_shares):
    assert {id: round(real_shares[id], 4) for id in YAKU_SHARES} == YAKU_SHARES


SAMPLER = """
from random import Random
from tutor.generator import supply, waiting
from tutor.generator.aims import LEVELS
from tutor.generator.riichi import aims, winning, yakuless
from tutor.rules.games.riichi.presets import TENHOU

rng = Random(7)
for level in LEVELS:
    for aim in (*[None] * 20, *aims.possible_aims(TENHOU)):
        position = winning.winning_position(rng, TENHOU, level, aim)
        print(position._replace(flags=sorted(position.flags)))
    for aim in (None, *waiting.WAIT_SKILLS):
        print(waiting.waiting_hand(rng, level, aim))
        print(yakuless.yakuless_position(rng, TENHOU, level))
        print(winning.winning_position(rng, TENHOU, "real").visible)
print(supply.Supply(rng, TENHOU).river(18))
"""


def test_a_seed_gives_the_same_hands_in_every_process():
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", SAMPLER],
            cwd=Path(__file__).parents[3],
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
        )
        for hash_seed in ("1", "2")
    )
    assert first.count(b"\n") > 500
    assert first == second
