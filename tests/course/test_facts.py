"""Facts that are easily misstated, each held to what its source says."""

import re

import pytest

from tutor.course.library import load_course
from tutor.rules.games.classical.rulings import RULINGS as CLASSICAL
from tutor.rules.games.comparison import compare
from tutor.rules.games.older_japanese.rulings import RULINGS as OLDER_JAPANESE
from tutor.rules.games.registry import PRESETS
from tutor.rules.records.hand_records import read_position


def words_of(slug):
    return " ".join(load_course().lessons[slug].file.read_text(encoding="utf-8").split())


@pytest.mark.parametrize(
    ("slug", "true", "false"),
    [
        ("why-yaku", "penalty called \\[\\*chombo", "shake their heads"),
        ("riichi", "not tenpai.*chombo", "never fined|no fine for"),
        ("priority", "chi that is clearly spoken first beats a later pon", "call}, and {pon}"),
        ("temporary-furiten", "Your own {chi}, {pon} or {kan} gives you a turn", "next draw ends"),
        ("exhaustive-draw", "Only a hand in {riichi} \\*must\\* be shown", "Each player who is"),
        ("rule-sets", "{Abortive draws} \\| Yes \\| No \\|", "only in the 2016"),
        ("origins", "only reports that most people credit Chen", "leans towards"),
        ("ningbo-play", "\\*proposed\\* Ningbo rules", "reconstructed|at a table in Ningbo"),
        ("ningbo-play", "In the earliest rules, nobody deals", "\\. Nobody deals"),
        ("cannon", "three kinds as examples", "only three kinds"),
        ("cannon", "Millington, and not Haibara", "Haibara says"),
        ("kwans-doubts", "Some sources say that a {value honour}", "inference|He suggests"),
        ("journey-to-japan", "Soseki was travelling in China", "Between those dates"),
        ("journey-to-japan", "1929, and after that came clubs", "clubs from the mid-1920s"),
        ("older-yaku", "limits probably belong", "only fit|fit only"),
        ("older-payments", "The literal reading makes sense too", "only fit|fit only"),
        ("older-big-hands", "can be read as needing the dragon", "needs no dragon"),
        ("collective-amnesia", "the cannon, his source is the writer Millington", "They rest on"),
        ("scoring-inflation", "does not call them inflation. The wind of the round", "rule after"),
    ],
)
def test_a_lesson_says_what_its_source_says(slug, true, false):
    assert re.search(true, words_of(slug))
    assert not re.search(false, words_of(slug))


def test_a_ruling_claims_no_more_than_its_source():
    assert "probably" in OLDER_JAPANESE["base_doubles"].text
    assert "some sources" in CLASSICAL["own_set"].text
    assert "examples" in CLASSICAL["pao"].text


def test_the_example_of_inflation_grows_from_game_to_game():
    example = re.search(r"id: tidy hand: (\w+) win: (\w+) (tsumo)?", words_of("scoring-inflation"))
    hand, win, tsumo = example.groups()
    outcomes = compare(read_position({"hand": hand, "win": win, "tsumo": bool(tsumo)}))
    multiples = [outcome.multiple or 0 for outcome in outcomes]
    assert multiples == sorted(set(multiples))


def test_only_values_with_no_second_source_are_unconfirmed():
    marked = {(id, option) for id, rules in PRESETS.items() for option in rules.unconfirmed}
    assert marked == {
        ("mahjong-soul", "fifth_tile_tenpai"),
        ("ema", "swap_calling"),
        ("ema", "strict_riichi_kan"),
        ("ema", "fifth_tile_tenpai"),
        ("ema", "pao_covers"),
        ("wrc", "rinshan_tsumo_fu"),
        ("wrc", "riichi_needs_tiles"),
        ("wrc", "strict_riichi_kan"),
        ("wrc", "fifth_tile_tenpai"),
        ("m-league", "rinshan_tsumo_fu"),
        ("ema", "penalties"),
        ("m-league", "penalties"),
        ("m-league", "chombo"),
        ("tenhou-3p", "riichi_needs_tiles"),
        ("mahjong-soul-3p", "riichi_needs_tiles"),
        ("mahjong-soul-3p", "fifth_tile_tenpai"),
    }
