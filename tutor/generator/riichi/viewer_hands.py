"""The hand of the player from whose seat a board is seen: ready, or some way from ready."""

from collections.abc import Sequence
from random import Random

from tutor.generator.chance import DeadEnd
from tutor.generator.plans import Plan
from tutor.generator.riichi.board_aims import BoardRequest
from tutor.generator.riichi.building import build
from tutor.rules.core.hands import Hand, MeldType
from tutor.rules.core.position import Position
from tutor.rules.core.readings import WaitShape
from tutor.rules.core.tiles import COPIES, KINDS, Tile, count_kinds, in_order
from tutor.rules.core.waits import waiting_tiles
from tutor.rules.games.riichi.play.winning import win_objection
from tutor.rules.games.riichi.rule_set import RiichiRules

# The yaku of a hand, by level. The last levels crowd one suit, which is harder to read.
_PATTERNS = {
    1: ("tanyao", "tanyao", "chun", "haku"),
    2: ("tanyao", "hatsu", "chun", "seat_wind"),
    3: ("tanyao", "haku", "round_wind", "sanshoku"),
    4: ("tanyao", "hatsu", "ittsu", "honitsu"),
    5: ("honitsu", "chinitsu"),
}


def ready_hand(
    request: BoardRequest,
    calls: int = 0,
    *,
    wait: WaitShape | None = None,
    triplets: int = 0,
    closed_kan: bool = False,
    patterns: tuple[str, ...] | None = None,
) -> Position:
    """A tenpai hand, with one of its waits as `win`. The keywords are as in a `Plan`."""
    rng = request.rng
    plan = Plan(
        (rng.choice(_PATTERNS[request.level]),) if patterns is None else patterns,
        calls,
        (MeldType.CLOSED_KAN,) * closed_kan,
        triplets,
        wait=wait,
        dealer=rng.random() < 0.25,
        reds=int(request.level > 2 and rng.random() < 0.3),
    )
    built = build(rng, request.rules, plan)
    return Position(built.hand, built.win, seat=built.seat, round=built.round)


def some_calls(request: BoardRequest) -> int:
    """How many melds a hand has where that is not the point. A beginner's has none."""
    return request.rng.choice((0, 0, 1, 1, 2)[: request.level + 1]) if request.level > 1 else 0


def with_tiles_swapped(
    rng: Random, viewer: Position, changes: int, held: Sequence[Tile] = ()
) -> Position:
    """The hand with `changes` tiles swapped for random ones, and more for those in `held`."""
    tiles = list(viewer.hand.concealed)
    if len(tiles) < changes + len(held):
        raise DeadEnd
    rng.shuffle(tiles)
    strays = [rng.choice(KINDS) for _ in range(changes)]
    hand = Hand(in_order([*strays, *held, *tiles[changes + len(held) :]]), viewer.hand.melds)
    if max(count_kinds(hand.tiles)) > COPIES:
        raise DeadEnd
    return viewer._replace(hand=hand, win=None)


def has_yaku(viewer: Position, tile: Tile, rules: RiichiRules) -> bool:
    """Whether ron on this wait would have a yaku."""
    return not win_objection(viewer._replace(win=tile, tsumo=False, discards=()), rules)


def near_waits(hand: Hand) -> list[Tile]:
    """Tiles that look like waits and are not."""
    waits = waiting_tiles(hand)
    return [
        tile
        for tile in KINDS
        if tile not in waits
        and any(tile.suit == wait.suit and abs(tile.rank - wait.rank) <= 2 for wait in waits)
    ]
