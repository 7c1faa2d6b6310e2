"""Points changing hands, as each seat's gain or loss."""

from collections.abc import Iterable, Sequence

from tutor.rules.core.tiles import Wind
from tutor.rules.games.japanese.payments import payout

Deltas = dict[Wind, int]


def added(*parts: Deltas, seats: Iterable[Wind] = Wind) -> Deltas:
    """The sum of several transfers, with an entry for every seat."""
    return {seat: sum(part.get(seat, 0) for part in parts) for seat in seats}


def paid(payer: Wind, winner: Wind, amount: int) -> Deltas:
    return {payer: -amount, winner: amount}


def ron_amount(winner: Wind, base: int) -> int:
    return payout(base, winner is Wind.EAST, False).points


def tsumo_deltas(
    winner: Wind, base: int, honba: int = 0, seats: Sequence[Wind] = tuple(Wind)
) -> Deltas:
    shares = payout(base, winner is Wind.EAST, True, len(seats)).with_counters(honba).shares
    amounts = {share.payer: share.amount for share in shares}
    return added(
        *(
            paid(seat, winner, amounts["dealer" if seat is Wind.EAST else "non_dealer"])
            for seat in seats
            if seat is not winner
        ),
        seats=seats,
    )
