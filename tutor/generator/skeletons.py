"""Choosing the groups of a complete hand, in plain tiles, so that it has a plan's patterns."""

from collections.abc import Callable, Iterable
from functools import cache
from random import Random

from tutor.generator.chance import DeadEnd, pick
from tutor.generator.plans import Plan
from tutor.generator.supply import NUMBER_TILES
from tutor.rules.core.groups import Group, Shape, group
from tutor.rules.core.notation import parse_tiles
from tutor.rules.core.readings import WaitShape, arrangements, group_of
from tutor.rules.core.tiles import (
    COPIES,
    DRAGONS,
    HONOURS,
    KINDS,
    ORPHANS,
    SIMPLES,
    SUITS,
    TERMINALS,
    TILES,
    WINDS,
    Tile,
    Wind,
    count_kinds,
)
from tutor.rules.games.japanese.yaku import GREENS, value_triplets
from tutor.rules.scoring.conditions import NINE_GATES

SETS = 4
THREE_IN_A_ROW = "three_in_a_row"
"""A pattern that is no yaku: 222333444 reads as triplets or as sequences."""
GUEST_WIND = "guest_wind"
"""A pattern that is no yaku: a triplet of a wind that is worth nothing."""

Pool = dict[Group, float]

# How readily players end up with each group: middle sequences most, and honours least.
GROUPS: dict[Shape, Pool] = {
    Shape.SEQUENCE: {
        group(Shape.SEQUENCE, tile): 3 if tile.rank in (1, 7) else 4
        for tile in NUMBER_TILES
        if tile.rank <= 7
    },
    Shape.TRIPLET: {group(Shape.TRIPLET, tile): 2 if tile in HONOURS else 4 for tile in KINDS},
    Shape.PAIR: {group(Shape.PAIR, tile): 2 if tile in HONOURS else 4 for tile in KINDS},
}
_TRIPLET_CHANCE = 0.11
_DRAWS = 40

# The patterns that restrict every group. The second argument is the hand's main suit.
_FITS: dict[str, Callable[[Group, str], bool]] = {
    "tanyao": lambda g, suit: SIMPLES.issuperset(g.tiles),
    "chanta": lambda g, suit: g.has_orphan,
    "junchan": lambda g, suit: g.has_orphan and g.tile not in HONOURS,
    "honroutou": lambda g, suit: ORPHANS.issuperset(g.tiles),
    "honitsu": lambda g, suit: g.tile.suit in (suit, "z"),
    "chinitsu": lambda g, suit: g.tile.suit == suit,
    "tsuuiisou": lambda g, suit: g.tile in HONOURS,
    "chinroutou": lambda g, suit: TERMINALS.issuperset(g.tiles),
    "ryuuiisou": lambda g, suit: GREENS.issuperset(g.tiles),
}
_TRIPLETS = {"suuankou": 4, "suukantsu": 4, "sanankou": 3, "sankantsu": 3}
# Patterns made of a family of honours, and whether one of the family is the pair.
_FAMILIES = {
    "shousangen": (DRAGONS, True),
    "daisangen": (DRAGONS, False),
    "shousuushii": (WINDS, True),
    "daisuushii": (WINDS, False),
}
_ALL_ORPHANS = frozenset({"honroutou", "tsuuiisou"})
# These leave too few triplets to choose from to do without the value tiles.
_FEW_TRIPLETS = _ALL_ORPHANS | {"ryuuiisou"}


def skeleton(
    rng: Random, plan: Plan, seat: Wind, round: Wind, kinds: tuple[Tile, ...] = KINDS
) -> list[Group]:
    """The groups of a complete hand. They may need a fifth copy, which the supply will refuse."""
    return _Draft(rng, plan, seat, round, kinds).finish()


class _Draft:
    """A hand's groups as they are chosen: first those that its patterns name, then the rest."""

    def __init__(
        self, rng: Random, plan: Plan, seat: Wind, round: Wind, kinds: tuple[Tile, ...]
    ) -> None:
        self.rng = rng
        self.plan = plan
        self.kinds = kinds
        self.suit = rng.choice(whole_suits(kinds))
        self.limits = tuple(id for id in plan.patterns if id in _FITS)
        self.values = value_triplets(seat, round)
        self.groups: list[Group] = []

    def finish(self) -> list[Group]:
        if whole := self._whole_hand():
            return whole
        plan = self.plan
        for id in sorted(plan.patterns, key=lambda id: id in _FAMILIES):
            self._seed(id)
        if plan.held:
            paired = not self._count(Shape.PAIR) and self.rng.random() < 0.5
            self._add_missing([group(Shape.PAIR if paired else Shape.TRIPLET, TILES[plan.held])])
        if not self._count(Shape.PAIR):
            self.groups.append(self._pair())
        triplets = max(
            plan.triplets,
            len(plan.kans) + (plan.wait is WaitShape.TWO_PAIRS) + self._called_values(),
            *[plan.sets if id == "toitoi" else _TRIPLETS.get(id, 0) for id in plan.patterns],
        )
        while len(self.groups) <= plan.sets:
            self.groups.append(self._set(self._count(Shape.TRIPLET) < triplets))
        if len(self.groups) > plan.sets + 1:
            raise DeadEnd
        if plan.spoiled:
            self._spoil()
        return self.groups

    def _whole_hand(self) -> list[Group] | None:
        """The patterns that settle every tile."""
        rng, patterns = self.rng, self.plan.patterns
        if "kokushi" in patterns:
            return thirteen_orphans(rng)
        if self.plan.groups:
            written = map(parse_tiles, self.plan.groups.split())
            return [group_of(tiles) or group(Shape.SINGLE, tiles[0]) for tiles in written]
        if "chuuren" in patterns:
            tiles = [TILES[f"{rank}{self.suit}"] for rank in (*NINE_GATES, rng.randint(1, 9))]
            return list(arrangements(bytes(count_kinds(tiles)))[0][1])
        # Closed, these would be four concealed triplets as well.
        as_pairs = not self.plan.calls and not _ALL_ORPHANS.isdisjoint(patterns)
        if self.plan.sets > SETS:
            return self._eight_and_a_half_pairs() if "chiitoitsu" in patterns else None
        if "chiitoitsu" in patterns or as_pairs:
            return seven_pairs(rng, self._pool(Shape.PAIR))
        return None

    def _eight_and_a_half_pairs(self) -> list[Group]:
        pairs = seven_pairs(self.rng, self._pool(Shape.PAIR))
        return [*pairs, fitting(self.rng, self._pool(Shape.TRIPLET), pairs)]

    def _seed(self, id: str) -> None:
        """Add the groups that a pattern names."""
        rng = self.rng
        if id in self.values:
            self._add_triplets([self.values[id]])
        elif id in _FAMILIES:
            family, paired = _FAMILIES[id]
            tiles = sorted(family - {held.tile for held in self.groups})
            if paired and tiles:
                self.groups.append(group(Shape.PAIR, tiles.pop(rng.randrange(len(tiles)))))
            self._add_triplets(tiles)
        elif id in ("iipeikou", "ryanpeikou"):
            for _ in range(1 if id == "iipeikou" else 2):
                self.groups += [pick(rng, self._pool(Shape.SEQUENCE))] * 2
        elif id in ("sanshoku", "sanshoku_doukou"):
            shape = Shape.SEQUENCE if id == "sanshoku" else Shape.TRIPLET
            pool = {g: weight for g, weight in self._pool(shape).items() if g.tile.suit != "z"}
            rank = (self._twin() or pick(rng, pool)).tile.rank
            self._add_missing(group(shape, TILES[f"{rank}{suit}"]) for suit in SUITS)
        elif id == "ittsu":
            suit = twin.tile.suit if (twin := self._twin()) else self.suit
            self._add_missing(group(Shape.SEQUENCE, TILES[f"{rank}{suit}"]) for rank in (1, 4, 7))
        elif id == THREE_IN_A_ROW:
            self._add_triplets(pick(rng, self._pool(Shape.SEQUENCE)).tiles)
        elif id == GUEST_WIND:
            self._add_triplets([rng.choice(sorted(WINDS.difference(self.values.values())))])

    def _pair(self) -> Group:
        if self.plan.pair == "double_wind":
            return group(Shape.PAIR, self.values["seat_wind"])
        pool = self._pool(Shape.PAIR)
        if self.plan.pair == "value":
            pool = {g: weight for g, weight in pool.items() if g.tile in self.values.values()}
        elif "pinfu" in self.plan.patterns:
            pool = self._without_values(pool)
        elif "honitsu" in self.plan.patterns and self.rng.random() < 0.3:
            pool = {g: weight for g, weight in pool.items() if g.tile in HONOURS}
        return self._fitting(pool)

    def _set(self, triplet: bool) -> Group:
        pool = self._pool(Shape.SEQUENCE)
        by_chance = "pinfu" not in self.plan.patterns and self.rng.random() < _TRIPLET_CHANCE
        if triplet or by_chance or not pool:
            pool = self._pool(Shape.TRIPLET)
            # A stray value triplet would be a yaku that nobody planned.
            if _FEW_TRIPLETS.isdisjoint(self.limits):
                pool = self._without_values(pool)
            return self._fitting(pool)
        if self.plan.wait is WaitShape.EDGE and not self._count(Shape.SEQUENCE):
            pool = {g: weight for g, weight in pool.items() if g.has_orphan} or pool
        if self.plan.tangled and self.rng.random() < 0.5:
            held = {tile for other in self.groups for tile in other.tiles}
            pool = {g: weight for g, weight in pool.items() if held.intersection(g.tiles)} or pool
        return self._fitting(pool)

    def _spoil(self) -> None:
        """Move one sequence along by a number, or swap one set for any other."""
        index = self.rng.choice([n for n, g in enumerate(self.groups) if g.shape is not Shape.PAIR])
        old = self.groups.pop(index)
        pool = GROUPS[Shape.SEQUENCE]
        if old.is_sequence and "honitsu" not in self.limits and "chinitsu" not in self.limits:
            pool = {
                g: weight for g, weight in pool.items() if abs(g.tile.kind - old.tile.kind) == 1
            }
        self.groups.append(self._fitting(pool))

    def _pool(self, shape: Shape) -> Pool:
        return _pool(shape, self.limits, self.suit, self.kinds)

    def _without_values(self, pool: Pool) -> Pool:
        values = set(self.values.values())
        return {g: weight for g, weight in pool.items() if g.tile not in values}

    def _fitting(self, pool: Pool) -> Group:
        return fitting(self.rng, pool, self.groups)

    def _count(self, shape: Shape) -> int:
        return sum(held.shape is shape for held in self.groups)

    def _called_values(self) -> bool:
        """Whether a value triplet will be a pon, so that a two-pair wait needs another triplet."""
        plan = self.plan
        valued = any(id in self.values for id in plan.patterns)
        return valued and plan.calls > 0 and plan.wait is WaitShape.TWO_PAIRS

    def _twin(self) -> Group | None:
        """The sequence of a planned iipeikou, which a three-set pattern has to share."""
        return next((held for held in self.groups if held.is_sequence), None)

    def _add_triplets(self, tiles: Iterable[Tile]) -> None:
        self._add_missing(group(Shape.TRIPLET, tile) for tile in tiles)

    def _add_missing(self, groups: Iterable[Group]) -> None:
        self.groups += [wanted for wanted in groups if wanted not in self.groups]


def fitting(rng: Random, pool: Pool, beside: Iterable[Group]) -> Group:
    """A group from the pool that needs no fifth copy. One whose tiles are scarce is less likely."""
    held = count_kinds([tile for other in beside for tile in other.tiles])
    # This runs for every group of every hand, so it does without the calls that `find` makes.
    for _ in range(_DRAWS):
        choice = pick(rng, pool)
        alike = choice.tiles.count(choice.tile)
        most = max([held[tile.kind] for tile in choice.tiles])
        if most + alike <= COPIES and rng.randrange(COPIES) >= most:
            return choice
    raise DeadEnd


def seven_pairs(rng: Random, pool: Pool = GROUPS[Shape.PAIR]) -> list[Group]:
    # Honours are easier to pair than to use in any other way.
    left = dict.fromkeys(pool, 1.0)
    pairs = []
    for _ in range(7):
        pairs.append(pick(rng, left))
        del left[pairs[-1]]
    return pairs


def thirteen_orphans(rng: Random) -> list[Group]:
    orphans = sorted(ORPHANS)
    paired = rng.choice(orphans)
    return [group(Shape.PAIR if tile is paired else Shape.SINGLE, tile) for tile in orphans]


@cache
def whole_suits(kinds: tuple[Tile, ...]) -> str:
    """The suits of which a set of tiles has every number."""
    return "".join(suit for suit in SUITS if sum(tile.suit == suit for tile in kinds) == 9)


@cache
def _pool(shape: Shape, limits: tuple[str, ...], suit: str, kinds: tuple[Tile, ...]) -> Pool:
    return {
        candidate: weight
        for candidate, weight in GROUPS[shape].items()
        if all(_FITS[id](candidate, suit) for id in limits) and set(candidate.tiles) <= set(kinds)
    }
