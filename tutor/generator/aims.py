"""Aims: each is a skill, together with the ways to make a question that needs it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from tutor.generator.chance import pick
from tutor.generator.search import attempts, plainest
from tutor.questions.question import Level
from tutor.questions.skills import Skill
from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import Name
from tutor.rules.core.position import Position

HandConstraints = Mapping[str, Any]
"""What a hand is asked to have: fields of a `Plan`, and any more that the game's generator reads.
Chance and the level fill in the rest."""
Features = Collection[str]
"""The ids of the skills that a hand needs."""

LEVELS = range(1, 6)
# An aimed hand cannot follow real frequencies, so it takes the level that is most like real play.
_LIKE_REAL_PLAY = 3
_SHORTLIST = 12


@dataclass(frozen=True)
class Aim(Skill):
    ways: Sequence[Any] = field(default=({},), compare=False)
    """Chance picks one of these for each attempt. For a hand, each is a `HandConstraints`."""


def aim(name: Name | str, level: int, *ways: HandConstraints) -> Aim:
    return Aim(Name(name) if isinstance(name, str) else name, level, ways or ({},))


def in_area(area: str, aims: Mapping[str, Aim]) -> dict[str, Aim]:
    """The aims under their skills' ids, in the order of learning."""
    return {f"{area}.{id}": aims[id] for id in sorted(aims, key=lambda id: aims[id].level)}


def choose_aim(rng: Random, aims: Mapping[str, Aim], level: int) -> str:
    """Mostly a skill that is new at this level, and sometimes an earlier one."""
    new = [id for id in aims if aims[id].level == level]
    old = [id for id in aims if aims[id].level < level]
    weights = {id: share / len(ids) for ids, share in ((new, 3), (old, 1)) for id in ids}
    return pick(rng, weights)


def numbered(level: Level) -> int:
    """The level as a number, which `real` is not."""
    return _LIKE_REAL_PLAY if level == "real" else level


def aimed(
    rng: Random,
    aims: Mapping[str, Aim],
    level: int,
    wanted: str | None,
    make: Callable[[HandConstraints], tuple[Position, Features]],
) -> Position:
    """A position that needs the wanted skill, and is otherwise as plain as the level."""
    id = wanted or choose_aim(rng, aims, level)
    ceiling = max(level, aims[id].level)
    made = attempts(lambda: make(rng.choice(aims[id].ways)), lambda made: id in made[1])

    def excess(made: tuple[Position, Features]) -> int:
        return sum(aims[skill].level > ceiling for skill in made[1])

    return plainest(made, excess, _SHORTLIST)[0]


def level_of(id: str, levels: dict[int, str]) -> int:
    """The level whose words, in `levels`, include this id. Any other id is of the last level."""
    return next((level for level, ids in levels.items() if id in ids.split()), LEVELS[-1])


def check_known(aim: str, aims: Mapping[str, Skill]) -> None:
    if aim not in aims:
        raise Invalid(
            f"There is no skill “{aim[:40]}” to aim at here. One example is {next(iter(aims))}.",
            field="aim",
        )


def check_level(level: int) -> None:
    if level not in LEVELS:
        raise Invalid(f"There is no level “{str(level)[:40]}”. Levels run from 1 to 5.", "level")
