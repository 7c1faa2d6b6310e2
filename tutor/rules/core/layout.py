"""A reading laid out with the real tiles, so that a line of working can point at its own."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from tutor.rules.core.groups import Group
from tutor.rules.core.hands import Hand, Meld
from tutor.rules.core.readings import Groups, Reading
from tutor.rules.core.tiles import Tile


class Mark(Enum):
    """Evidence that points at how the hand was won."""

    WINNING_TILE = "winning tile"
    WAIT = "the group that the winning tile finished"


# What earns a line of working. A plain tile stands for each copy; a red five, for itself alone.
Evidence = Sequence[Group | Tile | Mark]

WINNING_TILE = (Mark.WINNING_TILE,)
WAIT = (Mark.WAIT,)


class LaidGroup(NamedTuple):
    group: Group
    tiles: tuple[Tile, ...]
    places: tuple[int, ...]
    """Each tile's number, counting through the whole layout."""
    meld: Meld | None


class Layout(NamedTuple):
    """A hand's real tiles, group by group. A place is a tile's number in that order."""

    groups: tuple[LaidGroup, ...]
    winning_place: int | None = None
    holds_flowers: bool = False
    """Whether its flowers are part of the hand, and not set aside."""

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return tuple([tile for laid in self.groups for tile in laid.tiles])

    @property
    def without_flowers_aside(self) -> "Layout":
        """The hand alone, where its flowers are set aside and no part of it."""
        if self.holds_flowers:
            return self
        held = [laid for laid in self.groups if laid.group.tile.suit != "f"]
        return Layout(tuple(held), self.winning_place)

    def places(self, evidence: Evidence) -> tuple[int, ...]:
        """The places of the tiles that the evidence points at."""
        found: set[int] = set()
        unused = list(self.groups)
        for item in evidence:
            if isinstance(item, Group):
                laid = next(laid for laid in unused if laid.group is item)
                unused.remove(laid)
                found.update(laid.places)
            elif isinstance(item, Tile):
                found.update(n for n, tile in enumerate(self.tiles) if item in (tile, tile.plain))
            elif item is Mark.WAIT:
                found.update(*(g.places for g in self.groups if self.winning_place in g.places))
            elif self.winning_place is not None:
                found.add(self.winning_place)
        return tuple(sorted(found))

    def tiles_for(self, evidence: Evidence) -> tuple[Tile, ...]:
        tiles = self.tiles
        return tuple(tiles[place] for place in self.places(evidence))


def lay_out(hand: Hand, win: Tile, reading: Reading) -> Layout:
    """A winning hand in the groups of `reading`."""
    return lay_out_groups(hand, reading.groups, win, reading.finished)


def lay_out_groups(
    hand: Hand, groups: Groups, win: Tile | None = None, finished: int | None = None
) -> Layout:
    """A hand in the given groups: those of its concealed tiles, then those of its melds."""
    reds = {tile.plain: tile for tile in hand.concealed if tile.red}
    melds = [None] * (len(groups) - len(hand.melds)) + list(hand.melds)
    laid: list[LaidGroup] = []
    winning_place = None
    start = 0
    for index, (group, meld) in enumerate(zip(groups, melds, strict=True)):
        tiles = list(meld.tiles if meld else group.tiles)
        won_at = None
        if win and index == finished:
            won_at = max(n for n, tile in enumerate(tiles) if tile is win.plain)
            winning_place = start + won_at
            tiles[won_at] = win
        if not meld:
            tiles = [tile if n == won_at else reds.pop(tile, tile) for n, tile in enumerate(tiles)]
        laid.append(LaidGroup(group, tuple(tiles), tuple(range(start, start + len(tiles))), meld))
        start += len(tiles)
    return Layout(tuple(laid), winning_place)
