"""Tenhou's mjlog XML, which has a tag for each event, turned into mjai events."""

from collections.abc import Iterable, Iterator, Mapping
from urllib.parse import unquote
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from tutor.rules.core.tiles import COPIES, KINDS, RED_FIVES, Tile
from tutor.rules.logs.mjai import NORTH_ASIDE, NOT_A_LOG, BadLog, MjaiEvent
from tutor.rules.logs.tenhou import (
    TenhouLog,
    damaged_as_refusal,
    server_rules,
    start_of_hand,
)

LARGEST_XML = 500_000

_NO_RED_FIVES, _NO_OPEN_TANYAO, _THREE_SEATS = 0x02, 0x04, 0x10
_DRAWS, _DISCARDS = "TUVW", "DEFG"

# A tile's number is four times its kind, plus which copy it is. A five's first copy is the red one.
_PLAIN = {number: KINDS[number // COPIES] for number in range(COPIES * len(KINDS))}
_WITH_REDS = _PLAIN | {COPIES * red.kind: red for red in RED_FIVES}
_Tiles = Mapping[int, Tile]


def read_mjlog(text: str) -> TenhouLog:
    root = _parsed(text)
    with damaged_as_refusal("The log's start"):
        kind = int(_attributes(root, "GO")["type"])
    rules = server_rules(3 if kind & _THREE_SEATS else 4).with_options(
        {"red_fives": not kind & _NO_RED_FIVES, "open_tanyao": not kind & _NO_OPEN_TANYAO}
    )
    tiles = _WITH_REDS if rules.has_red_fives else _PLAIN
    hands: list[list[MjaiEvent]] = []
    for tag in root:
        if tag.tag == "INIT":
            hands.append([])
        if hands:
            with damaged_as_refusal(f"A {tag.tag[:20]} tag in hand {len(hands)}"):
                hands[-1] += _events(tag, tiles)
    names = [unquote(_attributes(root, "UN").get(f"n{n}", "")) for n in range(4)]
    if kind & _THREE_SEATS:
        hands = [list(_called_from_the_discarder(hand)) for hand in hands]
    return TenhouLog(names, rules, hands)


def _called_from_the_discarder(events: Iterable[MjaiEvent]) -> Iterator[MjaiEvent]:
    """The events, with each call's target set to the last discarder.

    No source says whether a call's direction counts the empty seat, so it is not relied on.
    """
    discarder = None
    for event in events:
        if event["type"] == "dahai":
            discarder = event["actor"]
        yield {**event, "target": discarder} if event["type"] in ("pon", "daiminkan") else event


def _parsed(text: str) -> Element:
    if "<mjloggm" not in text:
        raise BadLog(NOT_A_LOG)
    if len(text) > LARGEST_XML:
        raise BadLog("The log is too large: the limit for Tenhou's XML is 500 KB, unpacked.")
    try:
        root: Element = fromstring(text, forbid_dtd=True)
    except DefusedXmlException:
        raise BadLog("This XML declares entities or a DOCTYPE. Tenhou's logs never do.") from None
    except (ParseError, ValueError) as error:
        if "</mjloggm>" not in text:
            raise BadLog("The log is cut off: its XML ends too soon. Save it again.") from None
        raise BadLog(f"The log's XML is damaged: {error}.") from None
    if root.tag != "mjloggm":
        raise BadLog(NOT_A_LOG)
    return root


def _attributes(root: Element, name: str) -> Mapping[str, str]:
    """The attributes of the first tag of this name."""
    tag = root.find(name)
    return {} if tag is None else tag.attrib


def _events(tag: Element, tiles: _Tiles) -> Iterator[MjaiEvent]:
    def numbers(name: str) -> list[int]:
        return [int(number) for number in tag.get(name, "").split(",") if number]

    def named(name: str) -> list[Tile]:
        return [tiles[number] for number in numbers(name)]

    letter, number = tag.tag[0], tag.tag[1:]
    if number.isdecimal() and letter in _DRAWS:
        yield {"type": "tsumo", "actor": _DRAWS.index(letter), "pai": tiles[int(number)]}
    elif number.isdecimal() and letter in _DISCARDS:
        yield {"type": "dahai", "actor": _DISCARDS.index(letter), "pai": tiles[int(number)]}
    elif tag.tag == "INIT":
        hand, honba, sticks, *_, indicator = numbers("seed")
        scores = [100 * hundreds for hundreds in numbers("ten")]
        dealt = [named(f"hai{n}") for n in range(4)]
        yield start_of_hand(hand, honba, sticks, scores, tiles[indicator], dealt)
    elif tag.tag == "N":
        yield _meld(numbers("who")[0], numbers("m")[0], tiles)
    elif tag.tag == "REACH":
        type = "reach" if tag.get("step") == "1" else "reach_accepted"
        yield {"type": type, "actor": numbers("who")[0]}
    elif tag.tag == "DORA":
        yield {"type": "dora", "dora_marker": named("hai")[0]}
    elif tag.tag == "AGARI":
        winner, source = numbers("who")[0], numbers("fromWho")[0]
        ura = named("doraHaiUra")
        yield {"type": "hora", "actor": winner, "target": source, "ura_markers": ura}
    elif tag.tag == "RYUUKYOKU":
        yield {"type": "ryukyoku"}


def _meld(actor: int, code: int, tiles: _Tiles) -> MjaiEvent:
    """A meld from its 16 bits. The lowest two count the seats from the caller to the discarder."""
    seats_on = code & 3
    if code & 0x04:
        run, called = divmod(code >> 10, 3)
        lowest = run // 7 * 9 + run % 7
        type = "chi"
        numbers = [COPIES * (lowest + n) + (code >> 3 + 2 * n & 3) for n in range(3)]
    elif code & 0x18:
        kind, called = divmod(code >> 9, 3)
        fourth = COPIES * kind + (code >> 5 & 3)
        if code & 0x10:
            return {"type": "kakan", "actor": actor, "pai": tiles[fourth]}
        type = "pon"
        numbers = [number for number in _copies(kind) if number != fourth]
    elif code & 0x20:
        return {"type": NORTH_ASIDE, "actor": actor}
    else:
        kind, called = divmod(code >> 8, COPIES)
        type, numbers = "daiminkan", _copies(kind)
        if not seats_on:
            return {"type": "ankan", "actor": actor, "consumed": [tiles[n] for n in numbers]}
    tile = tiles[numbers.pop(called)]
    return {
        "type": type,
        "actor": actor,
        "target": (actor + seats_on) % 4,
        "pai": tile,
        "consumed": [tiles[number] for number in numbers],
    }


def _copies(kind: int) -> list[int]:
    return [COPIES * kind + copy for copy in range(COPIES)]
