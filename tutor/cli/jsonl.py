"""JSON Lines on standard input and output: a record in, a result out."""

import codecs
import gc
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from io import BufferedReader
from typing import Any, cast

from tutor.rules.errors import Invalid, Refusal
from tutor.rules.records import Record

Result = dict[str, Any]

_encode = json.JSONEncoder(check_circular=False).encode


def answer_each_line(answer: Callable[[Record], Result]) -> None:
    """Write a result for each line that is not blank. A bad line does not end the run."""
    # The rules fill caches that hold no garbage, and collections would keep walking through them.
    gc.set_threshold(100_000)
    for lines in _batches():
        write_lines(_result(line, answer) for line in lines if line.strip())


def write_lines(results: Iterable[Result]) -> None:
    sys.stdout.write("".join([_encode(result) + "\n" for result in results]))
    sys.stdout.flush()


def _result(line: str, answer: Callable[[Record], Result]) -> Result:
    try:
        return answer(_record(line))
    except Refusal as refusal:
        return {"error": refusal.code, "message": str(refusal)}


def _record(line: str) -> Record:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise Invalid(f"The line is not JSON: {error}.") from None
    if not isinstance(record, dict):
        raise Invalid('Each line must be a JSON object, such as {"hand": "123m…"}.')
    return record


def _batches() -> Iterator[list[str]]:
    """The whole lines that have arrived, so a program that sends one at a time gets its reply."""
    stream = cast(BufferedReader, sys.stdin.buffer)
    chunk = stream.read1()
    # Windows shells write UTF-16, and editors there add a byte order mark to UTF-8.
    wide = chunk.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    decoder = codecs.getincrementaldecoder("utf-16" if wide else "utf-8-sig")("replace")
    unfinished = ""
    while chunk:
        *lines, unfinished = (unfinished + decoder.decode(chunk)).replace("\r", "\n").split("\n")
        yield lines
        chunk = stream.read1()
    yield [unfinished + decoder.decode(b"", final=True)]
