"""Drawing lots. Nothing here may depend on the order of a set, which differs between processes."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from itertools import accumulate
from random import Random
from typing import TypeVar

_Lot = TypeVar("_Lot")


class DeadEnd(Exception):
    """The choices made so far cannot be finished, so the caller should start again."""


def pick(rng: Random, weights: Mapping[_Lot, float]) -> _Lot:
    """One key, each as likely as its weight."""
    if not weights:
        raise DeadEnd
    totals = list(accumulate(weights.values()))
    return list(weights)[bisect(totals, rng.random() * totals[-1], 0, len(totals) - 1)]


def one_of(rng: Random, choices: Sequence[_Lot]) -> _Lot:
    """Any one of the choices. If there is none, the attempt is a `DeadEnd`."""
    if not choices:
        raise DeadEnd
    return rng.choice(choices)
