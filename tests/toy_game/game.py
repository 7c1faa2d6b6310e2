"""A whole game in one module: a win is worth 10 points a star, and each player pays that."""

from dataclasses import dataclass
from typing import Any, ClassVar

from tutor.rules.core.errors import NotComplete
from tutor.rules.core.layout import Evidence
from tutor.rules.core.position import Position, check_tiles, check_winning_size
from tutor.rules.core.readings import Form
from tutor.rules.core.terms import CHINESE_WORDS, Count
from tutor.rules.scoring import conditions
from tutor.rules.scoring.explanation import Explanation, Section
from tutor.rules.scoring.patterns import Catalogue, by_id
from tutor.rules.scoring.ruleset import GameReference, RuleSet, option
from tutor.rules.scoring.settlement import Payment, opponents
from tutor.rules.scoring.standard_working import StandardWorking, payment_steps, why_no_win
from tutor.rules.scoring.win import Win, whole_hand, wins
from tutor.rules.scoring.working import total

PATTERNS = Catalogue("{} stars")
PATTERNS.add("one_colour", conditions.full_flush, "One colour", value=5)


@PATTERNS("Going out", value=2)
def going_out(win: Win) -> Evidence | None:
    """Any winning hand."""
    return win.groups


@PATTERNS("Bamboo grove", value=3, groups="123s 456s 789s 234s 55z")
def bamboo_grove(win: Win) -> Evidence | None:
    """Four chows of bamboo."""
    return whole_hand(
        win, len(win.sequences) == 4 and all(g.tile.suit == "s" for g in win.sequences)
    )


class ToyWorking(StandardWorking):
    rules: "ToyRules"

    def __init__(self, position: Position, win: Win, rules: "ToyRules") -> None:
        self.position, self.win, self.rules = position, win, rules
        self.lines = PATTERNS.lines(win)
        self.stars = total(self.lines)
        self.points = self.total = sum(paid.amount for paid in self.payments)

    @property
    def counts(self) -> dict[str, int | None]:
        return {"stars": self.stars, "points": self.points}

    @property
    def payments(self) -> tuple[Payment, ...]:
        seat, amount = self.position.seat, self.stars * self.rules.star
        return tuple(Payment(payer, seat, amount, "For the stars") for payer in opponents(seat))

    def as_result(self) -> dict[str, Any]:
        return {"patterns": by_id(self.lines), **self.shared_result()}

    def explain(self) -> Explanation:
        layout, stars = self.win.layout, f"{self.stars} stars"
        rows = tuple(PATTERNS[line.id].row(line, layout) for line in self.lines)
        sections, steps = (Section("stars", "Stars", rows, stars),), payment_steps(self.payments)
        return self.completed(
            Explanation(layout, stars, self.spoken, sections=sections, steps=tuple(steps))
        )


@dataclass(frozen=True)
class ToyRules(RuleSet):
    star: int = option(
        10, "Points for a star", {10: "10", 20: "20"}, question="What is a star worth?"
    )

    game = "toy"
    game_name = "Toy"
    lineage = ("Chinese", 2000)
    reference = GameReference("A game of stars.", "123s")
    words = CHINESE_WORDS
    counts = (Count("stars", "Stars"), Count("points", "Points"))
    example: ClassVar = {"hand": "12345678923s55z", "win": "4s"}
    summary = ("Each player pays the winner for every star.",)
    patterns = PATTERNS
    known_fields: ClassVar = {}
    known_flags: ClassVar = {}
    forms = frozenset([Form.SETS_AND_PAIR])

    @property
    def cheapest_win(self) -> int:
        return 3 * self.star * PATTERNS["going_out"].value

    def score(self, given: Position) -> ToyWorking:
        position = self.counted(given)
        check_winning_size(position, self.hand_size)
        check_tiles(position)
        found = [ToyWorking(given, win, self) for win in wins(position, self.forms)]
        if not found:
            raise NotComplete(why_no_win(position, self))
        return max(found, key=lambda working: working.points)


RULE_SETS = (ToyRules("toy", "Toy mahjong"),)
