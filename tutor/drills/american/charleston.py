"""The passes of the Charleston."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import ClassVar

from tutor.drills.american.topic_drill import AREA, TopicDrill, topic, yes_or_no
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
_PASSABLE = "A pass is any three tiles but jokers. Flowers may be passed."
_BLIND = "Only the last pass of each Charleston may be blind."
_SECOND = "The first Charleston is compulsory. The second is played only if all four agree."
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


wrong = WrongRules["CharlestonDrill", WrongAnswer](AREA)


@wrong("pass in the same order in both Charlestons", "pass_order")
def same_order_twice(drill: "CharlestonDrill") -> Iterator[WrongAnswer]:
    if drill.topic == "pass_order":
        first = PASSES[drill.this_pass.number - 1]
        if first.direction != drill.this_pass.direction:
            text = "That is the order of the first Charleston. The second goes the other way."
            yield WrongAnswer({"answer": first.direction}, text)


@wrong("begin the first Charleston to the left", "pass_order")
def starts_to_the_left(drill: "CharlestonDrill") -> Iterator[WrongAnswer]:
    if drill.topic == "pass_order" and drill.this_pass.compulsory:
        second = PASSES[len(TURNS_AWAY) + drill.this_pass.number - 1]
        if second.direction != drill.this_pass.direction:
            text = "That is the order of the second Charleston. The first begins to the right."
            yield WrongAnswer({"answer": second.direction}, text)


@wrong("pass a joker", "pass_tiles")
def passes_a_joker(drill: "CharlestonDrill") -> Iterator[WrongAnswer]:
    applies = drill.topic == "pass_tiles" and drill.the_key["answer"] == "no"
    return drill.opposite_answer(applies, "A joker may never be passed.")


@wrong("think that a flower cannot be passed", "pass_tiles")
def keeps_flowers(drill: "CharlestonDrill") -> Iterator[WrongAnswer]:
    applies = drill.topic == "pass_tiles" and drill.the_key["answer"] == "yes"
    return drill.opposite_answer(applies, "A flower is passed like any other tile.")


@wrong("let a majority decide on the second Charleston", "second_charleston")
def majority_decides(drill: "CharlestonDrill") -> Iterator[WrongAnswer]:
    applies = drill.data.get("against") == 1 and not drill.this_pass.compulsory
    return drill.opposite_answer(applies, "One player is enough to stop the second Charleston.")


@wrong("pass blind on any pass", "blind_pass")
def blind_on_any_pass(drill: "CharlestonDrill") -> Iterator[WrongAnswer]:
    return drill.opposite_answer(
        drill.topic == "blind_pass" and not drill.this_pass.may_be_blind, _BLIND
    )


@wrong("take the higher offer in the courtesy pass", "courtesy_pass")
def higher_offer(drill: "CharlestonDrill") -> Iterator[WrongAnswer]:
    if offers := drill.data.get("offers"):
        text = "That is the higher offer. Nobody has to pass more tiles than they offered."
        yield WrongAnswer({"answer": str(max(offers))}, text)


@wrong("drop the courtesy pass when the second Charleston is stopped", "courtesy_pass")
def no_courtesy(drill: "CharlestonDrill") -> Iterator[WrongAnswer]:
    if drill.data.get("stopped") and drill.the_key["answer"] != "0":
        text = "The courtesy pass is still made when the second Charleston is stopped."
        yield WrongAnswer({"answer": "0"}, text)


class CharlestonDrill(TopicDrill):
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
    wrong_rules = wrong
    mistakes = wrong.mistakes

    @property
    def this_pass(self) -> CharlestonPass:
        number: int = self.data["pass"]
        return PASSES[number]

    @property
    def text(self) -> str:
        data = self.data
        if self.topic == "pass_tiles":
            return "May you pass these three tiles?"
        if self.topic == "courtesy_pass":
            mine, theirs = data["offers"]
            ended = "The second Charleston is over."
            if data["stopped"]:
                ended = "The second Charleston was stopped."
            return (
                f"{ended} For the courtesy pass you offer {counted(mine, 'tile')}, and the player "
                f"opposite offers {theirs}. How many do you pass?"
            )
        charleston = f"the {_ORDINALS[self.this_pass.charleston]} Charleston"
        if self.topic == "second_charleston":
            against = counted(data["against"], "player")
            return f"Of the four, {against} would like to skip {charleston}. Is it played?"
        moment = f"It is the {_ORDINALS[self.this_pass.number]} pass of {charleston}."
        if self.topic == "blind_pass":
            return f"{moment} May you pass on tiles that you are given, without looking at them?"
        return f"You are {Wind(data['seat']).tile.name}. {moment} Which way do you pass?"

    def figures(self) -> Sequence[Figure]:
        return [TilesFigure([parse_tiles(self.data["tiles"])])] if "tiles" in self.data else []

    def fields(self) -> Sequence[Field]:
        if self.topic == "pass_order":
            return [ChoiceField("answer", "Answer", _WAYS)]
        if self.topic == "courtesy_pass":
            return [
                ChoiceField("answer", "Tiles", {f"{n}": f"{n}" for n in range(TILES_PASSED + 1)})
            ]
        return super().fields()

    def key(self) -> Answer:
        match self.topic:
            case "pass_order":
                return {"answer": self.this_pass.direction}
            case "pass_tiles":
                return yes_or_no(all(map(may_pass, parse_tiles(self.data["tiles"]))))
            case "second_charleston":
                return yes_or_no(self.this_pass.compulsory)
            case "blind_pass":
                return yes_or_no(self.this_pass.may_be_blind)
        return {"answer": str(courtesy(*self.data["offers"]))}

    def explain(self, answer: Answer) -> Sequence[Figure]:
        said = {"pass_tiles": _PASSABLE, "second_charleston": _SECOND, "courtesy_pass": _COURTESY}
        if self.topic in said:
            return [TextFigure(said[self.topic])]
        rows = [
            (
                f"{_ORDINALS[each.charleston].capitalize()}, pass {each.number}",
                _WAYS[each.direction],
            )
            for each in PASSES
        ]
        why = _BLIND
        if self.topic == "pass_order":
            why = f"Your tiles go to {self.this_pass.receiver(Wind(self.data['seat'])).tile.name}."
        return [TextFigure(why), GridFigure(("Charleston", "Way"), rows, [self.data["pass"]])]
