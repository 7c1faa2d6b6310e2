"""Positions for the riichi drill."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.generator.chance import DeadEnd, one_of
from tutor.generator.riichi.board_aims import BoardRequest, MakeData
from tutor.generator.riichi.boards import BoardBuilder
from tutor.generator.riichi.viewer_hands import near_waits, ready_hand, with_tiles_swapped
from tutor.generator.skeletons import THREE_IN_A_ROW
from tutor.questions.question import Data
from tutor.rules.core.position import Position
from tutor.rules.core.tiles import KINDS
from tutor.rules.core.waits import waiting_tiles
from tutor.rules.games.riichi.play.kans import kan_objection
from tutor.rules.play.moment import Moment
from tutor.rules.table.board import Turn

_LEVEL_WITH_RIVERS = 3


def declaring(
    form: str = "declare",
    *,
    calls: int = 0,
    closed_kan: bool = False,
    changes: int = 0,
    points: Sequence[int] = range(8000, 42000, 100),
    spare: Sequence[int] = (),
    river: str = "",
    several: bool | None = None,
) -> MakeData:
    """A hand that has drawn, `changes` tiles from a ready one.

    `spare` is how many tiles the wall may have beyond those that riichi needs. With `river`, the
    player has discarded a `wait`, or a tile `near` one. `several` says whether more than one
    discard is to leave it ready.
    """

    def make(request: BoardRequest) -> Data:
        rng, rules = request.rng, request.rules
        # With a choice of discards, one of them nearly always escapes furiten.
        choice = False if several is None and river == "wait" else several
        # The crowded suit of the last level seldom leaves just one discard.
        plain = request._replace(level=min(request.level, 4)) if choice is False else request
        viewer = _riichi_hand(plain, calls, closed_kan)
        waits, near = waiting_tiles(viewer.hand), near_waits(viewer.hand)
        viewer = with_tiles_swapped(rng, viewer, changes)
        # A spare tile that touches the wait gives a choice of discards.
        touching = rng.random() < 0.15 * request.level if choice is None else choice
        extra = one_of(rng, near if touching else KINDS)
        if extra in waiting_tiles(viewer.hand):
            raise DeadEnd
        hand = viewer.hand.plus(extra)
        builder = BoardBuilder(rng, rules, viewer._replace(hand=hand), (*waits, *near))
        planted = [builder.take(one_of(rng, waits if river == "wait" else near))] if river else []
        if spare:
            builder.bystanders()
        board = builder.finish(
            [Turn(viewer.seat, drawn=rng.choice(hand.concealed))],
            left=max(rules.riichi_needs_tiles + rng.choice(spare), 0) if spare else None,
            planted=planted,
        )
        rivers = bool(river) or request.level >= _LEVEL_WITH_RIVERS
        return {"form": form, **board.write(), "points": rng.choice(points), "rivers": rivers}

    return make


def kan(objection: str | None, *patterns: str) -> MakeData:
    """A kan after riichi, to which the strictest rules would make this objection."""

    def make(request: BoardRequest) -> Data:
        rng = request.rng
        viewer = ready_hand(request, triplets=1, patterns=patterns or None)
        locked, waits = viewer.hand, waiting_tiles(viewer.hand)
        kinds = [tile.plain for tile in locked.concealed]
        held = 4 if objection == "kan_not_drawn" else 3
        strict = replace(request.rules, strict_riichi_kan=True)
        for tile in dict.fromkeys(rng.sample(kinds, len(kinds))):
            drawn = tile if held == 3 else rng.choice(KINDS)
            if kinds.count(tile) != held or drawn in waits:
                continue
            hand = locked.plus(drawn)
            found = kan_objection(hand, tile, Moment(in_riichi=True, drawn=drawn), strict)
            if (found.id if found else None) == objection:
                builder = BoardBuilder(rng, request.rules, viewer._replace(hand=hand), waits)
                board = builder.finish([Turn(viewer.seat, drawn=drawn)], riichi=[viewer.seat])
                return {"form": "kan", **board.write(), "tile": tile.code}
        raise DeadEnd

    return make


def locked(*, own: bool, keep: bool) -> MakeData:
    """A useful draw while someone is in riichi. With `keep`, another tile is to go instead."""

    def make(request: BoardRequest) -> Data:
        rng = request.rng
        viewer = _riichi_hand(request)
        hand = viewer.hand
        drawn = one_of(rng, near_waits(hand))
        others = [t for t in hand.concealed if t.suit == drawn.suit and t.plain is not drawn]
        builder = BoardBuilder(
            rng, request.rules, viewer._replace(hand=hand.plus(drawn)), waiting_tiles(hand)
        )
        declarers = [viewer.seat] * own + [rng.choice(builder.others)] * (
            not own or rng.random() < 0.4
        )
        board = builder.finish([Turn(viewer.seat, drawn=drawn)], riichi=declarers)
        tile = one_of(rng, others) if keep else drawn
        return {"form": "locked", **board.write(), "tile": tile.code}

    return make


three_triplets_in_a_row = kan("kan_changes_reading", THREE_IN_A_ROW)


def _riichi_hand(request: BoardRequest, calls: int = 0, closed_kan: bool = False) -> Position:
    """A ready hand. Riichi needs no other yaku, so most of them have none."""
    chance = request.rng.random()
    patterns: tuple[str, ...] | None = None if request.level == 5 or chance < 0.3 else ()
    if request.level > 1 and chance > 0.9 and not calls and not closed_kan:
        patterns = ("chiitoitsu",)
    return ready_hand(request, calls, closed_kan=closed_kan, patterns=patterns)
