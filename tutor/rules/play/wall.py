"""The wall: shuffled from a seed, or stacked."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from hashlib import shake_256
from typing import NamedTuple

from tutor.rules.core.errors import Invalid
from tutor.rules.core.hands import Hand
from tutor.rules.core.tiles import COPIES, FLOWERS, KINDS, RED_FIVES, Tile, in_order


class DeadWall(NamedTuple):
    """How many tiles of each use a game keeps back from the live wall."""

    replacements: int
    dora: int = 0
    ura: int = 0


class Wall(NamedTuple):
    """The tiles that nobody has drawn, each part in the order in which it is taken."""

    live: tuple[Tile, ...]
    replacements: tuple[Tile, ...]
    dora: tuple[Tile, ...]
    """The dora indicators, whether or not they are turned. `ura` has indicators too."""
    ura: tuple[Tile, ...]

    def draw(self) -> tuple[Tile, Wall]:
        return self.live[0], Wall(self.live[1:], self.replacements, self.dora, self.ura)

    def draw_replacement(self) -> tuple[Tile, Wall]:
        """A replacement tile, and the wall without it.

        The last live tile joins the dead wall. With no dead wall, it is itself the replacement.
        """
        tile, *refilled = (*self.replacements, self.live[-1])
        return tile, self._replace(live=self.live[:-1], replacements=tuple(refilled))


def tile_set(red_fives: bool, kinds: Iterable[Tile] = KINDS, flowers: bool = False) -> list[Tile]:
    """Every tile of a set, in order."""
    reds = {red.plain: red for red in RED_FIVES if red_fives}
    tiles = [
        tile for kind in sorted(kinds) for tile in (reds.get(kind, kind), *[kind] * (COPIES - 1))
    ]
    return [*tiles, *FLOWERS] if flowers else tiles


def shuffled(seed: str, tiles: Sequence[Tile]) -> list[Tile]:
    """The tiles in a seed's order. Saved games rely on it, which rules out `random`."""
    keys = shake_256(seed.encode(errors="backslashreplace")).digest(8 * len(tiles))
    return [tiles[n] for n in sorted(range(len(tiles)), key=lambda n: keys[8 * n : 8 * n + 8])]


def stack(
    tiles: Sequence[Tile],
    hands: Sequence[Hand],
    hand_size: int,
    dead: DeadWall,
    *,
    live: Sequence[Tile | None] = (),
    replacements: Sequence[Tile] = (),
    dora: Sequence[Tile] = (),
    ura: Sequence[Tile] = (),
    discarded: Sequence[Tile] = (),
) -> tuple[tuple[Hand, ...], Wall]:
    """The hands and a wall. What is given is put in place, and `tiles` fill in the rest."""
    given = [tile for hand in hands for tile in hand.tiles]
    given += (*filter(None, live), *replacements, *dora, *ura, *discarded)
    rest = _without(tiles, given)

    def filled(part: Sequence[Tile | None], size: int) -> tuple[Tile, ...]:
        gaps = [*part, *[None] * (size - len(part))]
        if len(part) > size or gaps.count(None) > len(rest):
            raise Invalid("More tiles are given than a hand or the wall has room for.")
        return tuple([tile or rest.pop() for tile in gaps])

    dealt = tuple(
        Hand(in_order(filled(hand.concealed, hand_size - 3 * len(hand.melds))), hand.melds)
        for hand in hands
    )
    # Replacements that the dead wall has no room for come from the back of the live wall.
    first, later = replacements[: dead.replacements], replacements[dead.replacements :]
    kept = filled(first, dead.replacements), filled(dora, dead.dora), filled(ura, dead.ura)
    return dealt, Wall((*filled(live, len(rest) + sum(map(bool, live))), *reversed(later)), *kept)


def one_too_many(tile: Tile, seen: Sequence[Tile]) -> str | None:
    """Why a set that has supplied `seen` cannot supply `tile` as well."""
    if tile.suit == "f":
        return f"That is a second {tile}, and a set has only one." if tile in seen else None
    if tile.red and tile in seen:
        return f"That is a second {tile}, and a set has only one {tile.name}."
    if sum(other.kind == tile.kind for other in seen) >= COPIES:
        return f"That is a fifth {tile.plain}, and a set has only four."
    return None


def _without(tiles: Sequence[Tile], given: Iterable[Tile]) -> list[Tile]:
    rest = list(tiles)
    taken: dict[int, list[Tile]] = {}
    for tile in given:
        alike = taken.setdefault(tile.kind, [])
        if reason := one_too_many(tile, alike):
            raise Invalid(reason)
        alike.append(tile)
        # A log may come from a set with other red fives than these rules have.
        same_kind = (other for other in rest if other.kind == tile.kind)
        if not (found := tile if tile in rest else next(same_kind, None)):
            raise Invalid(f"This game is played without {tile}.")
        rest.remove(found)
    return rest
