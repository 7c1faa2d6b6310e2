"""A lesson as plain text, for search."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from tutor.course.body import Block, Box, Heading, Node
from tutor.course.context import Context
from tutor.course.lesson import Lesson, Link
from tutor.course.source import Fault, Line


class Passage(NamedTuple):
    """The words from one heading to the next, with tiles left as mpsz."""

    link: Link
    heading: str
    """Empty for the lesson's opening."""
    text: str


def passages(lesson: Lesson) -> list[Passage]:
    """Under the lesson's first rule set. Questions are left out, so that no answer is found."""
    context = Context(lesson, lesson.presets[0])
    found = [Passage(lesson.link(), "", lesson.summary)]
    for node in _open(context, lesson.body.nodes):
        if isinstance(node, Heading):
            found.append(Passage(lesson.link(node.anchor), node.title, ""))
            continue
        for line in _lines(node):
            with suppress(Fault):
                text = f"{found[-1].text} {context.plain(line)}".strip()
                found[-1] = found[-1]._replace(text=text)
    return found


def _open(context: Context, nodes: list[Node]) -> Iterator[Node]:
    for node in nodes:
        yield node
        with suppress(Fault):
            if isinstance(node, Box) and context.opens(node):
                yield from _open(context, node.nodes)


def _lines(node: Node) -> list[Line]:
    if isinstance(node, Block):
        return [Line(e.text, e.place) for e in node.spec.all("yes", "no", "caption", "step")]
    return [] if isinstance(node, Box) and node.kind == "if" else [node.line]
