"""Positions for the furiten drill: a ready hand, its winning tile, and a tile that may bar it."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from tutor.generator.chance import DeadEnd, one_of
from tutor.generator.riichi.board_aims import BoardRequest
from tutor.generator.riichi.boards import BoardBuilder
from tutor.generator.riichi.viewer_hands import has_yaku, near_waits, ready_hand, some_calls
from tutor.questions.question import Data
from tutor.rules.core.hands import Hand, Meld, MeldType, meld
from tutor.rules.core.position import Position
from tutor.rules.core.readings import WaitShape
from tutor.rules.core.tiles import HONOURS, KINDS, Tile, Wind, in_order
from tutor.rules.core.waits import waiting_tiles
from tutor.rules.games.riichi.play.discards import swap_tiles
from tutor.rules.play.melds import own_tiles
from tutor.rules.play.moment import LEFT, turns_after
from tutor.rules.table.board import Turn

_LONG_VIEW = 3
# Open hands in which one wait often has a yaku and another has none.
_HALF_YAKU = (
    ("tanyao", WaitShape.TWO_SIDED),
    ("chun", WaitShape.TWO_PAIRS),
    ("sanshoku", WaitShape.TWO_SIDED),
    ("ittsu", WaitShape.TWO_SIDED),
)


class _OwnCall(NamedTuple):
    """A call by the viewer, whose hand was tenpai both before it and after it."""

    meld: Meld
    discard: Tile
    old_waits: tuple[Tile, ...]
    kept_waits: list[Tile]


@dataclass(frozen=True)
class FuritenScenario:
    """A furiten question's plan: which tile decides the answer, and where that tile went."""

    where: str
    """The viewer's `river`, or `called` from it; or let go by another player in the `last`
    go-round, the one `before` it, or the `first` of three."""
    which: str
    """The `same` as the winning tile, an `other` wait, `any` wait, one `near` a wait, or an `old`
    or a `new` one across a change of wait."""
    riichi: int | None = None
    """The go-round in which the viewer declares it, of the three that are shown."""
    tsumo: bool = False
    robbing: bool = False
    calls: bool = False
    """Whether the viewer's last turn began with their own call, and not with a draw."""
    yakuless: str = ""
    """Which wait has no yaku: the `winning` one, or an `other`."""

    def __call__(self, request: BoardRequest) -> Data:
        rng = request.rng
        viewer, win, others = self._hand(request)
        hand, waits = viewer.hand, waiting_tiles(viewer.hand)
        change = _change(rng, hand) if self._changes else None
        old = waiting_tiles(hand.minus(change[0]).plus(change[1])) if change else ()
        call = _last_call(request, hand) if self.calls else None
        deciding = {
            "same": [win],
            "other": others,
            "any": call.kept_waits if call else waits,
            "near": near_waits(hand),
            "old": [tile for tile in old if tile not in waits],
            "new": [tile for tile in waits if tile not in old],
        }[self.which]

        held = viewer._replace(hand=hand.plus(win)) if self.tsumo else viewer
        builder = BoardBuilder(
            rng, request.rules, held, (*waits, *old, *(call.old_waits if call else ()))
        )
        last = self._last(builder, win)
        tile = one_of(rng, deciding)
        rounds = _LONG_VIEW if self._long or request.level >= _LONG_VIEW else 1
        order_of_play = [viewer.seat.after(n) for n in range(4 * rounds)]
        seats = order_of_play[: len(order_of_play) - -turns_after(viewer.seat, last.seat) % 4]
        discards: dict[int, Tile] = {}
        if call and call.meld.called:
            discards[4 * (rounds - 1) - 1] = call.meld.called
        if self.where == "called":
            _have_called(builder, tile)
        elif self.where != "river":
            row = {"first": 0, "before": rounds - 2, "last": rounds - 1}[self.where]
            turns = range(4 * row + 1, min(4 * row + 4, len(seats)))
            places = [n for n in turns if n not in discards]
            if not places:
                raise DeadEnd
            discards[rng.choice(places)] = builder.take(tile)
        planted = [builder.take(tile)] if self.where == "river" else []

        ending = []
        for n, seat in enumerate(seats):
            own = seat is viewer.seat
            if own and change and n == 4 * (rounds - 1):
                ending.append(Turn(seat, builder.take(change[1]), drawn=change[0]))
            elif own and call and n == 4 * (rounds - 1):
                ending.append(Turn(seat, builder.take(call.discard), call.meld))
            else:
                gone = discards.get(n) or builder.stray()
                declares = own and n // 4 == self.riichi
                ending.append(Turn(seat, gone, riichi=declares, drawn=gone if own else None))
        board = builder.finish([*ending, last], planted=planted)
        return {"form": "win", **board.write(), "rounds": rounds}

    @property
    def _changes(self) -> bool:
        return self.which in ("old", "new")

    @property
    def _long(self) -> bool:
        return self.riichi is not None or self.where in ("first", "before")

    def _hand(self, request: BoardRequest) -> tuple[Position, Tile, list[Tile]]:
        """The hand, its winning tile, and the other waits that could make it furiten."""
        rng = request.rng
        if self.yakuless:
            pattern, wait = rng.choice(_HALF_YAKU)
            viewer = ready_hand(request, 1, wait=wait, patterns=(pattern,))
        elif self.calls:
            viewer = ready_hand(request, 1)
        elif self.riichi is not None:
            viewer = ready_hand(request, patterns=None if request.level > 3 else ())
        else:
            # The last level's one-suit hands nearly always hold a copy of the tile to be robbed.
            plain = request._replace(level=min(request.level, 4)) if self.robbing else request
            viewer = ready_hand(plain, some_calls(request))
        waits = waiting_tiles(viewer.hand)
        rare_enough = self.yakuless or self._changes or self.robbing or self.calls
        if request.level == 5 and not rare_enough and len(waits) < 3:
            raise DeadEnd
        good = [t for t in waits if self.riichi is not None or has_yaku(viewer, t, request.rules)]
        bare = [tile for tile in waits if tile not in good]
        if bool(bare) != bool(self.yakuless):
            raise DeadEnd
        win = one_of(rng, bare if self.yakuless == "winning" else good)
        return viewer, win, [tile for tile in bare or good if tile is not win]

    def _last(self, builder: BoardBuilder, win: Tile) -> Turn:
        if self.tsumo:
            return Turn(builder.seat, drawn=win)
        seat = builder.rng.choice(builder.others)
        if not self.robbing:
            return Turn(seat, builder.take(win))
        feeder = builder.rng.choice([other for other in builder.others if other is not seat])
        pon = builder.call(seat, MeldType.PON, win, feeder)
        tiles = (*pon.tiles, builder.take(win))
        return Turn(seat, meld=meld(MeldType.ADDED_KAN, tiles, pon.called, pon.source))


def _have_called(builder: BoardBuilder, tile: Tile) -> None:
    caller: Wind = builder.rng.choice(builder.others)
    may_chi = turns_after(caller, builder.seat) == LEFT and tile not in HONOURS
    builder.call(caller, MeldType.CHI if may_chi else MeldType.PON, tile, builder.seat)


def _change(rng: Random, hand: Hand) -> tuple[Tile, Tile]:
    """The tile kept and the tile discarded, in a turn that led here from another wait."""
    waits, near = waiting_tiles(hand), near_waits(hand)
    swaps = [(kept, gone) for kept in hand.concealed if kept.plain in near for gone in near]
    for kept, gone in rng.sample(swaps, len(swaps)):
        before = waiting_tiles(hand.minus(kept).plus(gone))
        if before and before != waits and kept.plain not in before and gone not in before:
            return kept, gone
    raise DeadEnd


def _last_call(request: BoardRequest, hand: Hand) -> _OwnCall:
    """The hand's one meld, as a call from the left that kept at least one of the waits."""
    [made] = hand.melds
    if made.source != LEFT or made.group.is_kan:
        raise DeadEnd
    waits, banned = waiting_tiles(hand), swap_tiles(made, request.rules)
    for gone in KINDS:
        if gone.suit == made.group.tile.suit and gone not in (*waits, *banned):
            old = waiting_tiles(Hand(in_order((*hand.concealed, *own_tiles(made), gone))))
            if kept := [tile for tile in old if tile in waits]:
                return _OwnCall(made, gone, old, kept)
    raise DeadEnd
