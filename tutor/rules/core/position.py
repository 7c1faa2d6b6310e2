"""A hand in its situation: everything that its value can depend on."""

from collections import Counter
from typing import NamedTuple

from tutor.rules.core.errors import Invalid
from tutor.rules.core.hands import EXPOSURE, HAND_SIZE, Hand
from tutor.rules.core.names import counted, listed, say
from tutor.rules.core.tiles import COPIES, JOKER, Tile, Wind, count_kinds

_POSSIBLE_COUNTS = bytes(range(COPIES + 1))


class Position(NamedTuple):
    hand: Hand
    win: Tile | None = None
    tsumo: bool = False
    seat: Wind = Wind.SOUTH
    round: Wind = Wind.EAST
    flags: frozenset[str] = frozenset()
    dora: tuple[Tile, ...] = ()
    """The dora indicators, and not the dora themselves. `ura` holds indicators too."""
    ura: tuple[Tile, ...] = ()
    honba: int = 0
    sticks: int = 0
    discards: tuple[Tile, ...] = ()
    discarder: Wind | None = None
    """Whose tile won, where that is known."""
    flowers: tuple[Tile, ...] = ()
    others: tuple[tuple[Wind, Hand], ...] = ()
    """The other three hands, East first, for a game that scores them."""
    kita: int = 0
    """With three players, how many Norths the player has set aside."""
    repeats: int = 0
    """How many times in a row the dealer has kept the deal."""

    @property
    def dealer(self) -> bool:
        return self.seat is Wind.EAST

    @property
    def owned(self) -> tuple[Tile, ...]:
        """The hand, its melds and the winning tile."""
        return (*self.hand.tiles, self.win) if self.win else self.hand.tiles

    @property
    def norths(self) -> tuple[Tile, ...]:
        """The Norths set aside, which are no part of the hand."""
        return (Wind.NORTH.tile,) * self.kita

    @property
    def visible(self) -> tuple[Tile, ...]:
        seen = self.owned + self.dora + self.ura + self.discards
        return seen + self.norths if self.kita else seen


def check_tiles(position: Position, elsewhere: tuple[Tile, ...] = ()) -> None:
    """Refuse tiles that one set cannot supply, counting any `elsewhere` in other hands."""
    hand, win = position.hand, position.win
    # This is `position.visible`, written out because every hand comes this way.
    tiles = hand.concealed + position.dora + position.ura + position.discards + elsewhere
    if win:
        tiles += (win,)
    if position.kita:
        tiles += position.norths
    for declared in hand.melds:
        tiles += declared.tiles
        if declared.type is EXPOSURE:
            refuse_jokers(position.hand, tiles)
    try:
        counts = count_kinds(tiles)
    except IndexError:
        refuse_jokers(position.hand, tiles)
        flower = next(tile for tile in tiles if tile.suit == "f")
        raise Invalid(
            say("{flower} is a flower, and a flower is never part of a hand.", flower=flower)
        ) from None
    except ValueError:
        counts = bytearray([255])
    if counts.translate(None, delete=_POSSIBLE_COUNTS):
        [(tile, copies)] = Counter(tile.plain for tile in tiles).most_common(1)
        counting = _counting(position, elsewhere, tile)
        raise Invalid(
            say(
                "There are {copies} copies of {tile} ({name}){counting}, and a set has only four.",
                copies=copies,
                tile=tile,
                name=tile.name,
                counting=counting,
            ),
            field="hand",
        )
    reds = [tile for tile in tiles if tile.red]
    for red in reds[1:]:
        if reds.count(red) > 1:
            raise Invalid(
                say("A set has only one {name} ({red}).", name=red.name, red=red), field="hand"
            )


def refuse_jokers(hand: Hand, tiles: tuple[Tile, ...] = ()) -> None:
    """Refuse jokers and exposures, for a game that has neither."""
    if JOKER in hand.tiles + tiles:
        raise Invalid(
            say("{joker} is a joker, and this game is played without jokers.", joker=JOKER), "hand"
        )
    if any(declared.type is EXPOSURE for declared in hand.melds):
        raise Invalid("This game has no exposures. Write the meld as a pon or a kan.", "melds")


def check_winning_size(position: Position, size: int = HAND_SIZE) -> Tile:
    """Refuse a hand that is not one winning tile short of full, and return that tile."""
    hand = position.hand
    if position.win is None:
        raise Invalid("Say which tile the hand won on.", field="win")
    if len(hand.melds) > size // 3:
        raise Invalid(f"A hand has at most {size // 3} melds, not {len(hand.melds)}.", "melds")
    if hand.size != size:
        refuse_jokers(hand)
        needed = counted(size - 3 * len(hand.melds), "tile")
        beside = f"With {counted(len(hand.melds), 'meld')}, the" if hand.melds else "The"
        raise Invalid(
            f"{beside} hand needs {needed} besides the winning tile, "
            f"and it has {len(hand.concealed)}.",
            field="hand",
        )
    return position.win


def check_waiting_size(hand: Hand, size: int = HAND_SIZE) -> None:
    """Refuse a hand that is neither waiting nor just drawn. It may be short by whole sets."""
    if len(hand.concealed) % 3 == 0 or hand.size > size + 1:
        refuse_jokers(hand)
        melds = ", counting each meld as three" if hand.melds else ""
        raise Invalid(
            f"The hand has {counted(hand.size, 'tile')}{melds}. A hand has {size} tiles, "
            f"or {size + 1} after a draw; to study part of one, leave out three at a time.",
            field="hand",
        )


def _counting(position: Position, elsewhere: tuple[Tile, ...], tile: Tile) -> str:
    """The words for where, outside the hand, the copies of a tile are."""
    places = {
        "the winning tile": (position.win,) if position.win else (),
        "the indicators": position.dora + position.ura,
        "the discards": position.discards,
        "the other hands": elsewhere,
        "those set aside": position.norths,
    }
    found = [name for name, tiles in places.items() if any(t.plain is tile for t in tiles)]
    return f", counting {listed(found)}" if found else ""
