"""The row that says what each column of a sheet of questions holds."""

import csv
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from tutor.classroom.own_questions.keys import answer_number
from tutor.classroom.sheets.rows import MOST_COLUMNS, NO_SEPARATOR, SEPARATORS, SheetRow

# A template has its title and instructions above the headings.
_ROWS_SEARCHED = 40
_WORDS = {
    "prompt": "questions?( text)?|prompt|frage|pregunta",
    "correct": "(correct|right)( (answer ?s?|options?))?|answer key|key|solution|richtig|correcta",
    "why": "why|(answer )?explanation|feedback|reason",
    "kind": "kind",
    "tiles": "tiles",
    "hand": "hand",
    "pick_from": "pick from",
    "lone_answer": "answers?",
}
_ANSWER = re.compile(r"(?:answer|option|choice|antwort|respuesta) ?([1-9][0-9]?|[a-z])|([a-j])")
# As in "Answer 1 - max 75 characters" and "Correct answer(s)".
_REMARK = re.compile(r"\(.*?\)|\s[-–—]\s.*|(?:\n|\bmax\b|\bchoose\b).*", re.DOTALL)


class SheetHeadings(NamedTuple):
    row: SheetRow
    columns: dict[str | int, list[int]]
    """The columns of each part of a question. An answer goes by its number."""


def find_headings(rows: Sequence[SheetRow]) -> SheetHeadings | None:
    for row in rows[:_ROWS_SEARCHED]:
        columns: dict[str | int, list[int]] = {}
        for column, cell in enumerate(row.cells):
            if part := _part(cell):
                columns.setdefault(part, []).append(column)
        if "prompt" in columns and len(columns) > 1:
            # A column called just "Answer" is the right one, unless another column is.
            if lone := columns.pop("lone_answer", None):
                columns.setdefault("correct", lone)
            return SheetHeadings(row, columns)
    return None


def find_separator(text: str) -> str:
    """The separator that gives a row of headings. A question may have any of them in it."""
    lines = text.lstrip().split("\n", _ROWS_SEARCHED)[:_ROWS_SEARCHED]
    for separator in SEPARATORS:
        with suppress(csv.Error):
            cells = csv.reader(lines, delimiter=separator, skipinitialspace=True)
            if find_headings([SheetRow(0, each[:MOST_COLUMNS]) for each in cells]):
                return separator
    return NO_SEPARATOR


def _part(heading: str) -> str | int | None:
    plain = _REMARK.sub("", unicodedata.normalize("NFKC", heading.strip()[:200]).lower())
    plain = " ".join(re.findall(r"[^\W_]+|#", plain))
    if found := _ANSWER.fullmatch(plain):
        return answer_number(found[1] or found[2])
    return next((part for part, words in _WORDS.items() if re.fullmatch(words, plain)), None)
