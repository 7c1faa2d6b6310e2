"""The learner's progress."""

from flask import Blueprint, render_template

from tutor.drills.catalogue import MISTAKES
from tutor.learning.history import history_of
from tutor.learning.mastery import count_stages
from tutor.learning.reviews import withheld
from tutor.learning.skill_map import skill_map
from tutor.learning.speed import slow_skills
from tutor.learning.syllabus import every_topic
from tutor.store import standings
from tutor.web.database import get_db
from tutor.web.study import charts
from tutor.web.study.choices import my_drills
from tutor.web.study.speed import my_recent_times
from tutor.web.visitor import learner_id, settings

blueprint = Blueprint("progress", __name__)

_MOST_HABITS, _MOST_MISSED, _MOST_SLOW = 6, 3, 6


@blueprint.get("/progress")
def index() -> str:
    db, learner = get_db(), learner_id()
    known = standings.skills(db, learner) if learner else {}
    areas = skill_map(known, settings().rules)
    drills = my_drills().values()
    marked = sum(drill.answered for drill in drills)
    unmarked = sum(withheld(db, learner).values()) if learner else 0
    shared = {
        "answered": marked + unmarked,
        "unmarked": unmarked,
        "areas": areas,
        "stages": count_stages(place.stage for places in areas.values() for place in places),
    }
    if not learner or not marked:
        return render_template("progress/empty.html", **shared)
    history = history_of(db, learner, settings().timezone)
    periods = charts.latest_periods(history)
    habits = [
        (MISTAKES[id], n) for id, n in standings.mistakes(db, learner).items() if id in MISTAKES
    ]
    recent, topics = my_recent_times(), every_topic(settings().rules)
    slow = [(topics[id], time) for id, time in slow_skills(recent, known).items() if id in topics]
    return render_template(
        "progress/index.html",
        **shared,
        share_right=sum(drill.correct for drill in drills) / marked,
        history=history,
        accuracy=charts.accuracy(periods),
        speed=charts.speed(periods),
        calendar=charts.calendar(history),
        recent=recent,
        slow=slow[:_MOST_SLOW],
        habits=habits[:_MOST_HABITS],
        missed=standings.notebook(db, learner, _MOST_MISSED),
        missed_in_all=standings.notebook_size(db, learner),
    )
