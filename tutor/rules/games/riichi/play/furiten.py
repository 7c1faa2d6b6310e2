"""Furiten: when a hand that is ready may not win on another player's tile."""

from collections.abc import Collection

from tutor.rules.core.hands import Hand
from tutor.rules.core.names import listed, say
from tutor.rules.core.tiles import Tile
from tutor.rules.core.waits import discarded_waits
from tutor.rules.play.objection import Objection


def furiten_objection(
    hand: Hand, discards: Collection[Tile], passed: Collection[Tile] = (), in_riichi: bool = False
) -> Objection | None:
    """Which kind of furiten bars ron, if any. A wait counts even if it would give no yaku.

    `discards` include those that others called. `passed` is the tiles that others have let go
    since the player's last discard or, in riichi, since the declaration.
    """
    if own := discarded_waits(hand, discards):
        return Objection(
            "furiten_discard",
            say(
                "Furiten: you wait on {own}, which you have discarded yourself. That bars ron "
                "on every wait{until}.",
                own=listed(own),
                until="" if in_riichi else " until your waits change",
            ),
            own,
        )
    missed = discarded_waits(hand, passed)
    if missed and in_riichi:
        return Objection(
            "furiten_riichi",
            say(
                "Furiten: you let {missed} pass after declaring riichi. That bars ron for the "
                "rest of the hand.",
                missed=listed(missed),
            ),
            missed,
        )
    if missed:
        return Objection(
            "furiten_temporary",
            say(
                "Temporary furiten: you let {missed} pass, which completes your hand. That bars "
                "ron on every wait until you have had your next turn.",
                missed=listed(missed),
            ),
            missed,
        )
    return None
