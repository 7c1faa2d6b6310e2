"""Why a move is not allowed."""

from typing import NamedTuple

from tutor.rules.core.errors import Refusal
from tutor.rules.core.tiles import Tile


class Objection(NamedTuple):
    id: str
    """Names the rule, and never changes."""
    reason: str
    """The reason in a beginner's words, with tiles written in mpsz."""
    tiles: tuple[Tile, ...] = ()


class Illegal(Refusal):
    """A move was made in spite of an objection."""

    code = "illegal"

    def __init__(self, objection: Objection) -> None:
        super().__init__(objection.reason)
        self.objection = objection
