"""The choices that a house makes in Taiwanese mahjong, and what follows from them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from tutor.rules.core.readings import Form
from tutor.rules.games.chinese.shapes import LONG_FORMS
from tutor.rules.games.chinese.value import count_choices
from tutor.rules.games.taiwanese.patterns import TAI, HouseTable, tai_patterns
from tutor.rules.games.taiwanese.situation import EARLY_READY, TAIWANESE_FLAGS
from tutor.rules.scoring.patterns import Catalogue
from tutor.rules.scoring.ruleset import Amounts, RuleSet, labelled, option

_FIVE_SETS = frozenset({Form.SETS_AND_PAIR})


@dataclass(frozen=True)
class TaiwaneseOptions(RuleSet):
    base: int = option(
        100,
        "Base",
        Amounts(range(10_001), 10, 20, 30, 50, 100, 200, 300, 500, 1000),
        question="What is paid for a win before any tai are added?",
    )
    rate: int = option(
        20,
        "Rate for each tai",
        Amounts(range(1, 5_001), 1, 5, 10, 20, 30, 50, 100, 200),
        question="What is added to the payment for each tai?",
    )
    limit: int = option(
        0,
        "Limit",
        count_choices("tai", 0, 8, 16, 24),
        question="Is there a most that one hand can be worth?",
    )
    every_flower: bool = option(
        False,
        "Every flower and every wind pung scores",
        question="Is each flower, and each pung of any wind, worth 1 tai whatever your seat?",
    )
    half_begging: bool = option(
        True,
        "Half-Begging",
        question="Is there a tai for claiming all five sets and then drawing the winning tile?",
    )
    begging_one_shot: bool = option(
        True,
        "One-Shot Win adds to All-Begging",
        question="If you claim all five sets and the winning tile, does the wait add a tai too?",
    )
    eight_pairs: bool = option(
        False,
        "Eight and a Half Pairs",
        question="Are seven pairs and a pung a winning hand?",
    )
    early_ready: bool = option(
        False,
        "Ready on the first discard",
        question="May you declare ready with your first discard, for extra tai?",
    )
    pure_one_suit: int = option(
        TAI["qing_yi_se"],
        "Pure One Suit",
        count_choices("tai", 8, 12),
        question="What is a hand of one suit and no honours worth?",
    )
    all_honours: int = option(
        TAI["zi_yi_se"],
        "All Honours",
        count_choices("tai", 8, 16),
        question="What is a hand of only winds and dragons worth?",
    )
    heavens_victory: int = option(
        TAI["tian_hu"],
        "Heaven’s Victory",
        count_choices("tai", 16, 24),
        question="What is it worth if the dealer is dealt a complete hand?",
    )
    human_victory: int = option(
        TAI["ren_hu"],
        "Human Victory",
        count_choices("tai", 8, 16),
        question="What is a win on a discard before your first draw worth?",
    )

    @property
    def forms(self) -> frozenset[Form]:
        return LONG_FORMS if self.eight_pairs else _FIVE_SETS

    @property
    def known_fields(self) -> Mapping[str, str]:
        return {"round": "Prevailing wind", **labelled("discarder", "flowers", "repeats")}

    @property
    def known_flags(self) -> Mapping[str, str]:
        early = {EARLY_READY: "Declared ready on the first discard"} if self.early_ready else {}
        return TAIWANESE_FLAGS | early

    @cached_property
    def patterns(self) -> Catalogue:
        played = {
            "men_feng quan_feng zheng_hua hua_gang": not self.every_flower,
            "jian_zi jian_hua": self.every_flower,
            "ban_qiu": self.half_begging,
            "ba_dui_ban": self.eight_pairs,
            "di_ting tian_ting": self.early_ready,
        }
        values = {
            **{id: 0 for ids, on in played.items() if not on for id in ids.split()},
            "qing_yi_se": self.pure_one_suit,
            "zi_yi_se": self.all_honours,
            "tian_hu": self.heavens_victory,
            "ren_hu": self.human_victory,
        }
        return tai_patterns(
            HouseTable(tuple(values.items()), self.forms, not self.begging_one_shot)
        )
