"""Tiles as HTML, and how they lie in a hand, for templates."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby, repeat
from typing import NamedTuple

from flask import Blueprint
from markupsafe import Markup, escape

from tutor.rules.core.hands import Meld, MeldType
from tutor.rules.core.notation import parse_tiles
from tutor.rules.core.tiles import Tile
from tutor.web.assets import asset

blueprint = Blueprint("tile_drawing", __name__)

# As many tiles as fit across an upright phone.
_LONGEST_ROW = 11


class MeldTile(NamedTuple):
    """A tile of a meld, as it lies."""

    tile: Tile
    number: int
    """The tile's place among the meld's tiles."""
    lies: str
    """How the tile lies: `up`, `side`, `down`, or `stacked` on the sideways one."""


@blueprint.app_template_global()
@lru_cache(maxsize=8192)
def tile(
    face: Tile, lies: str = "up", place: int | None = None, mark: str = "", label: str | None = None
) -> Markup:
    """One tile. `mark` is a class, and `label` replaces its spoken name: "" hides it."""
    sideways = lies in ("side", "stacked")
    symbol = "back" if lies == "down" else f"{face.code}{'-side' if sideways else ''}"
    name = face.name if label is None else label
    attributes = {
        "class": f"tile {'side' if sideways else ''} {mark}".replace("  ", " ").strip(),
        "viewBox": "0 0 78 66" if sideways else "0 0 60 84",
        **({"role": "img", "aria-label": name} if name else {"aria-hidden": "true"}),
        **({} if place is None else {"data-place": place}),
    }
    written = " ".join(f'{name}="{escape(value)}"' for name, value in attributes.items())
    return Markup(f'<svg {written}><use href="{asset("tiles.svg")}#{symbol}"/></svg>')


@blueprint.app_template_global()
def tiles(
    faces: Iterable[Tile] | str, label: str | None = None, places: Iterable[int] | None = None
) -> Markup:
    """Tiles side by side. The caller wraps them, in a `run` or an `inline` span.

    With `places`, a number for each tile, the lines of a working can light them up.
    """
    faces = parse_tiles(faces) if isinstance(faces, str) else faces
    numbers: Iterable[int | None] = places or repeat(None)
    numbered = zip(faces, numbers, strict=False)
    return Markup("".join([tile(face, "up", place, "", label) for face, place in numbered]))


@blueprint.app_template_global()
def places_by_suit(faces: Sequence[Tile]) -> list[range]:
    """The places of each suit in a hand. A narrow screen may break the hand between them.

    A suit that is too long for a row is cut in half, so a break never says how the tiles group.
    """
    pieces: list[range] = []
    end = 0
    for _, suit in groupby(faces, key=lambda face: face.suit):
        start, end = end, end + len(list(suit))
        middle = (start + end + 1) // 2
        fits = end - start <= _LONGEST_ROW
        pieces += [range(start, end)] if fits else [range(start, middle), range(middle, end)]
    return pieces


@blueprint.app_template_global()
def tile_back() -> Markup:
    return tile(parse_tiles("1m")[0], "down", label="Face-down tile")


@blueprint.app_template_global()
def as_laid(meld: Meld) -> list[MeldTile]:
    """A meld from left to right. The sideways tile shows whose discard it was."""
    laid = [MeldTile(face, index, "up") for index, face in enumerate(meld.tiles)]
    if meld.type is MeldType.EXPOSURE:
        return laid
    if meld.type is MeldType.CLOSED_KAN:
        # A red five sorts first, and must lie face up.
        first, second, third, last = laid
        return [second._replace(lies="down"), first, third, last._replace(lies="down")]
    added = [laid.pop()._replace(lies="stacked")] if meld.type is MeldType.ADDED_KAN else []
    called = next((item for item in laid if item.tile is meld.called), laid[0])
    laid.remove(called)
    at = {3: 0, 2: 1, 1: len(laid)}[meld.source]
    return [*laid[:at], called._replace(lies="side"), *added, *laid[at:]]
