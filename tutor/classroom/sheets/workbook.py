"""Rows of cells from an Excel workbook, without unpacking more than a list needs."""

import re
import warnings
from contextlib import closing
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from tutor.classroom.sheets.rows import MOST_COLUMNS, ListFormat, SheetRow, row
from tutor.rules.core.errors import Invalid

_LARGEST_UNPACKED = 8 * 1024 * 1024
_MOST_SHEETS = 30
# A sheet can claim a million rows at no cost.
_LAST_ROW = 20_000
# The reader makes an object of each XML element, and a bare one takes only 4 bytes. A spreadsheet
# program spends over 11 bytes on each, so its workbooks reach the limit on size before these.
_MOST_ELEMENTS = 750_000
_MOST_ELEMENTS_AT_ONCE = 100_000
# The reader lets go of what it holds after each row and each shared text.
_END_OF_ITEM = re.compile(rb"</(?:\w+:)?(?:row|si)>")

# The rows of each sheet, by its title.
Workbook = dict[str, list[SheetRow]]

# openpyxl warns of each decoration that it cannot keep, and we keep none.
warnings.filterwarnings("ignore", module="openpyxl")


def filled_sheets(data: bytes, format: ListFormat) -> Workbook:
    """The visible sheets that have something on them."""
    # It is slow to import, and most runs of the site never need it.
    from openpyxl import load_workbook

    try:
        _check_size(data, format)
        book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
        with closing(book):
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            return {sheet.title: rows for sheet in visible if (rows := _rows(sheet, format))}
    except Invalid:
        raise
    except Exception as error:
        # A damaged workbook can raise nearly anything, from zipfile, zlib, XML or openpyxl.
        raise _unreadable(format) from error


def _check_size(data: bytes, format: ListFormat) -> None:
    with ZipFile(BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > _LARGEST_UNPACKED:
            raise _too_large(format)
        elements = 0
        for part in parts:
            # Only these are unpacked a piece at a time.
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise _unreadable(format)
            with archive.open(part) as file:
                content = file.read(part.file_size + 1).replace(b"\0", b"")
            # An entity can grow without limit, and no spreadsheet writes one.
            if b"<!ENTITY" in content or len(re.findall(rb"[<:]sheet\s", content)) > _MOST_SHEETS:
                raise _too_large(format)
            if (elements := elements + _count_elements(content)) > _MOST_ELEMENTS:
                raise _too_large(format)
            if max(map(_count_elements, _END_OF_ITEM.split(content))) > _MOST_ELEMENTS_AT_ONCE:
                raise _too_large(format)


def _count_elements(xml: bytes) -> int:
    return xml.count(b"<") - xml.count(b"</")


def _rows(sheet: Any, format: ListFormat) -> list[SheetRow]:
    rows: list[SheetRow] = []
    # Some programs state a sheet's size wrongly, so it is not asked.
    grid = sheet.iter_rows(1, _LAST_ROW, 1, MOST_COLUMNS, values_only=True)
    size = 0
    for line, values in enumerate(grid, 1):
        if values.count(None) < len(values):
            texts = ["" if value is None else str(value) for value in values]
            # Many cells can share one long text.
            if (size := size + sum(map(len, texts))) > _LARGEST_UNPACKED:
                raise _too_large(format)
            rows.append(row(line, texts, format))
        if len(rows) > format.most_rows:
            raise Invalid(format.too_many)
    return [each for each in rows if each.cells]


def _too_large(format: ListFormat) -> Invalid:
    return Invalid(
        f"The workbook is too large: it unpacks to far more than a {format.name} of 1 MB. "
        f"Copy the {format.items} into a new one, or paste them."
    )


def _unreadable(format: ListFormat) -> Invalid:
    return Invalid(f"This file is damaged, or is not an Excel workbook. {format.save_again}")
