"""One hand under every game, side by side."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.figures.basic import Figure, HandFigure
from tutor.rules.core.position import Position
from tutor.rules.core.tiles import Wind
from tutor.rules.games.comparison import GameScore, compare
from tutor.rules.games.hong_kong.rule_set import RULES as HONG_KONG
from tutor.rules.games.registry import DEFAULT
from tutor.rules.records.fields import ALL_FLAGS
from tutor.rules.records.hand_records import Record, write_record
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.scoring.settlement import opponents


@dataclass(frozen=True)
class ComparisonFigure(Figure):
    """One hand under every game. Make one with `comparison_figure`."""

    table: HandFigure
    outcomes: Sequence[GameScore]
    supposed: Wind | None
    """The discarder that the arrows take, where the hand names none."""

    @property
    def greatest(self) -> float:
        return max(outcome.multiple or 1 for outcome in self.outcomes)

    def uncounted(self, outcome: GameScore) -> list[str]:
        return list(outcome.rules.not_counted_notes(outcome.position))

    def record(self, outcome: GameScore) -> Record:
        return write_record(outcome.position, outcome.rules)


def comparison_figure(position: Position, chosen: RuleSet = DEFAULT) -> ComparisonFigure:
    """The hand as each game with its size of hand would score it."""
    supposed = None
    if position.win and not position.tsumo and not position.discarder:
        first_turn = position.flags & {"chiihou", "renhou"} and not position.dealer
        # Otherwise a seat other than East, whose payments are special in some games.
        supposed = Wind.EAST if first_turn else opponents(position.seat)[1]
    outcomes = compare(position._replace(discarder=position.discarder or supposed), chosen)
    facts = [ALL_FLAGS[flag] for flag in ALL_FLAGS if flag in position.flags]
    # The Chinese games' words are the plain English ones.
    table = HandFigure(
        position._replace(flags=frozenset()), facts=facts, game=HONG_KONG, winds=True
    )
    return ComparisonFigure(table, outcomes, supposed)
