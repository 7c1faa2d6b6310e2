"""Days and times on a class's clock."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from flask import Blueprint

from tutor.learning import answers
from tutor.store.classes import Class

blueprint = Blueprint("clock", __name__)


@blueprint.app_template_filter()
def when(at: float, class_: Class) -> str:
    """A time in the class's time zone, such as "Fri 8 Jan, 18:00 GMT"."""
    local = datetime.fromtimestamp(at, ZoneInfo(class_.timezone))
    year = "" if local.year == today(class_).year else f" {local.year}"
    return f"{local:%a} {local.day} {local:%b}{year}, {local:%H:%M %Z}"


@blueprint.app_template_filter()
def long_day(day: date) -> str:
    """A day in full, such as "Monday 2 March 2026"."""
    return f"{day:%A} {day.day} {day:%B %Y}"


def today(class_: Class) -> date:
    return datetime.fromtimestamp(answers.now(), ZoneInfo(class_.timezone)).date()


@blueprint.app_template_global()
def has_passed(at: float | None) -> bool:
    return at is not None and at <= answers.now()
