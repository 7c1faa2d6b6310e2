"""The calculator's pad: its tiles, and the meld that a tap on each of them makes."""

from functools import cache
from typing import NamedTuple

from tutor.rules.core.groups import SHAPES_BY_SIZE
from tutor.rules.core.hands import EXPOSURE_SIZES, Hand, Meld, MeldType, meld
from tutor.rules.core.tiles import FLOWERS, JOKER, Tile, by_suit, in_order
from tutor.rules.play.melds import fitting_calls
from tutor.rules.play.moment import LEFT
from tutor.rules.play.wall import tile_set
from tutor.rules.scoring.cards import copies_of
from tutor.rules.scoring.ruleset import RuleSet

# An added kan scores as an open one, so the pad does not offer it.
MELD_TYPES = (MeldType.CHI, MeldType.PON, MeldType.OPEN_KAN, MeldType.CLOSED_KAN)
_EXPOSURES = {SHAPES_BY_SIZE[size]: size for size in EXPOSURE_SIZES}


class PadKey(NamedTuple):
    tile: Tile
    melds: dict[str, Meld]
    """The meld of each type that a tap makes. An honour has no chi, and a flower has no meld."""


class TilePad(NamedTuple):
    rows: list[list[PadKey]]
    red_chis: list[Meld]
    """Every chi with a red five. One tap on a tile could not say which of them is meant."""


def meld_labels(rules: RuleSet) -> dict[str, str]:
    """The melds that a tap can make, by their names in a `PadKey`."""
    if rules.has_card:
        return {shape: f"exposed {rules.words.shape(shape)}" for shape in _EXPOSURES}
    types = (type for type in MELD_TYPES if rules.has_chi or type is not MeldType.CHI)
    return {type: rules.words.meld(type) for type in types}


def pad_for(rules: RuleSet) -> TilePad:
    if rules.has_card:
        return _pad_with_jokers(rules.kinds)
    return _pad(
        rules.has_red_fives,
        "flowers" in rules.known_fields,
        rules.kinds,
        rules.has_chi,
    )


@cache
def _pad(red_fives: bool, flowers: bool, kinds: tuple[Tile, ...], has_chi: bool) -> TilePad:
    every_tile = Hand(in_order(tile_set(red_fives, kinds)))
    faces = sorted(set(every_tile.concealed), key=lambda tile: (tile.red, tile.kind))
    rows = [[_key(tile, every_tile) for tile in faces if tile.suit == suit] for suit in "mpsz"]
    if flowers:
        rows.append([PadKey(flower, {}) for flower in FLOWERS])
    reds = [tile for tile in faces if tile.red and has_chi]
    return TilePad(rows, [chi for red in reds for chi in _melds(MeldType.CHI, red, every_tile)])


@cache
def _pad_with_jokers(kinds: tuple[Tile, ...]) -> TilePad:
    """The pad of a game with a card. Its flowers are all alike, so they have one key."""
    rows = [[PadKey(tile, _exposures(tile)) for tile in row] for row in by_suit(kinds)]
    rows[-1] += [PadKey(FLOWERS[0], _exposures(FLOWERS[0])), PadKey(JOKER, {})]
    return TilePad(rows, [])


def _exposures(tile: Tile) -> dict[str, Meld]:
    """An exposure of each size, with jokers only where the set has too few of the tile."""
    supply = [tile] * copies_of(tile) + [JOKER] * copies_of(JOKER)
    return {shape: meld(MeldType.EXPOSURE, supply[:size]) for shape, size in _EXPOSURES.items()}


def _key(tile: Tile, every_tile: Hand) -> PadKey:
    """A tile's key. Its melds have a red five only if they must, and its chi is the highest."""
    ways = {type: _melds(type, tile, every_tile) for type in MELD_TYPES}
    return PadKey(
        tile, {type: min(melds, key=_preference) for type, melds in ways.items() if melds}
    )


def _melds(type: MeldType, tile: Tile, every_tile: Hand) -> list[Meld]:
    return fitting_calls(type, every_tile.minus(tile), tile, LEFT)


def _preference(meld: Meld) -> tuple[int, int]:
    return sum(tile.red for tile in meld.tiles), -meld.group.tile.rank
