"""Changing what an assignment asks: adding to its paper, swapping and removing."""

from collections.abc import Callable

from flask import Blueprint, flash
from flask.typing import ResponseReturnValue

from tutor.classroom.assignments import editing, menu
from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import counted
from tutor.store import assignments, own_questions
from tutor.store.assignments import Assignment, Slot
from tutor.store.classes import Class
from tutor.web.classroom.assignments.editor import editor_page, taught_and_saved
from tutor.web.classroom.assignments.forms import EditorButtons, ItemForm
from tutor.web.classroom.assignments.lookup import address_of, assignment_in, taught
from tutor.web.course.learn import course
from tutor.web.database import get_db
from tutor.web.htmx import go_to, wants_fragment

blueprint = Blueprint("paper", __name__, url_prefix="/classes/<int:class_id>/assignments/<int:id>")


@blueprint.post("/items")
def add(class_id: int, id: int) -> ResponseReturnValue:
    if EditorButtons().refresh.data:
        return editor_page(*taught(class_id, id))
    class_, assignment = taught_and_saved(class_id, id)

    def change() -> str:
        own = own_questions.of_class(get_db(), class_id)
        part = menu.read_part(ItemForm().choice(), course(), class_.rules, own)
        editing.add(get_db(), assignment, part)
        after = assignment_in(class_, id)
        if after.items == assignment.items:
            return "That is in the assignment already."
        if part.item.is_task:
            return "Added the lesson." if part.item.kind == "lesson" else "Added the scene."
        return f"Added {counted(after.length - assignment.length, 'question')}."

    return _apply(class_, assignment, change)


@blueprint.post("/items/<int:item_id>/remove")
def remove_item(class_id: int, id: int, item_id: int) -> ResponseReturnValue:
    class_, assignment = taught_and_saved(class_id, id)

    def change() -> str:
        editing.remove_item(get_db(), assignment, item_id)
        return "Removed."

    return _apply(class_, assignment, change)


@blueprint.post("/questions/<int:slot_id>")
def change_question(class_id: int, id: int, slot_id: int) -> ResponseReturnValue:
    class_, assignment = taught_and_saved(class_id, id)

    def change() -> str:
        place, slot = _slot(assignment, slot_id)
        if EditorButtons().remove.data:
            editing.remove_question(get_db(), assignment, slot)
            return f"Removed question {place + 1}."
        editing.swap(get_db(), course(), assignment, slot)
        return f"Swapped question {place + 1}."

    return _apply(class_, assignment, change)


def _slot(assignment: Assignment, slot_id: int) -> tuple[int, Slot]:
    for place, slot in enumerate(assignments.paper(get_db(), assignment.id)):
        if slot.id == slot_id and slot.item_id in assignment.items:
            return place, slot
    raise Invalid("That question has been removed already.")


def _apply(class_: Class, assignment: Assignment, change: Callable[[], str]) -> ResponseReturnValue:
    """Make a change and show it. htmx redraws only the paper, so unsaved options stay as typed."""
    error, news = None, ""
    try:
        news = change()
    except Invalid as refusal:
        error = refusal
    assignment = assignment_in(class_, assignment.id)
    if wants_fragment():
        return editor_page(class_, assignment, error, "paper", "assignments/_paper.html", news=news)
    if error:
        return editor_page(class_, assignment, error, "paper")
    flash(news)
    return go_to(address_of(assignment))
