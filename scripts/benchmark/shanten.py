"""The shanten of hands that have drawn."""

from collections.abc import Iterator

from scripts.benchmark.figures import Figure
from scripts.benchmark.processes import against_the_package


def run() -> Iterator[Figure]:
    yield against_the_package("waits", "shanten", "shanten.jsonl", target=2)
