"""The `name: value` lines of front matter and of blocks.

Not YAML, which would read `no` as false and choke on `melds: pon:777z` in a sentence.
"""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from tutor.course.source import Fault, SourceLine, SourcePlace, at, unknown
from tutor.questions.fields import NumberField
from tutor.rules.scoring.ruleset import read_yes_or_no

_ENTRY = re.compile(r"([A-Za-z_]+) *:(.*)")


class SpecEntry(NamedTuple):
    """One `name: value` line. Its readers raise a `Fault` at that line if the value is wrong."""

    name: str
    text: str
    place: SourcePlace

    @property
    def line(self) -> SourceLine:
        return SourceLine(self.text, self.place)

    @property
    def items(self) -> list[str]:
        return [item.strip() for item in self.text.split(",") if item.strip()]

    @property
    def yes(self) -> bool:
        if (answer := read_yes_or_no(self.text)) is None:
            raise Fault(self.place, f"Give yes or no for “{self.name}”.")
        return answer

    @property
    def number(self) -> int:
        with at(self.place):
            return NumberField(self.name, self.name, signed=True).read([self.text])

    def within(self, least: int, most: int) -> int:
        if not least <= self.number <= most:
            raise Fault(self.place, f"Give “{self.name}” a number from {least} to {most}.")
        return self.number

    def one_of(self, known: Collection[str], what: str) -> str:
        if self.text not in known:
            raise unknown(self.place, what, self.text, known)
        return self.text

    def each(self) -> list["SpecEntry"]:
        return [self._replace(text=item) for item in self.items]

    def some_of(self, known: Collection[str], what: str) -> list[str]:
        return [item.one_of(known, what) for item in self.each()]

    def captioned(self) -> tuple["SpecEntry", str]:
        """What stands before a bar, and the caption after it."""
        before, _, caption = self.text.partition("|")
        return self._replace(text=before.strip()), caption.strip()


class Spec:
    """The `name: value` lines of one block, or of a file's front matter."""

    def __init__(self, place: SourcePlace, lines: Iterable[SourceLine]) -> None:
        self.place = place
        self.entries: list[SpecEntry] = []
        for text, here in lines:
            if not text:
                continue
            if text[0] == " " and self.entries:
                last = self.entries[-1]
                self.entries[-1] = last._replace(text=f"{last.text} {text.strip()}".strip())
            elif entry := _ENTRY.fullmatch(text.strip()):
                self.entries.append(SpecEntry(entry[1].lower(), entry[2].strip(), here))
            else:
                raise Fault(here, "Write “name: value”, or indent a line that carries on.")

    def allow(self, once: Collection[str], repeated: Collection[str] = ()) -> None:
        """Refuses any other name, so that a misspelt claim never goes unchecked."""
        seen = set()
        for name, _, place in self.entries:
            if name not in once and name not in repeated:
                raise unknown(place, "field here called", name, [*once, *repeated])
            if name in seen and name not in repeated:
                raise Fault(place, f"“{name}” is given twice.")
            seen.add(name)

    def all(self, *names: str) -> list[SpecEntry]:
        return [entry for entry in self.entries if entry.name in names]

    def get(self, name: str) -> SpecEntry | None:
        return next(iter(self.all(name)), None)

    def need(self, name: str) -> SpecEntry:
        entry = self.get(name)
        if not entry or not entry.text:
            raise Fault(entry.place if entry else self.place, f"This needs “{name}: …”.")
        return entry

    def text(self, name: str) -> str:
        return entry.text if (entry := self.get(name)) else ""

    def items(self, name: str) -> list[str]:
        return entry.items if (entry := self.get(name)) else []


def front_matter(lines: list[SourceLine]) -> tuple[Spec, list[SourceLine]]:
    """The fields between two lines of dashes, and the rest of the file."""
    start = next((n for n, line in enumerate(lines) if line.text), 0)
    rules = [n for n, line in enumerate(lines) if line.text == "---"]
    if len(rules) < 2 or rules[0] != start:
        raise Fault(
            lines[start].place, "Begin with a line “---”, then “title: …”, then another “---”."
        )
    return Spec(lines[start].place, lines[start + 1 : rules[1]]), lines[rules[1] + 1 :]
