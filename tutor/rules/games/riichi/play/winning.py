"""Whether a player may declare a win."""

from collections.abc import Collection

from tutor.rules.core.hands import Hand
from tutor.rules.core.names import Sentence, joined, listed
from tutor.rules.core.position import Position
from tutor.rules.core.readings import Form, readings
from tutor.rules.core.tiles import Tile
from tutor.rules.core.waits import waiting_tiles, why_not_complete
from tutor.rules.games.japanese.situation import RIICHI_FLAGS, in_riichi
from tutor.rules.games.riichi.options import RiichiOptions
from tutor.rules.games.riichi.play.furiten import furiten_objection
from tutor.rules.games.riichi.scoring.naming import say
from tutor.rules.games.riichi.scoring.working import reading_values
from tutor.rules.play.objection import Objection


def win_objection(
    position: Position, rules: RiichiOptions, passed: Collection[Tile] = ()
) -> Objection | None:
    """The objection to ron or tsumo on `position.win`. `passed` is as for `furiten_objection`."""
    hand, tile = position.hand, position.win
    assert tile
    values = reading_values(position, rules)
    if not values:
        return Objection("not_complete", why_not_complete(hand, tile), waiting_tiles(hand))
    if not position.tsumo and (furiten := explained_furiten(position, rules, passed)):
        return furiten
    if not values[0].han_lines:
        cure = " With a closed hand, riichi or tsumo would be one." if hand.closed else ""
        reason = say(
            "{tile} completes your hand, but a win needs a yaku, and dora are not yaku.{cure}",
            tile=tile,
            cure=cure,
        )
        return Objection("no_yaku", reason, (tile,))
    return None


def explained_furiten(
    position: Position, rules: RiichiOptions, passed: Collection[Tile] = ()
) -> Objection | None:
    """The furiten that bars ron, if any. A lasting one also says whether tsumo would win."""
    found = furiten_objection(position.hand, position.discards, passed, in_riichi(position))
    if not found or found.id == "furiten_temporary":
        return found
    return found._replace(reason=joined([found.reason, tsumo_advice(position, rules)]))


def tsumo_advice(position: Position, rules: RiichiOptions) -> str:
    """A sentence that tells a furiten player which of their waits would win by tsumo.

    It counts on no lucky yaku, such as a win on the last tile.
    """
    drawing = position._replace(tsumo=True, flags=position.flags & RIICHI_FLAGS)
    waits = waiting_tiles(position.hand)
    winners = tuple(tile for tile in waits if not win_objection(drawing._replace(win=tile), rules))
    if not winners:
        return "The hand also has no yaku, and tsumo needs one too."
    advice = say(
        "Drawing {winners} yourself would still win by tsumo.", winners=listed(winners, "or")
    )
    return advice if winners == waits else Sentence(advice, " No other wait gives you a yaku.")


def robbing_objection(hand: Hand, tile: Tile) -> Objection | None:
    """The objection to ron on a closed kan, under rules that let thirteen orphans rob one."""
    if not any(reading.form is Form.THIRTEEN_ORPHANS for reading in readings(hand, tile)):
        return Objection("closed_kan_safe", say("Only {kokushi} may rob a closed kan."))
    return None
