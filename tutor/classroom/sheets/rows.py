"""Rows of cells from text, whatever separates them."""

import csv
import io
import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from tutor.rules.core.errors import Invalid

MOST_COLUMNS = 100
# A comma comes last, since it may be inside a cell.
SEPARATORS = "\t;|,"
NO_SEPARATOR = "\x1f"
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f]")


class ListFormat(NamedTuple):
    """What a file is a list of: how its cells are kept, its limit, and the words for its errors."""

    name: str
    """Such as "class list"."""
    items: str
    """Such as "names"."""
    most_rows: int
    too_many: str
    several_sheets: str
    """The refusal of a workbook, with a place for the `titles` of its sheets."""
    tidy: Callable[[str], str]

    @property
    def too_large(self) -> str:
        return f"A {self.name} can be at most 1 MB. Save just the {self.items}, or paste them."

    @property
    def save_again(self) -> str:
        return f"Save the list as CSV or .xlsx, or paste the {self.items}."


class SheetRow(NamedTuple):
    line: int
    cells: list[str]
    """The row's cells, without the empty ones at the end."""
    as_prose: bool = False
    """Whether a comma and a space came between the cells, as in "Müller, Renée"."""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def row(line: int, values: Iterable[str], format: ListFormat, as_prose: bool = False) -> SheetRow:
    cells = [format.tidy(value) for value in values]
    while cells and not cells[-1]:
        cells.pop()
    return SheetRow(line, cells, as_prose)


def plain_lines(text: str, format: ListFormat) -> str:
    """The text with one kind of line end. Raises `Invalid` if it is not text at all."""
    # Old programs end a file with one of these.
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if control := _CONTROLS.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise Invalid(
            f"This is not a list of text: line {line} has a control character. {format.save_again}"
        )
    return re.sub("\r\n|[\r\v\f\x85\u2028\u2029]", "\n", text)


def split(text: str, format: ListFormat, find_separator: Callable[[str], str]) -> list[SheetRow]:
    """The rows that have something in them. `find_separator` is asked if the text names none."""
    text = plain_lines(text, format)
    if declared := re.match(r'"?sep=([\t;|,:])"?\W*?\n', text):
        return parse("\n" + text[declared.end() :], declared[1], format)
    return parse(text, find_separator(text), format)


def parse(text: str, separator: str, format: ListFormat) -> list[SheetRow]:
    lines = [*io.StringIO(text), "\n", "\n"]
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows: list[SheetRow] = []
    line = 1
    try:
        for values in reader:
            # Only an open quotation swallows the blank lines that were added at the end.
            if values and reader.line_num == len(lines):
                raise Invalid(f"Line {line} opens a quotation mark that is never closed.")
            if "".join(values).strip():
                as_prose = separator == "," and ", " in lines[line - 1]
                rows.append(row(line, values[:MOST_COLUMNS], format, as_prose))
            if len(rows) > format.most_rows:
                raise Invalid(format.too_many)
            line = reader.line_num + 1
    except csv.Error:
        raise Invalid(f"Line {line} is far too long to be part of a {format.name}.") from None
    return [each for each in rows if each.cells]
