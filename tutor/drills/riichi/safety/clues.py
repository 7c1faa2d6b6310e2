"""What a safety question is about: one tile of the viewer's, and the tiles that tell about it."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from tutor.generator.chance import one_of
from tutor.generator.supply import NUMBER_TILES
from tutor.rules.core.tiles import COPIES, HONOURS, KINDS, ORPHANS, SIMPLES, Tile

_HONOURS = sorted(HONOURS)


class Clues(NamedTuple):
    """The tiles that must lie on the table, and where."""

    tile: Tile
    """The viewer's tile, whose safety they show."""
    river: Sequence[Tile] = ()
    """Discards of the player in riichi."""
    passed: Sequence[Tile] = ()
    """Discards of the others, after the riichi."""
    early: Sequence[Tile] = ()
    """Discards of the others, before the riichi."""
    shown: Sequence[Tile] = ()
    """Tiles in view that have not passed: early discards, the viewer's own, or the indicator."""
    kept_out: Sequence[Tile] = ()
    """Kinds that nobody else discards."""
    called: bool = False
    """Whether the tile was called from the river of the player in riichi."""
    counts: bool = False
    """Whether the learner is expected to count the tiles in view."""


# Each function below is one of these. It is given the waits of the hidden hand.
ChooseClues = Callable[[Random, Sequence[Tile]], Clues]


def genbutsu(rng: Random, waits: Sequence[Tile]) -> Clues:
    tile = rng.choice(KINDS)
    return Clues(tile, river=[tile])


def called_genbutsu(rng: Random, waits: Sequence[Tile]) -> Clues:
    return Clues(rng.choice(NUMBER_TILES), called=True)


def passed(rng: Random, waits: Sequence[Tile]) -> Clues:
    tile = rng.choice(KINDS)
    return Clues(tile, passed=[tile])


def too_early(rng: Random, waits: Sequence[Tile]) -> Clues:
    """A winning tile that another player discarded before the riichi."""
    tile = rng.choice(waits)
    return Clues(tile, early=[tile])


def suji(rng: Random, waits: Sequence[Tile]) -> Clues:
    tile = rng.choice(NUMBER_TILES)
    ends = _three_away(tile)
    return Clues(tile, passed=ends) if rng.random() < 0.25 else Clues(tile, river=ends)


def false_suji(rng: Random, waits: Sequence[Tile]) -> Clues:
    """The other end lies in the wrong river, so it proves nothing."""
    tile = rng.choice(NUMBER_TILES)
    return Clues(tile, early=_three_away(tile))


def half_suji(rng: Random, waits: Sequence[Tile]) -> Clues:
    tile = rng.choice([tile for tile in NUMBER_TILES if _three_away(tile)[1:]])
    gone, live = rng.sample(_three_away(tile), 2)
    return Clues(tile, river=[gone], kept_out=[live])


def double_suji(rng: Random, waits: Sequence[Tile]) -> Clues:
    tile = rng.choice([tile for tile in NUMBER_TILES if _three_away(tile)[1:]])
    return Clues(tile, river=_three_away(tile))


def trap(rng: Random, waits: Sequence[Tile]) -> Clues:
    """A suji tile on which the hidden hand really waits."""
    tile = one_of(rng, [wait for wait in waits if wait not in HONOURS])
    return Clues(tile, river=_three_away(tile))


def kabe(rng: Random, waits: Sequence[Tile]) -> Clues:
    """All four of a number, and a tile between it and the end of the suit."""
    wall = rng.choice([tile for tile in NUMBER_TILES if tile.rank in (2, 3, 4, 6, 7, 8)])
    steps = [-1, -2] if wall.rank < 5 else [1, 2]
    tile = rng.choice([KINDS[wall.kind + step] for step in steps if 1 <= wall.rank + step <= 9])
    return Clues(tile, shown=[wall] * COPIES, kept_out=_three_away(tile), counts=True)


def broken_kabe(rng: Random, waits: Sequence[Tile]) -> Clues:
    """Only three of the number are in view."""
    clues = kabe(rng, waits)
    return clues._replace(shown=clues.shown[1:])


def honour(rng: Random, waits: Sequence[Tile]) -> Clues:
    tile = rng.choice([wait for wait in waits if wait in HONOURS] or _HONOURS)
    return Clues(tile, shown=[tile] * rng.choice((0, 1, 2, 2, 3)), counts=True)


def rare_honour(rng: Random, waits: Sequence[Tile]) -> Clues:
    """Three or four of an honour are in view, with the viewer's own."""
    tile = rng.choice(_HONOURS)
    return Clues(tile, shown=[tile] * rng.choice((2, 2, 3)), counts=True)


def last_honour(rng: Random, waits: Sequence[Tile]) -> Clues:
    """The fourth copy of an honour, which only thirteen orphans can want."""
    tile = rng.choice(_HONOURS)
    return Clues(tile, shown=[tile] * (COPIES - 1), counts=True)


def dead_honour(rng: Random, waits: Sequence[Tile]) -> Clues:
    """The fourth copy of an honour, when another orphan is used up too."""
    clues = last_honour(rng, waits)
    other = rng.choice(sorted(ORPHANS - {clues.tile}))
    return clues._replace(shown=[*clues.shown, *[other] * COPIES])


def walled_in(rng: Random, waits: Sequence[Tile]) -> Clues:
    """The fourth copy of a 2 or an 8, beside all four of the 3 or the 7."""
    tile = rng.choice([tile for tile in sorted(SIMPLES) if tile.rank in (2, 8)])
    wall = KINDS[tile.kind + (1 if tile.rank == 2 else -1)]
    return Clues(tile, shown=[*[tile] * (COPIES - 1), *[wall] * COPIES], counts=True)


def _three_away(tile: Tile) -> list[Tile]:
    return [KINDS[tile.kind + step] for step in (-3, 3) if 1 <= tile.rank + step <= 9]
