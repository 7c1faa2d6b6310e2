"""The names in the To line of a mail, such as `Ann Lee <ann@example.org>, Ben Ode <…>`."""

import re

from tutor.classroom.rosters.columns import EMAIL
from tutor.classroom.rosters.separators import CLASS_LIST
from tutor.classroom.sheets.rows import SheetRow, row
from tutor.classroom.text import tidy
from tutor.rules.core.errors import Invalid

_LABEL = re.compile(r"^ *(to|cc|bcc):", re.IGNORECASE | re.MULTILINE)
_SEPARATOR = re.compile(r"\s*[,;]")
_ANOTHER_LINE = re.compile(r"\n *[^;\s]")
_AROUND_A_NAME = " ,\"'"


def read_recipients(text: str) -> list[SheetRow] | None:
    """A row for each recipient, or None if the text is not a list of recipients.

    `email.utils` is of no use here, since mail programs show semicolons between recipients and
    leave “Lee, Ann” unquoted, and the standard allows neither.
    """
    is_labelled = bool(_LABEL.match(text.lstrip()))
    if not is_labelled and not any(line.count("<") > 1 for line in text.splitlines()):
        return None
    text = _LABEL.sub(";", text)
    if is_labelled and not EMAIL.search(text):
        text = text if ";" in text.strip()[1:] else text.replace(",", ";")
    entries: list[tuple[int, str]] = []
    line, end = 1, 0
    for address in EMAIL.finditer(text):
        before = text[end : address.start()]
        if not is_labelled and not (
            _SEPARATOR.match(before) if end else "\n" not in before.strip()
        ):
            return None
        line, end = line + before.count("\n"), address.end()
        entries += [(line, name) for name in _names(before) or [address[0]]]
    rest = _names(text[end:])
    if (rest and not is_labelled) or _ANOTHER_LINE.search(text, end):
        return None
    entries += [(line, name) for name in rest]
    if len(entries) > CLASS_LIST.most_rows:
        raise Invalid(CLASS_LIST.too_many)
    return [each for line, name in entries if (each := row(line, [name], CLASS_LIST)).cells]


def _names(text: str) -> list[str]:
    return [name for part in text.split(";") if (name := tidy(part).strip(_AROUND_A_NAME))]
