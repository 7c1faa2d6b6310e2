"""The base of every drill that asks more than one sort of question."""

from collections.abc import Sequence
from typing import ClassVar, Self, cast

from tutor.questions.drill import Drill
from tutor.questions.question import Data, Question

# Each task's class, by the kind and games of its drill and the task's name.
_TASKS: dict[tuple[str, Sequence[str], str], type["DrillWithTasks"]] = {}


class DrillWithTasks(Drill):
    """A task is one sort of question, such as "Whose claim wins?" in the drill on calls.

    The drill's class makes the data for every task. Each task is a subclass of it, which sets
    `task`, and shows and grades the questions whose data names that task. The drill takes its
    tasks' mistakes as its own. A game that subclasses the drill also subclasses each task that it
    asks.
    """

    task: ClassVar[str]

    def __init_subclass__(cls) -> None:
        if hasattr(cls, "task"):
            _TASKS[cls.kind, cls.games, cls.task] = cls
        if "task" in vars(cls):
            drill = cast(type[Drill], next(base for base in cls.__mro__ if "kind" in vars(base)))
            drill.mistakes = tuple(dict.fromkeys([*drill.mistakes, *cls.wrong_rules.mistakes]))

    @classmethod
    def task_of(cls, data: Data) -> str:
        """Which task a question's data is for."""
        return str(data["task"])

    @classmethod
    def load(cls, question: Question) -> Self:
        return cast(Self, _TASKS[cls.kind, cls.games, cls.task_of(question.data)](question))
