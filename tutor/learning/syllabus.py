"""The skills that drills can ask about, and where to ask about each."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from tutor.drills.catalogue import DRILLS
from tutor.questions.drill import Drill
from tutor.questions.skills import Skill
from tutor.rules.games.registry import PRESETS, games
from tutor.rules.scoring.ruleset import RuleSet

# New skills come from a few neighbouring drills at a time, the easy ones first.
_DRILLS_TO_A_LEVEL = 3
# By the prefix of a skill's id. Any other prefix is its own title.
_AREAS = {
    "hand": "Hands",
    "wait": "Waits",
    "payment": "Payments",
    "score": "Scoring",
    "call": "Calls",
    "draw": "Draws",
    "all_last": "The last hand",
    "discard": "Discards",
    "pattern": "Patterns",
    **{game: rules.game_name for game, rules in games().items()},
}


class Topic(NamedTuple):
    id: str
    skill: Skill
    rules: RuleSet
    drills: tuple[type[Drill], ...]
    """The drills that can ask about the topic, in the order of learning."""


@lru_cache(maxsize=64)
def syllabus(rules: RuleSet) -> Mapping[str, Topic]:
    """The skills of one rule set, in the order in which they are brought in."""
    topics: dict[str, Topic] = {}
    places: dict[str, int] = {}
    for place, drill in enumerate(d for d in DRILLS if rules.game in d.games):
        for id, skill in drill.skills(rules).items():
            topic = topics.get(id) or Topic(id, skill, rules, ())
            topics[id] = topic._replace(drills=(*topic.drills, drill))
            places.setdefault(id, place + skill.level * _DRILLS_TO_A_LEVEL)
    return {id: topics[id] for id in sorted(topics, key=places.__getitem__)}


@lru_cache(maxsize=64)
def every_topic(preferred: RuleSet) -> Mapping[str, Topic]:
    """Every skill, under the learner's rules if they have it, and else the first that do."""
    topics: dict[str, Topic] = {}
    for rules in (preferred, *PRESETS.values()):
        topics |= {id: topic for id, topic in syllabus(rules).items() if id not in topics}
    return topics


def area_of(skill: str) -> str:
    prefix = skill.partition(".")[0]
    return _AREAS.get(prefix) or prefix.replace("_", " ").title()
