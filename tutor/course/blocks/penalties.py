"""The penalties for some fouls at a real table."""

from tutor.course.blocks.block import BlockContent, LessonContext, block
from tutor.course.spec import Spec
from tutor.figures.penalties import PenaltiesFigure
from tutor.rules.games.riichi.play.penalties import FOULS


@block("foul")
def penalties(spec: Spec, context: LessonContext) -> BlockContent:
    # A game without this option has no judge to mark as the learner's own.
    judge = getattr(context.rules, "penalties", "")
    return BlockContent([PenaltiesFigure(spec.need("foul").some_of(FOULS, "foul"), judge)])
