"""The safety drill, on one table that is worked out by hand, and on generated ones."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from tests.drills.asking import answered, asked_at
from tests.drills.riichi.tables import asked
from tutor.drills.riichi.safety import SafetyDrill
from tutor.figures.table import ShowdownFigure
from tutor.rules.core.errors import Invalid
from tutor.rules.core.hands import Hand
from tutor.rules.core.notation import write_tiles
from tutor.rules.core.tiles import COPIES, KINDS, count_kinds, in_order
from tutor.rules.core.waits import waiting_tiles
from tutor.rules.table.safety import ORPHANS_WAIT

# West's river is 7p (called), 1s, 4m and 5z. Since the riichi, 9p and 6p have passed.
# South can see four 8s, four 1z, three 3p and three 6z.
TURNS = (
    "E 1z, S 1z, W 7p, N chi:789p 1z, E 5m, S 6z, W 1s, N 8s, E 8s, S 3p, W 4m riichi, N 9p, "
    "E 6p, S 6p, W 5z, N 9p, E 6p, S +9s"
)
HAND = "1457m2337p489s166z"


def question(form, tiles):
    hands = {"W": {"hand": "68m234555s22z999m"}}
    return asked("safety", form, HAND, TURNS, rival="W", tiles=tiles, dora="8s", hands=hands)


@pytest.mark.parametrize(
    ("tile", "shapes"),
    [
        ("4m", "none"),
        ("7p", "none"),
        ("1m", "single two_pairs"),
        ("7m", "closed edge single two_pairs"),
        ("5m", "two_sided closed single two_pairs"),
        ("4s", "two_sided closed single two_pairs"),
        ("3p", "closed edge single"),
        ("2p", "two_sided closed single two_pairs"),
        ("9s", "single two_pairs"),
        ("6z", "single"),
        ("1z", "missing_orphan"),
    ],
)
def test_the_open_waits(tile, shapes):
    assert answered(question("waits", tile), waits=shapes.split()).right


def test_the_safe_tiles():
    assert question("safe", "145m7p16z").key() == {"safe": ["4m", "7p"]}
    assert question("safe", "15m16z").key() == {"safe": ["none"]}


@pytest.mark.parametrize(
    ("tiles", "best"), [("145m7p", "4m 7p"), ("157m9s", "1m 9s"), ("1m6z", "6z"), ("16z", "1z")]
)
def test_every_tile_that_ties_for_safest_is_right(tiles, best):
    drill = question("safest", tiles)
    right = [tile.code for tile in drill.tiles if answered(drill, discard=tile.code).right]
    assert right == best.split()


def test_a_tile_that_is_not_offered_is_handed_back():
    with pytest.raises(Invalid):
        answered(question("safest", "145m"), discard="7p")


WRONG = [
    ("any_river", "safe", "45m", {"safe": ["4m", "5m"]}),
    ("any_river", "safest", "15m", {"discard": "5m"}),
    ("ignores_called", "safe", "4m7p", {"safe": ["4m"]}),
    ("ignores_passed", "waits", "3p", {"waits": ["two_sided", "closed", "edge", "single"]}),
    ("misses_suji", "waits", "1m", {"waits": ["two_sided", "single", "two_pairs"]}),
    ("one_side_enough", "waits", "4s", {"waits": ["closed", "single", "two_pairs"]}),
    ("suji_is_safe", "safe", "47m", {"safe": ["4m", "7m"]}),
    ("misses_kabe", "waits", "9s", {"waits": ["two_sided", "single", "two_pairs"]}),
    ("three_as_kabe", "waits", "2p", {"waits": ["single", "two_pairs"]}),
    ("own_tiles_uncounted", "waits", "6z", {"waits": ["single", "two_pairs"]}),
    ("forgets_single_wait", "waits", "6z", {"waits": ["none"]}),
    ("forgets_orphans", "safe", "4m1z", {"safe": ["4m", "1z"]}),
]


@pytest.mark.parametrize(("mistake", "form", "tiles", "answer"), WRONG)
def test_a_wrong_answer_is_diagnosed(mistake, form, tiles, answer):
    assert f"safety_{mistake}" in answered(question(form, tiles), **answer).mistakes


def test_every_mistake_has_an_example():
    assert {f"safety_{row[0]}" for row in WRONG} == {each.id for each in SafetyDrill.mistakes}


@cache
def generated():
    return [drill for level in range(1, 6) for drill in asked_at("safety", level)]


def test_the_hidden_hand_is_shown_only_afterwards_and_fits_the_table():
    for drill in generated():
        assert not any(isinstance(figure, ShowdownFigure) for figure in drill.figures())
        [shown] = [each for each in drill.explain({}) if isinstance(each, ShowdownFigure)]
        hidden, turns = shown.hands[drill.rival], drill.board.turns
        declared = next(n for n, turn in enumerate(turns) if turn.riichi)
        gone = [t.discard for n, t in enumerate(turns) if t.seat is drill.rival or n > declared]
        assert hidden.closed
        assert waiting_tiles(hidden)
        assert not {tile.plain for tile in gone if tile} & {*waiting_tiles(hidden)}
        everything = [*drill.board.view.seen, *drill.indicators, *hidden.tiles]
        assert max(count_kinds(everything)) <= COPIES
        assert {*drill.tiles} <= {tile.plain for tile in drill.board.concealed}


def could_win(drill, tile, wait, rng):
    """Whether some hand of unseen tiles has this wait and is not furiten."""
    threat = drill.threat
    for _ in range(3000):
        pair = [] if len(wait.held) == 1 else [rng.choice(KINDS)] * 2
        sets = [rng.choice(KINDS) for _ in range(3 if pair else 4)]
        tiles = [*wait.held, *pair, *sets * 3]
        if all(n + seen <= COPIES for n, seen in zip(count_kinds(tiles), threat.seen, strict=True)):
            found = {*waiting_tiles(Hand(in_order(tiles)))}
            if tile in found and not found & (threat.discarded | threat.passed):
                return True
    return False


def test_a_wait_that_is_called_open_could_really_win():
    rng = Random(0)
    for drill in generated()[::5]:
        for tile in drill.tiles:
            for wait in drill.threat.open_waits(tile):
                if wait.shape is not ORPHANS_WAIT:
                    assert could_win(drill, tile, wait, rng), (drill.data, write_tiles(wait.held))


def test_the_first_level_needs_only_the_rivals_own_river():
    for drill in asked_at("safety", 1):
        river = {tile.plain for tile in drill.board.view.seat(drill.rival).discards}
        assert {*drill.highlighted()} == river & {*drill.tiles}


def test_the_three_forms_all_come_up():
    forms = Counter(drill.task for drill in generated())
    assert min(forms[form] for form in ("safe", "waits", "safest")) > 40
