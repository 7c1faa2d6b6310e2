"""Where a hand that has not won stands, as figures."""

from tutor.figures.basic import Figure, GridFigure, TextFigure, WaitsFigure
from tutor.figures.cards import NearLinesFigure
from tutor.rules.core.hands import Hand
from tutor.rules.core.names import Sentence, counted, say
from tutor.rules.core.notation import pictured
from tutor.rules.core.shanten import COMPLETE, TENPAI
from tutor.rules.scoring.readiness import CardReadiness, Readiness


def headline(readiness: Readiness, hand: Hand) -> str:
    if readiness.shanten == COMPLETE:
        return "Complete"
    if isinstance(readiness, CardReadiness) and not readiness.waits:
        return f"{counted(readiness.lines[0].missing, 'tile')} from the nearest line"
    if readiness.shanten == TENPAI and not readiness.has_drawn:
        return say(
            "Ready, waiting on {waits}", waits=pictured(wait.tile for wait in readiness.waits)
        )
    if readiness.shanten == TENPAI:
        return "Ready after the best discard" if hand.has_drawn else "Ready"
    tiles = counted(readiness.shanten, "tile")
    if hand.has_drawn:
        return f"{tiles} from ready after the best discard ({readiness.shanten}-shanten)"
    return f"{tiles} from ready ({readiness.shanten}-shanten)"


def waits_figure(readiness: Readiness, hand: Hand) -> Figure:
    if isinstance(readiness, CardReadiness):
        return NearLinesFigure([near for near in readiness.lines if near.missing == 1])
    return WaitsFigure(hand, readiness.waits, game=readiness.rules)


def readiness_figures(readiness: Readiness, hand: Hand) -> list[Figure]:
    if isinstance(readiness, CardReadiness):
        return [NearLinesFigure(readiness.shown)]
    if readiness.shanten == COMPLETE:
        return []
    if hand.has_drawn:
        rows = [
            (Sentence(tile), pictured(after.improving), str(sum(after.improving.values())))
            for tile, after in readiness.after_discard.items()
            if after.shanten == readiness.shanten
        ]
        best = [n for n, row in enumerate(rows) if row[-1] == rows[0][-1]]
        return [GridFigure(("Discard", "Then improved by", "Unseen"), rows, best)]
    if readiness.shanten != TENPAI:
        unseen = counted(sum(readiness.improving.values()), "tile")
        improving = pictured(readiness.improving)
        return [
            TextFigure(
                say("It is improved by {tiles}: {unseen} unseen.", tiles=improving, unseen=unseen)
            )
        ]
    furiten = "Furiten: a wait is among the discards, so only a self-draw can win."
    return [
        waits_figure(readiness, hand),
        *([TextFigure(furiten)] if readiness.furiten else []),
    ]
