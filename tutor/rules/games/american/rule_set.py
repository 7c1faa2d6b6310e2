"""American mah jongg, as a game that the rest of the tutor can use. No table plays it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import ClassVar, Self

from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import Name, Sentence, counted, joined
from tutor.rules.core.position import Position
from tutor.rules.core.terms import CHINESE_WORDS, Count
from tutor.rules.core.tiles import WHITE
from tutor.rules.games.american.card_text import read_card, write_card
from tutor.rules.games.american.charleston import PASSES
from tutor.rules.games.american.explain import DEAD
from tutor.rules.games.american.lines import DRAGON_PAIRINGS
from tutor.rules.games.american.matching import check_set, nearest
from tutor.rules.games.american.payments import shares
from tutor.rules.games.american.practice_card import PRACTICE_CARD
from tutor.rules.games.american.rulings import RULINGS
from tutor.rules.games.american.working import AmericanWorking, score
from tutor.rules.scoring.cards import CardLine, NearLine
from tutor.rules.scoring.patterns import Pattern
from tutor.rules.scoring.ruleset import GameReference, RuleSet, ScoreTable, labelled

PAYMENTS_TABLE = "Payments, in times the value"
_MARKS = (
    ("a, b, c", "Colours. One colour is one suit, and different colours are different suits."),
    ("1 to 9", "That number. A note such as (any run) lets all the numbers move together."),
    ("F", "Any flower"),
    ("D", Sentence("The dragon of its colour’s suit: ", joined(DRAGON_PAIRINGS, ", "))),
    ("0", Sentence(WHITE, ", with any suit")),
    ("N, E, W, S", "The winds. NEWS is four singles."),
    ("X", "Exposures are allowed."),
    ("C", "Concealed: only the winning tile may be claimed."),
)


@dataclass(frozen=True)
class AmericanRules(RuleSet):
    typed_lines: tuple[CardLine, ...] = field(default=(), repr=False)
    """The lines of a card that the player owns, in place of the practice card."""

    game = "american"
    game_name = "American"
    lineage = ("Western", 1937)
    reference = GameReference(
        "Jokers, the Charleston, and a card of winning lines.",
        "1f1j",
        "NMJL, National Mah Jongg League, mah jongg, practice card, jokers, craks, bams, dots",
    )
    has_card = True
    has_chi = False
    example: ClassVar[Mapping[str, str]] = {
        "hand": "111m77s777z12f",
        "melds": "exposure:44p1j",
        "win": "7s",
        "discarder": "E",
    }
    words = CHINESE_WORDS._replace(tsumo="self-pick", pattern="line", patterns="lines")
    counts = (
        Count("value", "Value", "As on the card"),
        Count("points", "Points", "What all three pay together"),
    )
    line_names: ClassVar[Mapping[str, Name]] = {"jokerless": Name("Jokerless")}
    rulings = RULINGS

    @property
    def patterns(self) -> Mapping[str, Pattern]:
        return {}

    @property
    def known_fields(self) -> Mapping[str, str]:
        return labelled("discarder")

    @property
    def known_flags(self) -> Mapping[str, str]:
        return {}

    @property
    def cheapest_win(self) -> int:
        return sum(shares(min(line.value for line in self.card), False, False))

    @property
    def card(self) -> Sequence[CardLine]:
        return self.typed_lines or PRACTICE_CARD

    @cached_property
    def own_card(self) -> str:
        return write_card(self.typed_lines)

    def with_card(self, given: object) -> Self:
        return replace(self, typed_lines=read_card(given))

    def check_supply(self, position: Position) -> None:
        check_set(position)

    def score(self, position: Position) -> AmericanWorking:
        if position.flowers:
            raise Invalid("In this game flowers stay in the hand, so write them there.", "flowers")
        return score(position, self)

    def nearest(self, position: Position) -> Sequence[NearLine]:
        check_set(position)
        if position.hand.size not in (self.hand_size, self.hand_size + 1):
            raise Invalid(
                f"The hand has {counted(position.hand.size, 'tile')}. A hand has {self.hand_size}, "
                "or one more after a draw. Flowers, jokers and every exposed tile count.",
                field="hand",
            )
        if not (lines := nearest(position.hand, self.card)):
            raise Invalid(f"Look at the exposures. {DEAD}", field="melds")
        return lines

    @property
    def summary(self) -> Sequence[str]:
        return (
            "A win is 14 tiles that match one line of a card. The set has 152 tiles, with eight "
            "flowers, which stay in the hand, and eight jokers. There are no chows.",
            "A joker can stand for any tile in a group of three or more alike, and never in a "
            "single or a pair. Only such a group can be exposed with a claimed discard.",
            "The National Mah Jongg League sells a new card each year, and it is not ours to "
            "print. The tutor has a practice card of its own, and in Settings you can type in a "
            "card that you own. We read guides that cite the League’s rule book, *Mah Jongg Made "
            "Easy*, but not the book. The tutor’s table does not play this game.",
        )

    @property
    def tables(self) -> Mapping[str, ScoreTable]:
        paid = []
        for jokerless in (False, True):
            for picked in (False, True):
                first, *rest = amounts = shares(1, picked, jokerless)
                how = ("Self-pick" if picked else "Discard") + (", jokerless" if jokerless else "")
                paid.append((how, "" if picked else f"{first}", f"{rest[0]}", f"{sum(amounts)}"))
        passes = [
            (name, *(each.direction for each in PASSES if each.charleston == number))
            for number, name in enumerate(("First", "Second, if all agree"), 1)
        ]
        return {
            "Reading a line": ScoreTable(("Mark", "Meaning"), _MARKS),
            PAYMENTS_TABLE: ScoreTable(("Win", "Discarder", "Each other", "Total"), paid),
            "The Charleston": ScoreTable(("Charleston", "Pass 1", "Pass 2", "Pass 3"), passes),
        }


RULES = AmericanRules("american", "American")
RULE_SETS = (RULES,)
