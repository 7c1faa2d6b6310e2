"""Each yaku's note, example and near miss. A file is a family, with a heading for each yaku."""

from pathlib import Path

from tutor.course.body import Body, Heading, Node, parse
from tutor.course.lesson import Lesson, Unit, name_of
from tutor.course.source import Fault, read_lines, unknown
from tutor.course.spec import Spec, front_matter
from tutor.rules.games.riichi.scoring.catalogue import ALL_YAKU

TRACK = "yaku"


def read_family(file: Path) -> Unit:
    """A file's notes. Each is a lesson with no check, so that it is drawn and verified as one."""
    spec, lines = front_matter(read_lines(file))
    spec.allow(("title", "summary"))
    family = Unit(name_of(file), spec.need("title").text, spec.text("summary"), TRACK)
    nodes = parse(lines).nodes
    starts = [(n, node) for n, node in enumerate(nodes) if isinstance(node, Heading)]
    ends = [*(n for n, _ in starts[1:]), len(nodes)]
    for (start, heading), end in zip(starts, ends, strict=False):
        family.lessons.append(_note(family, heading, nodes[start + 1 : end]))
    return family


def _note(family: Unit, heading: Heading, nodes: list[Node]) -> Lesson:
    id, place = heading.line
    if id not in ALL_YAKU:
        raise unknown(place, "yaku", id, ALL_YAKU)
    body = Body(nodes, [])
    blocks = zip(body.blocks, ("has", "not"), strict=False)
    if [id in block.spec.items(claim) for block, claim in blocks] != [True, True]:
        raise Fault(place, f"Give an example with “has: {id}”, then a near miss with “not: {id}”.")
    yaku = ALL_YAKU[id]
    return Lesson(id, yaku.name.english, yaku.rule, family, Spec(place, []), body)
