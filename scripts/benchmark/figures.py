from typing import NamedTuple


class Figure(NamedTuple):
    """One line of the report."""

    work: str
    measured: str
    target: str
    met: bool
