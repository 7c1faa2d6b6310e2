"""Taiwanese mahjong at the table."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from tutor.rules.core.names import listed, say
from tutor.rules.core.position import Position
from tutor.rules.core.terms import Ruling
from tutor.rules.core.tiles import FLOWERS, Tile
from tutor.rules.games.taiwanese.rulings import ASSOCIATION
from tutor.rules.play.deal import Deal
from tutor.rules.play.objection import Objection
from tutor.rules.play.play_rules import USUAL_RULINGS, PlayRules
from tutor.rules.play.state import Table, Winner
from tutor.rules.play.wall import DeadWall


class TaiwanesePlay(PlayRules):
    rulings: ClassVar[Mapping[str, Ruling]] = {
        "one_winner": USUAL_RULINGS["one_winner"]._replace(source=ASSOCIATION),
        "last_discard": USUAL_RULINGS["last_discard"],
        "no_early_ready": Ruling("nobody declares ready at this table, whatever the house rules."),
    }

    @property
    def dead_wall(self) -> DeadWall:
        return DeadWall(16)

    def flags(self, table: Table, player: int) -> Iterator[str]:
        offer = table.offer
        if offer and offer.kan:
            yield "chankan"
        elif table.first_turn(player):
            if player == table.deal.dealer:
                yield "tenhou"
            else:
                yield "renhou" if offer else "chiihou"
        else:
            if not table.tiles_left:
                yield "houtei" if offer else "haitei"
            if not offer and (table.after_kan or table.after_set_aside):
                yield "rinshan"

    def position(self, table: Table, player: int) -> Position:
        return super().position(table, player)._replace(repeats=table.deal.honba)

    def win_objection(self, position: Position, passed: Sequence[Tile] = ()) -> Objection | None:
        return super().win_objection(position) or _passed_win(passed)

    def furiten(self, table: Table, player: int) -> Objection | None:
        return _passed_win(table.players[player].passed)

    def instant_win(self, table: Table) -> Winner | None:
        """Once all the flowers are out, a player with seven or eight of them wins."""
        holders = [n for n, own in enumerate(table.players) if own.set_aside]
        holders.sort(key=lambda n: -len(table.players[n].set_aside))
        counts = [len(table.players[n].set_aside) for n in holders]
        if counts not in ([len(FLOWERS)], [len(FLOWERS) - 1, 1]):
            return None
        robbed = table.deal.seat(holders[1]) if holders[1:] else None
        position = self.position(table, holders[0])._replace(tsumo=not robbed, discarder=robbed)
        return self.winner(table, self.rules.counted(position))

    def next_deal(self, table: Table) -> Deal:
        assert table.outcome
        repeats = table.deal.honba + 1 if table.outcome.dealer_stays else 0
        return super().next_deal(table)._replace(honba=repeats)


def _passed_win(passed: Sequence[Tile]) -> Objection | None:
    if not passed:
        return None
    tiles = tuple(dict.fromkeys(passed))
    reason = say(
        "You passed a win on {tiles}. You cannot win again, even by self-draw, until you "
        "have discarded.",
        tiles=listed(tiles),
    )
    return Objection("passed_win", reason, tiles)
