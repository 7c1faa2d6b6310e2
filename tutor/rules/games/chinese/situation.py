"""How a win came about, in the Chinese games' words, and which accounts of it are impossible."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tutor.rules.core.errors import Invalid
from tutor.rules.core.hands import count_kans
from tutor.rules.core.names import say
from tutor.rules.core.position import Position
from tutor.rules.core.tiles import Wind


class SpecialTile(NamedTuple):
    """A winning tile that a flag stands for, and what a win on it needs."""

    name: str
    tsumo: bool | None
    """Whether it is self-drawn, or None if it may be either."""
    kongs: int = 0
    """How many kongs the hand must have declared."""
    or_flower: bool = False
    """Whether a flower will do in place of the kong."""
    first_turn: bool = False
    discarder: Wind | None = None
    """The seat whose discard it must be."""


# By flag. The ids are riichi's, so that one record can be scored under every game.
SPECIAL_TILES = {
    "haitei": SpecialTile("the last tile of the wall", True),
    "houtei": SpecialTile("the last discard", False),
    "rinshan": SpecialTile("a kong's replacement tile", True, kongs=1),
    "kong_on_kong": SpecialTile(
        "the replacement for a kong made with a replacement", True, kongs=2
    ),
    "chankan": SpecialTile("a tile added to an exposed pung", False),
    "tenhou": SpecialTile("East's first 14 tiles", True, first_turn=True),
    "chiihou": SpecialTile("East's first discard", None, first_turn=True, discarder=Wind.EAST),
}


def flag_labels(tiles: Mapping[str, SpecialTile]) -> dict[str, str]:
    return {flag: f"On {tile.name}" for flag, tile in tiles.items()}


FLAGS = flag_labels(SPECIAL_TILES)


def discarder(position: Position) -> Wind | None:
    """Whose tile won, if the position says or implies it."""
    if position.tsumo:
        return None
    return Wind.EAST if "chiihou" in position.flags else position.discarder


def retold(position: Position) -> Position:
    """A win on East's first discard is renhou in Japan, and here the Blessing of Earth."""
    from_east = position.seat is Wind.SOUTH or position.discarder is Wind.EAST
    if "renhou" in position.flags and from_east and not position.tsumo:
        return position._replace(flags=position.flags - {"renhou"} | {"chiihou"})
    return position


def check_situation(position: Position, tiles: Mapping[str, SpecialTile] = SPECIAL_TILES) -> None:
    """Refuse flags that cannot be true of this win. `tiles` are the game's flags."""
    for flag, tile in tiles.items():
        if flag in position.flags:
            for reason in _contradictions(position, flag, tile):
                raise Invalid(reason, field="flags")
            for reason in _first_turn_contradictions(position, flag, tiles):
                raise Invalid(reason, field="flags")


def _contradictions(position: Position, flag: str, special: SpecialTile) -> Iterator[str]:
    name = special.name
    if special.tsumo and not position.tsumo:
        yield f"A win on {name} must be self-drawn."
    if special.tsumo is False and position.tsumo:
        yield f"A win on {name} cannot be self-drawn."
    if count_kans(position.hand.melds) < special.kongs:
        kongs = "a kong" if special.kongs == 1 else "two kongs"
        if not special.or_flower:
            yield f"A win on {name} needs {kongs} among the melds."
        elif not position.flowers:
            yield f"A win on {name} needs a flower, or {kongs} among the melds."
    if flag == "chankan" and (win := position.win):
        if "houtei" in position.flags:
            yield f"A win on {name} is not a win on a discard."
        if any(tile.plain is win.plain for tile in position.hand.tiles):
            yield say(
                "A win on {name} leaves the other three {win} in that pung, so this hand "
                "cannot hold one.",
                name=name,
                win=win.plain,
            )


def _first_turn_contradictions(
    position: Position, flag: str, tiles: Mapping[str, SpecialTile]
) -> Iterator[str]:
    if not tiles[flag].first_turn:
        return
    name, source = tiles[flag].name, tiles[flag].discarder
    if flag == "tenhou" and not position.dealer:
        yield f"A win on {name} is for East alone."
    if flag != "tenhou" and position.dealer:
        yield f"A win on {name} is for another seat than East."
    if source and not position.tsumo and position.discarder not in (None, source):
        yield f"A win on {name} has {source.tile.name} as its discarder."
    if position.hand.melds:
        yield f"A win on {name} comes before any meld."
    if others := sorted(position.flags.intersection(tiles) - {flag}):
        yield f"A win on {name} cannot also be on {tiles[others[0]].name}."
