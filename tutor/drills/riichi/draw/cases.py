"""Positions for the draw drill."""

from collections.abc import Sequence

from tutor.generator.chance import DeadEnd
from tutor.generator.riichi.board_aims import BoardRequest, MakeData
from tutor.generator.riichi.boards import BoardBuilder, board_at_a_win, onlooker
from tutor.generator.riichi.viewer_hands import ready_hand, some_calls, with_tiles_swapped
from tutor.generator.search import find
from tutor.generator.supply import NUMBER_TILES, Supply
from tutor.questions.question import Data
from tutor.rules.core.hands import Hand, MeldType, meld
from tutor.rules.core.position import Position
from tutor.rules.core.tiles import DRAGONS, KINDS, ORPHANS, SIMPLES, WINDS, Tile, Wind, in_order
from tutor.rules.core.waits import waiting_tiles
from tutor.rules.games.riichi.play.exhaustive import is_tenpai
from tutor.rules.play.endings import End
from tutor.rules.records.hand_records import write_record
from tutor.rules.table.board import Board, Turn

_ORPHANS, _SIMPLES, _WINDS = sorted(ORPHANS), sorted(SIMPLES), sorted(WINDS)
_TRIES = 30
# How many are tenpai, by the number of players.
_TENPAI = {3: (0, 1, 1, 1, 1, 2, 2, 2, 2, 3), 4: (0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4)}


def declared(request: BoardRequest) -> Data:
    """An exhaustive draw at which each player says whether they are tenpai."""
    seat = request.rng.choice(request.rules.seats).value
    return {"form": "payments", "seat": seat, "tenpai": _values(_tenpai(request))}


def nagashi_paid(request: BoardRequest) -> Data:
    data = declared(request)
    return {**data, "nagashi": [request.rng.choice([*_values(request.rules.seats), data["seat"]])]}


def showdown(request: BoardRequest) -> Data:
    """Four hands from one set, each tenpai or one change from it."""
    tenpai, hands = _tenpai(request), {}
    seen: tuple[Tile, ...] = ()
    for seat in request.rules.seats:
        hand = _hand_at_the_table(request, seen, seat in tenpai)
        seen += hand.tiles
        record = write_record(Position(hand), request.rules)
        hands[seat.value] = {name: record[name] for name in ("hand", "melds")}
    return {
        "form": "payments",
        "seat": request.rng.choice(request.rules.seats).value,
        "hands": hands,
    }


def next_hand(asks: Sequence[str], ending: str, *, dealer: bool = True) -> MakeData:
    """Make a question on the next deal, after a `win`, an `exhaustive` or an `abortive` draw."""

    def make(request: BoardRequest) -> Data:
        rng, table = request.rng, request.rules.seats
        others = list(table[1:])
        end, seats, riichi = End.EXHAUSTIVE, rng.sample(others, rng.randint(0, len(others))), None
        if ending == "abortive" and request.rules.abortive_draws:
            of_four = (End.FOUR_WINDS, End.FOUR_RIICHI) if len(table) == len(Wind) else ()
            end, seats = rng.choice((End.NINE_TERMINALS, *of_four)), []
            riichi = list(Wind) if end is End.FOUR_RIICHI else []
        elif ending == "win":
            end, seats = End.WIN, [Wind.EAST if dealer else rng.choice(others)]
        elif dealer:
            seats.append(Wind.EAST)
        if riichi is None:
            riichi = [seat for seat in seats if "sticks" in asks and rng.random() < 0.5]
        # The last hand of all is left out, since the game may end there.
        hands = sorted([*range(2 * len(table) - 1), len(others), len(others)])
        round, number = divmod(rng.choice(hands), len(table))
        honba = rng.randint(0, min(request.level + 1, 4))
        return {
            "form": "next",
            "asks": list(asks),
            "seat": rng.choice(table).value,
            "round": list(Wind)[round].value,
            "dealer": number,
            "honba": honba,
            "sticks": rng.randint(0, 2) if honba and "sticks" in asks else 0,
            "end": end.value,
            "seats": _values(seats),
            "riichi": _values(riichi),
        }

    return make


def nagashi(spoiler: str = "") -> MakeData:
    """A whole hand of terminal and honour discards, but for one that is `simple` or `called`."""

    def make(request: BoardRequest) -> Data:
        rng = request.rng
        builder = BoardBuilder(rng, request.rules, onlooker(rng))
        caller = rng.choice(builder.others)
        feeder = rng.choice([seat for seat in builder.others if seat is not caller])
        # Somebody always has such a pon, so that its being there tells nothing.
        source = builder.seat if spoiler == "called" else feeder
        builder.call(caller, MeldType.PON, rng.choice(_ORPHANS), source)
        river = [builder.supply.draw(ORPHANS.__contains__) for _ in range(19)]
        if spoiler == "simple":
            river[rng.randint(3, 14)] = builder.supply.draw(
                lambda t: t.rank in (2, 8) and t in SIMPLES
            )
        last = Turn(rng.choice(builder.others), builder.stray())
        return {"form": "nagashi", **builder.finish([last], left=0, river=river).write()}

    return make


def nine_terminals(kinds: Sequence[int], spoiler: str = "") -> MakeData:
    """Make a hand with `kinds` terminals and honours.

    `spoiler` is `second` (draw), `call` or none.
    """

    def make(request: BoardRequest) -> Data:
        rng = request.rng
        tiles = rng.sample(_ORPHANS, rng.choice(kinds))
        tiles += rng.choices(tiles, k=rng.randint(1, 2))
        tiles += rng.choices(_SIMPLES, k=14 - len(tiles))
        viewer = onlooker(rng)._replace(hand=Hand(in_order(tiles)))
        builder = BoardBuilder(rng, request.rules, viewer)
        before = list(Wind).index(viewer.seat) + 4 * (spoiler == "second")
        turns = [Turn(Wind.EAST.after(n), builder.supply.discard(0)) for n in range(before)]
        if spoiler == "call":
            if before < 2:
                raise DeadEnd
            tile = rng.choice(_ORPHANS)
            pon = builder.call(Wind.SOUTH, MeldType.PON, tile, Wind.EAST)
            turns[:2] = Turn(Wind.EAST, tile), Turn(Wind.SOUTH, builder.stray(), pon)
            if turns[1].discard is tile:
                raise DeadEnd
        elif len({turn.discard for turn in turns[:4]}) == 1 < before:
            raise DeadEnd
        turns.append(Turn(viewer.seat, drawn=rng.choice(tiles)))
        return _abort(
            Board(request.rules, viewer.seat, viewer.round, viewer.hand.concealed, tuple(turns))
        )

    return make


def first_discards(spoiler: str = "") -> MakeData:
    """Four of one wind, unless they are `dragons`, one is `odd`, or a `kan` comes first."""

    def make(request: BoardRequest) -> Data:
        rng, viewer = request.rng, onlooker(request.rng)
        tile, other, four = rng.sample(sorted(DRAGONS) if spoiler == "dragons" else _WINDS, 3)
        turns = [Turn(seat, tile) for seat in Wind]
        n = rng.randrange(len(turns))
        if spoiler == "odd":
            turns[n] = turns[n]._replace(discard=other)
        elif spoiler == "kan":
            turns[n] = turns[n]._replace(meld=meld(MeldType.CLOSED_KAN, [four] * 4))
        return _abort(Board(request.rules, viewer.seat, viewer.round, (), tuple(turns)))

    return make


def last_discard(*, riichi: int = 0, kans: Sequence[int] = (), rons: int = 0) -> MakeData:
    """A discard that makes so many `riichi`, or follows the last of each player's `kans`."""

    def make(request: BoardRequest) -> Data:
        rng = request.rng
        tile = rng.choice([tile for tile in NUMBER_TILES if 2 < tile.rank < 8])
        # Whoever claims ron holds this tile's neighbours, and must not be furiten.
        near = KINDS[max(tile.kind - 3, 0) : tile.kind + 4] if rons else (tile,)
        builder = BoardBuilder(rng, request.rules, onlooker(rng), near)
        seat = rng.choice(builder.others)
        rest = rng.sample([other for other in Wind if other is not seat], 3)
        last = Turn(seat, builder.take(tile), riichi=riichi > 0)
        if kans:
            owners = [
                owner for owner, n in zip((seat, *rest), kans, strict=False) for _ in range(n)
            ]
            for owner in owners[1:]:
                builder.any_call(owner, rng.choice((MeldType.OPEN_KAN, MeldType.CLOSED_KAN)))
            last = last._replace(meld=builder.any_call(seat, MeldType.CLOSED_KAN))
        board = builder.finish([last], riichi=rest[: max(riichi - 1, 0)])
        return {**_abort(board), "rons": _values(rest[:rons])}

    return make


def dragons(called: int, *, tsumo: bool) -> MakeData:
    """Big three dragons, with so many of its sets called."""

    def make(request: BoardRequest) -> Data:
        rng = request.rng
        viewer = ready_hand(request, called, patterns=("daisangen",))
        if any(declared.group.tile not in DRAGONS for declared in viewer.hand.melds):
            raise DeadEnd
        board = board_at_a_win(rng, request.rules, viewer._replace(tsumo=tsumo))
        return {"form": "pao", **board.write()}

    return make


def _abort(board: Board) -> Data:
    return {"form": "abort", **board.write()}


def _tenpai(request: BoardRequest) -> list[Wind]:
    rng, seats = request.rng, request.rules.seats
    return rng.sample(seats, rng.choice(_TENPAI[len(seats)]))


def _values(seats: Sequence[Wind]) -> list[str]:
    return [seat.value for seat in Wind if seat in seats]


def _hand_at_the_table(request: BoardRequest, seen: Sequence[Tile], tenpai: bool) -> Hand:
    """A hand that can share a table with these tiles."""

    def make() -> Hand:
        plain = request.rng.random() < 0.6
        viewer = ready_hand(request, some_calls(request), patterns=() if plain else None)
        hand = (viewer if tenpai else with_tiles_swapped(request.rng, viewer, 1)).hand
        supply = Supply(request.rng, request.rules, seen)
        if not all(supply.take(tile, red=tile.red) is tile for tile in hand.tiles):
            raise DeadEnd
        return hand

    def suits(hand: Hand) -> bool:
        # A wait that its own melds have used up is a fine point on which rules differ.
        return is_tenpai(hand, request.rules) == bool(waiting_tiles(hand)) == tenpai

    return find(make, suits, DeadEnd(), _TRIES)
