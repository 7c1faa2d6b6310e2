"""Where the player's hand stands: its shanten, its waits, and what each discard would leave."""

from typing import NamedTuple

from tutor.drills.coach.routes import Route, routes, yaku_name
from tutor.rules.hands import Hand
from tutor.rules.names import Name, counted
from tutor.rules.riichi.furiten import discarded_waits
from tutor.rules.riichi.scoring import reading_values
from tutor.rules.shanten import TENPAI, improving_tiles, shanten
from tutor.rules.table.actions import Move
from tutor.rules.table.view import View
from tutor.rules.tiles import COPIES, Tile, count_kinds, one_of_each
from tutor.rules.waits import waiting_tiles


class Prospect(NamedTuple):
    """What one wait would bring."""

    tile: Tile
    unseen: int
    by_ron: tuple[Name, ...]
    """Its yaku, without luck such as ippatsu or the last tile."""
    by_tsumo: tuple[Name, ...]


class Choice(NamedTuple):
    """The hand after a discard or, between turns, as it is."""

    discard: Tile | None
    shanten: int
    improving: tuple[Tile, ...]
    unseen: int
    """How many of those the player cannot see."""
    prospects: tuple[Prospect, ...]
    furiten: bool


class Outlook(NamedTuple):
    choices: tuple[Choice, ...]
    """Those with the lowest shanten, the widest first."""
    routes: tuple[Route, ...]
    complete: bool

    @property
    def has_yaku(self) -> bool:
        return any(wait.by_tsumo for each in self.choices for wait in each.prospects)

    @property
    def shanten(self) -> int:
        return self.choices[0].shanten

    @property
    def headline(self) -> str:
        if self.shanten != TENPAI:
            return distance(self.shanten)
        return "A discard makes you ready" if self.choices[0].discard else "Ready (tenpai)"


def distance(shanten: int) -> str:
    return f"{counted(shanten, 'tile')} from ready ({shanten}-shanten)"


def outlook(view: View) -> Outlook:
    hand, complete = view.hand, any(action.move is Move.TSUMO for action in view.actions)
    if view.drawn and view.seats[view.player].riichi:
        hand = hand.minus(view.drawn)
    if not hand.has_drawn:
        return Outlook((choice(view, hand),), tuple(routes(view, hand)), complete)
    allowed = [action.tiles[0] for action in view.actions if action.move is Move.DISCARD]
    tiles = one_of_each(allowed or hand.concealed)
    distances = {tile: shanten(hand.minus(tile)) for tile in tiles}
    nearest = min(distances.values())
    choices = [choice(view, hand, tile) for tile in tiles if distances[tile] == nearest]
    choices.sort(key=lambda each: (each.furiten, -each.unseen))
    return Outlook(tuple(choices), tuple(routes(view, hand)), complete)


def choice(view: View, hand: Hand, discard: Tile | None = None) -> Choice:
    left = hand.minus(discard) if discard else hand
    seen, far = count_kinds(view.seen), shanten(left)
    improving = waiting_tiles(left) if far == TENPAI else improving_tiles(left)
    unseen = sum(COPIES - seen[tile.kind] for tile in improving)
    if far != TENPAI:
        return Choice(discard, far, improving, unseen, (), False)
    discards = [*view.position.discards, *filter(None, [discard])]
    furiten = bool(discarded_waits(left, discards) or (not discard and view.furiten))
    return Choice(discard, far, improving, unseen, prospects(view, left), furiten)


def prospects(view: View, hand: Hand) -> tuple[Prospect, ...]:
    seen, position = count_kinds(view.seen), view.position._replace(hand=hand, dora=())

    def yaku(tile: Tile, tsumo: bool) -> tuple[Name, ...]:
        best = reading_values(position._replace(win=tile, tsumo=tsumo), view.rules)[0]
        return tuple(yaku_name(line.id) for line in best.han_lines if "dora" not in line.id)

    return tuple(
        Prospect(tile, COPIES - seen[tile.kind], yaku(tile, False), yaku(tile, True))
        for tile in waiting_tiles(hand)
    )
