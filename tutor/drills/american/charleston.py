"""The passes of the Charleston."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, ClassVar

from tutor.drills.american.topic_drill import AREA, TopicDrill, topic, yes_or_no
from tutor.drills.common.tasks import DrillWithTasks
from tutor.figures.basic import Figure, GridFigure, TextFigure, TilesFigure
from tutor.questions.fields import Answer, ChoiceField, Field
from tutor.questions.question import Data
from tutor.questions.wrong_rules import WrongAnswer, WrongRules
from tutor.rules.core.names import counted
from tutor.rules.core.notation import parse_tiles, write_tiles
from tutor.rules.core.tiles import FLOWERS, JOKER, KINDS, Wind, in_order
from tutor.rules.games.american.charleston import (
    PASSES,
    TILES_PASSED,
    TURNS_AWAY,
    CharlestonPass,
    courtesy,
    may_pass,
)
from tutor.rules.scoring.ruleset import RuleSet

_ORDINALS = ("", "first", "second", "third")
_WAYS = {"right": "To the right", "across": "Across", "left": "To the left"}
_BLIND = "Only the last pass of each Charleston may be blind."
_COURTESY = "The courtesy pass is the lower of the two offers, with or without a second Charleston."


def _a_pass(rng: Random, rules: RuleSet) -> Data:
    return {"pass": rng.randrange(len(PASSES)), "seat": rng.choice(list(Wind)).value}


def _a_blind_pass(rng: Random, rules: RuleSet) -> Data:
    weights = [2 if each.may_be_blind else 1 for each in PASSES]
    return {"pass": rng.choices(range(len(PASSES)), weights)[0]}


def _three_tiles(rng: Random, rules: RuleSet) -> Data:
    tiles = [*rng.sample(KINDS, TILES_PASSED - 1), rng.choice([JOKER, rng.choice(FLOWERS)])]
    return {"tiles": write_tiles(in_order(tiles))}


def _a_refusal(rng: Random, rules: RuleSet) -> Data:
    return {"pass": rng.choice((0, len(PASSES) // 2)), "against": rng.randint(1, 3)}


def _offers(rng: Random, rules: RuleSet) -> Data:
    return {"offers": rng.sample(range(TILES_PASSED + 1), 2), "stopped": rng.random() < 0.5}


class CharlestonDrill(TopicDrill, DrillWithTasks):
    kind = "charleston"
    title = "Pass in the Charleston"
    blurb = "Which way the tiles go, which tiles may go, and when the passing stops."
    emblem = "1m9p4z"
    levels: ClassVar = {
        1: "The order of the passes",
        2: "Tiles that may be passed",
        3: "The second Charleston",
        4: "Blind passes",
        5: "The courtesy pass",
    }
    topics: ClassVar = {
        "pass_order": topic(
            "The order of the passes",
            1,
            "The second Charleston is the first one backwards.",
            _a_pass,
        ),
        "pass_tiles": topic(
            "Tiles that may be passed",
            2,
            "Only one kind of tile must stay in your hand.",
            _three_tiles,
        ),
        "second_charleston": topic(
            "Stopping the Charleston", 3, "Only one of the two Charlestons is a choice.", _a_refusal
        ),
        "blind_pass": topic(
            "The blind pass", 4, "Each Charleston has one pass that may be blind.", _a_blind_pass
        ),
        "courtesy_pass": topic(
            "The courtesy pass",
            5,
            "Both players pass the same number, and both must be willing.",
            _offers,
        ),
    }

    @classmethod
    def task_of(cls, data: Data) -> str:
        return str(data["topic"])


class _OnePassQuestion(CharlestonDrill):
    @property
    def this_pass(self) -> CharlestonPass:
        return PASSES[int(self.data["pass"])]

    @property
    def moment(self) -> str:
        charleston, number, _ = self.this_pass
        return f"It is the {_ORDINALS[number]} pass of the {_ORDINALS[charleston]} Charleston."

    def all_passes(self) -> GridFigure:
        rows = [
            (f"{_ORDINALS[charleston].capitalize()}, pass {number}", _WAYS[direction])
            for charleston, number, direction in PASSES
        ]
        return GridFigure(("Charleston", "Way"), rows, [self.data["pass"]])


class PassOrderQuestion(_OnePassQuestion):
    task = "pass_order"
    wrong_rules = WrongRules[Any, WrongAnswer](AREA)

    @property
    def text(self) -> str:
        return f"You are {Wind(self.data['seat']).tile.name}. {self.moment} Which way do you pass?"

    def fields(self) -> Sequence[Field]:
        return [ChoiceField("answer", "Answer", _WAYS)]

    def key(self) -> Answer:
        return {"answer": self.this_pass.direction}

    def explain(self, answer: Answer) -> Sequence[Figure]:
        receiver = self.this_pass.receiver(Wind(self.data["seat"]))
        return [TextFigure(f"Your tiles go to {receiver.tile.name}."), self.all_passes()]

    @wrong_rules("pass in the same order in both Charlestons", task)
    def same_order_twice(self) -> Iterator[WrongAnswer]:
        first = PASSES[self.this_pass.number - 1]
        if first.direction != self.this_pass.direction:
            text = "That is the order of the first Charleston. The second goes the other way."
            yield WrongAnswer({"answer": first.direction}, text)

    @wrong_rules("begin the first Charleston to the left", task)
    def starts_to_the_left(self) -> Iterator[WrongAnswer]:
        second = PASSES[len(TURNS_AWAY) + self.this_pass.number - 1]
        if second.direction != self.this_pass.direction:
            text = "That is the order of the second Charleston. The first begins to the right."
            yield WrongAnswer({"answer": second.direction}, text)


class PassTilesQuestion(CharlestonDrill):
    task = "pass_tiles"
    text = "May you pass these three tiles?"
    wrong_rules = WrongRules[Any, WrongAnswer](AREA)

    @property
    def passable(self) -> bool:
        return all(map(may_pass, parse_tiles(self.data["tiles"])))

    def figures(self) -> Sequence[Figure]:
        return [TilesFigure([parse_tiles(self.data["tiles"])])]

    def key(self) -> Answer:
        return yes_or_no(self.passable)

    def explain(self, answer: Answer) -> Sequence[Figure]:
        return [TextFigure("A pass is any three tiles but jokers. Flowers may be passed.")]

    @wrong_rules("pass a joker", task)
    def passes_a_joker(self) -> Iterator[WrongAnswer]:
        return self.opposite_answer(not self.passable, "A joker may never be passed.")

    @wrong_rules("think that a flower cannot be passed", task)
    def keeps_flowers(self) -> Iterator[WrongAnswer]:
        return self.opposite_answer(self.passable, "A flower is passed like any other tile.")


class SecondCharlestonQuestion(_OnePassQuestion):
    task = "second_charleston"
    wrong_rules = WrongRules[Any, WrongAnswer](AREA)

    @property
    def text(self) -> str:
        against = counted(self.data["against"], "player")
        ordinal = _ORDINALS[self.this_pass.charleston]
        return f"Of the four, {against} would like to skip the {ordinal} Charleston. Is it played?"

    def key(self) -> Answer:
        return yes_or_no(self.this_pass.compulsory)

    def explain(self, answer: Answer) -> Sequence[Figure]:
        why = "The first Charleston is compulsory. The second is played only if all four agree."
        return [TextFigure(why)]

    @wrong_rules("let a majority decide on the second Charleston", task)
    def majority_decides(self) -> Iterator[WrongAnswer]:
        applies = self.data["against"] == 1 and not self.this_pass.compulsory
        return self.opposite_answer(applies, "One player is enough to stop the second Charleston.")


class BlindPassQuestion(_OnePassQuestion):
    task = "blind_pass"
    wrong_rules = WrongRules[Any, WrongAnswer](AREA)

    @property
    def text(self) -> str:
        return f"{self.moment} May you pass on tiles that you are given, without looking at them?"

    def key(self) -> Answer:
        return yes_or_no(self.this_pass.may_be_blind)

    def explain(self, answer: Answer) -> Sequence[Figure]:
        return [TextFigure(_BLIND), self.all_passes()]

    @wrong_rules("pass blind on any pass", task)
    def blind_on_any_pass(self) -> Iterator[WrongAnswer]:
        return self.opposite_answer(not self.this_pass.may_be_blind, _BLIND)


class CourtesyPassQuestion(CharlestonDrill):
    task = "courtesy_pass"
    wrong_rules = WrongRules[Any, WrongAnswer](AREA)

    @property
    def text(self) -> str:
        mine, theirs = self.data["offers"]
        ended = "The second Charleston is over."
        if self.data["stopped"]:
            ended = "The second Charleston was stopped."
        return (
            f"{ended} For the courtesy pass you offer {counted(mine, 'tile')}, and the player "
            f"opposite offers {theirs}. How many do you pass?"
        )

    def fields(self) -> Sequence[Field]:
        return [ChoiceField("answer", "Tiles", {f"{n}": f"{n}" for n in range(TILES_PASSED + 1)})]

    def key(self) -> Answer:
        return {"answer": str(courtesy(*self.data["offers"]))}

    def explain(self, answer: Answer) -> Sequence[Figure]:
        return [TextFigure(_COURTESY)]

    @wrong_rules("take the higher offer in the courtesy pass", task)
    def higher_offer(self) -> Iterator[WrongAnswer]:
        text = "That is the higher offer. Nobody has to pass more tiles than they offered."
        yield WrongAnswer({"answer": str(max(self.data["offers"]))}, text)

    @wrong_rules("drop the courtesy pass when the second Charleston is stopped", task)
    def no_courtesy(self) -> Iterator[WrongAnswer]:
        if self.data["stopped"] and courtesy(*self.data["offers"]):
            text = "The courtesy pass is still made when the second Charleston is stopped."
            yield WrongAnswer({"answer": "0"}, text)
