"""The part of checking a lesson that needs the site: its links, and its pictures."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import unquote

from flask import Flask, render_template, template_rendered

from tutor.course.blocks.pictures import PictureFigure
from tutor.course.context import Context
from tutor.course.lesson import Lesson
from tutor.course.source import Fault
from tutor.web.app import create_app

_FORBIDDEN = re.compile(r"<(style|script)\b|\s(style|on[a-z]+)=")
_BARE_SVG = re.compile(r"<svg(?![^>]*aria-(label|hidden))")


class TrialSite:
    def __init__(self, app: Flask) -> None:
        self._app = app
        self._client = app.test_client()
        self._page = cache(self._get)

    def _get(self, path: str) -> tuple[str, str | None]:
        """A page's text, and why it was refused if it was."""
        shown: dict[str, Any] = {}

        def note(app: Flask, context: dict[str, Any], **_: Any) -> None:
            shown.update(context)

        with template_rendered.connected_to(note, self._app):
            page = self._client.get(path)
        return page.text, shown.get("message", page.status) if page.status_code >= 400 else None

    def visit(self, address: str) -> str | None:
        path, _, anchor = address.partition("#")
        text, refusal = self._page(path)
        if refusal:
            return refusal
        if anchor and f'id="{unquote(anchor)}"' not in text:
            return f"that page has no anchor “{anchor}”."
        return None

    def picture_faults(self, lesson: Lesson) -> Iterator[Fault]:
        context = Context(lesson, lesson.presets[0])
        for block in lesson.body.blocks:
            try:
                figures = context.show(block).shown.figures if block.kind == "picture" else ()
            except Fault:
                continue
            for picture in (figure for figure in figures if isinstance(figure, PictureFigure)):
                for step, frame in enumerate(picture.frames, 1):
                    if reason := self._undrawable(frame.name, step, context):
                        yield Fault(frame.caption.place, f"The picture {frame.name} {reason}")

    def _undrawable(self, name: str, step: int, context: Context) -> str | None:
        with self._app.test_request_context():
            try:
                html = render_template(f"pictures/{name}.html", step=step, rules=context.rules)
            except Exception as error:  # A template can raise anything.
                return f"cannot be drawn: {error}"
        if found := _FORBIDDEN.search(html):
            return f"has “{found[0].strip()}”, which the site's content policy blocks."
        return "has an <svg> with no aria-label." if _BARE_SVG.search(html) else None


@contextmanager
def trial_site(added: Path | None) -> Iterator[TrialSite]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        yield TrialSite(create_app(Path(folder), {"CONTENT_FOLDER": added}))
