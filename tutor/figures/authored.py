"""Text from a lesson file, whose author may write tiles as bare mpsz."""

import re
from contextlib import suppress

from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import Sentence, SentencePart
from tutor.rules.core.notation import parse_tiles, pictured

# The 1920s were a decade.
_MPSZ = re.compile(r"(?<![\w.,])(?!1[6-9][0-9]0s)((?:[0-9]+[mpszfj])+)(?!\w)")


def read_authored(text: str) -> Sentence:
    """The text, with each word that is mpsz read as tiles."""
    parts: list[SentencePart] = []
    for part in Sentence(text).parts:
        parts += map(_word, _MPSZ.split(part)) if isinstance(part, str) else [part]
    return Sentence(*parts)


def _word(piece: str) -> str:
    with suppress(Invalid):
        if _MPSZ.fullmatch(piece) and parse_tiles(piece):
            return pictured(piece)
    return piece
