"""One thing that the coach says."""

from typing import Literal, NamedTuple

from tutor.rules.core.tiles import Tile

Spot = tuple[int, int]
"""A discard: its player, and its place in their river."""


class PlainWording(NamedTuple):
    """A remark's title and text in everyday words."""

    terms: str
    """The ids of the glossary terms that the usual wording may use, with spaces between."""
    title: str
    text: str


class Remark(NamedTuple):
    id: str
    title: str
    text: str
    tone: Literal["note", "good", "warning"] = "note"
    skill: str = ""
    """The skill whose lesson says more."""
    waits: tuple[Tile, ...] = ()
    culprits: tuple[Tile, ...] = ()
    """The waits that cause a furiten."""
    spots: frozenset[Spot] = frozenset()
    """The discards to point at."""
    plain: PlainWording | None = None
    """The remark in everyday words. Every remark that uses a glossary term needs one."""
