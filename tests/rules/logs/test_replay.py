import json
import random

import pytest

from tests.rules.sheet import read_records
from tests.rules.table.script import passed, play, table
from tutor.rules.games.riichi.presets import TENHOU
from tutor.rules.logs.export import write_log
from tutor.rules.logs.mjai import BadLog
from tutor.rules.logs.replay import IllegalLine, replay
from tutor.rules.table.game import Game, Length

# One hand with a riichi, a pon, an added kan and a ron, each event on a known line.
SCRIPT = "E -, S riichi 9m, W -, N pon 22z, N discard 7z, E -, S -, W -, N added_kan 2z, N -, S ron"
START = table(
    draws="9m 9m 2z 1p 9p 1p 2z",
    E="258m258p258s1134z",
    S="123m456p789s1145s",
    N="369m369p369s2267z",
    replacements="3s",
    dora="5z5z",
    ura="1z1z",
)
EVENTS = [json.loads(line) for line in write_log([passed(play(START, SCRIPT))]).splitlines()]
PADDED = [*EVENTS[1]["tehais"][:3], ["?"] * 13]
TYPES = (
    "start_game start_kyoku tsumo dahai tsumo reach dahai reach_accepted tsumo dahai "
    "pon dahai tsumo dahai tsumo dahai tsumo dahai tsumo kakan "
    "tsumo dora dahai hora end_kyoku end_game"
)


def text(events):
    return "".join(json.dumps(event) + "\n" for event in events)


def results(events):
    return [hand.outcome.as_result() for hand in replay(text(events), TENHOU)]


def changed(line, **fields):
    return [*EVENTS[: line - 1], {**EVENTS[line - 1], **fields}, *EVENTS[line:]]


def inserted(line, **event):
    return [*EVENTS[: line - 1], event, *EVENTS[line - 1 :]]


def without(*lines):
    return [event for line, event in enumerate(EVENTS, 1) if line not in lines]


def test_real_games_come_out_at_their_recorded_results(shared_data):
    count = 0
    for path in sorted((shared_data / "games").glob("*.jsonl")):
        events, recorded = read_records(path), []
        for event in events:
            if event["type"] == "start_kyoku":
                recorded.append({"end": "win", "deltas": [0, 0, 0, 0]})
            elif "deltas" in event:
                both = zip(recorded[-1]["deltas"], event.pop("deltas"), strict=True)
                recorded[-1] = {"end": event.pop("reason", "win"), "deltas": [*map(sum, both)]}
        hands = list(replay(text(events), TENHOU))
        assert [hand.outcome.as_result() for hand in hands] == recorded, path.name
        tables = [hand.table for hand in hands]
        assert [*map(TENHOU.play.next_deal, tables[:-1])] == [each.deal for each in tables[1:]]
        over = [Game("", Length.HALF, None, (), (each,)).over for each in tables]
        assert over == [False] * (len(tables) - 1) + [True], path.name
        count += len(hands)
    assert count == 185


@pytest.mark.parametrize(
    "events",
    [
        EVENTS,
        changed(24, deltas=[1, 2, 3, 4]),
        [*EVENTS[:21], EVENTS[22], EVENTS[21], *EVENTS[23:]],  # the indicator after the discard
        [*EVENTS[:20], EVENTS[21], EVENTS[20], *EVENTS[22:]],  # or before the draw
        without(1, 8, 26),
        changed(24, ura_markers=None, uradora_markers=["E", "E"]),
        changed(24, ura_markers=None, uradora_marker=["E", "E"]),
        changed(2, scores=None, kyotaku=None),
    ],
)
def test_ways_to_write_the_same_hand(events):
    # Double riichi and pinfu are 3,900, and the deposit comes back.
    assert " ".join(event["type"] for event in EVENTS) == TYPES
    assert results(events) == [{"end": "win", "deltas": [0, 4900, 0, -3900]}]


def test_a_real_win_that_robs_a_second_kan(shared_data):
    events = read_records(shared_data / "robbed-second-kan.jsonl")
    assert results(events) == [{"end": "win", "deltas": [-2000, 0, 0, 2000]}]


def test_each_step_has_its_table():
    [hand] = replay(text(EVENTS), TENHOU)
    step = next(step for step in hand.steps if str(step.action) == "3 pon 22z")
    assert (step.table.turn, step.table.sticks) == (3, 1)


@pytest.mark.parametrize(
    ("events", "line", "objection"),
    [
        (changed(4, pai="1m"), 4, "not_held"),
        (changed(4, actor=2), 4, "not_your_turn"),
        (changed(5, actor=2), 5, "not_your_turn"),
        (without(3), 3, "draw_first"),
        (without(4), 4, "discard_first"),
        (inserted(4, type="reach", actor=0), 4, "riichi_not_tenpai"),
        (inserted(4, type="hora", actor=0, target=0), 4, "not_complete"),
        (inserted(4, type="ryukyoku"), 4, "too_few_terminals"),
        (inserted(5, type="ryukyoku"), 5, "no_draw"),
        (inserted(5, type="dora", dora_marker="2p"), 5, "indicator_without_kan"),
        (inserted(5, type="reach_accepted", actor=0), 5, "no_riichi"),
        (inserted(5, type="end_kyoku"), 5, "hand_not_over"),
        (changed(7, pai="1m"), 7, "riichi_wrong_discard"),
        (changed(11, target=0), 11, "wrong_target"),
        (changed(11, pai="E"), 11, "wrong_tile"),
        (changed(11, actor=0), 11, "no_pair"),
        (changed(21, pai="S"), 21, "impossible_tile"),
        (changed(16, pai="1m"), 16, "riichi_locked"),
        (changed(20, pai="3m"), 20, "no_kan"),
        (changed(24, actor=0), 24, "not_complete"),
        (inserted(25, type="hora", actor=1, target=3), 25, "not_asked"),
        (inserted(25, type="tsumo", actor=0, pai="2p"), 25, "hand_over"),
        (changed(4, pai="1m")[:4], 4, "not_held"),  # it comes before the cut
    ],
)
def test_an_illegal_action_is_refused_with_its_line(events, line, objection):
    with pytest.raises(IllegalLine) as refused:
        results(events)
    assert (refused.value.line, refused.value.objection.id) == (line, objection)


@pytest.mark.parametrize(
    ("log", "message"),
    [
        ("", "empty"),
        (text(EVENTS[:1]), "cut off"),
        (text(EVENTS[:12]), "cut off"),
        (text(EVENTS)[:900], "cut off"),
        (text(without(25)), "cut off"),
        (text(changed(2, tehais=EVENTS[1]["tehais"][:3])), "three-player"),
        (text(changed(2, tehais=PADDED, scores=[35000, 35000, 35000, 0])), "three-player"),
        (text(changed(2, tehais=PADDED)), "hides some tiles"),
        (text(changed(3, pai="?")), "hides some tiles"),
        (text(changed(3, actor=4)), "“actor”"),
        (text(without(22)), "dora indicator"),
        (text(changed(24, ura_markers=[])), "ura dora"),
        (text(without(2)), "no start_kyoku"),
        ('<mjloggm ver="2.3"></mjloggm>', "not an mjai log"),
        ('{"title": ["", ""], "log": []}', "not an mjai log"),
        pytest.param("[" * 100_000, "not an mjai log", id="nested"),
    ],
    ids=lambda value: value[:12],
)
def test_a_file_that_is_no_whole_log_says_so(log, message):
    with pytest.raises(BadLog, match=message):
        list(replay(log, TENHOU))


JUNK = [None, True, -1, 0, 1, 2, 3, 9, 1.5, "", "5mr", "3s", "S", "hora", "ankan", "dora", [], {}]
JUNK += [["S"] * 4, ["1m", "2m"], [[]] * 4, "ryukyoku", "reach", "chi", "daiminkan", "end_kyoku"]


def test_a_damaged_log_is_refused_or_replayed_but_never_crashes():
    chance, endings = random.Random(1), set()
    for _ in range(1000):
        events = [dict(event) for event in EVENTS]
        for _ in range(chance.randint(1, 3)):
            here, there = chance.randrange(len(events)), chance.randrange(len(events))
            match chance.randrange(4):
                case 0:
                    del events[here]
                case 1:
                    events.insert(here, events[there])
                case _:
                    events[here][chance.choice(list(events[here]))] = chance.choice(JUNK)
        try:
            results(events)
            endings.add("replayed")
        except (BadLog, IllegalLine) as fault:
            endings.add(fault.code)
    assert endings == {"replayed", "invalid", "illegal"}
