"""What things are called: in English, and as the game's own players say and write them."""

from typing import NamedTuple


class Name(NamedTuple):
    english: str
    romaji: str = ""
    kanji: str = ""

    @property
    def language(self) -> str:
        """Of its characters, which a browser draws differently for each."""
        return "ja"

    def spelled(self, style: str) -> str:
        """The name as `english`, `romaji` or `kanji`, or in English if it has no such form."""
        return getattr(self, style) or self.english


class ChineseName(Name):
    """Its second spelling is pinyin, and its third is in traditional characters."""

    @property
    def language(self) -> str:
        return "zh-Hant"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def signed(amount: int) -> str:
    """A gain or a loss, with a real minus sign."""
    return f"{amount:+,}".replace("-", "−") if amount else "0"


def run_on(sentence: str) -> str:
    """A sentence as it reads after a colon."""
    return sentence[:1].lower() + sentence[1:]


def listed(words: list[str], joiner: str = "and") -> str:
    """Words as a sentence lists them: "a, b and c"."""
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"
