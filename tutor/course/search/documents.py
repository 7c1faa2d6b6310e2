"""All that a search can find."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.course.definitions import definitions
from tutor.course.lesson import Lesson
from tutor.course.library import Course
from tutor.course.passages import passages
from tutor.course.reference import REFERENCE_PAGES, yaku_address
from tutor.course.search.other_names import OF_LESSONS, OF_YAKU, SITE_PAGES
from tutor.drills.catalogue import DRILLS, rules_of
from tutor.rules.core.names import Name
from tutor.rules.games.chinese.patterns import PATTERNS
from tutor.rules.games.registry import DEFAULT, PRESETS
from tutor.rules.games.riichi.rule_set import RiichiRules
from tutor.rules.games.riichi.scoring.catalogue import ALL_YAKU


class Document(NamedTuple):
    kind: str
    address: str
    title: str
    text: str
    names: Sequence[str]
    """What the thing is called. A query that is one of these names ranks it first."""
    weight: int
    """Breaks ties: of several that match equally well, the heaviest comes first."""
    name: Name | None = None
    lesson: Lesson | None = None
    """The lesson that it is a passage of."""
    keywords: str = ""
    """Words that count as its title's do, but are not shown."""


def documents(course: Course) -> list[Document]:
    return [*_defined(course), *_pages(), *_lessons(course), *_patterns(), *_drills()]


def _defined(course: Course) -> Iterator[Document]:
    for term in definitions(course):
        names = [*term.name, *term.also, *(term.term.chinese_spellings if term.term else ())]
        kind, address, weight = "Glossary", f"/glossary#{term.id}", 8
        if id := term.yaku:
            names += [*ALL_YAKU[id].name, id, *OF_YAKU.get(id, "").split(",")]
            kind, address, weight = "Yaku", yaku_address(id), 9
        yield Document(kind, address, term.name.english, term.text, names, weight, term.name)


def _pages() -> Iterator[Document]:
    for page in (page for pages in REFERENCE_PAGES.values() for page in pages):
        names = [page.title, *page.also.split(",")]
        yield Document("Reference", page.address, page.title, page.blurb, names, 7)
    for page in SITE_PAGES:
        names = [page.title, *page.also.split(",")]
        yield Document("Page", page.address, page.title, page.blurb, names, 7)
    for option in RiichiRules.options().values():
        address = f"/reference/rule-sets#{option.id}"
        yield Document("Rule sets", address, option.label, "", [option.label], 2)


def _lessons(course: Course) -> Iterator[Document]:
    for lesson in course.lessons.values():
        # A lesson is the place to go for the terms that it introduces.
        terms = filter(None, map(course.glossary.find, lesson.terms))
        names = [lesson.title, *(spelling for term in terms for spelling in term.spellings)]
        names += OF_LESSONS.get(lesson.slug, "").split(",")
        keywords = f"{lesson.unit.title} {lesson.slug}"
        for link, heading, text in passages(lesson):
            if heading:
                title = f"{lesson.title}: {heading}"
                yield Document("Lesson", link.address, title, text, [heading], 4, lesson=lesson)
            else:
                yield Document(
                    "Lesson",
                    link.address,
                    lesson.title,
                    text,
                    names,
                    6,
                    lesson=lesson,
                    keywords=keywords,
                )


def _patterns() -> Iterator[Document]:
    listed = (r for r in PRESETS.values() if r.reference and not r.reference.patterns_page)
    games = [(rules.id, rules.name, rules.patterns) for rules in listed]
    for page, game, patterns in [*games, ("chinese-patterns", "Chinese pattern", PATTERNS)]:
        for id, pattern in patterns.items():
            name, address = pattern.name, f"/reference/{page}#{id}"
            yield Document(game, address, name.english, pattern.rule, name, 0, name)


def _drills() -> Iterator[Document]:
    for drill in DRILLS:
        address, title = f"/practice/{drill.kind}", drill.title
        if DEFAULT.game not in drill.games:
            rules = rules_of(drill)
            address, title = f"{address}?rules={rules.id}", f"{title} ({rules.name})"
        names = [drill.title, drill.kind, f"{drill.kind} drill", f"practise {drill.kind}"]
        weight = 5 if DEFAULT.game in drill.games else 1
        yield Document("Drill", address, title, drill.blurb, names, weight)
