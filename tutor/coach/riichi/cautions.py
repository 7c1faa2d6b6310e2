"""Warnings of furiten, and of a call that leaves no yaku."""

from tutor.coach.cautions import declined_discard
from tutor.coach.outlook import choices_after_call, position_after
from tutor.coach.plain_words import FURITEN_TERMS
from tutor.coach.refusals import SKILLS, own_discards
from tutor.coach.remark import PlainWording, Remark
from tutor.coach.riichi.routes import routes
from tutor.rules.core.hands import Hand
from tutor.rules.core.names import listed, say
from tutor.rules.core.waits import discarded_waits
from tutor.rules.games.riichi.options import RiichiOptions
from tutor.rules.games.riichi.play.winning import tsumo_advice
from tutor.rules.play.actions import Action, Move
from tutor.rules.play.play_rules import play_rules
from tutor.rules.table.view import View

# With two go-rounds or fewer to come, tenpai is worth having without a yaku.
_NEAR_THE_END = 8


def declined_ron(view: View) -> Remark:
    in_riichi = view.own.riichi
    how_long = "for the rest of the hand" if in_riichi else "until you have had your next turn"
    return declined_discard(
        view,
        f"you may not call ron {how_long}",
        f"you cannot win on another player’s tile {how_long}",
        "ron call",
    )._replace(skill=SKILLS["furiten_riichi" if in_riichi else "furiten_temporary"])


def furiten(view: View, action: Action, rules: RiichiOptions) -> Remark | None:
    tile, before = action.tiles[0], view.position.discards
    hand, declares = view.hand.minus(tile), action.move is Move.RIICHI
    culprits = discarded_waits(hand, (*before, tile))
    unchanged = view.drawn and tile.plain is view.drawn.plain and discarded_waits(hand, before)
    if not culprits or (unchanged and not declares):
        return None
    waits = play_rules(rules).waits(hand)
    how_long = "for the rest of the hand" if declares else "until your waits change"
    cause = say(
        "You have already discarded {waits}.",
        waits=listed(discarded_waits(hand, before)),
    )
    if tile.plain in culprits:
        cause = say("This {tile} would itself be a wait among your own discards.", tile=tile)
    tsumo = tsumo_advice(position_after(view, view.hand, tile, declares), rules)
    text = say(
        "Without {tile} you wait on {waits}. {cause} That bars ron on every wait "
        "{how_long}. {tsumo}",
        tile=tile,
        waits=listed(waits),
        cause=cause,
        how_long=how_long,
        tsumo=tsumo,
    )
    title, skill = "This discard makes you furiten", SKILLS["furiten_discard"]
    spots = own_discards(view, culprits)
    plain = PlainWording(
        FURITEN_TERMS,
        "This makes it harder to win",
        say(
            "You would need {culprits}, which you would also have thrown away. While you need a "
            "tile that you threw away, you cannot win on another player’s tile.",
            culprits=listed(culprits),
        ),
    )
    return Remark("furiten", title, text, "warning", skill, waits, culprits, spots, plain)


def no_yaku(view: View, hand: Hand) -> Remark | None:
    waits = [wait for each in choices_after_call(view, hand) for wait in each.prospects]
    if any(wait.by_tsumo for wait in waits):
        return None
    if not waits and routes(view, hand):
        return None
    opens = "Calling opens your hand, which rules out riichi. " if view.hand.closed else ""
    found = (
        "You would be ready, but no wait would give a yaku" if waits else "No yaku would be near"
    )
    text = f"{opens}{found}, and a hand needs one to win."
    if waits and view.tiles_left <= _NEAR_THE_END:
        text += " This late it may still pay: at a draw, tenpai needs no yaku."
    plain = PlainWording(
        "call yaku riichi tenpai wait",
        "This makes it harder to win",
        "A win also needs a scoring pattern. If you take this tile, none will be near.",
    )
    title = "This call leaves no yaku"
    return Remark("no_yaku", title, text, "warning", SKILLS["no_yaku"], plain=plain)
