from typing import Any

import click

from tutor.cli.answers import STAGES, scored
from tutor.cli.hand_options import (
    answer_standard_input,
    as_record,
    hand_options,
    refusals_as_errors,
    win_options,
)
from tutor.cli.text import echo, explanation_lines
from tutor.rules.records.hand_records import read_rules


@click.command("score")
@hand_options
@win_options
def command(jsonl: bool, **arguments: Any) -> None:
    """Score a winning hand and show the working.

    \b
    mahjong-tutor score 234m567p34678s22s --win 5s --riichi
    """
    if jsonl:
        answer_standard_input(arguments, *STAGES["score"])
        return
    record = as_record(arguments)
    with refusals_as_errors():
        echo(explanation_lines(scored(record).explain(), read_rules(record)))
