from itertools import combinations, islice
from random import Random

import pytest

from scripts.find_witnesses import RULES, odd_wins
from tutor.course.combinations import compatible_yaku, in_play
from tutor.rules.games.riichi.presets import EMA, RIICHI_PRESETS, TENHOU, WRC
from tutor.rules.games.riichi.scoring.catalogue import ALL_YAKU
from tutor.rules.games.riichi.scoring.exclusions import why_never
from tutor.rules.records.hand_records import read_position, read_rules


@pytest.mark.parametrize("rules", RIICHI_PRESETS, ids=lambda rules: rules.id)
def test_every_pair_has_a_reason_or_a_hand(rules):
    played = [id for id in ALL_YAKU if in_play(id, rules)]
    for first, second in combinations(played, 2):
        shown = compatible_yaku(first, rules, [second]).combines
        assert shown or why_never(first, second, rules), (first, second)


@pytest.mark.parametrize("rules", [*RIICHI_PRESETS, RULES], ids=lambda rules: rules.id)
def test_the_hand_for_a_pair_scores_both(rules):
    for id in ALL_YAKU:
        for other, record in compatible_yaku(id, rules).combines.items():
            if id < other or not in_play(id, rules):
                scored = read_rules(record).score(read_position(record)).yaku
                assert {id, other} <= set(scored), record


def test_no_generated_hand_scores_a_pair_that_is_ruled_out():
    # With one tile enough for riichi, no reason rests on play that the scorer cannot see.
    rules = RULES.with_options({"riichi_needs_tiles": 1})
    wins = islice(odd_wins(Random(2)), 8000)
    pairs = {pair for *_, yaku in wins for pair in combinations(sorted(yaku), 2)}
    too_rare = {"kokushi", *(id for id, yaku in ALL_YAKU.items() if yaku.groups)}
    assert {id for pair in pairs for id in pair} >= set(ALL_YAKU) - too_rare
    assert [pair for pair in pairs if why_never(*pair, rules)] == []


@pytest.mark.parametrize(
    ("first", "second", "rules", "reason"),
    [
        ("pinfu", "menzen_tsumo", TENHOU, None),
        ("ippatsu", "chankan", TENHOU, None),
        ("ippatsu", "haitei", TENHOU, None),
        ("ippatsu", "houtei", TENHOU, "four tiles"),
        ("ippatsu", "houtei", WRC, None),
        ("honroutou", "chiitoitsu", TENHOU, None),
        ("honroutou", "chanta", TENHOU, "sequence"),
        ("toitoi", "menzen_tsumo", TENHOU, "yakuman"),
        ("ryanpeikou", "chiitoitsu", TENHOU, "never as both"),
        ("daisangen", "tsuuiisou", TENHOU, None),
        ("daisangen", "tsuuiisou", EMA, "only one yakuman"),
        ("daisangen", "haku", TENHOU, "without ordinary yaku"),
    ],
)
def test_well_known_pairs(first, second, rules, reason):
    said = why_never(first, second, rules)
    assert said == why_never(second, first, rules)
    assert reason in said if reason else said is None
