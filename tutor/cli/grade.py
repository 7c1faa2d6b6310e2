from collections.abc import Iterator, Mapping
from typing import Any

import click

from tutor.cli.hand_options import (
    all_of,
    answer_standard_input,
    as_record,
    hand_options,
    refusals_as_errors,
    win_options,
)
from tutor.cli.jsonl import Result
from tutor.cli.text import echo, in_english
from tutor.drills.catalogue import load_drill, question_on
from tutor.questions.grading import grade, read_answer
from tutor.questions.verdict import Verdict
from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import listed
from tutor.rules.games.registry import games
from tutor.rules.records.hand_records import Record


def _games_by_count() -> dict[str, list[str]]:
    """Each count that is asked for besides the points, such as `han`, and the games that ask."""
    found: dict[str, list[str]] = {}
    for rules in games().values():
        for count in rules.counts[:-1]:
            found.setdefault(count.id, []).append(rules.game_name)
    return found


_PARTS = (*_games_by_count(), "points", "waits")
_count_options = all_of(
    *(
        click.option(
            f"--{id.replace('_', '-')}",
            metavar="N",
            help=f"Your {id.replace('_', ' ')}. For: {', '.join(names)}.",
        )
        for id, names in _games_by_count().items()
    )
)


@click.command("grade")
@hand_options
@win_options
@_count_options
@click.option("--points", metavar="PAYMENT", help="Such as 3900, 1000/2000 or '2000 all'.")
@click.option("--waits", metavar="TILES", help="Your waits, for a hand with no winning tile.")
def command(jsonl: bool, **arguments: Any) -> None:
    """Check an answer, and name the mistakes that would give it.

    Only the parts that you give are judged.

    \b
    mahjong-tutor grade 234m567p35678s22s --win 4s --riichi --han 2 --fu 30
    """
    if jsonl:
        answer_standard_input(arguments, graded, _as_result)
        return
    answer = {part: arguments[part] for part in _PARTS}
    with refusals_as_errors():
        echo(_lines(graded({**as_record(arguments), "answer": answer})))


def graded(record: Record) -> Verdict:
    given = record.get("answer")
    if not isinstance(given, Mapping):
        raise Invalid('The record needs an answer, such as "answer": {"han": 3, "fu": 30}.')
    given = {name: value for name, value in given.items() if value is not None}
    drill = load_drill(question_on(_kind(given), record))
    names = [field.name for field in drill.fields()]
    if strays := [part for part in _PARTS if part in given and part not in names]:
        raise Invalid(f"This answer can have {listed(names)}, but not {listed(strays, 'or')}.")
    typed = {name: _typed(name, given[name]) for name in names if name in given}
    if not typed:
        raise Invalid(f"The answer has no {listed(names, 'or')} to grade.")
    return grade(drill, read_answer(drill, typed, only=typed), only=typed)


def _kind(answer: Mapping[str, object]) -> str:
    """The drill whose fields the answer has."""
    if any(name.startswith(("value_", "net_")) for name in answer):
        return "settlement"
    return next((kind for kind in ("waits", "patterns") if kind in answer), "score")


def _typed(name: str, value: object) -> list[str]:
    if name == "patterns" and isinstance(value, list):
        return list(map(str, value)) or ["none"]
    if name == "waits" and isinstance(value, list):
        value = " ".join(map(str, value))
    if (
        isinstance(value, bool)
        or not isinstance(value, str | int | float)
        or not str(value).strip()
    ):
        raise Invalid(f"The answer's {name} must be a number or some text.")
    return [str(value)]


def _as_result(verdict: Verdict) -> Result:
    return {"right": verdict.right, "mistakes": verdict.mistakes}


def _lines(verdict: Verdict) -> Iterator[str]:
    yield "Right." if verdict.right else "Not quite."
    for part in verdict.parts:
        said = "" if part.right else f", not {in_english(part.given)}"
        yield f"  {part.label}: {in_english(part.key) or 'not counted'}{said}"
    if verdict.causes[1:]:
        yield "\nSeveral mistakes give that answer. The likeliest is first."
    elif not verdict.right:
        yield "" if verdict.causes else "\nNo single mistake that we know gives that answer."
    for predicted in verdict.causes:
        yield f"  {predicted.mistake.id}: {predicted.text}"
