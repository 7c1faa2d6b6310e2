"""The sources of fu in the Japanese games: their values, their names and their reasons."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from tutor.rules.core.groups import Group
from tutor.rules.core.layout import WINNING_TILE, Layout
from tutor.rules.core.names import Name, Sentence, say
from tutor.rules.core.readings import WAIT_NAMES, WaitShape
from tutor.rules.scoring.explanation import Row, Section
from tutor.rules.scoring.sets import triplet_fu, triplet_working
from tutor.rules.scoring.win import Win
from tutor.rules.scoring.working import Line, total

BASE_FU = 20
CLOSED_RON_FU = 10
TSUMO_FU = 2
WAIT_FU = 2
VALUE_PAIR_FU = 2
SEVEN_PAIRS_FU = 25
OPEN_MINIMUM_FU = 30
# The waits that only one kind of tile can finish.
NARROW_WAITS = {
    WaitShape.CLOSED: "closed_wait",
    WaitShape.EDGE: "edge_wait",
    WaitShape.SINGLE: "single_wait",
}
FU_NAMES = {
    "base": Name("Base", "fuutei", "副底"),
    "seven_pairs": Name("Seven pairs", "chiitoitsu", "七対子"),
    "closed_ron": Name("Closed ron", "menzen kafu", "門前加符"),
    "tsumo": Name("Self-draw", "tsumo", "自摸符"),
    "open_triplet": Name("Open triplet", "minkou", "明刻"),
    "concealed_triplet": Name("Concealed triplet", "ankou", "暗刻"),
    "open_kan": Name("Open kan", "minkan", "明槓"),
    "closed_kan": Name("Closed kan", "ankan", "暗槓"),
    "value_pair": Name("Value pair"),
    "double_wind_pair": Name("Double wind pair"),
    **{id: WAIT_NAMES[shape] for shape, id in NARROW_WAITS.items()},
    "open_minimum": Name("Open hand minimum"),
}
# By whether it is a kan, and whether it is concealed.
TRIPLET_IDS = {
    (False, False): "open_triplet",
    (False, True): "concealed_triplet",
    (True, False): "open_kan",
    (True, True): "closed_kan",
}
BASE_LINE = Line("base", BASE_FU)
CLOSED_RON_LINE = Line("closed_ron", CLOSED_RON_FU, WINNING_TILE)


@cache
def triplet_line(triplet: Group) -> Line:
    return Line(TRIPLET_IDS[triplet.is_kan, triplet.concealed], triplet_fu(triplet), (triplet,))


def round_fu(fu: int) -> int:
    """The fu rounded up to a ten. Only seven pairs can total 25, and that is not rounded."""
    return fu if fu == SEVEN_PAIRS_FU else -(-fu // 10) * 10


_FU_REASONS = {
    "base": "Every hand of four sets and a pair starts with 20.",
    "seven_pairs": "Always 25, with nothing added and no rounding.",
    "closed_ron": "A closed hand won on another player's tile.",
    "tsumo": "The winner drew the winning tile.",
    "value_pair": "A pair of dragons, the seat wind or the round wind.",
    "double_wind_pair": "The pair is both the seat wind and the round wind.",
    "open_minimum": "An open hand with no other fu is raised to 30.",
    "closed_wait": "The winning tile fills the middle of a sequence.",
    "edge_wait": "The winning tile is the 3 of 123, or the 7 of 789.",
    "single_wait": "The winning tile finishes the pair.",
}


def fu_section(
    lines: Sequence[Line],
    fu: int,
    layout: Layout,
    names: Mapping[str, Name],
    reason: Callable[[Line], str],
) -> Section:
    rows = tuple(
        Row(line.id, names[line.id], f"{line.value} fu", reason(line), layout.places(line.evidence))
        for line in lines
    )
    exact = total(lines)
    said = f"{fu} fu" if exact == fu else f"{exact}, rounded up to {fu} fu"
    return Section("fu", "Fu", rows, said)


def fu_reason(line: Line, win: Win) -> str:
    if line.id in _FU_REASONS:
        return _FU_REASONS[line.id]
    [triplet] = line.evidence
    assert isinstance(triplet, Group)
    reason = say(
        "{triplet}: {working}.",
        triplet=win.written(triplet),
        working=triplet_working(triplet),
    )
    if triplet is win.claimed_triplet:
        return Sentence(reason, " Ron finished it, so it counts as open.")
    return reason
