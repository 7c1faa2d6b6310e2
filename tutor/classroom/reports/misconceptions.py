"""What a class gets wrong: its misconceptions, and an assignment's hardest questions."""

from collections import defaultdict
from typing import NamedTuple

from sqlite_utils import Database

from tutor.classroom.reports.gradebook import Gradebook
from tutor.drills.catalogue import MISTAKES
from tutor.learning.ledger import WITHHELD
from tutor.questions.verdict import Mistake
from tutor.store import attempts, reports
from tutor.store.attempts import Attempt
from tutor.store.sittings import Sitting


class Misconception(NamedTuple):
    mistake: Mistake
    students: set[int]
    perhaps: set[int]
    """Others, with an answer for which it is only the likeliest cause."""
    times: int
    example: Attempt


class QuestionResults(NamedTuple):
    """How one question went, in the sittings that count."""

    place: int
    answered: int
    missed: list[Sitting]


def misconceptions(db: Database, class_id: int) -> list[Misconception]:
    """A class's mistakes, the most widely held first. A student who may hold one counts as half."""
    by_mistake = defaultdict(list)
    for caused in reports.causes(db, class_id, WITHHELD):
        by_mistake[caused.mistake].append(caused)
    found = [_gathered(db, MISTAKES[id], rows) for id, rows in by_mistake.items() if id in MISTAKES]
    return sorted(
        found, key=lambda m: (-2 * len(m.students) - len(m.perhaps), -m.times, m.mistake.id)
    )


def mistakes_by_student(db: Database, class_id: int) -> dict[int, list[Mistake]]:
    """The mistakes that each student has certainly made, their most repeated first."""
    found: dict[int, list[Mistake]] = defaultdict(list)
    for row in sorted(reports.causes(db, class_id, WITHHELD), key=lambda r: (-r.times, -r.latest)):
        if row.sure and row.mistake in MISTAKES:
            found[row.learner_id].append(MISTAKES[row.mistake])
    return found


def _gathered(db: Database, mistake: Mistake, rows: list[reports.MistakeCount]) -> Misconception:
    sure = [row for row in rows if row.sure]
    students = {row.learner_id for row in sure}
    return Misconception(
        mistake,
        students,
        {row.learner_id for row in rows} - students,
        sum(row.times for row in sure),
        attempts.get(db, max(row.latest for row in sure or rows)),
    )


def question_results(book: Gradebook) -> list[QuestionResults]:
    """How the class did on each question, given the gradebook of one assignment."""
    sat = [sitting for row in book.rows if (sitting := row.works[0].counted)]
    return [
        QuestionResults(
            n,
            sum(sitting.marks[n : n + 1] in ("0", "1") for sitting in sat),
            [sitting for sitting in sat if sitting.marks[n : n + 1] == "0"],
        )
        for n in range(book.assignments[0].length)
    ]


def hardest(book: Gradebook) -> list[QuestionResults]:
    """The questions that anybody missed, the most missed first."""
    missed = (each for each in question_results(book) if each.missed)
    return sorted(missed, key=lambda each: (-len(each.missed), each.answered))
