"""Addresses that are wanted on every question."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

from flask import url_for


@lru_cache(maxsize=256)
def usual_address(endpoint: str, **values: Any) -> str:
    """`url_for`, remembered. The site is always at the root of its host."""
    return url_for(endpoint, **values)


def with_query(path: str, parameters: Mapping[str, str | None]) -> str:
    """For an address that is new each time, though most of its parameters are not."""
    query = "&".join([_parameter(*pair) for pair in parameters.items() if pair[1] is not None])
    return f"{path}?{query}" if query else path


@lru_cache(maxsize=1024)
def _parameter(name: str, value: str) -> str:
    return urlencode({name: value}, safe=":,")
