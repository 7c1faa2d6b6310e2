"""Avoiding a question that has been asked already."""

from collections.abc import Callable

from tutor.questions.question import Question

_TRIES = 8


def fresh_question(make: Callable[[], Question], is_repeat: Callable[[Question], bool]) -> Question:
    """A question that is no repeat, if one comes soon. An easy level may have none left."""
    for _ in range(_TRIES):
        if not is_repeat(question := make()):
            break
    return question
