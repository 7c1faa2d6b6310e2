"""The wrong rules that learners bring to a Taiwanese count."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.drills.chinese.score_mistakes import (
    add_missed,
    counting_guest_flowers,
    counting_guest_winds,
    miscounted,
)
from tutor.questions.wrong_rules import WrongAnswer, WrongRules
from tutor.rules.core.groups import Group
from tutor.rules.core.names import say
from tutor.rules.core.tiles import DRAGONS
from tutor.rules.games.taiwanese import near_misses
from tutor.rules.games.taiwanese.patterns import TAI
from tutor.rules.games.taiwanese.payments import amount, dealer_bonus
from tutor.rules.games.taiwanese.rule_set import RULES
from tutor.rules.games.taiwanese.value import TaiwaneseValue
from tutor.rules.games.taiwanese.working import TaiwaneseWorking
from tutor.rules.scoring.working import total

wrong = SCORE_MISTAKES = WrongRules[TaiwaneseWorking, WrongAnswer]("taiwanese")
_WrongAnswers = Iterator[WrongAnswer]


def guest_winds(value: TaiwaneseValue) -> list[Group]:
    """The pungs of winds that score nothing."""
    if not value.win or value.rules.every_flower or value.has("xiao_si_xi", "da_si_xi"):
        return []
    return value.win.guest_triplets


def _with_bonus(working: TaiwaneseWorking, bonus: int) -> dict[str, int]:
    """The answer if the dealer's bonus were this many tai."""
    best = working.best
    payments = len(best.payers) if best.position.dealer else 1
    return {"points": best.points + payments * (bonus - best.dealer_tai) * best.rules.rate}


@wrong("leave out the dealer’s bonus", "dealer")
def no_dealer_bonus(working: TaiwaneseWorking) -> _WrongAnswers:
    if bonus := working.best.dealer_tai:
        side = "to" if working.position.dealer else "from"
        text = f"That leaves out the dealer’s bonus. A payment {side} East has {bonus} more tai."
        yield WrongAnswer(_with_bonus(working, 0), text)


@wrong("count the dealer’s bonus among the hand’s own tai", "dealer")
def bonus_in_tai(working: TaiwaneseWorking) -> _WrongAnswers:
    if bonus := working.best.dealer_tai:
        text = (
            f"That includes the dealer’s bonus of {bonus}. Give the hand’s own tai here, "
            "and add the bonus only when you work out the payment."
        )
        yield WrongAnswer({"tai": working.tai + bonus}, text)


@wrong("make everybody pay the dealer’s bonus", "dealer")
def bonus_from_all(working: TaiwaneseWorking) -> _WrongAnswers:
    best = working.best
    each = amount(best.tai + dealer_bonus(best.position.repeats), best.rules)
    if (points := each * len(best.payers)) != best.points:
        text = (
            "That adds the dealer’s bonus to a payment between two non-dealers. "
            "Only a payment to or from East has it."
        )
        yield WrongAnswer({"points": points}, text)


@wrong("count too little for the dealer’s repeats", "repeats")
def repeats_short(working: TaiwaneseWorking) -> _WrongAnswers:
    bonus, repeats = working.best.dealer_tai, working.position.repeats
    if bonus and repeats:
        rule = f"The bonus is 1 tai, and 2 more for each repeat: {bonus} here."
        for counted, how in (
            (1 + repeats, "That counts 1 tai for each repeat."),
            (1, "That leaves out the repeats."),
            (2 * repeats, "That counts the repeats alone."),
        ):
            yield WrongAnswer(_with_bonus(working, counted), f"{how} {rule}")


@wrong("leave out the base", "discard")
def no_base(working: TaiwaneseWorking) -> _WrongAnswers:
    if base := working.best.rules.base:
        text = f"That is the tai alone. Each payment starts with the base of {base:,}."
        yield WrongAnswer({"points": working.points - base * len(working.payments)}, text)


@wrong("double the payment for each tai", "discard")
def tai_doubled(working: TaiwaneseWorking) -> _WrongAnswers:
    base, rate = working.best.rules.base, working.best.rules.rate
    points = sum(base << (paid.amount - base) // rate for paid in working.payments)
    if base and points != working.points:
        text = f"That doubles for each tai. Tai never double: each one adds {rate:,}."
        yield WrongAnswer({"points": points}, text)


@wrong("make all three pay for a discard", "discard")
def all_pay_a_discard(working: TaiwaneseWorking) -> _WrongAnswers:
    best = working.best
    if best.win and not best.all_pay:
        drawn = replace(best, position=best.position._replace(tsumo=True))
        text = "That has all three players paying. On a discard, the discarder pays alone."
        for points in dict.fromkeys((drawn.points, 3 * best.points)):
            yield WrongAnswer({"points": points}, text)


@wrong("give one player’s payment for a self-draw", "self_draw")
def one_payment(working: TaiwaneseWorking) -> _WrongAnswers:
    if working.best.all_pay:
        for each in sorted({paid.amount for paid in working.payments}):
            text = f"{each:,} is one player’s payment. Here all three pay, so add them together."
            yield WrongAnswer({"points": each}, text)


@wrong("count a concealed self-draw as 2 tai", "bu_qiu")
def concealed_draw_as_two(working: TaiwaneseWorking) -> _WrongAnswers:
    if working.best.has("bu_qiu"):
        text = "That leaves out No Help. A self-draw with no claimed set earns that tai as well."
        yield from miscounted(working.best, -TAI["bu_qiu"], text)


@wrong("count any five chows as a Sequence Hand", "five_chows")
def any_five_chows(working: TaiwaneseWorking) -> _WrongAnswers:
    if miss := near_misses.spoilt_sequence_hand(working.best):
        text = say(
            "That counts a Sequence Hand. Five chows are not enough: {reason}.", reason=miss.reason
        )
        yield from miscounted(working.best, TAI["ping_hu"], text, miss.evidence)


@wrong("count another seat’s flower", "guest_flower")
def guest_flower(working: TaiwaneseWorking) -> _WrongAnswers:
    return counting_guest_flowers(working.best)


@wrong("count a wind that is neither the seat’s nor the round’s", "guest_wind")
def guest_wind(working: TaiwaneseWorking) -> _WrongAnswers:
    return counting_guest_winds(working.best, guest_winds(working.best))


@wrong("count One-Shot Win when other tiles would have won", "wider_wait")
def wider_wait(working: TaiwaneseWorking) -> _WrongAnswers:
    if miss := near_misses.wider_wait(working.best):
        text = say("That counts One-Shot Win, but {reason}.", reason=miss.reason)
        yield from miscounted(working.best, TAI["du_ting"], text, miss.evidence)


@wrong("count a pung that a discard completes as concealed", "claimed_pung")
def claimed_pung(working: TaiwaneseWorking) -> _WrongAnswers:
    best = working.best
    if best.win and (miss := near_misses.claimed_pung(best.win)):
        lost = (*near_misses.CONCEALED_PUNGS.values(), *RULES.patterns[miss.id].replaces)
        more = TAI[miss.id] - total(line for line in best.lines if line.id in lost)
        text = say(
            "That counts {pattern}, but {reason}.",
            pattern=RULES.patterns[miss.id].name.english,
            reason=miss.reason,
        )
        yield from miscounted(working.best, more, text, miss.evidence)


@wrong("add the dragon pungs inside the Scholars", "xiao_san_yuan")
def dragons_added(working: TaiwaneseWorking) -> _WrongAnswers:
    best = working.best
    if best.win and best.has("xiao_san_yuan", "da_san_yuan"):
        pungs = best.win.triplets_of(DRAGONS)
        text = "That adds a tai for each dragon pung. In Taiwan, the Scholars replace those."
        yield from miscounted(working.best, len(pungs) * TAI["hong_zhong"], text, pungs)


# Nobody overlooks the greater patterns, and No Help has a mistake of its own.
for _id, _pattern in RULES.patterns.items():
    if _pattern.value <= TAI["hun_yi_se"] and not _pattern.replaces and _id != "bu_qiu":
        add_missed(wrong, _pattern)
