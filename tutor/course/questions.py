"""A lesson's questions: one from a block, or the run of them that is its check."""

from collections.abc import Callable, Sequence
from math import ceil
from random import Random

from tutor.course.blocks.questions import ExerciseFigure
from tutor.course.body import Block, Box, Heading, Node
from tutor.course.context import Context
from tutor.course.lesson import Unit
from tutor.course.source import Fault, at
from tutor.course.spec import SpecEntry
from tutor.questions.question import Question
from tutor.rules.scoring.ruleset import RuleSet

_PASS_SHARE = 0.75
_TRIES = 12
_SAMPLED_IN_A_UNIT = 3


def exercise_in(context: Context, block: Block) -> ExerciseFigure:
    figures = context.show(block).shown.figures
    if not figures or not isinstance(figures[0], ExerciseFigure):
        raise Fault(block.spec.place, "Only an exercise or a quiz can stand here.")
    return figures[0]


def check_blocks(context: Context) -> list[Block]:
    return _blocks(context, context.lesson.body.check)


def written_blocks(context: Context) -> list[Block]:
    """Every quiz in the lesson, its check's among them."""
    return [block for block in _blocks(context, context.lesson.body.whole) if block.kind == "quiz"]


def check_questions(context: Context, seed: str) -> list[Question]:
    """One try at the check. The same seed gives the same questions."""
    rng = Random(seed)
    exercises = [(block, exercise_in(context, block)) for block in check_blocks(context)]
    pool = [pair for pair in exercises for _ in range(pair[1].count)]
    if entry := context.lesson.spec.get("questions"):
        drawn = rng.sample(range(len(pool)), entry.within(1, len(pool)))
        pool = [pool[n] for n in sorted(drawn)]
    questions: list[Question] = []
    for block, exercise in pool:
        with at(block.spec.place):
            questions.append(_fresh(exercise.make, rng, questions))
    return questions


def placement_questions(
    context: Context, units: Sequence[Unit], seed: str
) -> list[tuple[Unit, Question]]:
    """Each question of the placement quiz, with the unit whose heading it stands under."""
    rng, by_slug = Random(seed), {unit.slug: unit for unit in units}
    asked, unit = [], None
    for node in context.lesson.body.nodes:
        if isinstance(node, Heading):
            unit = by_slug[SpecEntry("unit", *node.line).one_of(by_slug, "unit")]
        elif unit and isinstance(node, Block):
            with at(node.spec.place):
                asked.append((unit, exercise_in(context, node).make(rng)))
    return asked


def sampled_questions(
    units: Sequence[Unit], rules: RuleSet, seed: str
) -> list[tuple[Unit, Question]]:
    """A placement quiz for a course that has no written one, from its lessons' checks."""
    rng, asked = Random(seed), []
    for unit in units:
        step = ceil(len(unit.lessons) / _SAMPLED_IN_A_UNIT)
        # Counted from the end, since a unit's last lessons rest on its first.
        for lesson in unit.lessons[::-step][::-1]:
            check = check_questions(Context(lesson, lesson.rules_for(rules)), seed)
            asked += [(unit, rng.choice(check))] if check else []
    return asked


def pass_mark(questions: int) -> int:
    return ceil(questions * _PASS_SHARE)


def _fresh(make: Callable[[Random], Question], rng: Random, asked: list[Question]) -> Question:
    for _ in range(_TRIES):
        if (question := make(rng)) not in asked:
            break
    return question


def _blocks(context: Context, nodes: list[Node]) -> list[Block]:
    blocks = []
    for node in nodes:
        if isinstance(node, Block):
            blocks.append(node)
        elif isinstance(node, Box) and context.opens(node):
            blocks += _blocks(context, node.nodes)
    return blocks
