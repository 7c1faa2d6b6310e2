"""Where a student stands in an assignment: what they may do, what they may see, and their grade."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from sqlite_utils import Database

from tutor.learning import answers
from tutor.store import allowances, assignments, classes, feedback, lessons, scenes, sittings
from tutor.store.allowances import Extension
from tutor.store.assignments import Assignment, Item
from tutor.store.feedback import Feedback
from tutor.store.sittings import Sitting

Status = Literal["upcoming", "to_do", "begun", "done", "missed", "excused", "unmarked"]
_NO_FEEDBACK = Feedback()


@dataclass(frozen=True)
class Work:
    """One student's work on one assignment at one moment.

    Each question, lesson and scene is worth one mark.
    """

    assignment: Assignment
    learner_id: int
    extension: Extension
    sittings: Sequence[Sitting]
    completions: Mapping[Item, float]
    """When the student first completed each lesson or scene, even if before it was set."""
    now: float
    joined: float = 0
    """When the student first joined the class."""
    excused_by_teacher: bool = False
    feedback: Feedback = _NO_FEEDBACK

    @property
    def due(self) -> float | None:
        due = self.assignment.terms.due
        return due and max(due, self.extension.due or due)

    @property
    def minutes(self) -> int | None:
        minutes = self.assignment.terms.minutes
        return minutes and minutes + self.extension.minutes

    @property
    def closes(self) -> float | None:
        return None if self.assignment.terms.late else self.due

    @property
    def upcoming(self) -> bool:
        return self.now < (self.assignment.terms.opens or 0)

    @property
    def overdue(self) -> bool:
        return self.due is not None and self.now >= self.due

    @property
    def closed(self) -> bool:
        return self.overdue and not self.assignment.terms.late

    @property
    def joined_after_due(self) -> bool:
        return self.due is not None and self.joined >= self.due

    @property
    def closed_before_joining(self) -> bool:
        """Whether the student never had the chance to do it. More time gives them one."""
        untouched = not self.sittings and not self.marked_by_teacher
        return self.closed and self.joined_after_due and untouched

    def deadline(self, sitting: Sitting) -> float | None:
        limit = self.minutes and sitting.started + self.minutes * 60
        return min(filter(None, (limit, self.closes)), default=None)

    @cached_property
    def current(self) -> Sitting | None:
        """The sitting that still takes answers. More time reopens one that the clock ended."""
        if not self.sittings or self.sittings[-1].finished:
            return None
        deadline = self.deadline(self.sittings[-1])
        return self.sittings[-1] if deadline is None or self.now < deadline else None

    @property
    def why_no_attempt(self) -> str | None:
        """Why no new sitting can begin."""
        terms = self.assignment.terms
        if not self.assignment.length:
            return "This assignment has no questions."
        if self.upcoming:
            return "This assignment is not open yet."
        if self.closed:
            return "This assignment is closed."
        if self.current:
            return "Finish the attempt that you have begun."
        if 0 < terms.attempts <= len(self.sittings):
            return "You have no attempts left."
        if terms.shown == "due" and any(s.seen or self.shows(s) for s in self.sittings):
            return "Your answers have been shown, so there is no further attempt."
        return None

    def shows(self, sitting: Sitting) -> bool:
        """Whether the student may see this sitting's marks and answers."""
        match self.assignment.terms.shown:
            case "at_once":
                return True
            case "finished":
                return sitting != self.current
        return self.overdue and not self.current

    @cached_property
    def counted(self) -> Sitting | None:
        """The sitting that gives the grade. An open one does so only if there is no other."""
        over = [sitting for sitting in self.sittings if sitting != self.current]
        if not over:
            return self.current
        if self.assignment.terms.counts == "best":
            return max(over, key=lambda sitting: sitting.correct)
        return over[0 if self.assignment.terms.counts == "first" else -1]

    @cached_property
    def tasks_done(self) -> dict[Item, float]:
        closes = self.closes
        return {task: at for task, at in self.completions.items() if not closes or at < closes}

    @property
    def site_score(self) -> int:
        """The marks that the student has earned on the site."""
        return len(self.tasks_done) + (self.counted.correct if self.counted else 0)

    @property
    def marked_by_teacher(self) -> bool:
        return self.feedback.mark is not None

    @property
    def score(self) -> float:
        """The marks that count. The student sees them only if `shows_score`."""
        return self.site_score if self.feedback.mark is None else self.feedback.mark

    @property
    def out_of(self) -> int:
        return self.assignment.out_of

    @property
    def shows_score(self) -> bool:
        if self.status != "done":
            return False
        return self.marked_by_teacher or not self.counted or self.shows(self.counted)

    @property
    def late(self) -> bool:
        """Whether any of the work that counts was done after a due time that they could meet."""
        if self.joined_after_due:
            return False
        times = [*self.tasks_done.values(), self.counted and self.counted.last_answer]
        return self.due is not None and any(at and at >= self.due for at in times)

    @property
    def is_to_do(self) -> bool:
        """Whether there is something to do now."""
        return self.status in ("to_do", "begun")

    @property
    def begun(self) -> bool:
        return bool(self.sittings or self.tasks_done or self.marked_by_teacher)

    @cached_property
    def status(self) -> Status:
        if self.excused_by_teacher or self.closed_before_joining:
            return "excused"
        if self.marked_by_teacher:
            return "done"
        if self.upcoming:
            return "upcoming"
        if self.assignment.is_offline:
            return "unmarked"
        if self.closed:
            return "done" if self.begun else "missed"
        sat = bool(self.sittings and not self.current) or not self.assignment.length
        if sat and len(self.tasks_done) == len(self.assignment.tasks):
            return "done"
        return "begun" if self.begun else "to_do"


def work_of(db: Database, assignment: Assignment, learner_id: int) -> Work:
    sat = sittings.of_student(db, assignment.id, learner_id)
    return _gather(db, assignment, [learner_id], sat)[learner_id]


def class_work(db: Database, assignment: Assignment, learner_ids: Sequence[int]) -> dict[int, Work]:
    """Each of these students' work, in a few queries and without reading an attempt."""
    sat = sittings.of_students(db, assignment.id, learner_ids)
    return _gather(db, assignment, learner_ids, sat)


def count_begun(db: Database, class_id: int, learner_ids: Sequence[int]) -> Counter[int]:
    """For each of these students, the number of the class's assignments that they have begun."""
    return Counter(
        learner_id
        for assignment in assignments.published(db, class_id)
        for learner_id, work in class_work(db, assignment, learner_ids).items()
        if work.begun
    )


def _gather(
    db: Database, assignment: Assignment, learner_ids: Sequence[int], sat: Iterable[Sitting]
) -> dict[int, Work]:
    own: dict[int, list[Sitting]] = defaultdict(list)
    for sitting in sat:
        own[sitting.learner_id].append(sitting)
    done: dict[int, dict[Item, float]] = defaultdict(dict)
    for task in assignment.tasks:
        completions = lessons.passed_by if task.kind == "lesson" else scenes.completed_by
        for id, at in completions(db, learner_ids, task.subject).items():
            done[id][task] = at
    extensions, now = allowances.extensions(db, assignment.id), answers.now()
    joined = classes.joining_times(db, assignment.class_id, learner_ids)
    excused = allowances.excused(db, assignment.id)
    given = feedback.of_students(db, assignment.id, learner_ids)
    return {
        id: Work(
            assignment,
            id,
            extensions.get(id, Extension()),
            own[id],
            done[id],
            now,
            joined.get(id, 0),
            id in excused,
            given.get(id, _NO_FEEDBACK),
        )
        for id in learner_ids
    }
