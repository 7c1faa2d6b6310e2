"""A teacher's assignments: listing, making, publishing, extending, copying and deleting them."""

from typing import Any

from flask import Blueprint, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.classroom.assignments import drafts, editing, focus, menu
from tutor.classroom.assignments.work import class_work
from tutor.course.scenes import all_scenes
from tutor.learning import answers
from tutor.rules.core.errors import Invalid
from tutor.store import assignments, classes, plans
from tutor.store.allowances import Extension
from tutor.store.assignments import Assignment, Terms
from tutor.store.classes import Class
from tutor.store.database import writing
from tutor.web.classroom.assignments.editor import (
    editor_page,
    keep_typed,
    save_terms,
    taught_and_saved,
)
from tutor.web.classroom.assignments.forms import (
    DueForm,
    EditorButtons,
    ExtensionForm,
    ItemForm,
)
from tutor.web.classroom.assignments.lookup import address_of, assignment_in, named_work, taught
from tutor.web.classroom.clock import has_passed
from tutor.web.classroom.confirming import Confirmation, TouchedStudent, require_confirmation
from tutor.web.classroom.membership import active, member_of, teaching
from tutor.web.course.learn import course
from tutor.web.database import get_db
from tutor.web.forms import form_page
from tutor.web.htmx import go_to, wants_fragment
from tutor.web.security import local_address

blueprint = Blueprint("assignments", __name__, url_prefix="/classes/<int:class_id>/assignments")
blueprint.add_app_template_global(address_of, "assignment_address")
blueprint.add_app_template_global(all_scenes)
blueprint.add_app_template_global(menu.offers, "drill_offers")
blueprint.add_app_template_global(focus.focuses)
blueprint.add_app_template_global(focus.grouped, "grouped_focuses")


@blueprint.get("")
def index(class_id: int) -> str:
    class_ = teaching(class_id)
    return render_template("assignments/index.html", class_=class_, **listing(class_))


@blueprint.route("/new", methods=["GET", "POST"])
def new(class_id: int) -> ResponseReturnValue:
    class_ = active(teaching(class_id))
    if request.method != "POST" or EditorButtons().redraws:
        page = "assignments/_drill.html" if wants_fragment() else "assignments/new.html"
        return form_page(page, class_=class_, due_form=DueForm())
    try:
        assignment = _created(class_)
    except Invalid as error:
        return form_page("assignments/new.html", error, class_=class_, due_form=DueForm())
    if assignment.published:
        flash(f"“{assignment.title}” is published.")
    return go_to(address_of(assignment))


@blueprint.route("/<int:id>/edit", methods=["GET", "POST"])
def edit(class_id: int, id: int) -> ResponseReturnValue:
    class_, assignment = taught(class_id, id)
    pressed = EditorButtons()
    if request.method != "POST" or pressed.redraws:
        return editor_page(class_, assignment)
    assignment = save_terms(class_, assignment, publish=pressed.publish.data)
    if pressed.preview.data:
        return go_to(address_of(assignment, "preview.front"))
    title = assignment.title
    flash(f"“{title}” is published." if pressed.publish.data else f"“{title}” is saved.")
    if detour := local_address(pressed.detour.data):
        return go_to(detour)
    if not assignment.published and has_passed(assignment.terms.due):
        # The editor shows the warning.
        return go_to(address_of(assignment))
    return go_to(_list_with(assignment))


@blueprint.post("/<int:id>/withdraw")
def withdraw(class_id: int, id: int) -> ResponseReturnValue:
    _, assignment = taught_and_saved(class_id, id)
    editing.withdraw(get_db(), assignment)
    flash("This is a draft again, and students no longer see it.")
    return go_to(address_of(assignment))


@blueprint.post("/<int:id>/extensions")
def extend(class_id: int, id: int) -> ResponseReturnValue:
    class_, assignment = taught_and_saved(class_id, id)
    form, pressed = ExtensionForm(), EditorButtons()
    taken_from = form.usual_time.data
    student = member_of(class_, taken_from or form.student.data or 0)
    try:
        extension = Extension() if taken_from else form.extension(class_.timezone)
        if not any(extension) and not taken_from and not pressed.remove.data:
            field = "until" if assignment.terms.due else "extra"
            raise Invalid("Say how much more time they have.", field)
        editing.extend(get_db(), assignment, student.learner_id, extension)
    except Invalid as error:
        return editor_page(class_, assignment, error, failed="extension")
    name = student.name
    news = f"{name} has more time." if any(extension) else f"{name} has the usual time."
    if has_passed(extension.due):
        news += " Their new due time has passed already, so it gives them no time from now."
    elif extension.due and not assignment.terms.own:
        news += " The others will have seen the answers by then, and could pass them on."
    flash(news)
    return go_to(address_of(assignment))


@blueprint.post("/<int:id>/copy")
def copy(class_id: int, id: int) -> ResponseReturnValue:
    origin = teaching(class_id)
    source = keep_typed(origin, assignment_in(origin, id))
    to = active(teaching(EditorButtons().to.data or class_id))
    made = drafts.copy(get_db(), course(), source, origin, to)
    flash(f"This copy is a draft in {to.name}. Give it its own times, then publish it.")
    return go_to(address_of(made))


@blueprint.post("/<int:id>/delete")
def delete(class_id: int, id: int) -> ResponseReturnValue:
    class_, assignment = taught_and_saved(class_id, id)
    confirmation = Confirmation(
        "delete",
        f"Delete “{assignment.title}”?",
        "This cannot be undone, and any marks go with it. Students keep their answers in their "
        "own progress, and can see them from then on.",
        "Delete it",
        address_of(assignment),
        [
            TouchedStudent(name, f"Their mark is {work.score} of {work.out_of}.")
            for name, work in named_work(assignment)
            if work.begun and assignment.published
        ],
    )
    require_confirmation(class_, confirmation)
    with writing(get_db()):
        assignments.delete(get_db(), id)
    flash(f"“{assignment.title}” is deleted.")
    return go_to(_list_with(assignment))


@blueprint.app_template_global()
def drill_form() -> ItemForm:
    """What `assignments/_drill.html` shows. Its menus redraw it with a GET, and its forms POST."""
    return ItemForm(formdata=request.values, count=menu.USUAL_COUNT)


def listing(class_: Class, most: int = 0) -> dict[str, Any]:
    """What `assignments/_list.html` needs: the latest assignments, and how each student stands."""
    db, now = get_db(), answers.now()
    students = [student.learner_id for student in classes.students(db, class_.id)]
    shown = assignments.of_class(db, class_.id)
    if most:
        # The last weeks of a plan would push this week's work off a short list.
        shown = [each for each in shown if not each.plan_id or (each.terms.opens or 0) <= now]
    rows = [
        (each, [work.status for work in class_work(db, each, students).values()])
        for each in shown[-most:]
    ]
    return {"rows": rows, "now": now, "plans": plans.of_class(db, class_.id)}


def _list_with(assignment: Assignment) -> str:
    """The page that lists an assignment: its plan's, or else the class's."""
    if assignment.plan_id:
        return url_for("plans.show", class_id=assignment.class_id, plan_id=assignment.plan_id)
    return url_for("assignments.index", class_id=assignment.class_id)


def _created(class_: Class) -> Assignment:
    """A new assignment: empty, for a unit, or a quick quiz, by the button that was pressed."""
    db, pressed = get_db(), EditorButtons()
    if pressed.empty.data:
        return drafts.create(db, class_, "New assignment")
    if pressed.unit.data is not None:
        if unit := menu.chosen_unit(course(), class_.rules, pressed.unit.data):
            return drafts.ready_made(db, class_, course(), unit)
        raise Invalid("The course has no such unit.")
    due = DueForm().check().moment("due", class_.timezone)
    choice = ItemForm().choice("drill")
    part = menu.read_part(choice, course(), class_.rules)
    title = drafts.unused_title(db, class_, menu.offers(class_.rules)[choice.drill].drill.title)
    with writing(db):
        assignment = drafts.create(db, class_, title, [part], Terms(due=due))
        if pressed.publish.data:
            editing.publish(db, assignment)
    return assignment_in(class_, assignment.id)
