"""Reading a card that a player typed, or that a hand record lists."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache

from tutor.rules.core.errors import Invalid
from tutor.rules.core.groups import SHAPES_BY_SIZE
from tutor.rules.games.american.lines import (
    NUMBERS,
    SUITLESS,
    WINNING_SIZE,
    forms,
    numbers,
    runs,
)
from tutor.rules.scoring.cards import CARD_LIMITS, CardLine, PrintedGroup
from tutor.rules.scoring.ruleset import read_yes_or_no

MOST_LINES, LONGEST_CARD = CARD_LIMITS
HIGHEST_VALUE = 500

_EXAMPLE = "FF 111a 444b 777c DDDa X 25"
_ENDING = re.compile(r"(.*)[ ,)]([XC])[ ,]*([0-9]+)", re.IGNORECASE)
_NOTE = re.compile(r"\(|\bany\b", re.IGNORECASE)
_ANY = re.compile(
    r"any(?: [0-9])?(?: like| consec(?:utive)?| (?P<parity>odd|even)s?| run| numbers?| nos?)+"
)
_SUITED = {*NUMBERS, "D"}


def read_card(given: object) -> tuple[CardLine, ...]:
    """The lines of a text, with a new line or a semicolon after each, or of a record's list."""
    if isinstance(given, str):
        if len(given) > 4 * LONGEST_CARD:
            raise _too_long()
        rows: Sequence[object] = re.split(r"\r\n|[\r\n;]", given)
    elif isinstance(given, list | tuple):
        rows = given
    else:
        raise Invalid(f"Card: write its lines as a list, or as text such as {_EXAMPLE}.", "card")
    filled = [(n, row) for n, row in enumerate(rows, 1) if str(row).strip()]
    if len(filled) > MOST_LINES:
        raise Invalid(f"A card has at most {MOST_LINES} lines, not {len(filled):,}.", "card")
    lines = []
    for number, row in filled:
        try:
            lines.append(_listed_line(row) if isinstance(row, Mapping) else read_row(str(row)))
        except Invalid as error:
            shown = str(row.get("line", "") if isinstance(row, Mapping) else row).strip()[:60]
            raise Invalid(f"Line {number} of the card, “{shown}”: {error}", "card") from None
    if len(write_card(lines)) > LONGEST_CARD:
        raise _too_long()
    return tuple(dict.fromkeys(lines))


def write_card(lines: Sequence[CardLine]) -> str:
    return ";".join(line.row for line in lines)


@lru_cache(maxsize=1024)
def read_row(row: str) -> CardLine:
    """A line with its X or C and its value."""
    ending = _ENDING.fullmatch(_tidy(row))
    if not ending:
        raise Invalid(f"end it with X or C and then its value, as in {_EXAMPLE}.")
    return _line(ending[1], ending[3], ending[2].upper() == "C")


def _too_long() -> Invalid:
    return Invalid(f"That card is too long: the limit is {LONGEST_CARD:,} characters.", "card")


def _tidy(text: str) -> str:
    if len(text) > 200:
        raise Invalid("it is too long to be one line.")
    return " ".join(unicodedata.normalize("NFKC", text).split())


def _listed_line(row: Mapping[str, object]) -> CardLine:
    text, concealed = row.get("line"), read_yes_or_no(row.get("concealed") or False)
    if not isinstance(text, str):
        raise Invalid('it needs a "line", such as "FF 111a 444b 777c DDDa".')
    if concealed is None:
        raise Invalid('"concealed" is true or false.')
    return _line(_tidy(text), str(row.get("value")).removesuffix(".0"), concealed)


def _line(text: str, value: str, concealed: bool) -> CardLine:
    if not re.fullmatch("[0-9]{1,3}", value) or not 1 <= int(value) <= HIGHEST_VALUE:
        raise Invalid(f"its value must be a whole number from 1 to {HIGHEST_VALUE}.")
    start = found.start() if (found := _NOTE.search(text)) else len(text)
    words = re.sub(r"[+=×,]| [xX](?= )", " ", text[:start]).split()
    line = CardLine(_coloured([_group(word) for word in words]), int(value), concealed)
    if (size := sum(len(group.marks) for group in line.groups)) != WINNING_SIZE:
        raise Invalid(f"a line has {WINNING_SIZE} tiles, and this has {size}.")
    if found:
        line = line._replace(note=_note(text[start:], numbers(line)))
    if not forms(line):
        raise Invalid(
            "no set has the tiles for it. Singles and pairs take no jokers, "
            "and there are four of each tile, eight flowers and eight jokers."
        )
    return line


def _group(word: str) -> PrintedGroup:
    word = word.upper()
    marks, colour = (word[:-1], word[-1].lower()) if word[-1] in "ABC" else (word, "")
    if not marks:
        raise Invalid(f"the colour “{colour}” must follow its tiles with no space, as in 111a.")
    for mark in marks:
        if mark not in _SUITED and mark not in SUITLESS:
            raise Invalid(
                f"“{mark if mark.isprintable() else ascii(mark)}” is no mark of a card. "
                "Use 0 to 9, F, D, R, G, N, E, W and S, and end a group with its colour: a, b or c."
            )
    group = PrintedGroup(marks, "" if _SUITED.isdisjoint(marks) else colour)
    if max(map(len, runs(group))) > max(SHAPES_BY_SIZE):
        raise Invalid(f"a group has at most six tiles alike. Put a space in “{marks}”.")
    return group


def _coloured(groups: list[PrintedGroup]) -> tuple[PrintedGroup, ...]:
    """The groups, each with its colour. A line with no colours at all is in one suit."""
    bare = [group for group in groups if not group.colour and not _SUITED.isdisjoint(group.marks)]
    if bare and any(group.colour for group in groups):
        raise Invalid(f"“{bare[0].marks}” needs its colour after it: a, b or c.")
    return tuple(group._replace(colour="a") if group in bare else group for group in groups)


def _note(text: str, printed: list[int]) -> str:
    """The note that `text` spells, as one of the keys of `SHIFTS`."""
    known = _ANY.fullmatch(" ".join(re.sub("[(),.]", " ", text).lower().split()))
    if not known:
        raise Invalid(
            "a note is (any run), (any number), (any odd) or (any even). "
            "Leave out a note on suits, since the colours say that."
        )
    if not printed:
        raise Invalid("its note lets the numbers change, but it has no numbers.")
    if parity := known["parity"]:
        if any(number % 2 != (parity == "odd") for number in printed):
            raise Invalid(f"its note says “any {parity}”, so write it with {parity} numbers.")
        return f"any {parity}"
    return "any run" if printed[1:] else "any number"
