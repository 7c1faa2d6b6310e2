"""Which waits a discard can still deal into against a riichi, from what can be seen of the table.

A wait is ruled out only by proof: it would be furiten, or it needs tiles that are all in view.
A tile is certainly safe when every wait on it is ruled out.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple, Self

from tutor.rules.core.hands import MeldType
from tutor.rules.core.readings import WaitShape
from tutor.rules.core.tiles import COPIES, HONOURS, KINDS, ORPHANS, Tile, count_kinds
from tutor.rules.games.riichi.play.kans import MOST_KANS
from tutor.rules.table.view import View

# This shape stands for both waits of thirteen orphans. The wait of seven pairs is a single wait.
ORPHANS_WAIT = WaitShape.MISSING_ORPHAN

# Our estimate of how often a riichi has each wait, against the others.
_WEIGHTS = {
    WaitShape.TWO_SIDED: 100,
    WaitShape.CLOSED: 25,
    WaitShape.EDGE: 25,
    WaitShape.TWO_PAIRS: 20,
    WaitShape.SINGLE: 10,
    ORPHANS_WAIT: 1,
}


class Proof(NamedTuple):
    """Why a wait is ruled out."""

    reason: Literal["genbutsu", "passed", "suji", "kabe", "copies", "kan"]
    """The tile is in the player's river, or has passed since the riichi; the wait's other end has;
    another tile that the wait needs is used up; the tile itself is; or a kan leaves no room."""
    tile: Tile
    """The tile that shows it."""


class SuspectedWait(NamedTuple):
    """One way in which a hidden hand might wait on a tile."""

    shape: WaitShape
    held: tuple[Tile, ...]
    """The tiles that the hand would need for it."""
    ruled_out: Proof | None = None


class Threat(NamedTuple):
    """What is known about one player's riichi."""

    discarded: frozenset[Tile]
    """The kinds in their own river, called or not."""
    passed: frozenset[Tile]
    """The kinds that others have let go since the riichi, and that nobody won on."""
    seen: Sequence[int]
    """How many of each kind are in view, with the viewer's own hand."""
    kans: int = 0
    kinds: Sequence[Tile] = KINDS
    """The kinds in the game's set of tiles."""

    @classmethod
    def of(cls, view: View, player: int) -> Self:
        seat = view.seats[player]
        discarded = frozenset(tile.plain for tile in seat.discards)
        passed = frozenset(_passed(view, player))
        return cls(discarded, passed, count_kinds(view.seen), seat.kans, view.rules.kinds)

    def waits_on(self, tile: Tile) -> list[SuspectedWait]:
        """Every wait that this tile can finish, each with the proof against it if there is one."""
        tile = tile.plain
        return [
            SuspectedWait(shape, held, self._proof(tile, shape, held, other_end))
            for shape, held, other_end in _shapes(tile)
            if self.kinds is KINDS or all(needed in self.kinds for needed in held)
        ]

    def open_waits(self, tile: Tile) -> list[SuspectedWait]:
        """The waits that the tile can still deal into."""
        return [wait for wait in self.waits_on(tile) if not wait.ruled_out]

    def is_safe(self, tile: Tile) -> bool:
        return not self.open_waits(tile)

    def danger(self, tile: Tile) -> int:
        """A rough measure of a tile's risk, for a bot. Only 0, for a safe tile, is certain."""
        return sum(_WEIGHTS[wait.shape] for wait in self.open_waits(tile))

    def _proof(
        self, tile: Tile, shape: WaitShape, held: tuple[Tile, ...], other_end: Tile | None
    ) -> Proof | None:
        if tile in self.discarded:
            return Proof("genbutsu", tile)
        if tile in self.passed:
            return Proof("passed", tile)
        if other_end and (other_end in self.discarded or other_end in self.passed):
            return Proof("suji", other_end)
        for needed in held:
            if self.seen[needed.kind] + held.count(needed) > COPIES:
                return Proof("copies" if needed is tile else "kabe", needed)
        too_many = 1 if shape is ORPHANS_WAIT else MOST_KANS
        if self.kans >= too_many and shape is not WaitShape.SINGLE:
            return Proof("kan", tile)
        return None


def threats(view: View) -> dict[int, Threat]:
    """Each other player who is in riichi."""
    rivals = [n for n, seat in enumerate(view.seats) if seat.riichi and n != view.player]
    return {player: Threat.of(view, player) for player in rivals}


def is_safer(waits: Iterable[SuspectedWait], than: Iterable[SuspectedWait]) -> bool:
    """Whether one tile's open waits are only some of another's, shape for shape.

    Thirteen orphans is so rare that it tells only when it is the one wait left.
    """
    fewer, more = _tally(waits), _tally(than)
    return fewer < more or (list(fewer) == [ORPHANS_WAIT] and bool(more) and fewer != more)


def safest(open_waits: Mapping[Tile, Sequence[SuspectedWait]]) -> list[Tile]:
    """The safest of these tiles: those for which no other is safer."""
    return [
        tile
        for tile, waits in open_waits.items()
        if not any(is_safer(others, waits) for others in open_waits.values())
    ]


def _tally(waits: Iterable[SuspectedWait]) -> Counter[WaitShape]:
    shapes = [wait.shape for wait in waits]
    return Counter([shape for shape in shapes if shape is not ORPHANS_WAIT] or shapes)


def _passed(view: View, player: int) -> Iterator[Tile]:
    declared = False
    # Only a later event shows that nobody won on a tile, so the last one proves nothing.
    for event in view.events[:-1]:
        declared |= event.type == "riichi" and event.player == player
        # Any hand may rob an added kan or a North. A closed kan makes nobody furiten.
        added = event.meld and event.meld.type is MeldType.ADDED_KAN
        offered = event.tile if event.type in ("discard", "set_aside") or added else None
        if declared and offered and event.player != player:
            yield offered.plain


def _shapes(tile: Tile) -> Iterator[tuple[WaitShape, tuple[Tile, ...], Tile | None]]:
    """Each wait's shape, the tiles that it needs, and its other end if it has one."""

    def near(step: int) -> Tile | None:
        return KINDS[tile.kind + step] if 1 <= tile.rank + step <= 9 else None

    if tile not in HONOURS:
        for low, high, end in ((-2, -1, -3), (1, 2, 3), (-1, 1, 0)):
            if (first := near(low)) and (second := near(high)):
                other_end = near(end) if end else None
                narrow = WaitShape.EDGE if end else WaitShape.CLOSED
                yield WaitShape.TWO_SIDED if other_end else narrow, (first, second), other_end
    yield WaitShape.TWO_PAIRS, (tile, tile), None
    yield WaitShape.SINGLE, (tile,), None
    if tile in ORPHANS:
        yield ORPHANS_WAIT, tuple(sorted(ORPHANS - {tile})), None
