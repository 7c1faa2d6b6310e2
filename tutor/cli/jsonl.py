"""JSON Lines on standard input and output: a record in, a result out."""

import codecs
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from io import BufferedReader
from typing import Any, cast

from tutor.rules.core.errors import Invalid, Refusal
from tutor.rules.records.hand_records import Record
from tutor.rules.records.misspellings import field_warnings

Result = dict[str, Any]
Stage = Callable[[Any], Any]

LONGEST_LINE = 1_000_000
_BATCH_BYTES = 1 << 16
_encode = json.JSONEncoder(check_circular=False).encode
_decode = json.JSONDecoder().raw_decode


def answer_each_line(*stages: Stage) -> None:
    """Write a result for each line that is not blank. A bad line does not end the run.

    The first stage takes a record, and the last gives its result. Taking a whole batch through
    each stage in turn is much quicker than taking each line through them all.
    """
    warned: set[str] = set()
    for lines in _batches():
        items = _through(
            _record, [line for line in lines if line.strip() or len(line) > LONGEST_LINE]
        )
        _warn_once(items, warned)
        for stage in stages:
            items = _through(stage, items)
        write_lines(_error(item) if isinstance(item, Refusal) else item for item in items)


def write_lines(results: Iterable[Result]) -> None:
    sys.stdout.write("".join([_encode(result) + "\n" for result in results]))
    sys.stdout.flush()


def _warn_once(records: list[Any], warned: set[str]) -> None:
    """Warn of each misspelt field that is not yet among the `warned`, and add it to them."""
    names = set().union(*[record for record in records if not isinstance(record, Refusal)])
    for warning in sorted(set(field_warnings(names)) - warned):
        warned.add(warning)
        print(f"Warning: {warning}", file=sys.stderr)


def _through(stage: Stage, items: list[Any]) -> list[Any]:
    """The items after a stage. A refusal takes its item's place, and skips the later stages."""
    done = []
    for item in items:
        try:
            done.append(item if isinstance(item, Refusal) else stage(item))
        except Refusal as refusal:
            done.append(refusal.with_traceback(None))
        except RecursionError:
            done.append(Invalid("The line has lists or objects nested too deeply to be read."))
    return done


def _error(refusal: Refusal) -> Result:
    return {"error": refusal.code, "message": str(refusal)}


def _record(line: str) -> Record:
    if len(line) > LONGEST_LINE:
        raise Invalid(f"The line is too long: the limit is {LONGEST_LINE:,} characters.")
    # Files joined end to end have a byte order mark at the start of each.
    line = line.strip("\ufeff \t")
    try:
        record, end = _decode(line)
    except json.JSONDecodeError as error:
        raise Invalid(f"The line is not JSON: {error.msg}, column {error.colno}.") from None
    except ValueError:
        raise Invalid("The line has a number too long to be read.") from None
    if end < len(line):
        raise Invalid(f"The line is not JSON: there is more after column {end}.")
    if not isinstance(record, dict):
        raise Invalid('Each line must be a JSON object, such as {"hand": "123m…"}.')
    return record


def _batches() -> Iterator[list[str]]:
    """The whole lines that have arrived, so a program that sends one at a time gets its reply."""
    stream = cast(BufferedReader, sys.stdin.buffer)
    chunk = stream.read1(_BATCH_BYTES)
    # Windows shells write UTF-16, and editors there add a byte order mark to UTF-8.
    wide = chunk.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    decoder = codecs.getincrementaldecoder("utf-16" if wide else "utf-8-sig")("replace")
    unfinished = ""
    while chunk:
        lines = decoder.decode(chunk).replace("\r", "\n").split("\n")
        # Once a line is too long to be taken, the rest of it is dropped as it arrives.
        lines[0] = unfinished if len(unfinished) > LONGEST_LINE else unfinished + lines[0]
        unfinished = lines.pop()
        yield lines
        chunk = stream.read1(_BATCH_BYTES)
    yield [unfinished + decoder.decode(b"", final=True)]
