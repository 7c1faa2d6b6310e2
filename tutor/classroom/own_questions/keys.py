"""Which answers a file calls right."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from tutor.classroom.own_questions.batch import quoted
from tutor.drills.common.own import AnswerKind
from tutor.rules.core.errors import Invalid

# Where the decimal mark is a comma, a spreadsheet stores "1,3" as the number 1.3.
_BETWEEN = re.compile(r"(?:\band\b|[\s,;.&+/()、])+")
# "2.0" is the second answer, but "2,000" is a score.
_DECIMALS = re.compile(r"(?<=[0-9])(?:[.,](?!000$)0+)?(?:e\+00)?$")


def right_answers(key: str, answers: Mapping[int, str]) -> list[int]:
    """The answers' numbers, from numbers (`1,3`), letters (`B`) or else an answer's own text."""
    if not key:
        raise Invalid("It does not say which answer is right.")
    numbers = _numbers(key)
    if numbers and all(map(answers.get, numbers)):
        return numbers
    if named := named_by_text(key, answers):
        return named
    raise Invalid(
        f"The right answer is given as {quoted(key)}, but there is no such answer. "
        "Give its number or its letter, such as 2 or B."
    )


def answer_number(label: str) -> int:
    """An answer's number from its label, which is a number or a letter: 2 for `2`, `B` or `b`."""
    return int(label) if label.isdigit() else ord(label.upper()) - ord("A") + 1


def kind_of_choice(right: Sequence[int]) -> AnswerKind:
    """How a question is answered, if its file does not say."""
    return "several" if right[1:] else "one"


def named_by_text(key: str, answers: Mapping[int, str]) -> list[int]:
    """The answer that has this text, if there is just one."""
    exact = [n for n, text in answers.items() if text == key]
    found = exact or [n for n, text in answers.items() if text.casefold() == key.casefold()]
    return [] if found[1:] else found


def _numbers(key: str) -> list[int]:
    plain = _DECIMALS.sub("", unicodedata.normalize("NFKC", key).lower())
    numbers = set()
    for word in filter(None, _BETWEEN.split(plain)):
        if not re.fullmatch("[1-9][0-9]?|[a-z]", word):
            return []
        numbers.add(answer_number(word))
    return sorted(numbers)
