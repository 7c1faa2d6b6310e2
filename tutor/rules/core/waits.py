"""The tiles that complete a hand, and the shape of each wait."""

from collections.abc import Collection
from typing import NamedTuple

from tutor.rules.core.hands import HAND_SIZE, Hand
from tutor.rules.core.names import counted, say
from tutor.rules.core.notation import pictured
from tutor.rules.core.readings import (
    ALL_FORMS,
    SUIT_SPANS,
    Form,
    Reading,
    WaitShape,
    arrangements,
    readings,
    split_suit,
)
from tutor.rules.core.shanten import shanten
from tutor.rules.core.tiles import COPIES, KINDS, ORPHANS, Tile, count_kinds


class Wait(NamedTuple):
    tile: Tile
    readings: tuple[Reading, ...]

    @property
    def shapes(self) -> tuple[WaitShape, ...]:
        """The shapes in which this tile finishes the hand. There may be several."""
        return tuple(dict.fromkeys(reading.wait for reading in self.readings))


def waits(hand: Hand, forms: frozenset[Form] = ALL_FORMS) -> tuple[Wait, ...]:
    return tuple(
        Wait(tile, tuple(readings(hand, tile, forms=forms))) for tile in waiting_tiles(hand, forms)
    )


def waiting_tiles(hand: Hand, forms: frozenset[Form] = ALL_FORMS) -> tuple[Tile, ...]:
    """The tiles that complete the hand. A fifth copy is none, even if the four are in melds."""
    owned = count_kinds(hand.tiles)
    counts = count_kinds(hand.concealed)
    found = []
    for tile in _candidates(counts):
        if owned[tile.kind] < COPIES:
            counts[tile.kind] += 1
            if arrangements(bytes(counts), forms):
                found.append(tile)
            counts[tile.kind] -= 1
    return tuple(found)


def why_not_complete(hand: Hand, win: Tile, forms: frozenset[Form] = ALL_FORMS) -> str:
    if tiles := waiting_tiles(hand, forms):
        return say(
            "{win} does not complete this hand: it waits on {tiles}.",
            win=win,
            tiles=pictured(tiles),
        )
    short = shanten(hand.plus(win), forms) + 1
    return say(
        "This hand is not complete, even with {win}: {short} must change.",
        win=win,
        short=counted(short, "tile"),
    )


def _candidates(counts: bytearray) -> list[Tile]:
    """The tiles worth trying. One tile can mend one suit, so most hands have few."""
    suits = {KINDS[start:end]: bytes(counts[start:end]) for start, end in SUIT_SPANS}
    broken = [tiles for tiles, suit in suits.items() if not split_suit(suit, tiles[0].kind)]
    candidates: set[Tile] = set()
    if len(broken) == 1:
        candidates.update(broken[0])
    elif not broken:
        candidates.update(tile for tile in KINDS if counts[tile.kind] or _touches(counts, tile))
    if (pairs := counts.count(2)) >= 6:
        # A hand of pairs finishes its lone tile, or makes a triplet of any of eight pairs.
        copies = 2 if pairs == 8 else 1
        candidates.update(tile for tile in KINDS if counts[tile.kind] == copies)
    if counts.count(1) >= HAND_SIZE - 2:
        candidates.update(ORPHANS)
    return sorted(candidates)


def _touches(counts: bytearray, tile: Tile) -> bool:
    return any(counts[max(tile.kind - 1, 0) : tile.kind + 2])


def fifth_copies(hand: Hand) -> list[Tile]:
    """The tiles that would be waits if the hand did not hold all four."""
    owned = count_kinds(hand.tiles)
    return [tile for tile in KINDS if owned[tile.kind] == COPIES and _would_finish(hand, tile)]


def _would_finish(hand: Hand, tile: Tile) -> bool:
    """Whether a fifth copy would complete the hand."""
    held = [other for other in hand.concealed if other.plain is tile]
    # No real hand has a triplet and a pair of one tile, so try with the triplet set aside too.
    return bool(readings(hand, tile) or (len(held) >= 3 and readings(hand.minus(*held[:3]), tile)))


def discarded_waits(hand: Hand, discards: Collection[Tile]) -> tuple[Tile, ...]:
    """The hand's waits that are among `discards`."""
    if not discards:
        return ()
    discarded = {tile.plain for tile in discards}
    return tuple(tile for tile in waiting_tiles(hand) if tile in discarded)
