"""Who pays how much for a line."""

from tutor.rules.core.position import Position
from tutor.rules.core.tiles import JOKER
from tutor.rules.games.american.lines import is_singles_and_pairs
from tutor.rules.scoring.cards import CardLine
from tutor.rules.scoring.settlement import Payment, opponents


def earns_jokerless(position: Position, line: CardLine) -> bool:
    """Whether the win is doubled for having no joker. A line of singles and pairs never is."""
    return JOKER not in position.owned and not is_singles_and_pairs(line)


def shares(value: int, self_picked: bool, jokerless: bool) -> tuple[int, int, int]:
    """What each of the three pays, the discarder first."""
    unit = 2 * value if jokerless else value
    return (2 * unit,) * 3 if self_picked else (2 * unit, unit, unit)


def payments(position: Position, line: CardLine) -> tuple[Payment, ...]:
    """The three payments for a line. If the discarder is not named, then no payer is."""
    jokerless, discarder = earns_jokerless(position, line), position.discarder
    others = opponents(position.seat)
    worth = f"{line.value} × 2 for no jokers" if jokerless else f"The value of {line.value}"
    if position.tsumo:
        payers, reasons = [*others], [f"{worth} × 2 for a self-pick"] * 3
    else:
        payers = sorted(others, key=lambda seat: seat is not discarder)
        reasons = [f"{worth} × 2 for the discard", worth, worth]
    known = position.tsumo or discarder
    amounts = shares(line.value, position.tsumo, jokerless)
    return tuple(
        Payment(payer if known else None, position.seat, amount, why)
        for payer, amount, why in zip(payers, amounts, reasons, strict=True)
    )
