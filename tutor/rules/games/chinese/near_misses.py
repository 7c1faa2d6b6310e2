"""The Chinese patterns that a hand nearly has, each with the reason that it does not."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from tutor.rules.core.layout import WAIT, WINNING_TILE, Layout
from tutor.rules.core.names import say
from tutor.rules.core.notation import pictured
from tutor.rules.core.terms import CHINESE_WORDS
from tutor.rules.scoring.conditions import nine_gates
from tutor.rules.scoring.explanation import Row
from tutor.rules.scoring.near_misses import NearMiss, flush_misses, honour_misses
from tutor.rules.scoring.patterns import Pattern
from tutor.rules.scoring.win import Win


def shape_misses(win: Win) -> Iterator[NearMiss]:
    for miss in flush_misses(win, half="hun_yi_se", full="qing_yi_se"):
        fault = "is honours" if len(win.suits) == 1 else "is in a second suit"
        yield miss._replace(
            reason=say("{group} {fault}", group=pictured(win.notation(miss.evidence)), fault=fault)
        )
    if len(win.sequences) == 1:
        reason: str = say("{chow} is a chow", chow=pictured(win.sequences[0].tiles))
        yield NearMiss("dui_dui_hu", reason, win.sequences)
    if len(win.triplets) == 1:
        reason = say("{pung} is not a chow", pung=pictured(win.triplets[0].tiles))
        yield NearMiss("ping_hu", reason, win.triplets)
    if win.claimed_triplet and len(win.concealed_triplets) == 3:
        reason = say(
            "a discard finished {pung}, so it is exposed", pung=pictured(win.finished.tiles)
        )
        yield NearMiss("kan_kan_hu", reason, WAIT)
    if nine_gates(win):
        reason = "the hand was not 1112345678999 before the winning tile"
        yield NearMiss("jiu_lian_bao_deng", reason, WINNING_TILE)
    if "chiihou" in win.flags and win.tsumo:
        reason = "it is a win on East's first discard, not on one's own first draw"
        yield NearMiss("di_hu", reason, WINNING_TILE)


def value_pung_misses(win: Win) -> Iterator[NearMiss]:
    """The near misses of the wind and dragon pungs, in a game that has a prevailing wind."""
    return honour_misses(win, CHINESE_WORDS, ("bai_ban", "qing_fa", "hong_zhong"))


def miss_rows(
    misses: Iterable[NearMiss],
    patterns: Mapping[str, Pattern],
    has: Collection[str],
    layout: Layout,
) -> tuple[Row, ...]:
    """The misses of patterns that the game knows and the hand lacks."""
    return tuple(
        miss.row(patterns[miss.id].name, layout)
        for miss in misses
        if miss.id in patterns and miss.id not in has
    )
