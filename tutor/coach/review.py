"""Looking back on a hand: remarks on one player's moves."""

from tutor.coach.advice import advice_for
from tutor.coach.cautions import caution
from tutor.coach.outlook import discard_outlook, outlook
from tutor.coach.refusals import barred_win, own_discards
from tutor.coach.remark import Remark
from tutor.rules.core.names import Sentence, counted, listed, say
from tutor.rules.core.shanten import TENPAI
from tutor.rules.logs.replay import ReplayedHand
from tutor.rules.play.actions import Action, Move
from tutor.rules.table.view import View, view

# A discard is worth a remark when the best one leaves this many times as many useful tiles.
_MUCH_WIDER = 1.5


def remarks(hand: ReplayedHand, step: int, player: int) -> list[Remark]:
    """The coach's remarks on the move that led to this step, and on the tile now on offer."""
    action, after = hand.steps[step].action, view(hand.steps[step].table, player)
    found = [barred_win(after)]
    if step:
        before = view(hand.steps[step - 1].table, player)
        if action and action.player == player and action in before.actions:
            found.append(advice_for(before.rules).hindsight(hand, step, before))
            found += [_caution_after(before, action, after), _on_discard(before, action)]
        elif Action(player, Move.RON) in before.actions and not _won_on(hand, step - 1):
            found.append(caution(before, Action(player, Move.PASS)))
    return [remark for remark in found if remark]


def _caution_after(before: View, action: Action, after: View) -> Remark | None:
    """The warning against a move that was made. By now its discard is in the river to point at."""
    found = caution(before, action)
    return found and found._replace(spots=own_discards(after, found.culprits))


def _won_on(hand: ReplayedHand, step: int) -> bool:
    """Whether the hand ended on this step's tile, so that a ron on it was not passed up."""
    return len(hand.steps[step].table.events) == len(hand.table.events)


def _on_discard(before: View, action: Action) -> Remark | None:
    if action.move not in (Move.DISCARD, Move.RIICHI) or before.own.riichi:
        return None
    tile, declares = action.tiles[0], action.move is Move.RIICHI
    advice, choices = advice_for(before.rules), outlook(before, declares).choices
    made, best = discard_outlook(before, before.hand, tile, declares), choices[0]
    # A faster discard is no advice if it leaves a hand that cannot win.
    if not best.discard or not best.can_win:
        return None
    if made.can_win and not best.prospects and best.handicap > made.handicap:
        return None
    if made.shanten > best.shanten:
        sound = [each for each in choices[:3] if each.can_win and each.barred == best.barred]
        instead = listed(tuple(each.discard for each in sound if each.discard), "or")
        nearer = "ready" if best.shanten == TENPAI else advice.distance_words(best.shanten)
        if best.barred:
            nearer = f"ready, but {advice.barred}"
        left = advice.distance_words(made.shanten)
        text = say(
            "{tile} leaves the hand {left}. {instead} would leave it {nearer}.",
            tile=tile,
            left=left,
            instead=instead,
            nearer=nearer,
        )
        worth = advice.worth_a_step_back(before)
        return Remark("slower", "A step back", Sentence(text, f" That can be right for {worth}."))
    if made.prospects and not made.can_win and (minimum := advice.minimum):
        better = "the hand could win" if best.prospects else "the hand is on its way there"
        text = say(
            "After {tile} no wait gives {minimum}. After {discard}, {better}.",
            tile=tile,
            minimum=minimum.name,
            discard=best.discard,
            better=better,
        )
        title = f"This discard left {minimum.absent}"
        return Remark("lost_yaku", title, text, "warning", minimum.skill)
    if made.shanten == best.shanten and best.useful > _MUCH_WIDER * made.useful:
        text = say(
            "After {tile}, {useful} would help. After {discard}, {best_useful} would.",
            tile=tile,
            useful=counted(made.useful, "unseen tile"),
            discard=best.discard,
            best_useful=best.useful,
        )
        return Remark("narrower", "There was a faster discard", text)
    if made.shanten == TENPAI and not made.barred and tile is not before.drawn:
        text = say("The hand now waits on {waits}.", waits=listed(made.improving, "or"))
        return Remark("ready", "Ready", text, "good")
    return None
