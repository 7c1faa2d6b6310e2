"""The melds that a hand has the tiles for, whether or not the rules allow them just now.

`source` is where the discarder sits, in turns after the caller: 1 right, 2 opposite, 3 left.
"""

from itertools import combinations, product

from tutor.rules.core.hands import Hand, Meld, MeldType, meld
from tutor.rules.core.tiles import COPIES, Tile

CALLS = (MeldType.CHI, MeldType.PON, MeldType.OPEN_KAN)


def fitting_calls(type: MeldType, hand: Hand, tile: Tile, source: int) -> list[Meld]:
    """Each meld of this type that the hand could make with a discard."""
    if type is MeldType.CHI:
        near: dict[int, list[Tile]] = {}
        for held in hand.concealed:
            if held.suit == tile.suit != "z":
                near.setdefault(held.rank - tile.rank, []).append(held)
        ways: list[tuple[Tile, ...]] = [
            way
            for first, second in ((-2, -1), (-1, 1), (1, 2))
            if first in near and second in near
            for way in product(near[first], near[second])
        ]
    else:
        alike = [held for held in hand.concealed if held.kind == tile.kind]
        ways = list(combinations(alike, 2 if type is MeldType.PON else 3))
    return [meld(type, (*way, tile), tile, source) for way in dict.fromkeys(ways)]


def own_tiles(call: Meld) -> tuple[Tile, ...]:
    """The tiles of a meld that came from the hand."""
    tiles = list(call.tiles)
    if call.called:
        tiles.remove(call.called)
    return tuple(tiles)


def after_call(hand: Hand, call: Meld) -> Hand:
    return Hand(hand.minus(*own_tiles(call)).concealed, (*hand.melds, call))


def own_kan(hand: Hand, tile: Tile) -> Meld | None:
    """The closed or added kan that the hand has the tiles for."""
    held = [other for other in hand.concealed if other.kind == tile.kind]
    if len(held) == COPIES:
        return meld(MeldType.CLOSED_KAN, held)
    for pon in hand.melds:
        if held and pon.type is MeldType.PON and pon.group.tile is tile.plain:
            return meld(MeldType.ADDED_KAN, (*pon.tiles, *held), pon.called, pon.source)
    return None


def after_kan(hand: Hand, kan: Meld) -> Hand:
    """The hand with a closed or added kan made. An added kan takes its pon's place."""
    kind = kan.group.tile
    concealed = tuple(tile for tile in hand.concealed if tile.plain is not kind)
    if kan.type is MeldType.CLOSED_KAN:
        return Hand(concealed, (*hand.melds, kan))
    melds = (kan if old.group.is_triplet and old.group.tile is kind else old for old in hand.melds)
    return Hand(concealed, tuple(melds))
