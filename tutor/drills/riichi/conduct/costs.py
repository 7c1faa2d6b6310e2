"""Questions on what follows a chombo: the payment, the game's result, and the new deal."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from tutor.drills.riichi.conduct.drill import ConductDrill
from tutor.figures.basic import Figure, GridFigure, TextFigure
from tutor.figures.table import SeatsFigure, bare_seats, gains_grid
from tutor.questions import pads
from tutor.questions.drill import Hint, hint
from tutor.questions.fields import Answer, Field, NumberField
from tutor.questions.wrong_rules import WrongAnswer, WrongRules
from tutor.rules.core.names import signed
from tutor.rules.core.tiles import Wind
from tutor.rules.games.riichi.play.penalties import (
    chombo_cost,
    chombo_deduction,
    chombo_deltas,
    redeal,
)
from tutor.rules.games.riichi.play.standings import standings
from tutor.rules.games.riichi.rule_set import RiichiRules
from tutor.rules.games.riichi.scoring.naming import say
from tutor.rules.play.deal import Deal

# The habit and the skill of two mistakes that the incidents share.
DEALER_SHARE = ("mix up the dealer’s and a non-dealer’s part in a chombo", "conduct.cost")
OTHER_COST = ("use the chombo of other rules", "conduct.cost")

_PLACES = ("First", "Second", "Third", "Fourth")


def cost_in_words(offender: Wind, rules: RiichiRules) -> str:
    if deduction := chombo_deduction(rules):
        return f"No sticks move. After the game, {deduction:,} comes off the offender’s total."
    deltas = chombo_deltas(offender, rules)
    cost = chombo_cost(offender, rules)
    if offender is Wind.EAST:
        text = "The dealer pays a {mangan}: {each:,} to each player, or {cost:,} in all."
        return say(text, each=deltas[Wind.SOUTH], cost=cost)
    return say(
        "A non-dealer pays a {mangan}: {dealer:,} to the dealer and {each:,} to each of the "
        "others, or {cost:,} in all.",
        dealer=deltas[Wind.EAST],
        each=min(map(abs, deltas.values())),
        cost=cost,
    )


def other_costs(rules: RiichiRules) -> Iterator[tuple[RiichiRules, str]]:
    """These rules with each other cost of a chombo, and what to tell a learner who uses it."""
    for value in rules.options()["chombo"].choices:
        if value != rules.chombo:
            other = replace(rules, chombo=value)
            if chombo_deduction(other):
                yield other, "Some tournaments charge that, but these rules do not."
            else:
                yield other, "Clubs pay that, but these rules do not."


class _ChomboAtTable(ConductDrill):
    """The `offender` has made a chombo."""

    @property
    def offender(self) -> Wind:
        return Wind(self.data["offender"])

    @property
    def event(self) -> str:
        if self.offender is self.viewer:
            return "You get a chombo for a false win."
        return f"{self.offender.tile.name} gets a chombo for a false win."

    def table(self) -> SeatsFigure:
        says = {self.offender: "Chombo"}
        return bare_seats(self.viewer, self.rules.seats, says, self.data.get("riichi", ()))


class ChomboPaymentQuestion(_ChomboAtTable):
    """A chombo that is paid with sticks."""

    task = "payment"

    @property
    def text(self) -> str:
        return f"{self.event} What do you gain or lose?"

    def figures(self, revealed: bool = False) -> Sequence[Figure]:
        counts = {"Your seat": self.viewer.tile.name, "Chombo": "As in a club"}
        return [self.heading(counts), self.table()]

    def fields(self) -> Sequence[Field]:
        return [_points("change", "Your gain or loss")]

    def key(self) -> Answer:
        return {"change": chombo_deltas(self.offender, self.rules)[self.viewer]}

    def reasons(self) -> Sequence[Figure]:
        deltas = chombo_deltas(self.offender, self.rules)
        return [
            TextFigure(cost_in_words(self.offender, self.rules)),
            gains_grid(self.viewer, self.rules.seats, deltas),
        ]

    def hints(self) -> Sequence[Hint]:
        text = say("Think of a {mangan} by tsumo for that player. Then turn each payment round.")
        return [hint("A win in reverse", text)]

    wrong_rules = WrongRules[Any, WrongAnswer]()

    @wrong_rules(*DEALER_SHARE)
    def chombo_dealer_share(self) -> Iterator[WrongAnswer]:
        # The same payment, with a dealer taken for a non-dealer or the other way round.
        dealer_in_it = Wind.EAST in (self.viewer, self.offender)
        offender = Wind.SOUTH if dealer_in_it else Wind.EAST
        viewer = offender if self.viewer is self.offender else Wind.WEST
        text = "East is the dealer, and only a payment to or from East is doubled."
        yield WrongAnswer({"change": chombo_deltas(offender, self.rules)[viewer]}, text)

    @wrong_rules(*OTHER_COST)
    def other_rules_chombo(self) -> Iterator[WrongAnswer]:
        for rules, text in other_costs(self.rules):
            if self.viewer is self.offender:
                yield WrongAnswer({"change": -chombo_deduction(rules)}, text)
            else:
                yield WrongAnswer({"change": 0}, "In a tournament nobody is paid. Here you are.")


class ChomboResultQuestion(ConductDrill):
    """The final `scores`, first place first, of a game in which `player` made a chombo."""

    task = "result"

    @cached_property
    def before(self) -> int:
        """The result in points, without the chombo."""
        own = standings(self.data["scores"], 0, self.rules)[self.data["player"]]
        return round(own.result * 1000)

    @property
    def text(self) -> str:
        return "You made one chombo in this game. What is your result, in points?"

    def figures(self, revealed: bool = False) -> Sequence[Figure]:
        rules, player = self.rules, self.data["player"]
        counts = {"Start": f"{rules.starting_points:,}", "Placement bonus": rules.placement_bonus}
        places = [f"{name} (you)" if n == player else name for n, name in enumerate(_PLACES)]
        rows = [(place, f"{n:,}") for place, n in zip(places, self.data["scores"], strict=True)]
        return [
            self.heading(counts, *["With oka"] * rules.top_bonus),
            GridFigure((), rows, [player]),
        ]

    def fields(self) -> Sequence[Field]:
        return [_points("result", "Your result")]

    def key(self) -> Answer:
        return {"result": self.before - chombo_deduction(self.rules)}

    def reasons(self) -> Sequence[Figure]:
        gain = self.data["scores"][self.data["player"]] - self.rules.starting_points
        bonus = "Placement bonus and oka" if self.rules.top_bonus else "Placement bonus"
        rows = [
            ("Gained or lost at the table", gain),
            (bonus, self.before - gain),
            ("Chombo", -chombo_deduction(self.rules)),
            ("Result", self.the_key["result"]),
        ]
        return [
            TextFigure("The chombo comes off last, so it does not change your place."),
            GridFigure((), [(label, signed(points)) for label, points in rows], [len(rows) - 1]),
        ]

    def hints(self) -> Sequence[Hint]:
        return [
            hint("The usual result", "Take your gain or loss, and add the bonus for your place."),
            hint("Then the chombo", f"Without it, your result would be {signed(self.before)}."),
        ]

    wrong_rules = WrongRules[Any, WrongAnswer]()

    @wrong_rules(*OTHER_COST)
    def other_rules_chombo(self) -> Iterator[WrongAnswer]:
        for rules, text in other_costs(self.rules):
            yield WrongAnswer({"result": self.before - chombo_cost(Wind.SOUTH, rules)}, text)


class RedealQuestion(_ChomboAtTable):
    """A hand that began with `honba` and `sticks`, in which some seats declared `riichi`."""

    task = "redeal"

    @property
    def text(self) -> str:
        return f"{self.event} What lies on the table for the new deal?"

    def figures(self, revealed: bool = False) -> Sequence[Figure]:
        counts = {"Counters": str(self.data["honba"]), "Older deposits": str(self.data["sticks"])}
        return [self.heading(counts), self.table()]

    def fields(self) -> Sequence[Field]:
        return [
            NumberField("honba", "Counters", pad=pads.COUNT),
            NumberField("sticks", "Deposits", pad=pads.COUNT),
        ]

    def key(self) -> Answer:
        scores = (self.rules.starting_points,) * len(Wind)
        deal = Deal(scores, honba=self.data["honba"], sticks=self.data["sticks"])
        again = redeal(deal, self.offender, self.rules)
        return {"honba": again.honba, "sticks": again.sticks}

    def reasons(self) -> Sequence[Figure]:
        return [
            TextFigure(
                "The hand does not count, and the same dealer deals it again. Each player who "
                "declared riichi in it takes their stick back. The counters and any older deposits "
                "stay as they were, though a few clubs add a counter."
            )
        ]

    def hints(self) -> Sequence[Hint]:
        return [hint("As if it never happened", "What lay on the table when this hand was dealt?")]

    wrong_rules = WrongRules[Any, WrongAnswer]()

    @wrong_rules("add a counter after a chombo", "conduct.redeal")
    def chombo_adds_counter(self) -> Iterator[WrongAnswer]:
        text = "A draw adds a counter, but a hand that ends in a chombo does not count."
        yield WrongAnswer({"honba": self.data["honba"] + 1}, text)

    @wrong_rules("leave a spoiled hand’s deposits on the table", "conduct.redeal")
    def chombo_keeps_deposits(self) -> Iterator[WrongAnswer]:
        text = "They would stay after a draw. After a chombo, this hand’s deposits go back."
        yield WrongAnswer({"sticks": self.data["sticks"] + len(self.data["riichi"])}, text)


def _points(name: str, label: str) -> NumberField:
    return NumberField(name, label, signed=True, example="As in 3000 or -3000.", pad=pads.SIGNED)
