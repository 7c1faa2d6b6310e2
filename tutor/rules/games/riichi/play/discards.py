"""Swap calling: the discards that riichi bans straight after a call."""

from tutor.rules.core.hands import Hand, Meld, MeldType
from tutor.rules.core.names import say
from tutor.rules.core.tiles import KINDS, Tile
from tutor.rules.games.riichi.options import RiichiOptions
from tutor.rules.play.moment import Moment
from tutor.rules.play.moves import usual_discard_objection
from tutor.rules.play.objection import Objection


def swap_tiles(call: Meld, rules: RiichiOptions) -> tuple[Tile, ...]:
    """The kinds that may not be discarded straight after a call: they would make the same set."""
    if rules.swap_calling or call.called is None:
        return ()
    tile = call.called.plain
    if call.type is MeldType.CHI:
        low, _, high = call.group.tiles
        if tile is low and high.rank < 9:
            return tile, KINDS[high.kind + 1]
        if tile is high and low.rank > 1:
            return tile, KINDS[low.kind - 1]
    return (tile,)


def discard_objection(
    hand: Hand, tile: Tile, moment: Moment, rules: RiichiOptions
) -> Objection | None:
    if found := usual_discard_objection(hand, tile, moment):
        return found
    if moment.called and tile.plain in swap_tiles(moment.called, rules):
        return Objection(
            "swap_calling",
            say(
                "You have just called {called}, and {tile} would have made a set with the same "
                "two tiles. Discarding it now is swap calling, which these rules ban.",
                called=moment.called.called,
                tile=tile,
            ),
            (tile,),
        )
    return None
