"""Generating hands: the slowest level or aim decides."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import median, quantiles
from time import process_time

from scripts.benchmark.figures import Figure
from tutor.drills.hands.aims import LEVELS, possible_aims
from tutor.drills.hands.waiting import WAIT_AIMS, waiting_hand
from tutor.drills.hands.winning import winning_position
from tutor.drills.hands.yakuless import yakuless_position
from tutor.rules.riichi.presets import TENHOU

TARGET_MS = 25
SEEDS = 100

_RULES = TENHOU.with_options({"renhou": "mangan", "daisharin": True})
_Maker = Callable[[Random], object]


def run() -> Iterator[Figure]:
    winning: dict[str, _Maker] = {
        f"{aim or 'no aim'}, level {n}": partial(winning_position, rules=_RULES, level=n, aim=aim)
        for n in LEVELS
        for aim in (None, *possible_aims(_RULES))
    }
    winning["real"] = partial(winning_position, rules=_RULES, level="real")
    yield timed("winning hands", winning)
    waiting: dict[str, _Maker] = {
        f"{aim or 'no aim'}, level {n}": partial(waiting_hand, level=n, aim=aim)
        for n in LEVELS
        for aim in (None, *WAIT_AIMS)
    }
    yield timed("waiting hands", waiting)
    yield timed(
        "hands with no yaku",
        {f"level {n}": partial(yakuless_position, rules=_RULES, level=n) for n in LEVELS},
    )


def timed(work: str, makers: dict[str, _Maker]) -> Figure:
    times = {name: [_ms(make, seed) for seed in range(SEEDS)] for name, make in makers.items()}
    p99, slowest = max(
        (quantiles(ms, n=100, method="inclusive")[-1], name) for name, ms in times.items()
    )
    typical = median(one for ms in times.values() for one in ms)
    measured = f"median {typical:.1f} ms; worst p99 {p99:.1f} ms ({slowest})"
    return Figure(f"generate {work}", measured, f"p99 under {TARGET_MS} ms", p99 < TARGET_MS)


def _ms(make: _Maker, seed: int) -> float:
    rng = Random(seed)
    start = process_time()
    make(rng)
    return (process_time() - start) * 1000
