"""The choices that a house makes in Hong Kong Old Style, and what follows from them."""

from collections.abc import Mapping
from dataclasses import dataclass

from tutor.rules.core.readings import ALL_FORMS, Form
from tutor.rules.core.tiles import Wind
from tutor.rules.games.chinese.situation import FLAGS
from tutor.rules.games.chinese.value import count_choices
from tutor.rules.games.hong_kong.flowers import FLOWER_PATTERNS, FLOWER_WINS
from tutor.rules.games.hong_kong.patterns import LIMIT_HANDS, faan_patterns
from tutor.rules.scoring.patterns import Pattern
from tutor.rules.scoring.ruleset import RuleSet, labelled, option


@dataclass(frozen=True)
class HongKongOptions(RuleSet):
    minimum: int = option(
        3,
        "Minimum",
        count_choices("faan", 0, 1, 2, 3, 4, 5),
        question="Is there a least number of faan that a hand needs to win?",
    )
    limit: int = option(
        10,
        "Limit",
        count_choices("faan", 8, 10, 13),
        question="What is the most that one hand can be worth?",
    )
    always_double: bool = option(
        False,
        "The unit doubles at every faan",
        question="Does the payment go on doubling with every faan above 4?",
    )
    discarder_pays_all: bool = option(
        False,
        "The discarder pays all four units",
        question="When you win on a discard, does the discarder pay for everybody?",
    )
    seven_pairs: int = option(
        0,
        "Seven Pairs",
        count_choices("faan", 0, 3, 4, 5),
        question="Are seven pairs a winning hand, and worth how much?",
    )
    small_blessings: int = option(
        3,
        "Four Small Blessings",
        count_choices("faan", 3, 10),
        question="What are three sets of winds and a pair of the fourth wind worth?",
    )
    with_flowers: bool = option(
        True, "Flowers and seasons", question="Are the flower and season tiles used?"
    )
    flowers_in_minimum: bool = option(
        False,
        "Flowers count toward the minimum",
        question="Do faan for flowers help a hand to reach the minimum?",
    )
    flower_wins: bool = option(
        False,
        "Seven or eight flowers win at once",
        question="Do you win at once if you collect seven or eight flowers and seasons?",
    )

    draw_passes_deal: bool = option(
        False,
        "The deal passes on a draw",
        scoring=False,
        question="If nobody wins a hand, does the next player become the dealer?",
    )

    def dealer_stays(self, winner: Wind | None) -> bool:
        """Whether East deals again. There is no winner after a draw."""
        return winner is Wind.EAST if winner else not self.draw_passes_deal

    @property
    def forms(self) -> frozenset[Form]:
        return ALL_FORMS if self.seven_pairs else ALL_FORMS - {Form.SEVEN_PAIRS}

    @property
    def known_fields(self) -> Mapping[str, str]:
        flowers = labelled("flowers") if self.with_flowers else {}
        return {"round": "Prevailing wind", **labelled("discarder"), **flowers}

    @property
    def known_flags(self) -> Mapping[str, str]:
        return FLAGS

    @property
    def patterns(self) -> Mapping[str, Pattern]:
        return {
            **faan_patterns(self.seven_pairs, self.small_blessings),
            **{id: hand._replace(value=self.limit) for id, hand in LIMIT_HANDS.items()},
            **(FLOWER_PATTERNS if self.with_flowers else {}),
            **(FLOWER_WINS if self.with_flowers and self.flower_wins else {}),
        }
