"""The three questions of the safety drill. Only the tiles in view decide their answers."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property

from tutor.drills.riichi.discard import DiscardPickField
from tutor.drills.riichi.safety.drill import SafetyDrill
from tutor.drills.riichi.safety.mistakes import Belief
from tutor.figures.basic import Figure, TextFigure, Words
from tutor.figures.safety import SHAPE_NAMES, tiles_grid, waits_grid
from tutor.questions.fields import Answer, ChoicesField, Field, TileChoicesField, codes
from tutor.rules.core.names import Sentence
from tutor.rules.core.readings import WaitShape
from tutor.rules.core.tiles import COPIES, ORPHANS, Tile
from tutor.rules.games.riichi.scoring.naming import say
from tutor.rules.table.safety import ORPHANS_WAIT, SuspectedWait, safest


class SafeTilesQuestion(SafetyDrill):
    """Which of some tiles are certainly safe."""

    task = "safe"

    @property
    def text(self) -> str:
        return f"{self.rival_name} is in riichi. Which of these tiles are certainly safe?"

    def fields(self) -> Sequence[Field]:
        options = {**{tile.code: Sentence(tile) for tile in self.tiles}, "none": "None of them"}
        return [TileChoicesField("safe", "Certainly safe", options, help="Tap every one.")]

    def key(self) -> Answer:
        return {"safe": codes(self.highlighted())}

    def judged(self) -> Sequence[Figure]:
        return [tiles_grid(self.threat, self.tiles, self.rival_name, self.highlighted())]

    def answers_under(self, belief: Belief) -> Iterator[tuple[Answer, Tile]]:
        trusted = [tile for tile in self.tiles if not belief.open_waits(tile)]
        if misjudged := {*trusted} ^ {*self.highlighted()}:
            yield {"safe": codes(trusted)}, min(misjudged)


class OpenWaitsQuestion(SafetyDrill):
    """Which waits one tile can still deal into."""

    task = "waits"

    @property
    def tile(self) -> Tile:
        return self.tiles[0]

    @cached_property
    def shapes(self) -> list[WaitShape]:
        """Thirteen orphans is asked about only where it can be the one wait left."""
        last_copy = self.tile in ORPHANS and self.threat.seen[self.tile.kind] == COPIES
        return [shape for shape in SHAPE_NAMES if shape is not ORPHANS_WAIT or last_copy]

    @property
    def text(self) -> str:
        return say(
            "{rival} is in riichi. Which of these waits can your {tile} deal into?",
            rival=self.rival_name,
            tile=self.tile,
        )

    def fields(self) -> Sequence[Field]:
        options: dict[str, Words] = {shape.value: SHAPE_NAMES[shape] for shape in self.shapes}
        return [ChoicesField("waits", "Waits", {**options, "none": "None"}, help="Tap every one.")]

    def key(self) -> Answer:
        return self._answer(self.threat.open_waits(self.tile))

    def highlighted(self) -> Sequence[Tile]:
        return self.tiles

    def judged(self) -> Sequence[Figure]:
        figures: list[Figure] = [waits_grid(self.threat, self.tile, self.rival_name)]
        if self.tile in ORPHANS and ORPHANS_WAIT not in self.shapes:
            figures.append(TextFigure(say("{Kokushi} is so rare that the question left it out.")))
        return figures

    def answers_under(self, belief: Belief) -> Iterator[tuple[Answer, Tile]]:
        if (answer := self._answer(belief.open_waits(self.tile))) != self.the_key:
            yield answer, self.tile

    def _answer(self, waits: Iterable[SuspectedWait]) -> Answer:
        still_open = {wait.shape for wait in waits}
        return {"waits": [shape.value for shape in self.shapes if shape in still_open] or ["none"]}


class SafestDiscardQuestion(SafetyDrill):
    """Which of some tiles is the safest. A tile is right if no other is safer."""

    task = "safest"

    @cached_property
    def best(self) -> list[Tile]:
        return safest({tile: self.threat.open_waits(tile) for tile in self.tiles})

    @property
    def text(self) -> str:
        return f"{self.rival_name} is in riichi. Which of these tiles is the safest discard?"

    def fields(self) -> Sequence[Field]:
        return [
            DiscardPickField(
                "discard",
                "Discard",
                [self.tiles],
                single=True,
                typable=False,
                best=self.best,
                help="The one that can deal into the fewest waits.",
            )
        ]

    def key(self) -> Answer:
        return {"discard": self.best[0].code}

    def also_right(self) -> Collection[str]:
        return [tile.code for tile in self.best]

    def highlighted(self) -> Sequence[Tile]:
        return self.best

    def judged(self) -> Sequence[Figure]:
        figures: list[Figure] = [tiles_grid(self.threat, self.tiles, self.rival_name, self.best)]
        shapes = [wait.shape for wait in self.threat.open_waits(self.best[0])]
        if ORPHANS_WAIT in shapes:
            figures.append(TextFigure(say("{Kokushi} is so rare that it adds almost no danger.")))
        return figures

    def answers_under(self, belief: Belief) -> Iterator[tuple[Answer, Tile]]:
        believed = {tile: belief.open_waits(tile) for tile in self.tiles}
        chosen = safest(believed)
        for tile in chosen:
            if tile in self.best:
                continue
            if len(believed[tile]) < len(self.threat.open_waits(tile)):
                yield {"discard": tile.code}, tile
            elif not {*chosen} & {*self.best}:
                yield {"discard": tile.code}, self.best[0]
