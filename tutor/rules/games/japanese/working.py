"""A hand scored in han and fu: what riichi's working and the older game's have in common."""

from collections.abc import Sequence
from typing import Any, Generic, Protocol, TypeVar

from tutor.rules.core.position import Position
from tutor.rules.games.japanese.payments import Limit, Payout
from tutor.rules.scoring.win import Win
from tutor.rules.scoring.working import Line, Working


class JapaneseValue(Protocol):
    """What one reading is worth. Each game counts these in its own way."""

    @property
    def win(self) -> Win: ...
    @property
    def han_lines(self) -> list[Line]: ...
    @property
    def fu_lines(self) -> list[Line]: ...
    @property
    def han(self) -> int: ...
    @property
    def fu(self) -> int: ...
    @property
    def yakuman(self) -> int: ...
    @property
    def limit(self) -> Limit | None: ...
    @property
    def base(self) -> int: ...
    @property
    def payout(self) -> Payout: ...


_Value = TypeVar("_Value", bound=JapaneseValue)


class JapaneseWorking(Working, Generic[_Value]):
    def __init__(self, position: Position, values: list[_Value]) -> None:
        self.position = position
        self.values = values
        """Every reading's value, the best first."""
        self.best = best = values[0]
        self.yaku = {line.id: line.value for line in best.han_lines}
        self.yakuman = best.yakuman
        self.han = None if best.yakuman else best.han
        self.fu = None if best.yakuman else best.fu
        # A reading's position has no counters or deposits in a game that does not know them.
        paid, counted = best.payout, best.win.position
        self.points = paid.points
        self.total = paid.total(counted.honba, counted.sticks)

    @property
    def counts(self) -> dict[str, int | None]:
        return {"han": self.han, "fu": self.fu, "points": self.points}

    @property
    def equal_counts(self) -> list[dict[str, int | None]]:
        equals = equal_best(self.values)[1:]
        return [self.counts, *({**self.counts, "han": each.han, "fu": each.fu} for each in equals)]

    @property
    def spoken(self) -> str:
        return self.best.payout.spoken

    @property
    def facts(self) -> dict[str, str]:
        best = self.best
        return {"limit": best.limit.id if best.limit else "none", "base": f"{best.base:,}"}

    def _fu_items(self) -> list[dict[str, Any]]:
        """The sources of fu, as a result lists them."""
        notation = self.best.win.notation
        return [
            {"id": id, "fu": fu, "tiles": notation(evidence)}
            for id, fu, evidence in self.best.fu_lines
        ]


def equal_best(values: Sequence[_Value]) -> list[_Value]:
    """The readings that are worth as much as the first, which must be the best."""
    return [value for value in values if value.payout.points == values[0].payout.points]
