"""A lesson's text, split into headings, prose, fenced blocks and boxes."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from tutor.course.marks import InlineMark, marks, plain, slug
from tutor.course.source import Fault, SourceLine, SourcePlace, unknown
from tutor.course.spec import Spec

# Each kind of box, with the label that it wears.
BOXES = {
    "rule": "The rule",
    "note": "Good to know",
    "tip": "Tip",
    "trap": "Watch out",
    "differs": "Rule sets differ",
    "documented": "Documented",
    "disputed": "Disputed",
    "legend": "Legend",
    "ruling": "Our ruling",
    "more": "More",
    "beside": "",
    "if": "",
}
CHECK = "check"
_DEEPEST = 4

_FENCE = re.compile(r" {0,3}(```+|~~~+) *(.*)")
_BOX = re.compile(r":::+ *(\S*) *(.*)")
_HEADING = re.compile(r"(#{1,6}) +(.+)")


class Heading(NamedTuple):
    level: int
    line: SourceLine

    @property
    def title(self) -> str:
        return plain(self.line)

    @property
    def anchor(self) -> str:
        return slug(self.title) or f"line-{self.line.place.line}"


class Prose(NamedTuple):
    line: SourceLine
    """The Markdown, which may be any number of paragraphs, lists and tables."""


@dataclass(frozen=True, eq=False)
class Block:
    kind: str
    spec: Spec

    @property
    def number(self) -> int:
        """The block's first line, which tells it from the lesson's other blocks."""
        return self.spec.place.line


@dataclass(frozen=True, eq=False)
class Box:
    kind: str
    line: SourceLine
    """The box's title, or the condition of an `if`."""
    nodes: list["Node"] = field(default_factory=list)


Node = Heading | Prose | Block | Box


class Body(NamedTuple):
    nodes: list[Node]
    check: list[Node]
    """What follows the heading "Check"."""

    @property
    def whole(self) -> list[Node]:
        """The text and then the check."""
        return [*self.nodes, *self.check]

    @property
    def blocks(self) -> list[Block]:
        return [node for node in walk(self.whole) if isinstance(node, Block)]


def parse(lines: list[SourceLine]) -> Body:
    nodes = _nodes(lines)
    for n, node in enumerate(nodes):
        if isinstance(node, Heading) and node.anchor == CHECK:
            return Body(nodes[:n], nodes[n + 1 :])
    return Body(nodes, [])


def walk(nodes: Iterable[Node]) -> Iterator[Node]:
    """Each node in order, with those inside boxes."""
    for node in nodes:
        yield node
        if isinstance(node, Box):
            yield from walk(node.nodes)


def marks_in(node: Node) -> Iterator[InlineMark]:
    """The inline marks of the node itself, and not of what a box holds."""
    if isinstance(node, Block):
        for entry in node.spec.entries:
            yield from marks(entry.text, entry.place)
    else:
        yield from marks(*node.line)


def _nodes(lines: list[SourceLine]) -> list[Node]:
    top: list[Node] = []
    boxes: list[Box] = []
    rest = iter(lines)
    for text, place in rest:
        nodes = boxes[-1].nodes if boxes else top
        if fence := _FENCE.fullmatch(text):
            nodes.append(Block(fence[2].lower(), Spec(place, _fenced(rest, fence[1], place))))
        elif (box := _BOX.fullmatch(text)) and box[1]:
            if box[1] not in BOXES:
                raise unknown(place, "kind of box", box[1], BOXES)
            if len(boxes) == _DEEPEST:
                raise Fault(place, "Boxes lie too deep here. Close one with “:::”.")
            boxes.append(Box(box[1], SourceLine(box[2], place)))
            nodes.append(boxes[-1])
        elif box:
            if not boxes:
                raise Fault(place, "This “:::” closes no box.")
            boxes.pop()
        elif heading := _HEADING.fullmatch(text):
            nodes.append(Heading(max(len(heading[1]), 2), SourceLine(heading[2], place)))
        elif nodes and isinstance(last := nodes[-1], Prose):
            nodes[-1] = Prose(last.line._replace(text=f"{last.line.text}\n{text}"))
        elif text:
            nodes.append(Prose(SourceLine(text, place)))
    if boxes:
        raise Fault(boxes[-1].line.place, "This box is never closed. End it with “:::”.")
    return top


def _fenced(rest: Iterator[SourceLine], fence: str, start: SourcePlace) -> list[SourceLine]:
    lines: list[SourceLine] = []
    for line in rest:
        if line.text.strip() == fence:
            return lines
        if _FENCE.fullmatch(line.text):
            break
        lines.append(line)
    raise Fault(start, f"This block is never closed. End it with “{fence}”.")
