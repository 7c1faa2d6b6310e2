"""Positions for the calls drill."""

from collections.abc import Callable, Sequence

from tutor.generator.chance import DeadEnd, one_of
from tutor.generator.riichi.board_aims import BoardRequest, MakeData
from tutor.generator.riichi.boards import BoardBuilder, onlooker
from tutor.generator.riichi.viewer_hands import (
    has_yaku,
    near_waits,
    ready_hand,
    some_calls,
    with_tiles_swapped,
)
from tutor.generator.shapes import beside
from tutor.generator.supply import NUMBER_TILES, declare
from tutor.questions.question import Data
from tutor.rules.core.hands import Hand, Meld, MeldType, meld
from tutor.rules.core.position import Position
from tutor.rules.core.tiles import DRAGONS, KINDS, SUITS, TILES, WINDS, Tile
from tutor.rules.core.waits import waiting_tiles
from tutor.rules.games.riichi.play.kans import MOST_KANS
from tutor.rules.play.melds import after_call, fitting_calls
from tutor.rules.play.moment import LEFT, OPPOSITE, RIGHT, Moment
from tutor.rules.table.board import Turn

ANYONE, NOT_LEFT = (RIGHT, OPPOSITE, LEFT), (RIGHT, OPPOSITE)
_LEVEL_WITH_RIVERS = 4

# A hand, and the tile that is about to be discarded to it.
Offer = tuple[Position, Tile]


def holding(copies: int) -> Callable[[BoardRequest], Offer]:
    """An unready hand with so many copies of the discard."""

    def offer(request: BoardRequest) -> Offer:
        viewer = _unready(request, triplets=int(copies == 3))
        kinds = [tile.plain for tile in viewer.hand.concealed]
        return viewer, one_of(request.rng, [tile for tile in kinds if kinds.count(tile) == copies])

    return offer


def sequence(request: BoardRequest) -> Offer:
    viewer = _unready(request)
    return viewer, one_of(request.rng, [tile for tile in KINDS if _fits(viewer.hand, tile)])


def false_sequence(request: BoardRequest) -> Offer:
    """Three in a row that are no sequence: round the corner, in honours or across suits."""
    rng = request.rng
    suit, other = rng.sample(SUITS, 2)
    low = rng.randint(1, 7)
    runs = (
        [TILES[f"{rank}{suit}"] for rank in rng.choice(("891", "912"))],
        rng.choice((sorted(WINDS)[:3], sorted(WINDS)[1:], sorted(DRAGONS))),
        [TILES[f"{low}{suit}"], TILES[f"{low + 1}{suit}"], TILES[f"{low + 2}{other}"]],
    )
    *held, tile = rng.choice(runs)
    return _unready(request, held), tile


def fourth_of_a_pon(request: BoardRequest) -> Offer:
    viewer = _with_a_pon(request)
    return viewer, _pon_tile(viewer.hand)


def a_wait(request: BoardRequest) -> Offer:
    viewer = ready_hand(request, some_calls(request))
    return viewer, one_of(request.rng, waiting_tiles(viewer.hand))


def nearly_a_wait(request: BoardRequest) -> Offer:
    viewer = ready_hand(request, some_calls(request))
    return viewer, one_of(request.rng, near_waits(viewer.hand))


def callable_when_ready(request: BoardRequest) -> Offer:
    """A closed, ready hand that has the tiles for a call."""
    viewer = ready_hand(request)
    hand = viewer.hand
    useful = [t for t in KINDS if _fits(hand, t) or fitting_calls(MeldType.PON, hand, t, LEFT)]
    waits = waiting_tiles(hand)
    return viewer, one_of(request.rng, waits if request.rng.random() < 0.35 else useful)


def a_plain_wait(request: BoardRequest) -> Offer:
    """An open hand that may well have no yaku."""
    viewer = ready_hand(request, 1, patterns=())
    return viewer, one_of(request.rng, waiting_tiles(viewer.hand))


def discard(
    offer: Callable[[BoardRequest], Offer],
    sources: Sequence[int] = ANYONE,
    *,
    left: Sequence[int | None] = (None,),
    riichi: str = "",
    barred: str = "",
    kans: int = 0,
) -> MakeData:
    """Make a board with a discard on offer.

    `riichi` is `own` or `other`. Ron is barred only if `barred` is `yaku` or `furiten`.
    """

    def make(request: BoardRequest) -> Data:
        rng = request.rng
        viewer, tile = offer(request)
        waits = waiting_tiles(viewer.hand)
        if tile in waits and not barred and not has_yaku(viewer, tile, request.rules):
            raise DeadEnd
        builder = BoardBuilder(rng, request.rules, viewer, waits)
        ending = [Turn(viewer.seat.after(rng.choice(sources)), builder.take(tile))]
        planted = [builder.take(rng.choice(waits))] if barred == "furiten" else []
        declared = {"own": [viewer.seat], "other": [rng.choice(builder.others)]}.get(riichi, [])
        _others_kans(builder, kans)
        if not kans and (request.level > 1 or None not in left):
            builder.bystanders(but=declared)
        board = builder.finish(ending, left=rng.choice(left), riichi=declared, planted=planted)
        rivers = bool(barred) or request.level >= _LEVEL_WITH_RIVERS
        return {"form": "claims", **board.write(), "rivers": rivers}

    return make


def rivals(*claims: str) -> MakeData:
    """Make a board with these claims on one discard, each from a seat that could make it."""

    def make(request: BoardRequest) -> Data:
        rng = request.rng
        tile = rng.choice([tile for tile in NUMBER_TILES if 2 < tile.rank < 8])
        # The claimants hold this tile's neighbours, so no river may use them up.
        builder = BoardBuilder(
            rng, request.rules, onlooker(rng), KINDS[tile.kind - 2 : tile.kind + 3]
        )
        discarder = rng.choice(builder.others)
        free = [discarder.after(turns) for turns in ANYONE]
        made = {free.pop(0).value: "chi"} if "chi" in claims else {}
        rng.shuffle(free)
        made |= {free.pop().value: claim for claim in claims if claim != "chi"}
        board = builder.finish([Turn(discarder, builder.take(tile))])
        return {"form": "priority", **board.write(), "claims": dict(sorted(made.items()))}

    return make


def four_alike(request: BoardRequest) -> Offer:
    """A hand that has drawn, with all four of a tile. The next few offers have drawn too."""
    viewer, tile = holding(3)(request)
    return _drawing(request, viewer, tile)


def three_alike(request: BoardRequest) -> Offer:
    viewer, tile = holding(2)(request)
    return viewer._replace(hand=viewer.hand.plus(tile)), tile


def pon_and_fourth(request: BoardRequest) -> Offer:
    return _drawing(request, *fourth_of_a_pon(request))


def pon_and_neighbour(request: BoardRequest) -> Offer:
    viewer, tile = fourth_of_a_pon(request)
    drawn = request.rng.choice(beside(tile))
    return viewer._replace(hand=viewer.hand.plus(drawn)), drawn


def three_and_a_chi(request: BoardRequest) -> Offer:
    """All four copies, but one of them lies in a chi."""
    viewer = ready_hand(request, 1, patterns=())
    [chi] = viewer.hand.melds
    if chi.type is not MeldType.CHI:
        raise DeadEnd
    tile = request.rng.choice(chi.group.tiles)
    viewer = with_tiles_swapped(request.rng, viewer, 1, (tile, tile))
    return viewer._replace(hand=viewer.hand.plus(tile)), tile


def own_turn(
    offer: Callable[[BoardRequest], Offer], *, left: Sequence[int | None] = (None,), kans: int = 0
) -> MakeData:
    def make(request: BoardRequest) -> Data:
        viewer, drawn = offer(request)
        builder = BoardBuilder(request.rng, request.rules, viewer)
        _others_kans(builder, kans)
        if not kans and (request.level > 1 or None not in left):
            builder.bystanders()
        board = builder.finish([Turn(viewer.seat, drawn=drawn)], left=request.rng.choice(left))
        return {"form": "own_kan", **board.write()}

    return make


def kan_after_call(request: BoardRequest) -> Data:
    rng = request.rng
    four, paired = rng.sample(KINDS, 2)
    viewer = with_tiles_swapped(rng, ready_hand(request), 0, (*[four] * 4, paired, paired))
    pon = declare(rng, MeldType.PON, (paired,) * 3)
    return {"form": "own_kan", **_after(request, viewer, pon)}


def swap(*extra: str) -> MakeData:
    """A chi at one end of a run, with the `same` tile, the `other` end or a `near` one in hand."""

    def make(request: BoardRequest) -> Data:
        rng = request.rng
        low = rng.choice([tile for tile in NUMBER_TILES if tile.rank <= 6])
        same, first, second, other = KINDS[low.kind : low.kind + 4][:: rng.choice((1, -1))]
        if "middle" in extra:
            same, first = first, same
        named = {"same": same, "other": other, "near": second}
        held = [first, second, *(named[word] for word in extra if word in named)]
        viewer = with_tiles_swapped(rng, ready_hand(request), 1, held)
        chi = meld(MeldType.CHI, (same, first, second), same, LEFT)
        return {"form": "swap", **_after(request, viewer, chi)}

    return make


def swap_after_pon(request: BoardRequest) -> Data:
    viewer, tile = holding(3)(request)
    pon = declare(request.rng, MeldType.PON, (tile,) * 3)
    return {"form": "swap", **_after(request, viewer, pon)}


def _after(request: BoardRequest, viewer: Position, call: Meld) -> Data:
    """The board just after the viewer's call."""
    assert call.called
    if call not in request.rules.play.allowed_calls(
        viewer.hand, call.called, call.source, Moment()
    ):
        raise DeadEnd
    builder = BoardBuilder(
        request.rng, request.rules, viewer._replace(hand=after_call(viewer.hand, call))
    )
    fed = Turn(viewer.seat.after(call.source), call.called)
    return builder.finish([fed, Turn(viewer.seat, meld=call)]).write()


def _others_kans(builder: BoardBuilder, kans: int) -> None:
    """Give other players kans.

    One player has them all if four kans by several would end the hand.
    """
    rng = builder.rng
    alone = kans == MOST_KANS and builder.rules.abortive_draws
    owners = [rng.choice(builder.others)] * kans if alone else rng.choices(builder.others, k=kans)
    for owner in owners:
        builder.any_call(owner, rng.choice((MeldType.OPEN_KAN, MeldType.CLOSED_KAN)))


def _unready(request: BoardRequest, held: Sequence[Tile] = (), triplets: int = 0) -> Position:
    return with_tiles_swapped(
        request.rng, ready_hand(request, some_calls(request), triplets=triplets), 2, held
    )


def _with_a_pon(request: BoardRequest) -> Position:
    return with_tiles_swapped(
        request.rng, ready_hand(request, request.rng.randint(1, 2), triplets=1), 1
    )


def _pon_tile(hand: Hand) -> Tile:
    for declared in hand.melds:
        if declared.type is MeldType.PON:
            return declared.group.tile
    raise DeadEnd


def _drawing(request: BoardRequest, viewer: Position, fourth: Tile) -> Offer:
    """The hand with the fourth tile, which from level 3 may have come on an earlier turn."""
    hand = viewer.hand.plus(fourth)
    earlier = request.level > 2 and request.rng.random() < 0.4
    return viewer._replace(hand=hand), request.rng.choice(hand.concealed) if earlier else fourth


def _fits(hand: Hand, tile: Tile) -> bool:
    return bool(fitting_calls(MeldType.CHI, hand, tile, LEFT))
