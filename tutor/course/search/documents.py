"""All that a search can find."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.course.definitions import definitions
from tutor.course.library import Course
from tutor.course.passages import passages
from tutor.course.reference import SHELVES, yaku_address
from tutor.drills.catalogue import DRILLS, rules_of
from tutor.rules.chinese.patterns import PATTERNS
from tutor.rules.names import Name
from tutor.rules.older import OlderRules
from tutor.rules.presets import PRESETS
from tutor.rules.riichi.explain import ALL_YAKU
from tutor.rules.riichi.options import RiichiRules

# Other names that players give a yaku.
_NICKNAMES = {
    "double_riichi": "daburii, double reach, 両立直",
    "menzen_tsumo": "menzenchin tsumohou, fully concealed hand, 門前清自摸",
    "pinfu": "all sequences, no-points hand",
    "tanyao": "tanyaochuu, 断幺",
    "iipeikou": "pure double sequence, pure double chow",
    "ryanpeikou": "twice pure double sequence, twice pure double chow",
    "haitei": "haitei raoyue, under the sea",
    "houtei": "houtei raoyui, under the river",
    "rinshan": "dead wall draw, after a kong",
    "chankan": "robbing the kong",
    "sanshoku": "sanshoku doujun, mixed triple chow, three colour straight",
    "sanshoku_doukou": "triple pung, three colour triplets",
    "ittsu": "ikkitsuukan, pure straight, 一通",
    "chanta": "half outside hand, honchantaiyaochuu",
    "junchan": "fully outside hand, terminals in all sets",
    "toitoi": "toitoihou, all pungs",
    "sanankou": "three concealed pungs",
    "sankantsu": "three kongs, three quads",
    "shousangen": "small three dragons",
    "honitsu": "honiisou",
    "chinitsu": "chiniisou",
    "shousuushii": "small four winds",
    "suukantsu": "four kongs, four quads",
    "tenhou": "heavenly hand",
    "chiihou": "earthly hand",
}


class Document(NamedTuple):
    kind: str
    address: str
    title: str
    text: str
    names: Sequence[str]
    """What it is called. A query that is one of them has found what it wanted."""
    weight: int
    """Which comes first, of several that match equally well."""
    name: Name | None = None


def documents(course: Course) -> list[Document]:
    return [*_defined(course), *_pages(), *_lessons(course), *_patterns(), *_drills()]


def _defined(course: Course) -> Iterator[Document]:
    for term in definitions(course):
        names = [*term.name, *term.also]
        kind, address, weight = "Glossary", f"/glossary#{term.id}", 8
        if id := term.yaku:
            names += [*ALL_YAKU[id].name, id, *_NICKNAMES.get(id, "").split(",")]
            kind, address, weight = "Yaku", yaku_address(id), 9
        yield Document(kind, address, term.name.english, term.text, names, weight, term.name)


def _pages() -> Iterator[Document]:
    for page in (page for pages in SHELVES.values() for page in pages):
        names = [page.title, *page.also.split(",")]
        yield Document("Reference", page.address, page.title, page.blurb, names, 7)
    for option in RiichiRules.options().values():
        address = f"/reference/rule-sets#{option.id}"
        yield Document("Rule sets", address, option.label, "", [option.label], 2)


def _lessons(course: Course) -> Iterator[Document]:
    for lesson in course.lessons.values():
        # A lesson is the place to go for the terms that it introduces.
        terms = filter(None, map(course.glossary.find, lesson.terms))
        names = [lesson.title, *(spelling for term in terms for spelling in term.spellings)]
        for link, heading, text in passages(lesson):
            if heading:
                title = f"{lesson.title}: {heading}"
                yield Document("Lesson", link.address, title, text, [heading], 4)
            else:
                yield Document("Lesson", link.address, lesson.title, text, names, 6)


def _patterns() -> Iterator[Document]:
    games = [(r.id, r.name, r.patterns) for r in PRESETS.values() if isinstance(r, OlderRules)]
    for page, game, patterns in [*games, ("chinese-patterns", "Chinese pattern", PATTERNS)]:
        for id, pattern in patterns.items():
            name, address = pattern.name, f"/reference/{page}#{id}"
            yield Document(game, address, name.english, pattern.rule, name, 0, name)


def _drills() -> Iterator[Document]:
    for drill in DRILLS:
        address, title = f"/practice/{drill.kind}", drill.title
        if "riichi" not in drill.games:
            rules = rules_of(drill)
            address, title = f"{address}?rules={rules.id}", f"{title} ({rules.name})"
        names = [drill.title, drill.kind, f"{drill.kind} drill", f"practise {drill.kind}"]
        weight = 5 if "riichi" in drill.games else 1
        yield Document("Drill", address, title, drill.blurb, names, weight)
