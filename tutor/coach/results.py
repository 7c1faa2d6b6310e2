"""How a hand ended, and the question that its win asks."""

from tutor.coach.advice import advice_for
from tutor.coach.commentary import does, whose
from tutor.coach.known_words import EVERY_WORD, KnownWords
from tutor.drills.catalogue import question_on
from tutor.questions.question import Question
from tutor.rules.core.layout import Layout
from tutor.rules.core.names import Mention, Sentence, joined, say
from tutor.rules.play.state import Winner
from tutor.rules.records.hand_records import write_record
from tutor.rules.table.view import View


def headline(view: View, known_words: KnownWords = EVERY_WORD) -> str:
    """A sentence on how the hand ended, which gives away no score."""
    assert view.outcome
    if not view.outcome.winners:
        advice = advice_for(view.rules)
        if not known_words.has(advice.reason_terms(view)):
            return "Nobody wins this hand"
        name = advice.end_name(view.outcome.end)
        return name if isinstance(name, str) else Sentence(Mention(name, capital=True))
    return joined((announce(view, winner, known_words) for winner in view.outcome.winners), ". ")


def announce(view: View, winner: Winner, known_words: KnownWords = EVERY_WORD) -> str:
    """A sentence on who won and how, without its full stop."""
    position, words = winner.working.position, view.rules.words
    wins, tile = does(view, winner.player, "win"), position.win
    if not completed_layout(winner):
        cause = f"{len(position.flowers)} flowers" if position.flowers else "the tiles as dealt"
        if winner.source != winner.player:
            cause += f" and {whose(view, winner.source)} one"
        return f"{wins} at once, with {cause}"
    if winner.source == winner.player:
        how = f"{words.tsumo} on" if known_words.has("tsumo") else "drawing"
        return say("{wins} by {how} {tile}", wins=wins, how=how, tile=tile)
    how = f"by {words.ron} on" if known_words.has("ron") and not words.win else "on"
    return say(
        "{wins} {how} {whose} {tile}",
        wins=wins,
        how=how,
        whose=whose(view, winner.source),
        tile=tile,
    )


def completed_layout(winner: Winner) -> Layout | None:
    """The winner's groups, without flowers. None for a win that needed no complete hand."""
    layout = winner.working.explain().layout
    groups = tuple(laid for laid in layout.groups if laid.group.tile.suit != "f")
    return None if layout.winning_place is None else layout._replace(groups=groups)


def score_question(view: View, winner: Winner) -> Question:
    position = winner.working.position._replace(discards=(), others=())
    return question_on("score", write_record(position, view.rules))


def closing_question(view: View, winner: Winner) -> Question:
    """What a learner may work out before the payments: every hand, in a game that scores them."""
    position = winner.working.position
    if not position.others:
        return score_question(view, winner)
    return question_on("settlement", write_record(position._replace(discards=()), view.rules))
