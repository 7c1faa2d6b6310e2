"""The questions that only a hand of riichi offers."""

from collections.abc import Iterator

from tutor.coach.advice import ReviewQuestion
from tutor.coach.riichi.deal_ins import deal_ins
from tutor.drills.riichi.furiten.drill import furiten_question
from tutor.drills.riichi.safety.deal_ins import deal_in_question
from tutor.rules.logs.replay import ReplayedHand
from tutor.rules.table.played_boards import board_of
from tutor.rules.table.view import view


def furiten(hand: ReplayedHand, player: int) -> Iterator[ReviewQuestion]:
    """Whether the player might win on a discard that completed their hand: once for each answer."""
    answers = set()
    for step in hand.steps:
        table, offer = step.table, step.table.offer
        if player in table.waiting and offer and offer.tile.plain in table.players[player].waits:
            barred = view(table, player).barred_win
            answer = barred and barred.id
            if answer not in answers and offer.is_discard and (board := board_of(table, player)):
                answers.add(answer)
                yield ReviewQuestion(furiten_question(board), player)


def safety(hand: ReplayedHand, player: int) -> Iterator[ReviewQuestion]:
    """The turn at which the player chose a discard that dealt into a riichi."""
    for found in deal_ins(hand, player):
        if question := deal_in_question(found.before, found.tile, found.rival):
            yield ReviewQuestion(question, player)
