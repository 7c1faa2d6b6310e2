"""Scoring real winning hands."""

from collections.abc import Iterator

from scripts.benchmark.figures import Figure
from scripts.benchmark.processes import against_the_package


def run() -> Iterator[Figure]:
    yield against_the_package("score", "score", "scored-hands.jsonl", target=1.5)
