"""The flags of a Taiwanese win, and which accounts of one are impossible."""

from tutor.rules.core.errors import Invalid
from tutor.rules.core.position import Position
from tutor.rules.games.chinese.situation import (
    SPECIAL_TILES,
    SpecialTile,
    check_situation,
    flag_labels,
)

_SPECIAL_TILES = {
    "haitei": SPECIAL_TILES["haitei"],
    "houtei": SPECIAL_TILES["houtei"],
    "rinshan": SpecialTile("a replacement tile", True, kongs=1, or_flower=True),
    "chankan": SPECIAL_TILES["chankan"],
    "tenhou": SpecialTile("East's first 17 tiles", True, first_turn=True),
    "chiihou": SpecialTile("one's own first draw", True, first_turn=True),
    "renhou": SpecialTile("a discard before one's first draw", False, first_turn=True),
}
TAIWANESE_FLAGS = flag_labels(_SPECIAL_TILES)

EARLY_READY = "double_riichi"
"""The flag for a hand that was declared ready on its first discard."""


def check_flags(position: Position) -> None:
    check_situation(position, _SPECIAL_TILES)
    if EARLY_READY not in position.flags:
        return
    if not position.hand.closed:
        reason = "A hand that was declared ready on its first discard cannot have claimed a set."
        raise Invalid(reason, field="flags")
    if any(_SPECIAL_TILES[flag].first_turn for flag in position.flags - {EARLY_READY}):
        raise Invalid(
            "A hand that was declared ready on its first discard cannot have won before that "
            "discard.",
            field="flags",
        )
