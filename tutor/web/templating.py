"""Jinja, set up for pages that are made of many small templates."""

from collections.abc import Callable, Hashable, MutableMapping
from typing import Any

from flask import Flask
from flask.templating import Environment
from jinja2 import StrictUndefined
from jinja2.runtime import Context
from jinja2.utils import missing

_MOST_REMEMBERED = 4096


class _SharedGlobalsContext(Context):
    """Looks up a global when it is wanted. Jinja would copy them all for every include."""

    def resolve_or_missing(self, key: str) -> Any:
        for names in (self.vars, self.parent, self.environment.globals):
            if key in names:
                return names[key]
        return missing


class Templates(Environment):
    context_class = _SharedGlobalsContext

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
        """A template's own globals. The site's are found by its context."""
        return d or {}

    def _remember(self, *key: Hashable, caller: Callable[[], str]) -> str:
        """`{% call remembered(name, …) %}` draws its body once. Name all that the body reads."""
        drawn = self._remembered.get(key)
        if drawn is None:
            if len(self._remembered) >= _MOST_REMEMBERED:
                self._remembered.clear()
            drawn = self._remembered[key] = caller()
        return drawn
