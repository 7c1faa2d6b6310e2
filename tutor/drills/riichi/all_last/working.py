"""The working of a question on the last hand."""

from collections.abc import Iterator, Sequence

from tutor.drills.riichi.all_last.mistakes import tie_rule
from tutor.figures.basic import Figure, GridFigure, StepsFigure, TextFigure, Words
from tutor.rules.core.names import counted
from tutor.rules.games.japanese.payments import COUNTER, DEPOSIT
from tutor.rules.games.riichi.play.last_hand import Chase, WayToWin
from tutor.rules.games.riichi.scoring.naming import say
from tutor.rules.games.riichi.scoring.payments import PaymentInputs
from tutor.rules.scoring.explanation import Step

_HOW = {
    WayToWin.DIRECT: "In a ron from {rival}, you gain the payment and {rival} loses it too.",
    WayToWin.OTHER: "In a ron from another player, you gain the payment and {rival} loses nothing.",
    WayToWin.TSUMO: "In a tsumo, you gain all three shares, and {rival} loses one of them.",
}


def how_it_counts(chase: Chase, way: WayToWin) -> str:
    return _HOW[way].format(rival=chase.rival.tile.name)


def gap_steps(chase: Chase) -> StepsFigure:
    scores = f"{chase.points(chase.rival):,} − {chase.points(chase.seat):,}"
    return StepsFigure(
        [
            Step("The gap", scores, f"{chase.gap:,}"),
            Step("You must close", tie_rule(chase), f"{chase.needed:,}"),
        ]
    )


def way_figures(chase: Chase, way: WayToWin, cheapest: PaymentInputs) -> Sequence[Figure]:
    """The cheapest win that is enough, beside the one below it."""
    wins = chase.wins(way)
    shown = wins[: wins.index(cheapest) + 1][-2:]
    headings = ("Win", "You gain", f"{chase.rival.tile.name} loses", "You end")
    return [
        TextFigure(" ".join([how_it_counts(chase, way), *_sticks(chase, way, cheapest)])),
        GridFigure(headings, [_row(chase, way, win) for win in shown], [len(shown) - 1]),
    ]


def _sticks(chase: Chase, way: WayToWin, win: PaymentInputs) -> Iterator[str]:
    """Sentences on what the counters and deposits add."""
    deal, rival = chase.deal, chase.rival.tile.name
    if deal.honba:
        bare = chase.without_counters()
        lost = bare.deltas(win, way)[chase.rival] - chase.deltas(win, way)[chase.rival]
        counters, gained = counted(deal.honba, "counter"), deal.honba * COUNTER
        if lost:
            yield f"For {counters}, you gain {gained:,} more and {rival} loses {lost:,} more."
        else:
            yield f"For {counters}, you gain {gained:,} more."
    if deal.sticks:
        yield f"You also take {deal.sticks * DEPOSIT:,} in deposits."


def _row(chase: Chase, way: WayToWin, win: PaymentInputs) -> list[Words]:
    deltas, lead = chase.deltas(win, way), chase.swing(win, way) - chase.gap
    count: Words = win.limit.name if win.limit else f"{win.han}\xa0han\xa0{win.fu}\xa0fu"
    return [
        say("{paid} ({count})", paid=win.payout.spoken, count=count),
        f"{deltas[chase.seat]:,}",
        f"{-deltas[chase.rival]:,}",
        f"{abs(lead):,} {'ahead' if lead > 0 else 'behind'}" if lead else "level",
    ]
