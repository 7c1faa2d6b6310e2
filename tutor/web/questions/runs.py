"""A run of so many questions, and then a summary. Its answers so far are its only state."""

import secrets
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from flask import render_template, request
from flask.typing import ResponseReturnValue

from tutor.drills.question import Question
from tutor.learning.asking import Asking
from tutor.store import attempts
from tutor.store.attempts import Attempt
from tutor.web.database import get_db
from tutor.web.htmx import go_to, wants_fragment
from tutor.web.questions.cards import Card, Onward
from tutor.web.questions.tickets import Ticket, ask
from tutor.web.visitor import learner_id


def new_context() -> str:
    return secrets.token_urlsafe(6)


def this_address() -> str:
    return request.full_path.removesuffix("?")


@dataclass(frozen=True)
class Run:
    """One address serves a whole run: `card` until it is `finished`, and then `summary`."""

    source: str
    context: str
    length: int

    @cached_property
    def attempts(self) -> list[Attempt]:
        learner = learner_id()
        found = attempts.in_context(get_db(), learner, self.source, self.context) if learner else []
        return found[: self.length]

    @property
    def right(self) -> int:
        return sum(attempt.correct for attempt in self.attempts)

    @property
    def finished(self) -> bool:
        return len(self.attempts) >= self.length

    def card(self, question: Question, then: Onward | None = None) -> Card:
        """`then` is where the last card leads, for a run with no summary."""
        number = len(self.attempts) + 1
        last = number == self.length
        onward = Onward(this_address(), "See how you did" if last else "Next", in_place=not last)
        asking = Asking(question, self.source, self.context)
        return ask(Ticket(asking, (last and then) or onward, f"Question {number} of {self.length}"))

    def summary(self, page: str, **context: Any) -> ResponseReturnValue:
        """A page that may include `practice/_run.html`. It cannot take a card's place."""
        if wants_fragment():
            return go_to(this_address())
        return render_template(page, run=self, **context)
