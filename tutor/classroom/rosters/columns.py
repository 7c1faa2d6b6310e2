"""Which columns hold the names: told by their headings, or else by what is in them."""

import re
from typing import NamedTuple

from tutor.classroom.rosters.headings import (
    ColumnHeading,
    heading,
    is_certain,
    is_doubtful,
    is_title,
)
from tutor.classroom.sheets.rows import SheetRow
from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import listed

EMAIL = re.compile(r"[<(]?(?<![\w.+'-])[\w.+'-]+@[\w-]+\.[\w.-]+[>)]?")
# These scripts put the family name first, and a name can be one character.
EAST_ASIAN = re.compile("[\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")
_HOW_FAR_DOWN = 30
_ADVICE = "Head the students' column “Name”, or two columns “First name” and “Last name”."
_JOINED = (
    "Two columns with no headings were joined in their order. If that is the wrong way round, "
    "undo this and head them “Last name” and “First name”."
)


class NameColumns(NamedTuple):
    numbers: list[int]
    """The columns' numbers, in the order in which their cells make a name."""
    note: str = ""
    family_last: bool = False
    """Whether the last is known to be the family name."""


def find_header(rows: list[SheetRow]) -> SheetRow | None:
    """The row near the top that has most headings. Of equals the later, since titles come first."""
    top = rows[:_HOW_FAR_DOWN]
    best, most = None, 1
    for row in top:
        weight = _weight(row, top)
        if weight >= most and not (best and best.cells == row.cells):
            best, most = row, weight
    return best


def _weight(row: SheetRow, top: list[SheetRow]) -> int:
    """How much a row looks like headings, and not like Gary Player or "Ann Lee, Student"."""
    kinds = {column: kind for column, cell in enumerate(row.cells) if (kind := heading(cell))}
    if not kinds or any(map(EMAIL.search, row.cells)):
        return 0
    weight = sum(1 if kind is ColumnHeading.OTHER else 2 for kind in kinds.values())
    column, *more = kinds
    cell = row.cells[column]
    others = [other for other in top if other.cells != row.cells]
    if any(len(other.cells) > 1 and other.cell(column) == cell for other in others):
        return 0
    if more or (kinds[column] is not ColumnHeading.OTHER and is_certain(cell)):
        return weight
    above = [other for other in others if other.line < row.line and not is_title(other.filled[0])]
    if any(len(other.filled) >= len(row.filled) for other in above):
        return 0
    if len(row.filled) == 1:
        return 0 if kinds[column] is ColumnHeading.OTHER else weight
    among_roles = any(len(other.cells) > 1 and heading(other.cell(column)) for other in others)
    return 0 if among_roles or is_doubtful(cell) or cell.endswith(":") else weight


def by_headings(header: SheetRow, body: list[SheetRow]) -> NameColumns | None:
    found: dict[ColumnHeading | None, list[int]] = {kind: [] for kind in (*ColumnHeading, None)}
    for column, cell in enumerate(header.cells):
        # "Student" may head their numbers.
        if any(_has_name(row.cell(column)) for row in body):
            found[heading(cell)].append(column)
    whole, given, family = (
        found[ColumnHeading.WHOLE],
        found[ColumnHeading.GIVEN],
        found[ColumnHeading.FAMILY],
    )
    if len(whole) > 1:
        whole = [column for column in whole if _mostly_names(body, column)] or whole
    if given and family:
        whole = []
    elif len(whole) == 1 and (given or family):
        # Beside "Vorname" or "Surname", a plain "Name" is the other part, unless it has both.
        part = (given or family)[0]
        if _includes(body, whole[0], part):
            given = family = []
        else:
            given, family, whole = given or whole, family or whole, []
    for rivals in (whole, given, family):
        if len({tuple(row.cell(column) for row in body) for column in rivals}) > 1:
            raise _ambiguous([f"“{header.cells[column]}”" for column in rivals])
    numbers = whole[:1] or [*given[:1], *found[ColumnHeading.MIDDLE][:1], *family[:1]]
    if not numbers:
        for column, cell in enumerate(header.cells):
            is_for_names = heading(cell) not in (None, ColumnHeading.OTHER)
            if is_for_names and not any(row.cell(column) for row in body):
                raise Invalid(f"There are no names under “{cell}”.")
        return None
    titles = listed([f"“{header.cells[column]}”" for column in numbers])
    note = f"The names are those under {titles}."
    return NameColumns(numbers, note, family_last=bool(given and family))


def by_contents(body: list[SheetRow], header: SheetRow | None) -> NameColumns:
    width = max(len(row.cells) for row in body)
    used = [
        column
        for column in range(width)
        if 2 * sum(_has_name(row.cell(column)) for row in body) >= len(body)
        and not (header and heading(header.cell(column)) is ColumnHeading.OTHER)
    ]
    if not used:
        raise Invalid("No names were found: only numbers, e-mail addresses or other details.")
    likely = [column for column in used if _mostly_names(body, column)]
    likely = likely or [column for column in used if _mostly_long(body, column)] or used
    varied = [column for column in likely if not _repeats(body, column)]
    # What repeats is a group or a level, though beside a first name it may be a family's name.
    if len(varied) > 1 or (varied and _mostly_long(body, varied[0])):
        likely = varied
    if len(likely) == 1:
        return NameColumns(likely, f"The names are those in column {likely[0] + 1}." * (width > 1))
    if len(likely) == 2 and likely[1] == likely[0] + 1:
        long = [_mostly_long(body, column) for column in likely]
        as_prose = all(row.as_prose for row in body if len(row.cells) > 1)
        if as_prose and (not all(long) or (header and len(header.cells) == 1)):
            return NameColumns(
                likely[::-1], "The names were read as “Last, First”.", family_last=True
            )
        if not any(long):
            return NameColumns(likely, _JOINED)
    samples = {column: next(filter(None, (row.cell(column) for row in body))) for column in likely}
    raise _ambiguous([f"column {column + 1} (“{cell[:40]}”)" for column, cell in samples.items()])


def is_namelike(cell: str) -> bool:
    letters = sum(map(str.isalpha, cell))
    return (letters > 1 or bool(EAST_ASIAN.match(cell))) and not re.search(r"[\d@=/:_]", cell)


def _has_name(cell: str) -> bool:
    """More than a number, a date or an e-mail address."""
    return bool(re.search(r"[^\d\s.,:/()-]", EMAIL.sub("", cell)))


def _mostly_names(body: list[SheetRow], column: int) -> bool:
    return 2 * sum(is_namelike(row.cell(column)) for row in body) > len(body)


def _mostly_long(body: list[SheetRow], column: int) -> bool:
    return 2 * sum(" " in row.cell(column) for row in body) > len(body)


def _repeats(body: list[SheetRow], column: int) -> bool:
    return 2 * len({row.cell(column) for row in body}) <= len(body)


def _includes(body: list[SheetRow], whole: int, part: int) -> bool:
    pairs = [(row.cell(whole), row.cell(part)) for row in body if row.cell(part)]
    return 2 * sum(" " in name and piece in name for name, piece in pairs) > len(pairs)


def _ambiguous(rivals: list[str]) -> Invalid:
    return Invalid(f"More than one column could hold the names: {listed(rivals[:5])}. {_ADVICE}")
