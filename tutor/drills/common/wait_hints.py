"""Hints for finding waits. Each goes a step further, and none gives the answer."""

from collections import Counter
from collections.abc import Sequence

from tutor.figures.basic import Figure, GridFigure, TextFigure, TilesFigure
from tutor.questions.drill import Hint, hint
from tutor.rules.core.hands import Hand
from tutor.rules.core.names import counted
from tutor.rules.core.readings import WAIT_NAMES, Form
from tutor.rules.core.tiles import Tile
from tutor.rules.core.waits import Wait

_FORM_HINTS = {
    Form.SEVEN_PAIRS: "Count the pairs. A hand need not be four sets and a pair.",
    Form.EIGHT_AND_A_HALF_PAIRS: "Count the pairs. A hand need not be five sets and a pair.",
    Form.THIRTEEN_ORPHANS: "These are all terminals and honours. Is there one of each?",
}


def wait_hints(hand: Hand, waits: Sequence[Wait]) -> list[Hint]:
    shapes = dict.fromkeys(shape for wait in waits for shape in wait.shapes)
    return [
        Hint("where to look", _where(hand, waits)),
        Hint("the shapes", [GridFigure((), [(WAIT_NAMES[shape],) for shape in shapes])]),
        hint("how many", f"The hand waits on {counted(len(waits), 'kind')} of tile."),
    ]


def _where(hand: Hand, waits: Sequence[Wait]) -> list[Figure]:
    """Sets apart the sets that are finished however the hand is read."""
    readings = [reading for wait in waits for reading in wait.readings]
    if Form.SETS_AND_PAIR not in {reading.form for reading in readings}:
        return [TextFigure(_FORM_HINTS[readings[0].form])]
    concealed = len(readings[0].groups) - len(hand.melds)
    common, *others = (
        Counter(
            group
            for n, group in enumerate(reading.groups[:concealed])
            if n != reading.finished and not group.is_pair
        )
        for reading in readings
    )
    for other in others:
        common &= other
    if not common:
        return [
            TextFigure("Set a pair or a set aside, and see what the rest needs. Then try another.")
        ]
    rest = list(hand.concealed)
    runs = [[_take(rest, tile) for tile in group.tiles] for group in common.elements()]
    return [
        TilesFigure([*runs, rest], "The sets on the left are finished. The waits are in the rest.")
    ]


def _take(tiles: list[Tile], kind: Tile) -> Tile:
    return tiles.pop([tile.plain for tile in tiles].index(kind))
