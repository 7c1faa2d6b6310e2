"""How well one skill is known, and when it is next due."""

from collections import Counter
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from enum import StrEnum

from fsrs import Card, Rating, Scheduler, State

from tutor.store.standings import SkillStanding

MINUTE, HOUR, DAY = 60, 3600, 86400
# Answers closer together than this are one sitting: they say little of what will be remembered.
OVERNIGHT = 16 * HOUR
SECOND_TRY = 5 * MINUTE

# These are the defaults of fsrs 6.3. Other versions have others, which would move every review.
_PARAMETERS = (
    0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796,
    1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
)  # fmt: skip
_SCHEDULER = Scheduler(
    parameters=_PARAMETERS,
    desired_retention=0.9,
    learning_steps=[timedelta(seconds=SECOND_TRY)],
    relearning_steps=[timedelta(seconds=SECOND_TRY)],
    maximum_interval=180,
    # The same record must rebuild to the same schedule.
    enable_fuzzing=False,
)
# One lapse makes any skill shaky, and two right answers usually mend it.
_WEIGHT_OF_LATEST = 0.3
_SHAKY_BELOW = 0.75


class Stage(StrEnum):
    NEW = "new"
    SHAKY = "shaky"
    LEARNING = "learning"
    FAMILIAR = "familiar"
    MASTERED = "mastered"


def stage_of(standing: SkillStanding | None) -> Stage:
    if standing is None:
        return Stage.NEW
    if standing.form < _SHAKY_BELOW:
        return Stage.SHAKY
    if standing.shown >= 5 and (standing.stability or 0) >= 21:
        return Stage.MASTERED
    return Stage.FAMILIAR if standing.shown >= 3 else Stage.LEARNING


def count_stages(stages: Iterable[Stage]) -> dict[Stage, int]:
    """How many there are at each stage, in order, even where there are none."""
    found = Counter(stages)
    return {stage: found[stage] for stage in Stage}


def started(at: float) -> SkillStanding:
    """The standing of a skill that a lesson has just taught."""
    return SkillStanding(due=at + OVERNIGHT)


def postponed(standing: SkillStanding | None, at: float) -> SkillStanding:
    """The standing after an answer that settled nothing, such as one given after a hint."""
    standing = standing or SkillStanding(due=at)
    return standing._replace(due=max(standing.due, at + SECOND_TRY))


def tested(standing: SkillStanding | None, right: bool, at: float) -> SkillStanding:
    standing = standing or SkillStanding(due=at)
    standing = standing._replace(
        shown=standing.shown + right,
        lapses=standing.lapses + (not right),
        form=standing.form + _WEIGHT_OF_LATEST * (right - standing.form),
    )
    is_review = (
        standing.reviewed is None
        or at >= min(standing.due, standing.reviewed + OVERNIGHT)
        or (not right and standing.state == State.Review)
    )
    return _reviewed(standing, right, at) if is_review else standing


def _reviewed(standing: SkillStanding, right: bool, at: float) -> SkillStanding:
    # An assignment's answers can arrive after later ones.
    at = max(at, standing.reviewed or at)
    state = State(standing.state)
    card = Card(
        card_id=0,
        state=state,
        step=None if state is State.Review else 0,
        stability=standing.stability,
        difficulty=standing.difficulty,
        due=_moment(standing.due),
        last_review=None if standing.reviewed is None else _moment(standing.reviewed),
    )
    card, _ = _SCHEDULER.review_card(card, Rating.Good if right else Rating.Again, _moment(at))
    return standing._replace(
        due=card.due.timestamp(),
        state=card.state.value,
        stability=card.stability,
        difficulty=card.difficulty,
        reviewed=at,
    )


def _moment(at: float) -> datetime:
    return datetime.fromtimestamp(at, UTC)
