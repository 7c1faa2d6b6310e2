"""The parts of the score table that are shown beside an answer."""

from tutor.figures.basic import GridFigure, Words
from tutor.rules.games.japanese.payments import (
    LIMITS,
    MANGAN,
    YAKUMAN_LIMIT,
)
from tutor.rules.games.riichi.scoring.payments import PaymentInputs, can_occur


def _headings(inputs: PaymentInputs) -> tuple[str, str]:
    return ("Dealer’s ron", "Dealer’s tsumo") if inputs.dealer else ("Ron", "Tsumo")


def fu_table(inputs: PaymentInputs) -> GridFigure:
    """The part of the score table that has this fu."""
    rows = [
        [f"{han} han"]
        + [
            inputs._replace(han=han, tsumo=tsumo).payout.spoken
            if can_occur(han, inputs.fu, tsumo, inputs.rules)
            else "–"
            for tsumo in (False, True)
        ]
        for han in range(1, MANGAN.han)
    ]
    return GridFigure((f"{inputs.fu} fu", *_headings(inputs)), rows, [inputs.han - 1])


def limits_table(inputs: PaymentInputs) -> GridFigure:
    """Every limit, with the one that this win reaches marked."""
    rows: list[list[Words]] = []
    for limit in LIMITS:
        counted_up_to = limit is not YAKUMAN_LIMIT or inputs.rules.counted_yakuman
        paid = [
            inputs.rules.payout(limit.base, inputs.dealer, tsumo).spoken for tsumo in (False, True)
        ]
        rows.append([limit.name, f"{limit.han}\xa0han" if counted_up_to else "–", *paid])
    marked = [LIMITS.index(inputs.limit)] if inputs.limit else []
    return GridFigure(("Limit", "From", *_headings(inputs)), rows, marked)
