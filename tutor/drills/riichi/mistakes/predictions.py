"""The predictions of a scoring question: what each mistake would answer, and how to say so."""

from collections.abc import Iterable, Iterator, Sequence

from tutor.drills.riichi.mistakes.dora import HandWithDora
from tutor.drills.riichi.mistakes.miscount import Miscount
from tutor.drills.riichi.mistakes.payments import Mispayment
from tutor.drills.riichi.mistakes.scoring import Misscore, misscores, takings
from tutor.drills.riichi.mistakes.sticks import STICK_MISTAKES
from tutor.questions.verdict import PredictedAnswer, WorkingLine
from tutor.questions.wrong_rules import WrongRules
from tutor.rules.core.groups import Group
from tutor.rules.core.layout import WINNING_TILE
from tutor.rules.core.names import Name
from tutor.rules.core.notation import pictured
from tutor.rules.games.japanese.fu import FU_NAMES, TRIPLET_IDS
from tutor.rules.games.japanese.payments import DEPOSIT, YAKUMAN_LIMIT, Payout
from tutor.rules.games.riichi.scoring.catalogue import HAN_NAMES
from tutor.rules.games.riichi.scoring.naming import say
from tutor.rules.games.riichi.scoring.payments import PaymentInputs
from tutor.rules.games.riichi.scoring.working import RiichiWorking
from tutor.rules.scoring.settlement import SpokenPayment
from tutor.rules.scoring.working import Line

_NAMES = {"Han": HAN_NAMES, "Fu": FU_NAMES | {"two_pair_wait": Name("Wait on two pairs")}}


def predicted_scores(
    working: RiichiWorking,
    asked: Sequence[str],
    only: str | None,
    dora_rules: WrongRules[HandWithDora, Miscount],
    payment_rules: WrongRules[PaymentInputs, Mispayment],
) -> Iterator[PredictedAnswer]:
    """The answer that each mistake gives to a question on some of `han`, `fu` and `points`."""
    position, right, layout = working.position, working.best.payment_inputs, working.layout
    for scored in misscores(working, only, dora_rules):
        inputs, miscount = scored.inputs, scored.miscount
        counts = {"han": han_answer(inputs), "fu": inputs.fu}
        text = miscount.says(_result(scored, right, asked))
        places = miscount.places(layout)
        lines = working_lines(scored.han_lines, scored.fu_lines, bool(inputs.yakuman))
        paid = inputs.payout.with_counters(position.honba)
        for points in ways_to_say(inputs.payout, paid, position.sticks):
            yield PredictedAnswer(scored.mistake, {**counts, "points": points}, text, places, lines)
    if "points" in asked:
        places = layout.places(WINNING_TILE)
        for mistake, mispaid in payment_rules.applied(right, only):
            about = places if mistake.skill == "payment.tsumo" else ()
            shown = mispaid.bare or mispaid.paid
            for points in ways_to_say(mispaid.bare, mispaid.paid, position.sticks):
                result = points if points == shown.spoken else f"{points}, with the extras,"
                yield PredictedAnswer(mistake, {"points": points}, mispaid.says(result), about)
        for mistake, wrong in STICK_MISTAKES.applied(takings(working), only):
            total = SpokenPayment(f"{wrong.total:,}", wrong.total)
            yield PredictedAnswer(mistake, {"points": total}, wrong.text)


def han_answer(inputs: PaymentInputs) -> int:
    return inputs.yakuman * YAKUMAN_LIMIT.han or inputs.han


def ways_to_say(bare: Payout | None, paid: Payout, sticks: int) -> list[str]:
    """The ways to give a payment: bare, with its counters, and with the deposits too."""
    said: list[str] = [bare.spoken] if bare else []
    said.append(paid.spoken)
    if sticks:
        said.append(f"{paid.points + sticks * DEPOSIT:,}")
    return list(dict.fromkeys(said))


def working_lines(
    han_lines: Iterable[Line], fu_lines: Iterable[Line], yakuman: bool = False
) -> tuple[WorkingLine, ...]:
    """A working's lines as a learner would tick them."""
    unit = "yakuman" if yakuman else "han"
    return (
        *(_working_line("Han", line, unit) for line in han_lines),
        *(_working_line("Fu", line, "fu") for line in fu_lines),
    )


def _working_line(section: str, line: Line, unit: str) -> WorkingLine:
    about = line.evidence[0] if line.evidence else None
    # These are the lines that a hand can have twice, so their tiles tell them apart.
    named = isinstance(about, Group) and line.id in (*TRIPLET_IDS.values(), "seat_wind")
    tiles = pictured(about.tiles) if named and isinstance(about, Group) else ""
    return WorkingLine(section, _NAMES[section][line.id], tiles, f"{line.value} {unit}")


def _result(scored: Misscore, right: PaymentInputs, asked: Sequence[str]) -> str:
    """The numbers that the mistake changes, with the points if only they were asked for."""
    inputs = scored.inputs
    han_differs = han_answer(inputs) != han_answer(right) and list(asked) != ["fu"]
    fu_differs = inputs.fu != right.fu and not inputs.yakuman and list(asked) != ["han"]
    if inputs.yakuman and han_differs:
        if "points" in asked and "han" not in asked:
            return say("{paid} (a {yakuman})", paid=inputs.payout.spoken)
        return say("A {yakuman}")
    count = f"{inputs.han} han {inputs.fu} fu"
    if han_differs != fu_differs:
        count = f"{inputs.han} han" if han_differs else f"{inputs.fu} fu"
    if "points" in asked and "han" not in asked:
        return f"{inputs.payout.spoken} ({count})"
    # The rest of the sentence may well give a yaku's own han.
    return f"A total of {count}" if han_differs and not fu_differs else count
