"""Wrong ideas about safety. Each says which waits a learner who holds it believes to be open."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from tutor.questions.wrong_rules import WrongRules
from tutor.rules.core.readings import WaitShape
from tutor.rules.core.tiles import COPIES, HONOURS, Tile, Wind, count_kinds
from tutor.rules.table.board import Board
from tutor.rules.table.safety import ORPHANS_WAIT, SuspectedWait, Threat


class TableWithRiichi(NamedTuple):
    """A riichi, and the table at which the learner faces it."""

    board: Board
    rival: Wind
    threat: Threat


class Belief(NamedTuple):
    open_waits: Callable[[Tile], list[SuspectedWait]]
    correction: str
    """What to tell the learner. `{rival}` is the player in riichi, and `{tile}` the tile."""


BELIEFS = WrongRules[TableWithRiichi, Belief]("safety")


@BELIEFS("trust a tile that another player discarded before the riichi", "genbutsu")
def any_river(table: TableWithRiichi) -> Iterator[Belief]:
    gone = frozenset(turn.discard.plain for turn in table.board.turns if turn.discard)
    yield Belief(
        table.threat._replace(passed=gone).open_waits,
        "A tile in another river, from before the riichi, proves nothing about {tile}. "
        "Only {rival}’s own discards count from the start of the hand.",
    )


@BELIEFS("forget a safe tile once it is called", "genbutsu")
def ignores_called(table: TableWithRiichi) -> Iterator[Belief]:
    river = table.board.view.seat(table.rival).river
    kept = frozenset(discard.tile.plain for discard in river if not discard.called)
    yield Belief(
        table.threat._replace(discarded=kept).open_waits,
        "Look at the faded tile. It was called, but it still counts as {rival}’s discard.",
    )


@BELIEFS("miss the tiles that have passed since the riichi", "passed")
def ignores_passed(table: TableWithRiichi) -> Iterator[Belief]:
    yield Belief(
        table.threat._replace(passed=frozenset()).open_waits,
        "Look at the boxed tiles. Each passed after the riichi, so it counts like one of "
        "{rival}’s own discards.",
    )


@BELIEFS("miss that suji rules out a two-sided wait", "suji")
def misses_suji(table: TableWithRiichi) -> Iterator[Belief]:
    yield Belief(
        _overlooking(table.threat, "suji"),
        "A two-sided wait on {tile} also waits on the tile three away. {rival} has let that tile "
        "go, so the wait would be furiten.",
    )


@BELIEFS("take one side as enough for a 4, 5 or 6", "half_suji")
def one_side_enough(table: TableWithRiichi) -> Iterator[Belief]:
    def open_waits(tile: Tile) -> list[SuspectedWait]:
        waits = table.threat.open_waits(tile)
        if _has_proof(table.threat, tile, "suji"):
            return [wait for wait in waits if wait.shape is not WaitShape.TWO_SIDED]
        return waits

    yield Belief(open_waits, "{tile} has two two-sided waits, and suji rules out only one here.")


@BELIEFS("think that a suji tile cannot deal in", "suji_trap")
def suji_is_safe(table: TableWithRiichi) -> Iterator[Belief]:
    def open_waits(tile: Tile) -> list[SuspectedWait]:
        waits = table.threat.open_waits(tile)
        two_sided = any(wait.shape is WaitShape.TWO_SIDED for wait in waits)
        return [] if _has_proof(table.threat, tile, "suji") and not two_sided else waits

    yield Belief(open_waits, "Suji rules out only two-sided waits. {tile} can deal into others.")


@BELIEFS("miss that four of a number in view rule out its waits", "kabe")
def misses_kabe(table: TableWithRiichi) -> Iterator[Belief]:
    yield Belief(
        _overlooking(table.threat, "kabe"),
        "You can see all four of a tile that one wait on {tile} needs. So {rival} cannot have "
        "that wait.",
    )


@BELIEFS("take three of a number as a kabe", "kabe")
def three_as_kabe(table: TableWithRiichi) -> Iterator[Belief]:
    def open_waits(tile: Tile) -> list[SuspectedWait]:
        return [
            wait
            for wait in table.threat.open_waits(tile)
            if wait.shape is ORPHANS_WAIT
            or all(held is tile or table.threat.seen[held.kind] < COPIES - 1 for held in wait.held)
        ]

    yield Belief(open_waits, "A kabe needs all four in view. {rival} may hold the fourth copy.")


@BELIEFS("count the tiles on the table, but not those in the hand", "honours")
def own_tiles_uncounted(table: TableWithRiichi) -> Iterator[Belief]:
    own = count_kinds(table.board.concealed)
    seen = [count - held for count, held in zip(table.threat.seen, own, strict=True)]
    yield Belief(
        table.threat._replace(seen=seen).open_waits,
        "Count the tiles in your own hand too. {rival} cannot hold those either.",
    )


@BELIEFS("think that an honour is safe when three are in view", "honours")
def forgets_single_wait(table: TableWithRiichi) -> Iterator[Belief]:
    def open_waits(tile: Tile) -> list[SuspectedWait]:
        nearly_gone = tile in HONOURS and table.threat.seen[tile.kind] == COPIES - 1
        return [] if nearly_gone else table.threat.open_waits(tile)

    yield Belief(open_waits, "One {tile} is still hidden. {rival} may hold it, and need a pair.")


@BELIEFS("think that the fourth copy of an honour is always safe", "counted")
def forgets_orphans(table: TableWithRiichi) -> Iterator[Belief]:
    def open_waits(tile: Tile) -> list[SuspectedWait]:
        waits = table.threat.open_waits(tile)
        return [] if [wait.shape for wait in waits] == [ORPHANS_WAIT] else waits

    yield Belief(
        open_waits,
        "{rival} holds no {tile}. But a hand with the other twelve terminals and honours needs "
        "none, and can win on yours.",
    )


def _has_proof(threat: Threat, tile: Tile, reason: str) -> bool:
    return any(wait.ruled_out and wait.ruled_out.reason == reason for wait in threat.waits_on(tile))


def _overlooking(threat: Threat, reason: str) -> Callable[[Tile], list[SuspectedWait]]:
    return lambda tile: [
        wait
        for wait in threat.waits_on(tile)
        if not wait.ruled_out
        or (wait.ruled_out.reason == reason and wait.shape is not ORPHANS_WAIT)
    ]
