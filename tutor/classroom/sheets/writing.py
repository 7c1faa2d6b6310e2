"""Writing a CSV file that Excel opens rightly, and in which no user's text runs as a formula."""

import csv
import io
import re
from collections.abc import Iterable

# Where the decimal mark is a comma, Excel starts a new cell at a semicolon.
_CELL_START = r"(^|[;\t\r\n])"
_BEFORE_FORMULA = r"""(?=(?:["']|[^\S\t\r\n])*[-=+@－＝＋＠])"""


def write_csv(rows: Iterable[Iterable[str | float | None]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(
        [_escape_formulas(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    # Without the byte order mark, Excel would not read it as UTF-8.
    return text.getvalue().encode("utf-8-sig")


def _escape_formulas(text: str) -> str:
    """The text with an apostrophe wherever a formula could begin."""
    return re.sub(_CELL_START + _BEFORE_FORMULA, r"\1'", text)


def unescape_formulas(cell: str) -> str:
    """A cell's text as it was before `write_csv` wrote it."""
    return re.sub(f"{_CELL_START}'{_BEFORE_FORMULA}", r"\1", cell)
