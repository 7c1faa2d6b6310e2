"""The referee's objections and the table's buttons, in everyday words."""

from typing import NamedTuple

from tutor.coach.commentary import move_names
from tutor.coach.known_words import KnownWords
from tutor.rules.core.names import listed, say
from tutor.rules.play.actions import Move
from tutor.rules.play.objection import Objection
from tutor.rules.table.view import View


class PlainReason(NamedTuple):
    terms: str
    """The glossary terms that the referee's own reason may use."""
    text: str
    """The reason without those terms. `{tiles}` stands for the objection's tiles."""


class ButtonMeaning(NamedTuple):
    term: str
    label: str
    meaning: str


FURITEN_TERMS = "furiten wait discard ron tsumo yaku"
_NOT_FROM_OTHERS = "you cannot win on another player’s tile"
_LOCKED = "You have promised not to change your hand."
_REASONS = {
    "not_complete": PlainReason("wait", "That would not complete your hand."),
    "no_yaku": PlainReason(
        "yaku dora closed-hand riichi tsumo",
        "With {tiles} all your tiles fit. But a win also needs a scoring pattern, and "
        "this hand has none.",
    ),
    "furiten_discard": PlainReason(
        FURITEN_TERMS,
        "You need {tiles}, which you threw away earlier. While you need a tile that you threw "
        f"away, {_NOT_FROM_OTHERS}.",
    ),
    "furiten_temporary": PlainReason(
        f"{FURITEN_TERMS} temporary-furiten",
        "{tiles} would have finished your hand, and it went by. Until you have had your next "
        f"turn, {_NOT_FROM_OTHERS}.",
    ),
    "furiten_riichi": PlainReason(
        f"{FURITEN_TERMS} riichi",
        "{tiles} would have finished your hand, and it went by. You have promised not to change "
        f"your hand, so from now on {_NOT_FROM_OTHERS}.",
    ),
    "passed_win": PlainReason(
        "discard tsumo",
        "{tiles} would have finished your hand, and it went by. You cannot win on any tile until "
        "you have thrown one away.",
    ),
    "tsumo_after_call": PlainReason(
        "tsumo call discard", "You have just taken another player’s tile. Now throw one away."
    ),
    "swap_calling": PlainReason(
        "call set discard swap-calling",
        "{tiles} fits the same two tiles as the one that you have just taken, so you must keep "
        "it for this turn.",
    ),
    "only_swaps_left": PlainReason(
        "call discard swap-calling", "You would have no tile that you may throw away."
    ),
    "riichi_locked": PlainReason(
        "riichi discard", f"{_LOCKED} Throw away the tile that you drew, {{tiles}}."
    ),
    "call_in_riichi": PlainReason("riichi", f"{_LOCKED} You may take a tile only to win."),
    "last_discard": PlainReason("wall discard", "The very last tile can be taken only to win."),
    "chi_from_left": PlainReason(
        "chi", "Only the player on your left can give you a tile for three in a row."
    ),
    "no_chi": PlainReason("chi", "With three players, nobody takes a tile for three in a row."),
    "chi_honour": PlainReason(
        "chi sequence honour", "{tiles} has no number, so it cannot be part of three in a row."
    ),
    "no_sequence": PlainReason(
        "sequence", "No two of your hidden tiles make three in a row with {tiles}."
    ),
    "no_pair": PlainReason("pon", "To make three alike, you need two among your hidden tiles."),
    "no_triplet": PlainReason("kan", "To make four alike, you need three among your hidden tiles."),
    "no_kan": PlainReason("kan pon", "You do not have four alike."),
    "riichi_not_tenpai": PlainReason(
        "riichi tenpai discard", "Your hand is more than one tile from finished."
    ),
    "riichi_wrong_discard": PlainReason(
        "riichi tenpai discard", "Without that tile, your hand is more than one tile from finished."
    ),
    "riichi_open_hand": PlainReason(
        "riichi closed-hand call", "You have taken a tile from another player."
    ),
    "already_riichi": PlainReason("riichi", _LOCKED),
}
_PLAIN_ALREADY = (
    "not_held", "not_your_turn", "not_asked", "nothing_to_claim", "hand_over", "hand_not_over",
    "no_such_move", "below_minimum",
)  # fmt: skip
_RARE = PlainReason(
    "discard wall call chi pon kan replacement-tile triplet wait riichi deposit terminal honour",
    "The rules do not allow that just now.",
)
_RARE_TERMS = {"no_abortive_draws": "abortive-draw", "closed_kan_safe": "closed-kan yakuman"}

_KAN = ("kan", "Lay down four alike as one group, and draw an extra tile.")
_RIICHI_WITH_A_BET = (
    "Bet that you will win, and promise not to change your hand. That is a scoring pattern."
)
# The glossary term for each move, and what it does.
_MOVES = {
    Move.RON: ("ron", "Win with the tile that another player gave up."),
    Move.TSUMO: ("tsumo", "Win with the tile that you drew."),
    Move.CHI: ("chi", "Take the tile to make three in a row."),
    Move.PON: ("pon", "Take the tile to make three alike."),
    Move.OPEN_KAN: _KAN,
    Move.CLOSED_KAN: _KAN,
    Move.ADDED_KAN: _KAN,
    Move.RIICHI: ("riichi", "Promise not to change your hand. That is a scoring pattern."),
    Move.KITA: ("dora", "Show a North and draw another tile. It adds to the score if you win."),
    Move.DISCARD: ("discard", "Throw one tile away."),
}


def plain_reason(found: Objection) -> PlainReason:
    if found.id in _PLAIN_ALREADY:
        return PlainReason("", found.reason)
    rare = _RARE._replace(terms=f"{_RARE.terms} {_RARE_TERMS.get(found.id, '')}")
    terms, text = _REASONS.get(found.id, rare)
    return PlainReason(terms, say(text, tiles=listed(found.tiles)))


def reason_in(known_words: KnownWords, found: Objection) -> str:
    """The referee's own reason if the learner has met its words, or else the plain one."""
    plain = plain_reason(found)
    return found.reason if known_words.has(plain.terms) else plain.text


def knows_move(known_words: KnownWords, move: Move) -> bool:
    return known_words.has(_MOVES[move][0] if move in _MOVES else "abortive-draw")


def new_buttons(view: View, known_words: KnownWords) -> list[ButtonMeaning]:
    """What each move on offer does, if the learner has not met its name."""
    offered = view.moves
    names = move_names(view.rules.words)
    costs = {Move.RIICHI: _RIICHI_WITH_A_BET} if "sticks" in view.rules.known_fields else {}
    buttons = (
        ButtonMeaning(term, names.get(move, move.title()), costs.get(move, meaning))
        for move, (term, meaning) in _MOVES.items()
        if move in offered
    )
    return [button for button in dict.fromkeys(buttons) if not known_words.has(button.term)]
