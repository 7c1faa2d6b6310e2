"""An older Japanese hand's value, put into words."""

from collections.abc import Iterator
from functools import partial

from tutor.rules.core.layout import Layout
from tutor.rules.core.names import Name
from tutor.rules.core.readings import WAIT_NAMES, WaitShape
from tutor.rules.games.japanese.explain import (
    count_summary,
    lesser_reading,
    limit_step,
    share_steps,
)
from tutor.rules.games.japanese.fu import FU_NAMES as MODERN_FU_NAMES
from tutor.rules.games.japanese.fu import fu_reason, fu_section
from tutor.rules.games.japanese.naming import say
from tutor.rules.games.japanese.near_misses import shape_misses, worth_telling
from tutor.rules.games.older_japanese.fu import WAIT_IDS, earns_self_draw_fu, is_higher_wait
from tutor.rules.games.older_japanese.payments import MANGAN, uncapped_base
from tutor.rules.games.older_japanese.value import OlderJapaneseValue
from tutor.rules.games.older_japanese.yaku import YAKU, YAKUMAN
from tutor.rules.scoring.explanation import Explanation, Row, Section, Step
from tutor.rules.scoring.win import Win
from tutor.rules.scoring.working import Line

PATTERNS = {**YAKU, **YAKUMAN}
_NAMES = {id: yaku.name for id, yaku in PATTERNS.items()}
FU_NAMES = MODERN_FU_NAMES | {id: WAIT_NAMES[shape] for shape, id in WAIT_IDS.items()}
BASE_DOUBLES = Name("Base doubles", "bazoro", "場ゾロ")

_WAITED_FOR = {
    (WaitShape.TWO_SIDED, False): "Either end of a sequence",
    (WaitShape.CLOSED, False): "The middle of a sequence",
    (WaitShape.EDGE, False): "The 3 of 123 or the 7 of 789",
    (WaitShape.SINGLE, False): "A pair of simples or of a guest wind",
    (WaitShape.SINGLE, True): "A pair of terminals or of a value honour, the pair's fu included",
    (WaitShape.TWO_PAIRS, False): "A triplet of simples, its own fu included",
    (WaitShape.TWO_PAIRS, True): "A triplet of terminals or honours, its own fu included",
}


def explain(values: list[OlderJapaneseValue]) -> Explanation:
    best = values[0]
    layout = best.win.layout
    has = {line.id for line in best.han_lines}
    misses = [] if best.yakuman else worth_telling(shape_misses(best.win), has)
    shares = share_steps(best.payout, best.base, best.win.position.dealer, ", with no rounding")
    return Explanation(
        layout=layout,
        summary=_summary(best),
        payment=best.payout.spoken,
        wait=WAIT_NAMES[best.win.wait],
        sections=tuple(_sections(best, layout)),
        steps=(*_base_steps(best), *shares),
        near_misses=tuple(miss.row(_NAMES[miss.id], layout) for miss in misses),
        lesser=tuple(lesser_reading(each, _NAMES, _summary(each)) for each in values[1:]),
    )


def _summary(value: OlderJapaneseValue) -> str:
    return say("{Yakuman}") if value.yakuman else count_summary(value)


def _sections(value: OlderJapaneseValue, layout: Layout) -> Iterator[Section]:
    if value.yakuman:
        rows = [PATTERNS[line.id].row(line, layout) for line in value.han_lines]
        yield Section("han", say("{Yakuman}"), tuple(rows), say("1 {yakuman}"))
        return
    rows = [PATTERNS[line.id].row(line, layout, f"{line.value} han") for line in value.han_lines]
    if value.base_doubles:
        reason = "Every hand has them, and the limits count them in."
        rows.append(Row("base_doubles", BASE_DOUBLES, f"{value.base_doubles} han", reason, ()))
    yield Section("han", "Han", tuple(rows), f"{value.han} han")
    yield fu_section(value.fu_lines, value.fu, layout, FU_NAMES, partial(_fu_reason, win=value.win))


def _fu_reason(line: Line, win: Win) -> str:
    if line.id != WAIT_IDS[win.wait]:
        return fu_reason(line, win)
    how = "by ron"
    if win.tsumo:
        how = "by self-draw" if earns_self_draw_fu(win) else "by a self-draw that earns no fu"
    return f"{_WAITED_FOR[win.wait, is_higher_wait(win)]}, won {how}."


def _base_steps(value: OlderJapaneseValue) -> Iterator[Step]:
    han, fu, limit = value.han, value.fu, value.limit
    if value.yakuman:
        yield Step("Base points", say("A {yakuman} is three {mangan}"), f"{value.base:,}")
    elif limit and limit is not MANGAN:
        yield limit_step(han, limit)
    else:
        doubled = f"{fu} fu doubled for each han: {fu} × {uncapped_base(han, 1)}"
        yield Step("Base points", doubled, f"{uncapped_base(han, fu):,}")
        if limit:
            yield Step(say("{Mangan}"), "Below 8 han, base points stop here", f"{limit.base:,}")
