"""Scoring an American win: check it, find its lines, and take the one that pays most."""

from collections.abc import Iterator
from typing import Any

from tutor.rules.core.errors import Invalid, NotComplete
from tutor.rules.core.hands import HAND_SIZE
from tutor.rules.core.position import Position
from tutor.rules.core.tiles import JOKER
from tutor.rules.games.american.explain import explain, why_no_line
from tutor.rules.games.american.lines import is_singles_and_pairs
from tutor.rules.games.american.matching import LineFit, check_set, fits
from tutor.rules.games.american.payments import earns_jokerless, payments
from tutor.rules.scoring.explanation import Explanation
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.scoring.settlement import Payment
from tutor.rules.scoring.standard_working import StandardWorking


class AmericanWorking(StandardWorking):
    def __init__(self, position: Position, rules: RuleSet, matched: list[LineFit]) -> None:
        self.position = position
        self.rules = rules
        self.matched = matched
        """A fit for each line that the hand matches, the best first."""
        self.line = matched[0].line
        self.jokerless = earns_jokerless(position, self.line)
        self.points = self.total = sum(paid.amount for paid in self.payments)

    @property
    def counts(self) -> dict[str, int | None]:
        return {"value": self.line.value, "points": self.points}

    @property
    def payments(self) -> tuple[Payment, ...]:
        return payments(self.position, self.line)

    @property
    def rulings(self) -> list[str]:
        return list(self._ruling_ids())

    def _ruling_ids(self) -> Iterator[str]:
        if not self.rules.own_card:
            yield "practice_card"
        if self.matched[1:]:
            yield "best_line"
        if self.jokerless:
            yield "jokerless_claimed"
        if is_singles_and_pairs(self.line):
            yield from ("singles_and_pairs", "no_large_group")
        if self.position.win is JOKER:
            yield "exchange_wins"

    def as_result(self) -> dict[str, Any]:
        return {"line": self.line.text, "jokerless": self.jokerless, **self.shared_result()}

    def explain(self) -> Explanation:
        return self.completed(explain(self.position, self.rules, self.matched))


def score(position: Position, rules: RuleSet) -> AmericanWorking:
    if not position.win:
        raise Invalid("Say which tile the hand won on.", field="win")
    check_set(position)
    if position.hand.size != HAND_SIZE:
        raise Invalid(
            f"The hand needs {HAND_SIZE} tiles besides the winning tile, and it has "
            f"{position.hand.size}. Flowers, jokers and every exposed tile count.",
            field="hand",
        )
    if position.win is JOKER and not position.tsumo:
        raise Invalid("A discarded joker cannot be claimed, even to win.", field="win")
    whole = position.hand.plus(position.win)
    matched = {fit.line: fit for fit in fits(whole, rules.card) if not fit.missing}
    if not matched:
        raise NotComplete(why_no_line(whole, rules.card))

    def worth(fit: LineFit) -> tuple[int, int]:
        return sum(paid.amount for paid in payments(position, fit.line)), fit.line.value

    return AmericanWorking(position, rules, sorted(matched.values(), key=worth, reverse=True))
