"""Playing out the turns that lead to a wanted position, with the tiles of one set."""

from collections.abc import Collection, Sequence
from random import Random

from tutor.generator.chance import DeadEnd, pick
from tutor.generator.skeletons import GROUPS
from tutor.generator.supply import NUMBER_TILES, Supply
from tutor.rules.core.groups import Shape, group
from tutor.rules.core.hands import Hand, Meld, MeldType, meld
from tutor.rules.core.position import Position
from tutor.rules.core.tiles import HONOURS, KINDS, Tile, Wind
from tutor.rules.core.waits import waiting_tiles
from tutor.rules.games.riichi.play.abortive import abort_after_discard
from tutor.rules.games.riichi.play.discards import swap_tiles
from tutor.rules.games.riichi.rule_set import RiichiRules
from tutor.rules.play.melds import CALLS, own_tiles
from tutor.rules.play.moment import LEFT, LIVE_TILES, turns_after
from tutor.rules.table.board import Board, Turn

# How far a hand has gone, where that is not the point.
_FEWEST_DRAWS, _MOST_DRAWS = 14, 40
# Players call value tiles far more readily than any other.
_PONS = {tile: 8 if tile in HONOURS else 1 for tile in KINDS}


class BoardBuilder:
    """Builds a `Board`: say what must lie on the table, then `finish`.

    `viewer` gives the hand and the winds. Nobody discards a tile in `avoid` unless told to.
    Any step may raise `DeadEnd`.
    """

    def __init__(
        self, rng: Random, rules: RiichiRules, viewer: Position, avoid: Collection[Tile] = ()
    ) -> None:
        self.rng, self.rules, self.viewer = rng, rules, viewer
        self.seat = viewer.seat
        self.others = [self.seat.after(turns) for turns in (1, 2, 3)]
        self.avoid = {tile.plain for tile in avoid}
        self.supply = Supply(rng, rules)
        self._melds: list[tuple[Wind, Meld]] = []
        for tile in viewer.hand.tiles:
            if self.supply.take(tile, red=tile.red) is not tile and rules.red_fives:
                raise DeadEnd
        for declared in viewer.hand.melds:
            self._lay(self.seat, declared)

    def take(self, tile: Tile) -> Tile:
        return self.supply.take(tile, red=tile.red)

    def stray(self) -> Tile:
        """A discard of no importance."""
        return self.supply.discard(self.rng.randint(4, 9), self.avoid)

    def call(self, caller: Wind, type: MeldType, tile: Tile, discarder: Wind) -> Meld:
        """Another player's meld, on a discard of this kind. A closed kan needs no discarder."""
        if type is MeldType.CHI:
            made = pick(self.rng, {g: 1 for g in GROUPS[Shape.SEQUENCE] if tile in g.tiles})
        else:
            made = group(Shape.TRIPLET if type is MeldType.PON else Shape.KAN, tile)
        tiles = self.supply.take_group(made, red=False)
        called = next(taken for taken in tiles if taken.plain is tile) if type in CALLS else None
        declared = meld(type, tiles, called, turns_after(caller, discarder) if called else LEFT)
        self._lay(caller, declared)
        return declared

    def any_call(self, caller: Wind, type: MeldType) -> Meld:
        """A meld of this type, on any tile that does not matter."""
        needed = {MeldType.CHI: 1, MeldType.PON: 3}.get(type, 4)
        kinds = dict.fromkeys(NUMBER_TILES, 1) if type is MeldType.CHI else _PONS
        free = {
            t: n for t, n in kinds.items() if t not in self.avoid and self.supply.left(t) >= needed
        }
        source = LEFT if type is MeldType.CHI else self.rng.randint(1, 3)
        return self.call(caller, type, pick(self.rng, free), caller.after(source))

    def bystanders(self, most: int = 2, but: Collection[Wind] = ()) -> None:
        """A few calls by the others, as at any table."""
        for _ in range(self.rng.randint(0, most)):
            caller = self.rng.choice([seat for seat in self.others if seat not in but])
            self.any_call(caller, self.rng.choice((MeldType.PON, MeldType.PON, MeldType.CHI)))

    def finish(
        self,
        ending: Sequence[Turn],
        *,
        left: int | None = None,
        riichi: Collection[Wind] = (),
        planted: Sequence[Tile] = (),
        river: Sequence[Tile] = (),
        fewest_draws: int = _FEWEST_DRAWS,
    ) -> Board:
        """The board whose last turns are `ending`, with `left` tiles in the wall if that is given.

        The seats in `riichi` declare it before the ending. `planted` tiles lie somewhere among the
        viewer's discards, or else `river` begins them. All these tiles have been taken already.
        """
        melds = [(seat, m) for seat, m in self._melds if m not in [turn.meld for turn in ending]]
        closing = sum(turn.draws for turn in ending)
        if left is not None:
            turns = self._order(melds, LIVE_TILES - left - closing, ending[0].seat)
        elif river:
            turns = self._order_for(melds, len(river), ending[0].seat)
        else:
            turns = self._order(melds, self.rng.randint(fewest_draws, _MOST_DRAWS), ending[0].seat)
        remaining = LIVE_TILES - closing - sum(turn.draws for turn in turns)
        if remaining < 0 or left not in (None, remaining):
            raise DeadEnd
        self._plant(turns, planted, river)
        self._declare(turns, riichi)
        self._fill(turns)
        board = Board(
            self.rules, self.seat, self.viewer.round, self.viewer.hand.concealed, (*turns, *ending)
        )
        opening = [[turn.discard] for turn in turns[:4] if turn.discard and not turn.meld]
        if abort_after_discard(self.rules, discards=opening):
            raise DeadEnd
        return board

    def _lay(self, seat: Wind, declared: Meld) -> None:
        if declared.type is MeldType.ADDED_KAN:
            assert declared.called
            tiles = (*own_tiles(declared)[:2], declared.called)
            self._melds.append((seat, meld(MeldType.PON, tiles, declared.called, declared.source)))
        self._melds.append((seat, declared))

    def _order(self, melds: list[tuple[Wind, Meld]], draws: int, then: Wind) -> list[Turn]:
        """Turns from East's first, with at least so many draws, that leave `then` to play."""
        dues = sorted(self.rng.randint(draws // 5, draws * 2 // 3) for _ in melds)
        waiting = list(zip(dues, melds, strict=True))
        turns: list[Turn] = []
        seat, drawn = Wind.EAST, 0
        while waiting or drawn < draws or seat is not then:
            turn = Turn(seat)
            if waiting and drawn >= waiting[0][0]:
                owner, declared = waiting[0][1]
                if declared.type not in CALLS and owner is seat:
                    turn = Turn(owner, meld=declared)
                elif declared.type in CALLS and turns and self._feeds(turns[-1], owner, declared):
                    turns[-1] = turns[-1]._replace(discard=declared.called)
                    turn = Turn(owner, meld=declared)
                if turn.meld:
                    del waiting[0]
            turns.append(turn)
            seat, drawn = turn.seat.after(), drawn + turn.draws
        return turns

    def _order_for(self, melds: list[tuple[Wind, Meld]], own: int, then: Wind) -> list[Turn]:
        """Turns of which so many are the viewer's."""
        for draws in range(max(4 * (own - len(melds)) - 6, 0), 4 * own + 4):
            turns = self._order(melds, draws, then)
            if sum(turn.seat is self.seat for turn in turns) == own:
                return turns
        raise DeadEnd

    def _feeds(self, turn: Turn, caller: Wind, declared: Meld) -> bool:
        return turn.meld is None and turn.seat is caller.after(declared.source)

    def _plant(self, turns: list[Turn], planted: Sequence[Tile], river: Sequence[Tile]) -> None:
        own = [n for n, turn in enumerate(turns) if turn.seat is self.seat]
        free = [n for n in own if turns[n].discard is None]
        if len(free) < len(planted) or (river and len(river) < len(free)):
            raise DeadEnd
        places = free if river else self.rng.sample(free, len(planted))
        for n, tile in zip(places, river or planted, strict=False):
            if tile.plain in self._swaps(turns[n]):
                raise DeadEnd
            turns[n] = turns[n]._replace(discard=tile)

    def _declare(self, turns: list[Turn], riichi: Collection[Wind]) -> None:
        for seat in riichi:
            own = [n for n, turn in enumerate(turns) if turn.seat is seat]
            if not own:
                raise DeadEnd
            n = self.rng.choice(own[1:][-3:] or own)
            if any(turns[later].meld for later in own if later > n):
                raise DeadEnd
            turns[n] = turns[n]._replace(riichi=True)

    def _fill(self, turns: list[Turn]) -> None:
        for n, turn in enumerate(turns):
            if turn.discard is None:
                avoid = (*self.avoid, *self._swaps(turn))
                turns[n] = turn._replace(discard=self.supply.discard(n // 4, avoid))

    def _swaps(self, turn: Turn) -> tuple[Tile, ...]:
        return swap_tiles(turn.meld, self.rules) if turn.meld and turn.calls else ()


def board_at_a_win(
    rng: Random, rules: RiichiRules, viewer: Position, riichi: bool = False
) -> Board:
    """The board just as the viewer's `win` is drawn, or is discarded by any other player."""
    assert viewer.win
    tile = viewer.win
    held = viewer._replace(hand=viewer.hand.plus(tile)) if viewer.tsumo else viewer
    builder = BoardBuilder(rng, rules, held, waiting_tiles(viewer.hand))
    if viewer.tsumo:
        last = Turn(viewer.seat, drawn=tile)
    else:
        last = Turn(rng.choice(builder.others), builder.take(tile))
    return builder.finish([last], riichi=[viewer.seat] * riichi)


def onlooker(rng: Random) -> Position:
    """A viewer whose own tiles play no part."""
    return Position(Hand(()), seat=rng.choice(list(Wind)), round=rng.choice(list(Wind)[:2]))
