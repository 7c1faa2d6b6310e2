"""The forms of a live quiz."""

from wtforms import BooleanField, IntegerField
from wtforms.validators import AnyOf

from tutor.classroom.live.leaders import TEAMS
from tutor.store.live_quizzes import LiveOptions
from tutor.web.forms import SiteForm, button, text

SOURCES = {
    "drill": "A drill",
    "unit": "A unit of the course",
    "own": "Your own questions",
    "mistakes": "The class’s commonest mistakes",
}
COUNTDOWNS = {0: "None", **{n: f"{n} seconds" for n in (10, 20, 30, 45, 60, 90, 120)}}
TEAM_COUNTS = {0: "No teams", **{n: f"{n} teams" for n in range(2, len(TEAMS) + 1)}}


def _number_from(choices: dict[int, str], message: str) -> IntegerField:
    validators = [AnyOf(choices, message)]
    return IntegerField(default=0, validators=validators, invalid_value_message=message)


class LiveStartForm(SiteForm):
    """`ItemForm` reads the choice of a drill, or of the teacher's own questions."""

    source = text(default="drill")
    unit = text()
    seconds = _number_from(COUNTDOWNS, "Choose a countdown from the list.")
    teams = _number_from(TEAM_COUNTS, "Choose a number of teams from the list.")
    visitors = BooleanField()
    leaderboard = BooleanField()
    graded = BooleanField()
    refresh = button()

    def options(self) -> LiveOptions:
        self.check()
        chosen = LiveOptions(**{name: self[name].data for name in LiveOptions._fields})
        return chosen._replace(seconds=chosen.seconds or None)


class LiveStepForm(SiteForm):
    step = IntegerField()
    """The quiz's step as the teacher's screen showed it."""
    follow_up = button()


class LivePeopleForm(SiteForm):
    visitors = button()
    """Let visitors in. Sending the form without it keeps new ones out."""
    restore = button()
    """Let a removed player back in."""


class LivePlayerForm(SiteForm):
    nickname = text()
    number = IntegerField()
    """The number of the question that is answered."""
