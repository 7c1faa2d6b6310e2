"""A learner's practice over time, by their own clock."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from sqlite_utils import Database

from tutor.learning import answers
from tutor.store import standings
from tutor.store.standings import PracticeTotals

WEEKS = 26
_ONE_DAY = timedelta(days=1)


@dataclass(frozen=True)
class PracticeHistory:
    first_day: date
    """The Monday on which it begins."""
    today: date
    days: Mapping[date, PracticeTotals]
    """The totals of each day with any practice, in order."""
    quarter_hours: Mapping[datetime, PracticeTotals]

    @property
    def streak(self) -> int:
        """Days in a row, back to the first day at most. Today cannot break it yet."""
        day = last = self.today if self.today in self.days else self.today - _ONE_DAY
        while day in self.days:
            day -= _ONE_DAY
        return (last - day).days


def history_of(db: Database, learner_id: int, timezone: str) -> PracticeHistory:
    zone = ZoneInfo(timezone)
    today = datetime.fromtimestamp(answers.now(), zone).date()
    first_day = today - timedelta(days=today.weekday(), weeks=WEEKS - 1)
    since = datetime.combine(first_day, datetime.min.time(), zone).timestamp()
    days: dict[date, PracticeTotals] = {}
    quarter_hours: dict[datetime, PracticeTotals] = {}
    for start, totals in standings.quarter_hours(db, learner_id, since).items():
        moment = datetime.fromtimestamp(start, zone)
        quarter_hours[moment] = totals
        days[moment.date()] = totals.plus(days.get(moment.date(), PracticeTotals()))
    return PracticeHistory(first_day, today, days, quarter_hours)
