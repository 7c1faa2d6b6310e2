"""A class's course plan: making it, publishing its weeks together, and moving its start."""

from datetime import date

from flask import Blueprint, abort, flash, request, url_for
from flask.typing import ResponseReturnValue

from tutor.classroom.assignments import planning
from tutor.classroom.assignments.terms import check_year
from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import counted
from tutor.store import assignments, plans
from tutor.store.classes import Class
from tutor.store.plans import CoursePlan
from tutor.web.classroom.assignments.forms import FirstDayForm, PlanForm
from tutor.web.classroom.assignments.lookup import named_work
from tutor.web.classroom.clock import has_passed, long_day, today
from tutor.web.classroom.confirming import Confirmation, TouchedStudent, require_confirmation
from tutor.web.classroom.membership import active, active_if_posted, teaching
from tutor.web.course.learn import course
from tutor.web.database import get_db
from tutor.web.forms import form_page
from tutor.web.htmx import go_to

blueprint = Blueprint("plans", __name__, url_prefix="/classes/<int:class_id>/plans")

_USUAL_WEEKS = 6


@blueprint.route("/new", methods=["GET", "POST"])
def new(class_id: int) -> ResponseReturnValue:
    class_ = active(teaching(class_id))
    if request.method != "POST":
        usual = [unit.slug for unit in course().own_units(class_.rules)]
        form = PlanForm(first_day=today(class_), weeks=_USUAL_WEEKS, units=usual)
        return form_page("plans/new.html", class_=class_, form=form)
    form = PlanForm()
    offered = course().units_for(class_.rules)
    units = [unit for unit in offered if unit.slug in (form.units.data or ())]
    try:
        first_day, weeks = form.check().first_day.data, form.weeks.data
        plan = planning.create(get_db(), class_, course(), units, first_day, weeks)
    except Invalid as error:
        return form_page("plans/new.html", error, class_=class_, form=form)
    return go_to(_address(plan))


@blueprint.get("/<int:plan_id>")
def show(class_id: int, plan_id: int) -> ResponseReturnValue:
    return _page(*_taught_plan(class_id, plan_id))


@blueprint.post("/<int:plan_id>/publish")
def publish(class_id: int, plan_id: int) -> ResponseReturnValue:
    class_, plan = _taught_plan(class_id, plan_id)
    try:
        planning.publish(get_db(), plan)
    except Invalid as error:
        return _page(class_, plan, error)
    flash("Every week is published. Students can begin each one when it opens.")
    return go_to(_address(plan))


@blueprint.post("/<int:plan_id>/move")
def move(class_id: int, plan_id: int) -> ResponseReturnValue:
    class_, plan = _taught_plan(class_id, plan_id)
    try:
        first_day = FirstDayForm().check().first_day.data
        check_year(first_day, "first_day")
        if first_day != plan.first_day:
            _confirm_move(class_, plan, first_day)
        planning.move(get_db(), class_, plan.id, first_day)
    except Invalid as error:
        return _page(class_, plan, error)
    flash(f"The plan starts on {long_day(first_day)}.")
    return go_to(_address(plan))


@blueprint.post("/<int:plan_id>/delete")
def delete(class_id: int, plan_id: int) -> ResponseReturnValue:
    class_, plan = _taught_plan(class_id, plan_id)
    drafts = sum(not each.published for each in assignments.of_plan(get_db(), plan.id))
    confirmation = Confirmation(
        "plan",
        "Delete this plan?",
        f"This deletes {counted(drafts, 'draft')}, and cannot be undone. "
        "Any week that is published stays as an ordinary assignment, with its marks.",
        "Delete the plan",
        _address(plan),
    )
    require_confirmation(class_, confirmation)
    planning.delete(get_db(), plan)
    flash("The plan is deleted.")
    return go_to(url_for("assignments.index", class_id=class_id))


def _confirm_move(class_: Class, plan: CoursePlan, first_day: date) -> None:
    """Ask first if the move changes what students can do at this moment."""
    days, effects, touched = first_day - plan.first_day, [], {}
    for week in assignments.of_plan(get_db(), plan.id):
        opens, due = week.terms.opens, week.terms.due
        new_opens, new_due = (planning.shifted(at, days, class_) for at in (opens, due))
        if not week.published:
            continue
        if has_passed(new_due) and not has_passed(due):
            effects.append(f"“{week.title}” will be past its due time.")
        elif has_passed(opens) and not has_passed(new_opens):
            effects.append(f"“{week.title}” will be shut until it opens again.")
        elif has_passed(due) and not has_passed(new_due):
            effects.append(f"“{week.title}” will no longer be past its due time.")
        else:
            continue
        for name, work in named_work(week):
            if work.status == "begun":
                touched[work.learner_id] = TouchedStudent(name, f"Has begun “{week.title}”.")
    if effects:
        confirmation = Confirmation(
            "move",
            f"Start the plan on {long_day(first_day)}?",
            " ".join([*effects, "Answers that students have given are kept."]),
            "Move the plan",
            _address(plan),
            list(touched.values()),
        )
        require_confirmation(class_, confirmation)


def _taught_plan(class_id: int, plan_id: int) -> tuple[Class, CoursePlan]:
    """A class that the visitor teaches, and its plan. An archived class takes no POST."""
    class_, plan = teaching(class_id), plans.get(get_db(), plan_id)
    if not plan or plan.class_id != class_id:
        abort(404, "This class has no such plan.")
    return active_if_posted(class_), plan


def _page(class_: Class, plan: CoursePlan, error: Invalid | None = None) -> ResponseReturnValue:
    weeks = assignments.of_plan(get_db(), plan.id)
    return form_page(
        "plans/show.html",
        error,
        class_=class_,
        plan=plan,
        weeks=weeks,
        minutes={each.id: planning.minutes_of(course(), each) for each in weeks},
        form=FirstDayForm(first_day=plan.first_day),
    )


def _address(plan: CoursePlan) -> str:
    return url_for("plans.show", class_id=plan.class_id, plan_id=plan.id)
