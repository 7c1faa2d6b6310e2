"""A table with a riichi, and the words for how safe a tile is against it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tutor.figures.basic import Figure, GridFigure
from tutor.rules.core.hands import Meld
from tutor.rules.core.names import Mention, Name, Sentence, joined, listed
from tutor.rules.core.notation import pictured
from tutor.rules.core.readings import WAIT_NAMES, WaitShape
from tutor.rules.core.tiles import COPIES, Tile, Wind
from tutor.rules.games.japanese.yaku import JAPANESE
from tutor.rules.games.riichi.scoring.naming import say
from tutor.rules.play.state import Discard
from tutor.rules.table.board import Board
from tutor.rules.table.safety import ORPHANS_WAIT, SuspectedWait, Threat

SHAPE_NAMES: dict[WaitShape, Name] = {
    **{shape: name for shape, name in WAIT_NAMES.items() if shape is not WaitShape.THIRTEEN_SIDED},
    ORPHANS_WAIT: JAPANESE["kokushi"].name,
}


class RiverRow(NamedTuple):
    wind: Wind
    before: Sequence[Discard]
    since: Sequence[Discard]
    """The discards that came after the riichi."""
    melds: Sequence[Meld]


@dataclass(frozen=True)
class ThreatFigure(Figure):
    """Every river and meld, with the discards since one player's riichi set apart."""

    rows: Sequence[RiverRow]
    viewer: Wind
    rival: Wind
    indicators: Sequence[Tile]
    marked: Collection[Tile] = ()
    """The kinds to point at."""


def threat_figure(
    board: Board, rival: Wind, indicators: Sequence[Tile], marked: Collection[Tile] = ()
) -> ThreatFigure:
    """The rival's river comes first, and the others follow in turn."""
    declared = next(n for n in board.turns_of(rival) if board.turns[n].riichi)
    rows = []
    for wind in (rival.after(turns) for turns in range(len(Wind))):
        seat, early = board.view.seat(wind), sum(n <= declared for n in board.turns_of(wind))
        melds = () if wind is board.seat else seat.melds
        rows.append(RiverRow(wind, seat.river[:early], seat.river[early:], melds))
    return ThreatFigure(rows, board.seat, rival, indicators, marked)


def waits_grid(threat: Threat, tile: Tile, rival: str) -> GridFigure:
    """Each wait that one tile can finish, and whether the rival can have it."""
    waits = threat.waits_on(tile)
    rows = [
        (
            SHAPE_NAMES[wait.shape],
            "the other 12" if wait.shape is ORPHANS_WAIT else pictured(wait.held),
            Sentence("No. ", _why_not(threat, wait, rival)) if wait.ruled_out else "Yes",
        )
        for wait in waits
    ]
    still_open = [n for n, wait in enumerate(waits) if not wait.ruled_out]
    return GridFigure((say("Wait on {tile}", tile=tile), "Needs", "Can it win?"), rows, still_open)


def tiles_grid(
    threat: Threat, tiles: Sequence[Tile], rival: str, marked: Collection[Tile] = ()
) -> GridFigure:
    """How safe each of several tiles is."""
    rows = [(Sentence(tile), safety_of(threat, tile, rival)) for tile in tiles]
    places = [n for n, tile in enumerate(tiles) if tile in marked]
    return GridFigure(("Tile", "How safe it is"), rows, places)


def safety_of(threat: Threat, tile: Tile, rival: str) -> str:
    """Why a tile is certainly safe, or what it can still deal into."""
    if not (waits := threat.open_waits(tile)):
        reasons = [_why_not(threat, wait, rival) for wait in threat.waits_on(tile)]
        return joined(["Safe.", *dict.fromkeys(reasons)])
    shapes = [wait.shape for wait in waits]
    names = [
        Sentence(Mention(name), " (2 ways)" if shapes.count(shape) > 1 else "")
        for shape, name in SHAPE_NAMES.items()
        if shape in shapes
    ]
    return Sentence("It can deal into: ", listed(names, "or"), ".")


def _why_not(threat: Threat, wait: SuspectedWait, rival: str) -> str:
    assert wait.ruled_out
    reason, tile = wait.ruled_out
    if reason == "kan":
        return f"{rival} has too few concealed tiles, after making a kan."
    if reason == "kabe" and wait.shape is ORPHANS_WAIT:
        return say("{Kokushi} needs {tile}, and you can see all four.", tile=tile)
    if reason in ("kabe", "copies"):
        all_four = threat.seen[tile.kind] == COPIES
        return say(
            "You can see {copies} {tile}.", copies="all four" if all_four else "three", tile=tile
        )
    in_river, held = tile in threat.discarded, pictured(wait.held)
    if reason == "suji" and in_river:
        return say(
            "{held} also waits on {tile}, which is in {rival}’s river.",
            held=held,
            tile=tile,
            rival=rival,
        )
    if reason == "suji":
        return say(
            "{held} also waits on {tile}, which passed after the riichi.", held=held, tile=tile
        )
    return (
        say("{tile} is in {rival}’s river.", tile=tile, rival=rival)
        if in_river
        else say("{tile} passed after the riichi.", tile=tile)
    )
