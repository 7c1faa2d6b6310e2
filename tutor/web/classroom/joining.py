"""Joining a class by its code, link or QR code, and the teacher's side of that."""

from flask import Blueprint, current_app, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.accounts.lifecycle import sign_up
from tutor.classroom.classes import change_code, check_joinable, find_by_code, join
from tutor.classroom.text import read_name
from tutor.rules.core.errors import Invalid
from tutor.store import class_lists, classes
from tutor.store.classes import Class
from tutor.store.database import writing
from tutor.web.classroom.forms import JoinForm, SwitchForm
from tutor.web.classroom.membership import active, enrolled, teaching
from tutor.web.database import get_db
from tutor.web.forms import form_page
from tutor.web.htmx import go_to, wants_fragment
from tutor.web.visitor import account, log_in, passwords, require_account

blueprint = Blueprint("joining", __name__)


@blueprint.get("/join")
def enter_code() -> ResponseReturnValue:
    if "code" not in request.args:
        return form_page("classes/code.html")
    try:
        return go_to(url_for(".by_link", code=find_by_code(get_db(), request.args["code"]).code))
    except Invalid as error:
        return form_page("classes/code.html", error)


@blueprint.route("/join/<code>", methods=["GET", "POST"])
def by_link(code: str) -> ResponseReturnValue:
    db, you = get_db(), account()
    try:
        class_ = find_by_code(db, code)
    except Invalid as error:
        return render_template("classes/code.html", error=error), 404
    if you and classes.member(db, class_.id, you.learner_id):
        return go_to(url_for("classes.show", class_id=class_.id))
    try:
        check_joinable(db, class_)
    except Invalid as error:
        return render_template("classes/code.html", error=error), 403
    form = JoinForm()
    if request.method != "POST":
        return form_page("classes/join.html", form=form, class_=class_)
    try:
        _join(class_, form)
    except Invalid as error:
        return form_page("classes/join.html", error, form=form, class_=class_)
    return go_to(url_for("classes.show", class_id=class_.id))


def _join(class_: Class, form: JoinForm) -> None:
    """Join the class. A guest signs up too, with their name as username unless they give one."""
    you = account()
    name = read_name(form.name.data or (you.username if you else ""))
    if not you and current_app.config["SIGNUPS"]:
        username, password = form.username.data, form.password.data
        learner_id = sign_up(get_db(), passwords(), username or name, password)
        with writing(get_db()):
            class_lists.add_signup(get_db(), class_.id, learner_id)
        log_in(learner_id)
    you = require_account()
    join(get_db(), class_, you.learner_id, name)
    flash(f"You have joined. To log in on another device, your username is “{you.username}”.")


@blueprint.post("/classes/<int:class_id>/leave")
def leave(class_id: int) -> ResponseReturnValue:
    class_ = enrolled(class_id)
    with writing(get_db()):
        classes.remove_member(get_db(), class_id, require_account().learner_id, left=True)
    flash(f"You have left {class_.name}. Your progress is still yours.")
    return go_to(url_for("classes.index"))


@blueprint.get("/classes/<int:class_id>/invite")
def projector(class_id: int) -> str:
    class_ = teaching(class_id)
    students = sorted(classes.students(get_db(), class_id), key=lambda student: -student.joined)
    template = "classes/arrivals.html" if wants_fragment() else "classes/projector.html"
    return render_template(template, class_=class_, students=students)


@blueprint.post("/classes/<int:class_id>/joining")
def open_or_close(class_id: int) -> ResponseReturnValue:
    active(teaching(class_id))
    with writing(get_db()):
        classes.change(get_db(), class_id, joining=SwitchForm().open.data)
    return go_to(url_for("classes.show", class_id=class_id))


@blueprint.post("/classes/<int:class_id>/code")
def new_code(class_id: int) -> ResponseReturnValue:
    change_code(get_db(), active(teaching(class_id)))
    flash("The class has a new code. The old code, link and QR code no longer work.")
    return go_to(url_for("classes.show", class_id=class_id))
