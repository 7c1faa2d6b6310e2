"""A game's rules of play, which the one referee applies."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar

from tutor.rules.core.errors import Invalid
from tutor.rules.core.hands import Hand, Meld, MeldType
from tutor.rules.core.position import Position
from tutor.rules.core.terms import Ruling
from tutor.rules.core.tiles import Tile, Wind
from tutor.rules.core.waits import waiting_tiles
from tutor.rules.play import moves
from tutor.rules.play.claims import ClaimRuling, rule_on_claims
from tutor.rules.play.deal import Deal, GameStatus, Standing
from tutor.rules.play.endings import End
from tutor.rules.play.melds import CALLS, fitting_calls, own_kan
from tutor.rules.play.moment import LEFT, Moment
from tutor.rules.play.objection import Objection
from tutor.rules.play.state import Outcome, Player, Table, Winner
from tutor.rules.play.wall import DeadWall, Wall, shuffled, stack, tile_set
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.scoring.settlement import net
from tutor.rules.scoring.standard_working import why_no_win
from tutor.rules.scoring.working import NoYaku

# What the referee needs to know, and no source on the older games says.
USUAL_RULINGS = {
    "one_winner": Ruling("if several players can win on one tile, the first in turn wins."),
    "last_discard": Ruling("the last discard can be claimed only to win."),
}


class PlayRules(ABC):
    """The plainest game of mahjong. A game overrides what it does differently.

    A rule set that can be played at the table has one of these as its `play`.
    """

    rulings: ClassVar[Mapping[str, Ruling]] = USUAL_RULINGS
    """The points of play that are not settled by the game's sources."""
    has_log: ClassVar[bool] = False
    """Whether its games can be read from and written as mjai logs."""
    shows_ready_hands: ClassVar[bool] = False
    """Whether the hands that are ready are shown when the wall runs out."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules

    # The wall and the deal.

    @property
    def starting_points(self) -> int:
        return 0

    @property
    @abstractmethod
    def dead_wall(self) -> DeadWall: ...

    @cached_property
    def tiles(self) -> list[Tile]:
        """Every tile of the set."""
        rules = self.rules
        return tile_set(rules.has_red_fives, rules.kinds, "flowers" in rules.known_fields)

    @cached_property
    def live_tiles(self) -> int:
        """How many tiles the live wall has before the first draw."""
        dealt = len(self.rules.seats) * self.rules.hand_size
        return len(self.tiles) - dealt - sum(self.dead_wall)

    def indicators_at_start(self, kans: int) -> int:
        """How many dora indicators are face up as play begins. A scene may begin with kans."""
        return self.dead_wall.dora

    def dora(self, indicators: Iterable[Tile]) -> list[Tile]:
        """The tile that each indicator points to, in a game that has dora."""
        return []

    def deal(
        self, seed: str, hands: Sequence[Hand] = (), **given: Any
    ) -> tuple[tuple[Hand, ...], Wall]:
        """The hands and the wall. `hands` and `given` fix some of the tiles, as for `stack`."""
        hands = hands or (Hand(()),) * len(self.rules.seats)
        return stack(
            shuffled(seed, self.tiles), hands, self.rules.hand_size, self.dead_wall, **given
        )

    # Moves.

    def waits(self, hand: Hand) -> tuple[Tile, ...]:
        return waiting_tiles(hand, self.rules.forms)

    def discard_objection(self, hand: Hand, tile: Tile, moment: Moment) -> Objection | None:
        return moves.usual_discard_objection(hand, tile, moment)

    def call_objection(self, hand: Hand, call: Meld, moment: Moment) -> Objection | None:
        """The objection to a call that the hand has the tiles for."""
        return moves.usual_call_objection(call, moment, self.rules.words)

    def kan_objection(self, hand: Hand, tile: Tile, moment: Moment) -> Objection | None:
        """The objection to a closed or added kan of `tile`."""
        return moves.usual_kan_objection(hand, tile, moment, self.rules.words)

    def riichi_objection(self, hand: Hand, moment: Moment, tile: Tile | None) -> Objection | None:
        """The objection to declaring with this discard or, if none is given, with any."""
        return NO_SUCH_MOVE

    def riichi_discards(self, hand: Hand, moment: Moment) -> tuple[Tile, ...]:
        return ()

    def nine_terminals_objection(self, hand: Hand, first_turn: bool) -> Objection | None:
        return NO_SUCH_MOVE

    def kita_objection(self, hand: Hand, moment: Moment) -> Objection | None:
        """The objection to setting a North aside."""
        return NO_SUCH_MOVE

    def allowed_discards(self, hand: Hand, moment: Moment) -> tuple[Tile, ...]:
        faces = dict.fromkeys(hand.concealed)
        return tuple(tile for tile in faces if not self.discard_objection(hand, tile, moment))

    def allowed_kans(self, hand: Hand, moment: Moment) -> tuple[Meld, ...]:
        kinds = dict.fromkeys(tile.plain for tile in hand.concealed)
        kans = [kan for tile in kinds if (kan := own_kan(hand, tile))]
        return tuple(kan for kan in kans if not self.kan_objection(hand, kan.group.tile, moment))

    def allowed_calls(
        self, hand: Hand, tile: Tile, source: int, moment: Moment
    ) -> tuple[Meld, ...]:
        """Every meld that the discard may be called for. A red five makes a different meld."""
        return tuple(
            call
            for type in (CALLS if source == LEFT else CALLS[1:])
            for call in fitting_calls(type, hand, tile, source)
            if not self.call_objection(hand, call, moment)
        )

    def why_no_call(
        self, type: MeldType, hand: Hand, tile: Tile, source: int, moment: Moment
    ) -> Objection | None:
        """The objection to any call of this type, or None if there is a way to make one."""
        calls = fitting_calls(type, hand, tile, source)
        if not calls:
            return moves.nothing_fits(type, hand, tile, self.rules.words)
        objections = [self.call_objection(hand, call, moment) for call in calls]
        return objections[0] if all(objections) else None

    def rule_on_claims(self, discarder: Wind, claims: Mapping[Wind, str]) -> ClaimRuling:
        return rule_on_claims(discarder, claims, "first", self.rules.words)

    def after_call(self, caller: Player, seat: Wind) -> Player:
        """The player who has just called a set, with whatever else follows from that."""
        return caller

    def after_kan(self, table: Table, kan: Meld) -> Table:
        """The table once a kan is complete, just before its replacement is drawn."""
        return table

    def after_passing(self, table: Table) -> Table:
        """The table once nobody has won on the tile on offer."""
        return table

    # Winning.

    @abstractmethod
    def flags(self, table: Table, player: int) -> Iterable[str]:
        """How a win just now would have come about."""

    def position(self, table: Table, player: int) -> Position:
        """The player's hand in its situation, without a tile that they have just drawn."""
        own, deal = table.players[player], table.deal
        drawn = table.drawn if player == table.turn and not table.offer else None
        return Position(
            own.hand.minus(drawn) if drawn else own.hand,
            seat=deal.seat(player),
            round=deal.round,
            dora=table.indicators,
            discards=own.discards,
            flowers=own.set_aside,
        )

    def winning_position(self, table: Table, player: int) -> Position:
        """A win on the tile on offer, or else on the tile just drawn."""
        position = self.position(table, player)._replace(
            win=table.offer.tile if table.offer else table.drawn,
            tsumo=not table.offer,
            flags=frozenset(self.flags(table, player)),
            discarder=table.deal.seat(table.turn) if table.offer else None,
        )
        return self.rules.counted(position)

    def win_objection(self, position: Position, passed: Sequence[Tile] = ()) -> Objection | None:
        """The objection to this win. `passed` is the player's `Player.passed`."""
        assert position.win
        if position.win.plain not in (waits := self.waits(position.hand)):
            return Objection("not_complete", why_no_win(position, self.rules), waits)
        try:
            self.rules.score(position)
        except NoYaku as refusal:
            return Objection("below_minimum", refusal.message, (position.win,))
        return None

    def robbing_objection(self, hand: Hand, tile: Tile) -> Objection | None:
        """The objection to a win on the tile of a closed kan."""
        reason = f"Under these rules, nobody may rob a {self.rules.words.closed_kan}."
        return Objection("closed_kan_safe", reason)

    def furiten(self, table: Table, player: int) -> Objection | None:
        """What bars the player from winning on any discard just now."""
        return None

    def instant_win(self, table: Table) -> Winner | None:
        """A win that needs no complete hand. It is looked for at the deal, and after a flower."""
        return None

    def strays(self, hand: Hand, seat: Wind, round: Wind) -> tuple[Tile, ...] | None:
        """For bots: the fewest tiles to shed so that the hand can win. None if there is no way."""
        return ()

    # Ending a hand.

    def winners(self, table: Table, players: Sequence[int]) -> list[Winner]:
        """These players' wins, scored and paid. They are in turn order from the discarder."""
        return [self.winner(table, self.winning_position(table, player)) for player in players]

    def winner(self, table: Table, position: Position) -> Winner:
        deal, working = table.deal, self.rules.score(position)
        deltas = deal.by_player(net(working.payments))
        source = position.discarder or position.seat
        return Winner(deal.player(position.seat), deal.player(source), working, deltas)

    def shown_at_a_win(self, table: Table, winners: Sequence[int]) -> Sequence[int]:
        """The players who lay their hands open."""
        return winners

    def exhausted(self, table: Table) -> Outcome:
        """How a hand ends when the wall runs out."""
        stays = self.dealer_stays(End.EXHAUSTIVE, ())
        return Outcome(End.EXHAUSTIVE, (0,) * len(table.players), stays, {})

    def abort_due(self, table: Table) -> End | None:
        """The abortive draw that follows if nobody wins on the discard on offer."""
        return None

    def dealer_stays(self, end: End, winners: Sequence[Wind]) -> bool:
        return end is not End.WIN or Wind.EAST in winners

    # The game.

    def next_deal(self, table: Table) -> Deal:
        assert table.outcome
        return table.deal.following(table.outcome.dealer_stays, table.scores)

    def game_status(self, table: Table, last_round: Wind) -> GameStatus:
        assert table.outcome
        if table.deal.hands_after(last_round) < 0:
            return GameStatus.HANDS_LEFT
        stays = table.outcome.dealer_stays
        return GameStatus.DEALER_REPEATS if stays else GameStatus.LAST_HAND_PLAYED

    def standings(self, table: Table) -> tuple[Standing, ...]:
        """First place first. Players with equal points share a place."""
        ranked = sorted(enumerate(table.scores), key=lambda each: -each[1])
        return tuple(
            Standing(player, 1 + sum(other > points for other in table.scores), points)
            for player, points in ranked
        )


NO_SUCH_MOVE = Objection("no_such_move", "This game has no such move.")


def is_playable(rules: RuleSet) -> bool:
    return hasattr(rules, "play")


def has_log(rules: RuleSet) -> bool:
    return is_playable(rules) and play_rules(rules).has_log


def play_rules(rules: RuleSet) -> PlayRules:
    """The rule set's `play`. Raises `Invalid` for a game that cannot be played at the table."""
    found: PlayRules | None = getattr(rules, "play", None)
    if not found:
        raise Invalid(f"{rules.name} cannot be played at the table.", field="rules")
    return found
