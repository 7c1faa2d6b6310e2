"""Wording that the drills of several games share."""

from collections.abc import Mapping
from dataclasses import replace

from tutor.questions.skills import Skill
from tutor.rules.core.names import Name
from tutor.rules.scoring.ruleset import RuleSet


def skills_in_words(skills: Mapping[str, Skill], rules: RuleSet) -> dict[str, Skill]:
    """Skills that games share, without their Japanese names for a game that does not use them."""
    if rules.words.has_japanese_names:
        return dict(skills)
    return {id: replace(skill, name=Name(skill.name.english)) for id, skill in skills.items()}


def unmet(rule: str) -> str:
    """A rule that a hand does not meet, quoted so that it is not read as a fact of the hand."""
    return f"the hand does not fit “{rule.removesuffix('.')}”"
