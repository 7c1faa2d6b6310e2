"""Aiken text: a question, its answers as `A.` or `A)`, and a line such as `ANSWER: B`."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from tutor.classroom.own_questions.batch import QUESTION_LIST, Batch, quoted
from tutor.classroom.own_questions.checking import TypedQuestion, checked
from tutor.classroom.own_questions.keys import answer_number, kind_of_choice, right_answers
from tutor.classroom.sheets.files import ParsedList
from tutor.classroom.text import tidy
from tutor.drills.common.own import OwnQuestion
from tutor.rules.core.errors import Invalid
from tutor.rules.scoring.ruleset import RuleSet

_OPTION = re.compile(r"[(（]?([a-zａ-ｚ])[.)．）]\s*(.*)", re.IGNORECASE)
_KEY = re.compile(r"(?:(?:correct|right) answers?|answers?|correct) ?[:：]\s*(.*)", re.IGNORECASE)
_WHY = re.compile(r"(?:why|explanation|feedback) ?[:：]\s*(.*)", re.IGNORECASE)
_NUMBERED = re.compile(r"(?:Q ?)?([0-9]{1,3})[.)] ")


class _Line(NamedTuple):
    number: int
    text: str


def is_aiken(text: str) -> bool:
    lines = [line.text for line in islice(_lines(text), QUESTION_LIST.most_rows)]
    return any(map(_KEY.match, lines)) or {1, 2} <= set(map(_option_number, lines))


def read_aiken(text: str, rules: RuleSet) -> ParsedList[OwnQuestion]:
    batch, blocks = Batch(), list(islice(_blocks(text), QUESTION_LIST.most_rows + 1))
    if len(blocks) > QUESTION_LIST.most_rows:
        raise Invalid(QUESTION_LIST.too_many)
    # A heading is not a question that has lost its answers.
    while blocks[1:] and _is_title(blocks[0]):
        batch.notes += [f"Line {n} was left out: {quoted(title)}." for n, title in blocks.pop(0)]
    numbers = [(found := _NUMBERED.match(block[0].text)) and int(found[1]) for block in blocks]
    if blocks[1:] and numbers == list(range(1, len(blocks) + 1)):
        batch.notes.append("The questions’ numbers were left out.")
        for block in blocks:
            block[0] = block[0]._replace(text=_NUMBERED.sub("", block[0].text, 1))
    for block in blocks:
        with batch.reading(f"Line {block[0].number}"):
            batch.questions.append(checked(_typed(block), rules))
    return batch.finished()


def _lines(text: str) -> Iterator[_Line]:
    lines = enumerate(text.split("\n"), 1)
    return (_Line(number, line) for number, typed in lines if typed and (line := tidy(typed)))


def _option_number(text: str) -> int | None:
    """1 for a line that begins `A.`, and so on."""
    found = _OPTION.match(text)
    return answer_number(unicodedata.normalize("NFKC", found[1])) if found else None


def _blocks(text: str) -> Iterator[list[_Line]]:
    """Each question's lines. An empty line before an answer or a key does not end a question."""
    block: list[_Line] = []
    keyed = False
    for line in _lines(text):
        if keyed:
            begins = True
        else:
            after_gap = bool(block) and line.number > block[-1].number + 1
            begins = after_gap and not _OPTION.match(line.text)
        if begins and not (_KEY.match(line.text) or _WHY.match(line.text)):
            yield block
            block, keyed = [], False
        keyed = keyed or bool(_KEY.match(line.text))
        block.append(line)
    yield block


def _is_title(block: list[_Line]) -> bool:
    return not any(
        "?" in text or _NUMBERED.match(text) or _OPTION.match(text) or _KEY.match(text)
        for _, text in block
    )


def _typed(block: list[_Line]) -> TypedQuestion:
    # A question may itself begin like an answer, as "A. D. Millington wrote…" does.
    start = next((n for n, line in enumerate(block) if n and _option_number(line.text) == 1), 0)
    if not start:
        raise Invalid(
            f"{quoted(block[0].text)} has no answers below it. "
            "Put each on a line of its own, beginning “A.”, “B.” and so on."
        )
    answers: dict[int, str] = {}
    keys, whys = [], []
    for number, text in block[start:]:
        if found := _KEY.match(text):
            keys.append(found[1])
        elif found := _WHY.match(text):
            whys.append(found[1])
        elif (found := _OPTION.match(text)) and _option_number(text) == len(answers) + 1:
            answers[len(answers) + 1] = found[2]
        else:
            raise Invalid(
                f"After answer {chr(ord('A') + len(answers) - 1)} should come the next letter or "
                f"“ANSWER:”, but line {number} is {quoted(text)}."
            )
    if len(keys) != 1:
        lines = "more than one line" if keys else "no line"
        raise Invalid(f"{quoted(block[0].text)} has {lines} such as “ANSWER: B”.")
    right = right_answers(keys[0], answers)
    prompt = "\n".join(line.text for line in block[:start])
    return TypedQuestion(prompt, kind_of_choice(right), answers, right, why="\n".join(whys))
