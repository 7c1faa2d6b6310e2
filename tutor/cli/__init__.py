"""The `mahjong-tutor` command. Each subcommand is the `command` of the module of its name."""

import gc
import os
import sys
from typing import Any

COMMANDS = [
    "serve",
    "score",
    "waits",
    "grade",
    "generate",
    "check",
    "backup",
    "restore",
    "replay",
    "reset-password",
]


def run() -> None:
    """The program's entry. A bare `--jsonl` has no options to parse, so it starts without click."""
    match sys.argv[1:]:
        case ["score" | "waits" as command, "--jsonl"]:
            _answer_records(command)
        case _:
            from tutor.cli.group import main

            main(prog_name="mahjong-tutor")


def _answer_records(command: str) -> None:
    # Nearly all that gets allocated is modules and caches, which collections would search in vain.
    gc.set_threshold(100_000)
    from tutor.cli.answers import STAGES
    from tutor.cli.jsonl import answer_each_line

    try:
        answer_each_line(*STAGES[command])
    except (BrokenPipeError, KeyboardInterrupt):
        # The reader has gone, as `head` does, so there is nowhere to flush the rest.
        sys.stdout = None
        raise SystemExit(1) from None
    # Every result has been flushed, and taking the caches apart would only cost time.
    os._exit(0)


def __getattr__(name: str) -> Any:
    """`main` is the click group, loaded when it is first asked for."""
    if name != "main":
        raise AttributeError(name)
    from tutor.cli.group import main

    return main
