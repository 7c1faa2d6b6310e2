from typing import Any

import click

from tutor.cli.hand_options import (
    as_record,
    hand_options,
    refusals_as_errors,
    refuse_a_hand_with_jsonl,
    with_defaults,
)
from tutor.cli.jsonl import answer_each_line
from tutor.cli.text import echo, readiness_lines
from tutor.rules.readiness import Readiness
from tutor.rules.records import Record, read_position, read_rules


@click.command("waits")
@hand_options
def command(jsonl: bool, **arguments: Any) -> None:
    """Show a hand's waits, or how far it is from having any.

    \b
    mahjong-tutor waits 23456m678p34599s --discards 1m
    """
    if jsonl:
        refuse_a_hand_with_jsonl(arguments)
        answer_each_line(lambda record: _analyse(with_defaults(record, arguments)).as_result())
        return
    record = as_record(arguments)
    with refusals_as_errors():
        echo(readiness_lines(_analyse(record), read_position(record).hand))


def _analyse(record: Record) -> Readiness:
    return Readiness(read_position(record), read_rules(record))
