"""The students' names from rows of cells, with an account of how they were read."""

import re

from tutor.classroom.classes import MOST_STUDENTS
from tutor.classroom.rosters.columns import (
    EAST_ASIAN,
    EMAIL,
    NameColumns,
    by_contents,
    by_headings,
    find_header,
    is_namelike,
)
from tutor.classroom.rosters.headings import ColumnHeading, heading, is_certain, is_title
from tutor.classroom.rosters.separators import CLASS_LIST
from tutor.classroom.sheets.files import ParsedList
from tutor.classroom.sheets.rows import SheetRow
from tutor.classroom.text import LONGEST_NAME
from tutor.rules.core.errors import Invalid

_BULLET = re.compile(r"^(\d{1,4}[.)] ?(?=\D)|[-*•–] )")
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv|phd|md)\.?", re.IGNORECASE)
_SPREADSHEET_ERROR = re.compile(r"#(REF!|N/A|NAME\?|VALUE!)")
_MOST_SHOWN = 8


def has_headings(rows: list[SheetRow]) -> bool:
    header = find_header(rows)
    return bool(header and {*map(heading, header.cells)} - {None, ColumnHeading.OTHER})


def read_names(rows: list[SheetRow]) -> ParsedList[str]:
    if len(rows) == 1 and _is_a_whole_list(rows[0]):
        rows = [SheetRow(rows[0].line, [cell]) for cell in rows[0].filled]
    header = find_header(rows)
    body = _body(rows, header)
    if not body:
        raise Invalid("No names were found. Paste them one to a line, or choose a file.")
    columns = _columns(header, body)
    named = [(row, name) for row in body if (name := _name(row, columns))]
    if not named:
        raise Invalid("No names were found in the list.")
    if len(named) > MOST_STUDENTS:
        raise Invalid(CLASS_LIST.too_many)
    # Several rows can come from one line, as a mail's recipients do.
    taken = {(row.line, *row.cells) for row, _ in named}
    left = [
        row
        for row in rows
        if (row.line, *row.cells) not in taken and not (header and row.cells == header.cells)
    ]
    notes = [f"Line {row.line} was left out: “{', '.join(row.filled)[:60]}”." for row in left]
    if len(notes) > _MOST_SHOWN:
        notes[_MOST_SHOWN - 1 :] = [f"{len(notes) - _MOST_SHOWN + 1} more lines were left out."]
    return ParsedList([name for _, name in named], [*filter(None, [columns.note]), *notes])


def _is_a_whole_list(row: SheetRow) -> bool:
    names = [cell for cell in row.cells if is_namelike(cell) and not heading(cell)]
    return sum(row.as_prose or " " in name for name in names) > 2


def _body(rows: list[SheetRow], header: SheetRow | None) -> list[SheetRow]:
    """The rows without titles, headings and totals."""
    if header:
        _check_above(rows, header)
        rows = [row for row in rows if row.line > header.line and row.cells != header.cells]
    start, end = int(not header and _stands_apart(rows)), len(rows)
    while not header and start < end and _is_about_the_list(rows[start]):
        start += 1
    while start < end and _is_about_the_list(rows[end - 1]):
        end -= 1
    return rows[start:end]


def _stands_apart(rows: list[SheetRow]) -> bool:
    """Whether the first row is a lone cell, with a gap between it and a table."""
    lone = [row for row in rows if len(row.filled) == 1]
    return (
        len(rows) > 2
        and lone == rows[:1]
        and rows[1].line - rows[0].line > rows[2].line - rows[1].line
    )


def _is_about_the_list(row: SheetRow) -> bool:
    first, *rest = row.filled
    if first.endswith(":"):
        return True
    return is_title(first) and not any(map(is_namelike, rest))


def _check_above(rows: list[SheetRow], header: SheetRow) -> None:
    """What is above the headings is dropped, so it had better not be students."""
    above = [row for row in rows if row.line < header.line and not _is_about_the_list(row)]
    if sum(len(row.filled) >= len(header.filled) for row in above) > 2:
        raise Invalid(
            f"Line {header.line} looks like headings (“{header.filled[0]}”), but there seem to be "
            "students above it. Keep one list, with its headings at the top."
        )


def _columns(header: SheetRow | None, body: list[SheetRow]) -> NameColumns:
    if header is None:
        return by_contents(body, None)
    if len(header.cells) == 1 and any(len(row.cells) > 1 for row in body):
        # That was a title, or the names have commas in them.
        return by_contents(body, header if is_certain(header.cells[0]) else None)
    for row in body:
        if row.as_prose and not header.as_prose and len(row.cells) > len(header.cells):
            raise Invalid(
                f"Line {row.line} has more cells than there are headings. "
                "If a name has a comma, put it in quotation marks."
            )
    return by_headings(header, body) or by_contents(body, header)


def _name(row: SheetRow, columns: NameColumns) -> str:
    parts = [cell for column in columns.numbers if (cell := row.cell(column))]
    if len(" ".join(parts)) > 3 * LONGEST_NAME:
        raise _too_long(row)
    if any(_SPREADSHEET_ERROR.fullmatch(part) or "\ufffd" in part for part in parts):
        raise Invalid(
            f"The name on line {row.line} is damaged: “{' '.join(parts)}”. Type it again."
        )
    parts = [_BULLET.sub("", EMAIL.sub("", part)).strip(" ,;") for part in parts]
    family_last = columns.family_last
    if len(parts) == 1 and (turned := _last_first(parts[0])):
        parts, family_last = turned, True
    if family_last and (all(map(EAST_ASIAN.match, parts)) or _SUFFIX.fullmatch("".join(parts[:1]))):
        parts.reverse()
    name = " ".join(" ".join(parts).split())
    if len(name) > LONGEST_NAME:
        raise _too_long(row)
    return name if any(map(str.isalnum, name)) else ""


def _last_first(cell: str) -> list[str] | None:
    """The given name and then the family name, if the cell has them the other way round."""
    family, _, given = (part.strip() for part in cell.partition(","))
    turned = is_namelike(family) and is_namelike(given) and "," not in given
    return [given, family] if turned and not _SUFFIX.fullmatch(given) else None


def _too_long(row: SheetRow) -> Invalid:
    return Invalid(
        f"The name on line {row.line} has more than {LONGEST_NAME} characters. "
        "Put each student on a line of their own."
    )
