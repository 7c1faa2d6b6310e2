"""Turns faan into payments. The dealer pays and is paid like anyone else."""

from tutor.rules.core.tiles import Wind
from tutor.rules.scoring.settlement import Payment, opponents

_LAST_DOUBLING = 4


def unit(faan: int, always_double: bool = False) -> int:
    """The unit of payment.

    It doubles for each faan up to 4, then for every two, with a half step between.
    """
    if always_double or faan <= _LAST_DOUBLING:
        return 1 << faan
    doublings, half_step = divmod(faan - _LAST_DOUBLING, 2)
    return (1 << _LAST_DOUBLING + doublings) * (2 + half_step) // 2


def for_a_self_draw(unit: int, winner: Wind) -> list[Payment]:
    why = f"A self-draw costs each player 2 units of {unit:,}"
    return [Payment(seat, winner, 2 * unit, why) for seat in opponents(winner)]


def for_a_discard(
    unit: int, winner: Wind, discarder: Wind | None, alone: bool = False
) -> list[Payment]:
    """The payments, the discarder's first. With `alone`, the discarder pays for everybody."""
    if alone:
        return [Payment(discarder, winner, 4 * unit, f"The discarder pays all 4 units of {unit:,}")]
    rest = [seat for seat in opponents(winner) if seat is not discarder]
    return [
        Payment(discarder, winner, 2 * unit, f"The discarder pays 2 units of {unit:,}"),
        *(
            Payment(seat if discarder else None, winner, unit, "The other two pay 1 unit each")
            for seat in rest[:2]
        ),
    ]
