"""Hands that have just drawn, where the choice of discard matters."""

from collections.abc import Sequence
from random import Random

from tutor.generator.chance import DeadEnd
from tutor.generator.search import find
from tutor.generator.shapes import hand_at, in_any_set, within
from tutor.generator.supply import Supply
from tutor.rules.core.hands import HAND_SIZE, Hand
from tutor.rules.core.position import Position
from tutor.rules.core.shanten import TENPAI, shanten
from tutor.rules.core.tiles import HONOURS, KINDS, SUITS, Tile, one_of_each
from tutor.rules.scoring.readiness import Readiness
from tutor.rules.scoring.ruleset import RuleSet

LONG_SUIT = 10
_RIVER = 12
# For each skill: the shanten after the best discard, and how many groups share a suit.
_SHAPES = {
    "discard.ready": (0, 0),
    "discard.isolated": (1, 0),
    "discard.wider_wait": (0, 2),
    "discard.one_away": (1, 2),
    "discard.two_away": (2, 2),
    "discard.seen_tiles": (0, 2),
    "discard.long_suit": (0, 4),
}

# The improving tiles after each discard, with how many of each are unseen.
Outcomes = dict[Tile, dict[Tile, int]]


def _after(hand: Hand, discard: Tile, rules: RuleSet, seen: Sequence[Tile] = ()) -> Readiness:
    return Readiness(Position(hand.minus(discard), discards=(*seen, discard)), rules)


def outcomes(hand: Hand, rules: RuleSet, seen: Sequence[Tile] = ()) -> Outcomes:
    """The discards that leave the hand nearest to ready, the best first."""
    found = {tile.plain: _after(hand, tile, rules, seen).improving for tile in _keeping(hand)}
    return dict(sorted(found.items(), key=lambda item: -sum(item[1].values())))


def best_of(found: Outcomes) -> list[Tile]:
    most = max(sum(tiles.values()) for tiles in found.values())
    return [tile for tile, tiles in found.items() if sum(tiles.values()) == most]


def discard_skills(hand: Hand, found: Outcomes, if_none_seen: Outcomes) -> list[str]:
    """The skills that choosing this hand's discard needs, the most particular last."""
    distance, best = shanten(hand), best_of(found)
    if distance == TENPAI:
        skills = ["wider_wait" if len(best) < len(found) else "ready"]
    elif all(_is_isolated(hand, tile) for tile in best):
        skills = ["isolated"]
    else:
        skills = ["one_away" if distance == 1 else "two_away"]
    if max(sum(tile.suit == suit for tile in hand.concealed) for suit in SUITS) >= LONG_SUIT:
        skills.append("long_suit")
    if not set(best_of(if_none_seen)) <= set(best):
        skills.append("seen_tiles")
    return [f"discard.{skill}" for skill in skills]


def discarding_hand(rng: Random, rules: RuleSet, aim: str) -> tuple[Hand, tuple[Tile, ...]]:
    """Fourteen plain tiles that need the skill `aim`, and what other players have discarded."""
    distance, crowded = _SHAPES[aim]
    is_close = aim not in ("discard.ready", "discard.isolated")

    def make() -> tuple[Hand, tuple[Tile, ...]]:
        hand = _drawn(rng, hand_at(rng, distance, HAND_SIZE, crowded), aim, distance)
        keeping = len(_keeping(hand))
        if keeping < 2 if is_close else distance == TENPAI and keeping > 1:
            raise DeadEnd
        found = if_none_seen = outcomes(hand, rules)
        seen = _misleading(rng, hand, rules, found) if aim == "discard.seen_tiles" else ()
        if seen:
            found = outcomes(hand, rules, seen)
        is_telling = not is_close or len(best_of(found)) < len(found)
        if is_telling and aim in discard_skills(hand, found, if_none_seen):
            return hand, seen
        raise DeadEnd

    return find(make)


def _drawn(rng: Random, hand: Hand, aim: str, distance: int) -> Hand:
    """The hand with a draw that brings it no nearer, and may give it a choice."""
    near = [t for held in hand.concealed if held not in HONOURS for t in within(held, 2)]
    if aim == "discard.isolated":
        near = [tile for tile in KINDS if tile not in near and tile not in hand.concealed]
    elif aim == "discard.ready":
        near = list(KINDS)
    for tile in rng.sample(near, min(len(near), 8)):
        drawn = hand.plus(tile)
        is_easy = aim in ("discard.ready", "discard.isolated")
        if in_any_set(drawn) and shanten(drawn) == distance and (is_easy or _keeping(drawn)[1:]):
            return drawn
    raise DeadEnd


def _keeping(hand: Hand) -> list[Tile]:
    """The discards that do not set the hand back."""
    choices = one_of_each(hand.concealed)
    distance = shanten(hand)
    return [tile for tile in choices if shanten(hand.minus(tile)) == distance]


def _is_isolated(hand: Hand, tile: Tile) -> bool:
    return sum(held.plain in within(tile, 2) for held in hand.concealed) == 1


def _misleading(rng: Random, hand: Hand, rules: RuleSet, found: Outcomes) -> tuple[Tile, ...]:
    """Discards that have used up what the widest shape needs, so that another is better."""
    widest, *others = found.values()
    other = rng.choice(others)
    only = [tile for tile, left in widest.items() if tile not in other for _ in range(left)]
    lead = sum(widest.values()) - sum(other.values())
    if not lead < min(len(only), _RIVER // 2):
        raise DeadEnd
    supply = Supply(rng, rules, hand.tiles)
    gone = [supply.take(tile, red=False) for tile in rng.sample(only, lead + 1)]
    gone += supply.river(_RIVER - len(gone), avoid=[*other])
    rng.shuffle(gone)
    return tuple(gone)
