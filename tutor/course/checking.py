"""Finding every fault in a lesson, under every rule set that it must be true under."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache

from tutor.course.blocks.tiles import read_runs
from tutor.course.body import Block, Box, Heading, Node, Prose, marks_in, walk
from tutor.course.context import Context
from tutor.course.lesson import Lesson
from tutor.course.library import Course
from tutor.course.marks import InlineMark
from tutor.course.questions import check_questions, placement_questions
from tutor.course.source import Fault, SourcePlace, unknown
from tutor.course.spec import SpecEntry
from tutor.drills.catalogue import KINDS, MISTAKES, all_skills
from tutor.rules.core.names import listed
from tutor.rules.games.registry import PRESETS
from tutor.rules.games.riichi.scoring.catalogue import ALL_YAKU
from tutor.rules.scoring.ruleset import RuleSet

# Why an address of the site leads nowhere, or None if it is sound.
Visit = Callable[[str], str | None]


def faults_in(course: Course, lessons: Iterable[Lesson], visit: Visit | None = None) -> list[Fault]:
    """Every fault in these lessons. Without `visit`, links to other pages are not checked."""
    return [fault for lesson in lessons for fault in _Checker(course, lesson, visit).faults()]


@cache
def known_skills() -> tuple[str, ...]:
    """The ids of every drill's skills under every rule set, and of the local yaku."""
    skills = [id for rules in PRESETS.values() for id in all_skills(rules)]
    return tuple(dict.fromkeys([*skills, *(f"yaku.{id}" for id in ALL_YAKU)]))


def untaught(course: Course) -> dict[str, list[str]]:
    """The skills (each yaku is one) and the mistakes that no lesson teaches."""
    lessons = course.lessons.values()
    paragraphs = {id for lesson in lessons for id in lesson.taught}
    # An optional aside teaches its skill without listing it, so that it starts no reviews.
    skills = paragraphs | {id for lesson in lessons for id in lesson.skills}
    return {
        "skills": [id for id in known_skills() if id not in skills],
        "mistakes": [id for id in MISTAKES if id not in paragraphs],
    }


class _Checker:
    def __init__(self, course: Course, lesson: Lesson, visit: Visit | None) -> None:
        self.course, self.lesson, self.visit = course, lesson, visit
        # Each fault, with the rule sets that it shows under.
        self._found: dict[tuple[SourcePlace, str], dict[str, None]] = {}
        self._opened: set[Box] = set()
        self._is_note = lesson.unit in course.families

    def faults(self) -> list[Fault]:
        body = self.lesson.body
        self._front_matter()
        self._layout()
        for node in walk(body.whole):
            for mark in marks_in(node):
                with self._noting():
                    self._mark(mark)
        for rules in self.lesson.presets:
            context = Context(self.lesson, rules)
            self._under(context, body.whole)
            with self._noting(rules):
                if self.lesson is self.course.placement:
                    placement_questions(context, self.course.units, "check")
                elif not (self._is_note or check_questions(context, "check")):
                    last = self.lesson.spec.place
                    raise Fault(last, "End the lesson with “## Check” and some questions.")
        for node in walk(body.whole):
            # A box that no preset opens is checked under the option that does.
            if isinstance(node, Box) and node.kind == "if" and node not in self._opened:
                with self._noting():
                    self._under(Context(self.lesson, self.lesson.presets[0]).opening(node), [node])
        return [self._fault(*found) for found in sorted(self._found.items())]

    def _front_matter(self) -> None:
        spec = self.lesson.spec
        for entry in (item for line in spec.all("skills", "terms") for item in line.each()):
            with self._noting():
                if entry.name == "skills":
                    entry.one_of(known_skills(), "skill")
                elif not self.course.glossary.find(entry.text):
                    raise unknown(entry.place, "glossary term", entry.text, self.course.glossary)
        if (drill := spec.get("drill")) and drill.text:
            with self._noting():
                drill._replace(text=drill.text.partition("?")[0]).one_of(KINDS, "drill")
                self._link(str(self.lesson.drill_address), drill.place)

    def _layout(self) -> None:
        body, seen = self.lesson.body, {"main", "trouble", "check"}
        for node in walk(body.nodes):
            anchors = [(node.anchor, node.line.place)] if isinstance(node, Heading) else []
            for mark in marks_in(node):
                if mark.kind in ("anchor", "teaches"):
                    anchors += [(id, mark.place) for id in mark.ids]
            for anchor, place in anchors:
                if anchor in seen:
                    self._note(Fault(place, f"The anchor “{anchor}” is already in use."))
                seen.add(anchor)
            if isinstance(node, Box) and node.kind == "if":
                self._no_anchors(node.nodes, "an “if” box, which some learners never see")
        self._no_anchors(body.check, "the check")
        for node in walk(body.check):
            if isinstance(node, Prose | Heading):
                self._note(Fault(node.line.place, "Only questions may follow “## Check”."))
        ids = [entry for block in body.blocks for entry in block.spec.all("id")]
        for n, entry in enumerate(ids):
            if entry.text in [other.text for other in ids[:n]]:
                self._note(Fault(entry.place, f"Another block has the id “{entry.text}”."))

    def _no_anchors(self, nodes: list[Node], where: str) -> None:
        for mark in (mark for node in walk(nodes) for mark in marks_in(node)):
            if mark.kind in ("anchor", "teaches"):
                self._note(Fault(mark.place, f"An anchor cannot stand in {where}."))

    def _mark(self, mark: InlineMark) -> None:
        entry = SpecEntry(mark.kind, mark.text, mark.place)
        match mark.kind:
            case "tiles":
                read_runs(entry)
            case "term":
                self._term(mark)
            case "link":
                self._link(mark.text.partition(" ")[0], mark.place)
            case "teaches":
                for id in mark.ids or [""]:
                    known = [*MISTAKES, *known_skills()]
                    entry._replace(text=id).one_of(known, "mistake or skill")
            case "anchor" if not re.fullmatch(r"[\w-]+", mark.text):
                raise Fault(mark.place, "Name an anchor with letters, digits and hyphens.")
            case "stray" if mark.text == "![":
                raise Fault(mark.place, "A lesson takes no images. Use a picture or tiles block.")
            case "stray":
                raise Fault(mark.place, f"This “{mark.text}” has no partner. Put \\ before it.")

    def _term(self, mark: InlineMark) -> None:
        course = self.course
        if not (term := course.glossary.find(mark.term)):
            raise unknown(mark.place, "glossary term", mark.term, course.glossary)
        first, track = course.introductions.get(term.id), course.track(self.lesson.unit.track)
        if first in track and self.lesson in track[: track.index(first)]:
            raise Fault(
                mark.place, f"“{mark.words}” is used before {first.file.name} introduces it."
            )

    def _link(self, address: str, place: SourcePlace) -> None:
        if re.match("https?://|mailto:", address):
            return
        path, _, anchor = address.partition("#")
        slug = path.removeprefix("/learn/")
        if lesson := self.course.lessons.get(slug) if path else self.lesson:
            if path == slug != "":
                raise Fault(place, f"Write this link as {lesson.address}.")
            if anchor and anchor not in lesson.anchors:
                raise unknown(place, f"anchor in {lesson.file.name} called", anchor, lesson.anchors)
        elif not re.match(r"/(?![/\\])", path):
            raise Fault(place, f"“{address[:60]}” is no address. Begin with /, # or https://.")
        elif slug not in (path, "placement"):
            raise unknown(place, "lesson", slug, self.course.lessons)
        elif self.visit and (reason := self.visit(address)):
            raise Fault(place, f"The link {address[:80]} is broken: {reason}")

    def _under(self, context: Context, nodes: list[Node]) -> None:
        for node in nodes:
            with self._noting(context.rules):
                if isinstance(node, Block):
                    self._block(context, node)
                elif isinstance(node, Box):
                    self._values(context, node)
                    if context.opens(node):
                        self._opened.add(node)
                        self._under(context, node.nodes)
                else:
                    self._values(context, node)

    def _block(self, context: Context, block: Block) -> None:
        for each in context.each_for(block):
            with self._noting(each.rules):
                self._values(each.verify(block).context, block)

    def _values(self, context: Context, node: Node) -> None:
        for mark in marks_in(node):
            if mark.kind == "value":
                with self._noting(context.rules):
                    context.value(mark)

    @contextmanager
    def _noting(self, rules: RuleSet | None = None) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            self._note(fault, rules)

    def _note(self, fault: Fault, rules: RuleSet | None = None) -> None:
        under = self._found.setdefault((fault.place, fault.message), {})
        if rules:
            under[rules.name] = None

    def _fault(self, found: tuple[SourcePlace, str], under: dict[str, None]) -> Fault:
        place, message = found
        if 0 < len(under) < len(self.lesson.presets):
            message += f" (Under {listed(list(under))}.)"
        return Fault(place, message)
