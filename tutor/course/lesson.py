"""Tracks, units and lessons."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from tutor.course.body import CHECK, Body, Heading, Prose, marks_in, parse, walk
from tutor.course.marks import InlineMark, slug
from tutor.course.source import Fault, SourcePlace, at, read_lines
from tutor.course.spec import Spec, front_matter
from tutor.figures.authored import read_authored
from tutor.rules.core.notation import parse_tiles
from tutor.rules.games.registry import DEFAULT, games, has_usual_table, preset
from tutor.rules.games.riichi.presets import RIICHI_PRESETS
from tutor.rules.scoring.ruleset import RuleSet

# The title of each track. One that is named after a game is that game's own course.
TRACKS = {
    "riichi": "The riichi course",
    "shared": "Lessons that the other games share",
    "history": "Classical mahjong and its history",
    "teacher": "From your teacher",
}
_WORDS_A_MINUTE = 180


class Link(NamedTuple):
    address: str
    title: str


@dataclass(frozen=True, eq=False)
class Unit:
    slug: str
    title: str
    summary: str
    track: str
    emblem: str = "1s"
    lessons: list["Lesson"] = field(default_factory=list, repr=False)
    games: tuple[str, ...] | None = None
    """The games whose course it is part of, if it names them."""


@dataclass(frozen=True, eq=False)
class Lesson:
    slug: str
    title: str
    summary: str
    unit: Unit
    spec: Spec
    """The lesson's front matter."""
    body: Body = field(repr=False)
    rules: RuleSet | None = None
    """The lesson's own rule set, or None if it follows the learner's rules."""
    games: tuple[str, ...] = ()
    """The games whose course it is part of."""

    @property
    def file(self) -> Path:
        return self.spec.place.file

    @property
    def address(self) -> str:
        return f"/learn/{self.slug}"

    @property
    def skills(self) -> list[str]:
        return self.spec.items("skills")

    @property
    def terms(self) -> list[str]:
        """The ids of the terms that the lesson introduces."""
        return self.spec.items("terms")

    @property
    def sources(self) -> list[str]:
        return [entry.text for entry in self.spec.all("source")]

    @property
    def scenes(self) -> list[str]:
        """The slugs of the set scenes that it leads to."""
        return [block.spec.text("name") for block in self.body.blocks if block.kind == "scene"]

    @property
    def drill_address(self) -> str | None:
        drill = self.spec.text("drill")
        if drill and self.rules and "rules=" not in drill:
            drill += f"{'&' if '?' in drill else '?'}rules={self.rules.id}"
        return f"/practice/{drill}" if drill else None

    @property
    def presets(self) -> tuple[RuleSet, ...]:
        """Every rule set that it must be true under."""
        if self.rules:
            return (self.rules,)
        every = [*RIICHI_PRESETS, *(each for each in games().values() if each is not DEFAULT)]
        return tuple(filter(self._follows, every)) or tuple(RIICHI_PRESETS)

    def rules_for(self, liked: RuleSet) -> RuleSet:
        """The rules that a learner who has chosen `liked` reads the lesson under."""
        if self.rules or self._follows(liked):
            return self.rules or liked
        return liked if liked.game == self.presets[0].game else self.presets[0]

    def _follows(self, rules: RuleSet) -> bool:
        """Whether the lesson is told under these rules, for a learner who has chosen them.

        A game with fewer tiles or seats cannot hold the examples, and history is not retold.
        """
        return rules.game in self.games and has_usual_table(rules) and self.unit.track != "history"

    @cached_property
    def minutes(self) -> int:
        prose = [node for node in walk(self.body.nodes) if isinstance(node, Prose)]
        words = sum(len(node.line.text.split()) for node in prose)
        return max(2, round(words / _WORDS_A_MINUTE + len(self.body.blocks) / 4))

    @cached_property
    def marks(self) -> list[InlineMark]:
        return [mark for node in walk(self.body.nodes) for mark in marks_in(node)]

    @cached_property
    def taught(self) -> list[str]:
        """The mistakes and skills that have a paragraph of their own. Each id is its anchor."""
        return [id for mark in self.marks if mark.kind == "teaches" for id in mark.ids]

    @cached_property
    def headings(self) -> list[Heading]:
        return [node for node in walk(self.body.nodes) if isinstance(node, Heading)]

    @cached_property
    def anchors(self) -> list[str]:
        named = [mark.text for mark in self.marks if mark.kind == "anchor"]
        return [*(heading.anchor for heading in self.headings), *named, *self.taught, CHECK]

    def link(self, anchor: str = "") -> Link:
        return Link(f"{self.address}#{anchor}" if anchor else self.address, self.title)


def read_unit(folder: Path, track: str) -> Unit:
    spec, _ = front_matter(read_lines(folder / "unit.md"))
    spec.allow(("title", "summary", "track", "emblem", "games"))
    if entry := spec.get("track"):
        track = entry.one_of(TRACKS, "track")
    if emblem := spec.get("emblem"):
        with at(emblem.place):
            parse_tiles(emblem.text)
    title = spec.need("title").text
    summary, tiles = read_authored(spec.text("summary")), spec.text("emblem") or "1s"
    return Unit(name_of(folder), title, summary, track, tiles, games=_games_in(spec))


def read_lesson(file: Path, unit: Unit) -> Lesson:
    spec, lines = front_matter(read_lines(file))
    once = ("title", "summary", "skills", "terms", "drill", "rules", "questions", "games")
    spec.allow(once, repeated=("source",))
    rules = None
    if (entry := spec.get("rules")) and entry.text:
        with at(entry.place):
            rules = preset(entry.text)
    title, summary = spec.need("title").text, read_authored(spec.need("summary").text)
    said = (_games_in(spec), unit.games, _usual_games(unit.track, rules))
    belongs = next(each for each in said if each is not None)
    return Lesson(name_of(file), title, summary, unit, spec, parse(lines), rules, belongs)


def _games_in(spec: Spec) -> tuple[str, ...] | None:
    if not (entry := spec.get("games")):
        return None
    if entry.text == "none":
        return ()
    return tuple(games() if entry.text == "all" else entry.some_of(games(), "game"))


def _usual_games(track: str, fixed: RuleSet | None) -> tuple[str, ...]:
    """The games of a lesson that names none: those that take its track, or the one it is on."""
    if taking := tuple(game for game, rules in games().items() if rules.track == track):
        return taking
    return (fixed.game,) if fixed and track == "history" else ()


def name_of(path: Path) -> str:
    """A lesson's slug, from its file's name: `02-wait-shapes.md` gives `wait-shapes`."""
    stem = path.stem if path.suffix.lower() == ".md" else path.name
    if not (name := slug(re.sub(r"^[0-9]+[-_. ]+", "", stem))):
        raise Fault(
            SourcePlace(path), "Give this a name with letters in it, such as 01-first-steps."
        )
    return name
