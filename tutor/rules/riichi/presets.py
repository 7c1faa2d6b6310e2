"""The five rule sets, each as its differences from Tenhou's ranked play."""

from tutor.rules.riichi.options import RiichiRules

TENHOU = RiichiRules("tenhou", "Tenhou")

MAHJONG_SOUL = RiichiRules(
    "mahjong-soul",
    "Mahjong Soul",
    double_yakuman=True,
    multiple_ron="triple",
    kokushi_robs_closed_kan=True,
    placement_bonus="15/5",
)

EMA = RiichiRules(
    "ema",
    "EMA 2025",
    red_fives=False,
    kiriage=True,
    double_wind_fu=2,
    counted_yakuman=False,
    stacked_yakuman=False,
    renhou="mangan",
    multiple_ron="triple",
    abortive_draws=False,
    nagashi_mangan=False,
    kokushi_robs_closed_kan=True,
    kan_dora_timing="at_once",
    starting_points=30000,
    bust=False,
    placement_bonus="15/5",
)

WRC = RiichiRules(
    "wrc",
    "WRC 2025",
    red_fives=False,
    kiriage=True,
    double_wind_fu=2,
    renhou="mangan",
    multiple_ron="first",
    abortive_draws=False,
    nagashi_mangan=False,
    suukantsu_pao=True,
    kan_dora_timing="at_once",
    starting_points=30000,
    bust=False,
    placement_bonus="15/5",
)

M_LEAGUE = RiichiRules(
    "m-league",
    "M.League",
    kiriage=True,
    double_wind_fu=2,
    counted_yakuman=False,
    multiple_ron="first",
    abortive_draws=False,
    nagashi_mangan=False,
    suukantsu_pao=True,
    kan_dora_timing="at_once",
    bust=False,
    placement_bonus="30/10",
)

RIICHI_PRESETS = (TENHOU, MAHJONG_SOUL, EMA, WRC, M_LEAGUE)

# Values that no current rule book was read for, which must never be shown as checked.
UNCONFIRMED = {
    "mahjong-soul": {"rinshan_tsumo_fu"},
    "ema": {"abortive_draws", "nagashi_mangan", "swap_calling"},
    "wrc": {"kokushi_robs_closed_kan", "rinshan_tsumo_fu"},
    "m-league": {"rinshan_tsumo_fu"},
}
