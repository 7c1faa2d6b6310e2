"""Furiten: when a hand that is ready may not win on another player's tile."""

from collections.abc import Collection

from tutor.rules.hands import Hand
from tutor.rules.tiles import Tile
from tutor.rules.waits import waiting_tiles


def discarded_waits(hand: Hand, discards: Collection[Tile]) -> tuple[Tile, ...]:
    """The waits among the player's own discards. Any one of them bars ron on every wait."""
    if not discards:
        return ()
    discarded = {tile.plain for tile in discards}
    return tuple(tile for tile in waiting_tiles(hand) if tile in discarded)
