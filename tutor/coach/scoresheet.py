"""A whole game's account: why it goes on or ends, and how its points add up."""

from typing import NamedTuple

from tutor.coach.commentary import hand_name
from tutor.coach.known_words import EVERY_WORD, KnownWords
from tutor.rules.play.deal import GameStatus
from tutor.rules.play.play_rules import play_rules
from tutor.rules.table.game import Game

_WHY = {
    GameStatus.DEALER_REPEATS: "The game goes on, because the dealer keeps the deal.",
    GameStatus.BELOW_TARGET: "Nobody has {target:,} points, so the game goes on in an extra round, "
    "the {next_round} round. It can end as soon as a player has {target:,}.",
    GameStatus.LAST_HAND_PLAYED: "The game is over, because {hand} was its last hand.",
    GameStatus.BUST: "The game is over, because a player has fewer than 0 points.",
    GameStatus.DEALER_LEADS: "The game is over. From its last hand on, a dealer who is in first "
    "place with {target:,} points or more does not deal again.",
    GameStatus.TARGET_REACHED: "The game went into an extra round, because nobody had {target:,} "
    "points. A player now has that many, so the game is over.",
    GameStatus.EXTRA_ROUND_PLAYED: "Nobody has {target:,} points, but there is only one extra "
    "round, so the game is over.",
}


class ScoreLine(NamedTuple):
    """One player's points in one hand, or at the end of the game."""

    change: int
    """What they won or paid, with any deposits that they collected."""
    deposit: int
    """The riichi deposit that they paid, as a negative number, or 0."""
    total: int


class Scoresheet(NamedTuple):
    start: tuple[int, ...]
    hands: list[list[ScoreLine]]
    leftover: list[ScoreLine]
    """The sharing of the deposits that nobody won. It is empty if nobody gets any."""


def status_sentences(game: Game, known_words: KnownWords = EVERY_WORD) -> list[str]:
    """Sentences on why the game is over, or on why it goes on when it might have ended."""
    table, status, lines = game.table, game.status, []
    if status in _WHY and not known_words.has("dealer round"):
        lines.append("The game is over." if status.over else "The game goes on.")
    elif status in _WHY:
        next_round = play_rules(table.rules).next_deal(table).round.tile.name
        target, hand = table.rules.target, hand_name(table.deal, table.rules)
        lines.append(_WHY[status].format(hand=hand, next_round=next_round, target=target))
    if status.over and table.sticks:
        sticks = "riichi deposits" if known_words.has("riichi deposit") else "bets"
        lines.append(
            f"The {sticks} left on the table go to first place."
            if _leftover(game)
            else f"Nobody gets the {sticks} left on the table."
        )
    return lines


def scoresheet(game: Game) -> Scoresheet:
    """The running totals of a game that is over. They end on the points in its standings."""
    hands = []
    for table in game.tables:
        assert table.outcome
        players = zip(table.deal.scores, table.outcome.deltas, table.scores, strict=True)
        hands.append(
            [ScoreLine(change, after - change - before, after) for before, change, after in players]
        )
    return Scoresheet(game.tables[0].deal.scores, hands, _leftover(game))


def _leftover(game: Game) -> list[ScoreLine]:
    lines = [
        ScoreLine(standing.points - game.table.scores[standing.player], 0, standing.points)
        for standing in sorted(game.standings, key=lambda standing: standing.player)
    ]
    return lines if any(line.change for line in lines) else []
