"""The objects of the public API keep every attribute that a release gave them.

`released_attributes.txt` lists those of commit d90b197, by rule set and by the way to the object.
Add to it, and never take from it.
"""

from pathlib import Path

import pytest

from tutor.rules import analyse, score

RELEASED = Path(__file__).with_name("released_attributes.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("entry", RELEASED.split("\n\n"), ids=lambda entry: entry.split(":")[0])
def test_a_released_object_keeps_its_attributes(entry):
    rules, path, *names = entry.replace(":", "").split()
    working = score("12345678p33z", melds="pon:666z", win="9p", rules=rules)
    start, *steps = path.split(".")
    found = {
        "working": working,
        "explanation": working.explain(),
        "readiness": analyse("23456m11p", rules=rules),
    }[start]
    for step in steps:
        found = found[int(step)] if step.isdigit() else getattr(found, step)
    assert [name for name in names if not hasattr(found, name)] == []
