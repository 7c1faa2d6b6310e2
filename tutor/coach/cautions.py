"""Warnings before a legal move that a beginner would regret."""

from tutor.coach.advice import advice_for
from tutor.coach.remark import PlainWording, Remark
from tutor.rules.core.names import Sentence, say
from tutor.rules.play.actions import CALL_MOVES, Action, Move
from tutor.rules.table.view import View

GIVES_UP = "This gives up a win"


def caution(view: View, action: Action) -> Remark | None:
    """The warning against one of `view.actions`, if there is one."""
    moves, advice = view.moves, advice_for(view.rules)
    if action.move in (Move.RON, Move.TSUMO):
        return None
    if Move.RON in moves:
        return advice.cost_of_passing(view) or declined_discard(view)
    if Move.TSUMO in moves:
        words = view.rules.words
        how = words.tsumo if words.win else f"calling {words.tsumo}"
        text = say(
            "{drawn} completes your hand, and you can win now by {how}.", drawn=view.drawn, how=how
        )
        plain = PlainWording(
            "tsumo call", GIVES_UP, say("You can win now with {drawn}.", drawn=view.drawn)
        )
        return Remark("declined_tsumo", GIVES_UP, text, "warning", plain=plain)
    if action.move in CALL_MOVES:
        return advice.call_caution(view, view.after_call(action))
    if action.move in (Move.DISCARD, Move.RIICHI):
        return advice.discard_caution(view, action)
    return None


def declined_discard(view: View, cost: str = "", plain_cost: str = "", terms: str = "") -> Remark:
    """The warning against passing up a win on the tile on offer, with what else that costs."""
    assert view.offer
    can_win = say("You can win on {tile}.", tile=view.offer.tile)
    text, plain = (
        Sentence(can_win, f" Let it go, and {each}." if each else "") for each in (cost, plain_cost)
    )
    return Remark(
        "declined_ron", GIVES_UP, text, "warning", plain=PlainWording(terms, GIVES_UP, plain)
    )
