"""Say whether riichi is allowed, with which discards, and what may follow it."""

from collections.abc import Mapping
from typing import ClassVar

from tutor.drills.riichi.board_drill import ALLOWED, BoardDrill
from tutor.drills.riichi.declaration.cases import declaring, kan, locked, three_triplets_in_a_row
from tutor.generator.riichi.board_aims import BoardAim, Case
from tutor.generator.riichi.named_boards import named_data
from tutor.questions.question import Data, Level
from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import Name
from tutor.rules.play.melds import own_kan
from tutor.rules.records.hand_records import Record
from tutor.rules.table.board import Board

_AIMS = {
    "riichi.tenpai": BoardAim(
        Name("Riichi needs tenpai"),
        1,
        [Case(declaring(), "riichi"), Case(declaring(changes=1), "riichi_not_tenpai")],
    ),
    "riichi.closed": BoardAim(
        Name("Riichi needs a closed hand"),
        1,
        [Case(declaring(), "riichi"), Case(declaring(calls=1), "riichi_open_hand")],
    ),
    "riichi.discards": BoardAim(
        Name("The discards that allow riichi"),
        2,
        [
            Case(declaring("discards", several=False), "one", 3),
            Case(declaring("discards", several=True), "several", 5),
            Case(declaring("discards", changes=1, several=False), "riichi_not_tenpai"),
        ],
    ),
    "riichi.locked": BoardAim(
        Name("The hand is locked after riichi"),
        2,
        [
            Case(locked(own=True, keep=True), "riichi_locked", 2),
            Case(locked(own=True, keep=False), ALLOWED),
            Case(locked(own=False, keep=True), ALLOWED),
        ],
    ),
    "riichi.closed_kan": BoardAim(
        Name("Riichi with a closed kan"),
        2,
        [
            Case(declaring(closed_kan=True), "riichi", 2),
            Case(declaring(closed_kan=True, calls=1), "riichi_open_hand"),
            Case(declaring(closed_kan=True, changes=1), "riichi_not_tenpai"),
        ],
    ),
    "riichi.points": BoardAim(
        Name("Points for the deposit"),
        3,
        [
            Case(declaring(points=(1000, 1000, 1300, 2400)), "riichi"),
            Case(declaring(points=(0, 400, 700, 900)), "riichi_no_points"),
        ],
        "riichi_needs_points",
        lambda rules: rules.riichi_needs_points,
    ),
    "riichi.wall": BoardAim(
        Name("Riichi late in the hand"),
        3,
        [
            Case(declaring(spare=(0, 0, 1, 2)), "riichi"),
            Case(declaring(spare=(-1, -1, -2, -3)), "riichi_too_late"),
        ],
        "riichi_needs_tiles",
    ),
    "riichi.furiten": BoardAim(
        Name("Riichi while furiten"),
        3,
        [
            Case(declaring(river="wait"), "furiten", 2),
            Case(declaring(river="wait", changes=1), "riichi_not_tenpai"),
            Case(declaring(river="near", calls=1), "riichi_open_hand"),
        ],
    ),
    "riichi.kan": BoardAim(
        Name("A kan after riichi"),
        4,
        [
            Case(kan(None), ALLOWED, 2),
            Case(kan(None, "honitsu"), ALLOWED, 2),
            Case(kan("kan_changes_waits", "honitsu"), "kan_changes_waits", 3),
            Case(kan("kan_not_drawn", "chinitsu"), "kan_not_drawn"),
        ],
    ),
    "riichi.kan_reading": BoardAim(
        Name("A kan that changes the reading"),
        5,
        [
            Case(three_triplets_in_a_row),
            Case(kan(None, "chinitsu"), ALLOWED),
            Case(kan("kan_changes_waits", "chinitsu"), "kan_changes_waits", 1.3),
        ],
        "strict_riichi_kan",
    ),
}


class RiichiDrill(BoardDrill):
    kind = "riichi"
    title = "Riichi or not?"
    blurb = (
        "Say whether you may declare riichi, with which discards, and what it still lets you do."
    )
    emblem = "78m"
    levels: ClassVar[Mapping[Level, str]] = {
        1: "Closed and tenpai",
        2: "Which discards, and the locked hand",
        3: "Points, the wall and furiten",
        4: "A kan after riichi",
        5: "Crowded suits, and kans that change the reading",
    }
    aims = _AIMS

    @classmethod
    def from_record(cls, record: Record) -> Data:
        """Asks for the discards or, of a hand that is in riichi already, about its kan."""
        data = named_data({**record, "tsumo": True}, _topic_of, "discards")
        board = Board.read(data)
        if not board.moment.in_riichi:
            return data
        for tile in (board.offered, *board.concealed):
            if own_kan(board.hand, tile):
                return {**data, "form": "kan", "tile": tile.plain.code}
        raise Invalid("This hand is in riichi already, and has no kan to ask about.", "flags")


def _topic_of(data: Data) -> str:
    return "riichi.kan" if Board.read(data).moment.in_riichi else "riichi.discards"
