"""JSON Lines on standard input and output: a record in, a result out."""

import codecs
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from io import BufferedReader
from typing import Any, cast

from tutor.rules.errors import Invalid, Refusal
from tutor.rules.records import Record

Result = dict[str, Any]

_TOO_DEEP = "The line has lists or objects nested too deeply to be read."
_encode = json.JSONEncoder(check_circular=False).encode
_decode = json.JSONDecoder().raw_decode


def answer_each_line(answer: Callable[[Record], Result]) -> None:
    """Write a result for each line that is not blank. A bad line does not end the run."""
    for lines in _batches():
        # Taking a whole batch through each stage is much quicker than each line through them all.
        records = [_record(line) for line in lines if line.strip()]
        write_lines([_result(record, answer) for record in records])


def write_lines(results: Iterable[Result]) -> None:
    sys.stdout.write("".join([_encode(result) + "\n" for result in results]))
    sys.stdout.flush()


def _result(record: Record | Invalid, answer: Callable[[Record], Result]) -> Result:
    try:
        return _error(record) if isinstance(record, Invalid) else answer(record)
    except Refusal as refusal:
        return _error(refusal)
    except RecursionError:
        return _error(Invalid(_TOO_DEEP))


def _error(refusal: Refusal) -> Result:
    return {"error": refusal.code, "message": str(refusal)}


def _record(line: str) -> Record | Invalid:
    # Files joined end to end have a byte order mark at the start of each.
    line = line.strip("\ufeff \t")
    try:
        record, end = _decode(line)
    except json.JSONDecodeError as error:
        return Invalid(f"The line is not JSON: {error.msg}, column {error.colno}.")
    except ValueError:
        return Invalid("The line has a number too long to be read.")
    except RecursionError:
        return Invalid(_TOO_DEEP)
    if end < len(line):
        return Invalid(f"The line is not JSON: there is more after column {end}.")
    if not isinstance(record, dict):
        return Invalid('Each line must be a JSON object, such as {"hand": "123m…"}.')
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
