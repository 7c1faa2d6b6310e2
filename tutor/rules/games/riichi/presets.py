"""The five rule sets, each as its differences from Tenhou's ranked play."""

from typing import Any

from tutor.rules.games.riichi.rule_set import RiichiRules

TENHOU = RiichiRules("tenhou", "Tenhou")

MAHJONG_SOUL = RiichiRules(
    "mahjong-soul",
    "Mahjong Soul",
    double_yakuman=True,
    multiple_ron="triple",
    kokushi_robs_closed_kan=True,
    fifth_tile_tenpai=False,
    pao_covers="yakuman",
    top_bonus=False,
    placement_bonus="15/5",
)

# What the three rule sets for play at a real table have in common.
_IN_PERSON: dict[str, Any] = {
    "kiriage": True,
    "double_wind_fu": 2,
    "abortive_draws": False,
    "nagashi_mangan": False,
    "kan_dora_timing": "at_once",
    "bust": False,
    "riichi_needs_points": False,
    "riichi_needs_tiles": 1,
    "strict_riichi_kan": True,
    "fifth_tile_tenpai": False,
    "pao_covers": "yakuman",
    "extension": False,
    "leading_dealer_stops": False,
    "shared_places": True,
}

EMA = RiichiRules(
    "ema",
    "EMA 2025",
    red_fives=False,
    counted_yakuman=False,
    stacked_yakuman=False,
    renhou="mangan",
    multiple_ron="triple",
    kokushi_robs_closed_kan=True,
    starting_points=30000,
    top_bonus=False,
    placement_bonus="15/5",
    counters_for_each_winner=True,
    pao_counters="discarder",
    penalties="ema",
    chombo="20000",
    **_IN_PERSON,
)

WRC = RiichiRules(
    "wrc",
    "WRC 2025",
    red_fives=False,
    renhou="mangan",
    multiple_ron="first",
    suukantsu_pao=True,
    starting_points=30000,
    top_bonus=False,
    placement_bonus="15/5",
    pao_counters="discarder",
    leftover_deposits="nobody",
    penalties="wrc",
    chombo="30000",
    **_IN_PERSON,
)

M_LEAGUE = RiichiRules(
    "m-league",
    "M.League",
    counted_yakuman=False,
    multiple_ron="first",
    suukantsu_pao=True,
    placement_bonus="30/10",
    chombo="20000",
    **_IN_PERSON,
)

RULE_SETS = RIICHI_PRESETS = (TENHOU, MAHJONG_SOUL, EMA, WRC, M_LEAGUE)
