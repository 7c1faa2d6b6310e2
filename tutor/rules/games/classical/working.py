"""Scoring a Classical win: check it, tally all four hands, and settle."""

from tutor.rules.core.errors import Invalid, NotComplete
from tutor.rules.core.hands import HAND_SIZE
from tutor.rules.core.names import listed
from tutor.rules.core.position import Position, check_tiles, check_winning_size
from tutor.rules.core.tiles import Wind
from tutor.rules.games.chinese.situation import check_situation
from tutor.rules.games.classical.explain import explain
from tutor.rules.games.classical.options import ClassicalOptions
from tutor.rules.games.classical.patterns import FORMS, is_unconnected
from tutor.rules.games.classical.settled_hands import SettledHands
from tutor.rules.games.classical.value import (
    best_first,
    tally_unconnected,
    tally_winner,
    value_honours,
)
from tutor.rules.scoring.explanation import Explanation
from tutor.rules.scoring.settlement import opponents
from tutor.rules.scoring.standard_working import why_no_win
from tutor.rules.scoring.win import wins


class ClassicalWorking(SettledHands):
    """The settled hands with their explanation, which is written from them."""

    def explain(self) -> Explanation:
        return self.completed(explain(self))


def score(given: Position, rules: ClassicalOptions) -> ClassicalWorking:
    position = rules.counted(given)
    unconnected = position.hand.size == HAND_SIZE and is_unconnected(position.hand)
    if unconnected and position.win is None:
        _check_others(position)
        _check_unconnected(position, given)
        return ClassicalWorking(given, rules, [tally_unconnected(position.hand)])
    check_winning_size(position)
    _check_others(position)
    check_situation(position)
    honours = value_honours(position.seat)
    tallies = [tally_winner(win, honours, rules.own_set_only) for win in wins(position, FORMS)]
    if not tallies and unconnected:
        raise NotComplete(
            "Thirteen Unconnected and Thirteen Terminals count only as dealt, never as hands to "
            "play toward. To score these 13 tiles as dealt, leave out the winning tile."
        )
    if not tallies:
        raise NotComplete(why_no_win(position, rules))
    return ClassicalWorking(given, rules, best_first(tallies))


def _check_others(position: Position) -> None:
    seats = [seat for seat, _ in position.others]
    if seats and seats != (wanted := opponents(position.seat)):
        raise Invalid(
            f"{position.seat.tile.name} is the winner, so the other hands are those of "
            f"{_seats(wanted)}. This record gives {_seats(seats)}.",
            field="others",
        )
    check_tiles(position, tuple(tile for _, hand in position.others for tile in hand.tiles))


def _check_unconnected(position: Position, given: Position) -> None:
    if position.flags or given.discards or any(hand.melds for _, hand in position.others):
        raise Invalid(
            "Thirteen Unconnected is declared before play, so there can be no discards, no melds "
            "and no special way of winning yet."
        )
    for seat, hand in position.others:
        if seat.tile < position.seat.tile and is_unconnected(hand):
            raise Invalid(
                f"{seat.tile.name} has Thirteen Unconnected too, and is earlier in turn from East, "
                "so that seat is the winner.",
                field="others",
            )


def _seats(seats: list[Wind]) -> str:
    return listed([seat.tile.name for seat in seats])
