"""What to study next: what is due, then the weakest, then the slowest, then what is new."""

from collections.abc import Collection, Iterable, Mapping
from enum import StrEnum
from random import Random
from typing import NamedTuple

from sqlite_utils import Database

from tutor.drills.catalogue import generate
from tutor.learning import answers
from tutor.learning.ledger import REVIEW
from tutor.learning.levels import level_in
from tutor.learning.mastery import OVERNIGHT, Stage, stage_of
from tutor.learning.syllabus import Topic, every_topic, syllabus
from tutor.learning.variety import fresh_question
from tutor.questions.question import Question, QuestionSpec
from tutor.rules.scoring.ruleset import RuleSet
from tutor.store import attempts, standings
from tutor.store.standings import DrillKey, DrillStanding, SkillStanding

# A skill rests for this many questions, so that its answer is not simply carried over.
REST = 2
# Slow skills and due cards each get only so many questions a day, or nothing new would come.
EXTRAS_A_DAY = 10
# The context of a review that was asked because its skill is slow.
FOR_SPEED = "speed"


class Reason(StrEnum):
    """Why a skill comes next. The value is only for showing."""

    DUE = "Review"
    WEAK = "Weak spot"
    SLOW = "Speed up"
    NEW = "New"
    EARLY = "Keep it fresh"


class StudyStep(NamedTuple):
    reason: Reason
    topic: Topic
    due: int
    """How many skills are due, this one included."""

    @property
    def pressing(self) -> bool:
        return self.reason in (Reason.DUE, Reason.WEAK, Reason.SLOW)


def next_step(
    known: Mapping[str, SkillStanding],
    rules: RuleSet,
    resting: Collection[str] = (),
    slow: Collection[str] = (),
    slow_first: bool = True,
) -> StudyStep:
    """What the learner should study next, passing over the skills that are `resting`.

    `slow` is the skills to speed up, the slowest first. They come before new skills if
    `slow_first`, and otherwise after them.
    """
    return step_among(every_topic(rules), syllabus(rules), known, resting, slow, slow_first)


def step_among(
    topics: Mapping[str, Topic],
    to_bring_in: Iterable[str],
    known: Mapping[str, SkillStanding],
    resting: Collection[str] = (),
    slow: Collection[str] = (),
    slow_first: bool = True,
) -> StudyStep:
    """As `next_step`, but among these topics. A new skill is the first unmet of `to_bring_in`."""
    now = answers.now()
    # A skill that only a lesson asks about has no topic.
    met = {id: standing for id, standing in known.items() if id in topics and id not in resting}
    by_date = sorted(met, key=lambda id: met[id].due)
    if due := [id for id in by_date if met[id].due <= now]:
        return StudyStep(Reason.DUE, topics[due[0]], len(due))
    if weak := [id for id in by_date if stage_of(met[id]) is Stage.SHAKY]:
        return StudyStep(Reason.WEAK, topics[min(weak, key=lambda id: met[id].form)], 0)
    slowest = next((id for id in slow if id in met), None)
    if slowest and slow_first:
        return StudyStep(Reason.SLOW, topics[slowest], 0)
    taught = [id for id in by_date if met[id].reviewed is None]
    if new := taught or [id for id in to_bring_in if id not in known and id not in resting]:
        return StudyStep(Reason.NEW, topics[new[0]], 0)
    least_shown = min(by_date, key=lambda id: met[id].shown, default=next(iter(topics)))
    return StudyStep(Reason.EARLY, topics[slowest or least_shown], 0)


def has_extras_left(db: Database, learner_id: int, context: str) -> bool:
    """Whether the learner has yet to answer today's share of the reviews in this context."""
    latest = attempts.latest_times(db, learner_id, REVIEW, context, EXTRAS_A_DAY)
    return len(latest) < EXTRAS_A_DAY or latest[-1] <= answers.now() - OVERNIGHT


def awaiting_lessons(
    taught: Collection[str],
    known: Collection[str],
    drills: Mapping[DrillKey, DrillStanding],
    rules: RuleSet,
) -> set[str]:
    """The skills that must wait for their lessons, for someone who follows the course.

    One that they have met on their own is theirs too, unless it was a guess at a drill that they
    have never had right.
    """
    managed = {kind for (kind, _), standing in drills.items() if standing.correct}
    return {
        id
        for id, topic in every_topic(rules).items()
        if id not in taught and not (id in known and any(d.kind in managed for d in topic.drills))
    }


def question_for(db: Database, learner_id: int | None, topic: Topic, rng: Random) -> Question:
    """A fresh question that needs the skill, from a drill already met if there is one."""
    drills = standings.drills(db, learner_id) if learner_id else {}
    game = topic.rules.game
    drill = rng.choice([d for d in topic.drills if (d.kind, game) in drills] or topic.drills[:1])
    spec = QuestionSpec(topic.rules, level_in(drill, drills.get((drill.kind, game))), topic.id)
    return fresh_question(
        lambda: generate(drill.kind, rng, spec),
        lambda question: bool(learner_id and attempts.has_answered(db, learner_id, question)),
    )
