"""A hand drawn as the nearest complete one, with what it lacks."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.figures.basic import Figure
from tutor.rules.core.tiles import Tile, in_order


@dataclass(frozen=True)
class SketchFigure(Figure):
    """The nearest complete hand, with the tiles that it lacks faded."""

    groups: Sequence[Sequence[tuple[Tile, bool]]]
    """Each tile, and whether the hand holds it."""
    spare: Sequence[Tile]

    @property
    def lacking(self) -> list[Tile]:
        return [tile for tiles in self.groups for tile, held in tiles if not held]

    @property
    def false_group(self) -> tuple[Tile, ...]:
        """The one unfinished group, with the one spare tile in place of what it lacks."""
        if len(self.spare) != 1 or len(self.lacking) != 1:
            return ()
        [broken] = [tiles for tiles in self.groups if not all(held for _, held in tiles)]
        tiles = in_order([*(tile for tile, held in broken if held), *self.spare])
        return tiles if len(tiles) > 1 else ()
