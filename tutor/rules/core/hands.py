"""A player's tiles: the concealed ones, and the melds laid on the table."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from tutor.rules.core.errors import Invalid
from tutor.rules.core.groups import SHAPES_BY_SIZE, Group, Shape, group
from tutor.rules.core.notation import write_tiles
from tutor.rules.core.tiles import JOKER, SUITS, Tile, in_order, likeness

HAND_SIZE = 13
LONG_HAND_SIZE = 16
"""The size of a hand that wins with five sets and a pair."""


class MeldType(StrEnum):
    CHI = "chi"
    PON = "pon"
    OPEN_KAN = "open_kan"
    ADDED_KAN = "added_kan"
    CLOSED_KAN = "closed_kan"
    EXPOSURE = "exposure"
    """Three to six tiles alike, some of which may be jokers."""

    @property
    def label(self) -> str:
        return self.replace("_", " ")


EXPOSURE = MeldType.EXPOSURE
EXPOSURE_SIZES = range(3, max(SHAPES_BY_SIZE) + 1)


class Meld(NamedTuple):
    """A declared set. Make one with `meld`, which checks it."""

    type: MeldType
    tiles: tuple[Tile, ...]
    group: Group
    called: Tile | None = None
    """The tile that was claimed, where that is known."""
    source: int = 3
    """Whose tile it was, in turns after the caller: 1 right, 2 opposite, 3 left."""

    def __str__(self) -> str:
        return f"{self.type}:{write_tiles(self.tiles)}"


def meld(
    type: MeldType, tiles: Iterable[Tile], called: Tile | None = None, source: int = 3
) -> Meld:
    tiles = in_order(tiles)
    if type is EXPOSURE:
        return _exposure(tiles)
    shape = _SHAPES.get(type, Shape.KAN)
    if tiles and tiles[-1].suit not in "fj":
        first = tiles[0]
        if shape is not Shape.SEQUENCE or (first.suit in SUITS and first.rank <= 7):
            made = group(shape, first, concealed=type is MeldType.CLOSED_KAN)
            if made.tiles == tuple([tile.plain for tile in tiles]):
                return Meld(type, tiles, made, called, source)
    raise Invalid(
        f"{write_tiles(tiles) or 'That'} is no {type.label}: {_NEEDS[shape]}.", field="melds"
    )


def _exposure(tiles: tuple[Tile, ...]) -> Meld:
    kinds = set(map(likeness, tiles)) - {JOKER}
    if len(kinds) == 1 and len(tiles) in EXPOSURE_SIZES:
        made = group(SHAPES_BY_SIZE[len(tiles)], kinds.pop(), concealed=False)
        return Meld(EXPOSURE, tiles, made)
    raise Invalid(
        f"{write_tiles(tiles) or 'That'} is no exposure: an exposure is three to six of the same "
        "tile, and jokers may stand for all but the one that was claimed.",
        field="melds",
    )


_SHAPES = {MeldType.CHI: Shape.SEQUENCE, MeldType.PON: Shape.TRIPLET}
_NEEDS = {
    Shape.SEQUENCE: "a chi is three numbers in a row in one suit, and honours make no sequences",
    Shape.TRIPLET: "a pon is three of the same tile",
    Shape.KAN: "a kan is four of the same tile",
}


class Hand(NamedTuple):
    concealed: tuple[Tile, ...]
    melds: tuple[Meld, ...] = ()

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """Every tile that the player owns."""
        tiles = self.concealed
        for declared in self.melds:
            tiles += declared.tiles
        return tiles

    @property
    def size(self) -> int:
        """The number of tiles, with a kan counted as three. Every tile of an exposure counts."""
        concealed, melds = self
        if not melds:
            return len(concealed)
        return len(self.tiles) if melds[0].type is EXPOSURE else len(concealed) + 3 * len(melds)

    @property
    def has_drawn(self) -> bool:
        return len(self.concealed) % 3 == 2

    @property
    def closed(self) -> bool:
        """Whether no tile was called. A closed kan keeps a hand closed."""
        return not self.melds or all(declared.group.concealed for declared in self.melds)

    def plus(self, tile: Tile) -> Hand:
        return Hand(in_order((*self.concealed, tile)), self.melds)

    def minus(self, *tiles: Tile) -> Hand:
        left = list(self.concealed)
        for tile in tiles:
            left.remove(tile)
        return Hand(tuple(left), self.melds)


def count_kans(melds: Iterable[Meld]) -> int:
    return sum([declared.group.is_kan for declared in melds])
