"""What holds under every rule set: records, metadata, and one hand compared across the games."""

import json
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from tests.rules.games.classical.test_settlement import KWAN
from tests.rules.games.riichi.rare_hands import ALL, SHAPES, rare_wins
from tests.rules.sheet import position_of, record, rules_of, scored
from tutor.cli import main
from tutor.rules import Invalid, NoYaku, Refusal, score
from tutor.rules.core.tiles import Wind
from tutor.rules.games.comparison import compare
from tutor.rules.games.older_japanese.yaku import LOWERED_IN_RIICHI
from tutor.rules.games.older_japanese.yaku import YAKU as OLDER_YAKU
from tutor.rules.games.registry import PRESETS
from tutor.rules.games.riichi.scoring.yaku import YAKU as RIICHI_YAKU
from tutor.rules.records.hand_records import as_parameters, read_position, read_rules, write_record

OLDER = ["early-classical", "older-japanese", "hong-kong"]
HAND = "12334678s44z pon:999s +5s"


def test_the_rule_sets_have_riichi_first():
    assert list(PRESETS) == [
        "tenhou",
        "mahjong-soul",
        "ema",
        "wrc",
        "m-league",
        *OLDER,
        "taiwanese",
        "american",
        "tenhou-3p",
        "mahjong-soul-3p",
    ]
    assert [rules.id for rules in PRESETS.values()] == list(PRESETS)
    assert "zung-jung" not in PRESETS


def test_scoring_riichi_imports_no_other_game():
    program = (
        "import sys, tutor.cli.answers, tutor.rules as rules;"
        "rules.score('234m567p34678s22s', win='5s').as_result(); print(*sys.modules)"
    )
    root = Path(__file__).parents[3]
    modules = subprocess.check_output([sys.executable, "-c", program], cwd=root, text=True)
    assert "tutor.rules.games.riichi" in modules
    for name in ("classical", "older_japanese", "hong_kong", "taiwanese", "american", "chinese"):
        assert f"tutor.rules.games.{name}" not in modules


@pytest.mark.parametrize(
    "fields",
    [
        KWAN,
        record(f"{HAND} rules=hong-kong flowers=127f discarder=N limit=13 with_flowers=no"),
        record(f"{HAND} rules=hong-kong tsumo kong_on_kong dora=1s"),
        record(f"{HAND} rules=older-japanese base_doubles=0 round=W"),
        record(f"{HAND} flowers=1f discarder=E"),
        record("159m269p37s12356z rules=early-classical"),
    ],
)
def test_records_round_trip_as_json_and_as_an_address(fields):
    position, rules = read_position(fields), read_rules(fields)
    written = write_record(position, rules)
    for form in (json.loads(json.dumps(written)), as_parameters(written)):
        assert (read_position(form), read_rules(form)) == (position, rules)


def test_a_record_states_no_field_that_its_game_lacks():
    written = write_record(position_of(HAND), PRESETS["early-classical"])
    assert list(written) == ["rules", "hand", "melds", "win", "tsumo", "seat", "flags"]


@pytest.mark.parametrize(
    ("field", "words"),
    [("flowers=1m", "no flower"), ("flowers=11f", "only one 1f"), ("discarder=S", "another seat")],
)
def test_fields_that_cannot_be(field, words):
    with pytest.raises(Invalid, match=words):
        position_of(f"{HAND} {field}")


@pytest.mark.parametrize(
    ("rules", "extra", "names"),
    [
        # Riichi with an open hand, and a fifth 9s among the indicators, would be refused in riichi.
        ("early-classical", "riichi dora=99s round=S honba=1", "round dora honba riichi"),
        ("early-classical", "flowers=2f discards=2s", "discards flowers"),
        ("older-japanese", "riichi houtei dora=8s sticks=1", "dora sticks houtei riichi"),
        ("hong-kong", "riichi ippatsu ura=8s", "ura ippatsu riichi"),
        ("tenhou", "flowers=2f others=E:123456789m1234p", "flowers others"),
    ],
)
def test_a_field_that_a_game_does_not_know_is_named_as_not_counted(rules, extra, names):
    plain, working = scored(f"{HAND} rules={rules}"), scored(f"{HAND} rules={rules} {extra}")
    assert "not_counted" not in plain.as_result()
    assert working.as_result() == {**plain.as_result(), "not_counted": names.split()}
    assert any(note.startswith("Not counted under") for note in working.explain().notes)


@pytest.mark.parametrize(
    ("line", "cheapest"),
    [
        ("234m567p34678s11z +5s rules=early-classical", 40),
        ("567p34678s22s pon:999m +5s rules=older-japanese", 480),
        ("567p34678s22s pon:999m +5s rules=older-japanese base_doubles=0", 120),
        (f"{HAND} flowers=3f rules=hong-kong", 32),
        ("567p34678s22s pon:999m +5s flowers=3f rules=hong-kong minimum=0", 4),
        ("567p34678s22s pon:777z +5s", 1000),
    ],
)
def test_the_cheapest_win(line, cheapest):
    assert scored(line).collected == read_rules(record(line)).cheapest_win == cheapest


@pytest.mark.parametrize(
    ("rules", "stays"),
    [
        ("rules=early-classical", [True, False, False]),
        ("rules=hong-kong", [True, False, True]),
        ("rules=hong-kong draw_passes_deal=yes", [True, False, False]),
    ],
)
def test_whether_east_deals_again_after_winning_losing_and_a_draw(rules, stays):
    winners = (Wind.EAST, Wind.WEST, None)
    assert [rules_of(rules).dealer_stays(winner) for winner in winners] == stays


def test_riichi_payments_name_their_seats():
    payments = scored("234m567p34678s22s +5s tsumo honba=1").payments
    assert [paid[:3] for paid in payments] == [("E", "S", 1400), ("W", "S", 800), ("N", "S", 800)]


def dealt_around(fields, random):
    """Three other hands, from the tiles that the winner does not hold."""
    wall = Counter(ALL * 4)
    wall.subtract(tile.plain.code for tile in read_position(fields).owned)
    tiles = random.sample(list(wall.elements()), 39)
    seats = [seat for seat in "ESWN" if seat != fields["seat"]]
    others = {seat: {"hand": "".join(tiles[n::3])} for n, seat in enumerate(seats)}
    return {**fields, "others": others, "discarder": random.choice(seats)}


@pytest.mark.parametrize("id", ["tenhou", *OLDER])
def test_any_win_is_paid_for_and_explained(id):
    rules, random, wins = PRESETS[id], Random(id), 0
    for fields in (fields for shape in SHAPES for fields in rare_wins(shape, 40)):
        position = read_position({**dealt_around(fields, random), "honba": 0, "sticks": 0})
        try:
            working = rules.score(position)
        except NoYaku as refusal:
            refusal.explain()
            continue
        except Refusal as refusal:
            if refusal.code == "not_complete":
                continue
            raise
        wins += 1
        result, explanation = json.loads(json.dumps(working.as_result())), working.explain()
        assert list(working.counts) == [count.id for count in rules.counts]
        taken = sum(paid.amount for paid in working.payments if paid.payee is position.seat)
        assert taken == working.collected >= rules.cheapest_win
        assert all(paid.payer not in (None, position.seat) for paid in working.payments)
        assert sum(result.get("net", {}).values()) == 0
        assert sorted(explanation.layout.tiles) == sorted(position.owned)
        for seat, other in explanation.others:
            assert sorted(other.layout.tiles) == sorted(dict(position.others)[seat].tiles)
    assert wins > 400


@pytest.mark.parametrize("id", ["early-classical", "hong-kong"])
def test_the_chinese_games_use_no_japanese_words(id):
    said = set()
    for fields in (fields for shape in SHAPES for fields in rare_wins(shape, 15)):
        with suppress(Refusal):
            told = score(**{**fields, "rules": id}).explain()
            rows = [row for section in told.sections for row in section.rows] + [*told.near_misses]
            said.update(" ".join(row.reason for row in rows).lower().replace(".", "").split())
    assert {"pung", "kong", "chow"} <= said
    assert said.isdisjoint({"pon", "kan", "chi", "ron", "tsumo", "yaku", "han", "fu"})


def outcomes(line, rules=""):
    return {found.rules.id: found for found in compare(position_of(line), rules_of(rules))}


def rewards(outcome):
    return [row for section in outcome.explanation.sections for row in section.rows]


def test_the_yaku_lowered_since_the_older_game_are_those_that_riichi_lowers():
    shared = OLDER_YAKU.keys() & RIICHI_YAKU.keys()
    assert {
        id for id in shared if RIICHI_YAKU[id].open_value < RIICHI_YAKU[id].value
    } == LOWERED_IN_RIICHI


def test_one_hand_through_history():
    found = outcomes("234m234p88p234s67s +5s riichi discarder=W")
    assert {id: outcome.multiple for id, outcome in found.items()} == {
        "early-classical": 1,
        "hong-kong": None,
        "older-japanese": 8,
        "tenhou": 8,
    }
    assert found["hong-kong"].refusal.code == "no_yaku"
    assert found["hong-kong"].explanation.summary == "Under the minimum of 3 faan"
    assert [row.id for row in rewards(found["early-classical"])] == ["basic"]
    assert [paid.payer for paid in found["early-classical"].settlement.payments] == ["E", "W", "N"]
    assert [paid.payer for paid in found["tenhou"].settlement.payments] == ["W"]
    assert found["older-japanese"].working.as_result()["not_counted"] == ["riichi"]


def test_the_chosen_rules_stand_for_their_game():
    assert {"ema", "tenhou"} & outcomes(HAND, "rules=ema").keys() == {"ema"}
    assert outcomes(HAND, "rules=hong-kong minimum=5")["hong-kong"].refusal


@pytest.mark.parametrize("flag", ["chiihou", "renhou"])
def test_a_win_on_easts_first_discard_is_retold_for_each_game(flag):
    found = outcomes(f"234m567p34678s22s +5s {flag}")
    firsts = [rewards(outcome)[0].id for outcome in found.values()]
    assert firsts == ["di_hu", "di_hu", "renhou", "pinfu"]


def test_the_command_line_settles_kwans_example():
    arguments = (
        "score 888m46p99s --meld pung:777z --meld chow:234s --win 5p --rules early-classical "
        "--other W:456m5566z,pon:333z,concealed_kong:1111z --other E:67m11p888s,pon:222m,chi:789p "
        "--other N:13m9p66s44z,chi:123p,chi:567s --discarder W"
    )
    lines = [
        " ".join(line.split()) for line in CliRunner().invoke(main, arguments).output.splitlines()
    ]
    assert "888m 4[5]6p 99s pung:777z chow:234s Gap wait" in lines
    assert "West: 40 points and 1 faan, worth 80" in lines
    assert "+186 West's net −40 +148 +78" in lines
