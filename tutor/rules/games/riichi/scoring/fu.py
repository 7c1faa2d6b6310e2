"""Fu: the small points for how a hand is built and how it was won."""

from tutor.rules.core.layout import WAIT, WINNING_TILE
from tutor.rules.core.readings import Form
from tutor.rules.games.japanese.fu import (
    BASE_FU,
    BASE_LINE,
    CLOSED_RON_LINE,
    NARROW_WAITS,
    OPEN_MINIMUM_FU,
    SEVEN_PAIRS_FU,
    TSUMO_FU,
    VALUE_PAIR_FU,
    WAIT_FU,
    triplet_line,
)
from tutor.rules.games.japanese.yaku import pinfu
from tutor.rules.games.riichi.scoring.win import RiichiWin
from tutor.rules.scoring.working import Line

_TSUMO_LINE = Line("tsumo", TSUMO_FU, WINNING_TILE)


def fu_lines(win: RiichiWin) -> list[Line]:
    """Each source of fu, before rounding."""
    if win.form is Form.SEVEN_PAIRS:
        return [Line("seven_pairs", SEVEN_PAIRS_FU, win.groups)]
    lines = [BASE_LINE]
    if win.closed and not win.tsumo:
        lines.append(CLOSED_RON_LINE)
    if _earns_tsumo_fu(win):
        lines.append(_TSUMO_LINE)
    lines += map(triplet_line, win.triplets)
    if win.is_value_tile(win.pair.tile):
        if win.pair.tile is win.position.seat.tile is win.position.round.tile:
            lines.append(Line("double_wind_pair", win.rules.double_wind_fu, (win.pair,)))
        else:
            lines.append(Line("value_pair", VALUE_PAIR_FU, (win.pair,)))
    if win.wait in NARROW_WAITS:
        lines.append(Line(NARROW_WAITS[win.wait], WAIT_FU, WAIT))
    if len(lines) == 1 and not win.closed:
        lines.append(Line("open_minimum", OPEN_MINIMUM_FU - BASE_FU))
    return lines


def _earns_tsumo_fu(win: RiichiWin) -> bool:
    if not win.tsumo or (win.closed and pinfu(win)):
        return False
    return win.rules.rinshan_tsumo_fu or "rinshan" not in win.flags
