"""Who may see a class. A guest is sent to log in, and to an outsider it does not exist."""

from flask import abort, request

from tutor.store import classes
from tutor.store.classes import Class, Member, Role
from tutor.web.database import get_db
from tutor.web.visitor import require_account

_NO_SUCH = {
    "student": "This class has no such student.",
    "teacher": "This class has no such teacher.",
}
_ONLY_FOR = {
    "student": "This page is for the class's students.",
    "teacher": "This page is for the class's teachers.",
}


def class_and_member(class_id: int) -> tuple[Class, Member]:
    """The class, and the visitor as one of its teachers or students."""
    you = require_account()
    class_ = classes.get(get_db(), class_id)
    member = class_ and classes.member(get_db(), class_id, you.learner_id)
    if not class_ or not member:
        abort(404, "There is no such class, or you are not in it.")
    return class_, member


def teaching(class_id: int) -> Class:
    """The class, if the visitor teaches it."""
    return _in_role(class_id, "teacher")


def enrolled(class_id: int) -> Class:
    """The class, if the visitor is its student."""
    return _in_role(class_id, "student")


def active(class_: Class) -> Class:
    """The class, unless it is archived, in which case the change is refused."""
    if class_.archived:
        abort(409, "This class is archived. A teacher can restore it in its settings.")
    return class_


def active_if_posted(class_: Class) -> Class:
    """For a view that both shows and changes. An archived class can be seen, but takes no POST."""
    return active(class_) if request.method == "POST" else class_


def member_of(class_: Class, learner_id: int, role: Role = "student") -> Member:
    """The student or teacher whom an address names, or else a 404."""
    member = classes.member(get_db(), class_.id, learner_id)
    if not member or member.role != role:
        abort(404, _NO_SUCH[role])
    return member


def _in_role(class_id: int, role: Role) -> Class:
    class_, member = class_and_member(class_id)
    if member.role != role:
        abort(403, _ONLY_FOR[role])
    return class_


def taught_classes() -> list[Class]:
    """The classes that the visitor teaches and that take new assignments."""
    found = classes.memberships(get_db(), require_account().learner_id)
    return [m.class_ for m in found if m.role == "teacher" and not m.class_.archived]
