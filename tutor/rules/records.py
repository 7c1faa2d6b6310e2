"""Hand records: a position and its rules as plain data, for JSON, addresses and storage."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from tutor.rules.errors import Invalid
from tutor.rules.hands import Hand, Meld, MeldType, meld
from tutor.rules.names import listed
from tutor.rules.notation import parse_tile, parse_tiles, write_tiles
from tutor.rules.position import Position
from tutor.rules.presets import DEFAULT, changed_options, preset
from tutor.rules.riichi.situation import FLAGS
from tutor.rules.ruleset import RuleSet, read_yes_or_no
from tutor.rules.tiles import Tile, Wind, in_order

Record = Mapping[str, Any]

MOST_INDICATORS = 5
MOST_STICKS = 99

_WINDS = {
    spelling: wind
    for wind in Wind
    for spelling in (wind.lower(), wind.name.lower(), wind.tile.code)
}
_MELD_TYPES = {type.value: type for type in MeldType}
_MELD_START = re.compile(r"(?:^|[,;\s]+)((?:(?:open|added|closed)[ -])?[a-z_]+)\s*:")


def read_position(record: Record) -> Position:
    """The position in a record. A list or a flag may also be text, as it is in an address."""
    if not isinstance(record, Mapping):
        raise Invalid("A hand record is an object with fields such as hand and win.")
    given = {}
    for name, value in record.items():
        if name in _READERS and value is not None and value != "":
            try:
                given[name] = _READERS[name](value)
            except Invalid as error:
                raise Invalid(f"{_LABELS[name]}: {error}", field=name) from None
    if not given.get("hand"):
        raise Invalid("Give the hand's concealed tiles, such as 234m567p34678s22s.", field="hand")
    return Position(Hand(in_order(given.pop("hand")), given.pop("melds", ())), **given)


def read_rules(record: Record, default: RuleSet = DEFAULT) -> RuleSet:
    """The rule set that a record names, with its `options` applied."""
    id, options = record.get("rules"), record.get("options")
    rules = default if id is None or id == "" else preset(str(id))
    if isinstance(options, str):
        pairs = [re.split("[:=]", item, maxsplit=1) for item in _items(options)]
        options = {pair[0]: pair[1] if pair[1:] else True for pair in pairs}
    if not options:
        return rules
    if not isinstance(options, Mapping):
        raise Invalid('Write options as {"kiriage": true}.', field="options")
    return rules.with_options(options)


def write_record(position: Position, rules: RuleSet) -> dict[str, Any]:
    melds = [{"type": m.type.value, "tiles": write_tiles(m.tiles)} for m in position.hand.melds]
    record = {**write_rules(rules), "hand": write_tiles(position.hand.concealed), "melds": melds}
    situation = {
        "win": position.win.code if position.win else None,
        "tsumo": position.tsumo,
        "seat": position.seat.value,
        "round": position.round.value,
        "flags": [flag for flag in FLAGS if flag in position.flags],
        "dora": write_tiles(position.dora),
        "ura": write_tiles(position.ura),
        "honba": position.honba,
        "sticks": position.sticks,
        "discards": write_tiles(position.discards),
    }
    for name, value in situation.items():
        # A win states its whole situation; other records say only what is unusual.
        stated = position.win and name != "discards"
        if stated or getattr(position, name) != Position._field_defaults[name]:
            record[name] = value
    return record


def write_rules(rules: RuleSet) -> dict[str, Any]:
    options = changed_options(rules)
    return {"rules": rules.id, "options": options} if options else {"rules": rules.id}


def as_parameters(record: Record) -> dict[str, str]:
    """A record's fields as they stand in an address. Empty ones are left out."""
    return {name: _as_text(value) for name, value in record.items() if value}


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return str(int(value))
    if isinstance(value, list):
        return ",".join(v if isinstance(v, str) else f"{v['type']}:{v['tiles']}" for v in value)
    if isinstance(value, dict):
        return ",".join(f"{name}:{_as_text(item)}" for name, item in value.items())
    return str(value)


def _typed(value: object) -> str:
    return unicodedata.normalize("NFKC", str(value)).strip().lower()


def _items(text: str) -> list[str]:
    return _typed(text).replace(",", " ").split()


def _tile_text(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, list | tuple) and all(isinstance(item, str | Tile) for item in value):
        return " ".join(map(str, value))
    if isinstance(value, Tile):
        return value.code
    raise Invalid("Write tiles as text, such as 123m.")


def _tiles(value: object) -> tuple[Tile, ...]:
    return parse_tiles(_tile_text(value))


def _winning_tile(value: object) -> Tile:
    return parse_tile(_tile_text(value))


def _indicators(value: object) -> tuple[Tile, ...]:
    tiles = _tiles(value)
    if len(tiles) > MOST_INDICATORS:
        raise Invalid(f"There are at most five indicators, not {len(tiles)}.")
    return tiles


def _melds(value: object) -> tuple[Meld, ...]:
    if isinstance(value, str):
        before, *parts = _MELD_START.split(_typed(value))
        if before:
            raise Invalid("Write each meld with its type, as in pon:777z,chi:123m.")
        return tuple(map(_meld, parts[::2], parts[1::2]))
    if not isinstance(value, list | tuple):
        raise Invalid('Write a list, such as [{"type": "pon", "tiles": "777z"}].')
    melds: tuple[Meld, ...] = ()
    for item in value:
        if isinstance(item, str):
            melds += _melds(item)
        elif isinstance(item, dict) and "type" in item and "tiles" in item:
            melds += (_meld(str(item["type"]), _tile_text(item["tiles"])),)
        else:
            raise Invalid("Each meld needs a type and its tiles.")
    return melds


@lru_cache(maxsize=1024)
def _meld(type: str, tiles: str) -> Meld:
    known = _MELD_TYPES.get(re.sub("[ -]", "_", _typed(type)))
    if known is None:
        raise Invalid(f"“{type[:40]}” is no kind of meld. Use {listed(list(_MELD_TYPES), 'or')}.")
    return meld(known, parse_tiles(tiles))


def _yes_or_no(value: object) -> bool:
    answer = value if isinstance(value, bool) else read_yes_or_no(value)
    if answer is None:
        raise Invalid("Give true or false (1 or 0 in an address).")
    return answer


def _wind(value: object) -> Wind:
    wind = _WINDS.get(_typed(value))
    if wind is None:
        raise Invalid("Give E, S, W or N.")
    return wind


def _flags(value: object) -> frozenset[str]:
    if isinstance(value, list | tuple | set | frozenset):
        value = ",".join(map(str, value))
    if not isinstance(value, str):
        raise Invalid('Write a list, such as ["riichi", "ippatsu"].')
    return _named_flags(value)


@lru_cache(maxsize=256)
def _named_flags(text: str) -> frozenset[str]:
    flags = [item.replace("-", "_") for item in _items(text)]
    for flag in flags:
        if flag not in FLAGS:
            raise Invalid(f"There is no flag “{flag[:40]}”. Use {listed(list(FLAGS), 'or')}.")
    return frozenset(flags)


def _sticks(value: object) -> int:
    if type(value) is int and 0 <= value <= MOST_STICKS:
        return value
    if whole := re.fullmatch(r"0*([0-9]{1,2})(\.0)?", _typed(value)):
        return int(whole[1])
    raise Invalid(f"Give a whole number from 0 to {MOST_STICKS}.")


_FIELDS: dict[str, tuple[str, Callable[[object], Any]]] = {
    "hand": ("Hand", _tiles),
    "melds": ("Melds", _melds),
    "win": ("Winning tile", _winning_tile),
    "tsumo": ("Tsumo", _yes_or_no),
    "seat": ("Seat wind", _wind),
    "round": ("Round wind", _wind),
    "flags": ("Flags", _flags),
    "dora": ("Dora indicators", _indicators),
    "ura": ("Ura indicators", _indicators),
    "honba": ("Counters (honba)", _sticks),
    "sticks": ("Riichi deposits (sticks)", _sticks),
    "discards": ("Discards", _tiles),
}
_LABELS = {name: label for name, (label, _) in _FIELDS.items()}
_READERS = {name: reader for name, (_, reader) in _FIELDS.items()}
FIELDS = ("rules", "options", *_FIELDS)
