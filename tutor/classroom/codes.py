"""The short codes by which a room joins a class or a live quiz."""

import secrets
from collections.abc import Callable

from tutor.accounts.lifecycle import folded

CODE_LENGTH = 6
# No vowel, so that no code is a word, and nothing that looks like something else from afar.
_CODE_LETTERS = "CDFHJKMNPRTVWX34679"


def unused_code(is_taken: Callable[[str], object]) -> str:
    while True:
        code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))
        if not is_taken(code):
            return code


def read_code(typed: str) -> str:
    """A code as it is stored, however it was spaced and whatever its case."""
    return "".join(filter(str.isalnum, folded(typed))).upper()
