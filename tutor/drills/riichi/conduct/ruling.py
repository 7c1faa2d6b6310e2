"""What the questions on incidents share: the ruling, its cost, and the mistakes about them."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from tutor.drills.riichi.conduct.costs import DEALER_SHARE, OTHER_COST, cost_in_words, other_costs
from tutor.drills.riichi.conduct.drill import FOUL_OF, ConductDrill
from tutor.figures.basic import Figure, TextFigure
from tutor.figures.penalties import PenaltiesFigure
from tutor.questions.drill import Hint, hint
from tutor.questions.fields import Answer, ChoiceField, Field
from tutor.questions.verdict import PredictedAnswer
from tutor.questions.wrong_rules import WrongAnswer, WrongRules
from tutor.rules.core.names import joined
from tutor.rules.core.tiles import Wind
from tutor.rules.games.registry import changed_options
from tutor.rules.games.riichi.play.penalties import (
    FOULS,
    JUDGES,
    Penalty,
    chombo_cost,
    chombo_deduction,
    penalty_for,
)
from tutor.rules.games.riichi.presets import TENHOU

_RULINGS = {
    p.value: p.words.capitalize() for p in (Penalty.NONE, Penalty.DEAD_HAND, Penalty.CHOMBO)
}
_FREE = "0"
_DEAD_HAND = (
    "You go on drawing and discarding, but may not call, declare riichi or win. It takes no "
    "points, but you count as noten at a draw."
)


def _costs() -> dict[str, str]:
    """Every cost that any rules give, so that the choices do not give the answer away."""
    options = {_FREE: "No points"}
    for value in TENHOU.options()["chombo"].choices:
        rules = replace(TENHOU, chombo=value)
        for seat in (Wind.SOUTH, Wind.EAST):
            cost = chombo_cost(seat, rules)
            options[str(cost)] = (
                f"{cost:,} off total" if chombo_deduction(rules) else f"Pay {cost:,}"
            )
    return options


_COSTS = _costs()


class IncidentQuestion(ConductDrill):
    """Something that the viewer did, to be ruled on by the question's `judge`."""

    advice: str
    """How to find out whether there was a foul. If there was, the `objection` says why."""

    @abstractmethod
    def tiles(self, revealed: bool) -> Sequence[Figure]: ...

    @abstractmethod
    def why_allowed(self) -> str: ...

    def evidence(self) -> Sequence[Figure]:
        return ()

    @property
    def foul(self) -> str:
        return FOUL_OF[self.data["topic"]]

    @property
    def winner(self) -> Wind | None:
        """Another player, who won the hand."""
        return Wind(self.data["winner"]) if self.data.get("winner") else None

    @cached_property
    def penalty(self) -> Penalty:
        if not self.objection:
            return Penalty.NONE
        return penalty_for(self.foul, self.data["judge"], hand_shown=not self.winner)

    def figures(self, revealed: bool = False) -> Sequence[Figure]:
        counts = {"Round": self.board.round.tile.name, "Your seat": self.viewer.tile.name}
        return [self.heading(counts), *self.tiles(revealed)]

    def fields(self) -> Sequence[Field]:
        """Each label says whose rule it asks for, since the two may have different sources."""
        judge, rules = self.data["judge"], self.rules
        ruling = "The ruling in a club" if judge == "club" else f"The ruling under {JUDGES[judge]}"
        if "chombo" in self.stated:
            cost = "Its cost to you"
        elif chombo_deduction(rules):
            cost = f"Its cost to you under {rules.name}"
        else:
            cost = "Its cost to you in a club"
        return [ChoiceField("ruling", ruling, _RULINGS), ChoiceField("cost", cost, _COSTS)]

    def key(self) -> Answer:
        return self.answer_for(self.penalty)

    def answer_for(self, penalty: Penalty) -> Answer:
        cost = chombo_cost(self.board.seat, self.rules) if penalty is Penalty.CHOMBO else 0
        return {"ruling": penalty.value, "cost": str(cost)}

    def may_be_blank(self, field: Field, answer: Answer) -> bool:
        """Only a chombo needs its cost. This must not depend on the key, or it would reveal it."""
        return field.name == "cost" and answer.get("ruling") != Penalty.CHOMBO

    def accepts(self, field: Field, answer: Answer) -> bool:
        return super().accepts(field, {**answer, "cost": answer.get("cost") or _FREE})

    def reasons(self) -> Sequence[Figure]:
        if not self.objection:
            said = [self.why_allowed(), "There is no foul."]
            return [TextFigure(joined(said)), *self.evidence()]
        return [
            TextFigure(self.objection.reason),
            TextFigure(joined(self._consequence())),
            PenaltiesFigure([self.foul], self.data["judge"]),
            *map(TextFigure, self._whose_ruling()),
            *self.evidence(),
        ]

    def hints(self) -> Sequence[Hint]:
        return [
            hint("Was it a foul?", self.advice),
            hint(
                "How bad is it?",
                "A chombo is for a foul that spoils the hand for everyone. If the others can play "
                "on, the penalty is usually a dead hand. WRC is stricter.",
            ),
        ]

    def predicted_answers(self) -> Iterable[PredictedAnswer]:
        """A wrong ruling counts against the skill that was asked, whichever foul it was about."""
        for predicted in super().predicted_answers():
            if "ruling" in predicted.answer:
                mistake = predicted.mistake._replace(skill=self.data["topic"])
                predicted = predicted._replace(mistake=mistake)
            yield predicted

    wrong_rules = WrongRules[Any, WrongAnswer]()

    @wrong_rules("let a win with no yaku stand", "conduct.no_yaku")
    def yakuless_win_stands(self) -> Iterator[WrongAnswer]:
        if "no_yaku" in self.findings:
            yield self._ruled(Penalty.NONE, "The shape is complete, but a win needs a yaku too.")

    @wrong_rules("let a ron in furiten stand", "conduct.furiten")
    def furiten_ron_stands(self) -> Iterator[WrongAnswer]:
        if "furiten_discard" in self.findings:
            text = "Look for every wait among your own discards. One of them is enough to bar ron."
            yield self._ruled(Penalty.NONE, text)

    @wrong_rules("punish a tsumo in furiten", "conduct.furiten")
    def furiten_tsumo_punished(self) -> Iterator[WrongAnswer]:
        won = self.foul == "false_win" and not self.objection
        if won and self.rules.is_furiten(self.board.win):
            yield self._ruled(Penalty.CHOMBO, "You are furiten, but that bars only ron.")

    @wrong_rules("forgive a false win that is not shown", "conduct.unshown")
    def unshown_win_forgiven(self) -> Iterator[WrongAnswer]:
        if self.foul == "unshown_win" and self.objection:
            text = "Once you have said ron or tsumo, you cannot take it back without a penalty."
            yield self._ruled(Penalty.NONE, text)

    @wrong_rules("punish a riichi that nobody gets to see", "conduct.noten_riichi")
    def hidden_riichi_punished(self) -> Iterator[WrongAnswer]:
        if self.objection and self.winner:
            text = "That is the ruling at a draw. Here another player won, so nobody checks."
            yield self._ruled(Penalty.CHOMBO, text)

    @wrong_rules("count a kan as four tiles of the thirteen", "conduct.count")
    def kan_counts_four(self) -> Iterator[WrongAnswer]:
        if self.foul == "tile_count" and any(m.group.is_kan for m in self.board.hand.melds):
            looks_right = bool(self.data["lost"])
            penalty = Penalty.NONE if looks_right else penalty_for(self.foul, self.data["judge"])
            yield self._ruled(penalty, "A kan has four tiles, but it counts as three.")

    @wrong_rules("give the ruling of other rules", "conduct.unshown")
    def other_rules_ruling(self) -> Iterator[WrongAnswer]:
        if self.penalty is not Penalty.NONE:
            for judge, ruling in FOULS[self.foul].rulings.items():
                if ruling.confirmed and ruling.penalty is not self.penalty:
                    who = "a club" if judge == "club" else JUDGES[judge]
                    yield self._ruled(ruling.penalty, f"That is the ruling that {who} gives.")

    @wrong_rules("give only a dead hand for a foul that spoils the deal", "conduct.false_win")
    def chombo_as_dead_hand(self) -> Iterator[WrongAnswer]:
        if self._all_give(Penalty.CHOMBO):
            text = "The hand cannot be played on, so a dead hand is not enough."
            yield self._ruled(Penalty.DEAD_HAND, text)

    @wrong_rules("give a chombo for every foul", "conduct.meld")
    def dead_hand_as_chombo(self) -> Iterator[WrongAnswer]:
        if self._all_give(Penalty.DEAD_HAND):
            text = "It is a foul, but the others can play on. Only your own hand is spoiled."
            yield self._ruled(Penalty.CHOMBO, text)

    @wrong_rules(*DEALER_SHARE)
    def chombo_dealer_share(self) -> Iterator[WrongAnswer]:
        if self.penalty is Penalty.CHOMBO and not chombo_deduction(self.rules):
            dealer = self.board.seat is Wind.EAST
            cost = chombo_cost(Wind.SOUTH if dealer else Wind.EAST, self.rules)
            text = "That is what a non-dealer pays." if dealer else "That is what the dealer pays."
            yield WrongAnswer({"cost": str(cost)}, text)

    @wrong_rules(*OTHER_COST)
    def other_rules_chombo(self) -> Iterator[WrongAnswer]:
        if self.penalty is Penalty.CHOMBO:
            for rules, text in other_costs(self.rules):
                yield WrongAnswer({"cost": str(chombo_cost(self.board.seat, rules))}, text)

    def _ruled(self, penalty: Penalty, text: str) -> WrongAnswer:
        return WrongAnswer(self.answer_for(penalty), text)

    def _all_give(self, penalty: Penalty) -> bool:
        rulings = FOULS[self.foul].rulings.values()
        return self.penalty is penalty and all(each.penalty is penalty for each in rulings)

    def _consequence(self) -> Iterator[str]:
        if self.winner:
            yield f"But {self.winner.tile.name} won, so you show nothing and get no penalty."
        elif self.penalty is Penalty.DEAD_HAND:
            yield f"The penalty is a dead hand. {_DEAD_HAND}"
        else:
            yield "The penalty is a chombo, and the hand is dealt again."
            yield cost_in_words(self.board.seat, self.rules)

    def _whose_ruling(self) -> Iterator[str]:
        judge, rules = self.data["judge"], self.rules
        asked = "a club’s" if judge == "club" else f"that of {JUDGES[judge]}"
        doubted = rules.unconfirmed.difference(changed_options(rules))
        if judge != rules.penalties or "penalties" in doubted:
            yield f"We could not confirm your rules’ own ruling on this, so we asked for {asked}."
