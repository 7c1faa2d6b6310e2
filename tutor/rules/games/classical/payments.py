"""Settling among all four seats. Each step is a function of its own, over plain values."""

from collections.abc import Iterable, Mapping
from itertools import combinations

from tutor.rules.core.tiles import DRAGONS, HONOURS, KINDS, WINDS, Wind
from tutor.rules.games.classical.patterns import PATTERNS
from tutor.rules.scoring.settlement import Payment, opponents
from tutor.rules.scoring.win import Win

# Each pattern that makes a discarder liable, with the sets that must be showing.
_CANNONS = {
    "si_xi": (3, WINDS),
    "da_san_yuan": (2, DRAGONS),
    "qing_yi_se": (3, frozenset(KINDS) - HONOURS),
}


def settle(values: Mapping[Wind, int], winner: Wind) -> list[Payment]:
    """Every payment of an ordinary win. Without the others' values, only those to the winner."""
    losers = {seat: value for seat, value in values.items() if seat is not winner}
    return doubled_for_east([*to_the_winner(values[winner], winner), *differences(losers)])


def to_the_winner(value: int, winner: Wind) -> list[Payment]:
    """All three pay the winner's full value, for a discard as for a self-draw."""
    why = f"The winner's value, {value}"
    return [Payment(seat, winner, value, why) for seat in opponents(winner)]


def differences(values: Mapping[Wind, int]) -> list[Payment]:
    """The payments between seats that compare hands in pairs, the poorer making up the gap."""
    payments = []
    for high, low in combinations(sorted(values, key=lambda seat: -values[seat]), 2):
        if gap := values[high] - values[low]:
            why = f"The difference, {values[high]} − {values[low]} = {gap}"
            payments.append(Payment(low, high, gap, why))
    return payments


def doubled_for_east(payments: Iterable[Payment]) -> list[Payment]:
    return [
        paid._replace(amount=2 * paid.amount, why=f"{paid.why}, doubled for East")
        if Wind.EAST in (paid.payer, paid.payee)
        else paid
        for paid in payments
    ]


def settle_pao(value: int, winner: Wind, liable: Wind | None) -> list[Payment]:
    """The discarder pays all three shares, and nobody else pays anything."""
    shares = [paid.amount for paid in settle({winner: value}, winner)]
    why = f"Pao: all three shares, {' + '.join(map(str, shares))}"
    return [Payment(liable, winner, sum(shares), why)]


def cannon(win: Win) -> str | None:
    """The pattern, if any, for which the winning discard makes its discarder liable."""
    if win.tsumo or "chankan" in win.flags:
        return None
    shown = [meld.group.tile for meld in win.position.hand.melds]
    for id, (sets, family) in _CANNONS.items():
        find = PATTERNS[id].find
        if find and find(win) and sum(tile in family for tile in shown) >= sets:
            return id
    return None
