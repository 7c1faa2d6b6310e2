"""Hands that are one tile from complete, for finding waits."""

from random import Random
from typing import NamedTuple

from tutor.generator.aims import check_known, check_level
from tutor.generator.chance import DeadEnd, pick
from tutor.generator.search import find
from tutor.generator.shapes import in_any_set
from tutor.generator.skeletons import (
    GROUPS,
    SETS,
    fitting,
    seven_pairs,
    thirteen_orphans,
    whole_suits,
)
from tutor.generator.supply import declare
from tutor.questions.skills import Skill
from tutor.rules.core.errors import Invalid
from tutor.rules.core.groups import Group, Shape, group
from tutor.rules.core.hands import HAND_SIZE, Hand, Meld, MeldType
from tutor.rules.core.names import Name
from tutor.rules.core.readings import (
    ALL_FORMS,
    WAIT_NAMES,
    Form,
    Reading,
    WaitShape,
    wait_shape,
)
from tutor.rules.core.tiles import KINDS, SUITS, Tile, in_order
from tutor.rules.core.waits import fifth_copies, waiting_tiles, waits
from tutor.rules.games.japanese.yaku import JAPANESE

MANY = 3
LONG_SUIT = 10

WAIT_SKILLS: dict[str, Skill] = {
    "wait.closed": Skill(WAIT_NAMES[WaitShape.CLOSED], 1),
    "wait.edge": Skill(WAIT_NAMES[WaitShape.EDGE], 1),
    "wait.single": Skill(WAIT_NAMES[WaitShape.SINGLE], 1),
    "wait.two_sided": Skill(WAIT_NAMES[WaitShape.TWO_SIDED], 2),
    "wait.two_pairs": Skill(WAIT_NAMES[WaitShape.TWO_PAIRS], 2),
    "wait.many": Skill(Name("Three waits or more", "tamenchan", "多面張"), 3),
    "wait.seven_pairs": Skill(JAPANESE["chiitoitsu"].name, 3),
    "wait.thirteen_orphans": Skill(JAPANESE["kokushi"].name, 4),
    "wait.fifth_copy": Skill(Name("No wait on a fifth copy"), 4),
    "wait.one_suit": Skill(Name("Waits in one long suit"), 4),
}


class _Size(NamedTuple):
    """How long and how tangled a waiting hand is."""

    sets: int
    crowded: int
    """How many of the groups, the pair included, share the suit that waits."""
    fewest_waits: int = 1
    most_waits: int = len(KINDS)
    melds: int = 0
    """How many more sets lie on the table, outside the suit that waits."""


_SIZES: dict[int, dict[_Size, float]] = {
    1: {_Size(1, 1, 1, 1): 3, _Size(1, 2, 1, 1): 1},
    2: {_Size(1, 2, 2, 2): 2, _Size(2, 1, 1, 2): 2, _Size(2, 2, 2, 2): 3},
    3: {_Size(2, 3, 3): 2, _Size(3, 3, 2, 3): 2, _Size(4, 2, 2, 3): 3, _Size(4, 3, 2, 3): 2},
    4: {_Size(3, 4, 3): 2, _Size(4, 3, 3): 3, _Size(4, 4, 3): 3},
    5: {_Size(4, 5, 3): 3, _Size(4, 5, 4): 3, _Size(4, 5, 5): 2},
}
# Aims that a level takes up unasked, and how often, since chance would give too few of them.
_FAVOURED: dict[int, dict[str, float]] = {
    1: {"wait.closed": 0.35, "wait.edge": 0.25},
    2: {"wait.closed": 0.1, "wait.edge": 0.08},
    3: {"wait.seven_pairs": 0.12},
    4: {"wait.seven_pairs": 0.05, "wait.thirteen_orphans": 0.08, "wait.fifth_copy": 0.08},
    5: {"wait.seven_pairs": 0.05, "wait.thirteen_orphans": 0.03, "wait.fifth_copy": 0.08},
}
_FORM_AIMS = {f"wait.{form}": form for form in (Form.SEVEN_PAIRS, Form.THIRTEEN_ORPHANS)}
_SHAPE_AIMS = {f"wait.{shape}": shape for shape in WaitShape}
# Copies in a meld are the easiest to forget. The last level is kept for thirteen concealed tiles.
_LEVEL_WITH_A_PON = 4
_IN_SUIT = {
    (shape, suit): {g: weight for g, weight in pool.items() if g.tile.suit == suit}
    for shape, pool in GROUPS.items()
    for suit in SUITS
}
_OUT_OF_SUIT = {
    (shape, suit): {g: weight for g, weight in pool.items() if g.tile.suit != suit}
    for shape, pool in GROUPS.items()
    for suit in SUITS
}


def waiting_hand(
    rng: Random,
    level: int,
    aim: str | None = None,
    forms: frozenset[Form] = ALL_FORMS,
    hand_size: int = HAND_SIZE,
    kinds: tuple[Tile, ...] = KINDS,
) -> Hand:
    """A tenpai hand in plain tiles. It never has four fives, so it suits any rule set.

    A 13-tile game's hand may be short by whole sets. A longer game's is always whole.
    """
    check_level(level)
    if aim is None:
        favoured = {id: n for id, n in _FAVOURED.get(level, {}).items() if _allowed(id, forms)}
        aim = pick(rng, {**favoured, "": 1 - sum(favoured.values())})
    else:
        check_known(aim, WAIT_SKILLS)
        if not _allowed(aim, forms):
            name = WAIT_SKILLS[aim].name.english.lower()
            raise Invalid(f"No hand can practise {aim}: these rules have no {name}.", field="aim")
    size = _size(rng, level, aim)
    if hand_size > HAND_SIZE:
        size = _lengthened(size, hand_size // 3)

    def make() -> Hand:
        hand = _one_short(rng, level, aim, size, kinds)
        if (
            in_any_set(hand)
            and all(tile in kinds for tile in hand.tiles)
            and size.fewest_waits <= len(waiting_tiles(hand, forms)) <= size.most_waits
            and _suits(wait_features(hand, forms), level, aim)
        ):
            return hand
        raise DeadEnd

    return find(make)


def wait_features(hand: Hand, forms: frozenset[Form] = ALL_FORMS) -> frozenset[str]:
    """The skill ids, as in `WAIT_SKILLS`, that finding this hand's waits exercises."""
    found = waits(hand, forms)
    skills = {wait_skill(reading) for wait in found for reading in wait.readings}
    if len(found) >= MANY:
        skills.add("wait.many")
    suits = {tile.suit for tile in hand.concealed}
    if found and len(hand.concealed) >= LONG_SUIT and len(suits) == 1 and "z" not in suits:
        skills.add("wait.one_suit")
    if fifth_copies(hand):
        skills.add("wait.fifth_copy")
    return frozenset(skills)


def wait_skill(reading: Reading) -> str:
    """The skill of the reading's form if it has one, and else that of its wait's shape."""
    return f"wait.{reading.form if reading.form in _FORM_AIMS.values() else reading.wait}"


def _allowed(aim: str, forms: frozenset[Form]) -> bool:
    return _FORM_AIMS.get(aim, Form.SETS_AND_PAIR) in forms


def _suits(skills: frozenset[str], level: int, aim: str) -> bool:
    ceiling = max(level, WAIT_SKILLS[aim].level) if aim else level
    return (not aim or aim in skills) and all(WAIT_SKILLS[id].level <= ceiling for id in skills)


def _size(rng: Random, level: int, aim: str) -> _Size:
    """One of the level's sizes, stretched as far as the aim needs."""
    size = pick(rng, _SIZES[level])
    if aim in _FORM_AIMS:
        return _Size(SETS, 0)
    if aim == "wait.one_suit":
        sets = max(size.sets, 3)
        return _Size(sets, sets + 1, size.fewest_waits)
    if aim == "wait.many":
        return _Size(max(size.sets, 2), max(size.crowded, 3), max(size.fewest_waits, MANY))
    if aim == "wait.fifth_copy":
        return _Size(max(size.sets, 2), max(size.crowded, 3), min(size.fewest_waits, 2))
    if aim in ("wait.two_sided", "wait.two_pairs"):
        return size._replace(fewest_waits=min(size.fewest_waits, 4), most_waits=size.most_waits + 1)
    if aim:
        # Narrow waits are scarce among hands with many.
        return size._replace(fewest_waits=max(min(size.fewest_waits - 1, 3), 1))
    return size


def _lengthened(size: _Size, sets: int) -> _Size:
    """The size for a hand of more sets. Melds make up a short hand, so it stays as easy to read."""
    if size.sets < SETS:
        return size._replace(melds=sets - size.sets)
    return size._replace(sets=sets, crowded=sets + 1 if size.crowded > SETS else size.crowded)


def _one_short(rng: Random, level: int, aim: str, size: _Size, kinds: tuple[Tile, ...]) -> Hand:
    """A complete hand, less one tile."""
    suit = rng.choice(whole_suits(kinds))
    groups: list[Group] = []
    melds: tuple[Meld, ...] = ()
    if aim == "wait.thirteen_orphans":
        groups = thirteen_orphans(rng)
        thirteen_sided = rng.random() < 0.3
        missing = [g.tile for g in groups if (g.shape is Shape.PAIR) == thirteen_sided]
    elif aim == "wait.seven_pairs":
        # In one suit, the pairs may read as sequences too, with other waits.
        pool = _IN_SUIT[Shape.PAIR, suit] if level == max(_SIZES) else GROUPS[Shape.PAIR]
        groups = seven_pairs(rng, {pair: n for pair, n in pool.items() if pair.tile in kinds})
        missing = [pair.tile for pair in groups]
    elif aim == "wait.fifth_copy":
        triplet = pick(rng, _IN_SUIT[Shape.TRIPLET, suit])
        groups, missing = _five_copies(rng, triplet, size.sets), [triplet.tile]
        _fill(rng, groups, size, suit)
        if level == _LEVEL_WITH_A_PON and rng.random() < 0.4:
            groups.remove(triplet)
            melds = (declare(rng, MeldType.PON, triplet.tiles),)
    else:
        _fill(rng, groups, size, suit)
        missing = [
            tile
            for held in groups[: size.crowded]
            for tile in held.tiles
            if aim not in _SHAPE_AIMS
            or wait_shape(Form.SETS_AND_PAIR, held, tile) is _SHAPE_AIMS[aim]
        ]
    if not missing:
        raise DeadEnd
    for _ in range(size.melds):
        type, shape = rng.choice(((MeldType.CHI, Shape.SEQUENCE), (MeldType.PON, Shape.TRIPLET)))
        called = fitting(rng, _OUT_OF_SUIT[shape, suit], [*groups, *(m.group for m in melds)])
        melds += (declare(rng, type, called.tiles),)
    hand = Hand(in_order(tile for held in groups for tile in held.tiles), melds)
    return hand.minus(rng.choice(missing))


def _fill(rng: Random, groups: list[Group], size: _Size, suit: str) -> None:
    paired = any(held.shape is Shape.PAIR for held in groups)
    pair_at = None if paired else rng.randint(len(groups), size.sets)
    for index in range(len(groups), size.sets + 1):
        shape = Shape.TRIPLET if rng.random() < 0.3 else Shape.SEQUENCE
        shape = Shape.PAIR if index == pair_at else shape
        pools = _IN_SUIT if index < size.crowded else _OUT_OF_SUIT
        groups.append(fitting(rng, pools[shape, suit], groups))


def _five_copies(rng: Random, triplet: Group, sets: int) -> list[Group]:
    """The triplet, with groups that would need two more of its tile."""
    tile = triplet.tile
    if sets < 3 or rng.random() < 0.3:
        return [triplet, group(Shape.PAIR, tile)]
    runs = [run for run in GROUPS[Shape.SEQUENCE] if tile in run.tiles]
    return [triplet, *rng.choices(runs, k=2)]
