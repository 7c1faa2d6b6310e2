"""Score a Taiwanese hand: its tai, and what it is paid."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import ClassVar

from tutor.drills.common.score import ScoreDrill, count_styles
from tutor.drills.taiwanese.score_mistakes import SCORE_MISTAKES, guest_winds
from tutor.generator.aims import Aim, HandConstraints, aim, in_area, level_of
from tutor.generator.chance import pick
from tutor.generator.wins import (
    CLAIMED,
    CLOSED,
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
from tutor.rules.core.readings import WaitShape
from tutor.rules.core.tiles import FLOWERS, Wind
from tutor.rules.games.chinese.flowers import SERIES, own_flowers
from tutor.rules.games.taiwanese.near_misses import claimed_pung, spoilt_sequence_hand, wider_wait
from tutor.rules.games.taiwanese.rule_set import TaiwaneseRules
from tutor.rules.games.taiwanese.situation import EARLY_READY
from tutor.rules.games.taiwanese.working import TaiwaneseWorking
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.scoring.settlement import opponents

# The rest belong to the last level.
_LEVELS = {
    1: "men_qing hong_zhong qing_fa bai_ban du_ting dui_dui_hu hun_yi_se",
    2: "zi_mo bu_qiu men_feng quan_feng zheng_hua jian_zi jian_hua",
    3: "ping_hu san_an_ke hua_gang ban_qiu quan_qiu qing_yi_se",
    4: "qiang_gang gang_shang_kai_hua hai_di_lao_yue he_di_lao_yu xiao_san_yuan da_san_yuan "
    "si_an_ke ba_dui_ban di_ting tian_ting",
}
_FIRST_REPEAT_LEVEL = 3
_REPEATS = {0: 12, 1: 5, 2: 2, 3: 1}

_FIVE_CHOWS: HandConstraints = having("pinfu", triplets=0, kans=())
_OWN_FLOWER = with_flowers(lambda rng, seat: {rng.choice(own_flowers(seat)), rng.choice(FLOWERS)})
_FROM_DEALER: HandConstraints = {"dealer": False, "from_dealer": True, **CLAIMED}
_WITH_DEALER = ({"dealer": True}, _FROM_DEALER, {"dealer": False, **DRAWN})

# Where a pattern is Taiwan's own, or takes more than it does in a 13-tile hand.
_WAYS: dict[str, Sequence[HandConstraints]] = {
    "bu_qiu": [{**CLOSED, **DRAWN}],
    "du_ting": [{"wait": shape} for shape in (WaitShape.CLOSED, WaitShape.EDGE, WaitShape.SINGLE)],
    "jian_zi": [having("guest_wind"), having("seat_wind")],
    "zheng_hua": [_OWN_FLOWER],
    "jian_hua": [GUEST_FLOWERS, _OWN_FLOWER],
    "hua_gang": [with_flowers(lambda rng, seat: rng.choice(list(SERIES.values())))],
    "gang_shang_kai_hua": [
        PATTERN_CONSTRAINTS["gang_shang_kai_hua"],
        {**_OWN_FLOWER, **DRAWN, "on_replacement": True},
    ],
    "hai_di_lao_yue": [won("haitei", True)],
    "he_di_lao_yu": [won("houtei", False)],
    "ban_qiu": [{"calls": 5, "kans": (), **DRAWN}],
    "quan_qiu": [{"calls": 5, "kans": (), **CLAIMED}],
    "ping_hu": [{**_FIVE_CHOWS, **NO_FLOWERS, **CLAIMED}],
    "dui_dui_hu": [having("toitoi", calls=calls) for calls in (2, 3, 3, 4)],
    "san_an_ke": [having("sanankou", calls=calls) for calls in (0, 1, 2)],
    "si_an_ke": [{"triplets": 4, **CLOSED}, having("toitoi", calls=1, kans=())],
    "wu_an_ke": [having("toitoi", **CLOSED)],
    "di_ting": [{"flags": (EARLY_READY,), "dealer": False, **CLOSED}],
    "tian_ting": [{"flags": (EARLY_READY,), "dealer": True, **CLOSED}],
    "ba_xian_guo_hai": [with_flowers(lambda rng, seat: FLOWERS, no_win=True, **DRAWN)],
    "qi_qiang_yi": [with_flowers(lambda rng, seat: rng.sample(FLOWERS, 7), no_win=True, **CLAIMED)],
    "di_hu": [won("chiihou", True, dealer=False, **CLOSED)],
    "ren_hu": [won("renhou", False, dealer=False, **CLOSED)],
}
_OTHER_AIMS = {
    "discard": aim("Base and rate on a discard", 1, CLAIMED),
    "self_draw": aim("Payments on a self-draw", 2, DRAWN),
    "dealer": aim("The dealer’s bonus", 2, *_WITH_DEALER),
    "guest_wind": aim("A wind that scores nothing", 2, having("guest_wind")),
    "guest_flower": aim("Another seat’s flower", 2, GUEST_FLOWERS),
    "repeats": aim(
        "The dealer’s repeats",
        _FIRST_REPEAT_LEVEL,
        *({**way, "repeats": repeats} for way in _WITH_DEALER for repeats in (1, 2, 3)),
    ),
    "five_chows": aim(
        "Five chows that are no Sequence Hand",
        3,
        {**_FIVE_CHOWS, **DRAWN},
        {**_FIVE_CHOWS, **GUEST_FLOWERS},
        {"triplets": 0, "kans": (), "wait": WaitShape.CLOSED, **NO_FLOWERS},
    ),
    "wider_wait": aim(
        "A wait that is wider than it looks", 3, {"wait": WaitShape.SINGLE, "tangled": True}
    ),
    "claimed_pung": aim(
        "A pung that a discard completes",
        4,
        {"triplets": 3, "wait": WaitShape.TWO_PAIRS, **CLOSED, **CLAIMED},
    ),
    "limit": aim(
        "Tai past the limit",
        5,
        having("daisuushii", "tsuuiisou", calls=2),
        won("tenhou", True, dealer=True, patterns=("chinitsu",), **CLOSED),
    ),
}


@lru_cache(maxsize=64)
def _aims(rules: TaiwaneseRules) -> dict[str, Aim]:
    aims = {
        id: aim(pattern.name, level_of(id, _LEVELS), *_WAYS.get(id) or [PATTERN_CONSTRAINTS[id]])
        for id, pattern in rules.patterns.items()
    }
    absent = {"limit": not rules.limit} | dict.fromkeys(
        ("guest_wind", "guest_flower"), rules.every_flower
    )
    aims |= {id: each for id, each in _OTHER_AIMS.items() if not absent.get(id)}
    return in_area("taiwanese", aims)


class TaiwaneseScoreDrill(ScoreDrill):
    games = ("taiwanese",)
    blurb = "Add up the tai of a 16-tile hand, and say what it is paid."
    emblem = "666z5f"
    levels: ClassVar[Mapping[Level, str]] = {
        1: "Common tai, base and rate",
        2: "Winds, flowers, self-draws and the dealer",
        3: "Repeats and two-tai patterns",
        4: "Lucky tiles and the Scholars",
        5: "The greatest hands",
        "real": "A natural mix",
    }
    styles = count_styles(TaiwaneseRules.counts)
    wrong_rules = SCORE_MISTAKES
    mistakes = SCORE_MISTAKES.mistakes
    natural_mix = (
        ({}, 60),
        *((pung, 6) for pung in DRAGON_PUNGS),
        (having("seat_wind"), 5),
        (having("round_wind"), 5),
        (_FIVE_CHOWS, 6),
        (PATTERN_CONSTRAINTS["hun_yi_se"], 3),
        (PATTERN_CONSTRAINTS["dui_dui_hu"], 2),
        (both(PATTERN_CONSTRAINTS["hun_yi_se"], DRAGON_PUNGS[0]), 1),
    )

    working: TaiwaneseWorking

    @classmethod
    def aims(cls, rules: TaiwaneseRules) -> Mapping[str, Aim]:
        return _aims(rules)

    @classmethod
    def position_for(
        cls, rng: Random, rules: RuleSet, level: int, constraints: HandConstraints
    ) -> Position:
        plan = dict(constraints)
        by_chance = pick(rng, _REPEATS) if level >= _FIRST_REPEAT_LEVEL else 0
        repeats, from_dealer = plan.pop("repeats", by_chance), plan.pop("from_dealer", False)
        no_win, on_replacement = plan.pop("no_win", False), plan.pop("on_replacement", False)
        if level == 1:
            # The first level's payments leave the dealer out, unless the skill needs the dealer.
            plan = {"dealer": False, **CLAIMED, **plan}
        position = plain_win(rng, rules, level, plan)._replace(repeats=repeats)
        if from_dealer:
            return position._replace(discarder=Wind.EAST)
        if on_replacement:
            return position._replace(flags=frozenset({"rinshan"}))
        if no_win:
            return position._replace(win=None, tsumo=False)
        if level == 1 and position.discarder is Wind.EAST and not position.flags:
            return position._replace(discarder=rng.choice(opponents(position.seat)[1:]))
        return position

    @classmethod
    def features(cls, working: TaiwaneseWorking) -> Iterator[str]:
        best = working.best
        yield from (line.id for line in best.lines)
        present = {
            "self_draw" if best.all_pay else "discard": True,
            "dealer": best.dealer_tai,
            "repeats": best.dealer_tai and best.position.repeats,
            "guest_wind": guest_winds(best),
            "guest_flower": best.guest_flowers,
            "five_chows": spoilt_sequence_hand(best),
            "wider_wait": wider_wait(best),
            "claimed_pung": best.win and claimed_pung(best.win),
            "limit": best.is_past_limit,
        }
        yield from (id for id, holds in present.items() if holds)

    def field(self, name: str, label: str, help: str) -> Field:
        pad = pads.COUNT if name == "tai" else pads.DIGITS
        return NumberField(name, label, help=help, pad=pad)

    def needs(self) -> Collection[str]:
        if self.asked != ["tai"]:
            return super().needs()
        # The tai leave out the payments, but they do show what the learner knows not to count.
        paying = {f"taiwanese.{id}" for id in ("discard", "self_draw", "dealer", "repeats")}
        return self.skills_for(self.working) - paying
