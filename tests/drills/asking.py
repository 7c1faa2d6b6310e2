"""Questions on named hands, and answers typed as a learner would."""

from tests.rules.sheet import record
from tutor.drills.catalogue import pose, question_on
from tutor.drills.grading import as_typed, grade, read_answer


def drill_on(kind, line, style=None):
    return pose(question_on(kind, record(line), style))


def answered(drill, **typed):
    return grade(drill, read_answer(drill, as_typed(typed)))
