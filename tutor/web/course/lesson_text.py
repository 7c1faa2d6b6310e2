"""A lesson as HTML. All but its questions is drawn once for each rule set and way of spelling."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from flask import get_template_attribute, render_template
from markupsafe import Markup

from tutor.course.body import BOXES, Block, Box, Heading, Node, Prose
from tutor.course.context import BlockResult, Context
from tutor.course.library import Course
from tutor.course.source import Fault
from tutor.figures.basic import LiveFigure
from tutor.web.course.prose import Writer

# Authors' text holds no control characters, so this marks where a box's contents go.
_INSIDE = "\0"


@dataclass(frozen=True)
class _Slot:
    """A block that is drawn afresh for each visit, such as an exercise."""

    block: Block
    outcome: BlockResult
    writer: Writer


def lesson_html(course: Course, context: Context, names: str) -> Markup:
    return Markup().join(
        _block(part) if isinstance(part, _Slot) else part for part in _parts(course, context, names)
    )


@lru_cache(maxsize=512)
def _parts(course: Course, context: Context, names: str) -> list[Markup | _Slot]:
    return list(_drawn(context.lesson.body.nodes, Writer(course, context, names)))


def _drawn(nodes: list[Node], writer: Writer) -> Iterator[Markup | _Slot]:
    for node in nodes:
        try:
            yield from _node(node, writer)
        except Fault as fault:
            yield _fault(fault)


def _node(node: Node, writer: Writer) -> Iterator[Markup | _Slot]:
    match node:
        case Prose(line):
            yield writer.paragraphs(line)
        case Heading(level, line):
            title = writer.sentence(line)
            yield Markup('<h{0} id="{1}">{2}</h{0}>').format(level, node.anchor, title)
        case Box() if writer.context.opens(node):
            box = get_template_attribute("learn/_box.html", "box")
            title = Markup() if node.kind == "if" else writer.sentence(node.line)
            start, end = Markup(box(node.kind, BOXES[node.kind], title, _INSIDE)).split(_INSIDE)
            yield start
            yield from _drawn(node.nodes, writer)
            yield end
        case Block():
            outcome = writer.context.show(node)
            slot = _Slot(node, outcome, writer.under(outcome.context))
            live = any(isinstance(figure, LiveFigure) for figure in outcome.shown.figures)
            yield slot if live else _block(slot)


def _block(slot: _Slot) -> Markup:
    block, writer = slot.block, slot.writer
    said = {
        entry.name: writer.sentence(entry.line) for entry in block.spec.all("caption", "yes", "no")
    }
    try:
        html = render_template(
            "learn/_block.html",
            block=block,
            lesson=writer.context.lesson,
            rules=writer.context.rules,
            figures=slot.outcome.shown.figures,
            note=slot.outcome.note,
            said=said,
            sentence=writer.sentence,
        )
    except Fault as fault:
        return _fault(fault)
    return Markup(html)


def _fault(fault: Fault) -> Markup:
    where = fault.place.brief
    return Markup('<p class="error">This cannot be shown ({}). {}</p>').format(where, fault.message)
