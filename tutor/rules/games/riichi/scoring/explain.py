"""A riichi hand's value, put into words."""

from collections.abc import Iterator
from functools import partial

from tutor.rules.core.layout import Layout
from tutor.rules.core.names import Sentence, joined, listed
from tutor.rules.core.readings import WAIT_NAMES
from tutor.rules.core.tiles import Wind
from tutor.rules.games.japanese.dora import DORA_NAMES
from tutor.rules.games.japanese.explain import count_summary, lesser_reading
from tutor.rules.games.japanese.fu import FU_NAMES, fu_reason, fu_section
from tutor.rules.games.japanese.payments import YAKUMAN_LIMIT
from tutor.rules.games.japanese.situation import in_riichi
from tutor.rules.games.riichi.scoring.arithmetic import base_steps, payment_steps, yakuman_steps
from tutor.rules.games.riichi.scoring.catalogue import ALL_YAKU, HAN_NAMES, yakuman_lines
from tutor.rules.games.riichi.scoring.dora import dora_lines, live_indicators, set_aside
from tutor.rules.games.riichi.scoring.naming import say
from tutor.rules.games.riichi.scoring.near_misses import near_misses
from tutor.rules.games.riichi.scoring.value import RiichiValue
from tutor.rules.games.riichi.scoring.win import RiichiWin
from tutor.rules.scoring.explanation import Explanation, Row, Section
from tutor.rules.scoring.working import Line

_MULTIPLES = {1: say("{Yakuman}"), 2: say("Double {yakuman}"), 3: say("Triple {yakuman}")}


def explain(values: list[RiichiValue]) -> Explanation:
    best = values[0]
    win, layout = best.win, best.win.layout
    position = win.position
    sections = [_han_section(best, layout)]
    if best.yakuman:
        steps = yakuman_steps(best.yakuman)
    else:
        reason = partial(fu_reason, win=best.win)
        sections.append(fu_section(best.fu_lines, best.fu, layout, FU_NAMES, reason))
        steps = base_steps(best.han, best.fu, win.rules)
    steps += payment_steps(best.payment_inputs, position.sticks)
    return Explanation(
        layout=layout,
        summary=summary(best),
        payment=best.payout.spoken,
        wait=WAIT_NAMES[win.wait],
        sections=tuple(sections),
        steps=tuple(steps),
        near_misses=_near_miss_rows(best, layout),
        lesser=tuple(lesser_reading(each, HAN_NAMES, summary(each)) for each in values[1:]),
        notes=tuple(_notes(best)),
    )


def explain_no_yaku(value: RiichiValue) -> Explanation:
    layout = value.win.layout
    return Explanation(
        layout=layout,
        summary="No yaku",
        wait=WAIT_NAMES[value.win.wait],
        near_misses=_near_miss_rows(value, layout),
        notes=tuple(_no_yaku_notes(value.win)),
    )


def why_no_yaku(value: RiichiValue) -> str:
    misses = [
        say("Not {yaku}: {reason}.", yaku=both_names(m.id), reason=m.reason)
        for m in near_misses(value)
    ]
    return joined([*_no_yaku_notes(value.win), *misses])


def both_names(id: str) -> str:
    """A yaku's name, which in English has its romaji beside it."""
    name = HAN_NAMES[id]
    if name.english.lower() != name.romaji:
        name = name._replace(english=f"{name.english} ({name.romaji})")
    return say("{name}", name=name)


def summary(value: RiichiValue) -> str:
    if value.yakuman:
        return _MULTIPLES.get(value.yakuman, say("{n} {yakuman}", n=value.yakuman))
    if not value.han:
        return "No yaku"
    if value.limit is YAKUMAN_LIMIT:
        return say("{han} han {fu} fu, counted {yakuman}", han=value.han, fu=value.fu)
    return count_summary(value)


def _han_section(value: RiichiValue, layout: Layout) -> Section:
    unit = say("{yakuman}") if value.yakuman else "han"
    rows = tuple(
        Row(
            line.id,
            HAN_NAMES[line.id],
            Sentence(f"{line.value} ", unit),
            _han_reason(line, value),
            layout.places(line.evidence),
        )
        for line in value.han_lines
    )
    title = say("{Yakuman}") if value.yakuman else "Han"
    return Section("han", title, rows, Sentence(f"{value.yakuman or value.han} ", unit))


def _han_reason(line: Line, value: RiichiValue) -> str:
    win = value.win
    if line.id == "aka_dora":
        return "One han for each red five."
    if line.id == "kita":
        return "One han for each North set aside."
    if line.id in DORA_NAMES:
        return _dora_reason(line, win)
    yaku = ALL_YAKU[line.id]
    if line.id == "rinshan" and set_aside(win.position, win.rules):
        return "A win on the replacement tile for a kan, or for a North set aside."
    if value.yakuman and line.value > 1:
        return f"{yaku.rule} These rules count this form twice."
    if line.value < yaku.value:
        return f"{yaku.rule} It is {yaku.value} han closed, but this hand is open."
    if line.id == "renhou" and not value.yakuman:
        return say("{rule} A {mangan} here, with no other yaku or dora added.", rule=yaku.rule)
    return yaku.rule


def _dora_reason(line: Line, win: RiichiWin) -> str:
    indicated = win.rules.dora_order.indicated
    indicators = live_indicators(win.position, win.rules)[line.id]
    hits = [
        win.rules.dora_order.pointing(tile)
        for tile in indicators
        if indicated(tile) in line.evidence
    ]
    aside = any(north in line.evidence for north in set_aside(win.position, win.rules))
    copies = "each copy, and that includes the Norths set aside" if aside else "each copy"
    if hits[1:]:
        return say(
            "Of the indicators, {hits}. Each gives one han for {copies}.",
            hits=listed(hits),
            copies=copies,
        )
    return say("The indicator {hit}: one han for {copies}.", hit=hits[0], copies=copies)


def _near_miss_rows(value: RiichiValue, layout: Layout) -> tuple[Row, ...]:
    return tuple(miss.row(HAN_NAMES[miss.id], layout) for miss in near_misses(value))


def _notes(value: RiichiValue) -> Iterator[str]:
    """What a reader might expect to count, and why it did not."""
    win = value.win
    position, rules = win.position, win.rules
    yield from rules.not_counted_notes(position)
    if value.yakuman:
        yield say("A {yakuman} stands alone: ordinary yaku, dora and fu are not counted.")
        if len(yakuman_lines(win)) > len(value.han_lines):
            yield say("The hand has more than one {yakuman}, but these rules pay only one.")
        return
    yield from fu_notes(value)
    yield from rules.red_five_notes(position)
    if rules.has_kita and Wind.NORTH.tile in win.kinds:
        yield "A North in the hand is a guest wind. Only one that is set aside is a dora by itself."
    if position.ura and not rules.ura_dora:
        yield "These rules have no ura dora."
    elif position.ura and not in_riichi(position):
        yield "Ura dora count only after riichi."
    if len(position.dora) > 1 and not rules.kan_dora:
        yield "These rules have no kan dora, so only the first indicator counts."


def fu_notes(value: RiichiValue) -> Iterator[str]:
    win, rules = value.win, value.win.rules
    if "double_wind_pair" in {line.id for line in value.fu_lines} and rules.double_wind_fu == 2:
        yield "These rules give a double wind pair 2 fu, where others give 4."
    if win.tsumo and "pinfu" in {line.id for line in value.han_lines}:
        yield say("{Pinfu} gives up the 2 fu for a self-draw, so it stays at 20 fu.")
    if "rinshan" in win.flags and not rules.rinshan_tsumo_fu:
        yield "These rules give no self-draw fu for a kan's replacement tile."


def _no_yaku_notes(win: RiichiWin) -> Iterator[str]:
    yield "The hand is complete, but it has no yaku, and a win needs at least one."
    if dora_lines(win.position, win.rules):
        yield "Dora are not yaku: they add han only to a hand that already has one."
    if win.closed:
        yield "As the hand is closed, declaring riichi or winning by tsumo would give it a yaku."
