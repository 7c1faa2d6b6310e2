"""The values that only riichi has: its payments, its last hand and its penalties."""

from tutor.course.blocks.block import LessonContext
from tutor.course.source import Fault
from tutor.course.spec import SpecEntry
from tutor.course.values.value import value
from tutor.figures.basic import Words
from tutor.rules.core.tiles import Wind
from tutor.rules.games.japanese.payments import COUNTER_SHARE, DEPOSIT, LIMITS, MANGAN
from tutor.rules.games.riichi.play import penalties
from tutor.rules.games.riichi.play.exhaustive import draw_deltas
from tutor.rules.games.riichi.play.last_hand import PLANNED_FU, Chase, WayToWin, last_deal
from tutor.rules.games.riichi.play.standings import standings
from tutor.rules.games.riichi.presets import EMA, WRC
from tutor.rules.games.riichi.rule_set import RiichiRules
from tutor.rules.games.riichi.scoring import payments

_LIMITS = {limit.id: limit for limit in LIMITS}
_MOST_HAN, _MOST_FU = 99, 170
_MOST_POINTS = 999_900


@value
def payment(context: LessonContext, first: SpecEntry, *rest: SpecEntry) -> str:
    """{{payment 3 30}} or {{payment mangan}}, then any of dealer, tsumo and total."""
    base, rest = _base(context, first, rest)
    how = [word.one_of(("dealer", "tsumo", "ron", "total"), "way to pay") for word in rest]
    paid = _riichi(context, first).payout(base, "dealer" in how, "tsumo" in how)
    return f"{paid.points:,}" if "total" in how else paid.spoken


@value
def closes(context: LessonContext, first: SpecEntry, *rest: SpecEntry) -> str:
    """{{closes 3 30 direct}} or {{closes mangan tsumo}}, then dealer if the rival deals."""
    base, rest = _base(context, first, rest)
    how = [word.one_of((*WayToWin, "dealer"), "way to win") for word in rest]
    way = next((way for way in WayToWin if way in how), WayToWin.OTHER)
    rival = Wind.EAST if "dealer" in how else Wind.WEST
    if len(context.rules.seats) != len(Wind):
        raise Fault(first.place, "This value is for four players.")
    chase = Chase(last_deal((0,) * len(Wind)), Wind.SOUTH, rival, _riichi(context, first))
    for win in chase.wins(way):
        if win.base == base:
            return f"{chase.swing(win, way):,}"
    raise Fault(first.place, f"Give a win that a hand of up to {max(PLANNED_FU)} fu can have.")


@value
def base(context: LessonContext, first: SpecEntry, fu: SpecEntry | None = None) -> str:
    """{{base 3 30}} or {{base mangan}}."""
    return f"{_base(context, first, (fu,) if fu else ())[0]:,}"


@value
def limit(context: LessonContext, han: SpecEntry, fu: SpecEntry | None = None) -> Words:
    """{{limit 6}} or {{limit 4 30}}."""
    count = _count(han, fu)
    found = payments.limit_for(*count, _riichi(context, han))
    return found.name if found else "no limit"


@value
def counters(context: LessonContext, number: SpecEntry, each: SpecEntry | None = None) -> str:
    """{{counters 2}}, or {{counters 2 each}} for each payer of a self-draw."""
    payers = 1 if each and each.one_of(("each",), "word") else len(context.rules.seats) - 1
    return f"{number.within(0, 99) * COUNTER_SHARE * payers:,}"


@value
def deposits(context: LessonContext, number: SpecEntry) -> str:
    """{{deposits 1}}."""
    return f"{number.within(0, 99) * DEPOSIT:,}"


@value
def noten(context: LessonContext, tenpai: SpecEntry, side: SpecEntry) -> str:
    """{{noten 1 gets}} or {{noten 1 pays}}, for each player when so many are tenpai."""
    seats = context.rules.seats
    ready = seats[: tenpai.within(1, len(seats) - 1)]
    deltas = draw_deltas(ready, (), _riichi(context, tenpai)).values()
    gets = side.one_of(("gets", "pays"), "side") == "gets"
    return f"{max(deltas) if gets else -min(deltas):,}"


@value
def result(context: LessonContext, place: SpecEntry, points: SpecEntry) -> str:
    """{{result 2 31000}}, for a game ended in that place with those points."""
    players = len(context.rules.seats)
    index, own = place.within(1, players) - 1, points.within(-_MOST_POINTS, _MOST_POINTS)
    scores = [own + index - other for other in range(players)]
    found = standings(scores, 0, _riichi(context, place))[index].result
    return f"{found:+g}".replace("-", "−") if found else "0"


@value
def penalty(context: LessonContext, foul: SpecEntry, judge: SpecEntry) -> str:
    """{{penalty false_win club}}, or with ema or wrc."""
    rulings = penalties.FOULS[foul.one_of(penalties.FOULS, "foul")].rulings
    ruling = rulings[judge.one_of(rulings, "list of penalties")]
    return ruling.penalty.phrase + ("" if ruling.confirmed else " (not confirmed)")


@value
def chombo(context: LessonContext, where: SpecEntry, who: SpecEntry | None = None) -> str:
    """{{chombo club}}, {{chombo club dealer}}, {{chombo ema}} or {{chombo wrc}}."""
    seat = Wind.EAST if who and who.one_of(("dealer",), "word") else Wind.SOUTH
    if where.one_of(("club", EMA.id, WRC.id), "list of penalties") == "club":
        return f"{-penalties.mangan_paid_out(seat)[seat]:,}"
    return f"{penalties.chombo_deduction(EMA if where.text == EMA.id else WRC):,}"


@value
def lateness(context: LessonContext, what: SpecEntry) -> str:
    """{{lateness minute}}, {{lateness most}} or {{lateness forfeit}}."""
    figures = {
        "minute": penalties.LATE_PER_MINUTE,
        "most": penalties.MOST_MINUTES_LATE,
        "forfeit": penalties.FORFEIT,
    }
    return f"{figures[what.one_of(figures, 'word')]:,}"


def _riichi(context: LessonContext, word: SpecEntry) -> RiichiRules:
    if not isinstance(context.rules, RiichiRules):
        raise Fault(word.place, "This value is riichi's. Use {{of …}} on a score block.")
    return context.rules


def _base(
    context: LessonContext, first: SpecEntry, rest: tuple[SpecEntry, ...]
) -> tuple[int, tuple[SpecEntry, ...]]:
    """The base points that the first word or two name, and the words left over."""
    rules = _riichi(context, first)
    if not first.text.isdecimal():
        return _LIMITS[first.one_of(_LIMITS, "limit")].base, rest
    fu = rest[0] if rest and rest[0].text.isdecimal() else None
    return payments.base_points(*_count(first, fu), rules), rest[1:] if fu else rest


def _count(han: SpecEntry, fu: SpecEntry | None) -> tuple[int, int]:
    if fu is None and han.within(1, _MOST_HAN) < MANGAN.han:
        raise Fault(han.place, "Below five han, give the fu too.")
    if fu and fu.within(20, _MOST_FU) % 10 and fu.number != 25:
        raise Fault(fu.place, "Fu is 25, or a multiple of ten.")
    return han.within(1, _MOST_HAN), fu.number if fu else 30
