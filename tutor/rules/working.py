"""What every game's scoring returns."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from tutor.rules.explanation import Explanation
from tutor.rules.layout import Evidence


class Line(NamedTuple):
    """Something that scored: a yaku and its han, or a part of the hand and its fu."""

    id: str
    value: int
    evidence: Evidence = ()


class Working(ABC):
    """A scored hand. The numbers are ready at once; the words are made when asked for."""

    points: int
    """What all payers pay together."""
    total: int
    """The points, with counters and deposits."""

    @abstractmethod
    def as_result(self) -> dict[str, Any]:
        """The result as `score --jsonl` writes it."""

    @abstractmethod
    def explain(self) -> Explanation:
        """The whole working, for a person."""
