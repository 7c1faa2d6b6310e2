"""The table as a page draws it. It is made from a `View`, so it can show no hidden tile."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from tutor.coach.commentary import discard_events, hand_name, move_names, shout, tell
from tutor.coach.remark import Spot
from tutor.rules.core.hands import HAND_SIZE, Hand, Meld
from tutor.rules.core.tiles import Tile
from tutor.rules.play.actions import Move
from tutor.rules.play.play_rules import play_rules
from tutor.rules.play.state import Event
from tutor.rules.table.view import Seat, View

SIDES = ("bottom", "right", "top", "left")
_SHORTEST_ROW = 6


class RiverTile(NamedTuple):
    """A tile in a river. `at` and `called_at` are its events, if they are news."""

    tile: Tile
    sideways: bool
    called: bool
    latest: bool
    marked: bool
    at: int | None
    called_at: int | None

    @property
    def label(self) -> str:
        notes = {
            "riichi": self.sideways,
            "called": self.called,
            "the last discard": self.latest,
            "causes furiten": self.marked,
        }
        return ", ".join([self.tile.name, *(note for note, true in notes.items() if true)])


class SeatPicture(NamedTuple):
    """One player's side of the table. A number beside a thing is its event, if that is news."""

    player: int
    side: str
    name: str
    seat: Seat
    score: int
    """The seat's points before the hand is settled, which the learner may want to work out."""
    rows: list[list[RiverTile]]
    melds: list[tuple[Meld, int | None]]
    set_aside: list[tuple[Tile, int | None]]
    open_hand: tuple[Tile, ...]
    shout: str
    """What the player last said aloud, such as "Pon"."""
    shout_at: int | str | None
    riichi_at: int | None


class AnimationStep(NamedTuple):
    """One event, as the page plays it out and tells it."""

    number: int
    kind: str
    side: str
    text: str


class TablePicture(NamedTuple):
    view: View
    seats: list[SeatPicture]
    """The seats in turn order, from the player's own."""
    steps: list[AnimationStep]
    since: int
    sticks: int
    indicators: list[tuple[Tile, int | None]]
    held: tuple[Tile, ...]
    """The player's concealed tiles, without the one just drawn."""
    row_break: int | None
    """Where a phone starts the second row of `held`."""

    @property
    def name(self) -> str:
        return hand_name(self.view.deal, self.view.rules)

    @property
    def turn(self) -> str:
        return "" if self.view.outcome else SIDES[self.view.turn - self.view.player]

    @property
    def news(self) -> list[AnimationStep]:
        return self.steps[self.since :]

    def before_draw(self) -> "TablePicture":
        """The picture just before the player drew the tile that they now have."""
        view = self.view._replace(drawn=None, actions=())
        return self._replace(view=view, steps=self.steps[:-1])


def table_picture(
    view: View,
    names: Sequence[str],
    since: int,
    marked: Collection[Spot] = (),
    open_hands: Mapping[int, Hand] | None = None,
) -> TablePicture:
    """The picture of a view. Events from `since` on are news, which a page plays out in order."""
    outcome = view.outcome
    shown = open_hands or (outcome.shown if outcome else {})
    order = [(view.player + n) % len(view.seats) for n in range(len(view.seats))]
    seats = [_seat(view, player, names, since, marked, shown) for player in order]
    steps = [
        AnimationStep(n, _kind(event), SIDES[event.player - view.player], tell(view, n))
        for n, event in enumerate(view.events)
    ]
    turned = [n for n, event in enumerate(view.events) if event.type == "indicator"]
    ats = [*[None] * (len(view.indicators) - len(turned)), *turned]
    collected = sum(w.working.position.sticks for w in outcome.winners) if outcome else 0
    held = view.held.concealed
    indicators = [(tile, _new(at, since)) for tile, at in zip(view.indicators, ats, strict=True)]
    # On a phone the hand takes two rows, so that a thumb can tell its tiles apart.
    row_break = _row_break(held, across=8 if view.rules.hand_size == HAND_SIZE else 9)
    return TablePicture(
        view, seats, steps, since, view.sticks + collected, indicators, held, row_break
    )


def _kind(event: Event) -> str:
    """An event's kind. A flower has its own, because it leaves the wall with no draw."""
    return "flower" if event.tile and event.tile.suit == "f" else event.type


def _seat(
    view: View,
    player: int,
    names: Sequence[str],
    since: int,
    marked: Collection[Spot],
    shown: Mapping[int, Hand],
) -> SeatPicture:
    seat, outcome, words = view.seats[player], view.outcome, view.rules.words
    news = [(n, e) for n, e in enumerate(view.events) if n >= since and e.player == player]
    called_at = {event.meld: n for n, event in news if event.meld}
    shouts: list[tuple[str, int | str | None]] = [
        (said, n) for n, event in news if (said := shout(event, words))
    ]
    for winner in outcome.winners if outcome else ():
        if winner.player == player:
            move = Move.TSUMO if winner.source == player else Move.RON
            shouts.append((move_names(words)[move], "end"))
    river = _river(view, player, since, marked)
    row = max(_SHORTEST_ROW, round(play_rules(view.rules).live_tiles / len(view.seats) / 3))
    new = [n for n, event in news if event.type == "set_aside"]
    if view.offer and view.offer.kita and player == view.turn:
        new = new[:-1]  # That North is still in the hand.
    set_aside_at = [*[None] * (len(seat.set_aside) - len(new)), *new]
    return SeatPicture(
        player,
        SIDES[player - view.player],
        names[player],
        seat,
        seat.score - (outcome.deltas[player] if outcome else 0),
        # As at a real table, the third row runs on.
        [river[:row], river[row : 2 * row], river[2 * row :]],
        [(_as_seated(view, player, made), called_at.get(made)) for made in seat.melds],
        list(zip(seat.set_aside, set_aside_at, strict=False)),
        shown[player].concealed if player in shown else (),
        *(shouts[-1] if shouts else ("", None)),
        next((n for n, event in news if event.type == "riichi"), None),
    )


def _as_seated(view: View, player: int, made: Meld) -> Meld:
    """A meld whose source is counted round the page, where three players leave one side empty."""
    giver = view.deal.player(view.seats[player].wind.after(made.source))
    return made._replace(source=(giver - player) % len(SIDES)) if made.called else made


def _river(view: View, player: int, since: int, marked: Collection[Spot]) -> list[RiverTile]:
    events = discard_events(view)
    latest = max(events.values(), default=-1)
    river = []
    for place, discard in enumerate(view.seats[player].river):
        at, called_at = events.get((player, place)), None
        if discard.called and at is not None:
            called_at = next(n for n, event in enumerate(view.events) if n > at and event.meld)
        river.append(
            RiverTile(
                discard.tile,
                discard.sideways,
                discard.called,
                at == latest and not discard.called,
                (player, place) in marked,
                _new(at, since),
                _new(called_at, since),
            )
        )
    return river


def _new(event: int | None, since: int) -> int | None:
    return event if event is not None and event >= since else None


def _row_break(held: Sequence[Tile], across: int) -> int | None:
    """Where a phone starts the hand's second row: between suits if it can, or at the widest gap."""
    if len(held) < across:
        return None

    def gap(n: int) -> tuple[int, int]:
        left, right = held[n - 1], held[n]
        width = 9 if left.suit != right.suit else min(right.rank - left.rank, 3)
        return width, -abs(len(held) + 1 - 2 * n)

    return max(range(max(len(held) + 1 - across, 4), min(len(held), across + 1)), key=gap)
