"""The parts of an explanation that riichi and the older game word alike."""

from collections.abc import Mapping

from tutor.rules.core.names import Name
from tutor.rules.core.readings import WAIT_NAMES
from tutor.rules.games.japanese.naming import say
from tutor.rules.games.japanese.payments import Limit, Payout
from tutor.rules.games.japanese.working import JapaneseValue
from tutor.rules.scoring.explanation import LesserReading, Step, together

# By the kind of payer, and how many of them there are.
_PAYERS = {
    ("discarder", 1): "The discarder pays",
    ("dealer", 1): "The dealer pays",
    ("non_dealer", 1): "The other non-dealer pays",
    ("non_dealer", 2): "The other two each pay",
    ("non_dealer", 3): "All three each pay",
}


def count_summary(value: JapaneseValue) -> str:
    """The han and fu with any limit that they reach, as in "4 han 40 fu, mangan"."""
    count = f"{value.han} han {value.fu} fu"
    return say("{count}, {limit}", count=count, limit=value.limit.name) if value.limit else count


def lesser_reading(value: JapaneseValue, names: Mapping[str, Name], summary: str) -> LesserReading:
    win, scored = value.win, tuple(names[line.id] for line in value.han_lines)
    return LesserReading(win.layout, WAIT_NAMES[win.wait], scored, summary, value.payout.points)


def limit_step(han: int, limit: Limit) -> Step:
    """The base points of a limit that the han alone reach."""
    reason = say("{han} han is {limit}, whatever the fu", han=han, limit=limit.name)
    return Step("Base points", reason, f"{limit.base:,}")


def share_steps(paid: Payout, base: int, dealer: bool, exact_remark: str = "") -> list[Step]:
    """Each payer's share, and their sum if several pay.

    `exact_remark` follows the working of a share that needs no rounding.
    """
    steps = []
    for share in paid.shares:
        exact = base * share.multiple
        working = f"{base:,} × {share.multiple}"
        if dealer:
            working += " for a dealer's win"
        working += exact_remark if exact == share.amount else f" = {exact:,}, rounded up"
        steps.append(Step(_PAYERS[share.payer, share.payers], working, f"{share.amount:,}"))
    amounts = [share.amount for share in paid.shares for _ in range(share.payers)]
    return [*steps, together(amounts)] if len(amounts) > 1 else steps
