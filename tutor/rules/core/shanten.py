"""How far a hand is from tenpai, and which tiles bring it closer.

Shanten is one less than the fewest tiles that the hand lacks of some complete hand. For each
suit, we find what it lacks for each number of sets, with and without the pair, and then share
the sets and the pair among the suits in the cheapest way. No complete hand may need a fifth copy.
"""

from collections.abc import Sequence
from functools import cache, lru_cache, reduce
from operator import itemgetter

from tutor.rules.core.hands import HAND_SIZE, LONG_HAND_SIZE, Hand
from tutor.rules.core.readings import ALL_FORMS, SUIT_SPANS, Form
from tutor.rules.core.tiles import COPIES, KINDS, ORPHANS, Tile, count_kinds

COMPLETE = -1
TENPAI = 0

# A kind's byte holds its concealed copies, plus this much for each copy in a meld.
_MELDED = 8
# A kind that the set lacks is as far out of reach as one whose copies are all in melds.
_ABSENT = COPIES * _MELDED
_orphan_counts = itemgetter(*(tile.kind for tile in ORPHANS))


def shanten(hand: Hand, forms: frozenset[Form] = ALL_FORMS, kinds: Sequence[Tile] = KINDS) -> int:
    """How many tiles a hand is from tenpai, or -1 if it is complete.

    A hand that has drawn counts its best discard. `kinds` are those in the set of tiles.
    """
    return _shanten(bytes(_holding(hand, kinds)), len(hand.concealed), forms)


def improving_tiles(
    hand: Hand, forms: frozenset[Form] = ALL_FORMS, kinds: Sequence[Tile] = KINDS
) -> tuple[Tile, ...]:
    """The draws that lower the shanten of a hand that has not drawn."""
    holding, size = _holding(hand, kinds), len(hand.concealed)
    now = _shanten(bytes(holding), size, forms)
    found = []
    for tile in kinds:
        if sum(divmod(holding[tile.kind], _MELDED)) < COPIES:
            holding[tile.kind] += 1
            if _shanten(bytes(holding), size + 1, forms) < now:
                found.append(tile)
            holding[tile.kind] -= 1
    return tuple(found)


def _holding(hand: Hand, kinds: Sequence[Tile]) -> bytearray:
    holding = count_kinds(hand.concealed)
    if kinds is not KINDS:
        for kind in _missing(tuple(kinds)):
            holding[kind] = _ABSENT
    for declared in hand.melds:
        for tile in declared.tiles:
            holding[tile.kind] += _MELDED
    return holding


@cache
def _missing(kinds: tuple[Tile, ...]) -> list[int]:
    return [tile.kind for tile in KINDS if tile not in kinds]


def _shanten(holding: bytes, size: int, forms: frozenset[Form]) -> int:
    if size >= LONG_HAND_SIZE:
        return _long_shanten(holding, forms)
    suits = _share(_suit_lacks(holding[:9]), _suit_lacks(holding[9:18]))
    others = _share(_suit_lacks(holding[18:27]), _honours_lack(holding[27:]))
    fewest = _cheapest(suits, others, 2 * (size // 3) + 1)
    if size >= HAND_SIZE:
        kinds = len(holding) - holding.count(0) - holding.count(_ABSENT)
        singles = holding.count(1)
        pairs = kinds - singles
        # Each form is counted only if its pairs or its kinds give it a chance of being nearer.
        if 7 - pairs < fewest and Form.SEVEN_PAIRS in forms:
            fewest = min(fewest, 14 - 2 * pairs - min(singles, 7 - pairs))
        if 13 - kinds < fewest and Form.THIRTEEN_ORPHANS in forms:
            orphans = _orphan_counts(holding)
            if (missing := orphans.count(0)) < fewest:
                fewest = missing + (max(orphans) < 2)
    return fewest - 1


def _long_shanten(holding: bytes, forms: frozenset[Form]) -> int:
    """A 16-tile hand's shanten. It is apart, so that 13-tile hands do not pay for a fifth set."""
    *suits, honours = (_long_lacks(holding[start:end]) for start, end in SUIT_SPANS)
    fewest = _cheapest(reduce(_long_share, suits), honours, _LONG_GOALS - 1)
    if Form.EIGHT_AND_A_HALF_PAIRS in forms:
        most, *others = sorted(holding, reverse=True)[:8]
        useful = min(most, 3) + sum(min(copies, 2) for copies in others)
        fewest = min(fewest, LONG_HAND_SIZE + 1 - useful)
    return fewest - 1


# What some tiles lack for each goal, at index 2 * sets + pairs.
_Lacks = bytes
_GOALS = 10
_LONG_GOALS = 12


@lru_cache(maxsize=1 << 15)
def _share(first: _Lacks, second: _Lacks) -> _Lacks:
    lacks = [_COSTS] * _GOALS
    for goal, ways in enumerate(_WAYS_TO_SHARE_FOUR_SETS):
        for a, b in ways:
            if first[a] + second[b] < lacks[goal]:
                lacks[goal] = first[a] + second[b]
    return bytes(lacks)


@lru_cache(maxsize=1 << 15)
def _cheapest(first: _Lacks, second: _Lacks, goal: int) -> int:
    return min([first[a] + second[b] for a, b in _WAYS_TO_SHARE[goal]])


# A goal without the pair cannot give the pair to either side.
_WAYS_TO_SHARE = [
    [(part, goal - part) for part in range(goal + 1) if part % 2 <= goal % 2]
    for goal in range(_LONG_GOALS)
]
_WAYS_TO_SHARE_FOUR_SETS = _WAYS_TO_SHARE[:_GOALS]


@lru_cache(maxsize=1 << 12)
def _long_share(first: _Lacks, second: _Lacks) -> _Lacks:
    return bytes([_cheapest(first, second, goal) for goal in range(_LONG_GOALS)])


@lru_cache(maxsize=1 << 12)
def _long_lacks(suit: bytes) -> _Lacks:
    """A suit's goals up to five sets: each set in turn is made first, and four from the rest."""
    numbered = len(suit) == 9
    lacks_of = _suit_lacks if numbered else _honours_lack
    triplets = [(rank,) * 3 for rank in range(len(suit))]
    sequences = [(rank, rank + 1, rank + 2) for rank in range(7 * numbered)]
    ways = []
    for ranks in triplets + sequences:
        rest, missing = bytearray(suit), 0
        for rank in ranks:
            held = rest[rank] % _MELDED > 0
            missing += not held
            rest[rank] += _MELDED - held
        ways.append([missing + lacking for lacking in lacks_of(bytes(rest))[-2:]])
    return lacks_of(suit) + bytes(map(min, *ways))


# A suit is walked rank by rank. For each number of sequences left unfinished, one integer has a
# field for each goal, whose bit n says "can be had for n more tiles". So adding a group is a
# shift, and taking the cheaper of two choices is an `or`.
_Walk = tuple[int, ...]
_COSTS = 15
_FIELD = _COSTS + 2 * COPIES
_ANY_COST = (1 << _COSTS) - 1
_ALL_GOALS = sum(_ANY_COST << goal * _FIELD for goal in range(_GOALS))
_PAIRLESS_GOALS = sum(_ANY_COST << goal * _FIELD for goal in range(0, _GOALS, 2))
# Three like sequences use the same tiles as three triplets, so two at a rank are enough.
_UNFINISHED = [(ending, going_on) for ending in range(3) for going_on in range(3)]
# A group made wholly of missing tiles always has room somewhere, so those come first.
_FROM_NOTHING = [3 * (goal // 2) + 2 * (goal % 2) for goal in range(_GOALS)]
_START: _Walk = (
    sum((_ANY_COST << cost & _ANY_COST) << n * _FIELD for n, cost in enumerate(_FROM_NOTHING)),
    *[0] * 8,
)


@lru_cache(maxsize=1 << 15)
def _suit_lacks(suit: bytes) -> _Lacks:
    # A suit lacks the same read from either end, so mirror images share the work.
    if (mirrored := suit[::-1]) < suit:
        return _suit_lacks(mirrored)
    # No set reaches across two empty ranks, so the tiles on each side are like suits of their own.
    low, gap, _ = suit.strip(b"\0").partition(b"\0\0")
    if gap:
        cut = suit.index(low) + len(low)
        below, above = suit[:cut].ljust(9, b"\0"), suit[cut:].rjust(9, b"\0")
        return _share(_suit_lacks(below), _suit_lacks(above))
    walk, goals = _walk(suit[:7]), 0
    for source, keep, shift in _endings(suit[7], suit[8]):
        goals |= (walk[source] & keep) << shift
    return _lacks(goals & _ALL_GOALS)


@lru_cache(maxsize=1 << 15)
def _walk(ranks: bytes) -> _Walk:
    """The first ranks of a suit, at each of which a sequence can start."""
    return _step(_walk(ranks[:-1]), ranks[-1], 2) if ranks else _START


@lru_cache(maxsize=1 << 15)
def _honours_lack(honours: bytes) -> _Lacks:
    if (ordered := bytes(sorted(honours))) != honours:
        return _honours_lack(ordered)
    walk = _START
    for held in honours:
        walk = _step(walk, held, 0)
    return _lacks(walk[0])


@lru_cache(maxsize=1 << 15)
def _step(walk: _Walk, held: int, most_sequences: int) -> _Walk:
    after = [0] * len(walk)
    for source, target, keep, shift in _choices(held, most_sequences):
        after[target] |= (walk[source] & keep) << shift
    return tuple([goals & _ALL_GOALS for goals in after])


@cache
def _choices(held: int, most_sequences: int) -> list[tuple[int, int, int, int]]:
    """Each way to use one rank: new sequences, and a triplet, the pair or neither."""
    melded, concealed = divmod(held, _MELDED)
    choices = []
    for source, (ending, going_on) in enumerate(_UNFINISHED):
        for started in range(most_sequences + 1):
            for triplets, pairs in ((0, 0), (1, 0), (0, 1)):
                used = ending + going_on + started + 3 * triplets + 2 * pairs
                # A triplet or a pair is worth making only if sequences leave it a tile in hand.
                wasted = (triplets or pairs) and ending + going_on + started >= concealed
                if used <= COPIES - melded and not wasted:
                    gained = 2 * (started + triplets) + pairs
                    shift = gained * _FIELD + max(used - concealed, 0)
                    keep = _PAIRLESS_GOALS if pairs else _ALL_GOALS
                    choices.append((source, _UNFINISHED.index((going_on, started)), keep, shift))
    return choices


@cache
def _endings(eight: int, nine: int) -> list[tuple[int, int, int]]:
    """Each way to use the last two ranks, where no sequence starts. Only one can be the pair."""
    return [
        (source, keep & then_keep, shift + then_shift)
        for source, middle, keep, shift in _choices(eight, 0)
        for then_source, _, then_keep, then_shift in _choices(nine, 0)
        if then_source == middle and _ALL_GOALS in (keep, then_keep)
    ]


@cache
def _lacks(goals: int) -> _Lacks:
    costs = [goals >> goal * _FIELD & _ANY_COST for goal in range(_GOALS)]
    return bytes([_COSTS - possible.bit_count() for possible in costs])
