"""Winning hands, at a level or aimed at a skill."""

from random import Random
from typing import Literal

from tutor.generator.aims import check_level, numbered
from tutor.generator.chance import pick
from tutor.generator.riichi.aims import AIMS, absent_aims, check_aim
from tutor.generator.riichi.building import build
from tutor.generator.riichi.features import features
from tutor.generator.riichi.levels import STYLES, leading_aims, plan_for
from tutor.generator.riichi.real_play import real_position
from tutor.generator.search import attempts, plainest
from tutor.rules.core.position import Position
from tutor.rules.games.riichi.rule_set import RiichiRules
from tutor.rules.games.riichi.scoring.catalogue import ALL_YAKU
from tutor.rules.games.riichi.scoring.working import RiichiWorking

_SHORTLIST = 4
# One yaku too many is worse than any number of other things that are too hard.
_EXTRA_YAKU = 100


def winning_position(
    rng: Random, rules: RiichiRules, level: int | Literal["real"], aim: str | None = None
) -> Position:
    """A possible win with a yaku. It exercises `aim`, and is otherwise as plain as `level`."""
    if level == "real" and aim is None:
        return real_position(rng, rules)
    level = numbered(level)
    check_level(level)
    if aim is None:
        absent = absent_aims(rules)
        aim = pick(rng, {id: n for id, n in leading_aims(level).items() if id not in absent})
    check_aim(aim, rules)

    style = STYLES[level]
    limit_allowed = aim == "payment.limit" or rng.random() < style.limit
    ceiling = max(level, AIMS[aim].level)

    def make() -> tuple[RiichiWorking, frozenset[str]]:
        plan = plan_for(rng, rules, level, rng.choice(AIMS[aim].ways))
        working = rules.score(build(rng, rules, plan))
        return working, features(working)

    def suits(made: tuple[RiichiWorking, frozenset[str]]) -> bool:
        """Whether the hand needs the aim, and no skill beyond both the aim and the level."""
        working, skills = made
        within = all(AIMS[id].level <= ceiling for id in skills)
        return aim in skills and within and (ceiling > 1 or _yaku_count(working) == 1)

    def excess(made: tuple[RiichiWorking, frozenset[str]]) -> int:
        working, skills = made
        return (
            sum(AIMS[id].level > level for id in skills - {aim})
            + ((working.fu or 0) > style.most_fu)
            + ("payment.limit" in skills and not limit_allowed)
            + _EXTRA_YAKU * max(_yaku_count(working) - style.most_yaku, 0)
        )

    return plainest(attempts(make, suits), excess, _SHORTLIST)[0].position


def _yaku_count(working: RiichiWorking) -> int:
    return sum(id in ALL_YAKU for id in working.yaku)
