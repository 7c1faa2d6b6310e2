"""A winning hand as the table shows it: a row of tiles that slides into its groups."""

from typing import NamedTuple

from tutor.coach.advice import advice_for
from tutor.coach.commentary import who
from tutor.coach.results import completed_layout
from tutor.rules.core.layout import Layout
from tutor.rules.core.names import in_words
from tutor.rules.core.readings import Form
from tutor.rules.core.tiles import Tile
from tutor.rules.play.state import Winner
from tutor.rules.table.view import View


class SlidingTile(NamedTuple):
    tile: Tile
    start: int
    """Its place in the row before the slide: the hand, then the winning tile, then the melds."""
    winning: bool


class LabelledGroup(NamedTuple):
    label: str
    tiles: list[SlidingTile]


class WinningHand(NamedTuple):
    own: bool
    winner: str
    form: str
    groups: list[LabelledGroup]


def winning_hands(view: View) -> list[WinningHand]:
    """The wins that have groups. One on flowers, or on the tiles as dealt, has none."""
    winners = view.outcome.winners if view.outcome else ()
    return [_grouped(view, each, layout) for each in winners if (layout := completed_layout(each))]


def _grouped(view: View, winner: Winner, layout: Layout) -> WinningHand:
    tiles, won = layout.tiles, layout.winning_place
    melded = [place for laid in layout.groups if laid.meld for place in laid.places]
    held = [place for place in range(len(tiles)) if place != won and place not in melded]
    row = [*sorted(held, key=lambda place: tiles[place].kind), won, *melded]
    groups = [
        LabelledGroup(
            "pair" if laid.group.is_pair else "set" if len(laid.tiles) > 2 else "",
            [SlidingTile(tiles[place], row.index(place), place == won) for place in laid.places],
        )
        # The pair goes last, as in the phrase "four sets and a pair".
        for laid in sorted(layout.groups, key=lambda laid: laid.group.is_pair)
    ]
    form = _form(view, layout)
    return WinningHand(winner.player == view.player, who(view, winner.player), form, groups)


def _form(view: View, layout: Layout) -> str:
    """The caption that names the hand's form."""
    sets = sum(len(laid.tiles) > 2 for laid in layout.groups)
    if sets == len(layout.groups) - 1:
        return f"{in_words(sets).capitalize()} sets and a pair"
    form = Form.THIRTEEN_ORPHANS
    if all(len(laid.tiles) > 1 for laid in layout.groups):
        form = Form.EIGHT_AND_A_HALF_PAIRS if sets else Form.SEVEN_PAIRS
    return advice_for(view.rules).special_hands[form]
