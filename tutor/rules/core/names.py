"""What things are called: in English, and as the game's own players say and write them."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from string import Formatter
from typing import Any, NamedTuple, Self

from tutor.rules.core.tiles import Tile

_NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
)


class Name(NamedTuple):
    english: str
    romaji: str = ""
    kanji: str = ""

    @property
    def language(self) -> str:
        """The language of the name's characters, which a browser draws differently for each."""
        return "ja"

    def spelled(self, style: str) -> str:
        """The name as `english`, `romaji` or `kanji`, or in English if it has no such form."""
        return getattr(self, style) or self.english


class ChineseName(Name):
    """A name whose second spelling is pinyin, and whose third is in traditional characters."""

    @property
    def language(self) -> str:
        return "zh-Hant"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def in_words(number: int) -> str:
    """A number as a sentence writes it: "four", but "136"."""
    return _NUMBER_WORDS[number] if 0 <= number < len(_NUMBER_WORDS) else str(number)


def signed(amount: int) -> str:
    """A gain or a loss, with a real minus sign."""
    return f"{amount:+,}".replace("-", "−") if amount else "0"


def run_on(sentence: str) -> str:
    """A sentence as it reads after a colon."""
    return sentence[:1].lower() + sentence[1:]


def listed(words: Sequence[str | Tile], joiner: str = "and") -> "Sentence":
    """Words as a sentence lists them: "a, b and c"."""
    if len(words) < 2:
        return joined(words)
    return Sentence(joined(words[:-1], ", "), f" {joiner} ", words[-1])


class Mention(NamedTuple):
    """A name where it stands in a sentence."""

    name: Name
    capital: bool = False

    def spelled(self, style: str) -> str:
        name = self.name.spelled(style)
        return (name[:1].upper() if self.capital else name[:1].lower()) + name[1:]


class TileMention(NamedTuple):
    """Tiles where they stand in a sentence. A page draws them, and plain text has their mpsz."""

    notation: str

    def spelled(self, style: str) -> str:
        return self.notation


SentencePart = str | Mention | TileMention


class Sentence(str):
    """Text that knows its names and tiles, so that a page can respell the one and draw the other.

    As a string it is the English, with tiles in mpsz. String operations give such a plain string,
    so build a longer sentence from parts: `Sentence(first, " ", second)`.
    """

    __slots__ = ("parts",)
    parts: tuple[SentencePart, ...]

    def __new__(cls, *parts: SentencePart | Tile) -> Self:
        flat: list[SentencePart] = []
        for part in parts:
            for each in part.parts if isinstance(part, Sentence) else (part,):
                if isinstance(each, Tile):
                    flat.append(TileMention(each.code))
                elif flat and isinstance(each, str) and isinstance(flat[-1], str):
                    flat[-1] += each
                elif each:
                    flat.append(each)
        sentence = super().__new__(cls, _spelled(flat, "english"))
        sentence.parts = tuple(flat)
        return sentence

    def spelled(self, style: str) -> str:
        return _spelled(self.parts, style)

    def as_json(self) -> list[Any]:
        """Its text and its names. Tiles are stored in the text, as mpsz."""
        written = [part.notation if isinstance(part, TileMention) else part for part in self.parts]
        return [
            [*part.name, part.name.language, part.capital] if isinstance(part, Mention) else part
            for part in Sentence(*written).parts
        ]

    @classmethod
    def from_json(cls, stored: Sequence[Any]) -> Self:
        return cls(*(part if isinstance(part, str) else _read_mention(*part) for part in stored))


def joined(texts: Iterable[str | Tile], between: str = " ") -> Sentence:
    """Join texts as `str.join` does, but keep their names and tiles."""
    return Sentence(*[part for text in texts for part in (between, text)][1:])


def with_articles(parts: Sequence[SentencePart], style: str) -> Iterator[SentencePart]:
    """The parts, with each "a" or "an" before a name made to suit that name's spelling."""
    for part, following in zip(parts, [*parts[1:], ""], strict=False):
        if isinstance(part, str) and isinstance(following, Mention):
            yield suit_article(part, following.spelled(style))
        else:
            yield part


@lru_cache(maxsize=4096)
def suit_article(before: str, name: str) -> str:
    """The words before a name, with a final "a" or "an" made to suit it."""
    vowel = re.match("(?i)(?!one )[aeiou]", name)
    return re.sub(r"\b([Aa])n?\s$", r"\1n " if vowel else r"\1 ", before)


def _spelled(parts: Sequence[SentencePart], style: str) -> str:
    if len(parts) == 1 and isinstance(parts[0], str):
        return parts[0]
    suited = with_articles(parts, style)
    return "".join(part if isinstance(part, str) else part.spelled(style) for part in suited)


def _read_mention(english: str, romaji: str, kanji: str, language: str, capital: bool) -> Mention:
    return Mention((Name if language == "ja" else ChineseName)(english, romaji, kanji), capital)


class Phrasebook:
    """Writes sentences that name a game's patterns and limits, given those names by id."""

    def __init__(self, names: Mapping[str, Name]) -> None:
        self._names = names

    def __call__(self, template: str, /, **values: object) -> Sentence:
        """Fills in a sentence as `str.format` does, and keeps its names and tiles.

        A field is one of the values, or the id of a yaku or limit. Give the field a capital to give
        the name one: `say("{Pinfu} by tsumo is {fu} fu.", fu=20)`.
        """
        parts: list[SentencePart | Tile] = []
        for text, field, spec in _fields(template):
            parts.append(text)
            if field:
                value = values[key] if (key := field.lower()) in values else self._names[key]
                if isinstance(value, Name):
                    parts.append(Mention(value, field[0].isupper()))
                else:
                    parts.append(
                        value if isinstance(value, Sentence | Tile) else format(value, spec or "")
                    )
        return Sentence(*parts)


@lru_cache(maxsize=2048)
def _fields(template: str) -> tuple[tuple[str, str | None, str | None], ...]:
    """Each field of a template, as the text before it, its name and its format."""
    return tuple((text, field, spec) for text, field, spec, _ in Formatter().parse(template))


# For a sentence that names no pattern by its id: `say("Discard {tile}.", tile=tile)`.
say = Phrasebook({})
