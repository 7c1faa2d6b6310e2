"""Jinja, set up for pages that are made of many small templates."""

from collections.abc import Callable, Hashable, MutableMapping
from typing import Any

from flask import Flask
from flask.templating import Environment
from jinja2 import StrictUndefined

_MOST_REMEMBERED = 4096


class Templates(Environment):
    def __init__(self, app: Flask, **options: Any) -> None:
        super().__init__(
            app,
            **options,
            trim_blocks=True,
            lstrip_blocks=True,
            undefined=StrictUndefined,
            # Keep every template, which spares each include a lock.
            cache_size=-1,
        )
        self._remembered: dict[Hashable, str] = {}
        self.globals["remembered"] = self._remember

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja would wrap them in a ChainMap, which every include and import then walks.
        return super().make_globals(d) if d else self.globals

    def _remember(self, *key: Hashable, caller: Callable[[], str]) -> str:
        """`{% call remembered(name, …) %}` draws its body once. Name all that the body reads."""
        drawn = self._remembered.get(key)
        if drawn is None:
            if len(self._remembered) >= _MOST_REMEMBERED:
                self._remembered.clear()
            drawn = self._remembered[key] = caller()
        return drawn
