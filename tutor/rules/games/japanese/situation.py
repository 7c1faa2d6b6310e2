"""How a win came about, and which accounts of it are impossible."""

from collections.abc import Iterator

from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import say
from tutor.rules.core.position import Position
from tutor.rules.core.tiles import Tile, Wind

# Each flag, with what happened. The words state the event and leave the yaku to the reader.
FLAGS = {
    "riichi": "Riichi declared",
    "double_riichi": "Riichi on the first discard",
    "ippatsu": "Within a turn of riichi, with no call",
    "haitei": "On the last tile of the wall",
    "houtei": "On the last discard",
    "rinshan": "On a kan's replacement tile",
    "chankan": "On a tile added to a pon",
    "tenhou": "On the dealer's first 14 tiles",
    "chiihou": "On the first draw, with no call before",
    "renhou": "Before the first draw, with no call before",
}
RIICHI_FLAGS = frozenset({"riichi", "double_riichi"})
_RIICHI_ALONE = frozenset({"riichi"})

_ON_A_DRAW = {
    "haitei": "Haitei is a win on the last tile drawn, so it needs tsumo. "
    "A win on the last discard is houtei.",
    "rinshan": "Rinshan is a win on a kan's replacement tile, so it needs tsumo.",
    "tenhou": "Tenhou is a win on the dealer's own first 14 tiles, so it needs tsumo.",
    "chiihou": "Chiihou is a win on one's own first draw, so it needs tsumo. "
    "Ron before that draw is renhou.",
}
_ON_A_DISCARD = {
    "houtei": "Houtei is a win on the last discard, so it cannot be tsumo. "
    "A win on the last tile drawn is haitei.",
    "chankan": "Chankan is ron on a tile that another player adds to a pon, so it cannot be tsumo.",
    "renhou": "Renhou is a win by ron. A win on one's own first draw is chiihou.",
}
_NEVER_TOGETHER = {
    ("haitei", "rinshan"): "A replacement tile is from the dead wall, so rinshan is never haitei.",
    ("ippatsu", "rinshan"): "A kan ends ippatsu, so rinshan cannot have it.",
    ("houtei", "chankan"): "A robbed tile is not a discard, so chankan is never houtei.",
}
FIRST_TURN_FLAGS = ("tenhou", "chiihou", "renhou")


def in_riichi(position: Position) -> bool:
    return not RIICHI_FLAGS.isdisjoint(position.flags)


def retold(position: Position) -> Position:
    """The Chinese Blessing of Earth, a win on East's first discard, is here renhou."""
    if "chiihou" in position.flags and not position.tsumo:
        flags = position.flags - {"chiihou"} | {"renhou"}
        return position._replace(flags=flags, discarder=Wind.EAST)
    return position


def check_situation(position: Position, norths: tuple[Tile, ...] = ()) -> None:
    """Refuse flags that cannot be true. `norths` were set aside, each for a replacement tile."""
    # Riichi alone is the commonest case by far, and asks only for a closed hand.
    if position.flags and not (position.flags == _RIICHI_ALONE and position.hand.closed):
        for reason in _contradictions(position, norths):
            raise Invalid(reason, field="flags")


def _contradictions(position: Position, norths: tuple[Tile, ...]) -> Iterator[str]:
    flags, hand = position.flags, position.hand
    if in_riichi(position) and not hand.closed:
        yield "Riichi needs a closed hand, and a called meld has made this one open."
    if "ippatsu" in flags and not in_riichi(position):
        yield "Ippatsu is a win within a turn of riichi, so it needs riichi."
    for flag, reason in (_ON_A_DISCARD if position.tsumo else _ON_A_DRAW).items():
        if flag in flags:
            yield reason
    for pair, reason in _NEVER_TOGETHER.items():
        if flags.issuperset(pair):
            yield reason
    if flags >= {"double_riichi", "ippatsu"}:
        early = "Double riichi with ippatsu is a win by the second draw, with no call or kan"
        if late := sorted(flags & {"haitei", "houtei", "chankan"}):
            yield f"{early}, so it cannot go with {late[0]}."
        if hand.melds:
            yield f"{early}, so the hand cannot have a meld."
    if "rinshan" in flags and not norths and not any(laid.group.is_kan for laid in hand.melds):
        yield "Rinshan is a win on a kan's replacement tile, and this hand has no kan."
    if "chankan" in flags and (win := position.win):
        seen = (*position.owned, *position.dora, *position.ura, *norths)
        if sum(tile.plain is win.plain for tile in seen) > 1:
            yield say(
                "With chankan, the other three {win} are in another player's pon, so one "
                "here would be a fifth copy.",
                win=win.plain,
            )
    for flag in FIRST_TURN_FLAGS:
        if flag in flags:
            yield from _first_turn_contradictions(position, flag)


def _first_turn_contradictions(position: Position, flag: str) -> Iterator[str]:
    name = flag.capitalize()
    if flag == "tenhou" and not position.dealer:
        yield "Tenhou is the dealer's win, so the seat must be East. Another seat's is chiihou."
    if flag != "tenhou" and position.dealer:
        yield f"{name} is for a non-dealer. The dealer's win on the first 14 tiles is tenhou."
    if position.hand.melds:
        yield f"{name} comes before any call or kan, so the hand cannot have a meld."
    if position.discards:
        yield f"{name} comes before the player's first discard, so there can be no discards."
    if others := sorted(position.flags - {flag}):
        yield f"{name} comes on the very first turn, so it cannot go with {others[0]}."
