"""Fouls at a real table: the penalty for each, and what a chombo costs."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from tutor.rules.core.tiles import Wind
from tutor.rules.games.japanese.payments import MANGAN
from tutor.rules.games.riichi.options import RiichiOptions
from tutor.rules.games.riichi.play.transfers import Deltas, added, tsumo_deltas
from tutor.rules.play.deal import Deal

# WRC 2025, in points off the tournament total. No other current figures are confirmed.
LATE_PER_MINUTE = 1000
MOST_MINUTES_LATE = 10
FORFEIT = 30000


class Penalty(StrEnum):
    NONE = auto()
    WARNING = auto()
    POINTS = auto()
    DEAD_HAND = auto()
    CHOMBO = auto()

    @property
    def words(self) -> str:
        return {"none": "no penalty", "points": "lose points"}.get(self, self.replace("_", " "))

    @property
    def phrase(self) -> str:
        """The penalty as it reads after "the penalty is"."""
        return {"none": "nothing", "points": "a loss of points"}.get(self, f"a {self.words}")


class FoulRuling(NamedTuple):
    penalty: Penalty
    confirmed: bool = True
    """Whether that edition's own words were read or, for clubs, their published lists agree."""
    note: str = ""


class Foul(NamedTuple):
    label: str
    rulings: Mapping[str, FoulRuling]
    """Each judge's ruling, by the value of the option `penalties`."""
    needs_shown_hand: bool = False
    """Whether it is judged only at an exhaustive draw or the offender's own win."""


# Who gives the rulings, by the value of the option `penalties`.
JUDGES = {"club": "Club", "ema": "EMA 2016", "wrc": "WRC 2025"}

_NONE, _DEAD, _CHOMBO = map(FoulRuling, (Penalty.NONE, Penalty.DEAD_HAND, Penalty.CHOMBO))


def _likely(ruling: FoulRuling, note: str = "") -> FoulRuling:
    return ruling._replace(confirmed=False, note=note)


def _foul(label: str, *rulings: FoulRuling, needs_shown_hand: bool = False) -> Foul:
    return Foul(label, dict(zip(JUDGES, rulings, strict=True)), needs_shown_hand)


# Each has the rulings of a club, EMA 2016 and WRC 2025, in that order.
FOULS = {
    "false_win": _foul("A false win, with the tiles shown", _CHOMBO, _likely(_CHOMBO), _CHOMBO),
    "unshown_win": _foul("A false win, with the tiles still hidden", _DEAD, _DEAD, _CHOMBO),
    "noten_riichi": _foul(
        "Riichi without tenpai", _CHOMBO, _likely(_CHOMBO), _CHOMBO, needs_shown_hand=True
    ),
    "riichi_kan": _foul(
        "A forbidden kan after riichi", _CHOMBO, _likely(_CHOMBO), _CHOMBO, needs_shown_hand=True
    ),
    "open_riichi": _foul("Riichi with an open hand", _likely(_DEAD), _likely(_DEAD), _DEAD),
    "empty_riichi": _foul(
        "Saying riichi, then taking it back", *map(_likely, (_DEAD, _NONE)), _DEAD
    ),
    "tile_count": _foul("Too many or too few tiles", _DEAD, _likely(_DEAD), _CHOMBO),
    "mended_meld": _foul(
        "A false meld, corrected before you discard", _likely(_NONE), _likely(_NONE), _NONE
    ),
    "false_meld": _foul("A false chi or pon, once you have discarded", _DEAD, _DEAD, _DEAD),
    "false_kan": _foul("A false kan, once you have discarded", _DEAD, _DEAD, _CHOMBO),
    "swap_call": _foul("Swap calling", _DEAD, _likely(_DEAD), _DEAD),
    "empty_call": _foul(
        "Saying chi, pon or kan, then taking it back",
        _likely(_DEAD, "or pay 1,000"),
        _NONE,
        _DEAD,
    ),
    "few_exposed": _foul(
        "Knocking over 1 or 2 tiles of the live wall",
        _NONE,
        _likely(_NONE),
        FoulRuling(Penalty.WARNING, note="5,000 if repeated"),
    ),
    "some_exposed": _foul(
        "Knocking over 3 to 6 of them", *[_likely(_NONE, "chombo for 6")] * 2, _DEAD
    ),
    "many_exposed": _foul("Knocking over 7 or more", _likely(_CHOMBO), _likely(_CHOMBO), _CHOMBO),
    "dead_call": _foul(
        "Calling with a dead hand",
        _likely(_CHOMBO),
        _likely(_CHOMBO),
        FoulRuling(Penalty.POINTS, note="30,000; a warning if you did not know"),
    ),
    "dead_win": _foul("Claiming a win with a dead hand", _CHOMBO, _likely(_CHOMBO), _CHOMBO),
}


def penalty_for(foul: str, judge: str, hand_shown: bool = True) -> Penalty:
    """`hand_shown` is false if another player won, so that nobody saw the offender's hand."""
    if FOULS[foul].needs_shown_hand and not hand_shown:
        return Penalty.NONE
    return FOULS[foul].rulings[judge].penalty


def mangan_paid_out(offender: Wind) -> Deltas:
    """A club's chombo: a mangan by tsumo, in reverse."""
    return {seat: -gain for seat, gain in tsumo_deltas(offender, MANGAN.base).items()}


def chombo_deltas(offender: Wind, rules: RiichiOptions) -> Deltas:
    """The points that change hands at the table."""
    return mangan_paid_out(offender) if rules.chombo == "mangan" else added()


def chombo_deduction(rules: RiichiOptions) -> int:
    """The points taken off the offender's total after the placement bonus. Nobody gets them."""
    return 0 if rules.chombo == "mangan" else int(rules.chombo)


def chombo_cost(offender: Wind, rules: RiichiOptions) -> int:
    return chombo_deduction(rules) - chombo_deltas(offender, rules)[offender]


def redeal(deal: Deal, offender: Wind, rules: RiichiOptions) -> Deal:
    """The deal after a chombo. `deal` is how the hand began, so its own deposits are back."""
    return deal._replace(scores=deal.scores_after(chombo_deltas(offender, rules)))
