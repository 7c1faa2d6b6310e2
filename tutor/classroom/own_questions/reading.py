"""Many questions at once, from Aiken text or from a spreadsheet, pasted or in a file."""

import re
from functools import partial

from tutor.classroom.own_questions.aiken import is_aiken, read_aiken
from tutor.classroom.own_questions.batch import QUESTION_LIST
from tutor.classroom.own_questions.headings import find_headings, find_separator
from tutor.classroom.own_questions.sheet import read_sheet
from tutor.classroom.sheets.files import ParsedList, read_list, read_one_sheet
from tutor.classroom.sheets.rows import NO_SEPARATOR, plain_lines, split
from tutor.classroom.sheets.workbook import Workbook
from tutor.drills.common.own import OwnQuestion
from tutor.rules.core.errors import Invalid
from tutor.rules.scoring.ruleset import RuleSet

# Text that was copied from a chat or from notes often comes between two of these.
_FENCE = re.compile(r"\A\s*```\w*$|^```\s*\Z", re.MULTILINE)


def read_questions(
    sent: str | bytes, rules: RuleSet, encoding: str | None = None
) -> ParsedList[OwnQuestion]:
    """The questions in pasted text or in a file. `rules` are for any hand that names none."""
    return read_list(
        sent,
        encoding,
        QUESTION_LIST,
        partial(_read_text, rules=rules),
        partial(_read_workbook, rules=rules),
    )


def _read_text(text: str, rules: RuleSet) -> ParsedList[OwnQuestion]:
    text = _FENCE.sub("", plain_lines(text, QUESTION_LIST))
    if not text.strip():
        raise Invalid("There are no questions here. Paste some, or choose a file.")
    if find_separator(text) == NO_SEPARATOR and is_aiken(text):
        return read_aiken(text, rules)
    return read_sheet(split(text, QUESTION_LIST, find_separator), rules, strict=True)


def _read_workbook(book: Workbook, rules: RuleSet) -> ParsedList[OwnQuestion]:
    headed = [title for title, rows in book.items() if find_headings(rows)]
    return read_one_sheet(book, headed, QUESTION_LIST, partial(read_sheet, rules=rules))
