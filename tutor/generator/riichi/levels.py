"""What each level of winning hand is like, and how it completes constraints into a plan."""

from collections.abc import Mapping
from functools import cache
from random import Random
from typing import NamedTuple

from tutor.generator import frequencies
from tutor.generator.aims import HandConstraints
from tutor.generator.chance import pick
from tutor.generator.plans import Plan
from tutor.generator.riichi.aims import AIMS
from tutor.generator.riichi.constraints import ADDED_KAN, CLOSED_KAN, OPEN_KAN
from tutor.rules.core.hands import MeldType
from tutor.rules.core.readings import WaitShape
from tutor.rules.games.riichi.rule_set import RiichiRules
from tutor.rules.games.riichi.scoring.catalogue import ALL_YAKU
from tutor.rules.games.riichi.scoring.yakuman import YAKUMAN


class LevelStyle(NamedTuple):
    """What the hands of one level are like. Each float is a chance."""

    most_yaku: int
    most_fu: int = 110
    dealer: float = 0
    dora: float = 0
    """The chance of an indicator that hits, and again of a red five and of ura dora."""
    limit: float = 0
    """The chance of allowing a limit hand that the aim does not force."""
    triplets: float = 0
    """The chance of two triplets or more."""
    kan: float = 0
    """The chance of a kan, and then of each further one."""
    table: float = 0
    """The chance of counters, and again of other players' deposits."""


STYLES = {
    1: LevelStyle(most_yaku=1, most_fu=40),
    2: LevelStyle(most_yaku=3, most_fu=50, dealer=0.25, dora=0.3, triplets=0.1),
    3: LevelStyle(most_yaku=4, dealer=0.25, dora=0.3, limit=0.3, triplets=0.25),
    4: LevelStyle(most_yaku=5, dealer=0.3, dora=0.3, limit=0.25, triplets=0.3, kan=0.2, table=0.3),
    5: LevelStyle(
        most_yaku=6, dealer=0.3, dora=0.25, limit=0.2, triplets=0.5, kan=0.45, table=0.55
    ),
}

# Skills that nearly every hand has, and so give a hand no character.
EVERYDAY = frozenset({"fu.base", "fu.rounding", "payment.ron", "payment.tsumo", "payment.loss"})
# How many times its usual share of hands a skill leads.
_EMPHASIS = {
    "yaku.tanyao": 3, "yaku.riichi": 2, "yaku.pinfu": 2, "yaku.double_riichi": 0.4,
    "yaku.haitei": 0.4, "yaku.houtei": 0.4, "yaku.chankan": 0.5, "yaku.shousangen": 0.4,
    "yaku.honroutou": 0.4, "yaku.ryanpeikou": 0.6, "fu.open_kan": 2, "fu.closed_kan": 3,
    "dora.north": 2, "score.best_reading": 4, **{f"yaku.{id}": 0.07 for id in YAKUMAN},
}  # fmt: skip
_NO_TRIPLETS = frozenset({"pinfu", "chiitoitsu", "ryanpeikou", "kokushi", "chuuren"})
_THREE_SEQUENCES = frozenset({"sanshoku", "ittsu"})
# Our own estimate.
_NORTHS = {0: 45, 1: 35, 2: 16, 3: 4}
_SETTLED_BY_FLAG = frozenset({"tenhou", "chiihou", "renhou"})


@cache
@cache
def leading_aims(level: int) -> Mapping[str, float]:
    """The skills that a hand of this level is built around: mostly those that are new in it."""
    by_age = (1, 0.7 if level == max(STYLES) else 0.15)
    return {
        id: by_age[level - aim.level] * _EMPHASIS.get(id, 1)
        for id, aim in AIMS.items()
        if 0 <= level - aim.level < len(by_age) and id not in EVERYDAY
    }


def room_for_triplets(patterns: tuple[str, ...]) -> int:
    if _NO_TRIPLETS.intersection(patterns) or _groups_of(patterns):
        return 0
    if _THREE_SEQUENCES.intersection(patterns):
        return 1
    return 2 if "iipeikou" in patterns else 4


def _groups_of(patterns: tuple[str, ...]) -> str:
    """The groups that one of these yaku gives as its example, if any does."""
    return next(
        (ALL_YAKU[id].groups for id in patterns if id in ALL_YAKU and ALL_YAKU[id].groups), ""
    )


def plan_for(rng: Random, rules: RiichiRules, level: int, wanted: HandConstraints) -> Plan:
    style = STYLES[level]

    def happens(chance: float) -> bool:
        return rng.random() < chance

    flags = wanted.get("flags", ())
    first_turn = not _SETTLED_BY_FLAG.isdisjoint(flags)
    needs_fu = wanted.get("kans") or wanted.keys() & {"triplets", "pair", "wait", "held"}
    choices = _patterns(
        level,
        next(iter(wanted.get("patterns", ())), None),
        wanted.get("closed"),
        bool(needs_fu),
        bool(flags),
        rules.impossible_yaku,
    )
    closed, patterns = pick(rng, choices)
    room = room_for_triplets(patterns)

    kans = wanted.get("kans", ())
    if "kans" not in wanted or (kans and level == max(STYLES)):
        while len(kans) < min(room, 2) and happens(style.kan):
            kans += (CLOSED_KAN if closed else rng.choice((CLOSED_KAN, OPEN_KAN, ADDED_KAN)),)
    calls = 0 if closed else calls_for(rng, patterns, kans)

    # A closed hand's tsumo and riichi are yaku too, so they have to fit under the level's cap.
    spare = style.most_yaku - len(patterns) - len(flags)
    tsumo = wanted.get("tsumo", happens(0.4) and (spare > 0 or not closed))
    spare -= closed and tsumo
    if closed and not first_turn and not any("riichi" in flag for flag in flags):
        yakuless = not (patterns or flags or tsumo)
        if yakuless or (spare > 0 and happens(0.55)):
            flags += ("riichi",)
            if flags == ("riichi",) and spare > 1 and rules.ippatsu and happens(0.12):
                flags += ("ippatsu",)

    honba = wanted.get("honba", rng.choice((1, 1, 1, 2, 2, 3, 5)) if happens(style.table) else 0)
    deposits = wanted.get("deposits", rng.choice((1, 1, 2)) if happens(style.table) else 0)
    triplets = max(wanted.get("triplets", 0), min(room, 2) if happens(style.triplets) else 0)
    wait = wanted.get("wait")
    if level == 1 and room and not wait and not wanted.get("tangled") and happens(0.8):
        # The wait that earns no fu, with a triplet so that pinfu does not come as a second yaku.
        wait, triplets = WaitShape.TWO_SIDED, max(triplets, closed)
    return Plan(
        patterns=patterns,
        groups=_groups_of(patterns),
        calls=calls,
        kans=kans,
        triplets=triplets,
        pair=wanted.get("pair", "any"),
        wait=wait,
        tangled=wanted.get("tangled", False),
        tsumo=tsumo,
        dealer=wanted.get("dealer", happens(style.dealer)),
        flags=flags,
        dora=wanted.get("dora", "hit" if happens(style.dora) else "miss"),
        ura=wanted.get("ura", level >= AIMS["dora.ura"].level and happens(style.dora)),
        reds=wanted.get("reds", int(happens(style.dora))),
        kita=wanted.get("kita") or (norths_for(rng, rules) if level > 1 and not first_turn else 0),
        held=wanted.get("held", ""),
        honba=honba,
        # So early, a deposit can only be left from a draw, which leaves a counter too.
        deposits=0 if first_turn and not honba else deposits,
    )


def norths_for(rng: Random, rules: RiichiRules) -> int:
    """How many Norths a winner has set aside."""
    return pick(rng, _NORTHS) if rules.has_kita else 0


def calls_for(rng: Random, patterns: tuple[str, ...], kans: tuple[MeldType, ...]) -> int:
    """How many melds an open hand has called."""
    calls = pick(rng, frequencies.CALLS)
    if "sanankou" in patterns:
        calls = 1
    elif "toitoi" in patterns:
        calls = max(calls, 2)
    closed_kans = kans.count(CLOSED_KAN)
    return max(min(calls, 4 - closed_kans), len(kans) - closed_kans)


@cache
def _patterns(
    level: int,
    pattern: str | None,
    closed: bool | None,
    needs_fu: bool,
    flagged: bool,
    impossible: frozenset[str],
) -> dict[tuple[bool, tuple[str, ...]], float]:
    """The combinations from real play that suit the constraints, the rarer ones made commoner."""
    choices: dict[tuple[bool, tuple[str, ...]], float] = {}
    if pattern:
        choices[True, (pattern,)] = 1
        if pattern in ALL_YAKU and ALL_YAKU[pattern].open_value:
            choices[False, (pattern,)] = 3
    for (is_closed, names), count in frequencies.PATTERNS.items():
        ids = tuple(names.split())
        others = [AIMS[f"yaku.{id}"].level for id in ids if id != pattern]
        if (
            (pattern in ids if pattern else ids or is_closed or flagged)
            and impossible.isdisjoint(ids)
            and len(ids) + flagged <= STYLES[level].most_yaku
            and max(others, default=1) <= min(level, max(STYLES) - 1)
            and (room_for_triplets(ids) or not needs_fu)
        ):
            choices[is_closed, ids] = count**0.75
    return {key: weight for key, weight in choices.items() if closed in (None, key[0])}
