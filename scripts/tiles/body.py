"""The blank tile: an ivory face on an amber back, with its thickness along the bottom."""

from . import palette
from .svg import group, slab

WIDTH = 60
HEIGHT = 78
THICKNESS = 6
CORNER = 6
EDGE = 0.9

# From the top of a layer down: lit edge, flat, bevel, side.
Material = tuple[str, str, str, str]
IVORY = (palette.IVORY_LIT, palette.IVORY, palette.IVORY_BEVEL, palette.IVORY_SIDE)
AMBER = (palette.AMBER_LIT, palette.AMBER, palette.AMBER_BEVEL, palette.AMBER_SIDE)


def _body(width: float, height: float, top: Material, below: str, seam: float) -> str:
    lit, flat, bevel, side = top
    # The outline stays inside the box, so that a row of tiles can stand edge to edge.
    inset = EDGE / 2

    def layer(depth: float, **paint: str | float) -> str:
        return slab(inset, inset, width - EDGE, height + depth - EDGE, CORNER, **paint)

    return group(
        layer(THICKNESS, fill=below),
        layer(seam, fill=side),
        layer(0.4, fill=bevel),
        slab(inset, inset, width - 2.4, height - 2.4, CORNER, fill=lit),
        slab(2.3, 2.4, width - 4.2, height - 4.3, CORNER - 1.4, fill=flat),
        layer(THICKNESS, fill="none", stroke=palette.OUTLINE, stroke_width=EDGE),
    )


def upright() -> str:
    return _body(WIDTH, HEIGHT, IVORY, palette.AMBER_BEVEL, seam=3.4)


def sideways() -> str:
    return _body(HEIGHT, WIDTH, IVORY, palette.AMBER_BEVEL, seam=3.4)


def face_down() -> str:
    return _body(WIDTH, HEIGHT, AMBER, palette.IVORY_BEVEL, seam=2.4)
