"""One of our `--jsonl` commands against the `mahjong` package, as whole processes."""

import json
import os
import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from scripts.benchmark.figures import Figure

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT.parent / "shared" / "data"
RUNS = 15


def against_the_package(command: str, yardstick: str, file: str, target: float) -> Figure:
    """Both programs answer every record in `file`, in turns, and each keeps its best time."""
    if not (DATA / file).is_file():
        raise click.ClickException(f"This comparison needs the hands in {DATA / file}.")
    records = [json.loads(line) for line in (DATA / file).read_text("utf-8").splitlines()]
    expected = [record.pop("expect") for record in records]
    lines = "".join(json.dumps(record) + "\n" for record in records)
    programs = (("tutor", command, "--jsonl"), (f"scripts.benchmark.yardsticks.{yardstick}",))
    times: dict[tuple[str, ...], list[float]] = {program: [] for program in programs}
    with TemporaryDirectory() as bytecode:
        for program in programs * RUNS:
            seconds, output = _timed(program, lines, bytecode)
            results = map(json.loads, output.splitlines())
            for result, right in zip(results, expected, strict=True):
                if not right.items() <= result.items():
                    raise click.ClickException(f"{program[0]} gave {result}, not {right}.")
            times[program].append(seconds)
    ours, theirs = map(min, times.values())
    return Figure(
        f"{command} --jsonl, {len(records):,} hands",
        f"{ours:.3f} s against {theirs:.3f} s, {theirs / ours:.2f} times as fast",
        f"{target:g} times",
        theirs / ours >= target,
    )


def _timed(program: tuple[str, ...], lines: str, bytecode: str) -> tuple[float, str]:
    # Installed programs start from bytecode, so both get a cache whatever the shell has set.
    env = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}
    env["PYTHONUNBUFFERED"] = ""
    before = _children_cpu()
    output = subprocess.check_output(
        [sys.executable, "-m", *program], input=lines, text=True, cwd=ROOT, env=env
    )
    return _children_cpu() - before, output


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
