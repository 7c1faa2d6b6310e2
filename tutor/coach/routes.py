"""Routes toward a pattern, and the parts of them that several games share."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tutor.rules.core.hands import Hand
from tutor.rules.core.names import Name, say
from tutor.rules.core.notation import pictured
from tutor.rules.core.tiles import COPIES, SUIT_NAMES, Tile, count_kinds
from tutor.rules.play.actions import Action, Move
from tutor.rules.table.view import View


class Route(NamedTuple):
    """A pattern that a hand could aim for."""

    id: str
    name: Name
    distance: int
    """Roughly how many tiles must come or go."""
    advice: str


class NearTriplet(NamedTuple):
    id: str
    """The pattern that it scores."""
    tile: Tile
    lacks: int


def near_triplets(view: View, hand: Hand, honours: Mapping[str, Tile]) -> Iterator[NearTriplet]:
    """The triplets of these honours that the hand has, or lacks only one tile of."""
    held, seen = count_kinds(hand.tiles), count_kinds(view.seen)
    for id, tile in honours.items():
        on_offer = Action(view.player, Move.PON, (tile, tile)) in view.actions
        if held[tile.kind] >= 3:
            yield NearTriplet(id, tile, 0)
        elif held[tile.kind] == 2 and seen[tile.kind] - on_offer < COPIES and len(hand.melds) < 4:
            yield NearTriplet(id, tile, 1)


def flush_advice(suit: str, with_honours: bool, strays: Sequence[Tile]) -> str:
    aim = f"Keep to {SUIT_NAMES[suit]}{' and honours' if with_honours else ''}"
    return advice_to_shed(aim, strays)


def advice_to_shed(aim: str, strays: Sequence[Tile]) -> str:
    """A sentence that gives an aim, and any tiles that stand in its way."""
    return say("{aim}: {strays} must go." if strays else "{aim}.", aim=aim, strays=pictured(strays))
