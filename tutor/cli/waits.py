from typing import Any

import click

from tutor.cli.answers import STAGES, analysed
from tutor.cli.hand_options import (
    answer_standard_input,
    as_record,
    hand_options,
    refusals_as_errors,
)
from tutor.cli.text import echo, readiness_lines
from tutor.rules.records.hand_records import read_position, read_rules


@click.command("waits")
@hand_options
def command(jsonl: bool, **arguments: Any) -> None:
    """Show a hand's waits, or how far it is from having any.

    \b
    mahjong-tutor waits 23456m678p34599s --discards 1m
    """
    if jsonl:
        answer_standard_input(arguments, *STAGES["waits"])
        return
    record = as_record(arguments)
    with refusals_as_errors():
        echo(
            readiness_lines(analysed(record), read_position(record).hand, read_rules(record).words)
        )
