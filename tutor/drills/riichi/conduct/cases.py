"""Positions for the conduct drill. Each only sets an incident up: the rules say if it is a foul."""

from collections.abc import Sequence
from itertools import combinations

from tutor.drills.riichi.calls import cases as calls
from tutor.drills.riichi.declaration import cases as declaration
from tutor.drills.riichi.furiten.cases import FuritenScenario
from tutor.generator.chance import DeadEnd, one_of
from tutor.generator.riichi.board_aims import BoardRequest, MakeData
from tutor.generator.riichi.boards import BoardBuilder, board_at_a_win
from tutor.generator.riichi.viewer_hands import (
    near_waits,
    ready_hand,
    some_calls,
    with_tiles_swapped,
)
from tutor.generator.riichi.yakuless import yakuless_position
from tutor.generator.shapes import beside
from tutor.generator.supply import NUMBER_TILES
from tutor.questions.question import Data
from tutor.rules.core.hands import MeldType
from tutor.rules.core.notation import write_tiles
from tutor.rules.core.position import Position
from tutor.rules.core.tiles import KINDS, Tile, Wind
from tutor.rules.core.waits import waiting_tiles
from tutor.rules.games.riichi.play.penalties import chombo_deduction
from tutor.rules.play.melds import fitting_calls, own_tiles
from tutor.rules.play.moment import LEFT
from tutor.rules.table.board import Board, Turn


def claim(*, complete: bool, shown: bool = True) -> MakeData:
    """A win is claimed with a ready hand, on a wait or on a tile that looks like one."""

    def make(request: BoardRequest) -> Data:
        rng = request.rng
        viewer = ready_hand(request, some_calls(request))
        tile = viewer.win if complete else one_of(rng, near_waits(viewer.hand))
        return _claimed(request, viewer._replace(win=tile, tsumo=rng.random() < 0.3), shown)

    return make


def bare_claim(*, rescued: bool = False, shown: bool = True) -> MakeData:
    """A win is claimed with a hand that has no yaku, unless riichi or tsumo has `rescued` it."""

    def make(request: BoardRequest) -> Data:
        viewer = yakuless_position(request.rng, request.rules, request.level)
        if not rescued:
            return _claimed(request, viewer, shown)
        if not viewer.hand.closed:
            raise DeadEnd
        riichi = request.rng.random() < 0.5
        return _claimed(request, viewer._replace(tsumo=not riichi), shown, riichi)

    return make


def claim_after(discarded: str, *, tsumo: bool = False) -> MakeData:
    """A win is claimed after discarding the `same` tile, an `other` wait, or one `near` a wait."""
    scenario = FuritenScenario("river", discarded, tsumo=tsumo)
    return lambda request: {**scenario(request), "shown": True}


def riichi_ending(*, changes: int, drawn: bool) -> MakeData:
    """A hand in riichi, `changes` tiles from a ready one. It ends in a draw, or another's win."""

    def make(request: BoardRequest) -> Data:
        rng = request.rng
        viewer = ready_hand(request, patterns=None if request.level == 5 else ())
        for _ in range(changes):
            # A neighbour of the tile that it replaces keeps the hand looking ready.
            gone = rng.choice(viewer.hand.concealed)
            viewer = viewer._replace(hand=viewer.hand.minus(gone).plus(rng.choice(beside(gone))))
        waits = waiting_tiles(viewer.hand)
        if changes and waits:
            raise DeadEnd
        builder = BoardBuilder(rng, request.rules, viewer, waits)
        # With no calls, South takes the last tile of the wall.
        last = Turn(Wind.SOUTH if drawn else rng.choice(builder.others), builder.stray())
        board = builder.finish([last], left=0 if drawn else None, riichi=[viewer.seat])
        winner = None if drawn else rng.choice([s for s in builder.others if s is not last.seat])
        return {"form": "riichi", **board.write(), "winner": winner and winner.value}

    return make


def riichi_kan(objection: str | None, *, drawn: bool = True) -> MakeData:
    """A closed kan after riichi. The hand later ends in a draw, or in another's win."""

    def make(request: BoardRequest) -> Data:
        # Only in a long suit does a triplet often touch the wait. The last level's hands have one.
        patterns = () if request.level == 5 else ("honitsu",)
        data = declaration.kan(objection, *patterns)(request)
        winner = Wind(data["seat"]).after(request.rng.randint(1, 3))
        return {**data, "winner": None if drawn else winner.value}

    return make


def declared(*, calls: int = 0, closed_kan: bool = False) -> MakeData:
    """Riichi is declared with a ready hand that has a meld."""

    def make(request: BoardRequest) -> Data:
        viewer = ready_hand(request, calls, closed_kan=closed_kan)
        builder = BoardBuilder(request.rng, request.rules, viewer, waiting_tiles(viewer.hand))
        drawn = builder.stray()
        builder.viewer = viewer._replace(hand=viewer.hand.plus(drawn))
        return {"form": "declare", **builder.finish([Turn(viewer.seat, drawn=drawn)]).write()}

    return make


def counting(*, off_by: int, kan: bool = False) -> MakeData:
    """A hand between turns. The board has the right tiles, and the data says what went astray."""

    def make(request: BoardRequest) -> Data:
        rng = request.rng
        viewer = with_tiles_swapped(rng, ready_hand(request, rng.randint(0, 2), closed_kan=kan), 2)
        builder = BoardBuilder(rng, request.rules, viewer, waiting_tiles(viewer.hand))
        extra = [builder.stray()] if off_by > 0 else []
        lost = [rng.choice(viewer.hand.concealed)] if off_by < 0 else []
        board = builder.finish([Turn(rng.choice(builder.others), builder.stray())])
        astray = {"extra": write_tiles(extra), "lost": write_tiles(lost)}
        return {"form": "count", **board.write(), **astray}

    return make


def melding(type: MeldType, *, sound: bool) -> MakeData:
    """A call, with two tiles that make its set or two that nearly do."""

    def make(request: BoardRequest) -> Data:
        rng = request.rng
        viewer = with_tiles_swapped(rng, ready_hand(request, some_calls(request)), 2)
        hand = viewer.hand
        kinds: Sequence[Tile] = KINDS if type is MeldType.PON else NUMBER_TILES
        if sound:
            kinds = [tile for tile in kinds if fitting_calls(type, hand, tile, LEFT)]
        tile = one_of(rng, kinds)
        fitting = [own_tiles(call) for call in fitting_calls(type, hand, tile, LEFT)]
        nearly = [
            pair
            for pair in combinations(hand.concealed, 2)
            if pair not in fitting and _looks_right(type, pair, tile)
        ]
        if not (pairs := fitting if sound else nearly) or len(hand.concealed) < 7:
            raise DeadEnd
        builder = BoardBuilder(rng, request.rules, viewer, waiting_tiles(hand))
        board = builder.finish([Turn(viewer.seat.after(LEFT), builder.take(tile))])
        laid = write_tiles(rng.choice(pairs))
        return {"form": "meld", **board.write(), "call": type.value, "laid": laid}

    return make


def swapping(*held: str) -> MakeData:
    """A chi, and then a discard of the same suit. `held` is as for the calls drill."""

    def make(request: BoardRequest) -> Data:
        data = calls.swap(*held)(request)
        board = Board.read(data)
        near = [tile for tile in board.concealed if tile.suit == board.offered.suit]
        return {**data, "tile": one_of(request.rng, near).code}

    return make


def paying(request: BoardRequest) -> Data:
    """A chombo, to be paid at the table or taken off a result, as the rules have it."""
    rng, rules = request.rng, request.rules
    if not chombo_deduction(rules):
        seat = rng.choice(list(Wind))
        offender = seat if rng.random() < 0.4 else seat.after(rng.randint(1, 3))
        return {"form": "payment", "seat": seat.value, "offender": offender.value}
    near, far = sorted(rng.sample(range(1000, 20000, 1000), 2))
    shift = rng.choice((-1000, 0, 1000)) if far - near > 2000 and near > 1000 else 0
    gains = (far, near + shift, -near, -far - shift)
    scores = [rules.starting_points + gain for gain in gains]
    return {"form": "result", "scores": scores, "player": rng.randrange(len(scores))}


def redealing(request: BoardRequest) -> Data:
    rng = request.rng
    seat, offender = rng.choices(list(Wind), k=2)
    return {
        "form": "redeal",
        "seat": seat.value,
        "offender": offender.value,
        "honba": (honba := rng.randint(0, 3)),
        # A deposit is left over only from a draw, which also leaves a counter.
        "sticks": rng.randint(0, min(honba, 2)),
        "riichi": [each.value for each in rng.sample(list(Wind), rng.randint(1, 2))],
    }


def _claimed(request: BoardRequest, viewer: Position, shown: bool, riichi: bool = False) -> Data:
    board = board_at_a_win(request.rng, request.rules, viewer, riichi)
    return {"form": "win", **board.write(), "shown": shown}


def _looks_right(type: MeldType, pair: tuple[Tile, Tile], tile: Tile) -> bool:
    """Whether a hurried player might take these for a set: one suit or one number is off."""
    first, second = pair
    if first.suit != second.suit or (first.suit == "z") != (tile.suit == "z"):
        return False
    ranks = sorted({first.rank, second.rank, tile.rank})
    off = ranks[-1] - ranks[0] - (tile.suit == first.suit)
    if type is MeldType.PON:
        return first.plain is second.plain and off == 0
    return len(ranks) == 3 and off == 2
