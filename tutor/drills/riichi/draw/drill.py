"""Settle a hand that nobody won, and say how the next one begins."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from tutor.drills.riichi.board_drill import ALLOWED, BoardDrill
from tutor.drills.riichi.draw import cases
from tutor.drills.riichi.draw.cases import (
    dragons,
    first_discards,
    last_discard,
    nagashi,
    next_hand,
    nine_terminals,
)
from tutor.generator.riichi.board_aims import BoardAim, Case, MakeData
from tutor.questions.question import Level
from tutor.rules.core.names import Name
from tutor.rules.play.endings import END_NAMES, End

WALL_IS_EMPTY = "The wall is empty and nobody has won."


def _every_ending(asks: Sequence[str], abortive: float = 1) -> list[Case]:
    return [
        Case(next_hand(asks, "win"), weight=2),
        Case(next_hand(asks, "win", dealer=False), weight=2),
        Case(next_hand(asks, "exhaustive"), weight=3 - abortive),
        Case(next_hand(asks, "exhaustive", dealer=False), weight=3),
        Case(next_hand(asks, "abortive"), weight=abortive),
    ]


def _abortive(end: End, level: int, real: MakeData, *decoys: MakeData) -> BoardAim:
    """The aim for one abortive draw. Half of its questions are decoys, which only look like it."""
    both = [Case(real, end, len(decoys)), *(Case(decoy, "none") for decoy in decoys)]
    if end is End.TRIPLE_RON:
        return BoardAim(
            END_NAMES[end], level, both, "multiple_ron", lambda r: r.multiple_ron == "double"
        )
    return BoardAim(
        END_NAMES[end], level, both, "abortive_draws", lambda rules: rules.abortive_draws
    )


_AIMS = {
    "draw.payments": BoardAim(
        Name("Tenpai payments", "noten bappu", "不聴罰符"), 1, [Case(cases.declared)]
    ),
    "draw.dealer": BoardAim(
        Name("Who deals next", "renchan", "連荘"), 1, _every_ending(["deals"], 0)
    ),
    "draw.tenpai": BoardAim(Name("Who is tenpai at a draw"), 2, [Case(cases.showdown)]),
    "draw.counters": BoardAim(
        Name("Counters", "honba", "本場"), 2, _every_ending(["deals", "honba"], 0)
    ),
    "draw.nine_terminals": _abortive(
        End.NINE_TERMINALS,
        3,
        nine_terminals((9, 9, 10)),
        nine_terminals((8,)),
        nine_terminals((7, 8)),
        nine_terminals((9, 10), "second"),
        nine_terminals((9, 10), "call"),
    ),
    "draw.four_winds": _abortive(
        End.FOUR_WINDS,
        3,
        first_discards(),
        first_discards("dragons"),
        first_discards("odd"),
        first_discards("kan"),
    ),
    "draw.four_riichi": _abortive(
        End.FOUR_RIICHI,
        3,
        last_discard(riichi=4),
        last_discard(riichi=3),
        last_discard(riichi=4, rons=1),
    ),
    "draw.deposits": BoardAim(
        Name("Deposits after a draw", "kyoutaku", "供託"),
        3,
        _every_ending(["deals", "honba", "sticks"]),
    ),
    "draw.four_kans": _abortive(
        End.FOUR_KANS,
        4,
        lambda request: last_discard(kans=request.rng.choice(((2, 2), (1, 3), (1, 2, 1))))(request),
        last_discard(kans=(4,)),
        last_discard(kans=(1, 1, 1)),
        last_discard(kans=(2, 2), rons=1),
    ),
    "draw.triple_ron": _abortive(End.TRIPLE_RON, 4, last_discard(rons=3), last_discard(rons=2)),
    "draw.nagashi": BoardAim(
        END_NAMES[End.NAGASHI_MANGAN],
        4,
        [
            Case(nagashi(), ALLOWED, 1.5),
            Case(nagashi("simple"), "nagashi_simple"),
            Case(nagashi("called"), "nagashi_called"),
        ],
        "nagashi_mangan",
        lambda rules: rules.nagashi_mangan,
    ),
    "draw.next_hand": BoardAim(
        Name("Naming the next hand"), 4, _every_ending(["next", "honba", "sticks"])
    ),
    "draw.nagashi_payment": BoardAim(
        Name("Paying nagashi mangan"),
        5,
        [Case(cases.nagashi_paid)],
        "nagashi_mangan",
        lambda rules: rules.nagashi_mangan,
    ),
    "draw.pao": BoardAim(
        Name("Liability", "pao", "包"),
        5,
        [
            Case(dragons(3, tsumo=True), weight=2),
            Case(dragons(3, tsumo=False), weight=2),
            Case(dragons(2, tsumo=True)),
            Case(dragons(2, tsumo=False)),
        ],
    ),
}


class DrawDrill(BoardDrill):
    kind = "draw"
    title = "Draws and the next deal"
    blurb = "Settle a hand that nobody won, spot the rare endings, and say who deals next."
    emblem = "1234z"
    levels: ClassVar[Mapping[Level, str]] = {
        1: "Tenpai payments, and who deals",
        2: "Reading four hands, and counters",
        3: "Deposits and early abortive draws",
        4: "Rarer endings, and naming the next hand",
        5: "Paying for pao and nagashi mangan",
    }
    aims = _AIMS
