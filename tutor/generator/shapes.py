"""Plain tiles that are, or narrowly are not, a group, a complete hand or a ready one."""

from random import Random

from tutor.generator.chance import DeadEnd, pick
from tutor.generator.search import find
from tutor.generator.skeletons import GROUPS, SETS, fitting, seven_pairs, thirteen_orphans
from tutor.rules.core.groups import Group, Shape
from tutor.rules.core.hands import Hand
from tutor.rules.core.readings import ALL_FORMS, Form
from tutor.rules.core.shanten import shanten
from tutor.rules.core.tiles import (
    COPIES,
    DRAGONS,
    HONOURS,
    KINDS,
    ORPHANS,
    RED_FIVES,
    SIMPLES,
    SUITS,
    TILES,
    WINDS,
    Tile,
    count_kinds,
    in_order,
)


def one_group(rng: Random, shape: Shape) -> list[Tile]:
    return list(pick(rng, GROUPS[shape]).tiles)


def false_group(rng: Random, like: Shape) -> list[Tile]:
    """Tiles that a beginner might take for a group of this shape."""
    suit, other = rng.sample(SUITS, 2)
    rank = rng.randint(1, 6)
    winds, dragons = sorted(WINDS), sorted(DRAGONS)

    def of(*ranks: int) -> list[Tile]:
        return [TILES[f"{n}{suit}"] for n in ranks]

    stray = TILES[f"{rank + 2}{other}"]
    decoys = {
        Shape.SEQUENCE: [
            of(*rng.choice(((8, 9, 1), (9, 1, 2)))),
            rng.choice((winds[:3], winds[1:], dragons)),
            [*of(rank, rank + 1), stray],
            of(rank, rank + rng.choice((1, 2)), rank + 3),
        ],
        Shape.TRIPLET: [
            [TILES[f"{rank + 2}{each}"] for each in SUITS],
            [*of(rank + 2, rank + 2), stray],
            of(rank, rank, rank + 1),
        ],
        Shape.PAIR: [[*of(rank + 2), stray], of(rank, rank + 1), rng.sample(winds, 2)],
    }
    return rng.choice(decoys[like])


def hand_at(
    rng: Random,
    distance: int,
    size: int,
    crowded: int,
    form: Form = Form.SETS_AND_PAIR,
    forms: frozenset[Form] = ALL_FORMS,
) -> Hand:
    """A hand of `size` tiles whose shanten is `distance`, made by spoiling a complete one.

    `crowded` of its groups share a suit. With 0, no two groups touch.
    """

    def make() -> Hand:
        groups = _groups(rng, crowded, form, size // 3)
        tiles = [tile for held in groups for tile in held.tiles]
        spoilt = distance + (size == len(tiles))
        if spoilt and form is Form.SEVEN_PAIRS and rng.random() < 0.5:
            # Four alike are not two pairs.
            tiles[:2] = tiles[2:4]
        elif spoilt and form is Form.SETS_AND_PAIR and crowded < SETS and rng.random() < 0.5:
            tiles[-3:] = false_group(rng, Shape.SEQUENCE)
            _change(rng, tiles, spoilt - 1, form)
        else:
            _change(rng, tiles, spoilt, form)
        hand = Hand(in_order(rng.sample(tiles, size)))
        if in_any_set(hand) and shanten(hand, forms) == distance:
            return hand
        raise DeadEnd

    return find(make)


def in_any_set(hand: Hand) -> bool:
    """Whether a set has these plain tiles, even if one five of each suit is red."""
    counts = count_kinds(hand.tiles)
    return max(counts) <= COPIES and all(counts[red.kind] < COPIES for red in RED_FIVES)


def _groups(rng: Random, crowded: int, form: Form, sets: int) -> list[Group]:
    if form is Form.THIRTEEN_ORPHANS:
        return thirteen_orphans(rng)
    if form is Form.SEVEN_PAIRS:
        return seven_pairs(rng)
    suit = rng.choice(SUITS)
    groups: list[Group] = []
    # The last group is always a set.
    pair_at = rng.randrange(sets)
    for index in range(sets + 1):
        shape = Shape.TRIPLET if rng.random() < 0.3 else Shape.SEQUENCE
        pool = GROUPS[Shape.PAIR if index == pair_at else shape]
        if crowded:
            pool = {g: n for g, n in pool.items() if (g.tile.suit == suit) == (index < crowded)}
        else:
            near = {t for held in groups for tile in held.tiles for t in within(tile, 1)}
            pool = {g: n for g, n in pool.items() if near.isdisjoint(g.tiles)}
        groups.append(fitting(rng, pool, groups))
    return groups


def _change(rng: Random, tiles: list[Tile], count: int, form: Form) -> None:
    """Swap some tiles for ones like them, so that counting each suit gives nothing away."""
    for place in rng.sample(range(len(tiles)), count):
        tile = tiles[place]
        if form is Form.THIRTEEN_ORPHANS:
            like = sorted(
                ORPHANS if rng.random() < 0.7 else (t for t in SIMPLES if t.rank in (2, 8))
            )
        elif count > 1:
            like = list(KINDS)
        else:
            like = sorted(HONOURS) if tile in HONOURS else within(tile, 2)
        tiles[place] = rng.choice([other for other in like if other is not tile])


def within(tile: Tile, steps: int) -> list[Tile]:
    """The tile, and the numbers of its suit up to so many steps from it."""
    if tile in HONOURS:
        return [tile]
    return [t for t in KINDS if t.suit == tile.suit and abs(t.rank - tile.rank) <= steps]


def beside(tile: Tile) -> list[Tile]:
    """The tiles just before and after this one in its suit. An honour has them too."""
    return [t for t in KINDS if t.suit == tile.suit and abs(t.rank - tile.rank) == 1]
