"""Putting tiles into groups: as a way to answer, and as a way to explain."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from tutor.figures.basic import Words
from tutor.figures.sketch import SketchFigure
from tutor.questions.fields import Field
from tutor.rules.core.errors import Invalid
from tutor.rules.core.hands import Hand
from tutor.rules.core.names import joined, say
from tutor.rules.core.notation import parse_tiles, pictured, write_tiles
from tutor.rules.core.readings import Form, arrangements, group_of
from tutor.rules.core.shanten import COMPLETE, improving_tiles, shanten
from tutor.rules.core.terms import Vocabulary
from tutor.rules.core.tiles import HONOURS, Tile, count_kinds, in_order


@dataclass(frozen=True)
class GroupingField(Field):
    """Tiles to put into groups. The value is each group in plain tiles, as mpsz.

    A form sends a group whole (`123m`), or tile by tile under a letter (`A:1m`).
    """

    tiles: Sequence[Tile]
    letters = "ABCDEFG"

    def read(self, typed: Sequence[str]) -> list[str]:
        groups: defaultdict[object, list[Tile]] = defaultdict(list)
        for number, word in enumerate(" ".join(typed).split()):
            letter, _, tiles = word.rpartition(":")
            groups[letter or number] += [tile.plain for tile in parse_tiles(tiles)]
        used = Counter(tile for tiles in groups.values() for tile in tiles)
        if extra := used - Counter(tile.plain for tile in self.tiles):
            raise Invalid(f"The groups use more of {min(extra)} than the hand has.")
        return [write_tiles(tiles) for tiles in sorted(map(in_order, groups.values())) if tiles]

    def show(self, value: list[str]) -> list[Words]:
        return [joined(map(pictured, value)) or "no grouping works"]

    def agrees(self, given: list[str] | None, key: list[str]) -> bool:
        return sorted(given or ()) == sorted(key)


def sketch(hand: Hand, forms: frozenset[Form]) -> SketchFigure:
    """The nearest complete hand, with the tiles that this one lacks and those it has to spare."""
    plain = goal = Hand(tuple(tile.plain for tile in hand.concealed), hand.melds)
    while shanten(goal, forms) != COMPLETE:
        if goal.has_drawn:
            goal = min(
                (goal.minus(tile) for tile in goal.concealed), key=partial(shanten, forms=forms)
            )
        goal = goal.plus(improving_tiles(goal, forms)[0])
    left = Counter(plain.concealed)

    def take(tile: Tile) -> tuple[Tile, bool]:
        left[tile] -= 1
        return tile, left[tile] >= 0

    _, groups = arrangements(bytes(count_kinds(goal.concealed)), forms)[0]
    return SketchFigure(
        [[take(tile) for tile in held.tiles] for held in groups], in_order(left.elements())
    )


def what_it_is(tiles: Sequence[Tile], words: Vocabulary) -> str:
    """A sentence that says which group these tiles are, or why they are none."""
    shown = pictured(tiles)
    if not (made := group_of(tiles)):
        return say("{tiles} is no group: {why}.", tiles=shown, why=why_no_group(tiles, words))
    if made.is_sequence:
        return say(
            "{tiles} is a {sequence}: three numbers in a row, in one suit.",
            tiles=shown,
            sequence=words.sequence,
        )
    count = "two" if made.is_pair else "three"
    return say(
        "{tiles} is a {shape}: {count} identical tiles.",
        tiles=shown,
        shape=words.shape(made.shape),
        count=count,
    )


def why_no_group(tiles: Sequence[Tile], words: Vocabulary) -> str:
    sequence, triplet = words.sequence, words.triplet
    ranks = sorted(tile.rank for tile in tiles)
    if len(tiles) not in (2, 3):
        return f"a pair has two tiles, and a {sequence} or a {triplet} has three"
    if len({tile.suit for tile in tiles}) > 1:
        return "a group never mixes suits"
    if len(tiles) == 2:
        return "a pair is two identical tiles"
    if tiles[0] in HONOURS:
        return f"winds and dragons make no {sequence}s, so all three would have to be identical"
    if ranks in ([1, 8, 9], [1, 2, 9]):
        return f"a {sequence} cannot run on from 9 to 1"
    if len(set(ranks)) == 2:
        return f"a {triplet} needs all three alike, and a {sequence} needs three numbers in a row"
    return f"the numbers of a {sequence} have no gap"
