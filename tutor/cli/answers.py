"""What `score` and `waits` make of a hand record."""

from collections.abc import Callable

from tutor.cli.jsonl import Result
from tutor.rules.readiness import Readiness
from tutor.rules.records import Record, read_position, read_rules
from tutor.rules.working import Working


def scored(record: Record) -> Working:
    return read_rules(record).score(read_position(record))


def analysed(record: Record) -> Readiness:
    return Readiness(read_position(record), read_rules(record))


RESULTS: dict[str, Callable[[Record], Result]] = {
    "score": lambda record: scored(record).as_result(),
    "waits": lambda record: analysed(record).as_result(),
}
