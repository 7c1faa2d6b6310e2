"""Cleaning the names and notes that people type, and holding them to their limits."""

import unicodedata

from tutor.rules.core.errors import Invalid

LONGEST_NAME = 100
LONGEST_NOTICE = 1000
_JOINERS = "\u200c\u200d"


def tidy(text: str) -> str:
    """Text on one line, without what cannot be seen."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    if spaced.isprintable():
        return spaced
    seen = "".join(char for char in spaced if char.isprintable() or char in _JOINERS)
    return " ".join(seen.strip(f" {_JOINERS}").split())


def tidy_lines(text: str) -> str:
    """Text without empty lines, and without what cannot be seen."""
    return "\n".join(filter(None, map(tidy, text.splitlines())))


def read_name(typed: str) -> str:
    """The name of a class or a student."""
    name = tidy(typed)
    if not name:
        raise Invalid("Give a name.", "name")
    if len(name) > LONGEST_NAME:
        raise Invalid(f"A name can have at most {LONGEST_NAME} characters.", "name")
    return name


def read_paragraphs(typed: str, longest: int, field: str, too_long: str) -> str:
    """Text that keeps its line breaks. `too_long` is the refusal, with a place for `longest`."""
    text = "\n".join(map(tidy, typed.splitlines())).strip()
    if len(text) > longest:
        raise Invalid(too_long.format(longest=longest), field)
    return text


def read_notice(typed: str) -> str:
    too_long = "A notice can have at most {longest:,} characters."
    return read_paragraphs(typed, LONGEST_NOTICE, "notice", too_long)
