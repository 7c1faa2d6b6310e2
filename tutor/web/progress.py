"""The learner's progress."""

from flask import Blueprint, render_template

from tutor.store import attempts
from tutor.web.database import get_db
from tutor.web.visitor import learner_id

blueprint = Blueprint("progress", __name__)


@blueprint.get("/progress")
def index() -> str:
    learner = learner_id()
    tallies = attempts.tally_by_kind(get_db(), learner) if learner else {}
    return render_template("progress/index.html", tallies=tallies)
