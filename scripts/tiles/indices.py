"""The corner marks. They alone use `currentColor`, so that a page can colour or hide them."""

from .glyphs import Font
from .svg import group, number

HONOURS = ("E", "S", "W", "N", "Wh", "G", "R")
TOP = 3.9
RIGHT = 56.3
HEIGHT = 12.2
WIDTH = 7.3
WIDTHS = {"1": 4.2, "W": 12, "N": 8.2, "G": 8.8, "R": 7.6, "h": 6.4}
SPACING = 1.4


def _letter(font: Font, letter: str, centre: tuple[float, float], width: float) -> str:
    if letter == "9":
        # The font's own 9 passes for a q when small.
        six = _letter(font, "6", centre, width)
        return group(six, transform=f"rotate(180 {number(centre[0])} {number(centre[1])})")
    return font.outline(letter, centre, (width, HEIGHT), weight=0.8)


def index(font: Font, mark: str) -> str:
    widths = [WIDTHS.get(letter, WIDTH) for letter in mark]
    # A narrow figure is centred where the others stand.
    total = sum(widths) + SPACING * (len(mark) - 1)
    left = RIGHT - (total + max(total, WIDTH)) / 2
    letters = []
    for letter, width in zip(mark, widths, strict=True):
        centre = (left + width / 2, TOP + HEIGHT / 2)
        letters.append(_letter(font, letter, centre, width))
        left += width + SPACING
    return group(*letters, fill="currentColor", stroke="currentColor")


def mark_of(tile: str) -> str:
    rank, suit = tile[0], tile[1]
    if suit == "z":
        return HONOURS[int(rank) - 1]
    return "5" if rank == "0" else rank
