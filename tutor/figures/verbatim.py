"""Text that a teacher typed, which is shown as it was typed."""

import re
from collections.abc import Iterator

from tutor.rules.core.errors import Invalid
from tutor.rules.core.notation import parse_tiles
from tutor.rules.core.tiles import Tile

_BRACKETED = re.compile(r"(\[\[[^\[\]\n]+\]\])")


class Verbatim(str):
    """Nothing in it is respelled, and "Room 5p" is not a tile.

    Its writer asks for tiles with double brackets, as in `[[45p]]`.
    """

    __slots__ = ()

    def pieces(self) -> Iterator[str | tuple[Tile, ...]]:
        """Its text and its runs of tiles, in order. Brackets that hold no tiles are text."""
        for n, piece in enumerate(_BRACKETED.split(self)):
            try:
                yield (parse_tiles(piece[2:-2]) or piece) if n % 2 else piece
            except Invalid:
                yield piece
