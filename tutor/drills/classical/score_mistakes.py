"""The wrong rules that learners bring to an Early Classical count."""

from collections.abc import Callable, Iterator

from tutor.questions.wrong_rules import WrongAnswer, WrongRules
from tutor.rules.core.groups import Group
from tutor.rules.core.layout import WAIT, WINNING_TILE, Evidence
from tutor.rules.core.names import say
from tutor.rules.core.notation import pictured
from tutor.rules.core.tiles import WINDS, Tile
from tutor.rules.games.classical.patterns import BONUSES, CALLS, DOUBLES, LIMIT, completing
from tutor.rules.games.classical.value import (
    ClassicalValue,
    hand_value,
    set_points,
    tally_winner,
    value_honours,
)
from tutor.rules.games.classical.working import ClassicalWorking
from tutor.rules.games.japanese.fu import BASE_FU, CLOSED_RON_FU, round_fu
from tutor.rules.scoring.working import Line, total

wrong = SCORE_MISTAKES = WrongRules[ClassicalWorking, WrongAnswer]("classical")
_WrongAnswers = Iterator[WrongAnswer]


def _miscounted(
    working: ClassicalWorking, text: str, evidence: Evidence = (), points: int = 0, faan: int = 0
) -> _WrongAnswers:
    """The count with this many more points and faan. A hand of fixed value has no count."""
    best = working.best
    if (points or faan) and not best.fixed_lines:
        points, faan = best.points + points, best.faan + faan
        answer = {"set_points": points, "faan": faan, "points": hand_value(points, faan)}
        yield WrongAnswer(answer, text, best.layout.places(evidence))


def lacks_its_call(value: ClassicalValue) -> bool:
    """Whether the wait has the shape of a call, but earns none because other tiles would win."""
    calls = {*CALLS.values(), "qiang_gang"}
    return bool(value.win and value.win.wait in CALLS and calls.isdisjoint(value.ids))


def _lines(working: ClassicalWorking, *ids: str) -> list[Line]:
    best = working.best
    return [line for line in (*best.point_lines, *best.faan_lines) if line.id in ids]


def _halved(working: ClassicalWorking, fits: Callable[[Group], bool], text: str) -> _WrongAnswers:
    """The count with half the points for each set that fits."""
    pungs = [p for p in working.best.win.triplets if fits(p)] if working.best.win else []
    yield from _miscounted(working, text, pungs, -sum(map(set_points, pungs)) // 2)


def _with_wind(working: ClassicalWorking, wind: Tile, text: str) -> _WrongAnswers:
    """The count if this wind were a value honour."""
    best, honours = working.best, value_honours(working.position.seat)
    if best.win and wind not in honours and wind in best.win.kinds:
        wrong = tally_winner(best.win, honours | {wind}, working.rules.own_set_only)
        yield from _miscounted(
            working, text, (wind,), wrong.points - best.points, wrong.faan - best.faan
        )


@wrong("count a prevailing wind in Early Classical", "guest_wind")
def round_wind(working: ClassicalWorking) -> _WrongAnswers:
    wind = working.position.round.tile
    text = say(
        "That counts {wind} as a prevailing wind. This game has none: only your own wind counts.",
        wind=wind,
    )
    yield from _with_wind(working, wind, text)


@wrong("take another seat’s wind for a value honour", "guest_wind")
def guest_wind(working: ClassicalWorking) -> _WrongAnswers:
    own = working.position.seat.tile
    for wind in sorted(WINDS - {working.position.round.tile}):
        text = say(
            "That takes {wind} for a value honour. Of the winds, only this seat’s {own} is one.",
            wind=wind,
            own=own,
        )
        yield from _with_wind(working, wind, text)


@wrong("leave out the 10 points for winning", "basic")
def no_basic(working: ClassicalWorking) -> _WrongAnswers:
    basic = BONUSES["basic"].value
    yield from _miscounted(
        working, f"That leaves out the {basic} points that every win has.", (), -basic
    )


@wrong("start from riichi’s 20, not from 10", "basic")
def riichi_base(working: ClassicalWorking) -> _WrongAnswers:
    basic = BONUSES["basic"].value
    text = f"That starts from {BASE_FU}, as riichi does. Here a win starts from {basic}."
    yield from _miscounted(working, text, (), BASE_FU - basic)


@wrong("round the points up to a ten", "basic")
def rounded(working: ClassicalWorking) -> _WrongAnswers:
    points = working.best.points
    text = f"That rounds {points} up to {round_fu(points)}. This game rounds nothing."
    yield from _miscounted(working, text, (), round_fu(points) - points)


@wrong("add 10 for a concealed hand", "basic")
def closed_hand(working: ClassicalWorking) -> _WrongAnswers:
    if working.position.hand.closed and not working.position.tsumo:
        text = "That adds riichi’s 10 for a closed hand. Here a concealed hand earns nothing extra."
        yield from _miscounted(working, text, WINNING_TILE, CLOSED_RON_FU)


@wrong("count a concealed set as exposed", "concealed_pung")
def concealed_as_exposed(working: ClassicalWorking) -> _WrongAnswers:
    text = "That counts a concealed set as exposed. Concealed, it is worth twice as much."
    yield from _halved(working, lambda pung: pung.concealed, text)


@wrong("forget that sets of terminals and honours score double", "major_set")
def major_as_simple(working: ClassicalWorking) -> _WrongAnswers:
    text = "That leaves out the doubling for a set of ones, nines or honours."
    yield from _halved(working, lambda pung: pung.has_orphan, text)


@wrong("count a kong as only twice a pung", "exposed_kong")
def kong_as_double(working: ClassicalWorking) -> _WrongAnswers:
    text = "That makes a kong twice a pung. It is worth four times as much."
    yield from _halved(working, lambda pung: pung.is_kan, text)


@wrong("count a pung finished by a discard as concealed", "claimed_pung")
def claimed_pung(working: ClassicalWorking) -> _WrongAnswers:
    if (win := working.best.win) and (pung := win.claimed_triplet):
        text = say(
            "That counts {pung} as concealed. A discard finished it, so it is exposed.",
            pung=pictured(pung.tiles),
        )
        yield from _miscounted(working, text, WAIT, set_points(pung))


@wrong("count a call when other tiles would have won too", "pure_call")
def impure_call(working: ClassicalWorking) -> _WrongAnswers:
    win = working.best.win
    if win and lacks_its_call(working.best):
        waits = pictured(completing(win.position.hand))
        text = say(
            "That adds 2 for a call, but any of {waits} would have completed the hand.", waits=waits
        )
        yield from _miscounted(working, text, WAIT, BONUSES["eye_call"].value)


def _add_missed(habit: str, what: str, *ids: str) -> None:
    """Declare the mistake of overlooking any of these lines. The first names the mistake."""

    @wrong(habit, ids[0], f"missed_{ids[0]}")
    def missed(working: ClassicalWorking) -> _WrongAnswers:
        for line in _lines(working, *ids):
            doubles = line.id in DOUBLES
            text = f"That leaves out the {line.value} {'faan' if doubles else 'points'} for {what}."
            less = (0, -line.value) if doubles else (-line.value, 0)
            yield from _miscounted(working, text, line.evidence, *less)


_add_missed("miss the 2 for a pair of value honours", "a pair of value honours", "value_pair")
_add_missed("miss the faan for a value honour", "a pung of value honours", "value_honour")
_add_missed("miss the 2 for a self-draw", "a self-draw", "zi_mo")
_add_missed(
    "miss the 2 for a call", "the call", "gap_call", "eye_call", "edge_call", "two_pair_call"
)
_add_missed("miss All Triplets", "All Triplets", "dui_dui_hu")
_add_missed("miss Mixed One-Suit", "Mixed One-Suit", "hun_yi_se")
_add_missed("miss Pure One-Suit", "Pure One-Suit", "qing_yi_se")


def _add_as_faan(id: str) -> None:
    """Declare the mistake of taking a bonus in points for a faan."""
    name = BONUSES[id].name.english

    @wrong(f"double the hand for {name}", id, f"{id}_as_faan")
    def as_faan(working: ClassicalWorking) -> _WrongAnswers:
        if lines := _lines(working, id):
            text = (
                f"That doubles for {name}, as later games do. Here it adds {total(lines)} points."
            )
            yield from _miscounted(working, text, lines[0].evidence, -total(lines), 1)


_add_as_faan("zi_mo")
_add_as_faan("dui_dui_hu")


@wrong("reward the no-point hand", "no_point_hand")
def no_point_faan(working: ClassicalWorking) -> _WrongAnswers:
    if working.best.ids == {"basic"}:
        text = "That gives a faan for the no-point hand. The name was mockery, and earned nothing."
        yield from _miscounted(working, text, faan=1)


@wrong("multiply by the faan in place of doubling for each", "several_faan")
def faan_multiplied(working: ClassicalWorking) -> _WrongAnswers:
    points, faan = working.best.points, working.best.faan
    for times in dict.fromkeys((faan, faan + 1, 2 * faan)):
        if faan > 1 and times != 1 << faan:
            text = (
                f"That multiplies by {times}. Each faan doubles again, so {faan} make {1 << faan}."
            )
            yield WrongAnswer({"points": hand_value(points * times, 0)}, text)


@wrong("go past the limit of 200", "limit")
def past_the_limit(working: ClassicalWorking) -> _WrongAnswers:
    if (doubled := working.best.points << working.best.faan) > LIMIT:
        yield WrongAnswer(
            {"points": doubled}, f"The count is {doubled:,}, but it stops at {LIMIT}."
        )


@wrong("give what the winner collects in place of the hand’s value", "basic")
def collected(working: ClassicalWorking) -> _WrongAnswers:
    text = (
        "That is what the winner collects from all three. The value is what one share comes from."
    )
    yield WrongAnswer({"points": working.total}, text)


@wrong("double the value of East’s hand", "basic")
def east_value(working: ClassicalWorking) -> _WrongAnswers:
    if working.position.dealer:
        text = "That doubles for East. East’s payments are doubled, but the hand’s value is not."
        yield WrongAnswer({"points": 2 * working.points}, text)
