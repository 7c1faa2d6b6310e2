"""Who pays whom, as data that a page can draw as arrows."""

from collections.abc import Iterable
from typing import NamedTuple

from tutor.rules.tiles import Wind


class Payment(NamedTuple):
    payer: Wind | None
    """None where it depends on who discarded, and the record does not say."""
    payee: Wind
    amount: int
    why: str


def opponents(seat: Wind) -> list[Wind]:
    """The other three seats, East first."""
    return [other for other in Wind if other is not seat]


def net(payments: Iterable[Payment]) -> dict[Wind, int]:
    """What each seat gains in all. Every payer must be known."""
    gains = dict.fromkeys(Wind, 0)
    for payer, payee, amount, _ in payments:
        assert payer
        gains[payer] -= amount
        gains[payee] += amount
    return gains
