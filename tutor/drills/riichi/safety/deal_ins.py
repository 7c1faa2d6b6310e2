"""A question on a discard that really dealt into a riichi."""

from tutor.drills.riichi.safety.drill import SafetyDrill
from tutor.questions.question import Question
from tutor.rules.core.notation import write_tiles
from tutor.rules.core.position import Position
from tutor.rules.core.tiles import HONOURS, Tile
from tutor.rules.play.actions import Move
from tutor.rules.play.state import Table
from tutor.rules.records.hand_records import write_record, write_rules
from tutor.rules.table.played_boards import board_of
from tutor.rules.table.safety import Threat, is_safer, safest
from tutor.rules.table.view import view


def deal_in_question(table: Table, tile: Tile, rival: int) -> Question | None:
    """The question at the turn when `tile` was discarded. None if no board can show that turn.

    It asks for the safest discard if some tile was safer, and else for this tile's open waits.
    """
    seen, board = view(table, table.turn), board_of(table, table.turn)
    # A board takes the kan of an unfinished turn to be still on offer.
    if not board or (board.last.meld and board.last.meld.group.is_kan):
        return None
    threat, tile = Threat.of(seen, rival), tile.plain
    allowed = {action.tiles[0].plain for action in seen.actions if action.move is Move.DISCARD}
    waits = {each: threat.open_waits(each) for each in sorted(allowed)}
    if any(is_safer(waits[best], waits[tile]) for best in safest(waits)):
        form, topic, tiles = "safest", "safety.fold", list(waits)
    else:
        form, topic, tiles = "waits", "safety.honours" if tile in HONOURS else "safety.suji", [tile]
    seat = table.deal.seat(rival).value
    data = {
        **write_rules(table.rules),
        "topic": topic,
        "form": form,
        **board.write(),
        "dora": write_tiles(seen.indicators),
        "rival": seat,
        "hands": {seat: write_record(Position(table.players[rival].hand), table.rules)},
        "tiles": write_tiles(tiles),
    }
    return Question(SafetyDrill.kind, data)
