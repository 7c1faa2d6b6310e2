"""Addresses that are wanted on every question."""

from functools import lru_cache
from typing import Any

from flask import url_for


@lru_cache(maxsize=256)
def usual_address(endpoint: str, **values: Any) -> str:
    """`url_for`, remembered. The site is always at the root of its host."""
    return url_for(endpoint, **values)
