"""Where a hand that has not won stands: its shanten, its waits, and what would improve it."""

from collections.abc import Sequence
from typing import Any

from tutor.rules.core.notation import write_tiles
from tutor.rules.core.position import Position, check_tiles, check_waiting_size
from tutor.rules.core.shanten import TENPAI, improving_tiles, shanten
from tutor.rules.core.tiles import COPIES, Tile, count_kinds, likeness, one_of_each
from tutor.rules.core.waits import Wait, waits
from tutor.rules.scoring.cards import NearLine, copies_of
from tutor.rules.scoring.ruleset import RuleSet

_LINES_SHOWN = 5


class Readiness:
    """A hand's `shanten`, and what follows from it. A hand that has drawn has no waits."""

    def __init__(self, position: Position, rules: RuleSet) -> None:
        check_waiting_size(position.hand, rules.hand_size)
        check_tiles(position)
        rules.check_table(position)
        self._position = position._replace(win=None) if position.win else position
        self.rules = rules
        self._hand = position.hand
        self.shanten = shanten(position.hand, rules.forms, rules.kinds)

    @property
    def has_drawn(self) -> bool:
        return self._hand.has_drawn

    @property
    def waits(self) -> tuple[Wait, ...]:
        if self._hand.has_drawn or self.shanten != TENPAI:
            return ()
        return waits(self._hand, self.rules.forms)

    @property
    def furiten(self) -> bool:
        return not self._hand.has_drawn and self.rules.is_furiten(self._position)

    @property
    def improving(self) -> dict[Tile, int]:
        """Each draw that lowers the shanten, and how many of it the player cannot see."""
        if self._hand.has_drawn:
            return {}
        seen = count_kinds(self._position.visible)
        tiles = improving_tiles(self._hand, self.rules.forms, self.rules.kinds)
        return {tile: COPIES - seen[tile.kind] for tile in tiles}

    @property
    def after_discard(self) -> dict[Tile, "Readiness"]:
        """Where each discard leaves a hand that has drawn, the best first."""
        if not self._hand.has_drawn:
            return {}
        position = self._position
        choices = one_of_each(self._hand.concealed)
        after = {
            tile: Readiness(
                position._replace(hand=self._hand.minus(tile), discards=(*position.discards, tile)),
                self.rules,
            )
            for tile in choices
        }
        return dict(sorted(after.items(), key=lambda item: item[1].rank))

    @property
    def rank(self) -> tuple[int, int]:
        """A key that sorts the best hand first: by shanten, then by its improving tiles."""
        return self.shanten, -sum(self.improving.values())

    def as_result(self) -> dict[str, Any]:
        """The result as `waits --jsonl` writes it."""
        if self._hand.has_drawn:
            return {"shanten": self.shanten}
        tiles = write_tiles(wait.tile for wait in self.waits)
        return {"shanten": self.shanten, "waits": tiles, "furiten": self.furiten}


class CardReadiness(Readiness):
    """Readiness in a game with a card, where a hand is as near as its nearest line."""

    def __init__(self, position: Position, rules: RuleSet) -> None:
        self._position = position._replace(win=None)
        self.rules = rules
        self._hand = position.hand
        self.lines = rules.nearest(self._position)
        self.shanten = self.lines[0].missing - 1

    @property
    def has_drawn(self) -> bool:
        return self._hand.size > self.rules.hand_size

    @property
    def waits(self) -> tuple[Wait, ...]:
        return tuple(Wait(tile, ()) for tile in self.improving if self.shanten == TENPAI)

    @property
    def improving(self) -> dict[Tile, int]:
        if self.has_drawn:
            return {}
        seen = list(map(likeness, self._position.visible))
        nearest = (near for near in self.lines if near.missing == self.shanten + 1)
        tiles = sorted({tile for near in nearest for tile in near.useful})
        return {tile: copies_of(tile) - seen.count(tile) for tile in tiles}

    @property
    def after_discard(self) -> dict[Tile, Readiness]:
        after: dict[Tile, Readiness] = {
            tile: CardReadiness(self._position._replace(hand=self._hand.minus(tile)), self.rules)
            for tile in (one_of_each(self._hand.concealed) if self.has_drawn else ())
        }
        return dict(sorted(after.items(), key=lambda item: item[1].rank))

    def as_result(self) -> dict[str, Any]:
        waits = {"waits": write_tiles(wait.tile for wait in self.waits), "furiten": False}
        nearest = [
            {"line": near.line.text, "missing": near.missing, "lacks": write_tiles(near.lacking)}
            for near in self.shown
        ]
        return {"shanten": self.shanten, **({} if self.has_drawn else waits), "nearest": nearest}

    @property
    def shown(self) -> Sequence[NearLine]:
        """The few lines that are worth a look, with all that the hand is waiting for."""
        return self.lines[: max(_LINES_SHOWN, sum(near.missing <= 1 for near in self.lines))]


def readiness_of(position: Position, rules: RuleSet) -> Readiness:
    return CardReadiness(position, rules) if rules.has_card else Readiness(position, rules)
