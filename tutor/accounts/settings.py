"""A learner's settings. Only what they chose is kept, as plain data."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import listed
from tutor.rules.games.registry import DEFAULT
from tutor.rules.records.hand_records import read_rules
from tutor.rules.scoring.ruleset import RuleSet

CHOICES = {
    "names": {"english": "English", "romaji": "Romaji", "kanji": "Kanji"},
    "numerals": {"on": "With numerals", "off": "Without"},
    "theme": {"auto": "As my device", "light": "Light", "dark": "Dark"},
    "speed": {"off": "Off", "on": "On"},
}


@dataclass(frozen=True)
class Settings:
    rules: RuleSet = DEFAULT
    names: str = "english"
    """How yaku are spelled: `english`, `romaji` or `kanji`."""
    numerals: bool = True
    theme: str = "auto"
    """The colours of the pages: `auto`, `light` or `dark`."""
    timezone: str = "UTC"
    """A key of the IANA database."""
    speed: bool = False
    """Whether the learner trains for speed."""


def read_settings(chosen: Mapping[str, Any], device_zone: str = "") -> Settings:
    zone = chosen.get("timezone") or device_zone
    try:
        rules = read_rules(chosen)
    except Invalid:
        # A cookie can outlive an option, and that must not lock its owner out.
        rules = Settings.rules
    return Settings(
        rules=rules,
        names=chosen.get("names", Settings.names),
        numerals=chosen.get("numerals") != "off",
        theme=chosen.get("theme", Settings.theme),
        timezone=zone if zone and zone in time_zones() else Settings.timezone,
        speed=chosen.get("speed") == "on",
    )


def read_choice(name: str, value: str) -> str:
    if value not in CHOICES[name]:
        raise Invalid(f"For {name}, choose {listed(list(CHOICES[name]), 'or')}.", name)
    return value


def read_time_zone(key: str) -> str:
    if key not in time_zones():
        raise Invalid(f"There is no time zone “{key[:40]}”. Choose one from the list.", "timezone")
    return key


@cache
def time_zones() -> dict[str, str]:
    """Each zone's key and label, in order."""
    keys = available_timezones() - {"localtime", "Factory"}
    return {key: key.replace("_", " ") for key in sorted(keys)}
