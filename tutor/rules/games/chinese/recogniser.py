"""Finding every Chinese pattern in a winning hand of 13 or 16 tiles, whatever it would score."""

from typing import NamedTuple

from tutor.rules.core.errors import NotComplete
from tutor.rules.core.hands import HAND_SIZE, LONG_HAND_SIZE
from tutor.rules.core.layout import Layout
from tutor.rules.core.names import say
from tutor.rules.core.notation import pictured
from tutor.rules.core.position import Position, check_tiles, check_winning_size
from tutor.rules.core.terms import Ruling
from tutor.rules.games.chinese.patterns import ONLY_FOR, PATTERNS
from tutor.rules.games.chinese.shapes import all_readings, awaited
from tutor.rules.games.chinese.situation import FLAGS, check_situation
from tutor.rules.scoring.patterns import Pattern
from tutor.rules.scoring.win import Win

RULINGS = {
    "different_pairs": Ruling("four of a kind is not two pairs."),
    "pairs_and_triplet": Ruling(
        "the winning tile may finish the triplet of Eight and a Half Pairs, even as a discard."
    ),
    "mixed_terminals": Ruling(
        "Mixed Terminals needs both a terminal and an honour, as each alone has its own pattern."
    ),
    "strict_gates": Ruling("Nine Gates must be 1112345678999 before the winning tile."),
}


class PatternMatch(NamedTuple):
    pattern: Pattern
    layout: Layout
    """A reading in which the hand has the pattern."""
    places: tuple[int, ...]


def patterns_for(size: int) -> dict[str, Pattern]:
    """The patterns that a hand of 13 or of 16 tiles can have."""
    return {id: pattern for id, pattern in PATTERNS.items() if ONLY_FOR.get(id, size) == size}


def recognise(position: Position) -> dict[str, PatternMatch]:
    """Each pattern that some reading of the hand has, by id, in the catalogue's order."""
    size = LONG_HAND_SIZE if position.hand.size > HAND_SIZE + 1 else HAND_SIZE
    tile = check_winning_size(position, size)
    check_tiles(position)
    flags = position.flags.intersection(FLAGS)
    position = position._replace(flags=flags | {"rinshan"} if "kong_on_kong" in flags else flags)
    check_situation(position)
    wins = [Win(position, read) for read in all_readings(position.hand, tile, position.tsumo)]
    if not wins:
        waits = pictured(awaited(position.hand))
        why = say("it waits on {waits}", waits=waits) if waits else "no one tile would"
        raise NotComplete(say("{tile} does not complete this hand: {why}.", tile=tile, why=why))
    laid = [(win, win.layout) for win in wins]
    found: dict[str, PatternMatch] = {}
    for id, pattern in patterns_for(size).items():
        assert pattern.find
        for win, layout in laid:
            if (evidence := pattern.find(win)) is not None:
                found[id] = PatternMatch(pattern, layout, layout.places(evidence))
                break
    return found
