"""What an assignment's title, times and options may be."""

from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from tutor.classroom.text import LONGEST_NAME, read_paragraphs, tidy
from tutor.rules.core.errors import Invalid
from tutor.store.assignments import Terms

COUNTS = {"best": "The best", "last": "The last", "first": "The first"}
SHOWN = {"at_once": "After each question", "finished": "On finishing", "due": "After the due time"}
MOST_ATTEMPTS = 20
MOST_MINUTES = 600
MOST_WEIGHT = 100
MOST_OFFLINE_MARKS = 1000
LONGEST_NOTE = 1000
START_OF_DAY, END_OF_DAY = time(0, 0), time(23, 59)


def read_title(typed: str) -> str:
    title = tidy(typed)
    if not 0 < len(title) <= LONGEST_NAME:
        raise Invalid(f"Give a title of up to {LONGEST_NAME} characters.", "title")
    return title


def read_note(typed: str) -> str:
    too_long = "A note can have at most {longest:,} characters."
    return read_paragraphs(typed, LONGEST_NOTE, "note", too_long)


def check_terms(terms: Terms) -> None:
    if terms.opens and terms.due and terms.due <= terms.opens:
        raise Invalid("The due time must come after the opening time.", "due")
    if terms.shown == "due" and not terms.due:
        raise Invalid("Answers are to be shown after the due time, so give one.", "due")


def check_year(day: date, field: str) -> None:
    if not 2000 <= day.year <= 2200:
        raise Invalid(f"The year {day.year} cannot be meant. Give all four digits.", field)


def moment(day: date | None, hour: time | None, usual: time, zone: str, field: str) -> float | None:
    """A day and an hour on the class's clock, as a timestamp. None if no day is given."""
    hour = hour or usual
    if not day:
        if hour != usual:
            raise Invalid(f"Give a day to go with {hour:%H:%M}, or clear the time.", field)
        return None
    check_year(day, field)
    wall = datetime.combine(day, hour, ZoneInfo(zone))
    if datetime.fromtimestamp(wall.timestamp(), wall.tzinfo).time() != wall.time():
        raise Invalid(f"The clocks go forward that day, and skip {wall:%H:%M}.", field)
    return wall.timestamp()
