"""The blocks that ask: a drill's question, or one that the author wrote."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from tutor.course.blocks.block import RECORD, BlockContent, LessonContext, block, record_in
from tutor.course.blocks.tiles import read_runs
from tutor.course.source import Fault
from tutor.course.spec import Spec, SpecEntry
from tutor.drills.catalogue import (
    KINDS,
    MISTAKES,
    drill_for,
    generate,
    question_on,
    read_level,
)
from tutor.drills.common.quiz import quiz_question
from tutor.figures.basic import LiveFigure
from tutor.figures.reasons import QuizOption
from tutor.questions.question import Question, QuestionSpec
from tutor.rules.core.names import Sentence
from tutor.rules.core.notation import write_tiles
from tutor.rules.games.riichi.scoring.catalogue import ALL_YAKU
from tutor.rules.records.hand_records import write_rules

MOST_IN_A_BLOCK = 10


@dataclass(frozen=True)
class ExerciseFigure(LiveFigure):
    make: Callable[[Random], Question]
    endless: bool
    """Whether there is always another."""
    count: int = 1
    """How many of it a check asks."""


@block(*RECORD, "drill", "level", "skill", "shape", "mistake", "ask", "count", "offered")
def exercise(spec: Spec, context: LessonContext) -> BlockContent:
    kind, rules = spec.need("drill").one_of(KINDS, "drill"), context.rules
    style = spec.text("ask") or None
    if record := record_in(spec):
        for entry in spec.all("level", "skill", "shape", "mistake", "count"):
            raise Fault(entry.place, f"An exercise on a named hand takes no “{entry.name}”.")
        if offered := spec.get("offered"):
            record["offered"] = ",".join(offered.some_of(ALL_YAKU, "yaku"))
        question = question_on(kind, {**record, **write_rules(rules)}, style)
        return BlockContent([ExerciseFigure(lambda _: question, endless=False)])
    for entry in spec.all("offered"):
        raise Fault(entry.place, "Only an exercise on a named hand takes “offered”.")
    drill = drill_for(kind, rules)
    known = drill.skills(rules)
    aims = [item for entry in spec.all("skill") for item in entry.each()]
    aims += [s._replace(text=f"wait.{s.text}") for entry in spec.all("shape") for s in entry.each()]
    skills = [aim.one_of(known, f"skill of the {kind} drill called") for aim in aims]
    mistake = None
    if named := spec.get("mistake"):
        ids = [mistake.id for mistake in drill.mistakes]
        mistake = named.one_of(ids, f"mistake of the {kind} drill called")

    def wanted(skill: str | None) -> QuestionSpec:
        # With no level named, a skill is asked at the level where it first comes up.
        first = known.get(skill or (MISTAKES[mistake].skill if mistake else ""))
        level = read_level(spec.text("level") or (first.level if first else 1))
        return QuestionSpec(rules, level, skill, mistake, style)

    specs = [wanted(skill) for skill in skills] or [wanted(None)]
    for each in specs:
        generate(kind, Random(0), each)
    count = number.within(1, MOST_IN_A_BLOCK) if (number := spec.get("count")) else 1
    return BlockContent(
        [ExerciseFigure(lambda rng: generate(kind, rng, rng.choice(specs)), True, count)]
    )


@block("prompt", "tiles", "choose", repeated=("right", "wrong", "why"))
def quiz(spec: Spec, context: LessonContext) -> BlockContent:
    def plain(entry: SpecEntry) -> Sentence:
        if not (text := context.plain(entry.line)):
            raise Fault(entry.place, f"“{entry.name}” is empty.")
        return text

    entries = spec.all("right", "wrong", "why")
    options: list[QuizOption] = []
    said = set()
    for n in range(0, len(entries), 2):
        answer, *why = entries[n : n + 2]
        if answer.name == "why" or not why or why[0].name != "why":
            raise Fault(answer.place, "Follow each “right” and each “wrong” with one “why”.")
        text = plain(answer)
        if text.parts in said:
            raise Fault(answer.place, f"Two answers read “{text}”.")
        said.add(text.parts)
        options.append(QuizOption(text, answer.name == "right", plain(why[0])))
    if not spec.all("right") or not spec.all("wrong"):
        raise Fault(spec.place, "A quiz needs a “right” answer and a “wrong” one.")
    runs = [write_tiles(run) for entry in spec.all("tiles") for run in read_runs(entry)]
    choose = spec.get("choose")
    if choose and choose.text != "all":
        raise Fault(choose.place, "The only value of “choose” is “all”.")
    prompt = plain(spec.need("prompt"))
    make = partial(quiz_question, prompt, runs, options, context.rules, choose_all=bool(choose))
    return BlockContent([ExerciseFigure(make, endless=False)])
