"""Difficulty that follows the learner.

A drill's levels are a ladder. A right answer climbs one rung and a wrong one drops four, so a
learner comes to rest where four answers in five are right.
"""

from tutor.questions.drill import Drill
from tutor.questions.question import Level
from tutor.store.standings import DrillStanding

RUNGS_TO_A_LEVEL = 6
_DROP = 4
_TOP = 5 * RUNGS_TO_A_LEVEL + _DROP - 1


def level_at(rung: int) -> int:
    return min(5, 1 + rung // RUNGS_TO_A_LEVEL)


def level_in(drill: type[Drill], standing: DrillStanding | None) -> int:
    """The level in force: the learner's, or the drill's nearest to it."""
    reached = level_at(standing.rung if standing else 0)
    numbered = [level for level in drill.levels if isinstance(level, int)]
    return min(numbered, key=lambda level: abs(level - reached))


def climbed(rung: int, level: Level | None, right: bool) -> int:
    """The rung after an answer. An easier question right, or a harder one wrong, moves nothing."""
    if not isinstance(level, int):
        return rung
    if right:
        return min(_TOP, rung + 1) if level >= level_at(rung) else rung
    return max(0, rung - _DROP) if level <= level_at(rung) else rung
