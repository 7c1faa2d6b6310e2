"""What every rule set has: a name, options as plain data, and a way to score."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self, TypeVar

from tutor.rules.core.errors import Invalid
from tutor.rules.core.hands import HAND_SIZE
from tutor.rules.core.names import Name, listed, run_on
from tutor.rules.core.position import Position, check_tiles
from tutor.rules.core.readings import ALL_FORMS, Form
from tutor.rules.core.terms import Count, Ruling, Vocabulary
from tutor.rules.core.tiles import KINDS, Tile, Wind
from tutor.rules.scoring.cards import CardLine, NearLine
from tutor.rules.scoring.patterns import Pattern
from tutor.rules.scoring.working import Working

OptionValue = bool | int | str
_Value = TypeVar("_Value", bound=OptionValue)

# The record fields that some games know and others do not, each with its label.
OPTIONAL_FIELDS = {
    "round": "Round wind",
    "dora": "Dora indicators",
    "ura": "Ura indicators",
    "honba": "Counters (honba)",
    "sticks": "Riichi deposits (sticks)",
    "discards": "Discards",
    "discarder": "Discarder",
    "flowers": "Flowers and seasons",
    "others": "The other hands",
    "kita": "Kita (Norths set aside)",
    "repeats": "Dealer’s repeats",
}
# Those of them that are a small whole number, each with its short label on the felt.
NUMBER_FIELDS = {"honba": "Counters", "sticks": "Deposits", "repeats": "Repeats"}
_UNSET = Position._field_defaults

_YES_OR_NO = {True: "yes", False: "no"}
_SPELLINGS = {
    **dict.fromkeys(("1", "true", "yes", "on"), True),
    **dict.fromkeys(("0", "false", "no", "off", ""), False),
}


class Amounts(dict[int, str]):
    """The choices of an option that takes any whole number in a range. Menus offer the usual."""

    def __init__(self, allowed: range, *usual: int) -> None:
        super().__init__({amount: f"{amount:,}" for amount in usual})
        self.allowed = allowed

    def __missing__(self, amount: int) -> str:
        return f"{amount:,}"


class Option(NamedTuple):
    """A point on which the tables of one game differ, and the values that it can take."""

    id: str
    label: str
    choices: Mapping[Any, str]
    """Each value that it can take, and the words for it."""
    scoring: bool
    """Whether it can change a hand's score, rather than only how play goes."""
    question: str = ""
    """The option in a beginner's words, as a question that each of its choices answers."""

    @property
    def is_amount(self) -> bool:
        return isinstance(self.choices, Amounts)

    def offered(self, current: OptionValue) -> dict[Any, str]:
        """The choices for a menu. They include the current value, even if it is not a usual one."""
        return {**self.choices, current: self.choices[current]}

    def read(self, given: object) -> OptionValue:
        """The value that `given` spells, whether it came from JSON, a form or a flag."""
        text = str(given).strip().lower()
        if isinstance(self.choices, Amounts):
            return self._read_amount(text, self.choices.allowed)
        values: list[OptionValue] = list(self.choices)
        for value in values:
            if _SPELLINGS.get(text) is value or text == str(value):
                return value
        choices = listed([str(value).lower() for value in values], "or")
        raise Invalid(f"The option {self.id} takes {choices}.", field="options")

    def _read_amount(self, text: str, allowed: range) -> int:
        whole = re.fullmatch(r"([0-9]{1,9})(\.0)?", text)
        if whole and int(whole[1]) in allowed:
            return int(whole[1])
        raise Invalid(
            f"The option {self.id} takes a whole number from {allowed[0]} to {allowed[-1]:,}.",
            field="options",
        )


def option(
    default: _Value,
    label: str,
    choices: Mapping[Any, str] = _YES_OR_NO,
    *,
    scoring: bool = True,
    question: str = "",
) -> _Value:
    """Declare an option, as a field of a rule set."""
    return field(default=default, metadata={"option": (label, choices, scoring, question)})


def labelled(*fields: str) -> dict[str, str]:
    """These of the `OPTIONAL_FIELDS` with their usual labels, for a game's `known_fields`."""
    return {name: OPTIONAL_FIELDS[name] for name in fields}


def read_yes_or_no(given: object) -> bool | None:
    return _SPELLINGS.get(str(given).strip().lower())


class GameReference(NamedTuple):
    """How the reference lists a game that has a page of its own."""

    blurb: str
    emblem: str
    """A few tiles that stand for the game."""
    also: str = ""
    """What else people call it, with commas between."""
    patterns_page: str = ""
    """The address that lists its patterns, if they are those of another game."""


class ScoreTable(NamedTuple):
    """Figures that a game's players know by heart."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str | Name]]


@dataclass(frozen=True)
class RuleSet(ABC):
    """One game's rules, with a value for each of its options.

    A subclass declares a game. The calculator, the drills, the reference and the lessons are all
    built from what it declares here, so none of them has a list of games.
    """

    id: str
    name: str

    game: ClassVar[str]
    """The id of its game, such as "riichi", which is also the name of the game's package."""
    game_name: ClassVar[str]
    lineage: ClassVar[tuple[str, int]]
    """The game's family and rough year, such as ("Chinese", 1915), which order comparisons."""
    words: ClassVar[Vocabulary]
    counts: ClassVar[tuple[Count, ...]]
    """What a scoring question asks for, in order. The last is always `points`."""
    example: ClassVar[Mapping[str, str]]
    """A winning hand for the calculator to offer, as the fields of a hand record."""
    rulings: ClassVar[Mapping[str, Ruling]] = {}
    reference: ClassVar[GameReference | None] = None
    track: ClassVar[str] = ""
    """The track of lessons that it takes whole. Other lessons name the games that take them."""
    seats: ClassVar[tuple[Wind, ...]] = tuple(Wind)
    """The seats at its table, in turn order."""
    kinds: ClassVar[tuple[Tile, ...]] = KINDS
    """The kinds of tile in its set, which has four of each. Flowers are apart."""
    has_chi: ClassVar[bool] = True
    """Whether a sequence may be called."""
    has_card: ClassVar[bool] = False
    """Whether a win is a line of a printed card, with jokers, flowers in hand and exposures."""
    stake_options: ClassVar[tuple[str, ...]] = ()
    """The options that a hand record may also give as fields of their own."""
    target: ClassVar[int] = 0
    """The points that somebody needs for the game to end on time, if it has such a rule."""
    hand_size: ClassVar[int] = HAND_SIZE
    """How many tiles a player holds between turns: 13 or 16."""
    unscored_hand_size: ClassVar[int | None] = None
    """Another size of hand, in which the calculator names the patterns but gives no score."""
    line_names: ClassVar[Mapping[str, Name]] = {}
    """The lines of a working that are not patterns, such as the sources of fu."""
    implied_flags: ClassVar[Mapping[str, str]] = {
        "double_riichi": "riichi",
        "kong_on_kong": "rinshan",
    }
    """For each of these flags, a broader one that a hand with it also has in this game."""
    shows_discarder: ClassVar[bool] = True
    """Whether a picture of a hand says whose discard it won on."""

    @property
    @abstractmethod
    def patterns(self) -> Mapping[str, Pattern]:
        """Every pattern that scores under these options, by id."""

    @property
    def game_in_a_sentence(self) -> str:
        """The game's name as it follows "Play", such as "Hong Kong mahjong"."""
        return f"{self.game_name} mahjong"

    @property
    def pattern_names(self) -> Mapping[str, Name]:
        """The name of each pattern that a lesson on this game may speak of."""
        return {id: pattern.name for id, pattern in self.patterns.items()}

    def worth(self, pattern: str, opened: bool = False) -> str:
        """A pattern's value in words, such as "3 faan", in a closed hand or an open one."""
        found = self.patterns[pattern]
        if opened and found.open is not None:
            return str(found.open or "nothing")
        return found.worth or str(found.value)

    @property
    def summary(self) -> Sequence[str]:
        """The paragraphs that open its page of the reference. *Stars* mark the title of a book."""
        return ()

    @property
    def tables(self) -> Mapping[str, ScoreTable]:
        """The tables for its page of the reference and for hints, by title."""
        return {}

    @property
    def hand_sizes(self) -> list[int]:
        """The sizes of hand that the calculator takes, the usual one first."""
        return [size for size in (self.hand_size, self.unscored_hand_size) if size]

    def table_facts(self, position: Position) -> Sequence[str]:
        """What else a picture of a hand must say to settle its score, such as the stakes.

        Pictures name each changed option themselves, except for those with `Amounts`.
        """
        return ()

    @property
    def unconfirmed(self) -> frozenset[str]:
        """The options whose preset values no source confirms. No page may show them as checked."""
        return frozenset()

    @property
    def has_red_fives(self) -> bool:
        return False

    @property
    @abstractmethod
    def known_fields(self) -> Mapping[str, str]:
        """The `OPTIONAL_FIELDS` that count in this game, each with its label."""

    @property
    @abstractmethod
    def known_flags(self) -> Mapping[str, str]:
        """The flags that count in this game, each with what happened."""

    @property
    @abstractmethod
    def cheapest_win(self) -> int:
        """The least that a winner can collect."""

    @property
    def forms(self) -> frozenset[Form]:
        return ALL_FORMS

    @abstractmethod
    def score(self, position: Position) -> Working:
        """The hand's value, or a `Refusal` that says why it has none."""

    def check_supply(self, position: Position) -> None:
        """Refuse tiles that this game's set cannot supply, in a hand of any size."""
        check_tiles(position)

    def check_table(self, position: Position) -> None:
        """Refuse a seat, a tile or a meld that this game's table does not have."""
        return

    @property
    def card(self) -> Sequence[CardLine]:
        """The lines that win, in a game that has a card."""
        return ()

    @property
    def own_card(self) -> str:
        """The card as text, if it is one that a player typed in."""
        return ""

    def with_card(self, given: object) -> Self:
        """These rules with the `card` of a record. A game that has no card ignores it."""
        return self

    def nearest(self, position: Position) -> Sequence[NearLine]:
        """The lines of the card that a hand can still make, the nearest first."""
        return ()

    def is_furiten(self, position: Position) -> bool:
        """Whether the player's discards bar a win on another's. Most games have no such rule."""
        return False

    def retold(self, position: Position) -> Position:
        """A position from another game, with the same events under this game's flags."""
        return position

    def not_counted(self, position: Position) -> list[str]:
        """The fields and flags that `position` has and this game does not know."""
        names = [name for name, unset in self._unknown.items() if getattr(position, name) != unset]
        if position.flags:
            names += sorted(position.flags.difference(self.known_flags))
        return names

    def not_counted_notes(self, position: Position) -> Iterator[str]:
        names = self.not_counted(position)
        if names:
            labels = [OPTIONAL_FIELDS.get(name, name).replace("_", " ") for name in names]
            yield f"Not counted under {self.name} rules: {listed(list(map(run_on, labels)))}."

    def red_five_notes(self, position: Position) -> Iterator[str]:
        if not self.has_red_fives and any(tile.red for tile in position.owned):
            yield "These rules have no red fives, so a red five counts as a plain one."

    def counted(self, position: Position) -> Position:
        """The position without what this game does not know."""
        flags = position.flags | {self.implied_flags.get(flag, flag) for flag in position.flags}
        return position._replace(flags=flags.intersection(self.known_flags), **self._unknown)

    @cached_property
    def _unknown(self) -> dict[str, Any]:
        """The fields that this game does not know, each with the value that it has when unset."""
        return {name: _UNSET[name] for name in OPTIONAL_FIELDS if name not in self.known_fields}

    @classmethod
    def options(cls) -> dict[str, Option]:
        return {f.name: Option(f.name, *f.metadata["option"]) for f in fields(cls) if f.metadata}

    def with_options(self, given: Mapping[str, object]) -> Self:
        options = self.options()
        for name in given:
            if name not in options:
                raise Invalid(
                    f"{self.name} has no option “{name}”. It has {listed(list(options))}.",
                    field="options",
                )
        values: dict[str, Any] = {name: options[name].read(given[name]) for name in given}
        return replace(self, **values)
