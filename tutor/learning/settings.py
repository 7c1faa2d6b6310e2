"""A learner's settings."""

from dataclasses import dataclass

from tutor.rules.presets import DEFAULT
from tutor.rules.ruleset import RuleSet


@dataclass(frozen=True)
class Settings:
    rules: RuleSet = DEFAULT
    names: str = "english"
    """Or `romaji`, or `kanji`."""
    numerals: bool = True
    theme: str = "auto"
    """Or `light`, or `dark`."""
    timezone: str = "UTC"
    """A key of the IANA database."""
