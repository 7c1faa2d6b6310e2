"""The older Japanese game at the table."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from tutor.rules.core.hands import Hand
from tutor.rules.core.terms import Ruling
from tutor.rules.core.tiles import Tile
from tutor.rules.games.japanese.dora import FULL_ORDER
from tutor.rules.games.japanese.play import flags_at
from tutor.rules.games.older_japanese.options import OlderJapaneseOptions
from tutor.rules.play.moment import Moment
from tutor.rules.play.objection import Objection
from tutor.rules.play.play_rules import USUAL_RULINGS, PlayRules
from tutor.rules.play.state import Table
from tutor.rules.play.wall import DeadWall

_KEPT_BACK = 14


class OlderJapanesePlay(PlayRules):
    rules: OlderJapaneseOptions
    rulings: ClassVar[Mapping[str, Ruling]] = {
        **USUAL_RULINGS,
        "dead_wall": Ruling(
            f"a hand is drawn when {_KEPT_BACK} tiles are left. Nobody pays, and the dealer stays."
        ),
    }

    @property
    def dead_wall(self) -> DeadWall:
        indicators = int(self.rules.with_dora)
        return DeadWall(_KEPT_BACK - indicators, indicators)

    def dora(self, indicators: Iterable[Tile]) -> list[Tile]:
        return [*map(FULL_ORDER.indicated, indicators)]

    def flags(self, table: Table, player: int) -> Iterable[str]:
        return flags_at(table, player)

    def riichi_discards(self, hand: Hand, moment: Moment) -> tuple[Tile, ...]:
        """Where the house allows it, a closed hand that is ready may declare, with no deposit."""
        if not self.rules.with_riichi or moment.in_riichi or not hand.closed:
            return ()
        return tuple(tile for tile in dict.fromkeys(hand.concealed) if self.waits(hand.minus(tile)))

    def riichi_objection(self, hand: Hand, moment: Moment, tile: Tile | None) -> Objection | None:
        if not self.rules.with_riichi:
            return super().riichi_objection(hand, moment, tile)
        allowed = self.riichi_discards(hand, moment)
        if tile in allowed or (allowed and not tile):
            return None
        reason = "Riichi is declared once, with a discard that leaves a closed hand ready."
        return Objection("riichi_not_tenpai", reason, allowed)

    def kan_objection(self, hand: Hand, tile: Tile, moment: Moment) -> Objection | None:
        if moment.in_riichi:
            return Objection(
                "riichi_locked", "After riichi your hand is locked, so it makes no kan."
            )
        return super().kan_objection(hand, tile, moment)
