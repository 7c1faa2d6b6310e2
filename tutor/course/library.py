"""All of the content, loaded from its folders."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from threading import Lock

from tutor.course.glossary import Glossary, read_terms
from tutor.course.lesson import TRACKS, Lesson, Link, Unit, read_lesson, read_unit
from tutor.course.source import Fault, SourcePlace
from tutor.course.yaku_notes import read_family
from tutor.drills.catalogue import MISTAKES
from tutor.paths import CONTENT
from tutor.rules.scoring.ruleset import RuleSet

# Addresses under /learn that are not lessons.
_RESERVED = ("placement",)
# Learners of every game are offered these.
_OPEN_TRACKS = ("history", "teacher")
_NOT_LESSONS = ("unit.md", "readme.md", "glossary.md")
_LOADING = Lock()


class Course:
    """The units, lessons, glossary and notes on yaku.

    A file that cannot be read is left out, and its fault is kept in `faults`.
    """

    def __init__(self, own: Path = CONTENT, added: Path | None = None) -> None:
        self.units: list[Unit] = []
        self.glossary = Glossary()
        self.faults: list[Fault] = []
        self._files: dict[str, Path] = {}
        self._paths: dict[str, list[Unit]] = {}
        self._add(own / "course", own / "glossary", "riichi")
        if added:
            self._add(added, added / "glossary", "teacher")
        self.units.sort(key=lambda unit: list(TRACKS).index(unit.track))
        self.lessons = {lesson.slug: lesson for unit in self.units for lesson in unit.lessons}
        """The lessons by slug, in the order of learning."""
        self.placement: Lesson | None = None
        """The placement quiz, whose headings name units."""
        if (file := own / "course" / "placement.md").exists():
            with self._noting():
                self.placement = read_lesson(file, Unit("placement", "", "", "placement"))
        self.families: list[Unit] = []
        for file in self._listing(own / "yaku"):
            if file.suffix == ".md":
                with self._noting():
                    self.families.append(read_family(file))
        self.notes = {note.slug: note for family in self.families for note in family.lessons}
        """The reference's note on each yaku, by the yaku's id."""

    def track(self, id: str) -> list[Lesson]:
        return [lesson for lesson in self.lessons.values() if lesson.unit.track == id]

    def own_units(self, rules: RuleSet) -> list[Unit]:
        """The units of a game's course, each with only the lessons that the game takes."""
        if rules.game not in self._paths:
            narrowed = (
                replace(unit, lessons=[each for each in unit.lessons if rules.game in each.games])
                for unit in self.units
            )
            self._paths[rules.game] = [unit for unit in narrowed if unit.lessons]
        return self._paths[rules.game]

    def path(self, rules: RuleSet) -> list[Lesson]:
        """The lessons of a game's course, in order from the very first."""
        return [lesson for unit in self.own_units(rules) for lesson in unit.lessons]

    def other_units(self, rules: RuleSet) -> list[Unit]:
        """The units of history, and a teacher's, that are not part of the game's course."""
        own = {unit.slug for unit in self.own_units(rules)}
        offered = (unit for unit in self.units if unit.track in _OPEN_TRACKS and unit.lessons)
        return [unit for unit in offered if unit.slug not in own]

    def units_for(self, rules: RuleSet) -> list[Unit]:
        """All that a learner of the game is offered, in order."""
        return self.own_units(rules) + self.other_units(rules)

    def siblings(self, lesson: Lesson, rules: RuleSet) -> list[Lesson]:
        """The lessons of its unit, as a learner of this game counts them."""
        own = (unit.lessons for unit in self.own_units(rules) if lesson in unit.lessons)
        return next(own, lesson.unit.lessons)

    def neighbours(self, lesson: Lesson, rules: RuleSet) -> tuple[Lesson | None, Lesson | None]:
        """The lessons before and after, in the game's course or else in the lesson's track."""
        own = rules.game in lesson.games
        order = [None, *(self.path(rules) if own else self.track(lesson.unit.track)), None]
        n = order.index(lesson)
        return order[n - 1], order[n + 1]

    def for_skill(self, id: str) -> Link | None:
        return self._paragraphs.get(id) or next(
            (lesson.link() for lesson in self.lessons.values() if id in lesson.skills), None
        )

    def for_mistake(self, id: str) -> Link | None:
        """A link to the paragraph on a mistake, or else to where its skill is taught."""
        return self._paragraphs.get(id) or (
            self.for_skill(MISTAKES[id].skill) if id in MISTAKES else None
        )

    @cached_property
    def introductions(self) -> dict[str, Lesson]:
        """The first lesson to introduce each term, by the term's id."""
        return {
            term.id: lesson
            for lesson in reversed(self.lessons.values())
            for term in map(self.glossary.find, lesson.terms)
            if term
        }

    @cached_property
    def _paragraphs(self) -> dict[str, Link]:
        lessons = reversed(self.lessons.values())
        return {id: lesson.link(id) for lesson in lessons for id in lesson.taught}

    def _add(self, folder: Path, glossary: Path, track: str) -> None:
        for file in self._listing(glossary):
            if file.suffix.lower() == ".md" and file.name.lower() not in _NOT_LESSONS:
                with self._noting():
                    for term in read_terms(file):
                        with self._noting():
                            self.glossary.add(term)
        places = [path for path in self._listing(folder) if path.is_dir() and path != glossary]
        for place in [folder, *places] if track == "teacher" else places:
            with self._noting():
                self._add_unit(place, track)

    def _add_unit(self, folder: Path, track: str) -> None:
        files = [file for file in self._listing(folder) if file.suffix.lower() == ".md"]
        files = [file for file in files if file.name.lower() not in _NOT_LESSONS]
        if (folder / "unit.md").exists():
            unit = read_unit(folder, track)
        elif files:
            title = re.sub(r"^[0-9]+[-_. ]+|[-_]", " ", folder.resolve().name).strip()
            unit = Unit(f"unit-{len(self.units)}", title.capitalize() or "Lessons", "", track)
        else:
            return
        if any(other.slug == unit.slug for other in self.units):
            raise Fault(SourcePlace(folder / "unit.md"), f"There is already a unit “{unit.slug}”.")
        self.units.append(unit)
        for file in files:
            with self._noting():
                lesson = read_lesson(file, unit)
                if lesson.slug in _RESERVED or self._files.setdefault(lesson.slug, file) != file:
                    owner = self._files.get(lesson.slug, "the site")
                    raise Fault(
                        SourcePlace(file), f"{lesson.address} is taken by {owner}. Rename this."
                    )
                unit.lessons.append(lesson)

    def _listing(self, folder: Path) -> list[Path]:
        """A folder's entries in order of their numbers, without what editors leave behind."""
        try:
            paths = [path for path in folder.iterdir() if path.name[0] not in ".~#_"]
        except FileNotFoundError:
            return []
        except OSError as error:
            self.faults.append(
                Fault(SourcePlace(folder), f"This cannot be read: {error.strerror}.")
            )
            return []
        return sorted(paths, key=lambda path: re.sub("[0-9]+", lambda n: n[0].zfill(9), path.name))

    @contextmanager
    def _noting(self) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            self.faults.append(fault)


def load_course(added: Path | None = None) -> Course:
    """The tutor's own course, with a teacher's folder if there is one."""
    # Two first requests must not each load their own, as lessons are told apart by identity.
    with _LOADING:
        return _loaded(added)


@cache
def _loaded(added: Path | None) -> Course:
    return Course(added=added)
