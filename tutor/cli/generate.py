from collections.abc import Iterator
from random import Random
from typing import Any

import click

from tutor.cli.hand_options import refusals_as_errors, rules_options, rules_record
from tutor.cli.jsonl import write_lines
from tutor.cli.text import echo, in_english
from tutor.drills.catalogue import (
    KINDS,
    check_within_reach,
    generate,
    load_drill,
    read_level,
    rules_for,
)
from tutor.questions.drill import Drill
from tutor.questions.grading import grade
from tutor.questions.question import QuestionSpec
from tutor.rules.games.registry import DEFAULT
from tutor.rules.records.hand_records import as_parameters, read_rules


@click.command("generate")
@click.argument("kind", type=click.Choice(KINDS))
@click.option("--count", type=click.IntRange(min=0), default=1, help="How many questions.")
@click.option("--seed", help="The same seed gives the same questions.  [default: any]")
@click.option(
    "--level", metavar="L", default="3", show_default=True, help="1 to 5, or real for score."
)
@click.option("--skill", metavar="ID", help="A skill that each must need, such as yaku.pinfu.")
@click.option("--mistake", metavar="ID", help="A mistake that must change each answer.")
@rules_options
@click.option("--jsonl", is_flag=True, help="Write one record a line.")
def command(kind: str, count: int, seed: str | None, jsonl: bool, **wanted: Any) -> None:
    """Make questions of one KIND, with their answers."""
    with refusals_as_errors():
        rules = read_rules(rules_record(wanted), rules_for(kind, DEFAULT))
        spec = QuestionSpec(rules, read_level(wanted["level"]), wanted["skill"], wanted["mistake"])
        check_within_reach(kind, spec)
        rng = Random(seed)
        for number in range(1, count + 1):
            drill = load_drill(generate(kind, rng, spec))
            if jsonl:
                about = {"kind": kind, "level": spec.level, "question": drill.text}
                write_lines([{**drill.data, **about, "expect": drill.expect()}])
            else:
                echo(_lines(number, drill))


def _lines(number: int, drill: Drill) -> Iterator[str]:
    yield f"{number}. {drill.text}"
    shown = as_parameters(drill.record() or drill.data)
    yield "   " + "  ".join(f"{name}={value}" for name, value in shown.items())
    for part in grade(drill, {}).parts:
        yield f"   {part.label}: {in_english(part.key) or 'not counted'}"
