"""What one student's printed report says: marks, strong and weak skills, and what to do next."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from sqlite_utils import Database

from tutor.classroom.assignments.work import Work
from tutor.classroom.reports.gradebook import GradebookRow, percent
from tutor.classroom.reports.heat_map import STRONG, SkillTally, heat_map, weakest_first
from tutor.classroom.reports.misconceptions import mistakes_by_student
from tutor.questions.verdict import Mistake
from tutor.store.classes import Class

# So much of each fits one page.
_MARKS, _COMMENTS, _SKILLS, _STEPS = 24, 2, 5, 3
# One right answer can be a guess.
_ANSWERS_TO_BE_STRONG = 2


class StudentReport(NamedTuple):
    row: GradebookRow
    works: Sequence[Work]
    """The latest work that has opened."""
    earlier: int
    """How much more work has opened than the page has room for."""
    commented: Sequence[Work]
    strong: Sequence[SkillTally]
    weak: Sequence[SkillTally]
    mistakes: Sequence[Mistake]
    """The mistakes to work on, the most repeated first."""
    skills_to_practise: Sequence[SkillTally]
    """The weakest skills that none of those mistakes is about."""


def student_reports(
    db: Database, class_: Class, rows: Sequence[GradebookRow]
) -> Iterator[StudentReport]:
    columns, cells = heat_map(db, class_)
    mistakes = mistakes_by_student(db, class_.id)
    for row in rows:
        id = row.student.learner_id
        yield _report(row, _own_skills(columns, cells[id]), mistakes.get(id, [])[:_STEPS])


def _own_skills(columns: Sequence[SkillTally], cells: Mapping[str, list[int]]) -> list[SkillTally]:
    """One student's row of the heat map, their weakest skill first."""
    own = (SkillTally(each.id, each.name, *cells[each.id]) for each in columns if each.id in cells)
    return sorted(own, key=weakest_first)


def _report(row: GradebookRow, skills: list[SkillTally], mistakes: list[Mistake]) -> StudentReport:
    opened = [work for work in row.works if work.status != "upcoming"]
    weak = [each for each in skills if (percent(each.shown, each.tested) or 0) < STRONG]
    strong = [each for each in skills if each not in weak and each.tested >= _ANSWERS_TO_BE_STRONG]
    strong.sort(key=lambda each: (-each.shown / each.tested, -each.tested))
    covered = {mistake.skill for mistake in mistakes}
    return StudentReport(
        row,
        opened[-_MARKS:],
        len(opened[:-_MARKS]),
        [work for work in opened if work.feedback.comment][-_COMMENTS:],
        strong[:_SKILLS],
        weak[:_SKILLS],
        mistakes,
        [each for each in weak if each.id not in covered][: _STEPS - len(mistakes)],
    )
