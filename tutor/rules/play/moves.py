"""The objections to a discard, a call or a kan that every game makes, in the game's own words."""

from tutor.rules.core.hands import Hand, Meld, MeldType
from tutor.rules.core.names import say
from tutor.rules.core.terms import Vocabulary
from tutor.rules.core.tiles import HONOURS, Tile
from tutor.rules.play.melds import own_kan
from tutor.rules.play.moment import LEFT, SIDES, Moment
from tutor.rules.play.objection import Objection


def not_held(tile: Tile) -> Objection:
    return Objection(
        "not_held", say("There is no {tile} among your concealed tiles.", tile=tile), (tile,)
    )


def usual_discard_objection(hand: Hand, tile: Tile, moment: Moment) -> Objection | None:
    if tile not in hand.concealed:
        return not_held(tile)
    if moment.in_riichi and moment.drawn and tile is not moment.drawn:
        return Objection(
            "riichi_locked",
            say(
                "After riichi your hand is locked: discard the tile that you drew, {drawn}.",
                drawn=moment.drawn,
            ),
            (moment.drawn,),
        )
    return None


def usual_call_objection(call: Meld, moment: Moment, words: Vocabulary) -> Objection | None:
    if moment.in_riichi:
        return Objection(
            "call_in_riichi", "After riichi your hand is locked: you may claim a tile only to win."
        )
    if not moment.tiles_left:
        return Objection(
            "last_discard", "The wall is empty, and the last discard can be claimed only to win."
        )
    if call.type is MeldType.CHI and call.source != LEFT:
        return Objection(
            "chi_from_left",
            say(
                "You may {chi} only from the player on your left, and {called} came from the "
                "player {side}.",
                chi=words.chi,
                called=call.called,
                side=SIDES[call.source],
            ),
            call.tiles,
        )
    return None


def usual_kan_objection(
    hand: Hand, tile: Tile, moment: Moment, words: Vocabulary
) -> Objection | None:
    """The objection to a closed or added kan of `tile`."""
    if own_kan(hand, tile) is None:
        return Objection(
            "no_kan",
            say(
                "A {kan} on your own turn needs all four {tile} among your concealed tiles, or "
                "a {pon} of it and the fourth.",
                kan=words.kan,
                tile=tile.plain,
                pon=words.pon,
            ),
            (tile,),
        )
    if moment.called:
        return Objection(
            "kan_after_call",
            f"After a {words.chi} or {words.pon} you must discard. "
            f"A {words.kan} waits until you draw.",
        )
    if not moment.tiles_left:
        reason = f"The wall is empty, so no more {words.kan}s can be made."
        return Objection("kan_on_empty_wall", reason)
    return None


def nothing_fits(type: MeldType, hand: Hand, tile: Tile, words: Vocabulary) -> Objection:
    """Why the hand lacks the tiles for this call."""
    if type is MeldType.CHI:
        if tile.plain in HONOURS:
            reason = say(
                "A {chi} makes a sequence, and honours such as {tile} make no sequences.",
                chi=words.chi,
                tile=tile,
            )
            return Objection("chi_honour", reason, (tile,))
        reason = say("No two of your concealed tiles make a sequence with {tile}.", tile=tile)
        return Objection("no_sequence", reason, (tile,))
    held = tuple(other for other in hand.concealed if other.kind == tile.kind)
    have = ("none", "only one", "only two")[len(held)]
    id, name, needed = ("no_triplet", words.kan, "three")
    if type is MeldType.PON:
        id, name, needed = ("no_pair", words.pon, "two")
    reason = say(
        "To {call} {tile} you need {needed} more among your concealed tiles, and have {have}.",
        call=name,
        tile=tile,
        needed=needed,
        have=have,
    )
    return Objection(id, reason, held)
