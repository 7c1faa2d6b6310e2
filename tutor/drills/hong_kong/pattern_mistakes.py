"""The Chinese patterns that a hand tempts one to see, and why it does not have them."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from tutor.generator.aims import HandConstraints
from tutor.generator.wins import CLAIMED, CLOSED, PATTERN_CONSTRAINTS, having
from tutor.questions.verdict import Mistake
from tutor.questions.wrong_rules import WrongRules
from tutor.rules.core.layout import WAIT, WINNING_TILE, Evidence
from tutor.rules.core.names import say
from tutor.rules.core.notation import pictured
from tutor.rules.core.readings import WaitShape
from tutor.rules.core.tiles import DRAGONS, HONOURS, RED, TERMINALS, WINDS
from tutor.rules.games.chinese.near_misses import shape_misses
from tutor.rules.games.chinese.patterns import PATTERNS
from tutor.rules.games.chinese.shapes import awaited
from tutor.rules.scoring.win import Win

# The reason against a pattern, and the tiles that it is about.
_Why = tuple[str, Evidence]
_Finder = Callable[[Win], _Why | None]


class TemptingHand(NamedTuple):
    """The kind of hand on which a mistake is made."""

    pattern: str
    """The pattern that the hand seems to have."""
    constraints: HandConstraints
    instead_of: str | None = None
    """A pattern that the hand does have, and that is taken for the other."""


class FalsePattern(NamedTuple):
    """A pattern that a mistake sees in a hand."""

    mistake: Mistake
    pattern: str
    instead_of: str | None
    reason: str
    places: tuple[int, ...]


PATTERN_MISTAKES = WrongRules[Win, _Why]("pattern")
TEMPTING_HANDS: dict[str, TemptingHand] = {}
"""The hands that tempt a learner into each mistake, by the mistake's id."""


def _wrong(
    habit: str,
    pattern: str,
    constraints: HandConstraints,
    id: str = "",
    instead_of: str | None = None,
) -> Callable[[_Finder], None]:
    """Declare a mistake that sees `pattern` where it is not, and the hands that invite it."""

    def add(find: _Finder) -> None:
        name = id or find.__name__
        PATTERN_MISTAKES(habit, pattern, name)(lambda win: filter(None, [find(win)]))
        TEMPTING_HANDS[f"pattern_{name}"] = TemptingHand(pattern, constraints, instead_of)

    return add


def _add_confusion(real: str, seeming: str, reason: str) -> None:
    """Declare the mistake of taking one pattern for another."""
    habit = f"take {PATTERNS[real].name.english} for {PATTERNS[seeming].name.english}"

    @_wrong(habit, seeming, PATTERN_CONSTRAINTS[real], f"{real}_as_{seeming}", real)
    def find(win: Win) -> _Why | None:
        evidence = PATTERNS[real].evidence(win)
        return None if evidence is None else (reason, evidence)


def _add_near_miss(pattern: str, habit: str, constraints: HandConstraints) -> None:
    """Declare the mistake of counting a near miss that the engine finds."""

    @_wrong(habit, pattern, constraints, f"nearly_{pattern}")
    def find(win: Win) -> _Why | None:
        misses = (miss for miss in shape_misses(win) if miss.id == pattern)
        return next(((miss.reason, miss.evidence) for miss in misses), None)


_add_confusion("hun_yi_se", "qing_yi_se", "it has honours beside its suit")
_add_confusion("qing_yi_se", "hun_yi_se", "it has no honours to mix in")
_add_confusion("zi_yi_se", "qing_yi_se", "honours are not a suit, and have a pattern of their own")
_add_confusion("ban_qiu", "quan_qiu", "the winning tile was drawn, not claimed")
_add_confusion("quan_qiu", "ban_qiu", "the winning tile was claimed too")
_add_confusion("xiao_san_yuan", "da_san_yuan", "the third dragon is only a pair")
_add_confusion("da_san_yuan", "xiao_san_yuan", "all three dragons are pungs, and none is the pair")
_add_confusion("xiao_si_xi", "da_si_xi", "the fourth wind is only a pair")
_add_confusion("hun_yao_jiu", "qing_yao_jiu", "it has honours beside its terminals")
_add_confusion(
    "ba_dui_ban", "qi_dui_zi", "it has a triplet too, and Seven Pairs is for 13-tile play"
)
_add_near_miss("hun_yi_se", "overlook a set in a second suit", having("honitsu", spoiled=True))
_add_near_miss("dui_dui_hu", "overlook the one chow among pungs", {"triplets": 3})
_add_near_miss("ping_hu", "overlook the one pung among chows", {"triplets": 1, "kans": ()})
_add_near_miss(
    "kan_kan_hu",
    "count a pung finished by a discard as concealed",
    having("suuankou", wait=WaitShape.TWO_PAIRS, **CLOSED, **CLAIMED),
)
_add_near_miss(
    "jiu_lian_bao_deng", "accept Nine Gates in any order", PATTERN_CONSTRAINTS["jiu_lian_bao_deng"]
)


@_wrong("count another seat’s wind as one’s own", "men_feng", having("guest_wind"))
def guest_wind(win: Win) -> _Why | None:
    seat = win.position.seat.tile
    pungs = win.triplets_of(WINDS - {seat})
    if not pungs:
        return None
    return say("the seat wind is {seat}, not {guest}", seat=seat, guest=pungs[0].tile), pungs


@_wrong("take the seat wind for the prevailing wind", "quan_feng", having("seat_wind"))
def seat_as_round(win: Win) -> _Why | None:
    pung = win.triplet_of(win.position.seat.tile)
    return pung and (say("the prevailing wind is {tile}", tile=win.position.round.tile), pung)


@_wrong("count a pair of dragons as a pung", "hong_zhong", {"pair": "value"})
def dragon_pair(win: Win) -> _Why | None:
    paired = win.is_sets_and_pair and win.pair.tile is RED
    return ("it takes a pung, and this is only a pair", (win.pair,)) if paired else None


@_wrong("allow honours in No Terminals", "duan_yao", having("tanyao", "guest_wind"))
def honours_as_simples(win: Win) -> _Why | None:
    if win.has_honours and win.kinds.isdisjoint(TERMINALS):
        return "despite its name, it bars honours too", sorted(win.kinds & HONOURS)
    return None


@_wrong("overlook a 1 or a 9 in a chow", "duan_yao", having("tanyao", spoiled=True))
def terminal_in_chow(win: Win) -> _Why | None:
    held = [made for made in win.groups if made.has_orphan]
    alone = len(held) == 1 and held[0].is_sequence
    return (say("{held} has a terminal", held=pictured(held[0].tiles)), held) if alone else None


@_wrong("allow chows in Mixed Terminals", "hun_yao_jiu", having("chanta"))
def chows_as_terminals(win: Win) -> _Why | None:
    if win.sequences and all(made.has_orphan for made in win.groups):
        return "every tile must be a terminal or an honour, so no chow will do", win.sequences
    return None


@_wrong("overlook a five in a chow", "que_wu", {})
def hidden_five(win: Win) -> _Why | None:
    held = [g for g in win.groups if any(t.rank == 5 and t not in HONOURS for t in g.tiles)]
    return (
        (say("{held} has a five", held=pictured(held[0].tiles)), held) if len(held) == 1 else None
    )


@_wrong("judge the wait by one group alone", "du_ting", {"wait": WaitShape.SINGLE, "calls": 0})
def wider_wait(win: Win) -> _Why | None:
    if win.wait.is_narrow:
        waits = pictured(awaited(win.position.hand))
        return say("any of {waits} would have won", waits=waits), WAIT
    return None


@_wrong(
    "accept three chows that do not run from 1 to 9", "yi_tiao_long", having("ittsu", spoiled=True)
)
def broken_sequence(win: Win) -> _Why | None:
    for suit in sorted(win.suits):
        chows = [chow for chow in win.sequences if chow.tile.suit == suit]
        starts = {chow.tile.rank for chow in chows}
        if len(chows) >= 3 and len(lacking := {1, 4, 7} - starts) == 1:
            rank = lacking.pop()
            chow = pictured(f"{rank}{rank + 1}{rank + 2}{suit}")
            return say("the chow {chow} is missing", chow=chow), chows
    return None


@_wrong("take any honours for a wind and a dragon", "wu_men_qi", having("haku"))
def four_categories(win: Win) -> _Why | None:
    if len(win.suits) == 3 and win.has_honours:
        lacking = "wind" if win.kinds & DRAGONS else "dragon"
        return f"it has no {lacking}", sorted(win.kinds & HONOURS)
    return None


@_wrong("take a concealed hand for a self-drawn one", "zi_mo", {**CLOSED, **CLAIMED})
def closed_as_drawn(win: Win) -> _Why | None:
    return ("the winning tile was another player’s", WINNING_TILE) if win.closed else None


def false_patterns(win: Win) -> Iterator[FalsePattern]:
    """What each mistake would see in the hand. The caller drops the patterns that it does have."""
    for mistake, (reason, evidence) in PATTERN_MISTAKES.applied(win):
        pattern, _, instead_of = TEMPTING_HANDS[mistake.id]
        yield FalsePattern(mistake, pattern, instead_of, reason, win.layout.places(evidence))
