"""Building hands from the lines of a card."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import TypeVar

from tutor.generator.chance import DeadEnd
from tutor.generator.search import attempts, find
from tutor.questions.question import Data
from tutor.rules.core.hands import EXPOSURE, Hand, meld
from tutor.rules.core.notation import write_tiles
from tutor.rules.core.position import Position
from tutor.rules.core.tiles import FLOWERS, JOKER, Tile, in_order, likeness
from tutor.rules.games.american.lines import Alike, LineForm, forms, takes_jokers
from tutor.rules.games.american.matching import check_set
from tutor.rules.scoring.cards import CardLine, copies_of
from tutor.rules.scoring.ruleset import RuleSet

_Choice = TypeVar("_Choice")

_TRIES_ON_OWN_CARD = 12


def on_a_card(rules: RuleSet, make: Callable[[RuleSet], Data]) -> Data:
    """A question on the rules' card, or on the practice card if a typed one has no line for it."""
    if rules.own_card:
        for made in attempts(lambda: make(rules), most=_TRIES_ON_OWN_CARD):
            return made
    practice = rules.with_card("")
    return find(lambda: make(practice))


def some_line(
    rng: Random, rules: RuleSet, is_wanted: Callable[[CardLine], object] = lambda line: True
) -> tuple[CardLine, LineForm]:
    """A line of the card, and one of its forms."""
    line = one_of(rng, list(filter(is_wanted, rules.card)))
    return line, rng.choice(forms(line))


def one_of(rng: Random, choices: Sequence[_Choice]) -> _Choice:
    if not choices:
        raise DeadEnd
    return rng.choice(choices)


def tiles_for_groups(rng: Random, groups: Sequence[Alike], jokers: int = 0) -> list[list[Tile]]:
    """Tiles for each group. They have this many jokers, besides any that they cannot do without."""
    flowers, used = rng.sample(FLOWERS, len(FLOWERS)), Counter[Tile]()
    tiles: list[list[Tile]] = [[] for _ in groups]
    for (wanted, size), group in sorted(zip(groups, tiles, strict=True), key=lambda g: g[0].size):
        for _ in range(size):
            used[wanted] += 1
            if used[wanted] > copies_of(wanted):
                group.append(JOKER)
            else:
                group.append(flowers.pop() if wanted.suit == "f" else wanted)
    for _ in range(jokers):
        if roomy := [g for g in tiles if takes_jokers(len(g)) and g[1] is not JOKER]:
            group = rng.choice(roomy)
            group[:] = [*group[1:], JOKER]
    return tiles


def as_hand(groups: Iterable[Sequence[Tile]], exposed: Iterable[Sequence[Tile]] = ()) -> Hand:
    concealed = in_order(tile for group in groups for tile in group)
    hand = Hand(concealed, tuple(meld(EXPOSURE, tiles) for tiles in exposed))
    check_set(Position(hand))
    return hand


def whole_hand(rng: Random, line: CardLine, form: LineForm, jokers: int, exposures: int) -> Hand:
    """The 14 tiles of a line, with as many of the jokers and exposures as it can have."""
    groups = tiles_for_groups(rng, form.groups, jokers)
    large = [] if line.concealed else [n for n, g in enumerate(groups) if takes_jokers(len(g))]
    shown = rng.sample(large, min(exposures, len(large), len(groups) - 1))
    hidden = [group for n, group in enumerate(groups) if n not in shown]
    return as_hand(hidden, [groups[n] for n in shown])


def without(hand: Hand, kind: Tile) -> Hand:
    """The hand with one concealed tile of this kind gone."""
    for tile in hand.concealed:
        if likeness(tile) is kind:
            return hand.minus(tile)
    raise DeadEnd


def hand_fields(hand: Hand) -> Data:
    return {"hand": write_tiles(hand.concealed), "melds": [str(each) for each in hand.melds]}
