"""One hand through history: the same position, scored under every game that can take it."""

from typing import NamedTuple

from tutor.rules.core.errors import Invalid, Refusal
from tutor.rules.core.position import Position
from tutor.rules.games.registry import DEFAULT, games_by_lineage
from tutor.rules.scoring.explanation import Explanation
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.scoring.settlement import Settlement
from tutor.rules.scoring.working import NoYaku, Working


class GameScore(NamedTuple):
    """How one game takes the hand. It has a `working` or a `refusal`, never both."""

    rules: RuleSet
    position: Position
    working: Working | None = None
    refusal: Refusal | None = None

    @property
    def explanation(self) -> Explanation | None:
        """A complete hand has one even if it is worth too little to win."""
        if isinstance(self.refusal, NoYaku):
            return self.refusal.explain()
        return self.working.explain() if self.working else None

    @property
    def settlement(self) -> Settlement:
        return self.working.settlement if self.working else Settlement(self.position.seat, ())

    @property
    def multiple(self) -> float | None:
        """What the winner collects, over the least that any winner collects in this game."""
        return self.working.collected / self.rules.cheapest_win if self.working else None


def compare(position: Position, chosen: RuleSet = DEFAULT) -> list[GameScore]:
    """The hand's score in each game whose table could have it.

    `chosen` stands for its own game, with its options.
    """
    games = games_holding(position.hand.size) or games_holding(chosen.hand_size)
    games = [chosen if rules.game == chosen.game else rules for rules in games]
    outcomes = [_game_score(position, rules) for rules in games if _could_be_dealt(position, rules)]
    # Few hands of any other game are on a card, so such a game is shown only when it has a score.
    return [each for each in outcomes if each.working or not each.rules.has_card]


def _could_be_dealt(position: Position, rules: RuleSet) -> bool:
    try:
        rules.check_table(position)
    except Invalid:
        return False
    return True


def games_holding(size: int) -> list[RuleSet]:
    """The games whose players hold this many tiles."""
    return [rules for rules in games_by_lineage() if rules.hand_size == size]


def _game_score(position: Position, rules: RuleSet) -> GameScore:
    position = rules.retold(position._replace(flags=position.flags | rules.counted(position).flags))
    try:
        return GameScore(rules, position, working=rules.score(position))
    except Refusal as refusal:
        return GameScore(rules, position, refusal=refusal)
