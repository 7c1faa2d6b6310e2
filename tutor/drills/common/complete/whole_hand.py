"""Questions on a whole hand: whether it is complete or ready, and how far off it is."""

from collections.abc import Collection, Sequence
from functools import cached_property

from tutor.drills.common.complete.drill import (
    FURTHEST,
    CompleteDrill,
    hand_skills,
    number_of_sets,
    resembles,
)
from tutor.drills.common.complete.grouping import GroupingField, sketch, what_it_is, why_no_group
from tutor.figures.basic import (
    Figure,
    GroupsFigure,
    HandFigure,
    TextFigure,
    TilesFigure,
    WaitsFigure,
)
from tutor.questions.drill import Hint, hint
from tutor.questions.fields import YES_OR_NO, Answer, ChoiceField, Field
from tutor.rules.core import readings
from tutor.rules.core.errors import Invalid
from tutor.rules.core.hands import Hand
from tutor.rules.core.layout import lay_out_groups
from tutor.rules.core.names import counted, joined
from tutor.rules.core.notation import parse_tiles, pictured
from tutor.rules.core.position import Position
from tutor.rules.core.readings import Form, arrangements, group_of
from tutor.rules.core.shanten import COMPLETE, TENPAI, shanten
from tutor.rules.core.terms import Vocabulary
from tutor.rules.core.tiles import COPIES, SUIT_NAMES, count_kinds
from tutor.rules.core.waits import waits
from tutor.rules.games.japanese.naming import say
from tutor.rules.records.hand_records import (
    Record,
    read_position,
)

_FORM_RULES = {
    Form.SEVEN_PAIRS: say("{Chiitoitsu} are complete too, if all seven are different."),
    Form.THIRTEEN_ORPHANS: say(
        "{Kokushi} is one of each terminal and honour, and one more of any of them."
    ),
}


class _WholeHandQuestion(CompleteDrill):
    @cached_property
    def hand(self) -> Hand:
        return read_position(self.data).hand

    @property
    def distance(self) -> int:
        return shanten(self.hand, self.rules.forms)

    @property
    def likeliest_form(self) -> Form:
        return resembles(self.hand, self.rules)

    def figures(self) -> Sequence[Figure]:
        return [HandFigure(Position(self.hand), game=self.rules)]

    def hints(self) -> Sequence[Hint]:
        suits = [[t for t in self.hand.concealed if t.suit == suit] for suit in SUIT_NAMES]
        advice = "No group mixes suits, so take one suit at a time, from its lowest tile up."
        return [
            hint("the goal", self.rule_of(self.likeliest_form)),
            Hint(
                "suit by suit",
                [TextFigure(advice), TilesFigure([tiles for tiles in suits if tiles])],
            ),
        ]

    def record(self) -> Record:
        return self.data

    def rule_of(self, form: Form) -> str:
        return _FORM_RULES.get(form) or (
            f"A complete hand is {number_of_sets(self.rules)} sets and one pair. A set is three "
            "identical tiles, or three numbers in a row in one suit."
        )

    def shortfall(self) -> list[Figure]:
        """The nearest complete hand, and what this one lacks of it."""
        nearest = sketch(self.hand, self.rules.forms)
        lacking = nearest.lacking
        said: list[str] = [
            say(
                "At best it lacks {count}, here {lacking}.",
                count=counted(len(lacking), "tile"),
                lacking=pictured(lacking),
            )
        ]
        if not self.hand.has_drawn:
            said.append(f"A ready hand lacks only one, so this is {len(lacking) - 1} from ready.")
        elif nearest.false_group:
            said = [
                what_it_is(nearest.false_group, self.rules.words),
                say(
                    "With {lacking} in place of {spare}, the hand would be complete.",
                    lacking=lacking[0],
                    spare=nearest.spare[0],
                ),
            ]
        form = self.likeliest_form
        if form is Form.SEVEN_PAIRS and COPIES in count_kinds(self.hand.concealed):
            said.append("Four of a kind are not two pairs.")
        return [nearest, TextFigure(joined(said)), TextFigure(self.rule_of(form))]


class CompleteHandQuestion(_WholeHandQuestion):
    """Whether a hand that has drawn is complete. A learner who says so must group its tiles."""

    task = "complete"

    @cached_property
    def groupings(self) -> list[tuple[Form, readings.Groups]]:
        return arrangements(bytes(count_kinds(self.hand.concealed)), self.rules.forms)

    @property
    def is_grouped(self) -> bool:
        """Whether the learner groups the tiles. Thirteen orphans has no groups to speak of."""
        return self.likeliest_form is not Form.THIRTEEN_ORPHANS

    @property
    def text(self) -> str:
        if self.is_grouped:
            return "Is this hand complete? If it is, group its tiles."
        return "Is this hand complete?"

    def fields(self) -> Sequence[Field]:
        complete = ChoiceField("complete", "Complete?", YES_OR_NO)
        grouping = GroupingField("groups", "Groups", self.hand.concealed)
        return [grouping, complete] if self.is_grouped else [complete]

    def key(self) -> Answer:
        key = {"complete": "yes" if self.distance == COMPLETE else "no"}
        if not self.is_grouped:
            return key
        return {**key, "groups": [g.notation for _, groups in self.groupings[:1] for g in groups]}

    def may_be_blank(self, field: Field, answer: Answer) -> bool:
        return field.name == "groups"

    def check(self, answer: Answer) -> None:
        if not self.is_grouped or answer["complete"] == "no":
            return
        if answer["complete"] is None:
            raise Invalid("Say whether the hand is complete.", "complete")
        grouped = sum(len(parse_tiles(tiles)) for tiles in answer["groups"] or ())
        if left := len(self.hand.concealed) - grouped:
            raise Invalid(f"To show that it is complete, group every tile: {left} to go.", "groups")

    def accepts(self, field: Field, answer: Answer) -> bool:
        if field.name != "groups":
            return super().accepts(field, answer)
        if not self.groupings:
            return answer.get("complete") == "no"
        ways = ([held.notation for held in groups] for _, groups in self.groupings)
        return any(field.agrees(answer.get("groups"), way) for way in ways)

    def needs(self) -> Collection[str]:
        return hand_skills(self.hand, self.rules)

    def lapses(self, answer: Answer) -> Collection[str]:
        return hand_skills(self.hand, self.rules)[-1:]

    def explain(self, answer: Answer) -> Sequence[Figure]:
        words = self.rules.words
        tried = [parse_tiles(tiles) for tiles in answer.get("groups") or ()]
        faults = [
            TextFigure(
                say(
                    "Your {tiles} is no group: {why}.",
                    tiles=pictured(tiles),
                    why=why_no_group(tiles, words),
                )
            )
            for tiles in tried
            if not group_of(tiles)
        ]
        if not self.groupings:
            return [*faults, *self.shortfall()]
        melds = tuple(meld.group for meld in self.hand.melds)
        ways = [
            GroupsFigure(
                lay_out_groups(self.hand, groups + melds),
                _caption(form, groups + melds, words),
                self.rules,
            )
            for form, groups in self.groupings
        ]
        several = [TextFigure(f"It can be grouped in {len(ways)} ways, and any of them is right.")]
        return [
            *faults,
            *(several if ways[1:] else ()),
            *ways,
            TextFigure(self.rule_of(self.groupings[0][0])),
        ]


class _UndrawnHandQuestion(_WholeHandQuestion):
    def needs(self) -> Collection[str]:
        return [f"hand.{self.task}"]

    def explain(self, answer: Answer) -> Sequence[Figure]:
        if not (found := waits(self.hand, self.rules.forms)):
            return self.shortfall()
        tiles = pictured(wait.tile for wait in found)
        return [
            TextFigure(say("It is ready: {tiles} would complete it.", tiles=tiles)),
            WaitsFigure(self.hand, found, game=self.rules),
        ]


class TenpaiQuestion(_UndrawnHandQuestion):
    task = "tenpai"

    @property
    def text(self) -> str:
        if self.rules.words.has_japanese_names:
            return "Is this hand ready (tenpai): one tile from complete?"
        return "Is this hand ready: one tile from complete?"

    def fields(self) -> Sequence[Field]:
        return [ChoiceField("tenpai", "Ready?", YES_OR_NO)]

    def key(self) -> Answer:
        return {"tenpai": "yes" if self.distance == TENPAI else "no"}


class ShantenQuestion(_UndrawnHandQuestion):
    task = "shanten"

    @property
    def text(self) -> str:
        if self.rules.words.has_japanese_names:
            return "How many tiles is this hand from ready (its shanten)?"
        return "How many tiles is this hand from ready?"

    def fields(self) -> Sequence[Field]:
        options = {"0": "0: it is ready", "1": "1", "2": "2", "3": "3 or more"}
        return [ChoiceField("shanten", "Tiles from ready", options)]

    def key(self) -> Answer:
        return {"shanten": str(min(self.distance, FURTHEST))}


def _caption(form: Form, groups: readings.Groups, words: Vocabulary) -> str:
    if form is not Form.SETS_AND_PAIR:
        return form.replace("_", " ").capitalize()
    return ", ".join(words.shape(held.shape) for held in groups).capitalize()
