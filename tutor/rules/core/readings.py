"""Every way to read a complete hand: its groups, and which of them the last tile finished."""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from tutor.rules.core.groups import Group, Shape, group
from tutor.rules.core.hands import HAND_SIZE, LONG_HAND_SIZE, Hand
from tutor.rules.core.names import Name
from tutor.rules.core.tiles import KINDS, ORPHANS, Tile, count_kinds


class Form(StrEnum):
    """The ways for a hand to be complete. A rule set says which it allows."""

    SETS_AND_PAIR = "sets_and_pair"
    SEVEN_PAIRS = "seven_pairs"
    THIRTEEN_ORPHANS = "thirteen_orphans"
    EIGHT_AND_A_HALF_PAIRS = "eight_and_a_half_pairs"
    """Seven pairs and a triplet, which only a 16-tile hand has room for."""


ALL_FORMS = frozenset(Form)


class WaitShape(StrEnum):
    TWO_SIDED = "two_sided"
    CLOSED = "closed"
    EDGE = "edge"
    SINGLE = "single"
    TWO_PAIRS = "two_pairs"
    MISSING_ORPHAN = "missing_orphan"
    THIRTEEN_SIDED = "thirteen_sided"

    @property
    def is_narrow(self) -> bool:
        """Whether only one kind of tile finishes this shape."""
        return self in (WaitShape.CLOSED, WaitShape.EDGE, WaitShape.SINGLE)


WAIT_NAMES = {
    WaitShape.TWO_SIDED: Name("Two-sided wait", "ryanmen", "両面"),
    WaitShape.CLOSED: Name("Closed wait", "kanchan", "嵌張"),
    WaitShape.EDGE: Name("Edge wait", "penchan", "辺張"),
    WaitShape.SINGLE: Name("Single wait", "tanki", "単騎"),
    WaitShape.TWO_PAIRS: Name("Two-pair wait", "shanpon", "双碰"),
    WaitShape.MISSING_ORPHAN: Name("Missing orphan"),
    WaitShape.THIRTEEN_SIDED: Name("Thirteen-sided wait", "juusanmen", "十三面"),
}

Groups = tuple[Group, ...]


class Reading(NamedTuple):
    form: Form
    groups: Groups
    """The groups made of concealed tiles, then the melds' groups."""
    finished: int
    """The index of the group that took the winning tile."""
    wait: WaitShape


# The kinds of each suit, and of the honours.
SUIT_SPANS = ((0, 9), (9, 18), (18, 27), (27, 34))
_GROUP = attrgetter("group")


def readings(
    hand: Hand, win: Tile, tsumo: bool = True, forms: frozenset[Form] = ALL_FORMS
) -> list[Reading]:
    """Each reading of `hand` with `win` added: none if that is not complete."""
    win = win.plain
    counts = count_kinds(hand.concealed)
    counts[win.kind] += 1
    melded = tuple(map(_GROUP, hand.melds))
    found = []
    for form, groups in arrangements(bytes(counts), forms):
        for index, finished in enumerate(groups):
            # The second of two identical sequences would only repeat the reading.
            if win in finished.kinds and groups.index(finished) == index:
                read = groups
                if finished.is_triplet and not tsumo:
                    # Its third tile came from another player, so it is not concealed.
                    opened = group(Shape.TRIPLET, win, concealed=False)
                    read = (*groups[:index], opened, *groups[index + 1 :])
                found.append(Reading(form, read + melded, index, wait_shape(form, finished, win)))
    return found


def arrangements(counts: bytes, forms: frozenset[Form] = ALL_FORMS) -> list[tuple[Form, Groups]]:
    """Each way to put all of the counted tiles into the groups of a complete hand."""
    found = []
    size = sum(counts)
    for characters in split_suit(counts[:9], 0):
        for circles in split_suit(counts[9:18], 9):
            for bamboo in split_suit(counts[18:27], 18):
                for honours in split_suit(counts[27:], 27):
                    groups = characters + circles + bamboo + honours
                    # Each suit may have taken a pair, and the hand needs exactly one.
                    if 3 * len(groups) - 1 == size:
                        found.append((Form.SETS_AND_PAIR, groups))
    if size != HAND_SIZE + 1:
        if size > LONG_HAND_SIZE and Form.EIGHT_AND_A_HALF_PAIRS in forms:
            found += _eight_and_a_half_pairs(counts)
        return found
    if counts.count(2) == 7 and Form.SEVEN_PAIRS in forms:
        pairs = [group(Shape.PAIR, tile) for tile in KINDS if counts[tile.kind]]
        found.append((Form.SEVEN_PAIRS, tuple(pairs)))
    if counts.count(1) == 12 and Form.THIRTEEN_ORPHANS in forms:
        held = [tile for tile in KINDS if counts[tile.kind]]
        if ORPHANS.issuperset(held):
            shapes = {1: Shape.SINGLE, 2: Shape.PAIR}
            orphans = [group(shapes[counts[tile.kind]], tile) for tile in held]
            found.append((Form.THIRTEEN_ORPHANS, tuple(orphans)))
    return found


def _eight_and_a_half_pairs(counts: bytes) -> list[tuple[Form, Groups]]:
    if counts.count(2) != 7 or 3 not in counts:
        return []
    shapes = {2: Shape.PAIR, 3: Shape.TRIPLET}
    groups = [group(shapes[counts[tile.kind]], tile) for tile in KINDS if counts[tile.kind]]
    return [(Form.EIGHT_AND_A_HALF_PAIRS, tuple(groups))]


@lru_cache(maxsize=1 << 15)
def split_suit(counts: bytes, first_kind: int) -> tuple[Groups, ...]:
    """Each way to split one suit into sets, with one pair if its size leaves two over."""
    rest = counts.lstrip(b"\0")
    if not rest:
        return ((),)
    size = sum(rest)
    if size % 3 == 1:
        return ()
    first_kind += len(counts) - len(rest)
    tile = KINDS[first_kind]
    splits: list[Groups] = []
    # Copies of the lowest tile that make no triplet or pair must each start a sequence.
    for shape, alike in ((Shape.TRIPLET, 3), (Shape.PAIR, 2), (None, 0)):
        runs = rest[0] - alike
        if runs < 0 or (shape is Shape.PAIR and size % 3 != 2):
            continue
        groups: Groups = (group(shape, tile),) if shape else ()
        left = rest[1:]
        if runs:
            if tile.suit == "z" or len(left) < 2 or min(left[:2]) < runs:
                continue
            groups += (group(Shape.SEQUENCE, tile),) * runs
            left = bytes((left[0] - runs, left[1] - runs)) + left[2:]
        splits += [groups + others for others in split_suit(left, first_kind + 1)]
    return tuple(splits)


def wait_shape(form: Form, finished: Group, win: Tile) -> WaitShape:
    if finished.is_sequence:
        low, middle, high = finished.tiles
        if win is middle:
            return WaitShape.CLOSED
        held_a_terminal = low.rank == 1 if win is high else high.rank == 9
        return WaitShape.EDGE if held_a_terminal else WaitShape.TWO_SIDED
    if finished.is_triplet:
        return WaitShape.TWO_PAIRS
    if form is Form.THIRTEEN_ORPHANS:
        paired = finished.shape is Shape.PAIR
        return WaitShape.THIRTEEN_SIDED if paired else WaitShape.MISSING_ORPHAN
    return WaitShape.SINGLE


def group_of(tiles: Sequence[Tile]) -> Group | None:
    """The sequence, triplet or pair that these tiles are."""
    counts = bytes(count_kinds(tiles))
    for start, end in SUIT_SPANS:
        for groups in split_suit(counts[start:end], start):
            if len(groups) == 1 and len(groups[0].tiles) == len(tiles):
                return groups[0]
    return None
