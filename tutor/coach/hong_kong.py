"""The advice that only Hong Kong has: ways to the minimum. These are rules of thumb."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.coach.advice import Advice, Minimum
from tutor.coach.outlook import choices_after_call
from tutor.coach.remark import PlainWording, Remark
from tutor.coach.routes import NearTriplet, Route, flush_advice, near_triplets
from tutor.rules.core.hands import Hand
from tutor.rules.core.names import Sentence, say
from tutor.rules.core.readings import Form
from tutor.rules.core.shanten import shanten
from tutor.rules.core.tiles import HONOURS, KINDS, SUITS, Tile, count_kinds
from tutor.rules.games.hong_kong.flowers import flower_lines
from tutor.rules.games.hong_kong.rule_set import HongKongRules
from tutor.rules.scoring.working import total
from tutor.rules.table.view import View

_SETS = frozenset({Form.SETS_AND_PAIR})
_DRAGONS = dict(zip(("bai_ban", "qing_fa", "hong_zhong"), KINDS[-3:], strict=True))
# The faan for a self-draw and for calling nothing, each with how many tiles further off it feels.
_EXTRAS = [(0, 0), (1, 3)]
_EXTRAS_WITH_NO_MELDS = [(0, 0), (1, 2), (2, 5)]
# Only a tile's last two copies make its pair a pung, so a hand of pungs is slower than it looks.
_SLOW_PUNGS = 1


class FaanPlan(NamedTuple):
    """A shape for the whole hand."""

    pattern: str
    """The pattern that it scores, if any."""
    lacks: int
    """How many tiles the hand lacks of it."""
    advice: str = ""
    has_honour_pungs: bool = True


class HongKongAdvice(Advice):
    rules: HongKongRules

    @property
    def minimum(self) -> Minimum | None:
        if not self.rules.minimum:
            return None
        faan = f"{self.rules.minimum} faan"
        plain = f"scoring patterns worth {faan}"
        easiest = "One suit with winds and dragons is the usual way."
        if self.rules.patterns["hun_yi_se"].value < self.rules.minimum:
            easiest = "A hand that is all of one suit has enough."
        return Minimum(faan, f"under {faan}", f"Ways to {faan}", plain, easiest)

    def routes(self, view: View, hand: Hand, declaring: bool = False) -> Sequence[Route]:
        if not self.minimum:
            return ()
        found: dict[str, Route] = {}
        for cost, plan in sorted(self._costs(view, hand)):
            if plan.pattern and len(found) < 2:
                found.setdefault(plan.pattern, self._route(plan.pattern, cost, plan.advice))
        for id, tile, lacks in _honour_pungs(view, hand):
            advice = (
                say("Draw or pung a third {tile}.", tile=tile)
                if lacks
                else say("You have {tile} three times.", tile=tile)
            )
            found[id] = self._route(id, lacks, advice)
        return list(found.values())

    def handicap(self, view: View, hand: Hand) -> int | None:
        cost = self._cost(view, hand)
        return None if cost is None else max(cost - view.shanten(hand) - 1, 0)

    def on_course(self, view: View, discards: Sequence[Tile]) -> Sequence[Tile]:
        costs = {tile: self._cost(view, view.hand.minus(tile)) for tile in discards}
        least = min((cost for cost in costs.values() if cost is not None), default=None)
        return [tile for tile in discards if costs[tile] == least]

    def call_caution(self, view: View, hand: Hand) -> Remark | None:
        minimum, choices = self.minimum, choices_after_call(view, hand)
        if not minimum or any(each.prospects and each.can_win for each in choices):
            return None
        before, after = self._cost(view, view.hand), self._cost(view, hand)
        if after is None:
            found = "After it, no usual way there is left"
        elif any(each.prospects for each in choices) and not (before and after < before):
            found = "You would be ready, but no wait would reach that"
        elif before and after > before:
            found = "This call takes you further from that"
        else:
            return None
        plain = PlainWording(
            "call tenpai wait",
            "This makes it harder to win",
            f"A win also needs {minimum.plain}. Taking this tile brings you no nearer to that.",
        )
        title = f"This call does not help toward {minimum.name}"
        text = f"A win needs {minimum.name}. {found}."
        return Remark("below_minimum", title, text, "warning", plain=plain)

    def worth_a_step_back(self, view: View) -> str:
        return "more faan"

    def _route(self, id: str, far: int, advice: str) -> Route:
        name = self.rules.patterns[id].name
        return Route(id, name, far, Sentence(self.rules.worth(id), ". ", advice))

    def _cost(self, view: View, hand: Hand) -> int | None:
        return min((cost for cost, _ in self._costs(view, hand)), default=None)

    def _costs(self, view: View, hand: Hand) -> Iterator[tuple[int, FaanPlan]]:
        """Each plan that can reach the minimum, with roughly how many tiles that takes."""
        rules, pungs = self.rules, [pung.lacks for pung in _honour_pungs(view, hand)]
        needed = rules.minimum
        if rules.with_flowers and rules.flowers_in_minimum:
            needed -= total(flower_lines(view.own.set_aside, view.own.wind))
        for plan in _plans(view, hand):
            usable = pungs if plan.has_honour_pungs else []
            own = rules.patterns[plan.pattern].value if plan.pattern else 0
            short = max(needed - own - usable.count(0), 0)
            for faan, cost in _EXTRAS if hand.melds else _EXTRAS_WITH_NO_MELDS:
                if short - faan <= usable.count(1):
                    yield plan.lacks + cost + max(short - faan, 0), plan


def _honour_pungs(view: View, hand: Hand) -> Iterator[NearTriplet]:
    """The pungs of honours that would score, and that the hand has or nearly has."""
    winds = {"men_feng": view.own.wind.tile, "quan_feng": view.deal.round.tile}
    return near_triplets(view, hand, _DRAGONS | winds)


def _plans(view: View, hand: Hand) -> Iterator[FaanPlan]:
    lacks = view.shanten(hand) + 1
    yield FaanPlan("", lacks)
    counts = count_kinds(hand.concealed)
    if all(made.group.is_sequence for made in hand.melds):
        alike = sum(count >= 3 for count in counts) + max(counts.count(2) - 2, 0)
        yield FaanPlan("ping_hu", lacks + alike, "Make every set a chow.", has_honour_pungs=False)
    if not any(made.group.is_sequence for made in hand.melds):
        sets = 4 - len(hand.melds)
        most = sorted(counts, reverse=True)
        lacking = sum(max(3 - count, 0) for count in most[:sets]) + max(2 - most[sets], 0)
        pungs = len(hand.melds) + sum(count >= 3 for count in counts)
        advice = f"You have {pungs or 'none'} of its four pungs. Call no chow."
        yield FaanPlan("dui_dui_hu", lacking + _SLOW_PUNGS, advice)
    for suit in SUITS:
        for id, honours in (("hun_yi_se", HONOURS), ("qing_yi_se", frozenset[Tile]())):
            kinds = [tile for tile in KINDS if tile.suit == suit or tile in honours]
            if all(made.group.tile in kinds for made in hand.melds):
                strays = [tile for tile in hand.concealed if tile not in kinds]
                advice = flush_advice(suit, bool(honours), strays)
                yield FaanPlan(id, shanten(hand, _SETS, kinds) + 1, advice, bool(honours))


ADVICE = HongKongAdvice
