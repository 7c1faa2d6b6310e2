"""Han and fu that a real hand could have, with how it was won."""

from dataclasses import replace
from random import Random

from tutor.generator.search import find
from tutor.rules.games.japanese.payments import MANGAN, YAKUMAN_LIMIT
from tutor.rules.games.riichi.rule_set import RiichiRules
from tutor.rules.games.riichi.scoring.payments import PaymentInputs, can_occur, limit_for

HIGH_FU = (70, 80, 90, 100, 110)
_FU = {
    1: (30, 40),
    2: (20, 25, 30, 30, 40, 40, 50),
    3: (20, 25, 30, 40, 50, 60),
    4: (20, 25, 30, 30, 40, 40, 50, 60),
    5: (20, 25, 50, 60, *HIGH_FU),
}
_LIMIT_CHANCE = {3: 0.7, 4: 0.25, 5: 0.15}
_TABLE_CHANCE = {4: 0.7, 5: 0.4}
_MOST_HAN = 14


def payment_inputs_for(
    rng: Random, rules: RiichiRules, level: int, aim: str | None
) -> tuple[PaymentInputs, int]:
    """A win that needs the skill `aim`, and the deposits on the table."""
    aim = (aim or "").removeprefix("payment.").replace("loss", "tsumo")

    def wanted(skill: str, chance: float) -> bool:
        return aim == skill or rng.random() < chance

    tsumo = aim != "ron" and wanted("tsumo", 0.55 * (level > 1))
    dealer = wanted("dealer", 0.4 * (level > 1))
    limit = aim not in ("table", "high_fu") and wanted("limit", _LIMIT_CHANCE.get(level, 0))
    table = _TABLE_CHANCE.get(level, 0)
    honba = rng.choice((1, 1, 2, 2, 3, 4, 5)) if wanted("counters", table) else 0
    sticks = rng.choice((1, 1, 2, 3)) if wanted("deposits", table * 0.7) else 0
    if limit and rng.random() < 0.08:
        return PaymentInputs(0, 0, dealer, tsumo, rules, honba, yakuman=1), sticks

    def make() -> PaymentInputs:
        if limit and rng.random() < 0.5:
            han, fu = rng.randint(MANGAN.han, _MOST_HAN), rng.choice((30, 40))
        else:
            han = rng.randrange(1, MANGAN.han)
            fu = rng.choice(HIGH_FU if aim == "high_fu" else _FU[level])
        return PaymentInputs(han, fu, dealer, tsumo, rules, honba)

    def suits(inputs: PaymentInputs) -> bool:
        right_size = near_a_limit(inputs) if limit else not inputs.limit
        return right_size and can_occur(inputs.han, inputs.fu, tsumo, rules)

    return find(make, suits), sticks


def near_a_limit(inputs: PaymentInputs) -> bool:
    """Whether it is a limit hand, or one that some rules round up to mangan."""
    return bool(inputs._replace(rules=replace(inputs.rules, kiriage=True)).limit)


def count_for_a_limit(rng: Random, rules: RiichiRules) -> tuple[int, int]:
    """Han and fu, with each limit, and none, as likely as any other."""
    by_limit: dict[object, list[tuple[int, int]]] = {}
    for han in range(3, YAKUMAN_LIMIT.han + 2):
        for fu in (25, 30, 40, 50, 60, 70) if han < MANGAN.han else (25, 30, 40, 50):
            by_limit.setdefault(limit_for(han, fu, rules), []).append((han, fu))
    return rng.choice(rng.choice(list(by_limit.values())))
