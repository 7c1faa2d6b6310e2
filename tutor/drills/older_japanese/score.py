"""Score a hand under the older Japanese rules: its han, its fu and its exact payments."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import ClassVar

from tutor.drills.common.score import ScoreDrill, count_styles
from tutor.drills.older_japanese.score_mistakes import SCORE_MISTAKES, lowered_today
from tutor.generator.aims import Aim, HandConstraints, aim, in_area, level_of
from tutor.generator.wins import (
    CLAIMED,
    CLOSED,
    CONCEALED_KONG,
    DRAGON_PUNGS,
    DRAWN,
    EXPOSED_KONG,
    PATTERN_CONSTRAINTS,
    having,
    won,
)
from tutor.questions import pads
from tutor.questions.fields import Answer, Field, NumberField, PaymentField
from tutor.questions.question import Level
from tutor.rules.core.readings import WaitShape
from tutor.rules.games.japanese.payments import YAKUMAN_LIMIT
from tutor.rules.games.older_japanese.explain import BASE_DOUBLES, FU_NAMES
from tutor.rules.games.older_japanese.fu import WAIT_IDS, is_higher_wait
from tutor.rules.games.older_japanese.payments import MANGAN
from tutor.rules.games.older_japanese.rule_set import OlderJapaneseRules
from tutor.rules.games.older_japanese.working import OlderJapaneseWorking

# The rest, which are the yakuman and the rarest yaku, belong to the last level.
_LEVELS = {
    1: "pinfu tanyao haku hatsu chun base closed_ron open_triplet concealed_triplet",
    2: "menzen_tsumo seat_wind round_wind iipeikou riichi dora value_pair two_sided_wait "
    "closed_wait edge_wait",
    3: "chanta sanshoku ittsu toitoi honitsu single_wait two_pair_wait",
    4: "rinshan junchan sanankou shousangen honroutou chinitsu open_kan closed_kan "
    "double_wind_pair",
}
_RUNS = PATTERN_CONSTRAINTS["ping_hu"]
# A yaku that is not here needs only to be named.
_YAKU: dict[str, HandConstraints] = {
    "riichi": {"flags": ("riichi",), **CLOSED},
    "dora": {"dora": "hit"},
    "rinshan": PATTERN_CONSTRAINTS["gang_shang_kai_hua"],
    "menzen_tsumo": {**CLOSED, **DRAWN},
    "pinfu": _RUNS,
    "toitoi": PATTERN_CONSTRAINTS["dui_dui_hu"],
    "sanankou": having("sanankou", calls=0, **DRAWN),
    "honroutou": PATTERN_CONSTRAINTS["hun_yao_jiu"],
    "sankantsu": having("sankantsu", calls=0, kongs=3),
    "isshoku_sanjun": having("three_in_a_row", **CLOSED, triplets=0),
    "tsuuiisou": PATTERN_CONSTRAINTS["zi_yi_se"],
    "chinroutou": PATTERN_CONSTRAINTS["qing_yao_jiu"],
    "suuankou": PATTERN_CONSTRAINTS["kan_kan_hu"],
    "kokushi": PATTERN_CONSTRAINTS["shi_san_yao"],
    "chuuren": PATTERN_CONSTRAINTS["jiu_lian_bao_deng"],
    "tenhou": PATTERN_CONSTRAINTS["tian_hu"],
    "chiihou": won("chiihou", True, dealer=False, **CLOSED),
    "renhou": won("renhou", False, dealer=False, **CLOSED),
}
_FU: dict[str, HandConstraints] = {
    "base": {},
    "closed_ron": {**CLOSED, **CLAIMED},
    "open_triplet": {"triplets": 1, "calls": 2},
    "concealed_triplet": {"triplets": 1},
    "open_kan": EXPOSED_KONG,
    "closed_kan": CONCEALED_KONG,
    "value_pair": {"pair": "value"},
    "double_wind_pair": {"pair": "double_wind"},
    **{id: {"wait": shape, **DRAWN} for shape, id in WAIT_IDS.items()},
}
_EIGHT_HAN = having("chinitsu", "ittsu", **CLOSED, **DRAWN, triplets=0)


@cache
def _aims(rules: OlderJapaneseRules) -> dict[str, Aim]:
    yaku = {id: (p.name, [_YAKU.get(id) or having(id)]) for id, p in rules.patterns.items()}
    fu = {id: (FU_NAMES[id], [constraints]) for id, constraints in _FU.items()}
    for id in WAIT_IDS.values():
        fu[id][1].append({**_FU[id], **CLAIMED})
    aims = {id: aim(name, level_of(id, _LEVELS), *ways) for id, (name, ways) in (yaku | fu).items()}
    if rules.base_doubles:
        aims["base_doubles"] = aim(BASE_DOUBLES, 1)
    opened = [having(id, calls=1, kans=(), triplets=0) for id in ("sanshoku", "ittsu", "honitsu")]
    aims |= {
        "ron": aim("Exact payment on a discard", 1, CLAIMED),
        "tsumo": aim("Exact payments on a self-draw", 2, DRAWN),
        "dealer": aim("The dealer’s win", 2, {"dealer": True}),
        "no_yaku": aim("A win with no yaku", 2, {"calls": 2, "triplets": 1}),
        "open_value": aim("Nothing lost by calling", 3, *opened),
        "no_self_draw_fu": aim("A self-draw with no fu", 3, {**_RUNS, **CLOSED, **DRAWN}),
        "higher_single": aim("Single wait on a 1, a 9 or a value honour", 4, _FU["single_wait"]),
        "mangan": aim(MANGAN.name, 3, having("honitsu", "toitoi", "chun"), having("chinitsu")),
        "higher_limits": aim("Haneman and baiman", 4, _EIGHT_HAN, having("chinitsu", "toitoi")),
        "yakuman": aim("A yakuman of three mangan", 5, having("daisangen"), _YAKU["suuankou"]),
    }
    return in_area("older_japanese", aims)


class OlderJapaneseScoreDrill(ScoreDrill):
    games = ("older_japanese",)
    blurb = "Count the han and the fu as the older rules did, and pay them exactly."
    levels: ClassVar[Mapping[Level, str]] = {
        1: "Plain hands won by ron",
        2: "Self-draws, waits and the dealer",
        3: "Open hands and mangan",
        4: "Kans and the higher limits",
        5: "Rare yaku and yakuman",
        "real": "A natural mix",
    }
    styles = count_styles(OlderJapaneseRules.counts)
    wrong_rules = SCORE_MISTAKES
    mistakes = SCORE_MISTAKES.mistakes
    natural_mix = (
        ({}, 35),
        (_RUNS, 20),
        (having("tanyao"), 15),
        *((constraints, 5) for constraints in (*DRAGON_PUNGS, having("honitsu"))),
        *((having(id), 2) for id in ("sanshoku", "ittsu", "chanta", "toitoi", "seat_wind")),
    )

    working: OlderJapaneseWorking

    @classmethod
    def aims(cls, rules: OlderJapaneseRules) -> Mapping[str, Aim]:
        return _aims(rules)

    @classmethod
    def features(cls, working: OlderJapaneseWorking) -> Iterator[str]:
        best, win = working.best, working.best.win
        yield from working.yaku
        yield "tsumo" if win.tsumo else "ron"
        if win.position.dealer:
            yield "dealer"
        if best.yakuman:
            yield "yakuman"
            return
        yield "base_doubles"
        if not working.yaku:
            yield "no_yaku"
        if lowered_today(best):
            yield "open_value"
        if best.limit:
            yield "mangan" if best.limit is MANGAN else "higher_limits"
            return
        yield from (line.id for line in best.fu_lines)
        yield from {"no_self_draw_fu"}.intersection(working.rulings)
        if win.wait is WaitShape.SINGLE and is_higher_wait(win):
            yield "higher_single"

    def field(self, name: str, label: str, help: str) -> Field:
        if name == "points":
            return PaymentField(name, label, help=help, example="Such as 1920, 480/960 or 960 all.")
        if name == "fu":
            return NumberField(
                name,
                label,
                help="Not needed for a limit hand." * (len(self.asked) > 1),
                pad=pads.FU,
            )
        return NumberField(
            name,
            label,
            help=help,
            words={"yakuman": YAKUMAN_LIMIT.han},
            pad=pads.one_tap(range(2, 16)),
        )

    def right_answers(self) -> Sequence[Answer]:
        return [{**counts, "points": self.working.spoken} for counts in self.working.equal_counts]

    def may_leave_out(self, name: str) -> bool:
        return name == "fu" and bool(self.working.best.limit)
