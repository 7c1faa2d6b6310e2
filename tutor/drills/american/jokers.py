"""Where a joker may stand."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from random import Random
from typing import Any, ClassVar

from tutor.drills.american.hands import as_hand, hand_fields, one_of, some_line, tiles_for_groups
from tutor.drills.american.topic_drill import AREA, TopicDrill, topic, yes_or_no
from tutor.drills.common.tasks import DrillWithTasks
from tutor.figures.basic import Figure, GridFigure, TextFigure
from tutor.figures.cards import CardLinesFigure, NearLinesFigure
from tutor.generator.chance import DeadEnd
from tutor.questions.fields import Answer, ChoicesField, Field
from tutor.questions.question import Data
from tutor.questions.wrong_rules import WrongAnswer, WrongRules
from tutor.rules.core.groups import SHAPES_BY_SIZE
from tutor.rules.core.tiles import JOKER
from tutor.rules.games.american.lines import printed_takes_jokers, runs, takes_jokers
from tutor.rules.games.american.matching import matches, nearest
from tutor.rules.scoring.cards import CardLine, PrintedGroup
from tutor.rules.scoring.ruleset import RuleSet

_RULE = "A joker can stand in a group of three or more alike, and never in a single or a pair."
_COUNT_THE_ALIKE = "Count how many tiles of each group are the same tile."
_PLACE_THE_REST = "Put the other tiles in their places. Which are left?"
_MOST_CHOICES = 8


def _is_pair(group: PrintedGroup) -> bool:
    return max(map(len, runs(group))) == 2


def _is_row_of_singles(group: PrintedGroup) -> bool:
    return takes_jokers(len(group.marks)) and not printed_takes_jokers(group)


def _is_large_picture(group: PrintedGroup) -> bool:
    return printed_takes_jokers(group) and not group.marks.isdigit()


def _choices(line: CardLine) -> list[PrintedGroup]:
    """The printed groups. One that has both large and small groups in it is taken apart."""
    found = []
    for group in line.groups:
        parts = runs(group) if printed_takes_jokers(group) else [group.marks]
        found += [group._replace(marks=marks) for marks in parts]
    return list(dict.fromkeys(found))


def _line_with(test: Callable[[PrintedGroup], bool], rng: Random, rules: RuleSet) -> Data:
    def is_wanted(line: CardLine) -> bool:
        return any(map(test, line.groups)) and len(_choices(line)) <= _MOST_CHOICES

    return {"line": some_line(rng, rules, is_wanted)[0].row}


def _hand(
    jokers: int, rng: Random, rules: RuleSet, misplaced: bool = False, whole_group: bool = False
) -> Data:
    """A line's tiles. A `misplaced` joker is in a single or pair; a `whole_group` is jokers."""
    line, form = some_line(rng, rules)
    groups = tiles_for_groups(rng, form.groups, jokers)
    if whole_group:
        group = one_of(rng, [each for each in groups if takes_jokers(len(each))])
        group[:] = [JOKER] * len(group)
    if misplaced:
        one_of(rng, [each for each in groups if not takes_jokers(len(each))])[0] = JOKER
    hand = as_hand(groups)
    if JOKER not in hand.concealed or matches(hand, line) == misplaced:
        raise DeadEnd
    return {"line": line.row, **hand_fields(hand)}


class JokersDrill(TopicDrill, DrillWithTasks):
    kind = "jokers"
    title = "Place a joker"
    blurb = "Find where a joker may stand, and where it may not."
    emblem = "55p1j"
    levels: ClassVar = {
        1: "Pairs and larger groups",
        2: "Flowers, winds and dragons",
        3: "Singles printed together",
        4: "Whole hands",
        5: "Many jokers",
    }
    topics: ClassVar = {
        "joker_groups": topic(
            "Jokers and pairs", 1, _COUNT_THE_ALIKE, partial(_line_with, _is_pair)
        ),
        "joker_pictures": topic(
            "Jokers for flowers and honours",
            2,
            _COUNT_THE_ALIKE,
            partial(_line_with, _is_large_picture),
        ),
        "joker_singles": topic(
            "Jokers and singles", 3, _COUNT_THE_ALIKE, partial(_line_with, _is_row_of_singles)
        ),
        "joker_hand": topic(
            "Jokers in a hand",
            4,
            _PLACE_THE_REST,
            partial(_hand, 2),
            partial(_hand, 1, misplaced=True),
        ),
        "all_jokers": topic(
            "A group of jokers",
            5,
            _PLACE_THE_REST,
            partial(_hand, 1, whole_group=True),
            partial(_hand, 0, misplaced=True, whole_group=True),
        ),
    }

    @classmethod
    def task_of(cls, data: Data) -> str:
        return "hand" if "hand" in data else "groups"


class JokerGroupsQuestion(JokersDrill):
    task = "groups"
    text = "Where in this line may a joker stand?"
    wrong_rules = WrongRules[Any, WrongAnswer](AREA)

    @cached_property
    def choices(self) -> list[PrintedGroup]:
        return _choices(self.line)

    def figures(self) -> Sequence[Figure]:
        return [CardLinesFigure([self.line])]

    def fields(self) -> Sequence[Field]:
        options = {**{group.text: group.text for group in self.choices}, "none": "Nowhere"}
        return [ChoicesField("answer", "Groups", options, help="Tap every one.")]

    def key(self) -> Answer:
        return self._ticked(printed_takes_jokers)

    def _ticked(self, test: Callable[[PrintedGroup], bool]) -> Answer:
        return {"answer": [group.text for group in self.choices if test(group)] or ["none"]}

    def explain(self, answer: Answer) -> Sequence[Figure]:
        rows = [
            (group.text, self._kind_of(group), "yes" if printed_takes_jokers(group) else "no")
            for group in self.choices
        ]
        return [TextFigure(_RULE), GridFigure(("Group", "It is", "Jokers"), rows)]

    def _kind_of(self, group: PrintedGroup) -> str:
        shapes = [self.rules.words.shape(SHAPES_BY_SIZE[len(run)]) for run in runs(group)]
        if not shapes[1:]:
            return f"a {shapes[0]}"
        return " and ".join(f"{shape}s" for shape in dict.fromkeys(shapes))

    def ticking(self, test: Callable[[PrintedGroup], bool], text: str) -> Iterator[WrongAnswer]:
        """The answer of somebody who puts jokers in the groups that pass this test."""
        if self._ticked(test) != self.the_key:
            yield WrongAnswer(self._ticked(test), text)

    @wrong_rules("use a joker in a pair", "joker_groups")
    def joker_in_pair(self) -> Iterator[WrongAnswer]:
        return self.ticking(lambda group: printed_takes_jokers(group) or _is_pair(group), _RULE)

    @wrong_rules("keep jokers out of groups of flowers, winds or dragons", "joker_pictures")
    def jokers_for_numbers_only(self) -> Iterator[WrongAnswer]:
        return self.ticking(
            lambda group: printed_takes_jokers(group) and not _is_large_picture(group),
            "A joker can stand for a flower, a wind or a dragon too, in a group of three or more.",
        )

    @wrong_rules("take NEWS, a year or 123 for one group", "joker_singles")
    def singles_as_a_group(self) -> Iterator[WrongAnswer]:
        text = "Tiles that are printed together but are not alike are singles, and take no joker."
        return self.ticking(lambda group: takes_jokers(len(group.marks)), text)


class JokerHandQuestion(JokersDrill):
    task = "hand"
    text = "With their jokers, do these tiles match this line?"
    wrong_rules = WrongRules[Any, WrongAnswer](AREA)

    def figures(self) -> Sequence[Figure]:
        return self.line_and_hand()

    def key(self) -> Answer:
        return yes_or_no(matches(self.hand, self.line))

    def explain(self, answer: Answer) -> Sequence[Figure]:
        return [TextFigure(_RULE), NearLinesFigure(nearest(self.hand, [self.line]))]

    @wrong_rules("let a joker fill any gap in a hand", "joker_hand")
    def joker_anywhere(self) -> Iterator[WrongAnswer]:
        text = f"One joker here would have to be in a single or a pair. {_RULE}"
        return self.opposite_answer(not matches(self.hand, self.line), text)

    @wrong_rules("think that a group needs a natural tile", "all_jokers")
    def group_needs_a_natural(self) -> Iterator[WrongAnswer]:
        applies = self.topic == "all_jokers" and matches(self.hand, self.line)
        return self.opposite_answer(applies, "A group of three or more may be all jokers.")
