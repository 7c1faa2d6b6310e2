"""The short set of tiles and the three seats, and what cannot happen with them."""

from tutor.rules.core.errors import Invalid
from tutor.rules.core.hands import MeldType
from tutor.rules.core.names import say
from tutor.rules.core.position import Position
from tutor.rules.core.tiles import KINDS, SIMPLES, Wind
from tutor.rules.games.japanese.situation import FIRST_TURN_FLAGS

SEATS = (Wind.EAST, Wind.SOUTH, Wind.WEST)
SHORT_SET = tuple(tile for tile in KINDS if tile.suit != "m" or tile not in SIMPLES)
NO_CHI = "There is no chi with three players."


def check_table(position: Position) -> None:
    tiles = {
        "hand": position.hand.concealed,
        "melds": [tile for laid in position.hand.melds for tile in laid.tiles],
        "win": [position.win] if position.win else [],
        "dora": position.dora,
        "ura": position.ura,
        "discards": position.discards,
    }
    for field, given in tiles.items():
        for tile in given:
            if tile.suit == "m" and tile.plain not in SHORT_SET:
                reason = say(
                    "There is no {tile} with three players: the set has no 2 to 8 of characters.",
                    tile=tile,
                )
                raise Invalid(reason, field)
    if any(laid.type is MeldType.CHI for laid in position.hand.melds):
        raise Invalid(NO_CHI, "melds")
    for field in ("seat", "discarder"):
        if getattr(position, field) is Wind.NORTH:
            raise Invalid("Nobody sits North with three players. Give E, S or W.", field)
    if position.round is Wind.NORTH:
        raise Invalid("There is no North round with three players. Give E, S or W.", "round")
    if position.kita:
        _check_norths(position.flags)


def _check_norths(flags: frozenset[str]) -> None:
    for flag in FIRST_TURN_FLAGS:
        if flag in flags:
            raise Invalid(f"Setting a North aside ends the chance of {flag}.", "flags")
    if flags >= {"double_riichi", "ippatsu"}:
        raise Invalid(
            "A North set aside before riichi ends double riichi, and one set aside after it ends "
            "ippatsu, so the hand cannot have both.",
            "flags",
        )
