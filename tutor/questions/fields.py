"""The ways to answer. Each has a template of its name in `fields/`."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from tutor.figures.basic import Words
from tutor.questions import pads
from tutor.questions.typed_payments import read_payment, same_payment
from tutor.rules.core.errors import Invalid
from tutor.rules.core.hands import Hand
from tutor.rules.core.names import Sentence, counted, signed
from tutor.rules.core.notation import parse_tile, parse_tiles, pictured, write_tiles
from tutor.rules.core.tiles import Tile

# By field name, as JSON. A field that was left empty is None.
Answer = Mapping[str, Any]

# What groups thousands, or stands between a number and its sign or unit.
_SPACING = re.compile(r"[, ](?=[0-9]{3}(?![0-9]))|(?<=[+-]) | (?=[a-z])")


@dataclass(frozen=True)
class Field(ABC):
    name: str
    label: str
    _: KW_ONLY
    help: str = ""

    @abstractmethod
    def read(self, typed: Sequence[str]) -> Any:
        """The value in what a form sent, which is not empty. Raises `Invalid`."""

    def show(self, value: Any) -> list[Words]:
        return [str(value)]

    def agrees(self, given: Any, key: Any) -> bool:
        return bool(given == key)


@dataclass(frozen=True, kw_only=True)
class TypedField(Field):
    """A field that is typed at a keyboard, and tapped on its pad on a touch screen."""

    pad: pads.Pad = pads.DIGITS
    example: str = ""
    """How to type an answer. A touch screen shows the pad's help instead."""


@dataclass(frozen=True)
class NumberField(TypedField):
    signed: bool = False
    shows_plus: bool = True
    """Whether a signed number above zero is written with its sign, as a gain is."""
    words: Mapping[str, int] = field(default_factory=dict, hash=False)
    """Words that stand for a number."""

    def read(self, typed: Sequence[str]) -> int:
        text = unicodedata.normalize("NFKC", typed[0]).lower().replace("−", "-").strip()
        if text in self.words:
            return self.words[text]
        sign = "[+-]?" if self.signed else r"\+?"
        unit = f"(?:{re.escape(self.name)}|points?)?"
        if number := re.fullmatch(rf"({sign}[0-9]{{1,7}})(?:\.0)?{unit}", _SPACING.sub("", text)):
            return int(number[1])
        raise Invalid(
            f"“{typed[0][:40]}” is not a whole number{'' if self.signed else ' of 0 or more'}."
        )

    def show(self, value: int) -> list[Words]:
        has_sign = self.signed and (self.shows_plus or value < 0)
        return [signed(value) if has_sign else f"{value:,}"]


@dataclass(frozen=True)
class PaymentField(TypedField):
    """A total, or the payments as players say them. The key is as `Payout.spoken` gives it."""

    pad: pads.Pad = field(default=pads.PAYMENT, kw_only=True)

    def read(self, typed: Sequence[str]) -> str:
        return read_payment(typed[0])

    def agrees(self, given: str | None, key: str) -> bool:
        return given is not None and same_payment(given, key)


@dataclass(frozen=True)
class ChoiceField(Field):
    """A field in which the learner picks one of the options."""

    options: Mapping[str, Words]

    def read(self, typed: Sequence[str]) -> str:
        if len(set(typed)) > 1:
            raise Invalid(f"Choose one answer, not {len(set(typed))}.")
        return _offered(typed, self.options)[0]

    def show(self, value: str) -> list[Words]:
        return [self.options.get(value, value)]


@dataclass(frozen=True)
class ChoicesField(Field):
    """A field in which the learner picks any options. Offer `none` if none may be right."""

    options: Mapping[str, Words]

    def read(self, typed: Sequence[str]) -> list[str]:
        chosen = _offered(typed, self.options)
        if "none" in chosen and len(chosen) > 1:
            others = counted(len(chosen) - 1, "other answer")
            raise Invalid(f"You chose “none” and {others}. It is one or the other.")
        return chosen

    def show(self, value: list[str]) -> list[Words]:
        return [self.options.get(item, item) for item in value]

    def agrees(self, given: list[str] | None, key: list[str]) -> bool:
        return set(given or ()) == set(key)


@dataclass(frozen=True)
class TilePickField(Field):
    """Tiles, tapped or typed. The value is their kinds in order, as `write_tiles` gives them."""

    rows: Sequence[Sequence[Tile]]
    single: bool = False
    typable: bool = True

    def read(self, typed: Sequence[str]) -> str:
        kinds = {tile.plain for text in typed for tile in parse_tiles(text)}
        if self.single and len(kinds) > 1:
            raise Invalid(f"Choose one tile, not {len(kinds)}.")
        return write_tiles(sorted(kinds))

    def show(self, value: str) -> list[Words]:
        return [pictured(value)]


def _offered(typed: Sequence[str], options: Mapping[str, Words]) -> list[str]:
    for value in typed:
        if value not in options:
            raise Invalid(f"“{value[:40]}” is not one of the choices.")
    return [value for value in options if value in typed]


YES_OR_NO = {"yes": "Yes", "no": "No"}


@dataclass(frozen=True)
class TileChoicesField(ChoicesField):
    """Some of a hand's tiles, or `none`."""

    @property
    def tiles(self) -> list[Tile]:
        return [parse_tile(code) for code in self.options if code != "none"]


def tile_choices(name: str, label: str, hand: Hand, none: str) -> TileChoicesField:
    options = {tile.plain.code: Sentence(tile.plain) for tile in hand.concealed}
    return TileChoicesField(name, label, {**options, "none": none}, help="Tap every one.")


def codes(tiles: Collection[Tile]) -> list[str]:
    """Tiles as the answer to `tile_choices`."""
    return [tile.code for tile in sorted({tile.plain for tile in tiles})] or ["none"]
