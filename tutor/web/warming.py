"""Gets the site ready for its first learners."""

from dataclasses import replace

from flask import Flask

from tutor.drills.catalogue import question_on
from tutor.learning.answers import IssuedQuestion
from tutor.questions.grading import grade
from tutor.web.questions.cards import show
from tutor.web.questions.tickets import Ticket, ask

_HAND = {"hand": "234m067p22s78s", "melds": "pon:777z", "win": "9s", "dora": "1s"}


def warm_up(app: Flask) -> None:
    """Draw a question and a wrong answer's verdict, and store nothing.

    That loads the course and compiles the cards' templates. Left to the first question, it would
    hold up a whole class that starts together.
    """
    with app.test_request_context("/practice/score"):
        app.dispatch_request()
        card = ask(Ticket(IssuedQuestion(question_on("score", _HAND))))
        wrong = next(iter(card.drill.predicted_answers())).answer
        show(replace(card, verdict=grade(card.drill, wrong)))
