"""What riichi adds to the rules for kans: only four, and few after riichi."""

from tutor.rules.core.hands import Hand, Meld
from tutor.rules.core.names import listed, say
from tutor.rules.core.readings import readings
from tutor.rules.core.tiles import Tile
from tutor.rules.core.waits import waiting_tiles
from tutor.rules.games.riichi.options import RiichiOptions
from tutor.rules.play.melds import after_kan, own_kan
from tutor.rules.play.moment import Moment
from tutor.rules.play.moves import usual_kan_objection
from tutor.rules.play.objection import Objection

MOST_KANS = 4


def kan_limit_objection(moment: Moment) -> Objection | None:
    if moment.kans >= MOST_KANS:
        return Objection(
            "fifth_kan", "Four kans have been made, and there is no fifth replacement tile."
        )
    return None


def kan_objection(hand: Hand, tile: Tile, moment: Moment, rules: RiichiOptions) -> Objection | None:
    """The objection to a closed or added kan of `tile`. In riichi, give `moment.drawn`."""
    found = usual_kan_objection(hand, tile, moment, rules.words) or kan_limit_objection(moment)
    if found:
        return found
    if moment.in_riichi:
        kan = own_kan(hand, tile)
        assert kan
        assert moment.drawn
        return _riichi_kan_objection(hand, kan, moment.drawn, rules)
    return None


def _riichi_kan_objection(
    hand: Hand, kan: Meld, drawn: Tile, rules: RiichiOptions
) -> Objection | None:
    tile = kan.group.tile
    if drawn.plain is not tile:
        return Objection(
            "kan_not_drawn",
            say(
                "After riichi, a kan must use the tile just drawn. You drew {drawn}, not {tile}.",
                drawn=drawn,
                tile=tile,
            ),
            (drawn,),
        )
    locked = hand.minus(drawn)
    before, after = waiting_tiles(locked), waiting_tiles(after_kan(hand, kan))
    if before != after:
        return Objection(
            "kan_changes_waits",
            say(
                "After riichi, a kan must keep your waits. You wait on {before}, and with a kan "
                "of {tile} you would wait on {after}.",
                before=listed(before),
                tile=tile,
                after=listed(after) or "nothing",
            ),
            tuple(sorted(set(before) ^ set(after))),
        )
    if rules.strict_riichi_kan and not all(
        any(group.is_triplet and group.tile is tile for group in reading.groups)
        for wait in before
        for reading in readings(locked, wait)
    ):
        return Objection(
            "kan_changes_reading",
            say(
                "The waits would stay, but your three {tile} can be read as something other "
                "than a triplet, and then these rules allow no kan after riichi.",
                tile=tile,
            ),
            (tile,),
        )
    return None
