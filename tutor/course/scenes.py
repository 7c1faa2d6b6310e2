"""The set scenes, read from `content/scenes/NN-slug.toml`."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from string import Template
from typing import Any

from tutor.coach.scenes import Cue, Detour, SetScene
from tutor.course.game_words import numbers_of, words_of
from tutor.figures.authored import read_authored
from tutor.paths import CONTENT
from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import Sentence
from tutor.rules.games.registry import DEFAULT, games
from tutor.rules.games.riichi.scoring.naming import say
from tutor.rules.play.play_rules import is_playable, play_rules
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.table.scene import Scene


@cache
def all_scenes() -> Mapping[str, SetScene]:
    """Every scene by slug, in the order of learning."""
    paths = sorted((CONTENT / "scenes").glob("*.toml"))
    tables = filter(is_playable, games().values())
    scenes = (read_scene(path, rules) for rules in tables for path in paths)
    return {scene.slug: scene for scene in scenes if scene}


def scenes_for(rules: RuleSet) -> list[SetScene]:
    return [scene for scene in all_scenes().values() if scene.rules.game == rules.game]


def scene_under(slug: str, rules: RuleSet) -> SetScene:
    """The scene as this game plays it, or as it is written if the game does not share it."""
    return all_scenes().get(_slug(slug, rules)) or all_scenes()[slug]


def read_scene(path: Path, rules: RuleSet) -> SetScene | None:
    """A scene under a game's rules and in its words, or None if it is not for that game."""
    try:
        data = tomllib.loads(Template(path.read_text(encoding="utf-8")).substitute(_words(rules)))
        if rules.game not in data.pop("games", [DEFAULT.game]):
            return None
        table, seats = data.pop("table"), rules.seats
        table |= data.pop("seats", {}).get(str(len(seats)), {})
        table |= data.pop("hand_size", {}).get(str(rules.hand_size), {})
        if not play_rules(rules).dead_wall.dora:
            table.pop("dora", None)
        # Calls change who draws what, so a writer lists the wall in order and not by seat.
        wall = table.pop("wall").split()
        draws = {seat.value: " ".join(wall[n :: len(seats)]) for n, seat in enumerate(seats)}
        return SetScene(
            slug=_slug(path.stem.partition("-")[2], rules),
            rules=rules,
            table=Scene(draws=draws, **table),
            cues=[Cue(**_worded(cue)) for cue in data.pop("cue")],
            detours=[Detour(**_worded(detour)) for detour in data.pop("detour", ())],
            closing=_guide_words(data.pop("closing")),
            **data,
        )
    except (ValueError, KeyError, TypeError) as error:
        raise Invalid(f"{path.name} cannot be read as a scene: {error}") from None


def _slug(name: str, rules: RuleSet) -> str:
    """A scene's slug in this game. Each game has its own, so that it is completed on its own."""
    return name if rules.game == DEFAULT.game else f"{name}-{rules.game.replace('_', '-')}"


def _words(rules: RuleSet) -> dict[str, str]:
    words = words_of(rules) | numbers_of(rules) | {"hand_size": str(rules.hand_size)}
    return words | {name.capitalize(): word.capitalize() for name, word in words.items()}


def _worded(entry: Mapping[str, Any]) -> dict[str, Any]:
    """A cue or a detour, with what the guide says read as sentences."""
    return {**entry, **{key: _guide_words(entry[key]) for key in ("say", "hint") if key in entry}}


def _guide_words(text: str) -> Sentence:
    """The text with its tiles, and with each `{tanyao}` as a name in the learner's spelling."""
    return read_authored(say(text))
