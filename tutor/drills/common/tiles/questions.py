"""The three tasks of the tiles drill: name a tile, find a tile, and pick out a family."""

from abc import abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from tutor.drills.common.tiles.drill import TilesDrill
from tutor.drills.common.tiles.families import (
    FAMILIES,
    SUIT_FAMILIES,
    Family,
    home_of,
    value_family,
)
from tutor.figures.basic import Figure, TextFigure
from tutor.figures.faces import FaceFigure, NamedTilesFigure, full_name, looks
from tutor.questions.drill import Hint, hint
from tutor.questions.fields import Answer, ChoiceField, Field, TilePickField
from tutor.rules.core.names import say
from tutor.rules.core.notation import parse_tiles, pictured, write_tiles
from tutor.rules.core.tiles import (
    KINDS,
    Tile,
    Wind,
)


@dataclass(frozen=True)
class FacePickField(TilePickField):
    """Large tiles to tap, which are described but not named."""

    numerals: bool = True

    def spoken(self, tile: Tile) -> str:
        return looks(tile, self.numerals)


class _TilesQuestion(TilesDrill):
    @cached_property
    def shown(self) -> tuple[Tile, ...]:
        return parse_tiles(self.data["hand"])

    @property
    @abstractmethod
    def wanted(self) -> list[Tile]:
        """The tiles that are the answer."""

    @property
    @abstractmethod
    def family_id(self) -> str:
        """The family that the question is about."""

    @property
    def family(self) -> Family:
        return FAMILIES[self.family_id]

    def figures(self) -> Sequence[Figure]:
        return []

    def revealed(self) -> Sequence[Figure]:
        return [_named(self.shown, self.wanted)]

    def key(self) -> Answer:
        return {"tiles": write_tiles(sorted(tile.plain for tile in self.wanted))}

    def needs(self) -> Collection[str]:
        topic = "suits" if self.data.get("pick") in SUIT_FAMILIES else self.family_id
        return [f"tiles.{topic}", *([] if self.data["numerals"] else ["tiles.no_numerals"])]

    def lapses(self, answer: Answer) -> Collection[str]:
        return self.needs()

    def hints(self) -> Sequence[Hint]:
        return [hint("what to look for", self.family.rule)]

    def pick_field(self, label: str, *, single: bool) -> Field:
        numerals = self.data["numerals"]
        return FacePickField("tiles", label, [self.shown], single, typable=False, numerals=numerals)

    def wrongly_picked(self, answer: Answer) -> list[Tile]:
        wanted = [tile.plain for tile in self.wanted]
        return [tile for tile in _picked(answer) if tile not in wanted and tile in KINDS]


class _OneTileQuestion(_TilesQuestion):
    @property
    def family_id(self) -> str:
        return home_of(self.wanted[0])

    def explain(self, answer: Answer) -> Sequence[Figure]:
        tiles = [self.wanted[0].plain, *self.wrongly_picked(answer)]
        told = [
            say(
                "{tile} is the {name}: it shows {looks}.",
                tile=tile,
                name=full_name(tile),
                looks=looks(tile),
            )
            for tile in tiles
        ]
        return [*map(TextFigure, told), TextFigure(self.family.rule)]

    def hints(self) -> Sequence[Hint]:
        # Its relatives narrow the search, and leave the last step to the learner.
        others = sorted(self.family.tiles - {self.wanted[0]})
        return [*super().hints(), Hint("the rest of its family", [_named(others)])]


class NameTileQuestion(_OneTileQuestion):
    """One tile is shown, and `names` has the tiles whose names are offered."""

    task = "names"
    text = "Which tile is this?"

    @property
    def wanted(self) -> list[Tile]:
        return list(self.shown)

    def figures(self) -> Sequence[Figure]:
        return [FaceFigure(self.shown[0], self.data["numerals"])]

    def revealed(self) -> Sequence[Figure]:
        return [_named(parse_tiles(self.data["names"]), self.wanted)]

    def fields(self) -> Sequence[Field]:
        names = {tile.code: full_name(tile) for tile in parse_tiles(self.data["names"])}
        return [ChoiceField("tiles", "Its name", names)]


class FindTileQuestion(_OneTileQuestion):
    """Several tiles are shown. Stored questions name the one to `find` by its `full_name`."""

    task = "find"

    @property
    def wanted(self) -> list[Tile]:
        return [tile for tile in self.shown if full_name(tile) == self.data["find"]]

    @property
    def text(self) -> str:
        return f"Find the {self.data['find']}."

    def fields(self) -> Sequence[Field]:
        return [self.pick_field("The tile", single=True)]


class PickFamilyQuestion(_TilesQuestion):
    """Several tiles are shown, and `pick` is the family to pick out."""

    task = "pick"

    @property
    def family_id(self) -> str:
        return str(self.data["pick"])

    @property
    def family(self) -> Family:
        if self.family_id == "value":
            return value_family(Wind(self.data["seat"]), Wind(self.data["round"]))
        return super().family

    @property
    def wanted(self) -> list[Tile]:
        return [tile for tile in self.shown if tile.plain in self.family.tiles]

    @property
    def text(self) -> str:
        if self.family_id == "value":
            seat, round = (Wind(self.data[wind]).tile.name for wind in ("seat", "round"))
            return f"You sit {seat} in the {round} round. Pick every value tile."
        return f"Pick every {self.family.member}."

    def fields(self) -> Sequence[Field]:
        return [self.pick_field("The tiles", single=False)]

    def explain(self, answer: Answer) -> Sequence[Figure]:
        picked, lines = _picked(answer), [self.family.rule]
        if picked and (missed := [tile for tile in self.wanted if tile.plain not in picked]):
            lines.append(say("You missed {missed}.", missed=pictured(missed)))
        for tile in self.wrongly_picked(answer):
            lines.append(
                say(
                    "{tile} does not belong: it is the {name}.",
                    tile=tile,
                    name=full_name(tile),
                )
            )
        return [*map(TextFigure, lines)]


def _picked(answer: Answer) -> tuple[Tile, ...]:
    return parse_tiles(answer.get("tiles") or "")


def _named(tiles: Sequence[Tile], marked: Sequence[Tile] = ()) -> NamedTilesFigure:
    return NamedTilesFigure([(tile, full_name(tile)) for tile in tiles], marked)
