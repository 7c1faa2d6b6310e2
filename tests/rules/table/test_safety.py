"""The proof of safety: on a problem sheet, at the referee's table, and in real games."""

from collections import Counter

import pytest

from tests.rules.table.script import passed, play, table
from tutor.rules.core.notation import parse_tile, parse_tiles, write_tiles
from tutor.rules.core.readings import Form, WaitShape
from tutor.rules.core.tiles import count_kinds
from tutor.rules.core.waits import waits
from tutor.rules.games.riichi.play.furiten import furiten_objection
from tutor.rules.logs.files import read_file
from tutor.rules.logs.replay import replay
from tutor.rules.table.safety import ORPHANS_WAIT, Threat, safest
from tutor.rules.table.view import view


def threat(river="", gone="", seen="", kans=0):
    """`seen` is the other tiles in view, with the one that is judged."""
    river, gone, seen = map(parse_tiles, (river, gone, seen))
    return Threat(frozenset(river), frozenset(gone), count_kinds([*river, *gone, *seen]), kans)


def needs(threat, tile):
    found = threat.open_waits(parse_tile(tile))
    return {"orphans" if each.shape is ORPHANS_WAIT else write_tiles(each.held) for each in found}


@pytest.mark.parametrize(
    ("tile", "river", "gone", "seen", "left"),
    [
        ("5m", "", "", "5m", "34m 67m 46m 55m 5m"),
        ("0m", "5m", "", "0m", ""),
        ("5m", "", "5m", "5m", ""),
        ("5m", "2m", "", "5m", "67m 46m 55m 5m"),
        ("5m", "2m", "8m", "5m", "46m 55m 5m"),
        ("5m", "2p8s", "", "5m28m", "34m 67m 46m 55m 5m"),  # other suits, and other rivers
        ("3p", "6p", "", "3p", "12p 24p 33p 3p"),  # an edge wait has no other end
        ("7p", "4p", "", "7p", "89p 68p 77p 7p"),
        ("9m", "6m", "", "9m", "99m 9m orphans"),
        ("1p", "7m", "", "1p", "23p 11p 1p orphans"),  # a suit does not run on into the next
        ("2s", "", "", "23333s", "22s 2s"),
        ("2s", "", "", "2333s", "34s 13s 22s 2s"),
        ("2s", "", "", "24444s", "13s 22s 2s"),
        ("2s", "", "", "22223333s", ""),
        ("5s", "", "", "5555s", "34s 67s 46s"),
        ("7z", "", "", "77z", "77z 7z orphans"),
        ("7z", "", "", "777z", "7z orphans"),
        ("7z", "", "", "7777z", "orphans"),
        ("7z", "", "", "7777z999m", "orphans"),
        ("7z", "9m", "", "7777z999m", ""),
    ],
)
def test_the_waits_that_are_left(tile, river, gone, seen, left):
    assert needs(threat(river, gone, seen), tile) == set(left.split())


def test_kans_leave_no_room_for_some_waits():
    assert needs(threat(seen="7777z", kans=1), "7z") == set()
    assert needs(threat(seen="5m", kans=4), "5m") == {"5m"}


@pytest.mark.parametrize(
    ("tiles", "seen", "best"),
    [
        ("4m1m", "", "4m"),
        ("4m5p1m", "", "4m5p"),
        ("1m2p", "", "1m"),  # thirteen orphans does not count against the 1
        ("1m7z", "", "1m7z"),
        ("1m7z", "77z", "7z"),
        ("67z", "66777z", "7z"),
        ("4m7z", "777z", "4m"),
        ("7m1s", "", "7m1s"),  # an edge and a closed wait against a two-sided one: no proof
        ("25s", "", "2s"),
    ],
)
def test_the_safest_tiles(tiles, seen, best):
    facing = threat("4m5p", seen=f"{tiles} {seen}")
    found = safest({tile: facing.open_waits(tile) for tile in parse_tiles(tiles)})
    assert set(found) == set(parse_tiles(best))


def against_east(now):
    return Threat.of(view(now, 3), 0)


EAST = "123p789p789s1123m"


def test_a_tile_passes_only_after_the_riichi_and_once_nobody_has_won_on_it():
    start = table(E=EAST, draws="7z 6p 6z 5z 7z 4m", dora="4z")
    offered = play(start, "E -, S -, W -, N -, E riichi 7z, S -")
    assert offered.offer.tile is parse_tile("4m")
    assert against_east(offered).passed == set()
    assert against_east(passed(offered)).passed == {parse_tile("4m")}
    assert needs(against_east(passed(offered)), "1m") == {"11m", "1m", "orphans"}


def test_a_closed_kan_does_not_pass_but_an_added_kan_does():
    hands = {"E": EAST, "W": "147p147s2224567z", "N": "369p369s1335567z"}
    start = table(**hands, S="444m258p258s1234z", draws="7z 4m", replacements="6z", dora="9m")
    closed = passed(play(start, "E riichi 7z, S closed_kan 4444m, S -"))
    # East may still win by ron on 1m.
    assert "23m" in needs(against_east(closed), "1m")

    start = table(**hands, S="666m258p258s1134z", draws="6m 8m 8m 7z 6z", dora="9m")
    start = play(start, "E -, S pon 66m, S discard 3z, W -, N -, E riichi 7z, S added_kan 6m")
    assert "78m" not in needs(against_east(passed(start)), "9m")


def real_hands(shared_data):
    for path in sorted([*shared_data.glob("games/*.jsonl"), *shared_data.glob("tenhou/*.xml")]):
        log = read_file(path.read_bytes(), {})
        yield from replay(log.mjai, log.rules)


def shapes_of(hand):
    """Each wait with each of its shapes, from the hand's readings."""
    return {
        (wait.tile, ORPHANS_WAIT if reading.form is Form.THIRTEEN_ORPHANS else reading.wait)
        for wait in waits(hand)
        for reading in wait.readings
    }


def test_no_wait_that_could_win_was_ever_ruled_out_in_a_real_game(shared_data):
    """At every step, from each other seat. So no safe tile was a wait, and none was won on."""
    met = Counter()
    for hand in real_hands(shared_data):
        for step in hand.steps:
            now = step.table
            for rival, own in enumerate(now.players):
                if not own.riichi or own.hand.has_drawn:
                    continue
                if furiten_objection(own.hand, own.discards, own.passed, in_riichi=True):
                    met["furiten"] += 1
                    continue
                real = shapes_of(own.hand)
                for viewer in {0, 1, 2, 3} - {rival}:
                    facing = Threat.of(view(now, viewer), rival)
                    for tile, shape in real:
                        assert shape in [wait.shape for wait in facing.open_waits(tile)]
                        met[shape] += 1
                    met["safe"] += len(facing.discarded | facing.passed)
        for winner in hand.outcome.winners:
            if winner.source != winner.player and hand.table.players[winner.player].riichi:
                facing = Threat.of(view(hand.table, winner.source), winner.player)
                assert not facing.is_safe(winner.working.position.win)
                met["ron"] += 1
    assert met["ron"] > 40
    assert met["furiten"]
    assert met["safe"] > 10_000
    assert all(met[shape] for shape in list(WaitShape)[:5])
