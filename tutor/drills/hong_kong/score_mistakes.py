"""The wrong rules that learners bring to a Hong Kong count."""

from collections.abc import Iterator

from tutor.drills.chinese.score_mistakes import (
    add_missed,
    counting_guest_flowers,
    counting_guest_winds,
    miscounted,
)
from tutor.questions.wrong_rules import WrongAnswer, WrongRules
from tutor.rules.core.tiles import DRAGONS, Wind
from tutor.rules.games.hong_kong.flowers import FLOWER_PATTERNS
from tutor.rules.games.hong_kong.patterns import FAAN
from tutor.rules.games.hong_kong.payments import for_a_discard, for_a_self_draw, unit
from tutor.rules.games.hong_kong.rule_set import RULES
from tutor.rules.games.hong_kong.working import HongKongWorking
from tutor.rules.scoring.working import total

wrong = SCORE_MISTAKES = WrongRules[HongKongWorking, WrongAnswer]("hong_kong")
_WrongAnswers = Iterator[WrongAnswer]


@wrong("give one unit in place of all that is paid", "discard")
def one_unit(working: HongKongWorking) -> _WrongAnswers:
    each = working.best.unit
    text = f"{each:,} is one unit. The winner takes {working.points // each} of them in all."
    yield WrongAnswer({"points": each}, text)


@wrong("make only the discarder pay", "discard")
def discarder_alone(working: HongKongWorking) -> _WrongAnswers:
    first, *rest = working.payments
    if rest and not working.best.self_drawn:
        text = "That is the discarder’s 2 units alone. The other two players pay 1 unit each."
        yield WrongAnswer({"points": first.amount}, text)


@wrong("pay a self-draw like a discard", "self_draw")
def self_draw_as_discard(working: HongKongWorking) -> _WrongAnswers:
    if working.best.self_drawn:
        payments = for_a_discard(working.best.unit, Wind.EAST, None)
        text = "That is the payment for a discard. On a self-draw, all three pay 2 units."
        yield WrongAnswer({"points": sum(paid.amount for paid in payments)}, text)


@wrong("pay a discard like a self-draw", "discard")
def discard_as_self_draw(working: HongKongWorking) -> _WrongAnswers:
    if not working.best.self_drawn:
        payments = for_a_self_draw(working.best.unit, Wind.EAST)
        text = "That has all three paying 2 units, which happens only on a self-draw."
        yield WrongAnswer({"points": sum(paid.amount for paid in payments)}, text)


@wrong("double the dealer’s win", "dealer")
def dealer_doubled(working: HongKongWorking) -> _WrongAnswers:
    if working.position.dealer:
        text = "That doubles for East, as Classical rules do. Here the dealer is paid like anyone."
        yield WrongAnswer({"points": 2 * working.points}, text)


@wrong("keep doubling the unit above 4 faan", "half_step")
def always_doubled(working: HongKongWorking) -> _WrongAnswers:
    if (doubled := unit(working.faan, always_double=True)) != working.best.unit:
        text = "That doubles for every faan. Above 4, the unit doubles only for every two."
        yield WrongAnswer({"points": working.points // working.best.unit * doubled}, text)


@wrong("count faan past the limit", "limit")
def past_the_limit(working: HongKongWorking) -> _WrongAnswers:
    if working.best.is_past_limit:
        faan = total(working.best.lines)
        text = f"The patterns add up to {faan} faan, but the count stops at {working.faan}."
        for points in (working.best.points_for(faan), working.points):
            yield WrongAnswer({"faan": faan, "points": points}, text)


@wrong("count another seat’s flower", "guest_flower")
def guest_flower(working: HongKongWorking) -> _WrongAnswers:
    return counting_guest_flowers(working.best)


@wrong("count a wind that is neither the seat’s nor the round’s", "guest_wind")
def guest_wind(working: HongKongWorking) -> _WrongAnswers:
    win = working.best.win
    return counting_guest_winds(working.best, win.guest_triplets if win else ())


@wrong("count Pure Hand despite a kong", "kong_breaks")
def pure_with_kong(working: HongKongWorking) -> _WrongAnswers:
    if working.best.win and "kong_breaks_pure_hand" in working.rulings:
        text = "That counts Pure Hand. Any kong breaks it here, even a concealed one."
        yield from miscounted(working.best, FAAN["men_qing"], text, working.best.win.kans)


@wrong("leave out the dragon pungs inside the Scholars", "xiao_san_yuan")
def scholars_alone(working: HongKongWorking) -> _WrongAnswers:
    win = working.best.win
    if win and working.best.has("xiao_san_yuan", "da_san_yuan"):
        pungs = win.triplets_of(DRAGONS)
        text = "That counts the Scholars alone. Each dragon pung adds its own faan too."
        yield from miscounted(working.best, -len(pungs), text, pungs)


# Nobody overlooks the greater patterns.
for _id in (*FLOWER_PATTERNS, *(id for id, faan in FAAN.items() if faan <= FAAN["hun_yi_se"])):
    add_missed(wrong, RULES.patterns[_id])
