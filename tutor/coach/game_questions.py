"""The questions that a finished hand offers one of its players."""

from collections.abc import Iterator

from tutor.coach.advice import Finder, ReviewQuestion, advice_for
from tutor.coach.results import closing_question, score_question
from tutor.drills.catalogue import question_on
from tutor.rules.core.position import Position
from tutor.rules.logs.replay import ReplayedHand
from tutor.rules.records.hand_records import write_record
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.table.view import view


def wins(hand: ReplayedHand, player: int) -> Iterator[ReviewQuestion]:
    """The score of each winner's hand."""
    for winner in hand.outcome.winners:
        yield ReviewQuestion(score_question(view(hand.table, player), winner), winner.player)


def waits(hand: ReplayedHand, player: int) -> Iterator[ReviewQuestion]:
    """Each set of waits that the player had, then those of the hands shown at a draw."""
    rules, asked = hand.table.rules, set()
    held = [(player, step.table.players[player]) for step in hand.steps]
    held += [(n, hand.table.players[n]) for n in hand.outcome.shown if not hand.outcome.winners]
    for owner, own in held:
        if own.waits and not own.hand.has_drawn and (owner, own.waits) not in asked:
            asked.add((owner, own.waits))
            record = write_record(Position(own.hand), rules)
            yield ReviewQuestion(question_on("waits", record), owner)


def settlements(hand: ReplayedHand, player: int) -> Iterator[ReviewQuestion]:
    """The settlement of a win in which the player's own hand scored too."""
    for winner in hand.outcome.winners:
        if winner.working.position.others:
            yield ReviewQuestion(closing_question(view(hand.table, player), winner), player)


def finders(rules: RuleSet) -> dict[str, Finder]:
    """What finds each kind of question in a hand of this game, by the kind of drill."""
    own = advice_for(rules).finders
    return {"waits": waits, **own, "score": wins, "settlement": settlements}
