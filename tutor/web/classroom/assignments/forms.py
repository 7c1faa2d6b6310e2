"""The forms of assignments. The editor's is in parts, and each button reads the ones it needs."""

from collections.abc import Mapping
from dataclasses import fields
from datetime import datetime, time
from typing import Any, Self
from zoneinfo import ZoneInfo

from wtforms import (
    BooleanField,
    DateField,
    IntegerField,
    SelectMultipleField,
    StringField,
    TextAreaField,
    TimeField,
)
from wtforms.validators import AnyOf, InputRequired, Optional

from tutor.classroom.assignments import terms
from tutor.classroom.assignments.drafts import MOST_QUESTIONS
from tutor.classroom.assignments.menu import MenuChoice
from tutor.classroom.assignments.planning import MOST_WEEKS
from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import listed
from tutor.store.allowances import Extension
from tutor.store.assignments import Assignment, Terms
from tutor.web.classroom.forms import digest
from tutor.web.forms import SiteForm, button, text, whole_number

_DAY = "Give a day such as 2027-03-14."
_DAY_AND_TIME = "Give a day such as 2027-03-14, and a time such as 18:30."


def _day() -> DateField:
    return DateField(validators=[Optional()], invalid_value_message=_DAY_AND_TIME)


def _hour(usual: time) -> TimeField:
    return TimeField(
        validators=[Optional()],
        format=["%H:%M", "%H:%M:%S"],
        default=usual,
        invalid_value_message=_DAY_AND_TIME,
    )


def _one_of(name: str, known: Mapping[str, str]) -> StringField:
    """One of some choices. If none is sent, it is the first."""
    first, message = next(iter(known)), f"For “{name}”, choose {listed(list(known), 'or')}."
    return StringField(validators=[AnyOf(known, message)], filters=[lambda sent: sent or first])


class _TimesForm(SiteForm):
    """A form with times, each given as a day in `NAME` and an hour in `NAME_time`."""

    def check(self) -> Self:
        try:
            return super().check()
        except Invalid as error:
            # The page shows a day and its hour as one field.
            raise Invalid(str(error), error.field and error.field.removesuffix("_time")) from None

    def moment(self, name: str, zone: str) -> float | None:
        hour = self[f"{name}_time"]
        return terms.moment(self[name].data, hour.data, hour.default, zone, name)

    @property
    def typed(self) -> dict[str, Any]:
        shown = super().typed.items()
        return {name: f"{at:%H:%M}" if isinstance(at, time) else at for name, at in shown}


class DueForm(_TimesForm):
    due = _day()
    due_time = _hour(terms.END_OF_DAY)


class TermsForm(_TimesForm):
    title = text(terms.read_title)
    note = TextAreaField(default="", filters=[terms.read_note])
    opens = _day()
    opens_time = _hour(terms.START_OF_DAY)
    due = _day()
    due_time = _hour(terms.END_OF_DAY)
    late = BooleanField()
    attempts = whole_number(terms.MOST_ATTEMPTS)
    counts = _one_of("counts", terms.COUNTS)
    minutes = whole_number(terms.MOST_MINUTES)
    hints = BooleanField()
    shown = _one_of("shown", terms.SHOWN)
    own = BooleanField()
    repeats = BooleanField()
    weight = whole_number(terms.MOST_WEIGHT, least=0)
    offline_marks = whole_number(terms.MOST_OFFLINE_MARKS)
    as_drawn = text()
    """A hash of the values with which the form was drawn."""

    @classmethod
    def showing(cls, assignment: Assignment, zone: str) -> Self:
        """The form as it was sent, or else as the assignment is stored."""
        if (sent := cls()).was_sent:
            return sent
        values = {**assignment.terms._asdict(), "title": assignment.title, "note": assignment.note}
        for name in ("opens", "due"):
            if at := values[name]:
                local = datetime.fromtimestamp(at, ZoneInfo(zone))
                values |= {name: local.date(), f"{name}_time": local.time()}
        return cls(formdata=None, data=values)

    @property
    def typed(self) -> dict[str, Any]:
        # A weight of 0 is a choice, where 0 in another field means that it is empty.
        return super().typed | ({"weight": "0"} if self.weight.data == 0 else {})

    @property
    def was_sent(self) -> bool:
        return bool(self.title.raw_data)

    def chosen_terms(self, zone: str) -> Terms:
        """Raises `Invalid` if any field is wrong, or if the times do not agree."""
        self.check()
        values = {name: self[name].data for name in Terms._fields}
        values |= {name: self.moment(name, zone) for name in ("opens", "due")}
        values |= {name: values[name] or 0 for name in ("attempts", "offline_marks")}
        values["weight"] = 1 if values["weight"] is None else values["weight"]
        chosen = Terms(**values)
        terms.check_terms(chosen)
        return chosen


class OfflineWorkForm(SiteForm):
    """A new column of the gradebook, for work on paper."""

    title = text(terms.read_title)
    offline_marks = whole_number(terms.MOST_OFFLINE_MARKS, required=True)


class FirstDayForm(SiteForm):
    first_day = DateField(validators=[InputRequired(_DAY)], invalid_value_message=_DAY)


class PlanForm(FirstDayForm):
    weeks = whole_number(MOST_WEEKS, required=True)
    units = SelectMultipleField(validate_choice=False)


class ExtensionForm(_TimesForm):
    student = IntegerField(validators=[Optional()])
    until = _day()
    until_time = _hour(terms.END_OF_DAY)
    extra = whole_number(terms.MOST_MINUTES)
    usual_time = IntegerField(validators=[Optional()])
    """The student whose extension is to go, whoever is chosen in `student`."""

    def extension(self, zone: str) -> Extension:
        return Extension(self.check().moment("until", zone), self.extra.data or 0)


class ItemForm(SiteForm):
    """What to add to an assignment: a drill's questions, a lesson or its questions, or a scene."""

    what = text()
    drill = text()
    count = whole_number(MOST_QUESTIONS)
    level = text()
    aim = text()
    find = text()
    """The search of the menu of aims."""
    lesson = text()
    scene = text()
    own_question = SelectMultipleField(default=(), validate_choice=False)

    def choice(self, what: str = "") -> MenuChoice:
        values = {field.name: self[field.name].data for field in fields(MenuChoice)}
        values["what"] = what or self.what.data or "drill"
        if values["what"] == "drill":
            self.check()
        return MenuChoice(**values)


class EditorButtons(SiteForm):
    """Which button was pressed, and what goes with it."""

    refresh = button()
    publish = button()
    preview = button()
    remove = button()
    empty = button()
    unit = StringField()
    """The unit of the course to make a ready-made assignment from."""
    detour = text()
    """The page to go to once the assignment is saved."""
    to = IntegerField()
    """The class to copy the assignment to."""
    find = text()
    found = text()
    """The search of the focus menu as it is typed, and as it was when the menu was drawn."""

    @property
    def redraws(self) -> bool:
        """Whether to show the page again and change nothing.

        Without JavaScript, Enter in the search box presses the form's first button, which has no
        name. So a new search that comes with no named button is a wish to search.
        """
        named = self.publish.data or self.preview.data or self.detour.data
        return bool(self.refresh.data or (self.find.data != self.found.data and not named))


class HandForm(SiteForm):
    to = text()
    """A class's id, and after a slash the id of one of its assignments."""
    kind = text()


class PreviewForm(SiteForm):
    hints = IntegerField()


class SittingForm(SiteForm):
    """Which of a student's attempts a form is about, and which of its questions."""

    number = IntegerField(default=1)
    place = IntegerField(default=-1)


def terms_digest(title: str, note: str, chosen: Terms) -> str:
    # SQLite gives back 1 for True, and a time may be stored with seconds that no field shows.
    options = chosen._replace(opens=(chosen.opens or 0) // 60, due=(chosen.due or 0) // 60)
    return digest(
        title, note, [each if isinstance(each, str) else int(each or 0) for each in options]
    )
