"""Computer players. Each is given a `View`, so it knows only what a player could."""

from collections.abc import Iterator

from tutor.rules.core.hands import Hand
from tutor.rules.core.tiles import COPIES, SIMPLES, Tile, Wind, count_kinds, value_tiles
from tutor.rules.play.actions import KAN_MOVES, Action, Move
from tutor.rules.play.melds import after_kan, own_kan
from tutor.rules.play.play_rules import play_rules
from tutor.rules.table.safety import threats
from tutor.rules.table.view import View

FAR_FROM_READY = 2


def choose(view: View) -> Action:
    """Win if possible, fold against riichi if far from ready, and otherwise play for speed."""
    for action in view.actions:
        if action.move in (Move.RON, Move.TSUMO, Move.NINE_TERMINALS):
            return action
    distance = view.shanten(view.hand)
    threatened = any(seat.riichi for n, seat in enumerate(view.seats) if n != view.player)
    folding = threatened and distance >= FAR_FROM_READY
    if view.offer:
        call = None if folding else next(_useful_calls(view, distance), None)
        return call or Action(view.player, Move.PASS)
    tiles = view.discards_for(Move.DISCARD)
    if folding:
        return Action(view.player, Move.DISCARD, (_safest(view, tiles),))
    if (kita := Action(view.player, Move.KITA)) in view.actions and _north_is_spare(view, distance):
        return kita
    if not threatened and (kan := next(_harmless_kans(view, distance), None)):
        return kan
    tile, improving = _fastest(view, _on_course(view, tiles) or tiles)
    riichi = Action(view.player, Move.RIICHI, (tile,))
    return riichi if improving and riichi in view.actions else riichi._replace(move=Move.DISCARD)


def passive(view: View) -> Action:
    """Discard each draw and claim nothing, so that a scene's draws are also its discards."""
    if view.offer:
        return Action(view.player, Move.PASS)
    return Action(view.player, Move.DISCARD, (view.drawn,)) if view.drawn else view.actions[0]


def _fastest(view: View, tiles: list[Tile]) -> tuple[Tile, int]:
    """The discard that leaves the lowest shanten and the most improving tiles, and how many."""
    seen = count_kinds(view.seen)
    improving = {
        tile: sum(COPIES - seen[draw.kind] for draw in view.improving(view.hand.minus(tile)))
        for tile in view.nearest_discards(view.hand, tiles)
    }
    dora = play_rules(view.rules).dora(view.indicators)
    valued = value_tiles(view.own.wind, view.deal.round)
    best = min(
        improving,
        key=lambda tile: (
            -improving[tile],
            tile.red + dora.count(tile.plain),
            tile.plain in SIMPLES,
            tile in valued,
        ),
    )
    return best, improving[best]


def _strays(view: View, hand: Hand) -> tuple[Tile, ...] | None:
    return play_rules(view.rules).strays(hand, view.own.wind, view.deal.round)


def _on_course(view: View, tiles: list[Tile]) -> list[Tile]:
    """The discards that leave the hand nearest to one that may win."""
    strays = {tile: _strays(view, view.hand.minus(tile)) for tile in tiles}
    costs = {tile: len(left) for tile, left in strays.items() if left is not None}
    return [tile for tile in costs if costs[tile] == min(costs.values())]


def _useful_calls(view: View, distance: int) -> Iterator[Action]:
    """The calls that, after a discard, leave the hand nearer and on course to win."""
    # Reversed, a plain five comes before a red one, and a pon before a chi.
    for action in reversed(view.actions):
        if action.move in (Move.CHI, Move.PON):
            hand = view.after_call(action)
            for left in map(hand.minus, view.discards_after_call(hand)):
                if _strays(view, left) == () and view.shanten(left) < distance:
                    yield action


def _harmless_kans(view: View, distance: int) -> Iterator[Action]:
    for action in view.actions:
        kan = own_kan(view.hand, action.tiles[0]) if action.move in KAN_MOVES else None
        if kan and view.shanten(after_kan(view.hand, kan)) <= distance:
            yield action


def _north_is_spare(view: View, distance: int) -> bool:
    return view.shanten(view.hand.minus(Wind.NORTH.tile)) <= distance


def _safest(view: View, tiles: list[Tile]) -> Tile:
    rivals = threats(view).values()
    return min(
        tiles,
        key=lambda tile: (
            sum(rival.danger(tile) for rival in rivals),
            view.shanten(view.hand.minus(tile)),
            tile.red,
        ),
    )
