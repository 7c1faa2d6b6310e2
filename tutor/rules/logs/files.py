"""Reading a game log in any format that we take. Each becomes mjai, which the referee replays."""

import json
import re
import zlib
from collections.abc import Iterator
from gzip import GzipFile
from io import BytesIO
from itertools import islice
from typing import Any, NamedTuple
from urllib.parse import unquote

from tutor.rules.core.errors import Invalid
from tutor.rules.games.registry import DEFAULT
from tutor.rules.logs.mjai import BadLog, MjaiEvent, in_lines, player_count, write_events
from tutor.rules.logs.mjlog import read_mjlog
from tutor.rules.logs.replay import IllegalLine
from tutor.rules.logs.tenhou import TenhouLog, damaged_as_refusal, rules_to_seat
from tutor.rules.logs.tenhou_json import read_tenhou_json
from tutor.rules.play.play_rules import has_log
from tutor.rules.records.hand_records import Record, read_rules
from tutor.rules.scoring.ruleset import RuleSet

LARGEST = 5 * 2**20
MOST_TENHOU_HANDS = 50

_JSON_LINK = "#json="
_LINK = re.compile(r"https?://|(?:www\.)?tenhou\.net/|\d{10}gm-")
_TENHOU_JSON = re.compile(r'"log"\s*+:\s*+\[')
_CANNOT_FETCH = (
    "This is a link to a replay on a game's server. Mahjong Tutor never contacts another site, so "
    "it cannot fetch the replay. For Tenhou, open https://tenhou.net/0/log/?ID in your browser, "
    "where ID is what follows “log=” in the link, and save that page as a file. For Mahjong Soul, "
    "save the game with an export tool that writes the JSON of tenhou.net/6."
)


class GameLog(NamedTuple):
    """A file's game as mjai, with the rules to referee it under."""

    mjai: str
    rules: RuleSet
    converted: bool = False
    """Whether the file had another format, so that the lines of `mjai` are not the file's own."""
    seat: int | None = None
    """The player who saved it, if it says."""

    def place_of(self, fault: BadLog | IllegalLine) -> str:
        """Where in the file a fault lies, such as "Line 57" or "Hand 3". Empty if nowhere."""
        if not fault.line:
            return ""
        if not self.converted:
            return f"Line {fault.line}"
        lines = self.mjai.split("\n")[: fault.line]
        return f"Hand {sum('start_kyoku' in line for line in lines[1:])}"


def logged_rules(rules: RuleSet) -> RuleSet:
    """The rules, if a log can be refereed under them. Raises `Invalid` for another game's."""
    if not has_log(rules):
        raise Invalid(
            f"A log is a game of riichi, and {rules.name} is another game.", field="rules"
        )
    return rules


def is_link(text: str) -> bool:
    """Whether this is a link, with a log in it or only to one on a server."""
    return bool(_LINK.match(text)) or _JSON_LINK in text[:100].partition('"')[0]


def read_file(data: bytes, chosen: Record, usual: RuleSet = DEFAULT) -> GameLog:
    """The log in a file or a pasted text. Give at most `LARGEST + 1` bytes of it.

    `chosen` may have `rules` and `options`. Without `rules`, those that the log names are taken.
    An mjai log names none, and is given the `usual` ones.
    """
    text = unpack(data)
    if not (log := _tenhou_log(text.strip())):
        mjai = in_lines(text)
        return GameLog(
            mjai, logged_rules(read_rules(chosen, rules_to_seat(player_count(mjai), usual)))
        )
    hands = list(islice(log.hands, MOST_TENHOU_HANDS + 1))
    if len(hands) > MOST_TENHOU_HANDS:
        raise BadLog(f"This log has more than {MOST_TENHOU_HANDS} hands, the limit for one game.")
    rules = logged_rules(read_rules(chosen, log.rules))
    names = [name if isinstance(name, str) else "" for name in log.names]
    events: list[MjaiEvent] = [
        {"type": "start_game", "names": [*names, "", "", "", ""][: len(log.rules.seats)]}
    ]
    for hand in hands:
        events += *hand, {"type": "end_kyoku"}
    mjai = write_events([*events, {"type": "end_game"}])
    return GameLog(mjai, rules, converted=True, seat=log.seat)


def unpack(data: bytes) -> str:
    """The text of a file, plain or gzipped."""
    if data.startswith(b"\x1f\x8b") and len(data) <= LARGEST:
        try:
            data = GzipFile(fileobj=BytesIO(data)).read(LARGEST + 1)
        except EOFError:
            raise BadLog("The file is cut off: its gzip data ends too soon.") from None
        except (OSError, zlib.error):
            raise BadLog("The file's gzip data is damaged.") from None
    if len(data) > LARGEST:
        raise BadLog("The log is too large: the limit is 5 MB, unpacked.")
    wide = data.startswith((b"\xff\xfe", b"\xfe\xff"))
    return data.decode("utf-16" if wide else "utf-8-sig", "replace")


def _tenhou_log(text: str) -> TenhouLog | None:
    if text.startswith("<"):
        return read_mjlog(text)
    if is_link(text):
        if _JSON_LINK not in text:
            raise BadLog(_CANNOT_FETCH)
        # Some tools write a link for each hand of a game.
        first, *others = islice(_linked(text), MOST_TENHOU_HANDS + 1)
        with damaged_as_refusal("The link"):
            hands = [hand for each in (first, *others) for hand in each["log"]]
        return read_tenhou_json({**first, "log": hands})
    if text.startswith("{") and '"start_kyoku"' not in text and _TENHOU_JSON.search(text):
        log, rest = _first_json(text)
        if rest.strip():
            raise BadLog("There is more after the end of the log. Give each game its own file.")
        return read_tenhou_json(log)
    return None


def _linked(text: str) -> Iterator[Any]:
    for part in text.split(_JSON_LINK)[1:]:
        # A link that was copied from a browser's address bar has %22 for each quotation mark.
        yield _first_json(part if '"' in part[:20] else unquote(part))[0]


def _first_json(text: str) -> tuple[Any, str]:
    """The JSON at the start of the text, and the text after it."""
    try:
        value, end = json.JSONDecoder().raw_decode(text)
    except (ValueError, RecursionError) as error:
        if text.count("{") > text.count("}"):
            raise BadLog("The log is cut off: its JSON ends too soon. Save it again.") from None
        raise BadLog(f"The log's JSON is damaged: {error}.") from None
    return value, text[end:]
