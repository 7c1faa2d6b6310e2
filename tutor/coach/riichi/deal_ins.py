"""Discards that dealt into a riichi, when the player had a choice."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.coach.advice import advice_for
from tutor.coach.commentary import who
from tutor.coach.remark import Remark
from tutor.coach.riichi.threats import safe_discards
from tutor.rules.core.names import listed, say
from tutor.rules.core.shanten import TENPAI
from tutor.rules.core.tiles import Tile
from tutor.rules.logs.replay import ReplayedHand
from tutor.rules.play.actions import Move
from tutor.rules.play.state import Table
from tutor.rules.table.view import View


class DealIn(NamedTuple):
    step: int
    """The step at which the tile was discarded."""
    before: Table
    tile: Tile
    rival: int
    """The winner who was in riichi."""


def deal_ins(hand: ReplayedHand, player: int) -> Iterator[DealIn]:
    """The player's last discard, once for each player in riichi who won on it."""
    outcome = hand.table.outcome
    for winner in outcome.winners if outcome else ():
        if winner.source != player or winner.player == player:
            continue
        step, action = next(
            (n, each.action)
            for n, each in reversed(list(enumerate(hand.steps)))
            if each.action and each.action.player == player
        )
        before = hand.steps[step - 1].table
        chose = action.move in (Move.DISCARD, Move.RIICHI) and not before.players[player].riichi
        if chose and before.players[winner.player].riichi:
            yield DealIn(step, before, action.tiles[0], winner.player)


def avoidable_deal_in(hand: ReplayedHand, step: int, before: View) -> Remark | None:
    found = next((each for each in deal_ins(hand, before.player) if each.step == step), None)
    if not found or not (safe := safe_discards(before)):
        return None
    distance_left = before.shanten(before.hand.minus(found.tile))
    advice = (
        "Your hand was ready, so the risk may have been worth taking."
        if distance_left == TENPAI
        else f"Your hand was still {advice_for(before.rules).distance_words(distance_left)}."
    )
    text = say(
        "{tile} dealt into {rival}’s riichi. {safe} {were} certainly safe. {advice}",
        tile=found.tile,
        rival=who(before, found.rival),
        safe=listed(safe),
        were="were" if safe[1:] else "was",
        advice=advice,
    )
    return Remark("avoidable_deal_in", "You had a safe tile", text, "warning", "safety.fold")
