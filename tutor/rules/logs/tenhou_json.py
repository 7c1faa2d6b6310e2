"""The JSON of tenhou.net/6, which Mahjong Soul's export tools write too, turned into mjai events.

A hand is a list: its number, counters and deposits; the scores; the dora and the ura indicators;
then for each player the deal, the tiles taken and the tiles given up; and last the result.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Any

from tutor.rules.core.tiles import KINDS, RED_FIVES, Tile
from tutor.rules.logs.mjai import NORTH_ASIDE, BadLog, MjaiEvent
from tutor.rules.logs.tenhou import (
    TenhouLog,
    damaged_as_refusal,
    server_rules,
    start_of_hand,
)
from tutor.rules.logs.turn_order import LoggedTurn, in_turn_order
from tutor.rules.scoring.ruleset import RuleSet

_TILES = {
    **{10 * (tile.kind // 9 + 1) + tile.kind % 9 + 1: tile for tile in KINDS},
    **dict(enumerate(RED_FIVES, 51)),
}
_TILE_JUST_DRAWN, _NO_DISCARD = 60, 0
_MOST_TURNS = 50
_WIN = "和了"
_CALLS = {"c": "chi", "p": "pon", "m": "daiminkan"}
# A letter stands before the tile that was called or added, among the meld's other tiles.
_MELD = re.compile(r"((?:\d\d){0,3})([cpmka])((?:\d\d){1,4})")

# The room's name tells the servers apart. A room of Tenhou's has 喰 if it allows open tanyao.
_MAHJONG_SOUL_ROOM = re.compile("[間间]|友人|大会戦|Room|Friendly|Tour?nament")
_NO_OPEN_TANYAO = re.compile("[般上特鳳若銀琥孔][東南](?!喰)")


def read_tenhou_json(log: Mapping[str, Any]) -> TenhouLog:
    with damaged_as_refusal("The log's start"):
        hands = list(log["log"])
        rules = _rules(dict(log.get("rule") or {}), _player_count(hands))
        names, seat = list(log.get("name") or ()), log.get("_target_actor")
    events = (_events(hand, number) for number, hand in enumerate(hands, 1))
    return TenhouLog(
        names, rules, events, seat if type(seat) is int and 0 <= seat < len(rules.seats) else None
    )


def _player_count(hands: Sequence[Any]) -> int:
    match hands:
        case [[*_, [], [], [], _], *_]:
            return 3
    return 4


def _rules(rule: Mapping[str, Any], players: int) -> RuleSet:
    room = str(rule.get("disp", "")).removeprefix("三")
    reds = [count for name, count in rule.items() if name in ("aka", "aka51", "aka52", "aka53")]
    if rule.get("aka52") == 2:
        raise BadLog("This game has four red fives, and the referee's set has only three.")
    no_reds = reds and all(count == 0 for count in reds)
    preset = server_rules(players, bool(_MAHJONG_SOUL_ROOM.search(room)))
    return preset.with_options(
        {"red_fives": not no_reds, "open_tanyao": not _NO_OPEN_TANYAO.match(room)}
    )


def _events(hand: Any, number: int) -> list[MjaiEvent]:
    with damaged_as_refusal(f"Hand {number} of the log"):
        (deal, honba, sticks), scores, dora, ura, *lists, result = hand
        first, *later = _tiles(dora)
        dealt = [_tiles(lists[3 * n]) for n in range(4)]
        start = start_of_hand(deal, honba, sticks, scores, first, dealt)
        turns = [_turns(n, lists[3 * n + 1], lists[3 * n + 2]) for n in range(len(start["tehais"]))]
        played = in_turn_order(turns, start["oya"])
        return [start, *_with_indicators(played, later), *_ending(result, _tiles(ura))]


def _tiles(codes: Sequence[int]) -> list[Tile]:
    return [_TILES[code] for code in codes]


def _turns(actor: int, taken: Sequence[Any], given: Sequence[Any]) -> list[LoggedTurn]:
    if not len(given) <= len(taken) <= _MOST_TURNS:
        raise ValueError
    turns: list[LoggedTurn] = []
    for took, gave in zip_longest(taken, given):
        if isinstance(took, str):
            first = _meld(actor, took, _CALLS)
        else:
            first = {"type": "tsumo", "actor": actor, "pai": _TILES[took]}
        turns.append([first, *_given_up(actor, gave, first["pai"])])
    return turns


def _given_up(actor: int, code: int | str | None, drawn: Tile) -> Iterator[MjaiEvent]:
    if code in (None, _NO_DISCARD):
        return
    if isinstance(code, str) and code.startswith("r"):
        yield {"type": "reach", "actor": actor}
        code = int(code[1:])
    if code == "f44":
        yield {"type": NORTH_ASIDE, "actor": actor}
    elif isinstance(code, str):
        yield _meld(actor, code, {"k": "kakan", "a": "ankan"})
    elif code:
        tile = drawn if code == _TILE_JUST_DRAWN else _TILES[code]
        yield {"type": "dahai", "actor": actor, "pai": tile}


def _meld(actor: int, text: str, types: Mapping[str, str]) -> MjaiEvent:
    if not (found := _MELD.fullmatch(text)):
        raise ValueError
    before, letter, after = found.groups()
    tiles = _tiles([int(code) for code in re.findall("..", before + after)])
    event = {"type": types[letter], "actor": actor}
    if letter == "a":
        return {**event, "consumed": tiles}
    place = len(before) // 2
    called = tiles.pop(place)
    # As on a table: a tile from the left lies first, and one from the right lies last.
    seats_back = min(place, 2) + 1
    return {**event, "target": (actor - seats_back) % 4, "pai": called, "consumed": tiles}


def _ending(result: Sequence[Any], ura: Sequence[Tile]) -> list[MjaiEvent]:
    """Who won, and on whose tile. The points and the kind of draw are the referee's to work out."""
    if result[0] != _WIN:
        return [{"type": "ryukyoku"}]
    return [
        {"type": "hora", "actor": winner, "target": source, "ura_markers": ura}
        for winner, source, *_ in result[2::2]
    ]


def _with_indicators(
    events: Sequence[MjaiEvent], indicators: Sequence[Tile]
) -> Iterator[MjaiEvent]:
    """Each further indicator follows its kan. The referee knows when it is really turned."""
    left = list(indicators)
    for event in events:
        yield event
        if event["type"].endswith("kan") and left:
            yield {"type": "dora", "dora_marker": left.pop(0)}
