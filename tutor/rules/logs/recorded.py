"""A hand of a `Game`, in the steps that a log of it would have."""

from tutor.rules.logs.log_player import ReplayStep
from tutor.rules.logs.replay import ReplayedHand
from tutor.rules.play.actions import ANSWERS, CALL_MOVES, Action, Move
from tutor.rules.play.state import Table
from tutor.rules.table.game import Game
from tutor.rules.table.referee import declare


def recorded_hand(game: Game, number: int) -> ReplayedHand:
    """A finished hand. A discard is one step, and what comes of it is the next."""
    steps: list[ReplayStep] = []
    claims: list[Action] = []
    for action, table in game.steps(number):
        if action and action.move not in ANSWERS:
            claims = []
            declared = declare(steps[-1].table, action)
            steps.append(ReplayStep(action, declared))
            if declared.offer and not declared.waiting:
                steps.append(ReplayStep(None, table))
        elif action and table.offer and not table.outcome:
            claims.append(action)
        else:
            answers = [*claims, action] if action else []
            granted = next((each for each in answers if _granted(each, table)), None)
            steps.append(ReplayStep(granted, table))
    outcome = steps[-1].table.outcome
    assert outcome
    return ReplayedHand(tuple(steps), outcome)


def _granted(claim: Action, after: Table) -> bool:
    if claim.move is Move.RON and after.outcome:
        return any(winner.player == claim.player for winner in after.outcome.winners)
    melded = next((event for event in reversed(after.events) if event.meld), None)
    return bool(claim.move in CALL_MOVES and melded and melded.player == claim.player == after.turn)
