"""Showing a long list one page at a time."""

from collections.abc import Sequence
from typing import TypeVar

from flask import request

_Item = TypeVar("_Item")


def paged(items: Sequence[_Item], at_once: int) -> tuple[list[Sequence[_Item]], int]:
    """The pages, and the number from 1 of the one that the address asks for."""
    pages = [items[n : n + at_once] for n in range(0, len(items), at_once)]
    return pages, min(max(request.args.get("page", 1, type=int), 1), len(pages))
