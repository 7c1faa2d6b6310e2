"""One reading of a winning hand, with the facts that every game's patterns ask about."""

from tutor.rules.core.groups import Group
from tutor.rules.core.layout import WAIT, WINNING_TILE, Evidence, Layout, lay_out
from tutor.rules.core.names import Sentence
from tutor.rules.core.notation import pictured, write_tiles
from tutor.rules.core.position import Position
from tutor.rules.core.readings import Form, Reading, WaitShape, readings
from tutor.rules.core.tiles import RED_FIVES, WINDS, Tile, value_tiles

_RED_FIVE_OF = {red.suit: red for red in RED_FIVES}


class Win:
    """A complete hand, split into groups in one way. It belongs to no game."""

    __slots__ = (
        "closed", "flags", "form", "groups", "has_honours", "kinds", "pair", "position", "reading",
        "sequences", "suits", "triplets", "tsumo", "wait",
    )  # fmt: skip

    def __init__(self, position: Position, reading: Reading) -> None:
        self.position = position
        self.reading = reading
        self.form = reading.form
        self.wait = reading.wait
        self.groups = reading.groups
        self.flags = position.flags
        self.tsumo = position.tsumo
        self.closed = position.hand.closed
        sequences, triplets, suits, honours = [], [], set(), False
        kinds: set[Tile] = set()
        for group in reading.groups:
            kinds |= group.kinds
            if group.tile.suit == "z":
                honours = True
            else:
                suits.add(group.tile.suit)
            if group.is_sequence:
                sequences.append(group)
            elif group.is_triplet:
                triplets.append(group)
            elif group.is_pair:
                self.pair = group
        self.sequences: list[Group] = sequences
        self.triplets: list[Group] = triplets
        """The triplets and the kans."""
        self.kinds = kinds
        """Each different tile, with a red five as a plain one."""
        self.suits: set[str] = suits
        """The suits of its numbered tiles."""
        self.has_honours = honours

    @property
    def is_sets_and_pair(self) -> bool:
        return self.form is Form.SETS_AND_PAIR

    @property
    def concealed_triplets(self) -> list[Group]:
        return [triplet for triplet in self.triplets if triplet.concealed]

    @property
    def kans(self) -> list[Group]:
        return [triplet for triplet in self.triplets if triplet.is_kan]

    @property
    def guest_triplets(self) -> list[Group]:
        """The triplets of winds that are neither the seat's nor the round's."""
        return self.triplets_of(WINDS - {self.position.seat.tile, self.position.round.tile})

    @property
    def finished(self) -> Group:
        """The group that took the winning tile."""
        return self.groups[self.reading.finished]

    @property
    def claimed_triplet(self) -> Group | None:
        """The triplet that the winning discard finished, which therefore is not concealed."""
        return self.finished if self.wait is WaitShape.TWO_PAIRS and not self.tsumo else None

    @property
    def tile(self) -> Tile:
        """The winning tile."""
        assert self.position.win
        return self.position.win

    @property
    def layout(self) -> Layout:
        return lay_out(self.position.hand, self.tile, self.reading)

    def notation(self, evidence: Evidence) -> str:
        """The tiles of some evidence, as mpsz."""
        if not evidence:
            return ""
        # Laying the hand out is slow, and only a red five can differ from its group's plain tile.
        if evidence is WINNING_TILE:
            return self.tile.code
        if len(evidence) == 1:
            item = self.groups[self.reading.finished] if evidence is WAIT else evidence[0]
            if isinstance(item, Group) and not self._may_hold_red(item):
                return item.notation
        return write_tiles(self.layout.tiles_for(evidence))

    def written(self, group: Group) -> Sentence:
        """A group for a sentence, as it lies in the hand, red five and all."""
        return pictured(self.notation((group,)))

    def _may_hold_red(self, group: Group) -> bool:
        red = _RED_FIVE_OF.get(group.tile.suit)
        return "5" in group.notation and red in set(self.position.owned)

    def triplets_of(self, tiles: frozenset[Tile]) -> list[Group]:
        return [triplet for triplet in self.triplets if triplet.tile in tiles]

    def triplet_of(self, tile: Tile) -> tuple[Group] | None:
        for triplet in self.triplets:
            if triplet.tile is tile:
                return (triplet,)
        return None

    def is_value_tile(self, tile: Tile) -> bool:
        return tile in value_tiles(self.position.seat, self.position.round)


def wins(position: Position, forms: frozenset[Form]) -> list[Win]:
    """Each reading of a winning hand. A hand that is not complete has none."""
    assert position.win
    found = readings(position.hand, position.win, position.tsumo, forms)
    return [Win(position, reading) for reading in found]


def whole_hand(win: Win, holds: object) -> Evidence | None:
    """The evidence for a pattern of the whole hand: all its groups if the pattern holds."""
    return win.groups if holds else None
