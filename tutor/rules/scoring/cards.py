"""A printed card of winning hands, as data that any page can draw."""

from typing import NamedTuple

from tutor.rules.core.names import listed, say
from tutor.rules.core.notation import pictured
from tutor.rules.core.tiles import COPIES, FLOWERS, JOKER, Tile

JOKERS = 8


class CardLimits(NamedTuple):
    lines: int
    characters: int


CARD_LIMITS = CardLimits(100, 4000)
"""These keep a typed card small enough for a guest's cookie and for an address."""


def copies_of(tile: Tile) -> int:
    """How many tiles like this one a set with jokers has."""
    return JOKERS if tile is JOKER else len(FLOWERS) if tile.suit == "f" else COPIES


class PrintedGroup(NamedTuple):
    """Marks that are printed together, such as `111` or `NEWS`."""

    marks: str
    colour: str = ""
    """`a`, `b` or `c`, where the marks have a suit."""

    @property
    def text(self) -> str:
        return self.marks + self.colour


class CardLine(NamedTuple):
    groups: tuple[PrintedGroup, ...]
    value: int
    concealed: bool
    note: str = ""
    """How its numbers may change, such as "any run"."""
    section: str = ""

    @property
    def text(self) -> str:
        groups = " ".join(group.text for group in self.groups)
        return f"{groups} ({self.note})" if self.note else groups

    @property
    def row(self) -> str:
        """The whole line, as a player types it."""
        return f"{self.text} {'C' if self.concealed else 'X'} {self.value}"


class CardPlace(NamedTuple):
    """One of a line's 14 places."""

    wanted: Tile
    held: Tile | None
    """The tile of the hand that fills it, which may be a joker."""
    takes_joker: bool


class NearLine(NamedTuple):
    """A hand laid against the form of a line that it is nearest to."""

    line: CardLine
    groups: tuple[tuple[CardPlace, ...], ...]
    useful: tuple[Tile, ...]
    """Each tile that would bring the hand nearer to this line, in any form that is as near."""
    missing: int

    @property
    def gaps(self) -> list[CardPlace]:
        return [place for group in self.groups for place in group if not place.held]

    @property
    def lacking(self) -> list[Tile]:
        return sorted(place.wanted for place in self.gaps)

    @property
    def lack(self) -> str:
        """What the hand lacks, to follow "It lacks"."""
        parts = []
        for takes_joker, remark in ((False, "no joker will do"), (True, "jokers will do")):
            if tiles := sorted(gap.wanted for gap in self.gaps if gap.takes_joker == takes_joker):
                parts.append(say("{tiles} ({remark})", tiles=pictured(tiles), remark=remark))
        return listed(parts) or "nothing"
