"""The arguments that spell out a hand record on the command line."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import click

from tutor.cli.jsonl import Stage, answer_each_line
from tutor.rules.core.errors import Refusal
from tutor.rules.games.registry import PRESETS
from tutor.rules.records.fields import ALL_FLAGS
from tutor.rules.records.hand_records import Record
from tutor.rules.scoring.ruleset import NUMBER_FIELDS, OPTIONAL_FIELDS

_Command = TypeVar("_Command", bound=Callable[..., None])
_Decorator = Callable[[_Command], _Command]


def all_of(*decorators: _Decorator[Any]) -> _Decorator[Any]:
    """Several options as one decorator."""

    def decorate(command: Any) -> Any:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


rules_options = all_of(
    click.option("--rules", metavar="ID", help=f"{', '.join(PRESETS)}.  [default: tenhou]"),
    click.option(
        "--option", "options", multiple=True, metavar="NAME=VALUE", help="Change one rule."
    ),
    click.option("--card", metavar="LINES", help="An American card, with ; between its lines."),
)

hand_options = all_of(
    click.argument("hand", nargs=-1),
    click.option(
        "--meld", "--melds", "melds", multiple=True, metavar="TYPE:TILES", help="Such as pon:777z."
    ),
    click.option("--discards", metavar="TILES", help="The player's own discards."),
    rules_options,
    click.option("--jsonl", is_flag=True, help="Read hand records from standard input."),
)

win_options = all_of(
    click.option("--win", metavar="TILE", help="The winning tile, which is not part of HAND."),
    click.option("--tsumo/--ron", help="Self-drawn, or another player's tile.  [default: ron]"),
    click.option("--seat", metavar="WIND", help="E, S, W or N. East deals.  [default: S]"),
    click.option("--round", metavar="WIND", help="The round wind.  [default: E]"),
    click.option("--dora", metavar="TILES", help="Dora indicators."),
    click.option("--ura", metavar="TILES", help="Ura dora indicators."),
    *(
        click.option(f"--{name}", metavar="N", help=f"{OPTIONAL_FIELDS[name]}.")
        for name in NUMBER_FIELDS
    ),
    click.option("--kita", metavar="N", help="Norths set aside, with three players."),
    click.option("--discarder", metavar="WIND", help="Whose tile won."),
    click.option("--flowers", metavar="TILES", help="Flowers 1f to 4f, and seasons 5f to 8f."),
    click.option(
        "--other",
        "--others",
        "others",
        multiple=True,
        metavar="SEAT:HAND",
        help="Another player's hand, such as E:67m11p888s,pon:222m,chi:789p.",
    ),
    *(
        click.option(f"--{flag.replace('_', '-')}", is_flag=True, help=f"{event}.")
        for flag, event in ALL_FLAGS.items()
    ),
)


def as_record(arguments: dict[str, Any]) -> Record:
    return {
        **arguments,
        "hand": " ".join(arguments.get("hand", ())),
        "options": ",".join(arguments["options"]),
        "flags": [flag for flag in ALL_FLAGS if arguments.get(flag)],
    }


def rules_record(arguments: dict[str, Any]) -> Record:
    options = ",".join(arguments["options"])
    return {"rules": arguments["rules"], "options": options, "card": arguments["card"]}


def answer_standard_input(arguments: dict[str, Any], *stages: Stage) -> None:
    """Run `--jsonl`. `--rules`, `--option` and `--card` serve each record that has none."""
    if arguments["hand"]:
        raise click.UsageError("With --jsonl, hands come from standard input, not from arguments.")
    defaults = rules_record(arguments)
    if any(defaults.values()):
        stages = (lambda record: {**defaults, **record}, *stages)
    answer_each_line(*stages)


@contextmanager
def refusals_as_errors() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise click.ClickException(str(refusal)) from None
