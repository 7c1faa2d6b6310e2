"""Which cause to name first, when several give the same answer."""

from collections.abc import Iterable

from tutor.drills.verdict import Slip

# A judgement, not a count of real learners: the classic mistakes, then those that a rare feature
# of the hand invites, and last those that could be made on almost any hand.
FIRST = [
    "share_as_total",
    "dealer_payment",
    "closed_ron_fu",
    "pinfu_tsumo_fu",
    "chiitoitsu_fu",
    "ron_triplet_concealed",
    "open_value",
    "missed_tsumo_han",
    "missed_red_five",
    "indicator_as_dora",
]
LAST = [
    "missed_tanyao",
    "concealed_triplet_fu",
    "fu_rounded_down",
    "base_rounded",
    "payment_rounded_down",
]

_RANKS = {id: n - len(FIRST) for n, id in enumerate(FIRST)} | {
    id: n + 1 for n, id in enumerate(LAST)
}


def likeliest_first(slips: Iterable[Slip]) -> list[Slip]:
    return sorted(slips, key=lambda slip: _RANKS.get(slip.mistake.id, 0))
