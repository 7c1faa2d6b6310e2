"""Reading a list that a teacher pasted or uploaded, whether it is text or a workbook."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from tutor.classroom.sheets.encodings import OLDER_ENCODINGS, guess_encoding
from tutor.classroom.sheets.rows import ListFormat, SheetRow
from tutor.classroom.sheets.workbook import Workbook, filled_sheets
from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import listed

LARGEST = 1024 * 1024

_WORKBOOK = b"PK\x03\x04"
_OTHER_KINDS = {
    b"\xd0\xcf\x11\xe0": "an old Excel or Word file, or one with a password",
    b"%PDF": "a PDF",
    b"{\\rtf": "a rich text document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"<?xml": "an XML file",
    b"<!doctype": "a web page",
    b"<html": "a web page",
}


_Item = TypeVar("_Item")


class ParsedList(NamedTuple, Generic[_Item]):
    items: list[_Item]
    notes: list[str]
    """Sentences for the teacher on what was taken and what was left."""
    encoding: str | None = None
    """The encoding that the file was read as, if it was not Unicode and so may be wrong."""


def read_list(
    sent: str | bytes,
    encoding: str | None,
    format: ListFormat,
    read_text: Callable[[str], ParsedList[_Item]],
    read_workbook: Callable[[Workbook], ParsedList[_Item]],
) -> ParsedList[_Item]:
    """Read pasted text, or a file. A file's kind is told from its contents, not from its name."""
    if len(sent.encode(errors="replace") if isinstance(sent, str) else sent) > LARGEST:
        raise Invalid(format.too_large)
    if isinstance(sent, str):
        return read_text(sent)
    if sent.startswith(_WORKBOOK):
        return read_workbook(filled_sheets(sent, format))
    text, encoding = _decoded(sent, encoding, format)
    return read_text(text)._replace(encoding=encoding if encoding in OLDER_ENCODINGS else None)


def read_one_sheet(
    book: Workbook,
    likely: list[str],
    format: ListFormat,
    read_rows: Callable[[list[SheetRow]], ParsedList[_Item]],
) -> ParsedList[_Item]:
    """Read the sheet whose title is in `likely`. Raises `Invalid` if there are several."""
    if len(likely) > 1:
        titles = listed([f"“{title}”" for title in likely])
        which = format.several_sheets.format(titles=titles)
        raise Invalid(f"{which} Paste the right one, or save it alone.")
    parsed = read_rows(book[likely[0]] if likely else [])
    if len(book) > 1:
        parsed.notes.insert(0, f"Only the sheet “{likely[0]}” was read.")
    return parsed


def _decoded(data: bytes, encoding: str | None, format: ListFormat) -> tuple[str, str]:
    """The file's text, and the encoding that was used, which is guessed if none is given."""
    for start, kind in _OTHER_KINDS.items():
        if data[:20].lower().startswith(start.lower()):
            raise Invalid(f"This is {kind}. {format.save_again}")
    if not (encoding := encoding or guess_encoding(data)):
        raise Invalid(
            "This file is not a list of text, or is damaged, or its encoding cannot be told. "
            f"Save it again, choose its encoding, or paste the {format.items}.",
            "encoding",
        )
    try:
        return data.decode(encoding), encoding
    except UnicodeError:
        label = OLDER_ENCODINGS.get(encoding, "Unicode")
        raise Invalid(
            f"This file cannot be read as {label}. Choose its encoding.", "encoding"
        ) from None
