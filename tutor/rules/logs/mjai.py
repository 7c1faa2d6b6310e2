"""The mjai log format: a JSON object for each event, one to a line. No rule is stated here."""

import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from tutor.rules.core.errors import Invalid
from tutor.rules.core.hands import HAND_SIZE, MeldType
from tutor.rules.core.tiles import KINDS, RED_FIVES, Tile, Wind

# The longest hand that the rules allow has under 300 events.
_MOST_EVENTS = 1000

TILE_NAMES = {
    **{tile: tile.code for tile in KINDS[:27]},
    **dict(zip(KINDS[27:], "ESWNPFC", strict=True)),
    **{red: f"{red.plain}r" for red in RED_FIVES},
}
_TILES = {name: tile for tile, name in TILE_NAMES.items()}
MELD_TYPES = {
    MeldType.CHI: "chi",
    MeldType.PON: "pon",
    MeldType.OPEN_KAN: "daiminkan",
    MeldType.ADDED_KAN: "kakan",
    MeldType.CLOSED_KAN: "ankan",
}
NORTH_ASIDE = "nukidora"
"""Some programs call this event `kita`."""
# Programs differ on the name of a winner's list of ura dora indicators.
_URA_NAMES = ("ura_markers", "uradora_markers", "uradora_marker")

STAND_IN_NAMES = tuple(f"Player {n}" for n in (1, 2, 3, 4))

_LINE = re.compile(r"\S.*")
_START_OF_HAND = re.compile(r'"type"[ \t]*+:[ \t]*+"start_kyoku".*')
_AFTER_ITEM = re.compile(r"\s*+(?:,\s*+|(\])\s*+\Z)")
_decode = json.JSONDecoder().raw_decode

_EMPTY = "The file is empty."
NOT_A_LOG = "This is not an mjai log, nor Tenhou's XML, nor the JSON of tenhou.net/6."

MjaiEvent = Mapping[str, Any]
"""An event on its way into a log, with its tiles as `Tile`s."""


class BadLog(Invalid):
    """The file is not a whole log of a game."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class LogEvent(NamedTuple):
    """An event that has been read from a log."""

    line: int
    type: str
    fields: Mapping[str, Any]
    """The fields that the referee needs, checked, with tiles as `Tile`s."""

    @property
    def ura(self) -> tuple[Tile, ...]:
        return next(filter(None, map(self.fields.get, _URA_NAMES)), ())


class LoggedHand(NamedTuple):
    start: LogEvent
    entries: list[LogEvent]
    """The events after the deal, up to `end_kyoku`."""
    fault: BadLog | None = None
    """What stopped the reading before that. An illegal action may come earlier still."""


def in_lines(text: str) -> str:
    """One event to a line, from any line ends or from a JSON array of events."""
    if text.lstrip().startswith("["):
        with suppress(ValueError, RecursionError):
            return "\n".join(_array_items(text.lstrip()[1:].lstrip()))
    return text if "\n" in text else text.replace("\r", "\n")


def _array_items(text: str) -> Iterator[str]:
    """The items after a JSON array's opening bracket, as far as the first that is no event."""
    start = 0
    while True:
        item, end = _decode(text, start)
        yield text[start:end].replace("\n", " ")
        after = _AFTER_ITEM.match(text, end)
        if not after:
            raise ValueError
        if after[1] or not _type_of(item):
            return
        start = after.end()


def read_log(text: str, first_line: int = 1) -> Iterator[LoggedHand]:
    """Each hand in turn, so that those before a fault can still be used."""
    hand, any_hand = None, False
    try:
        for entry in _entries(text, first_line):
            if hand and entry.type in ("start_game", "start_kyoku", "end_game"):
                raise BadLog("A hand is cut off: it has no end_kyoku.", entry.line)
            if entry.type == "start_kyoku":
                hand, any_hand = LoggedHand(entry, []), True
            elif hand:
                hand.entries.append(entry)
                if entry.type == "end_kyoku":
                    yield hand
                    hand = None
                elif len(hand.entries) > _MOST_EVENTS:
                    raise BadLog("This hand goes on for longer than any hand can.", entry.line)
            elif entry.type not in ("start_game", "end_game"):
                raise BadLog(f"This {entry.type} event has no start_kyoku before it.", entry.line)
        if hand:
            last = (hand.entries or [hand.start])[-1]
            raise BadLog("The log is cut off in the middle of a hand.", last.line)
    except BadLog as fault:
        if not hand:
            raise
        yield hand._replace(fault=fault)
    if not any_hand:
        raise BadLog("The log is cut off before its first hand." if text.strip() else _EMPTY)


def is_finished(text: str) -> bool:
    """Whether the log runs to the end of a game. One that stops between hands can still be read."""
    return "end_game" in text.rstrip().rpartition("\n")[2]


def player_count(text: str) -> int:
    """How many are dealt the log's first hand, or 4 if that cannot be read."""
    for start in hand_starts(text)[:1]:
        # Only the deal's line is read, since the hand may be very long.
        with suppress(BadLog):
            return len(next(read_log(text[start:].partition("\n")[0])).start.fields["tehais"])
    return len(Wind)


def player_names(text: str) -> list[str]:
    """The names in a log's `start_game`, cut short, with stand-ins for any that it lacks."""
    players = player_count(text)
    try:
        given = json.loads(text.lstrip().partition("\n")[0])["names"]
    except (ValueError, RecursionError, KeyError, TypeError):
        given = None
    names = given if isinstance(given, list) and len(given) in (players, 4) else [""] * players
    cleaned = [printable(name) if isinstance(name, str) else "" for name in names[:players]]
    return [name or STAND_IN_NAMES[n] for n, name in enumerate(cleaned)]


def printable(name: str, longest: int = 30) -> str:
    """The name on one line, without control characters. The joiner inside an emoji stays."""
    spaced = unicodedata.normalize("NFC", " ".join(name[:1000].split()))
    return "".join(char for char in spaced if char.isprintable() or char == "\u200d")[:longest]


def hand_starts(text: str) -> list[int]:
    """Where each hand's first line begins in the text. No event is read or checked."""
    return [text.rfind("\n", 0, found.start()) + 1 for found in _START_OF_HAND.finditer(text)]


def write_events(events: Iterable[MjaiEvent]) -> str:
    dump = json.JSONEncoder(separators=(",", ":"), default=TILE_NAMES.__getitem__).encode
    return "".join(f"{dump(event)}\n" for event in events)


def _entries(text: str, first_line: int) -> Iterator[LogEvent]:
    # Most lines of a log come many times over.
    read = lru_cache(maxsize=4096)(_read_line)
    number, counted_to = first_line, 0
    for index, found in enumerate(_LINE.finditer(text)):
        start, line = found.start(), found[0]
        number += text.count("\n", counted_to, start)
        counted_to, first = start, not index and first_line == 1
        try:
            type, fields = read(line)
        except BadLog as fault:
            raise BadLog(str(fault), number) from None
        except (ValueError, RecursionError):
            if not _LINE.search(text, found.end()) and (index or line.startswith('{"type"')):
                raise BadLog("The log is cut off in the middle of a line.", number) from None
            type = None
        if not type:
            raise BadLog(NOT_A_LOG if first else "This line is not an mjai event.", number)
        if type != "none":
            yield LogEvent(number, type, fields)


def _read_line(line: str) -> tuple[str | None, dict[str, Any]]:
    """The type and the fields of a line's event. The type is None if the line is other JSON."""
    event = json.loads(line)
    type = _type_of(event)
    if type == "kita":
        type = NORTH_ASIDE
    return type, _read_fields(type, event) if type else {}


def _type_of(event: object) -> str | None:
    type = event.get("type") if isinstance(event, dict) else None
    return type if isinstance(type, str) and type in _FIELDS else None


def _read_fields(type: str, event: dict[str, Any]) -> dict[str, Any]:
    if type == "start_kyoku":
        event = _without_an_empty_seat(event)
    fields = {}
    for word in _FIELDS[type].split():
        name = word.rstrip("?")
        if name == word or event.get(name) is not None:
            try:
                fields[name] = _READERS[name](event[name])
            except BadLog:
                raise
            except (KeyError, TypeError, ValueError):
                raise BadLog(f"This {type} event has no readable “{name}”.") from None
    return fields


def _without_an_empty_seat(start: dict[str, Any]) -> dict[str, Any]:
    """Some three-player logs keep a fourth seat, with no tiles or hidden ones, and no points."""
    match start:
        case {"tehais": [*hands, [] | ["?", *_]], "scores": [*scores, 0]} if len(scores) == 3:
            return {**start, "tehais": hands, "scores": scores}
        case {"tehais": [*hands, []]} if len(hands) == 3:
            return {**start, "tehais": hands}
    return start


def _tile(value: object) -> Tile:
    if value == "?":
        raise BadLog("The log hides some tiles as “?”. A replay needs every player's tiles.")
    return _TILES[value if isinstance(value, str) else ""]


def _number(low: int, high: int) -> Callable[[object], int]:
    def read(value: object) -> int:
        if type(value) is not int or not low <= value <= high:
            raise ValueError
        return value

    return read


def _list(item: Callable[[object], Any], low: int, high: int) -> Callable[[object], Any]:
    def read(value: object) -> tuple[Any, ...]:
        if not isinstance(value, list) or not low <= len(value) <= high:
            raise ValueError
        return tuple(map(item, value))

    return read


_CALL = "actor target pai consumed"
# The fields that are read, with "?" for those that may be missing. A result is never read.
_FIELDS = {
    "start_kyoku": "bakaze oya honba kyotaku? scores? dora_marker tehais",
    "tsumo": "actor pai",
    "dahai": "actor pai",
    "reach": "actor",
    "reach_accepted": "actor",
    "chi": _CALL,
    "pon": _CALL,
    "daiminkan": _CALL,
    "kakan": "actor pai",
    "ankan": "actor consumed",
    NORTH_ASIDE: "actor",
    "kita": "actor",
    "dora": "dora_marker",
    "hora": "actor target pai? " + " ".join(f"{name}?" for name in _URA_NAMES),
    **dict.fromkeys(("start_game", "ryukyoku", "end_kyoku", "end_game", "none"), ""),
}
_READERS: dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys(("actor", "target", "oya"), _number(0, 3)),
    **dict.fromkeys(("honba", "kyotaku"), _number(0, 999)),
    **dict.fromkeys(("pai", "dora_marker"), _tile),
    **dict.fromkeys(("consumed", *_URA_NAMES), _list(_tile, 0, 5)),
    "bakaze": {wind.value: wind for wind in Wind}.__getitem__,
    "scores": _list(_number(-(10**7), 10**7), 3, 4),
    "tehais": _list(_list(_tile, HAND_SIZE, HAND_SIZE), 3, 4),
}
