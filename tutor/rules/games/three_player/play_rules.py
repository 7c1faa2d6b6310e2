"""Three players at the table: riichi's rules of play, with no chi, and with Norths set aside."""

from collections.abc import Mapping
from typing import ClassVar

from tutor.rules.core.hands import Hand, Meld, MeldType
from tutor.rules.core.position import Position
from tutor.rules.core.terms import Ruling
from tutor.rules.core.tiles import Tile, Wind
from tutor.rules.games.riichi.play.play_rules import RiichiPlay
from tutor.rules.games.three_player.rulings import RULINGS
from tutor.rules.games.three_player.tiles import NO_CHI
from tutor.rules.play.moment import Moment
from tutor.rules.play.moves import not_held
from tutor.rules.play.objection import Objection
from tutor.rules.play.state import Table

_NORTH = Wind.NORTH.tile
_NO_CHI = Objection("no_chi", NO_CHI)


class ThreePlayerPlay(RiichiPlay):
    rulings: ClassVar[Mapping[str, Ruling]] = RULINGS

    def call_objection(self, hand: Hand, call: Meld, moment: Moment) -> Objection | None:
        return _NO_CHI if call.type is MeldType.CHI else super().call_objection(hand, call, moment)

    def why_no_call(
        self, type: MeldType, hand: Hand, tile: Tile, source: int, moment: Moment
    ) -> Objection | None:
        if type is MeldType.CHI:
            return _NO_CHI
        return super().why_no_call(type, hand, tile, source, moment)

    def kita_objection(self, hand: Hand, moment: Moment) -> Objection | None:
        if _NORTH not in hand.concealed:
            return not_held(_NORTH)
        if moment.called:
            reason = "After a pon you must discard. A North waits until you draw."
            return Objection("kita_after_call", reason, (_NORTH,))
        if not moment.tiles_left:
            reason = "The wall is empty, so no more Norths can be set aside."
            return Objection("kita_on_empty_wall", reason, (_NORTH,))
        if moment.in_riichi and moment.drawn is not _NORTH:
            reason = "After riichi, you may set aside only a North that you have just drawn."
            return Objection("kita_not_drawn", reason, (_NORTH,))
        return None

    def position(self, table: Table, player: int) -> Position:
        norths = table.players[player].set_aside
        return super().position(table, player)._replace(flowers=(), kita=len(norths))
