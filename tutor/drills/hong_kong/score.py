"""Score a Hong Kong hand: its faan, and what it is paid."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from random import Random
from typing import ClassVar

from tutor.drills.common.score import ScoreDrill, count_styles
from tutor.drills.hong_kong.score_mistakes import SCORE_MISTAKES
from tutor.generator.aims import Aim, HandConstraints, aim, in_area, level_of
from tutor.generator.wins import (
    CLAIMED,
    CLOSED,
    CONCEALED_KONG,
    DRAGON_PUNGS,
    DRAWN,
    GUEST_FLOWERS,
    NO_FLOWERS,
    PATTERN_CONSTRAINTS,
    both,
    having,
    plain_win,
    with_flowers,
    won,
)
from tutor.questions import pads
from tutor.questions.fields import Field, NumberField
from tutor.questions.question import Level
from tutor.rules.core.position import Position
from tutor.rules.core.tiles import FLOWERS
from tutor.rules.games.chinese.flowers import SERIES, own_flowers
from tutor.rules.games.hong_kong.rule_set import HongKongRules
from tutor.rules.games.hong_kong.working import HongKongWorking
from tutor.rules.scoring.ruleset import RuleSet

# The rest belong to the last level.
_LEVELS = {
    1: "hun_yi_se dui_dui_hu hong_zhong qing_fa bai_ban no_flowers",
    2: "zi_mo men_qing ping_hu men_feng quan_feng own_flower own_season",
    3: "qing_yi_se hai_di all_flowers all_seasons qi_dui_zi",
    4: "qiang_gang gang_shang_kai_hua hun_yao_jiu xiao_san_yuan da_san_yuan xiao_si_xi kan_kan_hu",
}
# Most patterns are worth too little to win alone, so they come with one of these.
_MAIN_PATTERNS = (PATTERN_CONSTRAINTS["hun_yi_se"], PATTERN_CONSTRAINTS["dui_dui_hu"])
_RICH_PATTERNS = (PATTERN_CONSTRAINTS["qing_yi_se"], both(*_MAIN_PATTERNS))
_THREE_SINGLE_FAAN = both(PATTERN_CONSTRAINTS["ping_hu"], {**CLOSED, **DRAWN})
_MAIN_PATTERN_FAAN = 3


_WAYS: dict[str, Sequence[HandConstraints]] = {
    "ping_hu": (
        _THREE_SINGLE_FAAN,
        both(PATTERN_CONSTRAINTS["ping_hu"], PATTERN_CONSTRAINTS["hun_yi_se"]),
    ),
    "hai_di": (PATTERN_CONSTRAINTS["hai_di"], won("houtei", False)),
    "no_flowers": [NO_FLOWERS],
    "own_flower": [with_flowers(lambda rng, seat: [own_flowers(seat)[0], rng.choice(FLOWERS[4:])])],
    "own_season": [with_flowers(lambda rng, seat: [own_flowers(seat)[1], rng.choice(FLOWERS[:4])])],
    "all_flowers": [with_flowers(lambda rng, seat: SERIES["flower"])],
    "all_seasons": [with_flowers(lambda rng, seat: SERIES["season"])],
    "seven_flowers": [{**with_flowers(lambda rng, seat: rng.sample(FLOWERS, 7)), "no_win": True}],
    "eight_flowers": [{**with_flowers(lambda rng, seat: FLOWERS), "no_win": True}],
}


@cache
def _aims(rules: HongKongRules) -> dict[str, Aim]:
    aims = {}
    for id, pattern in rules.patterns.items():
        level = level_of(id, _LEVELS)
        ways = _WAYS.get(id) or [PATTERN_CONSTRAINTS[id]]
        aims[id] = aim(pattern.name, level, *_reaching_minimum(rules, pattern.value, *ways))
    richest = having("chinitsu", "suuankou", **CLOSED, **DRAWN)
    others = {
        "discard": ("Payments on a discard", 1, CLAIMED),
        "self_draw": ("Payments on a self-draw", 2, DRAWN),
        "dealer": ("No doubling for the dealer", 2, {"dealer": True}),
        "guest_wind": ("A wind that scores nothing", 2, having("guest_wind")),
        "guest_flower": ("Another seat’s flower", 2, GUEST_FLOWERS),
        "kong_breaks": ("A kong breaks Pure Hand", 4, {**CLOSED, **CONCEALED_KONG}),
    }
    if not rules.with_flowers:
        del others["guest_flower"]
    aims |= {
        id: aim(name, n, *_reaching_minimum(rules, 0, way)) for id, (name, n, way) in others.items()
    }
    if not rules.always_double:
        aims["half_step"] = aim("Units above 4 faan", 2, having("honitsu", "chun"), *_RICH_PATTERNS)
    aims["limit"] = aim("Faan past the limit", 4, having("chinitsu", "toitoi", **DRAWN), richest)
    return in_area("hong_kong", aims)


def _reaching_minimum(
    rules: HongKongRules, faan: int, *ways: HandConstraints
) -> list[HandConstraints]:
    """The ways, and each with a pattern that lifts it to the minimum if it needs one."""
    if faan >= rules.minimum:
        return list(ways)
    mains = _MAIN_PATTERNS + _RICH_PATTERNS * (rules.minimum > _MAIN_PATTERN_FAAN)
    return [*ways, *(both(main, constraints) for constraints in ways for main in mains)]


class HongKongScoreDrill(ScoreDrill):
    games = ("hong_kong",)
    blurb = "Add up a winning hand’s faan, flowers included, and say what it is paid."
    emblem = "777z1f"
    levels: ClassVar[Mapping[Level, str]] = {
        1: "Three-faan hands and dragons",
        2: "Winds, flowers and self-draws",
        3: "Pure One Suit and more flowers",
        4: "Rarer patterns and the limit",
        5: "Limit hands",
        "real": "A natural mix",
    }
    styles = count_styles(HongKongRules.counts)
    wrong_rules = SCORE_MISTAKES
    mistakes = SCORE_MISTAKES.mistakes
    natural_mix = (
        (PATTERN_CONSTRAINTS["hun_yi_se"], 30),
        (PATTERN_CONSTRAINTS["dui_dui_hu"], 22),
        *((both(main, pung), 4) for main in _MAIN_PATTERNS for pung in DRAGON_PUNGS),
        (_THREE_SINGLE_FAAN, 12),
        *((main, 5) for main in _RICH_PATTERNS),
        (PATTERN_CONSTRAINTS["xiao_san_yuan"], 2),
    )

    working: HongKongWorking

    @classmethod
    def aims(cls, rules: HongKongRules) -> Mapping[str, Aim]:
        return _aims(rules)

    @classmethod
    def position_for(
        cls, rng: Random, rules: RuleSet, level: int, constraints: HandConstraints
    ) -> Position:
        plan = {name: value for name, value in constraints.items() if name != "no_win"}
        position = plain_win(rng, rules, level, plan)
        if constraints.get("no_win"):
            return position._replace(win=None, tsumo=False, discarder=None)
        return position

    @classmethod
    def features(cls, working: HongKongWorking) -> Iterator[str]:
        best, position = working.best, working.best.position
        yield from (line.id for line in best.lines)
        yield "self_draw" if best.self_drawn else "discard"
        if position.dealer:
            yield "dealer"
        if not best.win or best.is_limit_hand:
            return
        if best.unit != 1 << best.faan:
            yield "half_step"
        if best.is_past_limit:
            yield "limit"
        if best.win.guest_triplets:
            yield "guest_wind"
        if set(position.flowers) - set(own_flowers(position.seat)):
            yield "guest_flower"
        if "kong_breaks_pure_hand" in working.rulings:
            yield "kong_breaks"

    def field(self, name: str, label: str, help: str) -> Field:
        if name != "faan":
            return super().field(name, label, help)
        words = {"limit": self.working.best.rules.limit}
        return NumberField(name, label, help=help, words=words, pad=pads.COUNT)
