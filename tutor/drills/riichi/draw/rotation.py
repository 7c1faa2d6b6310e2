"""The question of how the next hand begins: its dealer, counters and deposits."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from tutor.drills.riichi.draw.drill import WALL_IS_EMPTY
from tutor.drills.riichi.draw.settling import SettlingQuestion
from tutor.figures.basic import Figure, StepsFigure
from tutor.figures.table import bare_seats
from tutor.questions import pads
from tutor.questions.drill import Hint, hint
from tutor.questions.fields import Answer, ChoiceField, Field, NumberField
from tutor.questions.wrong_rules import WrongAnswer, WrongRules
from tutor.rules.core.names import listed
from tutor.rules.core.tiles import Wind
from tutor.rules.games.riichi.play.rotation import dealer_stays, next_deal
from tutor.rules.play.deal import Deal
from tutor.rules.play.endings import END_NAMES, End
from tutor.rules.scoring.explanation import Step

# By whether somebody won, and whether the dealer stays.
_WHO_DEALS = {
    (True, True): "The dealer won, and so deals again.",
    (True, False): "The dealer did not win, so the deal passes to South, on the dealer’s right.",
    (False, True): "The dealer is tenpai, and so deals again.",
    (False, False): "The dealer is noten, so the deal passes to South, on the dealer’s right.",
}


class NextHandQuestion(SettlingQuestion):
    """What follows a hand. `seats` won it or were tenpai, and `asks` names the fields."""

    task = "next"

    @cached_property
    def deal(self) -> Deal:
        data = self.data
        scores = (0,) * len(self.rules.seats)
        return Deal(scores, Wind(data["round"]), data["dealer"], data["honba"], data["sticks"])

    @property
    def end(self) -> End:
        return End(self.data["end"])

    @property
    def stays(self) -> bool:
        return dealer_stays(self.end, self.seats_in("seats"))

    @property
    def text(self) -> str:
        happened = {
            End.WIN: f"{listed([seat.tile.name for seat in self.seats_in('seats')])} wins.",
            End.EXHAUSTIVE: WALL_IS_EMPTY,
        }.get(self.end, f"The hand is called off: {END_NAMES[self.end].english.lower()}.")
        if self.data["asks"] == ["deals"]:
            return f"{happened} Who deals next?"
        return f"{happened} How does the next hand begin?"

    def figures(self, revealed: bool = False) -> Sequence[Figure]:
        counts = {"Hand": self.deal.name, "Counters": str(self.deal.honba)}
        if "sticks" in self.data["asks"]:
            counts["Old deposits"] = str(self.deal.sticks)
        named = self.seats_in("seats")
        says = dict.fromkeys(named, "Wins")
        if self.end is End.EXHAUSTIVE:
            says = {seat: "Tenpai" if seat in named else "Noten" for seat in self.rules.seats}
        return [
            self.heading(counts),
            bare_seats(self.viewer, self.rules.seats, says, self.seats_in("riichi")),
        ]

    def fields(self) -> Sequence[Field]:
        seats = self.rules.seats
        hands = [Deal((), round, n) for round in seats[:2] for n in range(len(seats))]
        fields = (
            ChoiceField("deals", "The next dealer now sits", {s.value: s.tile.name for s in seats}),
            ChoiceField("next", "The next hand", {_id_of(hand): hand.name for hand in hands}),
            NumberField("honba", "Counters", pad=pads.COUNT),
            NumberField("sticks", "Deposits", pad=pads.COUNT),
        )
        return [field for field in fields if field.name in self.data["asks"]]

    def key(self) -> Answer:
        return self._answer(self._next(self.stays))

    def reasons(self) -> Sequence[Figure]:
        deal, end, after = self.deal, self.end, self._next(self.stays)
        if end.abortive:
            dealer = "After an abortive draw the dealer always stays."
        else:
            dealer = _WHO_DEALS[end is End.WIN, self.stays]
        if end is not End.WIN:
            counters = "Every draw adds a counter, whether the dealer stays or not."
        else:
            counters = (
                "A dealer’s win adds one." if self.stays else "A non-dealer’s win clears them."
            )
        sticks = (
            "The winner takes every deposit."
            if end is End.WIN
            else f"Deposits wait for a winner: {deal.sticks} from before, "
            f"and {len(self.seats_in('riichi'))} from this hand."
        )
        turned = " Everyone has dealt, so the round wind moves on." * (after.round != deal.round)
        steps = {
            "deals": Step("Dealer", dealer, deal.seat(after.dealer).tile.name),
            "next": Step("Next hand", dealer + turned, after.name),
            "honba": Step("Counters", counters, str(after.honba)),
            "sticks": Step("Deposits", sticks, str(after.sticks)),
        }
        return [StepsFigure([steps[name] for name in self.data["asks"]])]

    def hints(self) -> Sequence[Hint]:
        dealer = hint("The dealer", "Look only at East. Did East win, or end the hand tenpai?")
        if self.end.abortive:
            dealer = hint("The dealer", "A hand that is called off counts as not yet played.")
        counters = hint(
            "Counters", "They go up or back to none. Only one kind of ending clears them."
        )
        return [dealer, counters] if "honba" in self.data["asks"] else [dealer]

    wrong_rules = WrongRules[Any, WrongAnswer]()

    @wrong_rules("keep a noten dealer after a draw", "draw.dealer")
    def dealer_stays_on_any_draw(self) -> Iterator[WrongAnswer]:
        if self.end is End.EXHAUSTIVE and not self.stays:
            text = "A draw keeps the dealer only if the dealer is tenpai."
            yield WrongAnswer(self._answer(self._next(stays=True)), text)

    @wrong_rules("clear the counters when the deal passes", "draw.counters")
    def counters_only_if_dealer_stays(self) -> Iterator[WrongAnswer]:
        if self.end is End.EXHAUSTIVE and not self.stays and "honba" in self.data["asks"]:
            text = "The deal passes, but nobody won: a draw always adds a counter."
            for honba in dict.fromkeys((0, self.deal.honba)):
                yield WrongAnswer({"honba": honba}, text)

    def _next(self, stays: bool) -> Deal:
        left = 0 if self.end is End.WIN else self.deal.sticks + len(self.seats_in("riichi"))
        return next_deal(self.deal, self.end, stays, self.deal.scores, left)

    def _answer(self, after: Deal) -> Answer:
        whole = {
            "deals": self.deal.seat(after.dealer).value,
            "next": _id_of(after),
            "honba": after.honba,
            "sticks": after.sticks,
        }
        return {name: whole[name] for name in self.data["asks"]}


def _id_of(deal: Deal) -> str:
    """The hand as an answer is stored, such as `East_1`."""
    return f"{deal.round.name.title()}_{deal.dealer + 1}"
