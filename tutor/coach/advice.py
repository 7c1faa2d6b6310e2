"""The part of the coach that differs from game to game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import ClassVar, NamedTuple

from tutor.coach.remark import Remark
from tutor.coach.routes import Route
from tutor.questions.question import Question
from tutor.rules.core.hands import Hand
from tutor.rules.core.names import Name, counted
from tutor.rules.core.position import Position
from tutor.rules.core.readings import Form
from tutor.rules.core.tiles import Tile
from tutor.rules.logs.replay import ReplayedHand
from tutor.rules.play.actions import Action
from tutor.rules.play.deal import Deal
from tutor.rules.play.endings import END_NAMES, End
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.table.view import View


class Minimum(NamedTuple):
    """How the coach speaks of the least that a hand needs to win."""

    name: str
    """What a win needs, such as "a yaku"."""
    absent: str
    """What a move leaves if it misses that, such as "no yaku"."""
    heading: str
    """The title of the routes toward it."""
    plain: str
    """What a win needs, in everyday words."""
    easiest: str
    """A sentence in everyday words on the easiest way there for a closed hand."""
    skill: str = ""


class SafetyMark(NamedTuple):
    """What the coach puts on a tile of the learner's."""

    id: str
    sign: str
    label: str


class ReviewQuestion(NamedTuple):
    question: Question
    player: int
    """Whose hand it is about."""


Finder = Callable[[ReplayedHand, int], Iterable[ReviewQuestion]]
"""Finds the questions of one kind that a finished hand offers a player."""


class Advice:
    """The advice for a game in which any complete hand wins. A game overrides what it adds."""

    barred: ClassVar[str] = ""
    """The word for a hand that is ready, but barred from winning by what went before."""
    barred_term: ClassVar[str] = ""
    """The id of that word in the glossary."""
    barred_title: ClassVar[str] = ""
    """The title of the remark on it."""
    special_hands: ClassVar[Mapping[Form, str]] = {
        Form.SEVEN_PAIRS: "A special hand: seven pairs",
        Form.THIRTEEN_ORPHANS: "A special hand: every terminal and honour",
        Form.EIGHT_AND_A_HALF_PAIRS: "A special hand: seven pairs and a set",
    }
    finders: ClassVar[Mapping[str, Finder]] = {}
    """What finds this game's own questions in a finished hand, by the kind of drill."""
    topics: ClassVar[str] = "wins and waits"
    """What the questions on a learner's own games are about."""
    following_terms: ClassVar[str] = "dealer"
    """The glossary terms that `what_follows` may use."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules

    # Where a hand stands.

    @property
    def minimum(self) -> Minimum | None:
        return None

    def distance_words(self, shanten: int) -> str:
        return f"{counted(shanten, 'tile')} from ready"

    def worth(self, win: Position) -> tuple[Name | str, ...]:
        """What a win that the referee allows would score, in a few words."""
        return (self.rules.score(win).explain().summary,)

    def routes(self, view: View, hand: Hand, declaring: bool = False) -> Sequence[Route]:
        """The routes for the player's hand, as it is or as a move would leave it. Nearest first."""
        return ()

    def handicap(self, view: View, hand: Hand) -> int | None:
        """How far a hand that is not ready falls short of the minimum. None if that is not near."""
        return 0

    def on_course(self, view: View, discards: Sequence[Tile]) -> Sequence[Tile]:
        """The discards worth weighing, while none of them leaves a wait that would win."""
        return discards

    def is_barred(self, position: Position, passed: Sequence[Tile]) -> bool:
        """Whether a ready hand's discards, or the wins that it `passed`, bar it from winning."""
        return False

    # Warnings.

    def cost_of_passing(self, view: View) -> Remark | None:
        """The warning against letting a winning discard go, if more than that win is lost."""
        return None

    def call_caution(self, view: View, hand: Hand) -> Remark | None:
        """The warning against the call that would make this hand."""
        return None

    def discard_caution(self, view: View, action: Action) -> Remark | None:
        return None

    def threat(self, view: View) -> Remark | None:
        """The warning that another player is about to win."""
        return None

    def safety_marks(self, view: View) -> Mapping[Tile, SafetyMark]:
        return {}

    def hindsight(self, hand: ReplayedHand, step: int, before: View) -> Remark | None:
        """A remark on the move that led to this step, now that the hand's end is known."""
        return None

    def worth_a_step_back(self, view: View) -> str:
        """What may be worth a discard that slows the hand."""
        return "a hand that scores more"

    def closing_questions(self, last: Deal, player: int) -> Iterable[Question]:
        """The questions on a game's last deal."""
        return ()

    # The end of a hand.

    def end_name(self, end: End) -> Name | str:
        return self.rules.words.drawn_hand.capitalize() or END_NAMES[end]

    def reason_terms(self, view: View) -> str:
        """The glossary terms that `reasons` and the name of the hand's end may use."""
        assert view.outcome
        return "" if view.outcome.winners else "exhaustive-draw wall"

    def reasons(self, view: View) -> list[str]:
        """Why the points move as they do. A win's own working says who pays what."""
        assert view.outcome
        return [] if view.outcome.winners else ["The wall ran out. Nobody wins, and nobody pays."]

    def plain_reasons(self, view: View) -> list[str]:
        """Why the points move as they do, in everyday words and without the details."""
        assert view.outcome
        return [] if view.outcome.winners else ["No tiles are left, and no points move."]

    def what_follows(self, view: View) -> str:
        """A sentence on the next hand, for a game that goes on."""
        outcome = view.outcome
        assert outcome
        if not outcome.winners:
            deal = "the dealer deals again" if outcome.dealer_stays else "the deal passes on"
            return f"When nobody wins, {deal}."
        if outcome.dealer_stays:
            return "The dealer won, and so deals again."
        return "The dealer did not win, so the deal passes on."


def advice_for(rules: RuleSet) -> Advice:
    """A game's advice is the `ADVICE` of the module here that has its name, if there is one."""
    return _advice_class(rules.game)(rules)


@cache
def _advice_class(game: str) -> type[Advice]:
    module = f"tutor.coach.{game}"
    return import_module(module).ADVICE if find_spec(module) else Advice
