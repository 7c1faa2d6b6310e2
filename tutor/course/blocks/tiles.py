"""Loose tiles and discards."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tutor.course.blocks.block import BlockContent, LessonContext, block, confirm
from tutor.course.source import Fault, SourceLine, at
from tutor.course.spec import Spec, SpecEntry
from tutor.figures.authored import read_authored
from tutor.figures.basic import Figure, RiverFigure
from tutor.rules.core.errors import Invalid
from tutor.rules.core.groups import Shape
from tutor.rules.core.hands import Hand, Meld, MeldType, meld
from tutor.rules.core.notation import parse_tiles
from tutor.rules.core.position import Position, check_tiles
from tutor.rules.core.tiles import Tile
from tutor.rules.play.moment import LEFT, OPPOSITE, RIGHT
from tutor.rules.records.hand_records import read_position

FACE_DOWN = "_"
_SETS = {MeldType.CHI: Shape.SEQUENCE, MeldType.PON: Shape.TRIPLET, MeldType.OPEN_KAN: Shape.KAN}
_SHAPES = (*_SETS.values(), Shape.PAIR)
_SOURCES = {"right": RIGHT, "across": OPPOSITE, "left": LEFT}


class CaptionedRun(NamedTuple):
    runs: Sequence[Sequence[Tile | None]]
    """The runs of tiles, with None for a tile that lies face down."""
    melds: Sequence[Meld]
    caption: SourceLine
    good: bool | None

    @property
    def size(self) -> int:
        return sum(map(len, self.runs)) + sum(len(meld.tiles) + 1 for meld in self.melds)


@dataclass(frozen=True)
class SpecimensFigure(Figure):
    """Runs of tiles, each with its own caption."""

    items: Sequence[CaptionedRun]


@block(repeated=("run", "good", "bad", "meld", "no_set", *_SHAPES))
def tiles(spec: Spec, context: LessonContext) -> BlockContent:
    entries = spec.all("run", "good", "bad", "meld", "no_set", *_SHAPES)
    if not entries:
        raise Fault(spec.place, "Give some tiles, as in “run: 123m | A caption”.")
    # A set is ticked only where there is something to tell it from.
    contrast = bool(spec.all("bad", "no_set"))
    return BlockContent([SpecimensFigure([_specimen(entry, contrast) for entry in entries])])


@block("tiles", "title", "riichi", "called", "marked")
def river(spec: Spec, context: LessonContext) -> BlockContent:
    discards = read_tiles(spec.need("tiles"))
    check_tiles(Position(Hand((), ()), discards=discards))
    riichi, called, marked = (
        [item.within(1, len(discards)) - 1 for entry in spec.all(name) for item in entry.each()]
        for name in ("riichi", "called", "marked")
    )
    title = read_authored(spec.text("title")) or "Discards"
    return BlockContent(
        [RiverFigure(discards, title, riichi[0] if riichi else None, called, marked)]
    )


def read_tiles(entry: SpecEntry) -> tuple[Tile, ...]:
    with at(entry.place):
        if not (found := parse_tiles(entry.text)):
            raise Invalid("Give some tiles, such as 123m.")
    return found


def read_runs(entry: SpecEntry) -> list[tuple[Tile, ...]]:
    """Tiles, with a gap at each space."""
    return [read_tiles(entry._replace(text=word)) for word in entry.text.split() or [""]]


def _specimen(line: SpecEntry, contrast: bool) -> CaptionedRun:
    entry, words = line.captioned()
    caption = SourceLine(words, entry.place)
    if entry.name == "meld":
        return CaptionedRun([], _melds(entry), caption, None)
    runs: list[Sequence[Tile | None]] = [
        read_tiles(entry._replace(text=word)) if word.strip(FACE_DOWN) else [None] * len(word)
        for word in entry.text.split()
    ] or [read_tiles(entry)]
    if entry.name in ("run", "good", "bad"):
        return CaptionedRun(runs, [], caption, {"good": True, "bad": False}.get(entry.name))
    shape = _shape([tile for run in runs for tile in run if tile])
    confirm(entry, shape == entry.name, shape.replace("_", " "))
    return CaptionedRun(runs, [], caption, entry.name != "no_set" if contrast else None)


def _melds(entry: SpecEntry) -> list[Meld]:
    """Read melds that are written as in a hand record, each perhaps followed by "from left"."""
    text, _, source = entry.text.partition(" from ")
    with at(entry.place):
        melds = read_position({"hand": "1m", "melds": text or "none"}).hand.melds
    if not source:
        return list(melds)
    seat = _SOURCES[entry._replace(text=source.strip()).one_of(_SOURCES, "side")]
    for declared in melds:
        if declared.type is MeldType.CHI and seat != LEFT:
            raise Fault(entry.place, "A chi is always from the left.")
    return [declared._replace(source=seat) for declared in melds]


def _shape(found: list[Tile]) -> str:
    if len(found) == 2 and found[0].plain is found[1].plain:
        return Shape.PAIR
    for type, shape in _SETS.items():
        try:
            meld(type, tuple(found))
        except Invalid:
            continue
        return shape
    return "no_set"
