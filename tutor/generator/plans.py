"""What a winning hand is meant to have, before any tile is chosen."""

from typing import Literal, NamedTuple

from tutor.rules.core.hands import HAND_SIZE, MeldType
from tutor.rules.core.readings import WaitShape


class Plan(NamedTuple):
    """What a hand is to have. The builder only tries, so the engine says what came of it."""

    patterns: tuple[str, ...] = ()
    """The yaku that the tiles themselves make, as opposed to the way of winning."""
    calls: int = 0
    """Called melds, open kans included."""
    kans: tuple[MeldType, ...] = ()
    triplets: int = 0
    """The fewest triplets."""
    pair: Literal["any", "value", "double_wind"] = "any"
    wait: WaitShape | None = None
    tangled: bool = False
    """Whether groups should share the winning tile, which gives several readings."""
    spoiled: bool = False
    """Whether one set should be swapped, so that the patterns are only nearly there."""
    tsumo: bool = False
    dealer: bool = False
    flags: tuple[str, ...] = ()
    dora: Literal["miss", "hit", "wrap", "kan", "north", "skip"] = "miss"
    """`north` points to the Norths set aside, and `skip` passes over tiles that the set lacks."""
    held: str = ""
    """A tile that the hand must have as a pair or a triplet."""
    ura: bool = False
    kita: int = 0
    """Norths set aside."""
    reds: int = 0
    honba: int = 0
    deposits: int = 0
    """Riichi deposits other than the winner's own."""
    groups: str = ""
    """Every group of the hand, for a pattern that settles them all."""
    sets: int = HAND_SIZE // 3
    """How many sets stand beside the pair."""
