"""Claiming a discard, and exchanging a tile for an exposed joker."""

from collections.abc import Mapping
from enum import StrEnum

from tutor.rules.core.hands import Hand, Meld
from tutor.rules.core.names import say
from tutor.rules.core.tiles import JOKER, Tile, Wind, likeness
from tutor.rules.games.american.lines import LineForm, takes_jokers
from tutor.rules.games.american.matching import exposed, matches
from tutor.rules.scoring.cards import CardLine


class CallRuling(StrEnum):
    """Whether a discard may be claimed for a line, and why."""

    WINS = "It is the winning tile. That may be claimed for any group, even on a concealed line."
    EXPOSES = "It completes a group of three or more alike, whose other tiles may be jokers."
    JOKER = "A discarded joker can never be claimed."
    CONCEALED = "The line is concealed, so only the winning tile may be claimed."
    SMALL_GROUP = "A tile for a single or a pair may be claimed only to win."
    TOO_FEW = "An exposure must be the whole group, and the hand has too few tiles for that."
    FIXED = "That group is already exposed, and an exposure never grows."
    UNWANTED = "The line has no place for that tile."

    @property
    def allowed(self) -> bool:
        return self in (CallRuling.WINS, CallRuling.EXPOSES)


def rule_on_call(hand: Hand, discard: Tile, line: CardLine, form: LineForm) -> CallRuling:
    """The ruling on a call by a player of 13 tiles who is making this form of this line."""
    if discard is JOKER:
        return CallRuling.JOKER
    if matches(hand.plus(discard), line):
        return CallRuling.WINS
    if line.concealed:
        return CallRuling.CONCEALED
    tile = likeness(discard)
    sizes = [size for wanted, size in form.groups if wanted is tile]
    if not sizes:
        return CallRuling.UNWANTED
    for shown, size in exposed(hand):
        if shown is tile and size in sizes:
            sizes.remove(size)
    if not (large := list(filter(takes_jokers, sizes))):
        return CallRuling.SMALL_GROUP if sizes else CallRuling.FIXED
    usable = sum(likeness(held) in (tile, JOKER) for held in hand.concealed)
    return CallRuling.EXPOSES if usable + 1 >= min(large) else CallRuling.TOO_FEW


def who_gets(discarder: Wind, wins: Mapping[Wind, bool]) -> Wind:
    """Which caller has the tile, if none has exposed yet. `wins` says whether each calls to win."""
    in_turn = [seat for seat in map(discarder.after, (1, 2, 3)) if seat in wins]
    return next((seat for seat in in_turn if wins[seat]), in_turn[0])


class ExchangeMoment(StrEnum):
    """When a player asks to exchange a tile for a joker."""

    DRAWN = "drawn"
    EXPOSED = "exposed"
    BEFORE_DRAWING = "before_drawing"
    OUT_OF_TURN = "out_of_turn"
    DISCARDED = "discarded"
    """The tile is another player's discard."""


def why_no_exchange(tile: Tile, exposure: Meld, moment: ExchangeMoment) -> str | None:
    """Why the tile cannot take a joker from the exposure, whoever's that is. None if it can."""
    if moment is ExchangeMoment.DISCARDED:
        return "A discard cannot be claimed for an exchange. The tile must come from your hand."
    if moment not in (ExchangeMoment.DRAWN, ExchangeMoment.EXPOSED):
        return "You may exchange only in your turn, after you draw or complete an exposure."
    if JOKER not in exposure.tiles:
        return "That exposure has no joker."
    if likeness(tile) is not exposure.group.tile:
        return say(
            "The joker stands for {tile}, and only that tile can replace it.",
            tile=exposure.group.tile,
        )
    return None
