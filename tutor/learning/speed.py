"""How fast a learner answers. Only their latest answers are read."""

from collections.abc import Collection, Iterable, Mapping
from statistics import median
from typing import NamedTuple

from sqlite_utils import Database

from tutor.drills.catalogue import DRILLS
from tutor.learning.ledger import drill_key, game_of
from tutor.learning.mastery import Stage, stage_of
from tutor.store import answer_times
from tutor.store.answer_times import AnswerTime
from tutor.store.attempts import Attempt
from tutor.store.standings import DrillKey, SkillStanding

TARGET_SECONDS = 10
# The answers that are read in each drill.
RECENT = 50
# A skill is judged by so many of its latest answers, so that getting faster soon shows.
_FEWEST_OF_A_SKILL, _MOST_OF_A_SKILL = 3, 5

RecentTimes = Mapping[DrillKey, list[AnswerTime]]


class Pace(NamedTuple):
    """The time of one answer, beside the learner's usual time."""

    seconds: float
    median: float | None
    """The median of their other recent answers in the drill, if there are any."""


def recent_times(db: Database, learner_id: int, kinds: Collection[str]) -> RecentTimes:
    found: dict[DrillKey, list[AnswerTime]] = {}
    for kind in kinds:
        for answer in answer_times.latest(db, learner_id, kind, RECENT):
            found.setdefault((kind, game_of(answer.rules)), []).append(answer)
    return found


def median_seconds(answers: Iterable[AnswerTime | Attempt]) -> float | None:
    """The median time to a tenth of a second, or None if no answer has a time."""
    times = [answer.seconds for answer in answers if answer.seconds is not None]
    return round(median(times), 1) if times else None


def pace_of(db: Database, attempt: Attempt) -> Pace | None:
    """An answer's pace, or None if it has no time or was "I don't know"."""
    if attempt.seconds is None or not attempt.answer:
        return None
    recent = recent_times(db, attempt.learner_id, [attempt.question.kind])
    others = (a for a in recent.get(drill_key(attempt.question), ()) if a.nonce != attempt.nonce)
    return Pace(attempt.seconds, median_seconds(others))


def slow_skills(recent: RecentTimes, known: Mapping[str, SkillStanding]) -> dict[str, float]:
    """The skills that are right but slow, each with its median time, the slowest first."""
    times: dict[str, list[float]] = {}
    everyday = {(d.kind, game): d.everyday_skills for d in DRILLS for game in d.games}
    timed = ((answer, drill) for drill, answers in recent.items() for answer in answers)
    for answer, drill in sorted(timed, reverse=True):
        for skill in answer.skills:
            if skill not in everyday.get(drill, ()):
                times.setdefault(skill, []).append(answer.seconds)
    medians = {
        skill: round(median(seconds[:_MOST_OF_A_SKILL]), 1)
        for skill, seconds in times.items()
        if len(seconds) >= _FEWEST_OF_A_SKILL
        and stage_of(known.get(skill)) in (Stage.FAMILIAR, Stage.MASTERED)
    }
    slowest_first = sorted(medians.items(), key=lambda pair: -pair[1])
    return {skill: seconds for skill, seconds in slowest_first if seconds > TARGET_SECONDS}
