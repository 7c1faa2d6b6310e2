"""The one page on which a teacher confirms a change that is hard to take back."""

from collections.abc import Sequence
from typing import NamedTuple

from flask import abort, make_response, render_template, request
from wtforms import SelectMultipleField

from tutor.store.classes import Class
from tutor.web.classroom.forms import fields_to_carry
from tutor.web.forms import SiteForm


class TouchedStudent(NamedTuple):
    name: str
    effect: str = ""
    """A sentence on this student's work or account."""


class Confirmation(NamedTuple):
    topic: str
    """A word that tells this confirmation from another that the same form needs."""
    question: str
    consequence: str
    button: str
    back: str
    """The address to which the teacher returns if they say no."""
    touched: Sequence[TouchedStudent] = ()
    returns_form: bool = False
    """Whether saying no posts the form to `back`, so that what was typed is shown again."""


class ConfirmedForm(SiteForm):
    confirmed = SelectMultipleField()
    """The topics to which the teacher has said yes."""


def require_confirmation(class_: Class, confirmation: Confirmation) -> None:
    """Ends the request with the question, unless the teacher has already said yes.

    Saying yes sends the same form to the same address again, with the topic added to it.
    """
    if confirmation.topic in (ConfirmedForm().confirmed.data or ()):
        return
    fields = fields_to_carry(request.form)
    page = render_template("classes/confirm.html", class_=class_, ask=confirmation, fields=fields)
    abort(make_response(page))
