"""Content files as editors save them, and faults that point at a line of one."""

import codecs
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from tutor.rules.core.errors import Refusal
from tutor.rules.core.names import listed

LARGEST = 500_000
_FEW = 14


class SourcePlace(NamedTuple):
    file: Path
    line: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"

    @property
    def brief(self) -> str:
        """The place without its folder, which a page must not give away."""
        return f"{self.file.name}, line {self.line}"


class SourceLine(NamedTuple):
    text: str
    place: SourcePlace


class Fault(Exception):
    """Something wrong in the content, for its author to mend."""

    def __init__(self, place: SourcePlace, message: str) -> None:
        super().__init__(f"{place}: {message}")
        self.place = place
        self.message = message


@contextmanager
def at(place: SourcePlace) -> Iterator[None]:
    """Blames this line for whatever the rules refuse."""
    try:
        yield
    except Refusal as refusal:
        raise Fault(place, str(refusal)) from None


def unknown(place: SourcePlace, what: str, given: str, known: Iterable[str]) -> Fault:
    """The fault for a name that is not among the `known`, with those that may be meant."""
    choices = list(known)
    if near := get_close_matches(given[:60], choices, n=3):
        advice = f" Did you mean {listed(near, 'or')}?"
    else:
        advice = f" Use {listed(choices, 'or')}." if 0 < len(choices) <= _FEW else ""
    return Fault(place, f"There is no {what} “{given[:60]}”.{advice}")


def read_lines(file: Path) -> list[SourceLine]:
    try:
        with file.open("rb") as stream:
            data = stream.read(LARGEST + 1)
    except OSError as error:
        raise Fault(SourcePlace(file), f"This file cannot be read: {error.strerror}.") from None
    if len(data) > LARGEST:
        raise Fault(SourcePlace(file), f"This file is over {LARGEST // 1000} kB. Split it.")
    text = _decoded(data).replace("\r\n", "\n").replace("\r", "\n")
    lines = [
        SourceLine(line.rstrip().expandtabs(4), SourcePlace(file, number))
        for number, line in enumerate(text.split("\n"), 1)
    ]
    for line in lines:
        if "\ufffd" in line.text or any(character < " " for character in line.text):
            raise Fault(line.place, "This is not plain text. Save the file as UTF-8.")
    return lines


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        # What Notepad and Word call plain text, in the West.
        return data.decode("cp1252", "replace")
