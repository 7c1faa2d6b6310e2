"""Turns han and fu into exact payments. Here `han` always includes any base doubles."""

from tutor.rules.games.japanese import payments as modern
from tutor.rules.games.japanese.payments import Limit, Payout

MANGAN = modern.MANGAN._replace(han=7)
HANEMAN = modern.HANEMAN._replace(han=8)
BAIMAN = modern.BAIMAN._replace(han=10)
# No number of han reaches it: it is only for the listed hands.
YAKUMAN_LIMIT = modern.YAKUMAN_LIMIT._replace(han=0, base=6000)


def uncapped_base(han: int, fu: int) -> int:
    return fu << han


def limit_for(han: int, fu: int) -> Limit | None:
    if limit := modern.limit_reached(han, (HANEMAN, BAIMAN)):
        return limit
    return MANGAN if uncapped_base(han, fu) >= MANGAN.base else None


def base_points(han: int, fu: int) -> int:
    limit = limit_for(han, fu)
    return limit.base if limit else uncapped_base(han, fu)


def payout(base: int, dealer: bool, tsumo: bool) -> Payout:
    """The same shares as today's, with nothing rounded."""
    return modern.payout(base, dealer, tsumo).with_amounts(lambda share: base * share.multiple)
