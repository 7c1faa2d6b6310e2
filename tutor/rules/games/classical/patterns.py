"""What only the winner scores: extra points, faan for one suit, and the limit hands."""

from itertools import pairwise

from tutor.rules.core.hands import Hand
from tutor.rules.core.layout import WAIT, Evidence, Mark
from tutor.rules.core.names import ChineseName, Name
from tutor.rules.core.readings import Form, WaitShape, readings
from tutor.rules.core.tiles import KINDS, SUITS, Tile
from tutor.rules.games.chinese.patterns import PATTERNS as CHINESE
from tutor.rules.scoring.conditions import big_four_winds, little_four_winds
from tutor.rules.scoring.patterns import Catalogue, Pattern
from tutor.rules.scoring.win import Win, whole_hand

LIMIT = 200
FORMS = frozenset({Form.SETS_AND_PAIR})
# A call is this game's word for a wait that earns points.
CALLS = {
    WaitShape.SINGLE: "eye_call",
    WaitShape.CLOSED: "gap_call",
    WaitShape.EDGE: "edge_call",
    WaitShape.TWO_PAIRS: "two_pair_call",
}

bonus = BONUSES = Catalogue("{} points", ChineseName)
double = DOUBLES = Catalogue("{} faan", ChineseName)
fixed = FIXED = Catalogue("limit", ChineseName)


def _adopt(
    patterns: Catalogue, id: str, english: str, value: int, rule: str = "", worth: str = ""
) -> None:
    """Take in a Chinese pattern under the English name that Kwan gives it."""
    source = CHINESE[id]
    name = source.name._replace(english=english)
    patterns.adopt(source, value, name=name, rule=rule or source.rule)
    if worth:
        patterns[id] = patterns[id]._replace(worth=worth)


def completing(hand: Hand) -> list[Tile]:
    """The kinds of tile that complete the shape, whether or not a copy is left."""
    return [tile for tile in KINDS if readings(hand, tile, forms=FORMS)]


def _call(win: Win, wait: WaitShape, kinds: int = 1) -> Evidence | None:
    """The wait, if it has this shape and just so many kinds of tile complete the hand."""
    pure = win.wait is wait and len(completing(win.position.hand)) == kinds
    return WAIT if pure else None


@bonus("Basic points", value=10)
def basic(win: Win) -> Evidence | None:
    """Every win starts here."""
    return ()


_adopt(BONUSES, "dui_dui_hu", "All Triplets", 4)
_adopt(BONUSES, "zi_mo", "Self-draw", 2)
_adopt(BONUSES, "hai_di", "Final Draw", 2, "Won on the last tile that may be drawn.")
_adopt(BONUSES, "gang_shang_kai_hua", "Win on Kong", 2)


@bonus("Eye Call", value=2)
def eye_call(win: Win) -> Evidence | None:
    """The only wait was for the pair."""
    return _call(win, WaitShape.SINGLE)


@bonus("Gap Call", value=2)
def gap_call(win: Win) -> Evidence | None:
    """The only wait was for the middle of a chow."""
    return _call(win, WaitShape.CLOSED)


@bonus("Edge Call", value=2)
def edge_call(win: Win) -> Evidence | None:
    """The only wait was for the 3 of 123, or the 7 of 789."""
    return _call(win, WaitShape.EDGE)


@bonus("Two-Pair Call", value=2)
def two_pair_call(win: Win) -> Evidence | None:
    """The hand held two pairs, and waited on just those."""
    return _call(win, WaitShape.TWO_PAIRS, kinds=2) and (Mark.WAIT, win.pair)


@bonus("Robbing a Kong", "qiang gang", "搶槓", 4, replaces=("gap_call", "edge_call"))
def qiang_gang(win: Win) -> Evidence | None:
    """Won on a tile added to an exposed pung, with a gap or an edge as the only wait."""
    return gap_call(win) or edge_call(win) if "chankan" in win.flags else None


DOUBLES.adopt(
    Pattern("value_honour", Name("Value honour"), "A pung of dragons or of the player's own wind."),
    1,
)


@double("Mixed One-Suit", "hun yi se", "混一色", 1)
def hun_yi_se(win: Win) -> Evidence | None:
    """Honours, with at most one suit."""
    return whole_hand(win, len(win.suits) <= 1 and win.has_honours)


_adopt(DOUBLES, "qing_yi_se", "Pure One-Suit", 3)

_adopt(FIXED, "da_san_yuan", "Big Three Dragons", LIMIT)


@fixed("Four Winds", "si xi", "四喜", LIMIT)
def si_xi(win: Win) -> Evidence | None:
    """Four wind pungs, or three with a pair of the fourth, if that is not the player's own wind."""
    own_pair = win.pair.tile is win.position.seat.tile
    return big_four_winds(win) or (None if own_pair else little_four_winds(win))


_adopt(FIXED, "jiu_lian_bao_deng", "Nine Gates", LIMIT)
_adopt(FIXED, "tian_hu", "Blessing of Heaven", LIMIT, "East wins on the first draw.")
_adopt(FIXED, "di_hu", "Blessing of Earth", 100, "Won on East's first discard.", "100 in all")
FIXED.adopt(
    Pattern(
        "thirteen_unconnected",
        ChineseName("Thirteen Unconnected", "shi san bu da", "十三不搭"),
        "As dealt, no two of the 13 tiles match, or are close enough to share a chow.",
    ),
    LIMIT,
)

PATTERNS = {**BONUSES, **DOUBLES, **FIXED}


def is_unconnected(hand: Hand) -> bool:
    return not hand.melds and all(
        low.suit != high.suit or high.rank - low.rank > (2 if low.suit in SUITS else 0)
        for low, high in pairwise(hand.concealed)
    )
