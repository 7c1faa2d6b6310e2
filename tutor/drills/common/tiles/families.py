"""The families into which a learner sorts the tiles."""

from typing import NamedTuple

from tutor.rules.core.tiles import (
    DRAGONS,
    HONOURS,
    KINDS,
    SIMPLES,
    SUIT_NAMES,
    SUITS,
    TERMINALS,
    WINDS,
    Tile,
    Wind,
    value_tiles,
)


class Family(NamedTuple):
    tiles: frozenset[Tile]
    member: str
    """What one of them is called, after "every"."""
    rule: str


def _suit(suit: str, rule: str) -> Family:
    tiles = frozenset(tile for tile in KINDS if tile.suit == suit)
    return Family(tiles, f"tile of the {SUIT_NAMES[suit]} suit", rule)


FAMILIES = {
    "characters": _suit("m", "Characters show a Chinese number above the red sign 萬."),
    "circles": _suit("p", "Circles show rings. Count them to get the number."),
    "bamboo": _suit("s", "Bamboo tiles show sticks to count, except the 1, which is a bird."),
    "winds": Family(WINDS, "wind", "The winds are East 東, South 南, West 西 and North 北."),
    "dragons": Family(DRAGONS, "dragon", "The dragons are white, green 發 and red 中."),
    "honours": Family(HONOURS, "honour", "Honours are the winds and dragons: they have no number."),
    "terminals": Family(TERMINALS, "terminal", "Terminals are the 1 and the 9 of each suit."),
    "simples": Family(SIMPLES, "simple", "Simples are the numbers 2 to 8 of each suit."),
}
SUIT_FAMILIES = tuple(SUIT_NAMES[suit] for suit in SUITS)
# Each tile is in just one of these.
HOMES = (*SUIT_FAMILIES, "winds", "dragons")


def home_of(tile: Tile) -> str:
    """The tile's suit, or else `winds` or `dragons`."""
    return next(name for name in HOMES if tile.plain in FAMILIES[name].tiles)


def value_family(seat: Wind, round: Wind) -> Family:
    rule = "Value tiles are the dragons, your seat wind and the round wind."
    return Family(value_tiles(seat, round), "value tile", rule)
