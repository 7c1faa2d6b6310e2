"""A table around a hand that somebody named. The same hand always gets the same table."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from tutor.generator.chance import DeadEnd
from tutor.generator.riichi.boards import BoardBuilder
from tutor.generator.search import find
from tutor.generator.supply import declare
from tutor.questions.question import Data
from tutor.rules.core.errors import Invalid
from tutor.rules.core.hands import HAND_SIZE, Hand
from tutor.rules.core.position import Position, check_tiles, check_winning_size
from tutor.rules.core.waits import waiting_tiles
from tutor.rules.games.japanese.situation import check_situation, in_riichi
from tutor.rules.games.riichi.rule_set import RiichiRules, as_riichi
from tutor.rules.play.moment import LEFT
from tutor.rules.records.hand_records import (
    Record,
    read_position,
    read_rules,
    write_record,
    write_rules,
)
from tutor.rules.table.board import Board, Turn

_TRIES = 200


def named_data(record: Record, topic: Callable[[Data], str], form: str) -> Data:
    """A question on `win`, which is drawn or discarded. Fourteen tiles stand for a draw."""
    rules, position = as_riichi(read_rules(record)), _checked(read_position(record))
    rng = Random(0)
    # Without red fives in the supply, the named tiles may be red or plain as they like.
    plain = replace(rules, red_fives=False)
    none = Invalid("No hand could be played so as to leave these melds and discards.", "discards")
    board = find(lambda: _table_for(rng, plain, position), otherwise=none, most=_TRIES)
    data = {**write_rules(rules), "form": form, "rivers": bool(position.discards), **board.write()}
    return {**data, "topic": topic(data), "named": write_record(position, rules)}


def _checked(given: Position) -> Position:
    if given.win is None and given.hand.size == HAND_SIZE + 1:
        drawn = given.hand.concealed[-1]
        given = given._replace(hand=given.hand.minus(drawn), win=drawn, tsumo=True)
    if given.win is None:
        raise Invalid("Say which tile is discarded or drawn, as win.", "win")
    check_winning_size(given)
    check_tiles(given)
    check_situation(given)
    if unused := sorted(given.flags - {"riichi", "haitei", "houtei"}):
        raise Invalid(f"This drill cannot show {unused[0]}.", "flags")
    if in_riichi(given) and not waiting_tiles(given.hand):
        raise Invalid("This hand is not tenpai, so it cannot be in riichi.", "flags")
    return given._replace(dora=(), ura=(), honba=0, sticks=0, flowers=(), others=())


def _table_for(rng: Random, rules: RiichiRules, position: Position) -> Board:
    seat, tile = position.seat, position.win
    assert tile
    melds = tuple(declare(rng, old.type, old.tiles) for old in position.hand.melds)
    hand = Hand(position.hand.concealed, melds)
    viewer = position._replace(hand=hand.plus(tile) if position.tsumo else hand)
    builder = BoardBuilder(rng, rules, viewer, waiting_tiles(hand))
    for shown in position.discards if position.tsumo else (tile, *position.discards):
        builder.take(shown)
    last = not position.flags.isdisjoint({"haitei", "houtei"})
    if last:
        # Only calls can bring the last tile round to any seat.
        builder.bystanders()
    discarder = position.discarder or seat.after(LEFT)
    board = builder.finish(
        [Turn(seat, drawn=tile) if position.tsumo else Turn(discarder, tile)],
        left=0 if last else None,
        riichi=[seat] if in_riichi(position) else [],
        river=position.discards,
    )
    if position.discards and board.view.seat(seat).discards != position.discards:
        raise DeadEnd
    return board
