"""Reading a class list as a teacher saved it: bytes, then text, then rows, then names."""

from tutor.classroom.rosters.names import has_headings, read_names
from tutor.classroom.rosters.recipients import read_recipients
from tutor.classroom.rosters.separators import CLASS_LIST, split_names
from tutor.classroom.sheets.files import ParsedList, read_list, read_one_sheet
from tutor.classroom.sheets.workbook import Workbook


def read_roster(sent: str | bytes, encoding: str | None = None) -> ParsedList[str]:
    """The students' names in pasted text or in a file."""
    return read_list(sent, encoding, CLASS_LIST, _read_text, _read_workbook)


def _read_text(text: str) -> ParsedList[str]:
    return read_names(read_recipients(text) or split_names(text))


def _read_workbook(book: Workbook) -> ParsedList[str]:
    """A class list needs no headings, so if no sheet has them, any sheet could be the list."""
    headed = [title for title, rows in book.items() if has_headings(rows)]
    return read_one_sheet(book, headed or list(book), CLASS_LIST, read_names)
