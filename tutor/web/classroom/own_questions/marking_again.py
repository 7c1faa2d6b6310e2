"""Marking a teacher's own question again, after its key was corrected."""

from flask import Blueprint, flash
from flask.typing import ResponseReturnValue

from tutor.classroom.own_questions.marking_again import ChangedMark, correction_for, mark_again
from tutor.rules.core.names import counted, listed
from tutor.store import classes
from tutor.store.classes import Class
from tutor.web.classroom.confirming import Confirmation, TouchedStudent, require_confirmation
from tutor.web.classroom.membership import active, teaching
from tutor.web.classroom.own_questions.editor import address_of
from tutor.web.classroom.own_questions.listing import list_address, question_in
from tutor.web.database import get_db
from tutor.web.htmx import go_to

blueprint = Blueprint("marking_again", __name__, url_prefix="/classes/<int:class_id>/questions")


@blueprint.post("/<int:question_id>/mark-again")
def mark(class_id: int, question_id: int) -> ResponseReturnValue:
    class_, db = active(teaching(class_id)), get_db()
    question = question_in(class_, question_id)
    correction = correction_for(db, class_id, question)
    if not correction.is_needed:
        flash("There is nothing to mark again.")
        return go_to(address_of(class_, question_id))
    touched = _touched(class_, correction.marks)
    outcome = "Marks can go down as well as up." if touched else "No mark changes."
    confirmation = Confirmation(
        # If the question is changed again meanwhile, the teacher is asked again.
        f"mark-{question.fingerprint}",
        "Mark this question again?",
        f"It was asked as {listed([f'“{prompt}”' for prompt in correction.prompts])}. "
        "Every answer to it will be marked with the key that is saved now, and so will answers "
        f"still to come. {outcome}",
        "Mark it again",
        address_of(class_, question_id),
        touched,
    )
    require_confirmation(class_, confirmation)
    changed = _touched(class_, mark_again(db, class_id, question).marks)
    flash(f"It is marked again. That changed the marks of {counted(len(changed), 'student')}.")
    return go_to(list_address(class_))


def _touched(class_: Class, marks: list[ChangedMark]) -> list[TouchedStudent]:
    effects: dict[int, list[str]] = {}
    for assignment, sitting, place, right, _ in marks:
        attempt = f", attempt {sitting.number}" if assignment.terms.attempts != 1 else ""
        effects.setdefault(sitting.learner_id, []).append(
            f"“{assignment.title}”{attempt}: question {place + 1} "
            f"becomes {'right' if right else 'wrong'}."
        )
    return [
        TouchedStudent(student.name, " ".join(effects[student.learner_id]))
        for student in classes.students(get_db(), class_.id)
        if student.learner_id in effects
    ]
