"""The top few players and teams of a live quiz."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.classroom.reports.gradebook import percent
from tutor.store.live_quizzes import LivePlayer

TEAMS = ("East", "South", "West", "North")
TOP_PLAYERS = 5


class Leader(NamedTuple):
    rank: int
    """From 1. Those who tie share a rank."""
    name: str
    score: int


def top_players(players: Sequence[LivePlayer]) -> list[Leader]:
    """The players with the most right answers. Of equals, the quicker comes first."""
    scorers = [player for player in players if player.correct]
    scorers.sort(key=lambda player: (-player.correct, player.correct_seconds))
    # In a small room, the one who is left off a list would be known to be last.
    shown = min(TOP_PLAYERS, max(1, (len(players) + 1) // 2))
    return [Leader(n, each.name, each.correct) for n, each in enumerate(scorers[:shown], 1)]


def top_teams(players: Sequence[LivePlayer]) -> list[Leader]:
    """The top three. A score is the percentage of right answers, so a small team can win."""
    scores = {}
    for team, name in enumerate(TEAMS):
        members = [player for player in players if player.team == team]
        share = percent(sum(m.correct for m in members), sum(m.asked for m in members))
        if share is not None:
            scores[name] = share
    leaders = [
        Leader(1 + sum(other > score for other in scores.values()), name, score)
        for name, score in scores.items()
    ]
    return [leader for leader in sorted(leaders, key=lambda each: each.rank) if leader.rank <= 3]
