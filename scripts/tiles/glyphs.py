"""Characters as outlines, so that no reader needs the font."""

from pathlib import Path

from fontTools.pens.boundsPen import BoundsPen  # type: ignore[import-untyped]
from fontTools.pens.svgPathPen import SVGPathPen  # type: ignore[import-untyped]
from fontTools.pens.transformPen import TransformPen  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from .svg import number, path

FONT_FILE = "LXGWWenKai-Bold.ttf"
# Outlines are stored as whole multiples of this, which is finer than a pixel on the largest tile.
GRID = 0.07


class Font:
    def __init__(self, file: Path) -> None:
        font = TTFont(file)
        self._glyphs = font.getGlyphSet()
        self._names = font.getBestCmap()

    def outline(
        self,
        character: str,
        centre: tuple[float, float],
        size: tuple[float, float],
        weight: float,
        contrast: float = 1,
    ) -> str:
        """A character stretched to `size`. It takes its fill and stroke colours from its parent.

        `weight` is added to level strokes, and `contrast` times as much to upright ones, which
        makes the font's even pen look more like a brush.
        """
        glyph = self._glyphs[self._names[ord(character)]]
        bounds = BoundsPen(self._glyphs)
        glyph.draw(bounds)
        left, bottom, right, top = bounds.bounds
        across = size[0] / (right - left) / (GRID * contrast)
        down = -size[1] / (top - bottom) / GRID
        fit = (across, 0, 0, down, -across * (left + right) / 2, -down * (top + bottom) / 2)
        pen = SVGPathPen(self._glyphs, ntos=lambda value: str(round(value)))
        glyph.draw(TransformPen(pen, fit))
        matrix = " ".join(map(number, (GRID * contrast, 0, 0, GRID, *centre)))
        return path(
            pen.getCommands().replace(" -", "-"),
            transform=f"matrix({matrix})",
            stroke_width=round(weight / GRID),
            stroke_linejoin="round",
        )
