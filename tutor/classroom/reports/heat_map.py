"""How well each student of a class, and the class as a whole, has shown each skill."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from sqlite_utils import Database

from tutor.drills.catalogue import all_skills
from tutor.rules.core.names import Name
from tutor.rules.games.registry import PRESETS
from tutor.store import reports
from tutor.store.classes import Class

# The percentages at which a skill stops being low, and starts being strong.
MIDDLING, STRONG = 50, 80


class SkillTally(NamedTuple):
    """A skill, with how many answers showed it and how many tested it."""

    id: str
    name: Name | str
    shown: int
    tested: int


class HeatMap(NamedTuple):
    columns: list[SkillTally]
    """The class's weakest skill first."""
    cells: Mapping[int, Mapping[str, list[int]]]
    """How many answers showed a skill and how many tested it, by student and skill."""


def heat_map(db: Database, class_: Class) -> HeatMap:
    cells: dict[int, dict[str, list[int]]] = defaultdict(dict)
    all_shown, all_tested = Counter[str](), Counter[str]()
    for learner_id, skills in reports.skill_counts(db, class_.id):
        own = cells[learner_id]
        for skill, (shown, tested) in skills.items():
            cell = own.setdefault(skill, [0, 0])
            cell[0] += shown
            cell[1] += tested
            all_shown[skill] += shown
            all_tested[skill] += tested
    names = _names() | {id: skill.name for id, skill in all_skills(class_.rules).items()}
    columns = [SkillTally(id, names.get(id, id), all_shown[id], n) for id, n in all_tested.items()]
    return HeatMap(sorted(columns, key=weakest_first), cells)


def weakest_first(column: SkillTally) -> tuple[bool, float, str]:
    # As if each had two more right answers, so that one stray miss does not head the list.
    return column.shown == column.tested, (column.shown + 2) / (column.tested + 2), column.id


@cache
def _names() -> dict[str, Name]:
    """The names of every game's skills, since an assignment can ask about any game."""
    return {id: skill.name for rules in PRESETS.values() for id, skill in all_skills(rules).items()}
