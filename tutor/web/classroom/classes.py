"""A learner's classes, a class's front page, and its settings."""

from collections.abc import Iterable

from flask import Blueprint, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.accounts.settings import time_zones
from tutor.classroom import deletion
from tutor.classroom.classes import (
    add_teacher,
    check_teacher_can_go,
    create,
    remove_teacher,
)
from tutor.classroom.logins import cards
from tutor.rules.core.errors import Invalid
from tutor.rules.games.registry import preset
from tutor.store import classes
from tutor.store.classes import Class, Membership
from tutor.store.database import writing
from tutor.web.classroom.assignments.teaching import listing
from tutor.web.classroom.confirming import Confirmation, TouchedStudent, require_confirmation
from tutor.web.classroom.forms import ClassForm, SwitchForm, TeacherForm
from tutor.web.classroom.membership import active, class_and_member, member_of, teaching
from tutor.web.database import get_db
from tutor.web.forms import form_page
from tutor.web.htmx import go_to
from tutor.web.security import never_cache
from tutor.web.visitor import account, passwords, require_account, settings

blueprint = Blueprint("classes", __name__, url_prefix="/classes")

_SETTINGS = ("name", "timezone", "pass_mark", "notice")


@blueprint.before_app_request
def _never_stored() -> None:
    """No browser keeps a class's page.

    The next user of a shared computer must not find marks or passwords with Back, and a student
    who goes back during a quiz must see it as it now stands.
    """
    if request.path.split("/")[1] in ("classes", "join", "live"):
        never_cache()


@blueprint.app_template_global()
def memberships() -> list[Membership]:
    you = account()
    return classes.memberships(get_db(), you.learner_id) if you else []


@blueprint.app_template_filter()
def menu_of(items: Iterable[object], value: str, label: str) -> list[tuple[object, object]]:
    """The options for the `select` macro, from two attributes of each item."""
    return [(getattr(item, value), getattr(item, label)) for item in items]


@blueprint.get("", strict_slashes=False)
def index() -> ResponseReturnValue:
    return form_page("classes/index.html")


@blueprint.route("/new", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    you, own = require_account(), settings()
    form = ClassForm(rules=own.rules.id, timezone=own.timezone)
    if request.method != "POST":
        return form_page("classes/new.html", form=form, zones=time_zones())
    try:
        form.check()
        rules = preset(form.rules.data or own.rules.id)
        # The teacher's own rule set comes with their house rules.
        rules = own.rules if rules.id == own.rules.id else rules
        class_ = create(get_db(), you, form.name.data, rules, form.timezone.data)
    except Invalid as error:
        return form_page("classes/new.html", error, form=form, zones=time_zones())
    return go_to(url_for(".show", class_id=class_.id))


@blueprint.get("/<int:class_id>")
def show(class_id: int) -> str:
    class_, you = class_and_member(class_id)
    db = get_db()
    if you.role == "student":
        teachers = classes.teachers(db, class_id)
        return render_template("classes/student.html", class_=class_, you=you, teachers=teachers)
    students = classes.students(db, class_id)
    latest = listing(class_, most=3)
    return render_template("classes/teacher.html", class_=class_, students=students, **latest)


@blueprint.route("/<int:class_id>/settings", methods=["GET", "POST"])
def edit(class_id: int) -> ResponseReturnValue:
    class_ = teaching(class_id)
    if request.method != "POST":
        return _settings_page(class_)
    active(class_)
    try:
        form = _settings_form(class_).check()
        rules = form.chosen_rules(classes.kept_card(get_db(), class_id)) or class_.rules
    except Invalid as error:
        return _settings_page(class_, error)
    with writing(get_db()):
        classes.change(get_db(), class_id, rules=rules, **{n: form[n].data for n in _SETTINGS})
    return _back_to_settings(class_, "The class's settings are saved.")


@blueprint.post("/<int:class_id>/archive")
def archive(class_id: int) -> ResponseReturnValue:
    class_, archived = teaching(class_id), not SwitchForm().restore.data
    with writing(get_db()):
        classes.change(get_db(), class_id, archived=archived)
    news = "The class is archived." if archived else "The class is restored."
    return _back_to_settings(class_, news)


@blueprint.post("/<int:class_id>/delete")
def delete(class_id: int) -> ResponseReturnValue:
    class_, db = teaching(class_id), get_db()
    deletion.check_deletable(db, class_)
    unused = deletion.unused_logins(db, class_)
    confirmation = Confirmation(
        "class",
        f"Delete {class_.name}?",
        "This cannot be undone. The class has no work in it. "
        "Its code stops working, and it goes for all of its teachers and students.",
        "Delete the class",
        url_for(".edit", class_id=class_id),
        [
            TouchedStudent(
                student.name,
                "Their login has never been used, and is deleted."
                if student.learner_id in unused
                else "They keep their account.",
            )
            for student in classes.students(db, class_id)
        ],
    )
    require_confirmation(class_, confirmation)
    deletion.delete(db, class_)
    flash(f"{class_.name} is deleted.")
    return go_to(url_for(".index"))


@blueprint.post("/<int:class_id>/teachers")
def add_co_teacher(class_id: int) -> ResponseReturnValue:
    class_ = teaching(class_id)
    try:
        added = add_teacher(get_db(), class_, TeacherForm().username.data)
    except Invalid as error:
        return _settings_page(class_, error)
    return _back_to_settings(class_, f"{added.username} now teaches this class with you.")


@blueprint.post("/<int:class_id>/teachers/<int:learner_id>/remove")
def remove_co_teacher(class_id: int, learner_id: int) -> ResponseReturnValue:
    class_, you = teaching(class_id), require_account().learner_id
    teacher = member_of(class_, learner_id, "teacher")
    check_teacher_can_go(get_db(), class_, learner_id, by=you)
    confirmation = Confirmation(
        "teacher",
        f"Take {teacher.username} off this class?",
        "The class, its assignments and all its marks stay with the other teachers. "
        f"Only one of them can add {teacher.username} again.",
        "Stop teaching" if learner_id == you else "Remove the teacher",
        url_for(".edit", class_id=class_id),
    )
    require_confirmation(class_, confirmation)
    remove_teacher(get_db(), class_, learner_id, by=you)
    if learner_id != you:
        news = f"{teacher.username} no longer teaches this class."
        if any(card.password for card in cards(get_db(), passwords(), class_).values()):
            news += " They could see the login cards, which you can renew under Students."
        return _back_to_settings(class_, news)
    flash(f"You no longer teach {class_.name}.")
    return go_to(url_for(".index"))


def _settings_form(class_: Class) -> ClassForm:
    """The class's settings. A field that is not sent keeps the value that it has."""
    return ClassForm(**{name: getattr(class_, name) for name in _SETTINGS})


def _settings_page(class_: Class, error: Invalid | None = None) -> ResponseReturnValue:
    teachers = classes.teachers(get_db(), class_.id)
    return form_page(
        "classes/settings.html",
        error,
        class_=class_,
        form=_settings_form(class_),
        why_kept=deletion.why_kept(get_db(), class_),
        teacher_form=TeacherForm(),
        teachers=teachers,
        zones=time_zones(),
    )


def _back_to_settings(class_: Class, message: str) -> ResponseReturnValue:
    flash(message)
    return go_to(url_for(".edit", class_id=class_.id))
