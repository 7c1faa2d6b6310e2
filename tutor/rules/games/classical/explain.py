"""A Classical win and its settlement, put into words."""

from collections.abc import Iterator

from tutor.rules.core.groups import Group
from tutor.rules.core.layout import WAIT
from tutor.rules.core.names import Name, Sentence, counted, say, signed
from tutor.rules.core.notation import pictured
from tutor.rules.core.readings import WaitShape
from tutor.rules.core.tiles import WINDS, Wind
from tutor.rules.games.chinese.near_misses import miss_rows, shape_misses
from tutor.rules.games.classical.patterns import CALLS, LIMIT, PATTERNS, completing
from tutor.rules.games.classical.settled_hands import SettledHands
from tutor.rules.games.classical.value import ClassicalValue, value_honours
from tutor.rules.scoring.conditions import little_four_winds
from tutor.rules.scoring.explanation import Explanation, LesserReading, Row, Section, Step
from tutor.rules.scoring.near_misses import NearMiss
from tutor.rules.scoring.sets import triplet_working
from tutor.rules.scoring.standard_working import payment_steps, shared_notes
from tutor.rules.scoring.win import Win
from tutor.rules.scoring.working import Line

SET_NAMES = {
    "exposed_pung": Name("Exposed pung"),
    "concealed_pung": Name("Concealed pung"),
    "exposed_kong": Name("Exposed kong"),
    "concealed_kong": Name("Concealed kong"),
    "value_pair": Name("Value pair"),
    "doubled_set": Name("Value honour's double"),
}
_SET_REASONS = {
    "value_pair": "A pair of dragons, or of the player's own wind.",
    "doubled_set": "In the earliest reading, a value honour doubles only its own set.",
}
_WAITS = {
    WaitShape.SINGLE: Name("Wait for the pair"),
    WaitShape.CLOSED: Name("Gap wait"),
    WaitShape.EDGE: Name("Edge wait"),
    WaitShape.TWO_PAIRS: Name("Two-pair wait"),
    WaitShape.TWO_SIDED: Name("Two-sided wait"),
}


def explain(working: SettledHands) -> Explanation:
    winner = working.position.seat
    hand = explain_tally(working.best, winner)
    return hand._replace(
        payment=_spoken(working),
        steps=(*hand.steps, *payment_steps(working.payments), *_totals(working)),
        lesser=tuple(map(_lesser, working.readings[1:])),
        notes=tuple(_notes(working)),
        others=tuple(
            (seat, explain_tally(tally, seat))
            for seat, tally in working.tallies.items()
            if seat is not winner
        ),
    )


def explain_tally(tally: ClassicalValue, seat: Wind) -> Explanation:
    """One hand's value, winning or not."""
    if tally.fixed_lines:
        sections = [_section("fixed", "Fixed value", tally.fixed_lines, tally, f"{tally.value}")]
    else:
        points = counted(tally.points, "point")
        sections = [_section("set_points", "Points", tally.point_lines, tally, points)]
        if tally.faan_lines:
            faan = f"{tally.faan} faan"
            sections.append(_section("faan", "Faan", tally.faan_lines, tally, faan))
    misses = () if tally.value == LIMIT else _near_misses(tally, seat)
    return Explanation(
        layout=tally.layout,
        summary=summary(tally),
        wait=_WAITS[tally.win.wait] if tally.win else None,
        sections=tuple(sections),
        steps=tuple(_value_steps(tally)),
        near_misses=miss_rows(misses, PATTERNS, tally.ids - {"value_honour"}, tally.layout),
    )


def summary(tally: ClassicalValue) -> str:
    worth = f"worth {tally.value}{', the limit' if tally.value == LIMIT else ''}"
    if tally.fixed_lines:
        return f"{PATTERNS[tally.fixed_lines[0].id].name.english}, {worth}"
    return f"{tally.points} points and {tally.faan or 'no'} faan, {worth}"


def _section(id: str, title: str, lines: list[Line], tally: ClassicalValue, total: str) -> Section:
    return Section(id, title, tuple(_row(line, tally) for line in lines), total)


def _row(line: Line, tally: ClassicalValue) -> Row:
    if line.id in PATTERNS:
        return PATTERNS[line.id].row(line, tally.layout)
    reason = _SET_REASONS.get(line.id) or _set_reason(line, tally.win)
    places = tally.layout.places(line.evidence)
    return Row(line.id, SET_NAMES[line.id], f"{line.value} points", reason, places)


def _set_reason(line: Line, win: Win | None) -> str:
    [pung] = line.evidence
    assert isinstance(pung, Group)
    reason = say(
        "{pung}: {working}.",
        pung=pictured(pung.tiles),
        working=triplet_working(pung, "pung", "kong", "exposed"),
    )
    if win and pung is win.claimed_triplet:
        return Sentence(reason, " The winning discard finished it, so it is exposed.")
    return reason


def _value_steps(tally: ClassicalValue) -> Iterator[Step]:
    if tally.fixed_lines:
        yield Step("Value", "A fixed value, with nothing added", f"{tally.value}")
        return
    doubled = tally.points << tally.faan
    working = f"Doubled for each faan: {tally.points}{' × 2' * tally.faan}"
    yield Step("Value", working if tally.faan else "No faan, so no doubling", f"{doubled:,}")
    if doubled > LIMIT:
        yield Step("Limit", "No hand is worth more", f"{LIMIT}")


def _spoken(working: SettledHands) -> str:
    if working.pao_is_paid:
        return f"{working.total:,} from the discarder"
    if working.position.dealer:
        return f"{2 * working.points} from each"
    return f"{2 * working.points} from East, {working.points} from the other two"


def _totals(working: SettledHands) -> Iterator[Step]:
    if not working.net:
        yield Step("The winner takes", "", f"{working.total:,}")
        return
    for seat, gain in working.net.items():
        parts = [
            signed(paid.amount if paid.payee is seat else -paid.amount)
            for paid in working.payments
            if seat in (paid.payer, paid.payee)
        ]
        yield Step(f"{seat.tile.name}'s net", " ".join(parts), signed(gain))


def _lesser(tally: ClassicalValue) -> LesserReading:
    assert tally.win
    lines = (*tally.point_lines, *tally.faan_lines, *tally.fixed_lines)
    names = tuple(PATTERNS[line.id].name for line in lines if line.id in PATTERNS)
    return LesserReading(tally.layout, _WAITS[tally.win.wait], names, summary(tally))


def _near_misses(tally: ClassicalValue, seat: Wind) -> Iterator[NearMiss]:
    for made in (laid.group for laid in tally.layout.groups):
        if made.is_triplet and made.tile in WINDS - value_honours(seat):
            reason = (
                f"{made.tile.name} is not the player's own wind ({seat.tile.name}), "
                "and there is no prevailing wind"
            )
            yield NearMiss("value_honour", reason, (made,))
    if win := tally.win:
        yield from shape_misses(win)
        if win.wait in CALLS and "qiang_gang" not in tally.ids and not tally.fixed_lines:
            waits = pictured(completing(win.position.hand))
            yield NearMiss(
                CALLS[win.wait], say("any of {waits} completes the shape", waits=waits), WAIT
            )
        if "chankan" in win.flags:
            reason = "it needs a gap or an edge as the only wait"
            yield NearMiss("qiang_gang", reason, WAIT)
        if little_four_winds(win):
            yield NearMiss("si_xi", "the pair may not be the player's own wind", (win.pair,))


def _notes(working: SettledHands) -> Iterator[str]:
    if working.pao:
        name = PATTERNS[working.pao].name.english
        yield (
            f"The discard was a cannon: it gave {name} to a player whose melds showed it "
            "coming, so the discarder is liable (pao)."
        )
        if not working.pao_is_paid:
            yield "No discarder is named, so these payments leave pao out. Name one to apply it."
    elif not working.position.others:
        yield "The other three hands are scored too, and settle their differences among themselves."
    yield from shared_notes(working.position, working.rules)
