"""The part of a result's text that matched, and an address that opens at it."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple
from urllib.parse import quote

from tutor.course.context import Context
from tutor.course.passages import passage_text
from tutor.course.search.index import Hit
from tutor.course.search.spelling import fold
from tutor.figures.authored import read_authored
from tutor.rules.scoring.ruleset import RuleSet

_LENGTH = 36
_LEAD = 12


class Excerpt(NamedTuple):
    address: str
    words: list[tuple[str, bool]]
    """The excerpt's words, each with whether it matched the query."""


def as_read(hits: list[Hit], rules: RuleSet, names: str) -> Iterator[Hit]:
    """The hits with each lesson's text as this learner reads it, less those that they cannot."""
    for hit in hits:
        if not (lesson := hit.document.lesson):
            yield hit
            continue
        text = passage_text(Context(lesson, lesson.rules_for(rules)), hit.document.address)
        if text is not None:
            yield hit._replace(document=hit.document._replace(text=text.spelled(names)))


def excerpt(hit: Hit) -> Excerpt:
    words, address = hit.document.text.split(), hit.document.address
    matches = [hit.words.intersection(fold(word)) for word in words]
    # From the sentence where most of the query's words lie close together.
    at = max(
        (n for n, matched in enumerate(matches) if matched),
        key=lambda n: len(frozenset().union(*matches[n : n + _LENGTH - _LEAD])),
        default=0,
    )
    start = at
    while start and at - start < _LEAD and not words[start - 1].endswith((".", "?", "!")):
        start -= 1
    if not hit.document.lesson:
        start = 0 if len(words) <= _LENGTH else start
    elif start and len(opening := list(takewhile(str.isalpha, words[start : start + 5]))) > 2:
        # A browser scrolls to these words, or to the heading if it cannot find them.
        address += f"{'' if '#' in address else '#'}:~:text={quote(' '.join(opening))}"
    end = start + _LENGTH
    shown: list[tuple[str, bool]] = list(
        zip(map(read_authored, words[start:end]), map(bool, matches[start:end]), strict=True)
    )
    gap = [("…", False)]
    return Excerpt(address, gap * bool(start) + shown + gap * (end < len(words)))
