"""Where things go in the pictures of a learner's practice. The templates draw them."""

from bisect import bisect_left
from collections.abc import Mapping
from datetime import date, timedelta
from math import ceil
from typing import NamedTuple

from tutor.learning.history import PracticeHistory
from tutor.store.standings import PracticeTotals

_MOST_POINTS = 30
_FEWEST_DAYS = 3
# The most answers in a day for each shade of the calendar but the darkest.
SHADES = (0, 9, 29, 59)


class Point(NamedTuple):
    label: str
    value: int
    x: float
    y: float
    """The distance down from the plot's top left, as a percentage. `x` is the distance across."""


class Chart(NamedTuple):
    points: list[Point]
    top: int
    unit: str


class Day(NamedTuple):
    date: date
    week: int
    totals: PracticeTotals
    shade: int


def latest_periods(history: PracticeHistory) -> dict[str, PracticeTotals]:
    """The latest days of practice, or its quarters of an hour while there are few days."""
    if len(history.days) >= _FEWEST_DAYS:
        labelled = [(f"{day.day} {day:%b}", totals) for day, totals in history.days.items()]
    else:
        labelled = [(f"{at.day} {at:%b, %H:%M}", e) for at, e in history.quarter_hours.items()]
    return dict(labelled[-_MOST_POINTS:])


def accuracy(periods: Mapping[str, PracticeTotals]) -> Chart:
    shares = {label: round(100 * e.correct / e.answered) for label, e in periods.items()}
    return _chart(shares, 100, "%")


def speed(periods: Mapping[str, PracticeTotals]) -> Chart:
    seconds = {label: round(e.seconds / e.timed) for label, e in periods.items() if e.timed}
    return _chart(seconds, 10 * ceil(max([1, *seconds.values()]) / 10), " s")


def calendar(history: PracticeHistory) -> list[Day]:
    days = []
    for number in range((history.today - history.first_day).days + 1):
        day = history.first_day + timedelta(days=number)
        totals = history.days.get(day, PracticeTotals())
        days.append(Day(day, number // 7, totals, bisect_left(SHADES, totals.answered)))
    return days


def _chart(values: Mapping[str, int], top: int, unit: str) -> Chart:
    gaps = len(values) - 1
    points = [
        Point(
            label,
            value,
            round(100 * n / gaps, 1) if gaps else 50,
            round(100 - 100 * value / top, 1),
        )
        for n, (label, value) in enumerate(values.items())
    ]
    return Chart(points, top, unit)
