"""Each wrong rule followed through a whole hand, to its han, its fu and its points."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.drills.riichi.mistakes.dora import DORA_MISTAKES, HandWithDora
from tutor.drills.riichi.mistakes.fu import FU_MISTAKES
from tutor.drills.riichi.mistakes.miscount import Miscount
from tutor.drills.riichi.mistakes.payments import PAYMENT_MISTAKES
from tutor.drills.riichi.mistakes.sticks import STICK_MISTAKES, Takings
from tutor.drills.riichi.mistakes.yaku import YAKU_MISTAKES, yaku_of
from tutor.questions.verdict import Mistake
from tutor.questions.wrong_rules import WrongRules
from tutor.rules.core.layout import WAIT
from tutor.rules.core.names import joined
from tutor.rules.core.notation import pictured
from tutor.rules.core.readings import WAIT_NAMES
from tutor.rules.games.japanese.fu import round_fu
from tutor.rules.games.riichi.scoring.explain import summary
from tutor.rules.games.riichi.scoring.naming import say
from tutor.rules.games.riichi.scoring.payments import PaymentInputs
from tutor.rules.games.riichi.scoring.value import RiichiValue
from tutor.rules.games.riichi.scoring.working import RiichiWorking
from tutor.rules.scoring.working import Line, total

wrong = READING_MISTAKES = WrongRules[RiichiWorking, RiichiValue]()


@wrong("score a reading that is not the best", "score.best_reading")
def lesser_reading(working: RiichiWorking) -> Iterator[RiichiValue]:
    return (
        other
        for other in working.values
        if other.han_lines and other.payout.points < working.points
    )


SCORE_MISTAKES = (
    *YAKU_MISTAKES.mistakes,
    *READING_MISTAKES.mistakes,
    *DORA_MISTAKES.mistakes,
    *FU_MISTAKES.mistakes,
    *PAYMENT_MISTAKES.mistakes,
    *STICK_MISTAKES.mistakes,
)


class Misscore(NamedTuple):
    """A hand as scored by a learner who makes one mistake before the payment."""

    mistake: Mistake
    miscount: Miscount
    han_lines: Sequence[Line]
    fu_lines: Sequence[Line]
    inputs: PaymentInputs


def takings(working: RiichiWorking) -> Takings:
    return Takings(working.best.payout, working.position.honba, working.position.sticks)


def misscores(
    working: RiichiWorking,
    only: str | None = None,
    dora_rules: WrongRules[HandWithDora, Miscount] = DORA_MISTAKES,
) -> Iterator[Misscore]:
    """Each miscount of the best reading, and of any reading that the mistake would make best."""
    best, *others = values = working.values
    for mistake, other in READING_MISTAKES.applied(working, only):
        yield _lesser(mistake, best, other)
    if best.yakuman or "renhou" in working.yaku:
        return
    holding = HandWithDora(working.position, best.win.rules)
    dora = holding.lines
    of_dora = list(dora_rules.applied(holding, only))
    by_reading = [
        {
            (mistake.id, miscount.way): _followed(mistake, miscount, value, dora)
            for mistake, miscount in (
                *YAKU_MISTAKES.applied(value, only),
                *(of_dora if value.han_lines else ()),
                *FU_MISTAKES.applied(value, only),
            )
            if value.han_lines or miscount.yaku
        }
        for value in values
    ]
    yield from by_reading[0].values()
    for way in dict.fromkeys(way for found in by_reading for way in found) if others else ():
        ranks = [
            _rank(found[way].inputs if way in found else value.payment_inputs)
            for value, found in zip(values, by_reading, strict=True)
        ]
        # Where the mistake leaves another reading on top untouched, that is the lesser reading.
        top = ranks.index(max(ranks))
        if top and way in by_reading[top]:
            yield by_reading[top][way]
        elif top and way in by_reading[0]:
            kept, other = by_reading[0][way], values[top]
            how = say("{how}, which makes another reading the best", how=kept.miscount.how)
            miscount = kept.miscount._replace(how=how)
            yield Misscore(
                kept.mistake, miscount, other.han_lines, other.fu_lines, other.payment_inputs
            )


def _followed(
    mistake: Mistake, miscount: Miscount, value: RiichiValue, dora: list[Line]
) -> Misscore:
    han_lines = [*(yaku_of(value) if miscount.yaku is None else miscount.yaku)]
    if not miscount.yakuman:
        han_lines += dora if miscount.dora is None else miscount.dora
    fu_lines = value.fu_lines if miscount.fu_lines is None else miscount.fu_lines
    inputs = value.payment_inputs._replace(
        han=total(han_lines), fu=miscount.fu or round_fu(total(fu_lines)), yakuman=miscount.yakuman
    )
    return Misscore(mistake, miscount, han_lines, fu_lines, inputs)


def _rank(inputs: PaymentInputs) -> tuple[int, int, int, int]:
    return inputs.payout.points, inputs.yakuman, inputs.han, inputs.fu


def _lesser(mistake: Mistake, best: RiichiValue, other: RiichiValue) -> Misscore:
    if sorted(g.notation for g in other.win.groups) == sorted(g.notation for g in best.win.groups):
        how: str = say("by reading the wait as a {wait}", wait=WAIT_NAMES[other.win.wait])
    else:
        how = say(
            "by reading the hand as {groups}",
            groups=joined(pictured(group.tiles) for group in other.win.groups),
        )
    truth = say("The reading that is worth most always counts: {best}.", best=summary(best))
    miscount = Miscount(how, truth, WAIT)
    return Misscore(mistake, miscount, other.han_lines, other.fu_lines, other.payment_inputs)
