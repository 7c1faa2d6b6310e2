"""Riichi's advice, as the coach asks for it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from tutor.coach.advice import Advice, Finder, Minimum, SafetyMark
from tutor.coach.commentary import who
from tutor.coach.refusals import SKILLS
from tutor.coach.remark import Remark
from tutor.coach.riichi import cautions, questions, results, threats
from tutor.coach.riichi.deal_ins import avoidable_deal_in
from tutor.coach.riichi.routes import routes
from tutor.coach.routes import Route
from tutor.drills.riichi.all_last.drill import last_hand_question
from tutor.questions.question import Question
from tutor.rules.core.hands import Hand
from tutor.rules.core.names import Name
from tutor.rules.core.position import Position
from tutor.rules.core.readings import Form
from tutor.rules.core.tiles import Tile
from tutor.rules.games.riichi.play.furiten import furiten_objection
from tutor.rules.games.riichi.rule_set import RiichiRules
from tutor.rules.games.riichi.scoring.catalogue import ALL_YAKU
from tutor.rules.games.riichi.scoring.naming import say
from tutor.rules.games.riichi.scoring.working import reading_values
from tutor.rules.logs.replay import ReplayedHand
from tutor.rules.play.actions import Action
from tutor.rules.play.deal import Deal
from tutor.rules.table.view import View

_A_YAKU = Minimum(
    "a yaku",
    "no yaku",
    "Yaku within reach",
    "a scoring pattern",
    "The easiest is to draw every tile yourself.",
    SKILLS["no_yaku"],
)


class RiichiAdvice(Advice):
    rules: RiichiRules
    barred = barred_term = "furiten"
    barred_title = "You are furiten"
    special_hands: ClassVar[Mapping[Form, str]] = {
        Form.SEVEN_PAIRS: say("A special hand: {chiitoitsu}"),
        Form.THIRTEEN_ORPHANS: say("A special hand: {kokushi}"),
    }
    finders: ClassVar[Mapping[str, Finder]] = {
        "furiten": questions.furiten,
        "safety": questions.safety,
    }
    topics = "wins, waits, furiten, deal-ins and last hand"
    following_terms = "dealer tenpai counter riichi deposit"

    @property
    def minimum(self) -> Minimum:
        return _A_YAKU

    def distance_words(self, shanten: int) -> str:
        return f"{super().distance_words(shanten)} ({shanten}-shanten)"

    def worth(self, win: Position) -> tuple[Name, ...]:
        lines = reading_values(win, self.rules)[0].han_lines
        return tuple(ALL_YAKU[line.id].name for line in lines if line.id in ALL_YAKU)

    def routes(self, view: View, hand: Hand, declaring: bool = False) -> Sequence[Route]:
        return routes(view, hand, declaring)

    def handicap(self, view: View, hand: Hand) -> int | None:
        # A closed hand always has tsumo for a yaku.
        return 0 if hand.closed else min((r.distance for r in routes(view, hand)), default=None)

    def is_barred(self, position: Position, passed: Sequence[Tile]) -> bool:
        return bool(furiten_objection(position.hand, position.discards, passed))

    def cost_of_passing(self, view: View) -> Remark:
        return cautions.declined_ron(view)

    def call_caution(self, view: View, hand: Hand) -> Remark | None:
        return cautions.no_yaku(view, hand)

    def discard_caution(self, view: View, action: Action) -> Remark | None:
        return cautions.furiten(view, action, self.rules)

    def threat(self, view: View) -> Remark | None:
        return threats.rival_riichi(view)

    def safety_marks(self, view: View) -> Mapping[Tile, SafetyMark]:
        return threats.safety_marks(view)

    def hindsight(self, hand: ReplayedHand, step: int, before: View) -> Remark | None:
        return avoidable_deal_in(hand, step, before)

    def worth_a_step_back(self, view: View) -> str:
        rivals = [who(view, n) for n, seat in enumerate(view.seats) if seat.riichi]
        return f"safety against {rivals[0]}’s riichi" if rivals else "a yaku or for safety"

    def closing_questions(self, last: Deal, player: int) -> Iterable[Question]:
        return filter(None, [last_hand_question(last, player, self.rules)])

    def reason_terms(self, view: View) -> str:
        return results.reason_terms(view)

    def reasons(self, view: View) -> list[str]:
        return results.reasons(view, self.rules)

    def plain_reasons(self, view: View) -> list[str]:
        return results.plain_reasons(view)

    def what_follows(self, view: View) -> str:
        return results.what_follows(view)
