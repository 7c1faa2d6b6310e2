"""The forms for a class's settings and people, and what the classroom's other forms share."""

import hashlib
import json

from werkzeug.datastructures import MultiDict
from wtforms import TextAreaField

from tutor.accounts.settings import read_time_zone
from tutor.classroom.text import read_name, read_notice
from tutor.web.account.forms import CredentialsForm, RulesForm
from tutor.web.forms import SiteForm, button, text, whole_number


class ClassForm(RulesForm):
    name = text(read_name)
    timezone = text(read_time_zone)
    pass_mark = whole_number(100)
    notice = TextAreaField(default="", filters=[read_notice])


class StudentForm(SiteForm):
    name = text(read_name)


class JoinForm(CredentialsForm):
    """A guest who joins a class signs up in the same step."""

    name = text()


class TeacherForm(SiteForm):
    username = text()


class SwitchForm(SiteForm):
    """The buttons that turn something on. Sending the form without one turns it off."""

    open = button()
    """Let students join."""
    restore = button()
    """Bring a class back from the archive."""
    count = button()
    """Make excused work count again."""


def digest(*values: object) -> str:
    """A hash of what some fields were drawn with, by which to tell whether they were changed.

    Fields that were left alone are not saved, so they cannot undo what another tab has saved since.
    """
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()[:16]


def fields_to_carry(fields: MultiDict[str, str]) -> list[tuple[str, str]]:
    """A form's fields, for another form to send again. That one has its own token and nonce."""
    return [pair for pair in fields.items(multi=True) if pair[0] not in ("csrf_token", "nonce")]
