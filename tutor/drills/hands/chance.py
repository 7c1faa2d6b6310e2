"""Drawing lots. Nothing here may depend on the order of a set, which differs between processes."""

from collections.abc import Mapping
from random import Random
from typing import TypeVar

_Lot = TypeVar("_Lot")


class DeadEnd(Exception):
    """The choices made so far cannot be finished, so the caller should start again."""


def pick(rng: Random, weights: Mapping[_Lot, float]) -> _Lot:
    """One key, each as likely as its weight."""
    if not weights:
        raise DeadEnd
    return rng.choices(list(weights), list(weights.values()))[0]
