"""Declaring riichi."""

from tutor.rules.core.hands import Hand
from tutor.rules.core.names import counted, listed, say
from tutor.rules.core.notation import pictured
from tutor.rules.core.shanten import TENPAI, shanten
from tutor.rules.core.tiles import Tile
from tutor.rules.games.japanese.payments import DEPOSIT
from tutor.rules.games.riichi.options import RiichiOptions
from tutor.rules.games.riichi.play.exhaustive import is_tenpai
from tutor.rules.play.moment import Moment
from tutor.rules.play.moves import not_held
from tutor.rules.play.objection import Objection


def riichi_discards(hand: Hand, moment: Moment, rules: RiichiOptions) -> tuple[Tile, ...]:
    """The discards with which a hand that has drawn may declare riichi. Furiten is no bar."""
    return () if riichi_barred(hand, moment, rules) else _ready_discards(hand, rules)


def riichi_objection(
    hand: Hand, moment: Moment, rules: RiichiOptions, discard: Tile | None = None
) -> Objection | None:
    """The objection to riichi with this discard or, if none is given, with any."""
    if objection := riichi_barred(hand, moment, rules):
        return objection
    if discard and discard not in hand.concealed:
        return not_held(discard)
    if discard and is_tenpai(hand.minus(discard), rules):
        return None
    ready = _ready_discards(hand, rules)
    if not ready:
        return Objection(
            "riichi_not_tenpai",
            "Riichi needs tenpai, and no discard leaves this hand one tile from complete.",
        )
    if discard:
        return Objection(
            "riichi_wrong_discard",
            say(
                "Without {discard} the hand is not tenpai. For riichi, discard {ready}.",
                discard=discard,
                ready=listed(ready, "or"),
            ),
            ready,
        )
    return None


def _ready_discards(hand: Hand, rules: RiichiOptions) -> tuple[Tile, ...]:
    if shanten(Hand(hand.concealed)) > TENPAI:
        return ()
    faces = dict.fromkeys(hand.concealed)
    return tuple(tile for tile in faces if is_tenpai(hand.minus(tile), rules))


def riichi_barred(hand: Hand, moment: Moment, rules: RiichiOptions) -> Objection | None:
    """The objection to riichi, however ready the hand is."""
    if moment.in_riichi:
        return Objection("already_riichi", "You have already declared riichi.")
    if not hand.closed:
        called = next(declared for declared in hand.melds if not declared.group.concealed)
        return Objection(
            "riichi_open_hand",
            say(
                "Riichi needs a closed hand, and calling {group} opened yours.",
                group=pictured(called.group.tiles),
            ),
            called.tiles,
        )
    if rules.riichi_needs_points and moment.points < DEPOSIT:
        return Objection(
            "riichi_no_points",
            f"Riichi takes a deposit of {DEPOSIT:,} points, and you have {moment.points:,}.",
        )
    if moment.tiles_left < rules.riichi_needs_tiles:
        return Objection(
            "riichi_too_late",
            f"Riichi needs at least {counted(rules.riichi_needs_tiles, 'tile')} left in the wall, "
            f"and it has {moment.tiles_left or 'none'}.",
        )
    return None
