"""The points on which riichi rule sets differ. The defaults are Tenhou's."""

from __future__ import annotations

from dataclasses import dataclass

from tutor.rules.position import Position
from tutor.rules.riichi.furiten import discarded_waits
from tutor.rules.riichi.scoring import RiichiWorking, score
from tutor.rules.ruleset import RuleSet, option


@dataclass(frozen=True)
class RiichiRules(RuleSet):
    game = "riichi"

    red_fives: bool = option(True, "Red fives")
    open_tanyao: bool = option(True, "Open tanyao")
    kiriage: bool = option(False, "Rounded-up mangan (kiriage)")
    double_wind_fu: int = option(4, "Double wind pair", {2: "2 fu", 4: "4 fu"})
    rinshan_tsumo_fu: bool = option(True, "Tsumo fu after a kan")
    counted_yakuman: bool = option(True, "Counted yakuman")
    double_yakuman: bool = option(False, "Double yakuman")
    stacked_yakuman: bool = option(True, "Stacked yakuman")
    renhou: str = option("none", "Renhou", {"none": "no", "mangan": "mangan", "yakuman": "yakuman"})
    daisharin: bool = option(False, "Daisharin")
    ippatsu: bool = option(True, "Ippatsu")
    ura_dora: bool = option(True, "Ura dora")
    kan_dora: bool = option(True, "Kan dora")

    multiple_ron: str = option(
        "double",
        "Several players win on one discard",
        {"first": "the first in turn", "double": "two; three abort", "triple": "two or three"},
        scoring=False,
    )
    abortive_draws: bool = option(True, "Abortive draws", scoring=False)
    nagashi_mangan: bool = option(True, "Nagashi mangan", scoring=False)
    suukantsu_pao: bool = option(False, "Pao for four kans", scoring=False)
    swap_calling: bool = option(False, "Swap calling", scoring=False)
    kokushi_robs_closed_kan: bool = option(False, "Kokushi robs a closed kan", scoring=False)
    kan_dora_timing: str = option(
        "late",
        "An open kan's indicator turns",
        {"late": "at the discard", "at_once": "at once"},
        scoring=False,
    )
    starting_points: int = option(
        25000, "Starting points", {25000: "25,000", 30000: "30,000"}, scoring=False
    )
    bust: bool = option(True, "Going below zero ends the game", scoring=False)
    placement_bonus: str = option(
        "20/10",
        "Placement bonus, in thousands",
        {"15/5": "15/5", "20/10": "20/10", "30/10": "30/10"},
        scoring=False,
    )

    def score(self, position: Position) -> RiichiWorking:
        return score(position, self)

    def is_furiten(self, position: Position) -> bool:
        return bool(discarded_waits(position.hand, position.discards))
