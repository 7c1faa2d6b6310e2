import pytest

from tests.course.writing import block, faults, lesson_text, write

KWAN = (
    "rules: early-classical; hand: 888m46p99s; melds: pung:777z, chow:234s; win: 5p; others: "
    "E: 67m11p888s, pung:222m, chow:789p,;   W: 456m5566z, pung:333z, concealed_kong:1111z,; "
    "  N: 13m9p66s44z, chow:123p, chow:567s"
)
LONG = "hand: 123456789m234m34m11z; win: 5m"
RUNS = "hand: 234m23488p23467s; win: 5s"


@pytest.mark.parametrize(
    ("kind", "fields", "fault"),
    [
        ("settlement", f"{KWAN}; net: E -220, S 160, W 186, N -126; show: counts, payments", None),
        ("settlement", f"{KWAN}; values: E 6, S 40, W 160, N 2", "W 80"),
        ("settlement", f"{RUNS}; rules: hong-kong", "Only the winner"),
        ("patterns", f"{LONG}; has: hun_yi_se, yi_tiao_long; not: qing_yi_se", None),
        ("patterns", f"{LONG}; has: qing_yi_se", "is wrong"),
        ("patterns", f"{LONG}; not: ping_hu", "is wrong"),
        ("history", f"{RUNS}; classical: 40; hong_kong: none; older_japanese: 3840", None),
        ("history", f"{RUNS}; hong_kong: 32", "the rules give none"),
        ("score", f"{RUNS}; rules: older-japanese; tsumo: yes; points: 1280/2560", None),
        ("score", f"{KWAN}; set_points: 20; faan: 1; show: all", None),
    ],
)
def test_claims(tmp_path, kind, fields, fault):
    write(tmp_path, "01-trial.md", lesson_text(block(kind, fields)))
    found = list(map(str, faults(tmp_path)))
    assert [fault in each for each in found] == [True] if fault else not found
