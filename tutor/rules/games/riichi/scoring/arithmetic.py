"""The arithmetic from han and fu down to each payment, written out."""

from tutor.rules.core.names import counted
from tutor.rules.core.tiles import Wind
from tutor.rules.games.japanese.explain import limit_step, share_steps
from tutor.rules.games.japanese.payments import (
    DEPOSIT,
    MANGAN,
    YAKUMAN_LIMIT,
    Payout,
)
from tutor.rules.games.riichi.options import RiichiOptions
from tutor.rules.games.riichi.scoring.naming import say
from tutor.rules.games.riichi.scoring.payments import PaymentInputs, limit_for, uncapped_base
from tutor.rules.scoring.explanation import Step


def base_steps(han: int, fu: int, rules: RiichiOptions) -> list[Step]:
    limit = limit_for(han, fu, rules)
    if limit and han >= YAKUMAN_LIMIT.han:
        reason = say("{han} han count as a {yakuman}", han=han)
        if limit is not YAKUMAN_LIMIT:
            reason = say(
                "{han} han stop at {limit}: these rules have no counted {yakuman}",
                han=han,
                limit=limit.name,
            )
        return [Step("Base points", reason, f"{limit.base:,}")]
    if limit and han >= MANGAN.han:
        return [limit_step(han, limit)]
    base = uncapped_base(han, fu)
    doublings = f"{fu} fu, doubled for each han and twice more: {fu} × {uncapped_base(han, 1)}"
    steps = [Step("Base points", doublings, f"{base:,}")]
    if limit:
        lifted = say("These rules round it up to {mangan} (kiriage)")
        reason = lifted if base < limit.base else say("Fu cannot lift a hand above {mangan}")
        steps.append(Step(say("{Mangan}"), reason, f"{limit.base:,}"))
    return steps


def yakuman_steps(multiple: int) -> list[Step]:
    reason = (
        say("A {yakuman}")
        if multiple == 1
        else say("{n} {yakuman} × {base:,}", n=multiple, base=YAKUMAN_LIMIT.base)
    )
    return [Step("Base points", reason, f"{multiple * YAKUMAN_LIMIT.base:,}")]


def payment_steps(inputs: PaymentInputs, sticks: int) -> list[Step]:
    steps = share_steps(inputs.payout, inputs.base, inputs.dealer)
    if inputs.tsumo and len(inputs.rules.seats) < len(Wind):
        steps[-1] = steps[-1]._replace(working=f"{steps[-1].working}, with no fourth player to pay")
    return steps + _table_steps(inputs.payout, inputs.honba, sticks)


def _table_steps(paid: Payout, honba: int, sticks: int) -> list[Step]:
    """The counters and deposits, and what the winner takes with them."""
    steps = []
    if honba:
        becomes = paid.with_counters(honba).spoken
        working = f"{honba} × {paid.counter}, so the payment becomes {becomes}"
        steps.append(Step(counted(honba, "counter"), working, f"+{honba * paid.counter:,}"))
    if sticks:
        working = f"{sticks} × {DEPOSIT:,}, from the table"
        steps.append(Step(counted(sticks, "riichi deposit"), working, f"+{sticks * DEPOSIT:,}"))
    if steps:
        steps.append(Step("The winner takes", "", f"{paid.total(honba, sticks):,}"))
    return steps
