"""Read a hand, its discards and the last few turns, and say whether it may win."""

from collections.abc import Mapping
from typing import ClassVar

from tutor.drills.riichi.board_drill import ALLOWED, BoardDrill
from tutor.drills.riichi.furiten.cases import FuritenScenario
from tutor.generator.riichi.board_aims import BoardAim, Case
from tutor.generator.riichi.named_boards import named_data
from tutor.questions.question import Data, Level, Question
from tutor.rules.core.errors import NotComplete
from tutor.rules.core.names import Name
from tutor.rules.games.riichi.play.winning import win_objection
from tutor.rules.games.riichi.scoring.naming import say
from tutor.rules.records.hand_records import Record, write_rules
from tutor.rules.table.board import Board

DISCARD, TEMPORARY, RIICHI = "furiten_discard", "furiten_temporary", "furiten_riichi"

_AIMS = {
    "furiten.discard": BoardAim(
        Name("Furiten by your own discard"),
        1,
        [
            Case(FuritenScenario("river", "same"), DISCARD),
            Case(FuritenScenario("river", "near"), ALLOWED),
        ],
    ),
    "furiten.other_wait": BoardAim(
        Name("One wait bars them all"),
        1,
        [
            Case(FuritenScenario("river", "other"), DISCARD),
            Case(FuritenScenario("river", "near"), ALLOWED),
        ],
    ),
    "furiten.called": BoardAim(
        Name("A discard that was called"),
        2,
        [
            Case(FuritenScenario("called", "any"), DISCARD),
            Case(FuritenScenario("called", "near"), ALLOWED),
        ],
    ),
    "furiten.tsumo": BoardAim(
        Name("Tsumo while furiten"),
        2,
        [
            Case(FuritenScenario("river", "any", tsumo=True), ALLOWED),
            Case(FuritenScenario("river", "any"), DISCARD),
        ],
    ),
    "furiten.temporary": BoardAim(
        Name("Temporary furiten", "doujun furiten", "同巡振聴"),
        3,
        [
            Case(FuritenScenario("last", "any"), TEMPORARY, 3),
            Case(FuritenScenario("last", "near"), ALLOWED, 2),
            Case(FuritenScenario("before", "any"), ALLOWED),
        ],
    ),
    "furiten.ended": BoardAim(
        Name("When temporary furiten ends"),
        3,
        [
            Case(FuritenScenario("before", "any"), ALLOWED, 2),
            Case(FuritenScenario("before", "any", calls=True), ALLOWED),
            Case(FuritenScenario("last", "any"), TEMPORARY, 2),
            Case(FuritenScenario("river", "any"), DISCARD),
        ],
    ),
    "furiten.riichi": BoardAim(
        Name("Furiten after riichi"),
        4,
        [
            Case(FuritenScenario("first", "any", riichi=0), RIICHI, 3),
            Case(FuritenScenario("before", "any", riichi=1), RIICHI, 3),
            Case(FuritenScenario("river", "any", riichi=0), DISCARD),
            Case(FuritenScenario("first", "any", riichi=1), ALLOWED, 3),
            Case(FuritenScenario("before", "near", riichi=0), ALLOWED, 2),
            Case(FuritenScenario("first", "any", riichi=0, tsumo=True), ALLOWED),
        ],
    ),
    "furiten.no_yaku": BoardAim(
        Name("A wait with no yaku"),
        4,
        [
            Case(FuritenScenario("river", "near", yakuless="winning"), "no_yaku"),
            Case(FuritenScenario("river", "other", yakuless="other"), DISCARD),
            Case(FuritenScenario("last", "other", yakuless="other"), TEMPORARY),
            Case(FuritenScenario("before", "other", yakuless="other"), ALLOWED),
            Case(FuritenScenario("river", "near", yakuless="other"), ALLOWED),
        ],
    ),
    "furiten.changed": BoardAim(
        Name("Changing the wait"),
        4,
        [
            Case(FuritenScenario("river", "old"), ALLOWED),
            Case(FuritenScenario("river", "new"), DISCARD),
        ],
    ),
    "furiten.robbing": BoardAim(
        Name("Robbing a kan while furiten"),
        5,
        [
            Case(FuritenScenario("river", "other", robbing=True), DISCARD),
            Case(FuritenScenario("last", "other", robbing=True), TEMPORARY),
            Case(FuritenScenario("river", "near", robbing=True), ALLOWED, 2),
        ],
    ),
}


class FuritenDrill(BoardDrill):
    kind = "furiten"
    title = "Furiten"
    blurb = "A tile completes your hand. Read the discards, and say whether you may win on it."
    emblem = "36p"
    levels: ClassVar[Mapping[Level, str]] = {
        1: "Your own discards",
        2: "Called discards, and tsumo",
        3: "Temporary furiten",
        4: "After riichi, no yaku and changed waits",
        5: say("Three waits or more, and {chankan}"),
    }
    aims = _AIMS

    @classmethod
    def from_record(cls, record: Record) -> Data:
        return named_data(record, _topic_of, "win")


def furiten_question(board: Board) -> Question:
    """Whether the viewer may win on the tile that is offered, at a table that was really played."""
    data = {**write_rules(board.rules), "form": "win", "played": True, **board.write()}
    return Question(FuritenDrill.kind, {**data, "topic": _topic_of(data)})


def _topic_of(data: Data) -> str:
    board = Board.read(data)
    found = win_objection(board.win, board.rules, board.passed)
    if found and found.id == "not_complete":
        raise NotComplete(found.reason)
    if board.win.tsumo:
        return "furiten.tsumo"
    if found and found.id == "no_yaku":
        return "furiten.no_yaku"
    if found and found.id in (TEMPORARY, RIICHI):
        return "furiten.temporary" if found.id == TEMPORARY else "furiten.riichi"
    other = found and board.offered.plain not in found.tiles
    return "furiten.other_wait" if other else "furiten.discard"
