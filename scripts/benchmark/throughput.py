"""New scoring questions a second, beside a bare page on the same server."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.benchmark.figures import Figure
from scripts.benchmark.serving import Browser, serving

CONNECTIONS = 8
SECONDS = 3
ROUNDS = 3
_BARE = ("-m", "scripts.benchmark.yardsticks.bare_site")


def run() -> Iterator[Figure]:
    with (
        TemporaryDirectory() as folder,
        serving(Path(folder)) as tutor,
        serving(Path(folder), program=_BARE) as bare,
    ):
        pages = [(bare.port, "/"), (tutor.port, "/practice/score?level=real")]
        rounds = [[_rate(*page) for page in pages] for _ in range(ROUNDS)]
    yardstick, ours = map(max, zip(*rounds, strict=True))
    measured = f"{ours:.0f} against {yardstick:.0f}: {ours / yardstick:.0%}"
    yield Figure("New scoring questions a second", measured, "25%", ours >= yardstick / 4)


def _rate(port: int, path: str) -> float:
    start = time.perf_counter()

    def fetch(_: int) -> int:
        browser, count = Browser(port), 0
        while time.perf_counter() < start + SECONDS:
            assert browser.get(path).status == 200
            count += 1
        return count

    with ThreadPoolExecutor(CONNECTIONS) as pool:
        return sum(pool.map(fetch, range(CONNECTIONS))) / (time.perf_counter() - start)
