"""Dora: the tiles that indicators point to, each of which adds a han."""

from collections.abc import Collection, Iterable, Sequence

from tutor.rules.core.names import Name, Sentence, say
from tutor.rules.core.tiles import KINDS, Tile, count_kinds
from tutor.rules.scoring.working import Line

DORA_NAMES = {
    "dora": Name("Dora", "dora", "ドラ"),
    "aka_dora": Name("Red five", "aka dora", "赤ドラ"),
    "ura_dora": Name("Hidden dora", "ura dora", "裏ドラ"),
    "kita": Name("North set aside", "kita", "抜きドラ"),
}
# Each suit, the winds and the dragons go round in a cycle of their own.
CYCLES = (KINDS[0:9], KINDS[9:18], KINDS[18:27], KINDS[27:31], KINDS[31:34])
WRAPPING = frozenset(cycle[-1] for cycle in CYCLES)


class DoraOrder:
    """Which tile follows which in a set of tiles. A kind that the set lacks is passed over."""

    def __init__(self, kinds: Collection[Tile]) -> None:
        self.cycles = [tuple(tile for tile in cycle if tile in kinds) for cycle in CYCLES]
        self._next = {
            tile: cycle[(n + 1) % len(cycle)]
            for cycle in self.cycles
            for n, tile in enumerate(cycle)
        }

    def indicated(self, indicator: Tile) -> Tile:
        """The dora that an indicator points to."""
        return self._next[indicator.plain]

    def pointing(self, indicator: Tile) -> Sentence:
        """The words for what an indicator does: "4s points to 5s"."""
        return say("{tile} points to {dora}", tile=indicator, dora=self.indicated(indicator))

    def skips(self, indicator: Tile) -> bool:
        """Whether the indicator points past tiles that the set lacks."""
        return self.indicated(indicator) is not indicated(indicator)

    def lines(self, id: str, indicators: Iterable[Tile], owned: Sequence[Tile]) -> list[Line]:
        """The line for a row of indicators, if the hand holds any of their dora."""
        counts = count_kinds(owned)
        # A tile counts again for each indicator that points to it.
        held = [dora for tile in indicators if counts[(dora := self._next[tile.plain]).kind]]
        return [Line(id, sum([counts[dora.kind] for dora in held]), held)] if held else []


FULL_ORDER = DoraOrder(KINDS)
indicated = FULL_ORDER.indicated
indicator_lines = FULL_ORDER.lines
