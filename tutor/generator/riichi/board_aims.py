"""Aims for questions on a table in mid-hand.

Each aim has cases on both sides of its rule. A case only sets a position up. The rules judge it,
and a position that does not come out as the case meant is dropped.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from tutor.generator.aims import Aim
from tutor.questions.question import Data
from tutor.rules.games.riichi.rule_set import RiichiRules


class BoardRequest(NamedTuple):
    """What a case is given to make its position with."""

    rng: Random
    rules: RiichiRules
    level: int


MakeData = Callable[[BoardRequest], Data]


class Case(NamedTuple):
    """One way to make a question for an aim."""

    make: MakeData
    finding: str | None = None
    """What the rules must find in it. None if that is for the rule set or for chance to say."""
    weight: float = 1


@dataclass(frozen=True)
class BoardAim(Aim):
    """An aim whose `ways` are cases."""

    option: str | None = None
    """The option on which rule sets differ here."""
    applies: Callable[[RiichiRules], bool] | None = None
    """Whether a rule set has the skill at all, if some lack it."""
