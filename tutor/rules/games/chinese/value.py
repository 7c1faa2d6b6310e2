"""One reading's value in Hong Kong and in Taiwan, where the winner's patterns add up to a count."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from tutor.rules.core.layout import Layout
from tutor.rules.core.position import Position
from tutor.rules.core.tiles import Tile
from tutor.rules.games.chinese.shapes import lay_out_unfinished, with_flowers
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.scoring.settlement import Payment
from tutor.rules.scoring.win import Win
from tutor.rules.scoring.working import Line, total


@dataclass(frozen=True)
class ChineseValue(ABC):
    """The patterns of one reading. A subclass says where the count stops, and how it is paid."""

    position: Position
    rules: RuleSet
    win: Win | None
    """The reading that is valued, or None for a win on flowers alone."""
    lines: list[Line]

    count_id: ClassVar[str]
    """What the game counts in: `faan` or `tai`."""

    @abstractmethod
    def limited(self, count: int) -> int:
        """The count, or the house's limit if that is lower."""

    @abstractmethod
    def payments_for(self, count: int) -> list[Payment]:
        """What this winner would be paid for a hand of so many faan or tai."""

    def has(self, *patterns: str) -> bool:
        """Whether any of these patterns scores."""
        return any(line.id in patterns for line in self.lines)

    @property
    def is_limit_hand(self) -> bool:
        """Whether it has a pattern that is worth the limit, with nothing added."""
        return False

    @property
    def count(self) -> int:
        return self.limited(total(self.lines))

    @property
    def is_past_limit(self) -> bool:
        return self.count < total(self.lines)

    @property
    def payments(self) -> list[Payment]:
        return self.payments_for(self.count)

    def points_for(self, count: int) -> int:
        return sum(paid.amount for paid in self.payments_for(count))

    @property
    def points(self) -> int:
        return self.points_for(self.count)

    @property
    def guest_flowers(self) -> list[Tile]:
        """The flowers that earn nothing."""
        scoring = {item for line in self.lines for item in line.evidence}
        return [tile for tile in self.position.flowers if tile not in scoring]

    @property
    def layout(self) -> Layout:
        """The hand in its groups, and then its flowers."""
        hand, tile = self.position.hand, self.position.win
        laid = (
            self.win.layout if self.win else lay_out_unfinished(hand.plus(tile) if tile else hand)
        )
        return with_flowers(laid, self.position.flowers)


def count_choices(count_id: str, *choices: int) -> dict[int, str]:
    """The choices of an option that is so many faan or tai. At 0 it is switched off."""
    return {count: f"{count} {count_id}" if count else "no" for count in choices}
