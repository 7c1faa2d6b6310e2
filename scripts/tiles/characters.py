"""The written tiles: the character suit, the winds and the dragons."""

from .glyphs import Font
from .palette import BLUE, BRIGHT_RED, GREEN, INK, RED
from .svg import group, slab, use

# Width and height. A carver flattens the numerals to leave room for the 萬.
NUMERALS = {
    "一": (37, 5.4),
    "二": (36, 17),
    "三": (35, 22),
    "四": (31, 19),
    "伍": (35, 24),
    "六": (34, 24),
    "七": (33, 24),
    "八": (38, 21),
    "九": (36, 24),
}


def _inked(colour: str, *shapes: str) -> str:
    return group(*shapes, fill=colour, stroke=colour)


def parts(font: Font) -> dict[str, str]:
    return {"wan": font.outline("萬", (29.5, 54.5), (38, 35), weight=0.45, contrast=2.2)}


def _numbered(font: Font, numeral: str, above: str, below: str) -> str:
    written = font.outline(numeral, (29.5, 22), NUMERALS[numeral], weight=1.1, contrast=1.5)
    return _inked(above, written) + _inked(below, use("wan"))


def _white_dragon() -> str:
    return group(
        slab(11, 18.6, 38, 46, 3, stroke_width=1.1),
        slab(13.6, 21.2, 32.8, 40.8, 1.2, stroke_width=0.5),
        fill="none",
        stroke=BLUE,
        opacity=0.55,
    )


def red_dragon(font: Font, weight: float = 1.6) -> str:
    return _inked(RED, font.outline("中", (30, 40), (38, 58), weight, contrast=1.5))


def faces(font: Font) -> dict[str, str]:
    drawn = {
        f"{rank}m": _numbered(font, numeral, INK, RED) for rank, numeral in enumerate(NUMERALS, 1)
    }
    drawn["0m"] = _numbered(font, "伍", BRIGHT_RED, BRIGHT_RED)
    for rank, (wind, height) in enumerate({"東": 51, "南": 51, "西": 41, "北": 44}.items(), 1):
        written = font.outline(wind, (30, 41.5), (43, height), weight=0.9, contrast=2)
        drawn[f"{rank}z"] = _inked(INK, written)
    drawn["5z"] = _white_dragon()
    drawn["6z"] = _inked(GREEN, font.outline("發", (30, 41.5), (47, 49), weight=0.6, contrast=1.7))
    drawn["7z"] = red_dragon(font)
    return drawn
