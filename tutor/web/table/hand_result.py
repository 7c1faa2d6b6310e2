"""The end of a hand as a page shows it. The learner may score each win before seeing it paid."""

from typing import NamedTuple

from flask import request

from tutor.coach import results
from tutor.coach.advice import advice_for
from tutor.coach.known_words import KnownWords
from tutor.figures.basic import Figure, worked
from tutor.figures.settlement import FourHandsFigure
from tutor.learning.answers import IssuedQuestion
from tutor.rules.table.view import View
from tutor.store import attempts
from tutor.web.database import get_db
from tutor.web.questions.cards import Card, NextLink
from tutor.web.questions.tickets import Ticket, ask
from tutor.web.visitor import learner_id


class HandResult(NamedTuple):
    headline: str
    unscored: bool
    """Whether a win is waiting for the learner to score it or skip."""
    settles: Figure | None
    """All the hands, in a game in which every one of them scores."""
    card: Card | None
    score_address: str
    skip_address: str
    wins: list[tuple[str, list[Figure]]]
    reasons: list[str]
    follows: str


def hand_result(
    seen: View, address: str, source: str, known_words: KnownWords
) -> HandResult | None:
    """The hand's result, if it is over.

    `?score` asks about the next win, and `?scored=N` says how many have been dealt with.
    """
    if not seen.outcome:
        return None
    winners, join = seen.outcome.winners, "&" if "?" in address else "?"
    number, card = max(request.args.get("scored", 0, type=int), 0), None
    for winner in winners[number:]:
        question = results.closing_question(seen, winner)
        # One nonce for each win, so that a reload cannot make it count twice.
        issued = IssuedQuestion(question, "play", source, f"play {question.fingerprint}")
        learner = learner_id()
        if not (learner and attempts.find(get_db(), learner, issued.nonce)):
            if "score" in request.args:
                next_link = NextLink(
                    f"{address}{join}scored={number + 1}", "To the payments", False
                )
                card = ask(Ticket(issued, next_link))
            break
        number += 1
    unscored = number < len(winners)
    wins = [
        (
            results.announce(seen, winner, known_words),
            worked(
                winner.working.position._replace(discards=()), seen.rules, winner.working.explain()
            ),
        )
        for winner in (() if unscored else winners)
    ]
    advice, won = advice_for(seen.rules), [winner.working.position for winner in winners]
    explained = known_words.has(advice.reason_terms(seen))
    return HandResult(
        results.headline(seen, known_words),
        unscored,
        FourHandsFigure(won[0], seen.rules, {}) if won and won[0].others else None,
        card,
        f"{address}{join}scored={number}&score=1",
        f"{address}{join}scored={len(winners)}",
        wins,
        advice.reasons(seen) if explained else advice.plain_reasons(seen),
        advice.what_follows(seen) if known_words.has(advice.following_terms) else "",
    )
