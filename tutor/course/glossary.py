"""The glossary: each term under a heading of its English name."""

import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tutor.course.marks import slug
from tutor.course.source import Fault, SourceLine, SourcePlace, read_lines
from tutor.course.spec import Spec
from tutor.figures.authored import read_authored
from tutor.rules.core.names import ChineseName, Name


class Term(NamedTuple):
    id: str
    name: Name
    also: tuple[str, ...]
    """Other spellings."""
    definition: str
    place: SourcePlace
    chinese: tuple[Name, ...] = ()
    """Its names in Chinese. The second spelling of each is pinyin."""
    cantonese: Name | None = None
    """What Hong Kong's players call it. The second spelling is Jyutping, without the tones."""

    @property
    def spellings(self) -> list[str]:
        return [each for each in (*self.name, *self.also, *self.chinese_spellings) if each]

    @property
    def chinese_spellings(self) -> list[str]:
        names = filter(None, (*self.chinese, self.cantonese))
        return [spelling for name in names for spelling in (name.romaji, name.kanji) if spelling]


class Glossary(dict[str, Term]):
    """Terms by id."""

    def __init__(self) -> None:
        self._spelled: dict[str, Term] = {}

    def add(self, term: Term) -> None:
        if first := self.get(term.id):
            raise Fault(term.place, f"“{term.name.english}” is already defined at {first.place}.")
        self[term.id] = term
        for spelling in term.spellings:
            self._spelled.setdefault(_key(spelling), term)

    def find(self, words: str) -> Term | None:
        """The term with this id or any of its spellings, in the singular or the plural."""
        key = _key(words)
        forms = (key, key.removesuffix("s"), key.removesuffix("es"))
        found = (self.get(form) or self._spelled.get(form) for form in forms)
        return next(filter(None, found), None)


def read_terms(file: Path) -> Iterator[Term]:
    lines = read_lines(file)
    starts = [n for n, line in enumerate(lines) if line.text.startswith("## ")]
    if not starts:
        raise Fault(SourcePlace(file), "Begin each term with a heading, such as “## Closed wait”.")
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        yield _term(lines[start], lines[start + 1 : end])


def _term(heading: SourceLine, lines: list[SourceLine]) -> Term:
    fields = ("romaji", "kanji", "also", "chinese", "cantonese")
    named = [line for line in lines if line.text.partition(":")[0] in fields]
    spec = Spec(heading.place, named)
    spec.allow(fields)
    english = heading.text.removeprefix("##").strip()
    definition = " ".join(line.text.strip() for line in lines if line.text and line not in named)
    if not definition:
        raise Fault(heading.place, f"“{english}” has no definition.")
    name = Name(english, spec.text("romaji"), spec.text("kanji"))
    definition = read_authored(definition.replace("[[", "").replace("]]", ""))
    chinese = tuple(_chinese(english, text) for text in spec.items("chinese"))
    cantonese = _chinese(english, text) if (text := spec.text("cantonese")) else None
    also = tuple(spec.items("also"))
    return Term(_key(english), name, also, definition, heading.place, chinese, cantonese)


def _chinese(english: str, text: str) -> Name:
    """Reads characters, followed by how they are said."""
    characters, _, sound = text.partition(" ")
    return ChineseName(english, sound, characters)


def _key(words: str) -> str:
    return slug(unicodedata.normalize("NFKC", words))
