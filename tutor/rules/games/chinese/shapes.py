"""How the Chinese games read tiles: hands of 13 or 16, and hands that are not complete."""

from tutor.rules.core.groups import Group, Shape, group
from tutor.rules.core.hands import LONG_HAND_SIZE, Hand
from tutor.rules.core.layout import LaidGroup, Layout, lay_out_groups
from tutor.rules.core.readings import ALL_FORMS, Form, Reading, readings
from tutor.rules.core.tiles import KINDS, SUITS, Tile, count_kinds
from tutor.rules.core.waits import waiting_tiles

LONG_FORMS = frozenset({Form.SETS_AND_PAIR, Form.EIGHT_AND_A_HALF_PAIRS})


def possible_forms(hand: Hand) -> frozenset[Form]:
    """The forms that some Chinese game allows a hand of this size."""
    return LONG_FORMS if hand.size >= LONG_HAND_SIZE else ALL_FORMS


def all_readings(hand: Hand, win: Tile, tsumo: bool = True) -> list[Reading]:
    """Each reading that any Chinese game allows."""
    return readings(hand, win, tsumo, possible_forms(hand))


def awaited(hand: Hand) -> list[Tile]:
    """The tiles that could win in some Chinese game."""
    return list(waiting_tiles(hand, possible_forms(hand)))


def lay_out_unfinished(hand: Hand) -> Layout:
    """A hand that need not be complete: its pungs come out first, then chows, then pairs."""
    counts = count_kinds(hand.concealed)
    groups: list[Group] = []
    for shape in (Shape.TRIPLET, Shape.SEQUENCE, Shape.PAIR, Shape.SINGLE):
        for tile in KINDS:
            if shape is Shape.SEQUENCE and (tile.suit not in SUITS or tile.rank > 7):
                continue
            made = group(shape, tile)
            while all(counts[part.kind] >= made.tiles.count(part) for part in made.tiles):
                groups.append(made)
                for part in made.tiles:
                    counts[part.kind] -= 1
    groups.sort(key=lambda made: made.tile)
    return lay_out_groups(hand, (*groups, *(meld.group for meld in hand.melds)))


def with_flowers(layout: Layout, flowers: tuple[Tile, ...]) -> Layout:
    """The layout with each flower after it, as a group of one."""
    laid = [
        LaidGroup(group(Shape.SINGLE, flower), (flower,), (place,), None)
        for place, flower in enumerate(flowers, len(layout.tiles))
    ]
    return layout._replace(groups=(*layout.groups, *laid))
