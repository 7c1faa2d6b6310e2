"""Find a hand's line, and what it is paid."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from random import Random
from typing import Any, ClassVar

from tutor.drills.american.hands import on_a_card, one_of, whole_hand
from tutor.drills.american.shown_lines import LINES_SHOWN, shown_lines
from tutor.drills.american.topic_drill import AREA
from tutor.drills.common.score import ScoreDrill
from tutor.figures.basic import Figure, GroupsFigure, table_figures
from tutor.figures.cards import CardLinesFigure
from tutor.generator.aims import LEVELS, Aim, aim, choose_aim, in_area
from tutor.generator.chance import DeadEnd
from tutor.questions.drill import Hint
from tutor.questions.question import Data, QuestionSpec
from tutor.questions.wrong_rules import WrongAnswer, WrongRules
from tutor.rules.core.position import Position
from tutor.rules.core.tiles import JOKER, Wind, in_order
from tutor.rules.games.american.lines import forms, is_singles_and_pairs
from tutor.rules.games.american.matching import nearest
from tutor.rules.games.american.payments import earns_jokerless, shares
from tutor.rules.games.american.rule_set import PAYMENTS_TABLE
from tutor.rules.games.american.working import AmericanWorking
from tutor.rules.records.hand_records import write_record
from tutor.rules.scoring.cards import CardLine
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.scoring.settlement import opponents


@lru_cache(maxsize=64)
def _overlapping_lines(rules: RuleSet) -> list[CardLine]:
    """The lines whose first form is also a form of another line."""
    tiles = {line: [in_order(form.tiles) for form in forms(line)] for line in rules.card}
    lines_with = Counter(each for found in tiles.values() for each in set(found))
    return [line for line, found in tiles.items() if lines_with[found[0]] > 1]


def _singles_and_pairs(rules: RuleSet) -> list[CardLine]:
    return list(filter(is_singles_and_pairs, rules.card))


_AIMS = in_area(
    AREA,
    {
        "discard_win": aim("A win on a discard", 1, {"tsumo": False, "jokers": 1}),
        "self_pick": aim("A self-pick", 2, {"tsumo": True, "jokers": 1}),
        "jokerless": aim("A hand with no jokers", 3, {"jokers": 0}),
        "exposed_joker": aim("A joker in an exposure", 4, {"jokers": 1, "exposures": 2}),
        "east_wins": aim("A win by East", 4, {"seat": Wind.EAST}),
        "singles_and_pairs": aim("Singles and pairs", 4, {"lines": _singles_and_pairs}),
        "best_line": aim("The better of two lines", 5, {"lines": _overlapping_lines}),
    },
)


def _only_exposed_jokers(position: Position) -> bool:
    return JOKER in position.owned and JOKER not in (*position.hand.concealed, position.win)


def _paid(working: AmericanWorking, jokerless: bool) -> int:
    return sum(shares(working.line.value, working.position.tsumo, jokerless))


def _amounts(working: AmericanWorking) -> list[int]:
    return [paid.amount for paid in working.payments]


def _points(points: int, text: str) -> WrongAnswer:
    """A wrong number of points. `text` has a place for it."""
    return WrongAnswer({"points": points}, text.format(points=f"{points:,}"))


wrong = WrongRules[AmericanWorking, WrongAnswer](AREA)


@wrong("leave out the double for a hand with no jokers", "jokerless")
def jokerless_missed(working: AmericanWorking) -> Iterator[WrongAnswer]:
    if working.jokerless:
        text = "{points} is what you get without the double for having no jokers."
        yield _points(_paid(working, False), text)


@wrong("double a line of singles and pairs for having no jokers", "singles_and_pairs")
def pairs_doubled(working: AmericanWorking) -> Iterator[WrongAnswer]:
    if is_singles_and_pairs(working.line):
        text = (
            "{points} is what you get by doubling for no jokers. "
            "A line of singles and pairs never gets that double."
        )
        yield _points(_paid(working, True), text)


@wrong("overlook a joker in an exposure", "exposed_joker")
def exposed_joker_missed(working: AmericanWorking) -> Iterator[WrongAnswer]:
    if _only_exposed_jokers(working.position):
        text = "{points} is what you get with no jokers, but an exposure here has one."
        yield _points(_paid(working, True), text)


@wrong("have the discarder pay alone", "discard_win")
def discarder_alone(working: AmericanWorking) -> Iterator[WrongAnswer]:
    if not working.position.tsumo:
        text = "{points} is what you get from the discarder alone. The other two pay too."
        yield _points(_amounts(working)[0], text)


@wrong("forget that the discarder pays double", "discard_win")
def discarder_not_doubled(working: AmericanWorking) -> Iterator[WrongAnswer]:
    if not working.position.tsumo:
        text = "{points} is what you get if all three pay the same. The discarder pays double."
        yield _points(3 * _amounts(working)[-1], text)


@wrong("forget that everybody pays double for a self-pick", "self_pick")
def self_pick_not_doubled(working: AmericanWorking) -> Iterator[WrongAnswer]:
    if working.position.tsumo:
        text = "{points} is what you get without the double that all three pay on a self-pick."
        yield _points(working.points // 2, text)


@wrong("give one player’s payment for a self-pick", "self_pick")
def one_share(working: AmericanWorking) -> Iterator[WrongAnswer]:
    if working.position.tsumo:
        text = "{points} is what you get from one player. All three pay that."
        yield _points(_amounts(working)[0], text)


@wrong("double the payment when East wins", "east_wins")
def east_doubled(working: AmericanWorking) -> Iterator[WrongAnswer]:
    if working.position.dealer:
        text = "{points} is what you get by doubling for East, who has no bonus in this game."
        yield _points(2 * working.points, text)


@wrong("stop at the first line that matches", "best_line")
def lesser_line(working: AmericanWorking) -> Iterator[WrongAnswer]:
    position = working.position
    for line, *_ in working.matched[1:]:
        points = sum(shares(line.value, position.tsumo, earns_jokerless(position, line)))
        if points < working.points:
            text = f"The hand does match {line.text}, but it also matches a line that pays more."
            yield WrongAnswer({"value": line.value, "points": points}, text)


class AmericanScoreDrill(ScoreDrill):
    games = (AREA,)
    blurb = "Find a winning hand’s line on the card, and add up what it is paid."
    emblem = "1f77z1j"
    levels: ClassVar = {
        1: "Wins on a discard",
        2: "Self-picks",
        3: "Hands with no jokers",
        4: "Exposures, East, and singles and pairs",
        5: "The better of two lines",
        "real": "A mix of them all",
    }
    wrong_rules = wrong
    mistakes = wrong.mistakes

    @classmethod
    def aims(cls, rules: Any) -> Mapping[str, Aim]:
        return _AIMS

    @classmethod
    def features(cls, working: AmericanWorking) -> Iterable[str]:
        position = working.position
        has = {
            "discard_win": not position.tsumo,
            "self_pick": position.tsumo,
            "jokerless": working.jokerless,
            "exposed_joker": _only_exposed_jokers(position),
            "east_wins": position.dealer,
            "singles_and_pairs": is_singles_and_pairs(working.line),
            "best_line": len(working.matched) > 1,
        }
        return (id for id, found in has.items() if found)

    @classmethod
    def generate(cls, rng: Random, spec: QuestionSpec) -> Data:
        level = rng.choice(LEVELS) if spec.level == "real" else spec.level
        skill = spec.skill or choose_aim(rng, _AIMS, level)
        ceiling = max(level, _AIMS[skill].level)

        def make(rules: RuleSet) -> Data:
            working = rules.score(_position(rng, rules, _AIMS[skill].ways[0], level))
            assert isinstance(working, AmericanWorking)
            needed = cls.skills_for(working)
            too_hard = any(_AIMS[id].level > ceiling for id in needed)
            if skill not in needed or too_hard or working.matched[LINES_SHOWN:]:
                raise DeadEnd
            return write_record(working.position, rules)

        return on_a_card(spec.rules, make)

    @cached_property
    def card_lines(self) -> CardLinesFigure:
        assert self.position.win
        whole = self.position.hand.plus(self.position.win)
        return shown_lines(nearest(whole, self.rules.card), 0, self.rules)

    def figures(self) -> Sequence[Figure]:
        return [self.card_lines, *super().figures()]

    def revealed(self) -> Sequence[Figure]:
        return [self.card_lines, *super().revealed()]

    def hints(self) -> Sequence[Hint]:
        return [
            Hint("The groups", [GroupsFigure(self.explanation.layout, game=self.rules)]),
            Hint("The figures", [table_figures(self.rules)[PAYMENTS_TABLE]]),
        ]


def _position(rng: Random, rules: RuleSet, way: Mapping[str, Any], level: int) -> Position:
    line = one_of(rng, way["lines"](rules) if "lines" in way else rules.card)
    form = rng.choice(forms(line))
    least = way.get("jokers")
    jokers = rng.randint(0, 3) if least is None else least and least + rng.randint(0, 1)
    hand = whole_hand(rng, line, form, jokers, way.get("exposures", rng.randint(0, min(level, 2))))
    tsumo = way.get("tsumo", rng.random() < 0.4)
    win = one_of(rng, [tile for tile in hand.concealed if tsumo or tile is not JOKER])
    seat = way.get("seat") or rng.choice(opponents(Wind.EAST))
    discarder = None if tsumo else rng.choice(opponents(seat))
    return Position(hand.minus(win), win, tsumo, seat, discarder=discarder)
