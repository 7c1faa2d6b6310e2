"""Winning hands as often as they come in real play."""

from random import Random

from tutor.generator import frequencies
from tutor.generator.chance import DeadEnd, pick
from tutor.generator.plans import Plan
from tutor.generator.riichi.building import build
from tutor.generator.riichi.levels import calls_for, norths_for, room_for_triplets
from tutor.generator.search import find
from tutor.rules.core.hands import MeldType
from tutor.rules.core.position import Position
from tutor.rules.core.readings import WaitShape
from tutor.rules.games.japanese.dora import DORA_NAMES
from tutor.rules.games.japanese.situation import FLAGS
from tutor.rules.games.riichi.rule_set import RiichiRules
from tutor.rules.games.riichi.scoring.working import RiichiWorking

_WITHOUT_FIVES = frozenset({"chanta", "junchan", "honroutou", "kokushi"})
_ALL_TRIPLETS = frozenset({"toitoi", "suuankou"})
_PLANS = 6
_BUILDS = 20


def real_position(rng: Random, rules: RiichiRules) -> Position:
    """A win whose yaku, waits and dora are as common as they are in real play."""
    return find(lambda: _with_patterns(rng, rules, *pick(rng, frequencies.PATTERNS)))


def _with_patterns(rng: Random, rules: RiichiRules, closed: bool, names: str) -> Position:
    # What was drawn is kept while the tiles are tried again. Otherwise the hands that are easy to
    # build would crowd out the rest.
    patterns = tuple(names.split())
    if "tanyao" in patterns and not rules.allows_tanyao(closed):
        raise DeadEnd
    if not rules.impossible_yaku.isdisjoint(patterns):
        raise DeadEnd

    def make() -> Position:
        plan = _plan(rng, rules, closed, patterns)

        def suits(working: RiichiWorking) -> bool:
            reds_agree = working.yakuman or ("aka_dora" in working.yaku) == bool(plan.reds)
            return patterns_of(working) == patterns and bool(reds_agree)

        return find(
            lambda: rules.score(build(rng, rules, plan)), suits, DeadEnd(), _BUILDS
        ).position

    return find(make, otherwise=DeadEnd(), most=_PLANS)


def _plan(rng: Random, rules: RiichiRules, closed: bool, patterns: tuple[str, ...]) -> Plan:
    tsumo, names = pick(rng, frequencies.ENDINGS[closed, bool(patterns)])
    flags = tuple(flag for flag in names.split() if flag != "ippatsu" or rules.ippatsu)
    kans = tuple(map(MeldType, pick(rng, frequencies.KANS[closed]).split()))
    if "rinshan" in flags:
        kans = (MeldType.CLOSED_KAN,)
    room = room_for_triplets(patterns)
    kans = kans[: 0 if "double_riichi" in flags else room]
    # Hands with no triplets, or with nothing else, have little choice of wait.
    free = room and _ALL_TRIPLETS.isdisjoint(patterns)
    has_reds = rules.red_fives and _WITHOUT_FIVES.isdisjoint(patterns)
    honba, deposits = pick(rng, frequencies.TABLES)
    return Plan(
        patterns=patterns,
        calls=0 if closed else calls_for(rng, patterns, kans),
        kans=kans,
        wait=WaitShape(pick(rng, frequencies.WAITS[closed])) if free else None,
        tsumo=tsumo,
        dealer=rng.random() < frequencies.DEALER_SHARE,
        flags=flags,
        dora="hit" if rng.random() < frequencies.YAKU_SHARES["dora"] else "miss",
        ura=rng.random() < frequencies.URA_SHARE,
        reds=pick(rng, frequencies.RED_FIVES) if has_reds else 0,
        kita=norths_for(rng, rules),
        honba=honba,
        # A fourth riichi in one hand would abort it, so only counters allow so many deposits.
        deposits=deposits if honba else min(deposits, 2),
    )


_NOT_PATTERNS = frozenset({*FLAGS, *DORA_NAMES, "menzen_tsumo"})


def patterns_of(working: RiichiWorking) -> tuple[str, ...]:
    """The yaku that the tiles themselves make, without dora or the way of winning."""
    return tuple(id for id in working.yaku if id not in _NOT_PATTERNS)
