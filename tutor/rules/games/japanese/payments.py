"""How the Japanese games turn base points into payments. The limits have today's values."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from tutor.rules.core.names import Name
from tutor.rules.core.position import Position
from tutor.rules.core.tiles import Wind
from tutor.rules.scoring.settlement import Payment, SpokenPayment, opponents

COUNTER_SHARE = 100
"""A counter is worth this much for each of the winner's opponents."""
COUNTER = 3 * COUNTER_SHARE
DEPOSIT = 1000


class Limit(NamedTuple):
    """A fixed number of base points, such as mangan, that takes the place of the count."""

    id: str
    name: Name
    han: int
    """The fewest han that reach it whatever the fu."""
    base: int


MANGAN = Limit("mangan", Name("Mangan", "mangan", "満貫"), 5, 2000)
HANEMAN = Limit("haneman", Name("Haneman", "haneman", "跳満"), 6, 3000)
BAIMAN = Limit("baiman", Name("Baiman", "baiman", "倍満"), 8, 4000)
SANBAIMAN = Limit("sanbaiman", Name("Sanbaiman", "sanbaiman", "三倍満"), 11, 6000)
YAKUMAN_LIMIT = Limit("yakuman", Name("Yakuman", "yakuman", "役満"), 13, 8000)
LIMITS = (MANGAN, HANEMAN, BAIMAN, SANBAIMAN, YAKUMAN_LIMIT)


def limit_reached(han: int, limits: Sequence[Limit] = LIMITS) -> Limit | None:
    """The highest of the limits that so many han reach, whatever the fu."""
    return next((limit for limit in reversed(limits) if han >= limit.han), None)


class Share(NamedTuple):
    """What one kind of payer pays."""

    payer: str
    """Who pays the share: `discarder`, `dealer` or `non_dealer`."""
    payers: int
    multiple: int
    """How many times the base points the share is."""
    amount: int


class Payout(NamedTuple):
    """How a win is paid, before any counters and deposits."""

    shares: tuple[Share, ...]
    points: int
    """What all payers pay together."""
    counter: int = COUNTER
    """What each counter would add."""

    @property
    def spoken(self) -> SpokenPayment:
        """The payment as players say it: 3,900, or 1,000/2,000, or 2,000 all."""
        amounts = "/".join(f"{share.amount:,}" for share in self.shares)
        alike = len(self.shares) == 1 < self.shares[0].payers
        return SpokenPayment(f"{amounts} all" if alike else amounts, self.points)

    def with_amounts(self, amount: Callable[[Share], int]) -> Payout:
        shares = tuple(share._replace(amount=amount(share)) for share in self.shares)
        return Payout(shares, sum(share.amount * share.payers for share in shares), self.counter)

    def with_counters(self, honba: int) -> Payout:
        """The payout with its counters, which the payers split equally."""
        each = honba * self.counter // sum(share.payers for share in self.shares)
        shares = tuple(share._replace(amount=share.amount + each) for share in self.shares)
        return Payout(shares, self.points + honba * self.counter, self.counter)

    def total(self, honba: int, sticks: int) -> int:
        """What the winner takes, with the counters and the deposits."""
        return self.points + honba * self.counter + sticks * DEPOSIT


@lru_cache(maxsize=1024)
def payout(base: int, dealer: bool, tsumo: bool, players: int = 4) -> Payout:
    """How so many base points are paid. A self-draw among three loses the absent player's share."""
    if not tsumo:
        plan = [("discarder", 1, 6 if dealer else 4)]
    elif dealer:
        plan = [("non_dealer", players - 1, 2)]
    else:
        plan = [("non_dealer", players - 2, 1), ("dealer", 1, 2)]
    shares = tuple(
        Share(payer, payers, multiple, round_payment(base * multiple))
        for payer, payers, multiple in plan
    )
    points = sum(share.amount * share.payers for share in shares)
    return Payout(shares, points, COUNTER_SHARE * (players - 1))


def between_seats(
    paid: Payout, position: Position, seats: Iterable[Wind] = Wind
) -> tuple[Payment, ...]:
    """The payout as payments from seat to seat."""
    winner = position.seat
    amounts = {share.payer: share.amount for share in paid.shares}
    if not position.tsumo:
        return (Payment(position.discarder, winner, paid.points, "The discarder pays alone"),)
    return tuple(
        Payment(seat, winner, amounts["dealer"], "The dealer pays a double share")
        if seat is Wind.EAST
        else Payment(seat, winner, amounts["non_dealer"], "Everyone pays for a self-draw")
        for seat in opponents(winner, seats)
    )


def round_payment(amount: int) -> int:
    return -(-amount // 100) * 100
