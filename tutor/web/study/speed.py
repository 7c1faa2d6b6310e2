"""The visitor's speed, as the verdict, the progress page and Continue need it."""

from flask import Blueprint

from tutor.learning import speed
from tutor.learning.speed import Pace, RecentTimes
from tutor.questions.drill import Drill
from tutor.store import attempts
from tutor.web.database import get_db
from tutor.web.questions.tickets import posted_ticket
from tutor.web.study.choices import my_drills
from tutor.web.visitor import learner_id

blueprint = Blueprint("speed", __name__)


@blueprint.app_template_filter()
def seconds(time: float) -> str:
    return f"{time:.1f}\N{NO-BREAK SPACE}s"


@blueprint.app_template_global()
def median_in(drill: type[Drill], recent: RecentTimes) -> float | None:
    """The median time in a drill, under all of its games."""
    return speed.median_seconds(
        answer for game in drill.games for answer in recent.get((drill.kind, game), ())
    )


def my_recent_times() -> RecentTimes:
    learner = learner_id()
    kinds = {kind for kind, _ in my_drills()}
    return speed.recent_times(get_db(), learner, kinds) if learner else {}


def posted_pace() -> Pace | None:
    """The pace of the answer that is stored for the posted ticket."""
    db, learner = get_db(), learner_id()
    attempt = attempts.find(db, learner, posted_ticket().issued.nonce) if learner else None
    return speed.pace_of(db, attempt) if attempt else None
