"""Claiming a discard, and exchanging a tile for a joker."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from random import Random
from typing import Any, ClassVar

from tutor.drills.american.hands import hand_fields, one_of, some_line, whole_hand, without
from tutor.drills.american.topic_drill import AREA, TopicDrill, topic, yes_or_no
from tutor.drills.common.tasks import DrillWithTasks
from tutor.figures.basic import Figure, GridFigure, TextFigure, TilesFigure
from tutor.figures.cards import NearLinesFigure
from tutor.generator.chance import DeadEnd
from tutor.questions.fields import Answer, ChoiceField, Field
from tutor.questions.question import Data
from tutor.questions.wrong_rules import WrongAnswer, WrongRules
from tutor.rules.core.hands import EXPOSURE, Hand, Meld, meld
from tutor.rules.core.names import Sentence, say
from tutor.rules.core.notation import parse_tile, parse_tiles, pictured, write_tiles
from tutor.rules.core.position import Position
from tutor.rules.core.tiles import JOKER, KINDS, Tile, Wind, likeness
from tutor.rules.games.american.calls import (
    CallRuling,
    ExchangeMoment,
    rule_on_call,
    who_gets,
    why_no_exchange,
)
from tutor.rules.games.american.lines import LineForm, takes_jokers
from tutor.rules.games.american.matching import check_set, closest_fits, nearest
from tutor.rules.scoring.cards import CardLine
from tutor.rules.scoring.ruleset import RuleSet

_MOMENTS = {
    ExchangeMoment.DRAWN: "It is your turn, and you have drawn. You hold {tile}.",
    ExchangeMoment.EXPOSED: "You have just called and made an exposure. You hold {tile}.",
    ExchangeMoment.BEFORE_DRAWING: "It is your turn, and you have not drawn. You hold {tile}.",
    ExchangeMoment.OUT_OF_TURN: "It is another player’s turn. You hold {tile}.",
    ExchangeMoment.DISCARDED: "The player on your left discards {tile}.",
}
_MAY_EXCHANGE = (
    "In your turn, after you draw or complete an exposure, you may give the matching tile for a "
    "joker in anybody’s exposure, your own included."
)
_PRIORITY = "A call to win comes first. Of two calls of one kind, the nearer in turn has the tile."
_GOOD_MOMENTS = (ExchangeMoment.DRAWN, ExchangeMoment.EXPOSED)
_BAD_MOMENTS = (ExchangeMoment.BEFORE_DRAWING, ExchangeMoment.OUT_OF_TURN)


def _closest_forms(hand: Hand, line: CardLine) -> list[LineForm]:
    return [fit.form for tied in closest_fits(hand, [line]) for fit in tied]


def _call(
    ruling: CallRuling, rng: Random, rules: RuleSet, concealed: bool = False, bare: bool = False
) -> Data:
    """A hand that is nearly a line, and a discard. A `bare` hand has only jokers for its group."""
    line, form = some_line(rng, rules, lambda line: line.concealed == concealed)
    exposures = 1 if ruling is CallRuling.FIXED else rng.randint(0, 1)
    hand = whole_hand(rng, line, form, 2 if bare else rng.randint(0, 1), exposures)
    small = ruling in (CallRuling.SMALL_GROUP, CallRuling.WINS) and not concealed
    discard = one_of(rng, [tile for tile, size in form.groups if takes_jokers(size) != small])
    hand = without(hand, discard)
    if ruling is CallRuling.TOO_FEW:
        hand = without(hand, discard).plus(_stray(rng, form))
    elif ruling is not CallRuling.WINS:
        others = [tile for tile in hand.concealed if likeness(tile) not in (discard, JOKER)]
        hand = hand.minus(one_of(rng, others)).plus(_stray(rng, form))
    while bare and discard in map(likeness, hand.concealed):
        hand = without(hand, discard).plus(JOKER)
    if ruling is CallRuling.JOKER:
        discard = JOKER
    elif ruling is CallRuling.FIXED:
        discard = one_of(rng, hand.melds).group.tile
    check_set(Position(hand, discard))
    # The picture must leave no doubt about which suits and numbers the player is after.
    if _closest_forms(hand, line) != [form] or rule_on_call(hand, discard, line, form) != ruling:
        raise DeadEnd
    return {"line": line.row, **hand_fields(hand), "discard": discard.code}


def _stray(rng: Random, form: LineForm) -> Tile:
    wanted = form.tiles
    return rng.choice([tile for tile in KINDS if tile not in wanted])


def _exchange(
    moments: Sequence[ExchangeMoment], rng: Random, rules: RuleSet, matching: bool = True
) -> Data:
    kind, size = rng.choice(KINDS[:27]), rng.randint(3, 4)
    jokers = rng.randint(1, size - 1)
    tile = kind if matching else KINDS[(kind.kind + 9 * rng.randint(1, 2)) % 27]
    return {
        "exposure": write_tiles([kind] * (size - jokers) + [JOKER] * jokers),
        "own": rng.random() < 0.35,
        "tile": tile.code,
        "moment": rng.choice(moments).value,
    }


def _two_callers(rng: Random, rules: RuleSet) -> Data:
    discarder, *callers = rng.sample(list(Wind), 3)
    return {"from": discarder.value, "calls": [[s.value, rng.random() < 0.5] for s in callers]}


class ExposuresDrill(TopicDrill, DrillWithTasks):
    kind = "exposures"
    title = "Call and exchange"
    blurb = "When you may call a discard, and when you may take an exposed joker."
    emblem = "777z1j"
    levels: ClassVar = {
        1: "Calling for a group",
        2: "Calls and jokers",
        3: "Calling to win",
        4: "Exchanging for a joker",
        5: "Two callers",
    }
    topics: ClassVar = {
        "call_groups": topic(
            "Calling for an exposure",
            1,
            "Find the tile’s group in the line. How large is it, and would it be whole?",
            *[partial(_call, CallRuling.EXPOSES)] * 3,
            partial(_call, CallRuling.SMALL_GROUP),
            partial(_call, CallRuling.TOO_FEW),
            partial(_call, CallRuling.FIXED),
        ),
        "call_jokers": topic(
            "Calls and jokers",
            2,
            "Is the joker in your hand, or is it the discard?",
            partial(_call, CallRuling.EXPOSES, bare=True),
            partial(_call, CallRuling.JOKER),
        ),
        "call_to_win": topic(
            "Calling to win",
            3,
            "Would this tile complete the whole line?",
            partial(_call, CallRuling.WINS),
            partial(_call, CallRuling.WINS, concealed=True),
            partial(_call, CallRuling.SMALL_GROUP),
            partial(_call, CallRuling.CONCEALED, concealed=True),
        ),
        "exchange": topic(
            "Exchanging for a joker",
            4,
            "Check the tile, where it comes from, and how far your turn has got.",
            *[partial(_exchange, _GOOD_MOMENTS)] * 3,
            partial(_exchange, _GOOD_MOMENTS, matching=False),
            partial(_exchange, _BAD_MOMENTS),
            partial(_exchange, [ExchangeMoment.DISCARDED]),
        ),
        "two_callers": topic(
            "Two calls for one tile",
            5,
            "First compare what they call it for. Turns go East, South, West, North.",
            _two_callers,
        ),
    }

    @classmethod
    def task_of(cls, data: Data) -> str:
        return "call" if "discard" in data else str(data["topic"])


class CallDiscardQuestion(ExposuresDrill):
    task = "call"
    wrong_rules = WrongRules[Any, WrongAnswer](AREA)

    @cached_property
    def ruling(self) -> CallRuling:
        form = _closest_forms(self.hand, self.line)[0]
        return rule_on_call(self.hand, parse_tile(self.data["discard"]), self.line, form)

    @property
    def text(self) -> str:
        tile = pictured(self.data["discard"])
        return say("You are making this line. May you call a discarded {tile}?", tile=tile)

    def figures(self) -> Sequence[Figure]:
        return self.line_and_hand()

    def key(self) -> Answer:
        return yes_or_no(self.ruling.allowed)

    def explain(self, answer: Answer) -> Sequence[Figure]:
        return [TextFigure(self.ruling.value), NearLinesFigure(nearest(self.hand, [self.line]))]

    def overlooking(self, ruling: CallRuling) -> Iterator[WrongAnswer]:
        return self.opposite_answer(self.ruling is ruling, ruling.value)

    @wrong_rules("call a tile for a pair or a single", "call_groups")
    def calls_for_a_pair(self) -> Iterator[WrongAnswer]:
        return self.overlooking(CallRuling.SMALL_GROUP)

    @wrong_rules("expose part of a group", "call_groups")
    def exposes_part(self) -> Iterator[WrongAnswer]:
        return self.overlooking(CallRuling.TOO_FEW)

    @wrong_rules("add a discard to an exposure", "call_groups")
    def exposure_grows(self) -> Iterator[WrongAnswer]:
        return self.overlooking(CallRuling.FIXED)

    @wrong_rules("call a discarded joker", "call_jokers")
    def calls_a_joker(self) -> Iterator[WrongAnswer]:
        return self.overlooking(CallRuling.JOKER)

    @wrong_rules("think that a call needs the same tile in your hand", "call_jokers")
    def call_needs_a_natural(self) -> Iterator[WrongAnswer]:
        applies = self.topic == "call_jokers" and self.ruling is CallRuling.EXPOSES
        text = "Jokers will do for all of a group but the tile that you call."
        return self.opposite_answer(applies, text)

    @wrong_rules("expose a group of a concealed line", "call_to_win")
    def exposes_concealed(self) -> Iterator[WrongAnswer]:
        return self.overlooking(CallRuling.CONCEALED)

    @wrong_rules("think that a pair or a concealed line cannot win on a discard", "call_to_win")
    def win_must_be_picked(self) -> Iterator[WrongAnswer]:
        return self.overlooking(CallRuling.WINS)


class JokerExchangeQuestion(ExposuresDrill):
    task = "exchange"
    wrong_rules = WrongRules[Any, WrongAnswer](AREA)

    @property
    def exposure(self) -> Meld:
        return meld(EXPOSURE, parse_tiles(self.data["exposure"]))

    @property
    def moment(self) -> ExchangeMoment:
        return ExchangeMoment(self.data["moment"])

    @property
    def objection(self) -> str | None:
        return why_no_exchange(parse_tile(self.data["tile"]), self.exposure, self.moment)

    @property
    def text(self) -> str:
        moment = say(_MOMENTS[self.moment], tile=pictured(self.data["tile"]))
        return Sentence(moment, " May you exchange it for a joker here?")

    def figures(self) -> Sequence[Figure]:
        whose = "Your own exposure" if self.data["own"] else "Another player’s exposure"
        return [TilesFigure([self.exposure.tiles], whose)]

    def key(self) -> Answer:
        return yes_or_no(not self.objection)

    def explain(self, answer: Answer) -> Sequence[Figure]:
        return [TextFigure(self.objection or _MAY_EXCHANGE)]

    @wrong_rules("exchange for a joker before you draw, or out of turn", task)
    def exchange_at_any_time(self) -> Iterator[WrongAnswer]:
        text = "An exchange has to wait for your turn, and for your draw or your exposure."
        return self.opposite_answer(self.moment in _BAD_MOMENTS, text)

    @wrong_rules("call a discard to exchange it for a joker", task)
    def exchanges_a_discard(self) -> Iterator[WrongAnswer]:
        text = "A discard may be called for an exposure or a win, and never for an exchange."
        return self.opposite_answer(self.moment is ExchangeMoment.DISCARDED, text)

    @wrong_rules("think that you cannot take a joker from your own exposure", task)
    def own_joker_stays(self) -> Iterator[WrongAnswer]:
        applies = self.data["own"] and not self.objection
        return self.opposite_answer(applies, "You may take a joker from your own exposure too.")


class TwoCallersQuestion(ExposuresDrill):
    task = "two_callers"
    wrong_rules = WrongRules[Any, WrongAnswer](AREA)

    @property
    def calls(self) -> dict[Wind, bool]:
        """Whether each caller calls to win, in the order in which they spoke."""
        return {Wind(seat): wins for seat, wins in self.data["calls"]}

    @property
    def text(self) -> str:
        discarder = Wind(self.data["from"]).tile.name
        return f"Two players call {discarder}’s discard, and neither has exposed. Who gets it?"

    def figures(self) -> Sequence[Figure]:
        rows = [
            (seat.tile.name, when, "to win" if wins else "for an exposure")
            for when, (seat, wins) in zip(("first", "second"), self.calls.items(), strict=True)
        ]
        return [GridFigure(("Player", "Speaks", "Calls it"), rows)]

    def fields(self) -> Sequence[Field]:
        return [ChoiceField("answer", "Answer", {s.value: s.tile.name for s in self.calls})]

    def key(self) -> Answer:
        return {"answer": who_gets(Wind(self.data["from"]), self.calls).value}

    def explain(self, answer: Answer) -> Sequence[Figure]:
        return [TextFigure(_PRIORITY), TextFigure(self.rules.rulings["two_callers"].note)]

    @wrong_rules("give a discard to the nearer player when the other calls it to win", task)
    def nearer_beats_a_win(self) -> Iterator[WrongAnswer]:
        nearer = who_gets(Wind(self.data["from"]), dict.fromkeys(self.calls, False))
        if nearer != self.the_key["answer"]:
            yield WrongAnswer({"answer": nearer.value}, "A call to win beats one for an exposure.")

    @wrong_rules("give a discard to whoever calls first", task)
    def first_to_speak(self) -> Iterator[WrongAnswer]:
        if (first := next(iter(self.calls))) != self.the_key["answer"]:
            yield WrongAnswer({"answer": first.value}, "Speaking first gives no right to the tile.")
