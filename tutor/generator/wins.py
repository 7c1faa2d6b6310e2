"""Winning hands for any game, with only the fields and flags that the game knows."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any

from tutor.generator.aims import HandConstraints
from tutor.generator.building import build
from tutor.generator.chance import pick
from tutor.generator.plans import Plan
from tutor.rules.core.hands import MeldType
from tutor.rules.core.position import Position
from tutor.rules.core.readings import WaitShape
from tutor.rules.core.tiles import FLOWERS, Tile, Wind
from tutor.rules.games.chinese.flowers import own_flowers
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.scoring.settlement import opponents

_KONGS = (MeldType.OPEN_KAN, MeldType.ADDED_KAN, MeldType.CLOSED_KAN)
_CALLS = {0: 3, 1: 3, 2: 3, 3: 1}
_FIRST_KONG_LEVEL = 3
# About a sixth of the wall passes through one player's hands.
_FLOWER_CHANCE = 0.16

CLOSED: HandConstraints = {"calls": 0, "kans": ()}
DRAWN: HandConstraints = {"tsumo": True}
CLAIMED: HandConstraints = {"tsumo": False}
EXPOSED_KONG: HandConstraints = {"kans": (MeldType.OPEN_KAN,)}
CONCEALED_KONG: HandConstraints = {"kans": (MeldType.CLOSED_KAN,)}


def having(*patterns: str, **more: Any) -> dict[str, Any]:
    """Constraints for these patterns, which the builder knows by riichi's names."""
    return {"patterns": patterns, **more}


def won(flag: str, tsumo: bool, **more: Any) -> dict[str, Any]:
    """Constraints for a special way of winning, such as on the last tile."""
    return {"flags": (flag,), "tsumo": tsumo, **more}


def with_flowers(choose: Callable[[Random, Wind], Iterable[Tile]], **more: Any) -> dict[str, Any]:
    """Constraints for the flowers that `choose` picks, given the winner's seat."""
    return {"flowers": choose, **more}


def both(first: HandConstraints, second: HandConstraints) -> HandConstraints:
    """The patterns of both constraints. In all else, the second has the last word."""
    patterns = dict.fromkeys((*first.get("patterns", ()), *second.get("patterns", ())))
    return {**first, **second, "patterns": tuple(patterns)}


_NO_PUNGS: HandConstraints = {"triplets": 0, "kans": ()}
# For each Chinese pattern that chance would seldom bring.
PATTERN_CONSTRAINTS: dict[str, HandConstraints] = {
    "du_ting": {"wait": WaitShape.CLOSED},
    "zi_mo": DRAWN,
    "men_qing": CLOSED,
    "duan_yao": having("tanyao"),
    "qiang_gang": won("chankan", False),
    "gang_shang_kai_hua": won("rinshan", True, kongs=1),
    "gang_shang_gang": {"flags": ("rinshan", "kong_on_kong"), "tsumo": True, "kongs": 2},
    "qi_dui_zi": having("chiitoitsu", **CLOSED),
    "ba_dui_ban": having("chiitoitsu", **CLOSED),
    "ban_qiu": {"calls": 4, "kans": (), **DRAWN},
    "quan_qiu": {"calls": 4, "kans": (), **CLAIMED},
    "men_feng": having("seat_wind"),
    "quan_feng": having("round_wind"),
    "hong_zhong": having("chun"),
    "qing_fa": having("hatsu"),
    "bai_ban": having("haku"),
    "wu_men_qi": having("guest_wind", "hatsu"),
    "yi_tiao_long": having("ittsu", **_NO_PUNGS),
    "ping_hu": _NO_PUNGS,
    "dui_dui_hu": having("toitoi", calls=2),
    "xiao_san_yuan": having("shousangen"),
    "da_san_yuan": having("daisangen"),
    "xiao_si_xi": having("shousuushii"),
    "da_si_xi": having("daisuushii", calls=2),
    "hun_yi_se": having("honitsu"),
    "qing_yi_se": having("chinitsu"),
    "hun_yao_jiu": having("honroutou", calls=2),
    "qing_yao_jiu": having("chinroutou", calls=2),
    "shi_san_yao": having("kokushi", **CLOSED),
    "jiu_lian_bao_deng": having("chuuren", **CLOSED),
    "shi_ba_luo_han": having("suukantsu", calls=0, kongs=4),
    "tian_hu": won("tenhou", True, dealer=True, **CLOSED),
    "di_hu": won("chiihou", False, dealer=False, **CLOSED),
    "hai_di": won("haitei", True),
    "kan_kan_hu": having("suuankou", **CLOSED, **DRAWN),
    "zi_yi_se": having("tsuuiisou", calls=2),
}
DRAGON_PUNGS = tuple(having(id) for id in ("haku", "hatsu", "chun"))
NO_FLOWERS = with_flowers(lambda rng, seat: ())
GUEST_FLOWERS = with_flowers(
    lambda rng, seat: rng.sample([tile for tile in FLOWERS if tile not in own_flowers(seat)], 2)
)


def natural(rng: Random, shares: Sequence[tuple[HandConstraints, float]]) -> HandConstraints:
    """One of the constraints, each as often as its share."""
    return shares[pick(rng, {n: share for n, (_, share) in enumerate(shares)})][0]


def plain_win(rng: Random, rules: RuleSet, level: int, constraints: HandConstraints) -> Position:
    """A complete hand with only what the game knows, or `DeadEnd`. It may be worth too little.

    Beside a plan's fields, constraints may give a number of `kongs` of any kind, and `flowers`, a
    function of the chance and the seat.
    """
    fields = {"sets": rules.hand_size // 3, **_by_chance(rng, level), **constraints}
    flowers = fields.pop("flowers", None)
    if kongs := fields.pop("kongs", 0):
        fields["kans"] = tuple(rng.choices(_KONGS, k=kongs))
    exposed = sum(type is not MeldType.CLOSED_KAN for type in fields["kans"])
    plan = Plan(**{**fields, "calls": max(fields["calls"], exposed)})
    position = build(rng, rules, plan)
    if "round_wind" not in plan.patterns and plan.pair == "any":
        position = position._replace(round=rng.choice(list(Wind)))
    if not plan.tsumo:
        first_turn = not {"chiihou", "renhou"}.isdisjoint(plan.flags)
        discarder = Wind.EAST if first_turn else rng.choice(opponents(position.seat))
        position = position._replace(discarder=discarder)
    if flowers:
        position = position._replace(flowers=tuple(sorted(flowers(rng, position.seat))))
    elif level > 1:
        drawn = tuple(flower for flower in FLOWERS if rng.random() < _FLOWER_CHANCE)
        position = position._replace(flowers=drawn)
    return rules.counted(position)


def _by_chance(rng: Random, level: int) -> dict[str, Any]:
    kong = level >= _FIRST_KONG_LEVEL and rng.random() < 0.05 * level
    return {
        "calls": pick(rng, _CALLS),
        "kans": (rng.choice(_KONGS),) if kong else (),
        "triplets": rng.choice((0, 1, 1, 2) if level > 1 else (0, 1)),
        "tsumo": rng.random() < 0.3,
        "dealer": rng.random() < 0.25,
    }
