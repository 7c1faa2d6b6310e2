"""A lesson as plain text, for search."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from tutor.course.body import Block, Box, Heading, Node, walk
from tutor.course.context import Context
from tutor.course.lesson import Lesson, Link
from tutor.course.source import Fault, SourceLine
from tutor.rules.core.names import Sentence, joined


class Passage(NamedTuple):
    """The words from one heading to the next, with tiles left as mpsz."""

    link: Link
    heading: str
    """The heading above the passage. The lesson's opening has none."""
    text: str


def passages(lesson: Lesson) -> list[Passage]:
    """All that any learner may read, with the values of the lesson's first rule set.

    Questions are left out, so that no answer is found.
    """
    context = Context(lesson, lesson.presets[0])
    return [
        Passage(link, heading, _text(context, link, nodes))
        for link, heading, nodes in _sections(lesson, walk(lesson.body.nodes))
    ]


@lru_cache(maxsize=2048)
def passage_text(context: Context, address: str) -> Sentence | None:
    """One passage under a learner's rules, or None if their rules hide it."""
    lesson = context.lesson
    for link, _, nodes in _sections(lesson, _open(context, lesson.body.nodes)):
        if link.address == address:
            return _text(context, link, nodes)
    return None


def _sections(lesson: Lesson, nodes: Iterable[Node]) -> list[tuple[Link, str, list[Node]]]:
    sections: list[tuple[Link, str, list[Node]]] = [(lesson.link(), "", [])]
    for node in nodes:
        if isinstance(node, Heading):
            sections.append((lesson.link(node.anchor), node.title, []))
        else:
            sections[-1][2].append(node)
    return sections


def _text(context: Context, link: Link, nodes: list[Node]) -> Sentence:
    texts = [context.lesson.summary] if link == context.lesson.link() else []
    for line in (line for node in nodes for line in _lines(node)):
        with suppress(Fault):
            texts.append(context.plain(line))
    return joined(filter(None, texts))


def _open(context: Context, nodes: list[Node]) -> Iterator[Node]:
    for node in nodes:
        yield node
        with suppress(Fault):
            if isinstance(node, Box) and context.opens(node):
                yield from _open(context, node.nodes)


def _lines(node: Node) -> list[SourceLine]:
    if isinstance(node, Block):
        return [e.line for e in node.spec.all("yes", "no", "caption", "step")]
    return [] if isinstance(node, Box) and node.kind == "if" else [node.line]
