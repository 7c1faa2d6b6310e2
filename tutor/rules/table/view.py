"""What one player can see of the table, and nothing more."""

from collections.abc import Iterable
from typing import NamedTuple

from tutor.rules.core.hands import Hand, Meld, MeldType, count_kans, meld
from tutor.rules.core.position import Position
from tutor.rules.core.shanten import improving_tiles, shanten
from tutor.rules.core.tiles import Tile, Wind
from tutor.rules.play.actions import Action, Move
from tutor.rules.play.deal import Deal
from tutor.rules.play.melds import after_call
from tutor.rules.play.moment import Moment
from tutor.rules.play.objection import Objection
from tutor.rules.play.play_rules import play_rules
from tutor.rules.play.state import Discard, Event, Offer, Outcome, Table
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.table.legality import legal_actions, objection


class Seat(NamedTuple):
    """What everyone can see of a player."""

    wind: Wind
    score: int
    concealed: int
    melds: tuple[Meld, ...]
    river: tuple[Discard, ...]
    riichi: bool
    set_aside: tuple[Tile, ...] = ()
    """The tiles that were shown and replaced, such as flowers."""

    @property
    def discards(self) -> tuple[Tile, ...]:
        """The tiles of the river, with those that were called."""
        return tuple([discard.tile for discard in self.river])

    @property
    def called(self) -> list[int]:
        """The places in the river of the tiles that others took."""
        return [place for place, discard in enumerate(self.river) if discard.called]

    @property
    def sideways(self) -> int | None:
        """The place in the river of the tile that marks riichi."""
        return next((place for place, discard in enumerate(self.river) if discard.sideways), None)

    @property
    def kans(self) -> int:
        return count_kans(self.melds)


class View(NamedTuple):
    """The table from one player's seat. Bots, the coach and the pages are given only this."""

    player: int
    rules: RuleSet
    deal: Deal
    seats: tuple[Seat, ...]
    """What can be seen of each player, by the player's number."""
    sticks: int
    tiles_left: int
    indicators: tuple[Tile, ...]
    turn: int
    offer: Offer | None
    hand: Hand
    drawn: Tile | None
    """The player's own new tile, which is in `hand`."""
    actions: tuple[Action, ...]
    furiten: Objection | None
    """The furiten that the player is in, leaving aside a tile that they have just drawn."""
    barred_win: Objection | None
    """Why the player may not win, when the tile on offer or just drawn completes the hand."""
    events: tuple[Event, ...]
    """This hand's events, in order. The list only grows, so a slice gives the latest."""
    outcome: Outcome | None

    @property
    def own(self) -> Seat:
        return self.seats[self.player]

    def seat(self, wind: Wind) -> Seat:
        return self.seats[self.deal.player(wind)]

    @property
    def held(self) -> Hand:
        """The player's hand without a tile that they have just drawn."""
        return self.hand.minus(self.drawn) if self.drawn else self.hand

    @property
    def moves(self) -> set[Move]:
        """The kinds of move that the player may make now."""
        return {action.move for action in self.actions}

    def discards_for(self, move: Move) -> list[Tile]:
        """The tiles that the player may give up now, by `Move.DISCARD` or by `Move.RIICHI`."""
        return [action.tiles[0] for action in self.actions if action.move is move]

    def after_call(self, call: Action) -> Hand:
        """The hand that this call on the tile on offer would make. Its last meld is the new one."""
        assert self.offer
        tile = self.offer.tile
        return after_call(self.hand, meld(MeldType(call.move), (*call.tiles, tile), tile))

    def discards_after_call(self, hand: Hand) -> tuple[Tile, ...]:
        """The discards that would be allowed from a hand that `after_call` gave."""
        return play_rules(self.rules).allowed_discards(hand, Moment(called=hand.melds[-1]))

    def shanten(self, hand: Hand) -> int:
        """A hand's shanten, with this game's forms and its set of tiles."""
        return shanten(hand, self.rules.forms, self.rules.kinds)

    def improving(self, hand: Hand) -> tuple[Tile, ...]:
        """The draws that would lower a hand's shanten."""
        return improving_tiles(hand, self.rules.forms, self.rules.kinds)

    def nearest_discards(self, hand: Hand, discards: Iterable[Tile]) -> list[Tile]:
        """Those of these discards that leave a hand with the lowest shanten."""
        distances = {tile: self.shanten(hand.minus(tile)) for tile in discards}
        least = min(distances.values())
        return [tile for tile, distance in distances.items() if distance == least]

    @property
    def position(self) -> Position:
        """The player's hand in its situation, for shanten, waits and yaku."""
        own = self.own
        return Position(
            self.hand,
            seat=own.wind,
            round=self.deal.round,
            flags=frozenset({"riichi"} if own.riichi else ()),
            dora=self.indicators,
            discards=own.discards,
            flowers=tuple(tile for tile in own.set_aside if tile.suit == "f"),
            kita=own.set_aside.count(Wind.NORTH.tile),
        )

    @property
    def seen(self) -> tuple[Tile, ...]:
        """Each tile that the player can see, once, except flowers."""
        tiles = [*self.hand.concealed, *self.indicators]
        for seat in self.seats:
            tiles += [tile for declared in seat.melds for tile in declared.tiles]
            tiles += [discard.tile for discard in seat.river if not discard.called]
            tiles += [tile for tile in seat.set_aside if tile.suit != "f"]
        return tuple(tiles)


def view(table: Table, player: int) -> View:
    own = table.players[player]
    seats = tuple(
        Seat(
            table.deal.seat(n),
            table.scores[n],
            len(each.hand.concealed),
            each.hand.melds,
            each.river,
            bool(each.riichi),
            each.set_aside,
        )
        for n, each in enumerate(table.players)
    )
    drawn = table.drawn if player == table.turn else None
    barred_win = None
    tile = table.offer.tile if table.offer else drawn
    if player in table.waiting and tile and tile.plain in own.waits:
        barred_win = objection(table, Action(player, Move.RON if table.offer else Move.TSUMO))
    events = tuple(
        [
            Event("draw", event.player)
            if event.type == "draw" and event.player != player
            else event
            for event in table.events
        ]
    )
    return View(
        player=player,
        rules=table.rules,
        deal=table.deal,
        seats=seats,
        sticks=table.sticks,
        tiles_left=table.tiles_left,
        indicators=table.indicators,
        turn=table.turn,
        offer=table.offer,
        hand=own.hand,
        drawn=drawn,
        actions=legal_actions(table, player),
        furiten=play_rules(table.rules).furiten(table, player),
        barred_win=barred_win,
        events=events,
        outcome=table.outcome,
    )
