"""A run of so many questions, and then a summary. Its answers so far are its only state."""

import secrets
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from flask import current_app, render_template, request
from flask.typing import ResponseReturnValue

from tutor.drills.catalogue import MISTAKES
from tutor.learning import speed
from tutor.learning.answers import IssuedQuestion
from tutor.questions.question import Question
from tutor.questions.verdict import Mistake
from tutor.store import attempts, findings
from tutor.store.attempts import Attempt
from tutor.web.database import get_db
from tutor.web.htmx import go_to, wants_fragment
from tutor.web.questions.cards import Card, NextLink
from tutor.web.questions.tickets import Ticket, ask
from tutor.web.security import never_cache
from tutor.web.visitor import learner_id


def new_context() -> str:
    return secrets.token_urlsafe(6)


def secret_seed(text: str) -> str:
    """A seed that follows from the text, but that no visitor can work out."""
    return f"{current_app.config['SECRET_KEY']!r}{text}"


def this_address() -> str:
    return request.full_path.removesuffix("?")


def _cause(attempt: Attempt) -> str | None:
    if len(attempt.mistakes) > 1:
        return findings.find(get_db(), attempt.learner_id, attempt.nonce)
    return next(iter(attempt.mistakes), None)


@dataclass(frozen=True)
class Run:
    """One address serves a whole run: `card` until it is `finished`, and then `summary`."""

    source: str
    context: str
    length: int
    note: str = ""
    """A sentence that follows the question's number on every card."""
    address: str = ""
    """The run's own address, if its card may stand on another page."""

    @cached_property
    def attempts(self) -> list[Attempt]:
        learner = learner_id()
        found = attempts.in_context(get_db(), learner, self.source, self.context) if learner else []
        return found[: self.length]

    @property
    def right(self) -> int:
        return sum(attempt.correct for attempt in self.attempts)

    @property
    def marks(self) -> tuple[bool, ...]:
        """Whether each answer was right without a hint."""
        return tuple(attempt.correct and not attempt.hints for attempt in self.attempts)

    @property
    def finished(self) -> bool:
        return len(self.attempts) >= self.length

    @property
    def median_seconds(self) -> float | None:
        """The median time of the answers, leaving out "I don't know"."""
        return speed.median_seconds(attempt for attempt in self.attempts if attempt.answer)

    @cached_property
    def causes(self) -> dict[str, str]:
        """By its nonce, the mistake behind each answer whose cause stood alone or was found."""
        found = {attempt.nonce: _cause(attempt) for attempt in self.attempts}
        return {nonce: id for nonce, id in found.items() if id and id in MISTAKES}

    @property
    def mistakes(self) -> list[tuple[Mistake, int]]:
        """Each of the causes with how often it came, the commonest first."""
        return [(MISTAKES[id], times) for id, times in Counter(self.causes.values()).most_common()]

    @property
    def suspects(self) -> list[tuple[Mistake, int]]:
        """As `mistakes`, but the likeliest of each answer that several mistakes would give."""
        unsure = (a for a in self.attempts if a.mistakes and a.nonce not in self.causes)
        likeliest = Counter(attempt.mistakes[0] for attempt in unsure)
        return [(MISTAKES[id], times) for id, times in likeliest.most_common() if id in MISTAKES]

    def rng(self) -> Random:
        """The chance behind the next question. It is the same until that question is answered."""
        return Random(secret_seed(f"{self.source} {self.context} {len(self.attempts)}"))

    def issued(self, question: Question) -> IssuedQuestion:
        """The next question, keyed by its place in the run so that two tabs give one answer."""
        never_cache()
        return IssuedQuestion(
            question, self.source, self.context, f"{self.context}/{len(self.attempts)}"
        )

    def card(self, question: Question, then: NextLink | None = None, aided: bool = True) -> Card:
        """The card for the run's next question. `then` replaces the last one's link."""
        number = len(self.attempts) + 1
        last = number == self.length
        next_link = NextLink(
            self.address or this_address(), "See how you did" if last else "Next", in_place=not last
        )
        caption = f"Question {number} of {self.length}" + (self.note and f". {self.note}")
        return ask(Ticket(self.issued(question), (last and then) or next_link, caption, aided))

    def summary(self, page: str, **context: Any) -> ResponseReturnValue:
        """A page that may include `practice/_run.html`. It cannot take a card's place."""
        if wants_fragment():
            return go_to(this_address())
        return render_template(page, run=self, **context)
