"""The tiles of one set that are not yet on the table."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache
from random import Random

from tutor.generator.chance import DeadEnd, pick
from tutor.rules.core.groups import Group
from tutor.rules.core.hands import Meld, MeldType, meld
from tutor.rules.core.tiles import COPIES, HONOURS, KINDS, RED_FIVES, Tile
from tutor.rules.play.moment import LEFT
from tutor.rules.scoring.ruleset import RuleSet

NUMBER_TILES = tuple(tile for tile in KINDS if tile not in HONOURS)
_RED = {red.plain: red for red in RED_FIVES}

# How soon players let a tile go: honours first, then terminals, and the middle numbers last.
_EAGERNESS = {
    tile: 12 if tile in HONOURS else (8, 3, 1.5, 1, 1)[min(tile.rank, 10 - tile.rank) - 1]
    for tile in KINDS
}
_TURNS_TO_TIDY = 12


class Supply:
    """Whatever is taken from one supply can lie on one table together.

    `seen` are tiles already there. Asking for what has run out raises `DeadEnd`.
    """

    def __init__(self, rng: Random, rules: RuleSet, seen: Iterable[Tile] = ()) -> None:
        self._rng = rng
        self._left = dict(_whole_set(rules.kinds, rules.has_red_fives))
        for tile in seen:
            self.take(tile, red=tile.red)

    def left(self, tile: Tile) -> int:
        """The copies left of this kind, red or plain."""
        plain = tile.plain
        return self._left[plain] + self._reds_left(plain) if plain in _RED else self._left[plain]

    def take(self, tile: Tile, red: bool | None = None) -> Tile:
        """One copy of this kind: red or plain as asked while there is a choice, else by chance."""
        plain, reds = self._left[tile.plain], self._reds_left(tile)
        if not plain + reds:
            raise DeadEnd
        if reds and red is None:
            red = self._rng.randrange(plain + reds) < reds
        taken = _RED[tile.plain] if reds and (red or not plain) else tile.plain
        self._left[taken] -= 1
        return taken

    def take_group(self, group: Group, red: bool | None = None) -> tuple[Tile, ...]:
        return tuple([self.take(tile, red) for tile in group.tiles])

    def take_meld(self, type: MeldType, group: Group, red: bool | None = None) -> Meld:
        return declare(self._rng, type, self.take_group(group, red))

    def draw(self, wanted: Callable[[Tile], bool] | None = None) -> Tile:
        """A tile as it comes off the wall, such as an indicator. `wanted` sees plain tiles."""
        choices = {t: n for t, n in self._left.items() if n and (not wanted or wanted(t.plain))}
        tile = pick(self._rng, choices)
        self._left[tile] -= 1
        return tile

    def river(self, turns: int, avoid: Collection[Tile] = ()) -> tuple[Tile, ...]:
        """One player's discards in order, with none of the kinds in `avoid`."""
        return tuple([self.discard(turn, avoid) for turn in range(turns)])

    def discard(self, turn: int, avoid: Collection[Tile] = ()) -> Tile:
        """What a player might let go after this many turns of their own."""
        barred = {tile.plain for tile in avoid}
        left = self._left
        choices = {
            tile: (left[tile] + left.get(red, 0) if red else left[tile]) * eagerness
            for tile, red, eagerness in _eagerness_on(turn)
            if tile not in barred
        }
        return self.take(pick(self._rng, choices), red=False)

    def _reds_left(self, tile: Tile) -> int:
        return self._left.get(_RED[tile.plain], 0) if tile.plain in _RED else 0


@cache
def _whole_set(kinds: tuple[Tile, ...], has_red_fives: bool) -> Mapping[Tile, int]:
    """The copies of each tile in a set."""
    copies = dict.fromkeys(KINDS, 0) | dict.fromkeys(kinds, COPIES)
    for five, red in _RED.items():
        if has_red_fives and copies[five]:
            copies[five] -= 1
            copies[red] = 1
    return copies


@cache
def _eagerness_on(turn: int) -> list[tuple[Tile, Tile | None, float]]:
    """Each kind, its red five if it has one, and how readily it is discarded on this turn."""
    # Once the stray tiles have gone, a player discards whatever comes.
    tidying = max(1 - turn / _TURNS_TO_TIDY, 0)
    return [(tile, _RED.get(tile), _EAGERNESS[tile] ** tidying) for tile in KINDS]


def declare(rng: Random, type: MeldType, tiles: tuple[Tile, ...]) -> Meld:
    """The tiles as a meld, with a called tile from a player who could have given it."""
    if type is MeldType.CLOSED_KAN:
        return meld(type, tiles)
    source = LEFT if type is MeldType.CHI else rng.randint(1, 3)
    return meld(type, tiles, rng.choice(tiles), source)
