"""What riichi adds to the rules for calling another player's discard."""

from tutor.rules.core.hands import Hand, Meld, MeldType
from tutor.rules.core.names import listed, say
from tutor.rules.games.riichi.options import RiichiOptions
from tutor.rules.games.riichi.play.discards import swap_tiles
from tutor.rules.games.riichi.play.kans import kan_limit_objection
from tutor.rules.play.melds import after_call
from tutor.rules.play.moment import Moment
from tutor.rules.play.moves import usual_call_objection
from tutor.rules.play.objection import Objection


def call_objection(
    hand: Hand, call: Meld, moment: Moment, rules: RiichiOptions
) -> Objection | None:
    """The objection to one of the `fitting_calls`."""
    if found := usual_call_objection(call, moment, rules.words):
        return found
    if call.type is MeldType.OPEN_KAN:
        return kan_limit_objection(moment)
    left, banned = after_call(hand, call).concealed, swap_tiles(call, rules)
    if all(tile.plain in banned for tile in left):
        stuck = tuple(dict.fromkeys(left))
        return Objection(
            "only_swaps_left",
            say(
                "After this call you could discard only {stuck}, and that would be swap "
                "calling, which these rules ban.",
                stuck=listed(stuck, "or"),
            ),
            stuck,
        )
    return None
