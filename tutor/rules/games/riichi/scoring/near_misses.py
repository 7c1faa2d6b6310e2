"""The yaku that a hand nearly has, each with the reason that it does not."""

from collections.abc import Iterator
from itertools import combinations

from tutor.rules.core.groups import Group
from tutor.rules.core.layout import WINNING_TILE, Mark
from tutor.rules.core.names import joined, say
from tutor.rules.core.notation import pictured
from tutor.rules.core.readings import WaitShape
from tutor.rules.core.tiles import SIMPLES
from tutor.rules.games.japanese.near_misses import shape_misses, worth_telling
from tutor.rules.games.riichi.scoring.value import RiichiValue
from tutor.rules.games.riichi.scoring.win import RiichiWin
from tutor.rules.games.riichi.scoring.yaku import YAKU
from tutor.rules.games.riichi.scoring.yakuman import YAKUMAN
from tutor.rules.scoring.near_misses import NearMiss

_NARROW_WAITS = {
    WaitShape.CLOSED: "closed",
    WaitShape.EDGE: "at the edge",
    WaitShape.SINGLE: "on the pair",
}


def near_misses(value: RiichiValue) -> list[NearMiss]:
    if value.yakuman:
        return []
    finders = (_opened, _switched_off, _pinfu, _shape_misses)
    misses = (miss for find in finders for miss in find(value.win))
    return worth_telling(misses, {line.id for line in value.han_lines})


def _shape_misses(win: RiichiWin) -> Iterator[NearMiss]:
    """The misses that both Japanese games have, without a tanyao that could not have counted."""
    for miss in shape_misses(win):
        if miss.id != "tanyao" or win.closed or win.rules.open_tanyao:
            yield miss


def _opened(win: RiichiWin) -> Iterator[NearMiss]:
    """The yaku that the hand would have had if it were closed."""
    if win.closed:
        return
    called = [meld.group for meld in win.position.hand.melds if not meld.group.concealed]
    for yaku in (*YAKU.values(), *YAKUMAN.values()):
        if not yaku.open_value and yaku.evidence(win) is not None:
            yield NearMiss(yaku.id, "it needs a closed hand, and this one is open", called)
    if win.kinds <= SIMPLES:
        yield NearMiss("tanyao", "these rules allow it only in a closed hand", called)
    # A called sequence and a concealed one are different groups, so `find` misses such twins.
    for first, second in combinations(win.sequences, 2):
        if first.tile is second.tile:
            yield NearMiss("iipeikou", "it needs a closed hand, and this one is open", called)


def _switched_off(win: RiichiWin) -> Iterator[NearMiss]:
    if "ippatsu" in win.flags:
        yield NearMiss("ippatsu", "these rules do not have it", WINNING_TILE)
    if "renhou" in win.flags:
        unused = win.rules.renhou == "none"
        reason = "these rules do not have it" if unused else "the hand is worth as much without it"
        yield NearMiss("renhou", reason, WINNING_TILE)


def _pinfu(win: RiichiWin) -> Iterator[NearMiss]:
    if not win.closed or len(win.sequences) < 3:
        return
    faults: list[tuple[str, Group | Mark]] = [
        (
            say("{tiles} is a {shape}, not a sequence", tiles=win.written(made), shape=made.shape),
            made,
        )
        for made in win.triplets
    ]
    if win.is_value_tile(win.pair.tile):
        fault = say(
            "the pair, {pair}, is {value}", pair=pictured(win.pair.tiles), value=_value_of_pair(win)
        )
        faults.append((fault, win.pair))
    if win.wait in _NARROW_WAITS:
        faults.append((f"the wait is {_NARROW_WAITS[win.wait]}, not two-sided", Mark.WAIT))
    if len(faults) == 1 or (faults and not win.triplets):
        reason = joined((reason for reason, _ in faults), ", and ")
        yield NearMiss("pinfu", reason, [evidence for _, evidence in faults])


def _value_of_pair(win: RiichiWin) -> str:
    winds = {win.position.round.tile: "the round wind", win.position.seat.tile: "the seat wind"}
    return f"{winds.get(win.pair.tile, 'a dragon')}, which is a value tile"
