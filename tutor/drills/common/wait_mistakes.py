"""Wrong rules about waits."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tutor.questions.wrong_rules import WrongRules
from tutor.rules.core.hands import Hand
from tutor.rules.core.names import say
from tutor.rules.core.notation import pictured
from tutor.rules.core.readings import Form, Reading, WaitShape
from tutor.rules.core.tiles import KINDS, Tile
from tutor.rules.core.waits import Wait, fifth_copies


class WaitingHand(NamedTuple):
    hand: Hand
    waits: Sequence[Wait]

    @property
    def tiles(self) -> frozenset[Tile]:
        return frozenset(wait.tile for wait in self.waits)

    def shaped(self, shape: WaitShape) -> Iterator[tuple[Tile, Reading]]:
        return ((w.tile, r) for w in self.waits for r in w.readings if r.wait is shape)


class Misreading(NamedTuple):
    tiles: frozenset[Tile]
    """The waits that the learner would name."""
    text: str
    about: Sequence[Tile] = ()
    """The held tiles that it is about, a copy for each."""

    def places(self, hand: Hand) -> tuple[int, ...]:
        """The places of those tiles among the hand's concealed ones."""
        kinds = [tile.plain for tile in hand.concealed]
        return tuple(
            n for n, kind in enumerate(kinds) if kinds[:n].count(kind) < self.about.count(kind)
        )


wrong = WAIT_MISTAKES = WrongRules[WaitingHand, Misreading]()


@wrong("see only one end of a two-sided wait", "wait.two_sided")
def one_side_only(hand: WaitingHand) -> Iterator[Misreading]:
    for tile, reading in hand.shaped(WaitShape.TWO_SIDED):
        held = _held(tile, reading)
        if {KINDS[held[0].kind - 1], KINDS[held[1].kind + 1]} <= hand.tiles:
            text = say(
                "You found one end of {held}. The other end, {tile}, wins too.",
                held=pictured(held),
                tile=tile,
            )
            yield Misreading(hand.tiles - {tile}, text, held)


@wrong("see only one half of a wait on two pairs", "wait.two_pairs")
def one_pair_only(hand: WaitingHand) -> Iterator[Misreading]:
    for tile, reading in hand.shaped(WaitShape.TWO_PAIRS):
        pair = next(group.tile for group in reading.groups if group.is_pair)
        if pair in hand.tiles - {tile}:
            yield Misreading(
                hand.tiles - {tile},
                say(
                    "With two pairs, either can become the triplet: {tile} wins as well as {pair}.",
                    tile=tile,
                    pair=pair,
                ),
                (tile, tile, pair, pair),
            )


@wrong("miss a wait that makes the pair", "wait.single")
def missed_pair_wait(hand: WaitingHand) -> Iterator[Misreading]:
    singles = {wait.tile for wait in hand.waits if wait.shapes == (WaitShape.SINGLE,)}
    if singles and singles != hand.tiles:
        yield Misreading(
            hand.tiles - singles,
            say(
                "You found every wait that finishes a set. The sets can also be complete "
                "already, with {singles} making the pair.",
                singles=_in_order(singles),
            ),
            sorted(singles),
        )


@wrong("stop at the first way to split the hand", "wait.many")
def first_split_only(hand: WaitingHand) -> Iterator[Misreading]:
    splits: dict[tuple[str, ...], set[Tile]] = {}
    for wait in hand.waits:
        for reading in wait.readings:
            if reading.form is Form.SETS_AND_PAIR:
                done = [g for n, g in enumerate(reading.groups) if n != reading.finished]
                sets = tuple(sorted(group.notation for group in done if not group.is_pair))
                splits.setdefault(sets, set()).add(wait.tile)
    for tiles in dict.fromkeys(map(frozenset, splits.values())):
        if tiles != hand.tiles:
            yield Misreading(
                tiles,
                say(
                    "{tiles} is what one way of splitting the hand gives. Split another way, it "
                    "also waits on {others}.",
                    tiles=_in_order(tiles),
                    others=_in_order(hand.tiles - tiles),
                ),
                [
                    held
                    for wait in hand.waits
                    if wait.tile not in tiles
                    for held in _held(wait.tile, wait.readings[0])
                ],
            )


@wrong("let a sequence run from 9 round to 1", "wait.edge")
def sequence_wraps(hand: WaitingHand) -> Iterator[Misreading]:
    for tile, reading in hand.shaped(WaitShape.EDGE):
        held = _held(tile, reading)
        beyond = KINDS[tile.kind + (6 if tile.rank == 3 else -6)]
        if beyond not in hand.tiles:
            yield Misreading(
                hand.tiles | {beyond},
                say(
                    "{beyond} would need a sequence that runs from 9 round to 1, and none does. "
                    "{held} is finished only by {tile}.",
                    beyond=beyond,
                    held=pictured(held),
                    tile=tile,
                ),
                held,
            )


@wrong("add the outer tiles to a closed wait", "wait.closed")
def closed_wait_ends(hand: WaitingHand) -> Iterator[Misreading]:
    for tile, reading in hand.shaped(WaitShape.CLOSED):
        held = _held(tile, reading)
        ends = {KINDS[tile.kind + step] for step in (-2, 2) if 1 <= tile.rank + step <= 9}
        if extra := ends - hand.tiles:
            yield Misreading(
                hand.tiles | extra,
                say(
                    "{extra} would leave the gap in {held} open. Only {tile} fills it.",
                    extra=_in_order(extra),
                    held=pictured(held),
                    tile=tile,
                ),
                held,
            )


@wrong("wait on a fifth copy of a tile", "wait.fifth_copy")
def fifth_copy(hand: WaitingHand) -> Iterator[Misreading]:
    if tiles := fifth_copies(hand.hand):
        yield Misreading(
            hand.tiles | set(tiles),
            say(
                "{tiles} fits the shape, but the hand holds all four, so none can come.",
                tiles=_in_order(tiles),
            ),
            [*tiles] * 4,
        )


def _held(tile: Tile, reading: Reading) -> list[Tile]:
    """The rest of the group that `tile` finishes."""
    held = list(reading.groups[reading.finished].tiles)
    held.remove(tile)
    return held


def _in_order(tiles: Iterable[Tile]) -> str:
    return pictured(sorted(tiles))
