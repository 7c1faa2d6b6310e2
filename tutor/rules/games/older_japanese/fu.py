"""Fu as the encyclopedia gives them: each wait has one figure for ron and one for a self-draw."""

from tutor.rules.core.groups import Group
from tutor.rules.core.layout import WAIT
from tutor.rules.core.readings import WaitShape
from tutor.rules.core.tiles import DRAGONS, TERMINALS
from tutor.rules.games.japanese.fu import (
    BASE_LINE,
    CLOSED_RON_LINE,
    NARROW_WAITS,
    VALUE_PAIR_FU,
    triplet_line,
)
from tutor.rules.scoring.win import Win
from tutor.rules.scoring.working import Line

# By ron, by self-draw, and by a self-draw that earns no fu. The key is the shape, and
# `is_higher_wait`.
WAIT_FU = {
    (WaitShape.TWO_SIDED, False): (0, 2, 0),
    (WaitShape.CLOSED, False): (2, 4, 2),
    (WaitShape.EDGE, False): (2, 4, 2),
    (WaitShape.SINGLE, False): (2, 4, 2),
    (WaitShape.SINGLE, True): (4, 8, 4),
    (WaitShape.TWO_PAIRS, False): (2, 6, 4),
    (WaitShape.TWO_PAIRS, True): (4, 10, 8),
}
WAIT_IDS = {
    WaitShape.TWO_SIDED: "two_sided_wait",
    **NARROW_WAITS,
    WaitShape.TWO_PAIRS: "two_pair_wait",
}


def fu_lines(win: Win) -> list[Line]:
    """Each source of fu, before rounding. The wait's fu include the group that it completed."""
    lines = [BASE_LINE]
    if win.closed and not win.tsumo:
        lines.append(CLOSED_RON_LINE)
    finished = win.finished
    lines += [triplet_line(triplet) for triplet in win.triplets if triplet is not finished]
    pair = win.pair
    reasons = _reasons_to_value(pair, win)
    # A single wait's figure has the first 2 for its pair in it already.
    if unpaid := reasons - (reasons > 0 and pair is finished):
        id = "double_wind_pair" if reasons > 1 else "value_pair"
        lines.append(Line(id, unpaid * VALUE_PAIR_FU, (pair,)))
    if fu := wait_fu(win):
        lines.append(Line(WAIT_IDS[win.wait], fu, WAIT))
    return lines


def wait_fu(win: Win) -> int:
    by_ron, by_self_draw, without_its_fu = WAIT_FU[win.wait, is_higher_wait(win)]
    if not win.tsumo:
        return by_ron
    return by_self_draw if earns_self_draw_fu(win) else without_its_fu


def is_higher_wait(win: Win) -> bool:
    """Whether the winning tile is one that earns the higher fu for its kind of wait."""
    tile = win.tile.plain
    if win.wait is WaitShape.SINGLE:
        return tile in TERMINALS or win.is_value_tile(tile)
    return win.wait is WaitShape.TWO_PAIRS and win.finished.has_orphan


def earns_self_draw_fu(win: Win) -> bool:
    closed_pinfu = win.closed and not win.triplets
    return win.tsumo and not closed_pinfu and "rinshan" not in win.flags


def _reasons_to_value(pair: Group, win: Win) -> int:
    """1 for a pair of dragons, the seat wind or the round wind, and 2 for a double wind."""
    winds = (win.position.seat.tile, win.position.round.tile)
    return (pair.tile in DRAGONS) + winds.count(pair.tile)
