"""How a game speaks of itself, so that one page can serve every game."""

from typing import NamedTuple

from tutor.rules.core.groups import Shape
from tutor.rules.core.hands import MeldType
from tutor.rules.core.names import Name


class Vocabulary(NamedTuple):
    """A game's own words, in lower case."""

    chi: str
    pon: str
    kan: str
    open_kan: str
    added_kan: str
    closed_kan: str
    ron: str
    tsumo: str
    pattern: str
    patterns: str
    tenpai: str
    robbed: str
    """The label on a winning tile that was robbed from a kan."""
    round: str
    """The label on the wind of the round."""
    wind_patterns: tuple[str, str]
    """The ids of the patterns that the round's wind and the seat's wind score."""
    has_japanese_names: bool = False
    """Whether its players also say the Japanese names of things, such as ryanmen and shanten."""
    sequence: str = "sequence"
    triplet: str = "triplet"
    payment: str = "payment"
    payments: str = "payments"
    win: str = ""
    """What a winner calls, in a game that has one call for both ways of winning."""
    drawn_hand: str = ""
    """A hand that nobody wins, in a game that has no name for each way in which that happens."""
    exposure: str = "exposure"
    cantonese: bool = False
    """Whether its terms are given in Cantonese too."""

    @property
    def spelling(self) -> str:
        """The form of a `Name` that its players use in English: `romaji` or `english`."""
        return "romaji" if self.has_japanese_names else "english"

    def own_name(self, name: Name) -> Name:
        """The name, with its other spellings only if this game's players use them."""
        return name if self.has_japanese_names else Name(name.english)

    def shape(self, shape: Shape) -> str:
        word: str = getattr(self, shape.value, shape.value)
        return word

    def meld(self, type: MeldType) -> str:
        word: str = getattr(self, type.value)
        return word


JAPANESE_WORDS = Vocabulary(
    chi="chi",
    pon="pon",
    kan="kan",
    open_kan="open kan",
    added_kan="added kan",
    closed_kan="closed kan",
    ron="ron",
    tsumo="tsumo",
    pattern="yaku",
    patterns="yaku",
    tenpai="tenpai",
    robbed="ron",
    round="round",
    wind_patterns=("round_wind", "seat_wind"),
    has_japanese_names=True,
    payment="points",
    payments="points",
)

CHINESE_WORDS = Vocabulary(
    chi="chow",
    pon="pung",
    kan="kong",
    open_kan="exposed kong",
    added_kan="added kong",
    closed_kan="concealed kong",
    ron="discard",
    tsumo="self-draw",
    pattern="pattern",
    patterns="patterns",
    tenpai="ready",
    robbed="robbed",
    round="prevailing",
    wind_patterns=("quan_feng", "men_feng"),
    sequence="chow",
    triplet="pung",
    win="win",
    drawn_hand="a drawn hand",
)


class Count(NamedTuple):
    """A number that a scoring question asks for. `Working.counts` gives it by `id`."""

    id: str
    label: str
    hint: str = ""


class Ruling(NamedTuple):
    """A point that accounts of a game leave open or put differently, and who settled it."""

    text: str
    source: str = ""
    """Who says so. Empty where the choice is the tutor's own."""
    recalled: bool = False
    """Whether it rests on memory, with no source read for it."""

    @property
    def ours(self) -> bool:
        return not self.source

    @property
    def note(self) -> str:
        whose = "Our ruling" if self.ours else f"From the source ({self.source})"
        return f"{whose}{' (not checked against a source)' if self.recalled else ''}: {self.text}"
