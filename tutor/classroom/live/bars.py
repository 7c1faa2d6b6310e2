"""A room's answers to one question, counted and labelled with the mistakes that give them."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from tutor.questions.drill import Drill
from tutor.questions.fields import Answer
from tutor.questions.grading import grade
from tutor.questions.verdict import Mistake, Verdict

# More wrong answers than this cannot be read from the back of a room.
MOST_WRONG_BARS = 4


class AnswerBar(NamedTuple):
    kind: Literal["right", "wrong", "others", "passed"]
    """`others` gathers the rarer wrong answers, and `passed` is "I don't know"."""
    people: int
    verdict: Verdict
    """The verdict on the bar's answer, or on one of them if it has several."""


def answer_bars(drill: Drill, given: Iterable[Answer]) -> list[AnswerBar]:
    """The right answers in one bar, then each wrong answer, the commonest first, then passes."""
    counts = Counter(json.dumps(answer, sort_keys=True) for answer in given)
    right, wrong, passed = 0, list[AnswerBar](), list[AnswerBar]()
    for answer, people in counts.most_common():
        verdict = grade(drill, json.loads(answer))
        if verdict.right:
            right += people
        elif verdict.answer:
            wrong.append(AnswerBar("wrong", people, verdict))
        else:
            passed.append(AnswerBar("passed", people, verdict))
    # Of answers that are as common, one with a known cause teaches more.
    wrong.sort(key=lambda bar: (-bar.people, not bar.verdict.causes))
    return [AnswerBar("right", right, grade(drill, drill.the_key)), *wrong, *passed]


def shortened(bars: Sequence[AnswerBar]) -> list[AnswerBar]:
    """The bars that a projector has room for, with the rarer wrong answers gathered in one."""
    wrong = [bar for bar in bars if bar.kind == "wrong"]
    rare = wrong[MOST_WRONG_BARS:]
    if len(rare) < 2:
        return list(bars)
    others = AnswerBar("others", sum(bar.people for bar in rare), rare[0].verdict)
    return [*bars[: 1 + MOST_WRONG_BARS], others, *bars[1 + len(wrong) :]]


def commonest_mistake(bars: Iterable[AnswerBar]) -> Mistake | None:
    """The room's commonest mistake. An answer with several causes is half of the likeliest."""
    halves = Counter[Mistake]()
    for bar in bars:
        if bar.kind == "wrong" and (causes := bar.verdict.causes):
            halves[causes[0].mistake] += bar.people * (1 if causes[1:] else 2)
    return max(halves, key=halves.__getitem__, default=None)
