"""Riichi at the table: the rules of this package, as the referee asks for them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from tutor.rules.core.hands import Hand, Meld, MeldType
from tutor.rules.core.position import Position
from tutor.rules.core.terms import Ruling
from tutor.rules.core.tiles import Tile, Wind
from tutor.rules.games.japanese.payments import DEPOSIT
from tutor.rules.games.japanese.play import flags_at
from tutor.rules.games.riichi.options import RiichiOptions
from tutor.rules.games.riichi.play import abortive, declaration, rotation, winning
from tutor.rules.games.riichi.play.calls import call_objection
from tutor.rules.games.riichi.play.discards import discard_objection
from tutor.rules.games.riichi.play.exhaustive import draw_deltas, is_tenpai, nagashi_objection
from tutor.rules.games.riichi.play.kans import MOST_KANS, kan_objection
from tutor.rules.games.riichi.play.open_hands import strays
from tutor.rules.games.riichi.play.pao import liabilities
from tutor.rules.games.riichi.play.settlement import share_the_table, win_deltas
from tutor.rules.games.riichi.play.standings import standings
from tutor.rules.games.riichi.scoring.working import score
from tutor.rules.play.claims import ClaimRuling, rule_on_claims
from tutor.rules.play.deal import Deal, GameStatus, Standing
from tutor.rules.play.endings import End
from tutor.rules.play.moment import Moment
from tutor.rules.play.objection import Objection
from tutor.rules.play.play_rules import PlayRules
from tutor.rules.play.state import Event, Outcome, Player, Table, Winner
from tutor.rules.play.wall import DeadWall


class RiichiPlay(PlayRules):
    rules: RiichiOptions
    rulings: ClassVar[Mapping[str, Ruling]] = {}
    has_log = True
    shows_ready_hands = True

    @property
    def starting_points(self) -> int:
        return self.rules.starting_points

    @property
    def dead_wall(self) -> DeadWall:
        return DeadWall(MOST_KANS, 1 + MOST_KANS, 1 + MOST_KANS)

    def indicators_at_start(self, kans: int) -> int:
        return 1 + kans * self.rules.kan_dora

    def dora(self, indicators: Iterable[Tile]) -> list[Tile]:
        return [*map(self.rules.dora_order.indicated, indicators)]

    def discard_objection(self, hand: Hand, tile: Tile, moment: Moment) -> Objection | None:
        return discard_objection(hand, tile, moment, self.rules)

    def call_objection(self, hand: Hand, call: Meld, moment: Moment) -> Objection | None:
        return call_objection(hand, call, moment, self.rules)

    def kan_objection(self, hand: Hand, tile: Tile, moment: Moment) -> Objection | None:
        return kan_objection(hand, tile, moment, self.rules)

    def riichi_objection(self, hand: Hand, moment: Moment, tile: Tile | None) -> Objection | None:
        return declaration.riichi_objection(hand, moment, self.rules, tile)

    def riichi_discards(self, hand: Hand, moment: Moment) -> tuple[Tile, ...]:
        return declaration.riichi_discards(hand, moment, self.rules)

    def nine_terminals_objection(self, hand: Hand, first_turn: bool) -> Objection | None:
        return abortive.nine_terminals_objection(hand, first_turn, self.rules)

    def rule_on_claims(self, discarder: Wind, claims: Mapping[Wind, str]) -> ClaimRuling:
        return rule_on_claims(discarder, claims, self.rules.multiple_ron, self.rules.words)

    def after_call(self, caller: Player, seat: Wind) -> Player:
        return caller._replace(pao=caller.pao + liabilities(caller.hand.melds, seat, self.rules))

    def after_kan(self, table: Table, kan: Meld) -> Table:
        table = table.with_late_indicator()
        if not self.rules.kan_dora:
            return table
        late = self.rules.kan_dora_timing == "late" and kan.type is not MeldType.CLOSED_KAN
        due = table._replace(indicator_due=True)
        return due if late else due.with_late_indicator()

    def after_passing(self, table: Table) -> Table:
        """A riichi stands once its discard has passed, and then its deposit is paid."""
        if not (table.offer and table.offer.riichi):
            return table
        scores = (points - DEPOSIT * (n == table.turn) for n, points in enumerate(table.scores))
        events = (*table.events, Event("deposit", table.turn))
        return table._replace(scores=tuple(scores), sticks=table.sticks + 1, events=events)

    def flags(self, table: Table, player: int) -> Iterable[str]:
        played = {"ippatsu": self.rules.ippatsu, "renhou": self.rules.has_renhou}
        return (flag for flag in flags_at(table, player) if played.get(flag, True))

    def winning_position(self, table: Table, player: int) -> Position:
        """The win without its counters, deposits and ura dora, which `winners` adds."""
        return super().winning_position(table, player)._replace(discarder=None)

    def win_objection(self, position: Position, passed: Sequence[Tile] = ()) -> Objection | None:
        return winning.win_objection(position, self.rules, passed)

    def robbing_objection(self, hand: Hand, tile: Tile) -> Objection | None:
        if self.rules.kokushi_robs_closed_kan:
            return winning.robbing_objection(hand, tile)
        return super().robbing_objection(hand, tile)

    def furiten(self, table: Table, player: int) -> Objection | None:
        own = table.players[player]
        drawn = table.drawn if player == table.turn else None
        if not own.waits or (own.hand.has_drawn and not drawn):
            return None
        position = self.position(table, player)._replace(
            hand=own.hand.minus(drawn) if drawn else own.hand,
            flags=frozenset({own.riichi} if own.riichi else ()),
            dora=(),
        )
        # A temporary furiten ends with this turn, before another tile can be offered.
        passed = () if drawn and not own.riichi else own.passed
        return winning.explained_furiten(position, self.rules, passed)

    def strays(self, hand: Hand, seat: Wind, round: Wind) -> tuple[Tile, ...] | None:
        return strays(hand, seat, round, self.rules)

    def winners(self, table: Table, players: Sequence[int]) -> list[Winner]:
        rules, deal = self.rules, table.deal
        in_riichi = [bool(table.players[player].riichi) for player in players]
        shares = share_the_table(in_riichi, deal.honba, table.sticks, rules)
        discarder = deal.seat(table.turn) if table.offer else None
        winners = []
        for player, (honba, sticks) in zip(players, shares, strict=True):
            own, position = table.players[player], self.winning_position(table, player)
            ura = table.wall.ura[: table.turned] if own.riichi and rules.ura_dora else ()
            working = score(position._replace(ura=ura, honba=honba, sticks=sticks), rules)
            deltas = deal.by_player(win_deltas(working, discarder, own.pao, rules))
            winners.append(Winner(player, table.turn, working, deltas, own.pao))
        return winners

    def exhausted(self, table: Table) -> Outcome:
        deal, players = table.deal, dict(enumerate(table.players))
        shown = {n: own.hand for n, own in players.items() if is_tenpai(own.hand, self.rules)}
        nagashi = tuple(n for n, own in players.items() if self._has_nagashi(own))
        tenpai = [*map(deal.seat, shown)]
        deltas = deal.by_player(draw_deltas(tenpai, [*map(deal.seat, nagashi)], self.rules))
        end = End.NAGASHI_MANGAN if nagashi else End.EXHAUSTIVE
        return Outcome(end, deltas, self.dealer_stays(end, tenpai), shown, nagashi=nagashi)

    def abort_due(self, table: Table) -> End | None:
        return abortive.abort_after_discard(
            self.rules,
            discards=[player.discards for player in table.players] if table.first_round else (),
            any_call=table.any_call,
            riichi=sum([bool(player.riichi) for player in table.players]),
            kans=[player.kans for player in table.players],
        )

    def dealer_stays(self, end: End, winners: Sequence[Wind]) -> bool:
        return rotation.dealer_stays(end, winners)

    def next_deal(self, table: Table) -> Deal:
        assert table.outcome
        end, stays = table.outcome.end, table.outcome.dealer_stays
        return rotation.next_deal(table.deal, end, stays, table.scores, table.sticks)

    def game_status(self, table: Table, last_round: Wind) -> GameStatus:
        assert table.outcome
        end, stays = table.outcome.end, table.outcome.dealer_stays
        return rotation.game_status(table.deal, end, stays, table.scores, last_round, self.rules)

    def standings(self, table: Table) -> tuple[Standing, ...]:
        return standings(table.scores, table.sticks, self.rules)

    def _has_nagashi(self, player: Player) -> bool:
        called = [discard.tile for discard in player.river if discard.called]
        return not nagashi_objection(player.discards, called, self.rules)
