"""300 learners, each answering every two seconds, for a minute. Needs Linux, for the memory."""

import re
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPException
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory

from scripts.benchmark.figures import Figure
from scripts.benchmark.serving import Browser, drill_of, serving

LEARNERS = 300
PAUSE = 2
TURNS = 30
PAGE = "/practice/score"


def run() -> Iterator[Figure]:
    with TemporaryDirectory() as folder, serving(Path(folder)) as server:
        Browser(server.port).get(PAGE)
        practise = partial(_practise, server.port, time.perf_counter() + 1)
        with ThreadPoolExecutor(LEARNERS) as pool:
            waits = [wait for learner in pool.map(practise, range(LEARNERS)) for wait in learner]
        megabytes = _peak_kilobytes(server.process.pid) / 1024
    served = [wait for wait in waits if wait is not None]
    slow, errors = 1000 * quantiles(served, n=20)[-1], len(waits) - len(served)
    yield Figure(
        f"{LEARNERS} learners, answering every {PAUSE} s",
        f"p95 {slow:.0f} ms over {len(waits):,} requests, {errors} errors, {megabytes:.0f} MB",
        "100 ms, none, 300 MB",
        slow < 100 and not errors and megabytes < 300,
    )


def _practise(port: int, start: float, learner: int) -> list[float | None]:
    """The time of each request, or None for an error. A late turn counts from when it was due."""
    rng, browser = Random(learner), Browser(port)
    waits: list[float | None] = []
    start += rng.uniform(0, PAUSE)
    for turn in range(TURNS):
        due = start + turn * PAUSE
        time.sleep(max(0, due - time.perf_counter()))
        try:
            page = browser.get(PAGE, htmx=turn > 0)
            waits.append(time.perf_counter() - due if page.status == 200 else None)
            typed = _answer(page.text, right=rng.random() < 0.8)
            sent = time.perf_counter()
            reply = browser.submit(page, PAGE, typed, htmx=True)
            waits.append(time.perf_counter() - sent if "data-verdict" in reply.text else None)
        except (OSError, HTTPException, IndexError):
            waits.append(None)
    return waits


def _answer(page: str, right: bool) -> dict[str, str]:
    if not right:
        return {"han": "2", "fu": "30", "points": "2000"}
    key = drill_of(re.findall(r'name="ticket" value="([^"]+)"', page)[0]).key()
    return {name: str(value or "") for name, value in key.items()}


def _peak_kilobytes(pid: int) -> int:
    """Of a process and its children, with shared pages counted in each."""
    own = int(re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0])
    children = [
        int(status.parent.name)
        for status in Path("/proc").glob("[0-9]*/status")
        if f"\nPPid:\t{pid}\n" in _read(status)
    ]
    return own + sum(map(_peak_kilobytes, children))


def _read(path: Path) -> str:
    try:
        return path.read_text()
    except OSError:
        # The process has ended.
        return ""
