"""Which skills a scored hand exercises."""

from collections.abc import Iterator

from tutor.rules.core.tiles import Wind
from tutor.rules.games.japanese.dora import WRAPPING
from tutor.rules.games.japanese.situation import in_riichi
from tutor.rules.games.riichi.scoring.catalogue import ALL_YAKU
from tutor.rules.games.riichi.scoring.dora import live_indicators, set_aside
from tutor.rules.games.riichi.scoring.working import RiichiWorking

_DORA_SKILLS = {
    "dora": "dora.indicator",
    "aka_dora": "dora.red",
    "ura_dora": "dora.ura",
    "kita": "dora.north",
}


def features(working: RiichiWorking) -> frozenset[str]:
    """The ids of the skills that scoring this hand needs. A limit hand needs no fu skill."""
    found = {*_yaku(working), *_dora(working), *_payment(working)}
    if not working.best.limit:
        found.update(_fu(working))
    if working.values[-1].payout.points < working.points:
        found.add("score.best_reading")
    return frozenset(found)


def _yaku(working: RiichiWorking) -> Iterator[str]:
    for id, value in working.yaku.items():
        if id in ALL_YAKU:
            yield f"yaku.{id}"
            if value < ALL_YAKU[id].value:
                yield "yaku.open_value"


def _dora(working: RiichiWorking) -> Iterator[str]:
    win = working.best.win
    order, norths = win.rules.dora_order, set_aside(win.position, win.rules)
    yield from (skill for id, skill in _DORA_SKILLS.items() if id in working.yaku)
    for id, indicators in live_indicators(win.position, win.rules).items():
        for turned, indicator in enumerate(indicators):
            dora = order.indicated(indicator)
            if id in working.yaku and (dora in win.kinds or dora in norths):
                if dora in norths:
                    yield "dora.north_indicated"
                if order.skips(indicator):
                    yield "dora.one_to_nine"
                if indicator in WRAPPING:
                    yield "dora.wrap"
                if turned:
                    yield "dora.kan"


def _fu(working: RiichiWorking) -> Iterator[str]:
    value = working.best
    win = value.win
    yield from (f"fu.{line.id}" for line in value.fu_lines)
    if any(triplet.has_orphan for triplet in win.triplets):
        yield "fu.orphan_triplet"
    if win.groups[win.reading.finished].is_triplet and not win.tsumo:
        yield "fu.ron_triplet"
    if win.tsumo and "pinfu" in working.yaku:
        yield "fu.pinfu_tsumo"
    if value.exact_fu != value.fu:
        yield "fu.rounding"


def _payment(working: RiichiWorking) -> Iterator[str]:
    position = working.position
    yield "payment.tsumo" if position.tsumo else "payment.ron"
    if position.tsumo and len(working.best.win.rules.seats) < len(Wind):
        yield "payment.loss"
    if position.dealer:
        yield "payment.dealer"
    if working.best.limit:
        yield "payment.limit"
    if position.honba:
        yield "payment.counters"
    # Getting one's own deposit back is part of every riichi win.
    if position.sticks > in_riichi(position):
        yield "payment.deposits"
