"""The conditions that patterns of several games share. Each returns its tiles, or None.

A game gives each its own name and value, and may give it a sentence in its own words.
"""

from collections.abc import Iterable

from tutor.rules.core.layout import WINNING_TILE, Evidence
from tutor.rules.core.readings import Form
from tutor.rules.core.tiles import (
    DRAGONS,
    GREEN,
    HONOURS,
    RED,
    SIMPLES,
    TERMINALS,
    WHITE,
    WINDS,
    Tile,
)
from tutor.rules.scoring.win import Win

NINE_GATES = [1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9]


def self_draw(win: Win) -> Evidence | None:
    """The winner drew the winning tile."""
    return WINNING_TILE if win.tsumo else None


def all_simples(win: Win) -> Evidence | None:
    """Only the numbers 2 to 8."""
    return win.groups if win.kinds <= SIMPLES else None


def white_dragon(win: Win) -> Evidence | None:
    """A triplet of white dragons."""
    return win.triplet_of(WHITE) if win.has_honours else None


def green_dragon(win: Win) -> Evidence | None:
    """A triplet of green dragons."""
    return win.triplet_of(GREEN) if win.has_honours else None


def red_dragon(win: Win) -> Evidence | None:
    """A triplet of red dragons."""
    return win.triplet_of(RED) if win.has_honours else None


def seat_wind(win: Win) -> Evidence | None:
    """A triplet of the player's own wind."""
    return win.triplet_of(win.position.seat.tile) if win.has_honours else None


def round_wind(win: Win) -> Evidence | None:
    """A triplet of the round's wind."""
    return win.triplet_of(win.position.round.tile) if win.has_honours else None


def replacement_tile(win: Win) -> Evidence | None:
    """Tsumo on a kan's replacement tile."""
    return WINNING_TILE if "rinshan" in win.flags else None


def robbed_kan(win: Win) -> Evidence | None:
    """Ron on the tile that another player adds to a pon."""
    return WINNING_TILE if "chankan" in win.flags else None


def last_draw(win: Win) -> Evidence | None:
    """Tsumo on the last tile of the live wall."""
    return WINNING_TILE if "haitei" in win.flags else None


def last_discard(win: Win) -> Evidence | None:
    """Ron on the final discard of the hand."""
    return WINNING_TILE if "houtei" in win.flags else None


def all_sequences(win: Win) -> Evidence | None:
    """Every set is a sequence."""
    return win.sequences if win.sequences and not win.triplets else None


def all_triplets(win: Win) -> Evidence | None:
    """Every set is a triplet or a kan."""
    return win.triplets if not win.sequences and win.form is Form.SETS_AND_PAIR else None


def seven_pairs(win: Win) -> Evidence | None:
    """Seven different pairs."""
    return win.groups if win.form is Form.SEVEN_PAIRS else None


def straight(win: Win) -> Evidence | None:
    """The sequences 123, 456 and 789 in one suit."""
    for low in win.sequences:
        if low.tile.rank == 1:
            starts = {run.tile.rank: run for run in win.sequences if run.tile.suit == low.tile.suit}
            if 4 in starts and 7 in starts:
                return low, starts[4], starts[7]
    return None


def little_three_dragons(win: Win) -> Evidence | None:
    """Two dragon triplets and a pair of the third dragon."""
    if win.pair.tile in DRAGONS and len(triplets := win.triplets_of(DRAGONS)) == 2:
        return *triplets, win.pair
    return None


def half_flush(win: Win) -> Evidence | None:
    """One suit and honours."""
    return win.groups if len(win.suits) == 1 and win.has_honours else None


def full_flush(win: Win) -> Evidence | None:
    """One suit and no honours."""
    return win.groups if len(win.suits) == 1 and not win.has_honours else None


def thirteen_orphans(win: Win) -> Evidence | None:
    """One of each terminal and honour, and a second of any one of them."""
    return win.groups if win.form is Form.THIRTEEN_ORPHANS else None


def four_concealed_triplets(win: Win) -> Evidence | None:
    """Four triplets made without another player's tile."""
    return win.triplets if len(win.triplets) >= 4 and len(win.concealed_triplets) == 4 else None


def nine_gates(win: Win) -> Evidence | None:
    """1112345678999 in one suit and any other tile of that suit, with no kan."""
    if len(win.suits) > 1 or win.has_honours or win.position.hand.melds:
        return None
    held = _ranks(win.position.owned)
    holds_the_gates = all(held.count(rank) >= NINE_GATES.count(rank) for rank in NINE_GATES)
    return win.groups if holds_the_gates else None


def pure_nine_gates(win: Win) -> Evidence | None:
    """Ready on 1112345678999 of one suit."""
    pure = nine_gates(win) and _ranks(win.position.hand.concealed) == NINE_GATES
    return win.groups if pure else None


def big_three_dragons(win: Win) -> Evidence | None:
    """Triplets of all three dragons."""
    if win.has_honours and len(triplets := win.triplets_of(DRAGONS)) == 3:
        return triplets
    return None


def little_four_winds(win: Win) -> Evidence | None:
    """Three wind triplets and a pair of the fourth wind."""
    if win.pair.tile in WINDS and len(triplets := win.triplets_of(WINDS)) == 3:
        return *triplets, win.pair
    return None


def big_four_winds(win: Win) -> Evidence | None:
    """Triplets of all four winds."""
    return win.triplets if len(win.triplets) >= 4 and len(win.triplets_of(WINDS)) == 4 else None


def all_honours(win: Win) -> Evidence | None:
    """Only honours."""
    return win.groups if win.kinds <= HONOURS else None


def all_terminals(win: Win) -> Evidence | None:
    """Only ones and nines."""
    return win.groups if win.kinds <= TERMINALS else None


def four_kans(win: Win) -> Evidence | None:
    """Four kans, open or closed."""
    return win.triplets if len(win.triplets) >= 4 and len(win.kans) == 4 else None


def dealt_complete(win: Win) -> Evidence | None:
    """The dealer's first 14 tiles are complete."""
    return win.groups if "tenhou" in win.flags else None


def first_draw(win: Win) -> Evidence | None:
    """A non-dealer's tsumo on the first draw, with no call before it."""
    return win.groups if "chiihou" in win.flags else None


def before_first_draw(win: Win) -> Evidence | None:
    """Ron before the player's first draw, with no call before it."""
    return win.groups if "renhou" in win.flags else None


def _ranks(tiles: Iterable[Tile]) -> list[int]:
    return sorted(tile.rank for tile in tiles)
