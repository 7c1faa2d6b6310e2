"""An assignment on paper, and its answer key."""

from random import Random

from flask import Blueprint, abort, render_template, request

from tutor.classroom.assignments.questions import is_generated, twin
from tutor.drills.catalogue import load_drill
from tutor.store import assignments
from tutor.web.classroom.assignments.lookup import taught
from tutor.web.database import get_db

blueprint = Blueprint(
    "worksheets", __name__, url_prefix="/classes/<int:class_id>/assignments/<int:id>"
)

VERSIONS = ("A", "B", "C", "D")


@blueprint.get("/worksheet")
def questions(class_id: int, id: int) -> str:
    return _sheet(class_id, id, is_key=False)


@blueprint.get("/key")
def key(class_id: int, id: int) -> str:
    return _sheet(class_id, id, is_key=True)


def _sheet(class_id: int, id: int, is_key: bool) -> str:
    """Version A is the paper itself. The others are seeded, so that a key fits its sheet."""
    class_, assignment = taught(class_id, id)
    version, paper = request.args.get("version", "A"), assignments.paper(get_db(), id)
    if version not in VERSIONS:
        abort(404, "A worksheet has the versions A to D.")
    asked = [
        question
        if version == "A"
        else twin(question, assignment.items[item_id], Random(f"{slot_id}{version}"))
        for slot_id, item_id, question in paper
    ]
    return render_template(
        "worksheets/sheet.html",
        class_=class_,
        assignment=assignment,
        drills=[load_drill(question) for question in asked],
        is_key=is_key,
        version=version,
        versions=VERSIONS if any(map(is_generated, asked)) else (),
    )
