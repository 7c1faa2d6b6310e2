import json

import pytest
from click.testing import CliRunner

from tutor.cli.generate import command as generate
from tutor.cli.grade import graded


def questions(arguments):
    output = CliRunner().invoke(generate, f"{arguments} --count 5 --seed 1 --jsonl").output
    lines = output.splitlines()
    assert len(lines) == 5
    return map(json.loads, lines)


@pytest.mark.parametrize(
    ("arguments", "answer"),
    [
        ("score --rules early-classical", lambda expect: {"points": expect["points"]}),
        ("score --rules hong-kong", lambda expect: {"faan": expect["faan"]}),
        ("score --rules older-japanese", lambda expect: {"points": expect["points"]}),
        ("settlement", lambda expect: {"net_E": expect["net"]["E"]}),
        ("patterns", lambda expect: expect),
    ],
)
def test_what_is_generated_can_be_graded(arguments, answer):
    for record in questions(arguments):
        assert graded({**record, "answer": answer(record["expect"])}).right
