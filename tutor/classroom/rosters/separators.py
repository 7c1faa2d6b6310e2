"""A class list's rows: its limits, and what separates its cells."""

import re

from tutor.classroom.classes import MOST_STUDENTS
from tutor.classroom.rosters.headings import ColumnHeading, heading
from tutor.classroom.sheets.rows import NO_SEPARATOR, SEPARATORS, ListFormat, SheetRow, parse, split
from tutor.classroom.text import tidy

CLASS_LIST = ListFormat(
    "class list",
    "names",
    3 * MOST_STUDENTS,
    f"The list has more than {MOST_STUDENTS:,} students, the most that a class can have.",
    "The workbook has several sheets that could be the class: {titles}.",
    tidy,
)


def split_names(text: str) -> list[SheetRow]:
    # Chinese and Japanese keyboards have their own.
    text = text.replace("，", ",").replace("、", ",").replace("；", ";")
    return split(text, CLASS_LIST, _separator)


def _separator(text: str) -> str:
    found = (each for each in SEPARATORS if each in text and _separates(each, text))
    return next(found, NO_SEPARATOR)


def _separates(separator: str, text: str) -> bool:
    rows = parse(text, separator, CLASS_LIST)
    divided = [each for each in rows if len(each.cells) > 1 and each.cells[0][:1] != "="]
    if any(
        heading(cell) not in (None, ColumnHeading.OTHER) for each in divided for cell in each.cells
    ):
        return True
    # A spreadsheet pads its short rows, and those count too.
    lines = [line for line in text.split("\n") if line.strip(f" {separator}")]
    padded = sum(line.rstrip(" ").endswith(separator) for line in lines)
    if 2 * (len(divided) + padded) > len(rows):
        return True
    # On a few lines, a tab after a whole name begins a remark, and one inside a name is a space.
    only_tabs = separator == "\t" and not re.search("[;|,]", text)
    return only_tabs and bool(divided) and all(" " in each.cells[0] for each in divided)
