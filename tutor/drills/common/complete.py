"""The shape of a hand: what makes a group, what is complete, and how far off the rest are."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import ClassVar

from tutor.drills.common.grouping import GroupingField, sketch, what_it_is
from tutor.drills.common.wording import skills_in_words
from tutor.figures.basic import (
    Figure,
    GroupsFigure,
    HandFigure,
    TextFigure,
    TilesFigure,
    WaitsFigure,
)
from tutor.generator.chance import pick
from tutor.generator.search import find
from tutor.generator.shapes import false_group, hand_at, one_group
from tutor.questions.drill import Drill, Hint
from tutor.questions.fields import YES_OR_NO, Answer, ChoiceField, Field
from tutor.questions.question import Data, Level, QuestionSpec
from tutor.questions.skills import Skill
from tutor.rules.core import readings
from tutor.rules.core.errors import Invalid
from tutor.rules.core.groups import Shape
from tutor.rules.core.hands import HAND_SIZE, Hand
from tutor.rules.core.layout import lay_out_groups
from tutor.rules.core.names import Name, counted
from tutor.rules.core.notation import parse_tiles, write_tiles
from tutor.rules.core.position import Position, check_tiles, check_waiting_size
from tutor.rules.core.readings import Form, arrangements, group_of
from tutor.rules.core.shanten import COMPLETE, TENPAI, shanten
from tutor.rules.core.terms import Vocabulary
from tutor.rules.core.tiles import COPIES, ORPHANS, SUIT_NAMES, Tile, count_kinds
from tutor.rules.core.waits import waits
from tutor.rules.games.japanese.naming import say
from tutor.rules.games.japanese.yaku import JAPANESE
from tutor.rules.games.registry import games, has_usual_table
from tutor.rules.records.hand_records import (
    Record,
    read_position,
    read_rules,
    write_record,
    write_rules,
)
from tutor.rules.scoring.ruleset import RuleSet

SKILLS = {
    "hand.sets": Skill(Name("Sequences, triplets and pairs"), 1),
    "hand.sequence": Skill(Name("What makes a sequence", "shuntsu", "順子"), 1),
    "hand.complete": Skill(Name("Four sets and a pair"), 1),
    "hand.seven_pairs": Skill(JAPANESE["chiitoitsu"].name, 3),
    "hand.tenpai": Skill(Name("Ready or not", "tenpai", "聴牌"), 3),
    "hand.thirteen_orphans": Skill(JAPANESE["kokushi"].name, 4),
    "hand.shanten": Skill(Name("Tiles from ready", "shanten", "向聴"), 4),
    "hand.one_suit": Skill(Name("Grouping one long suit"), 5),
}
_TOPICS: dict[int, dict[str, float]] = {
    1: {"complete": 7, "sets": 2, "sequence": 1},
    2: {"complete": 1},
    3: {"complete": 4, "seven_pairs": 3, "tenpai": 3},
    4: {"complete": 4, "seven_pairs": 1, "thirteen_orphans": 1, "tenpai": 1, "shanten": 3},
    5: {"one_suit": 6, "tenpai": 2, "shanten": 2},
}
# How many of a hand's five groups share one suit.
_CROWDED = {1: 0, 2: 2, 3: 3, 4: 4, 5: 5}
_SHAPES = (Shape.SEQUENCE, Shape.TRIPLET, Shape.PAIR)
_FURTHEST = 3
_TEXTS = {
    "sets": "What do these tiles make?",
    "sequence": "Is this a {sequence}?",
    "complete": "Is this hand complete?",
    "tenpai": "Is this hand ready{alias}: one tile from complete?",
    "shanten": "How many tiles is this hand from ready{alias}?",
}
_FIELDS = {
    "complete": ChoiceField("complete", "Complete?", YES_OR_NO),
    "tenpai": ChoiceField("tenpai", "Ready?", YES_OR_NO),
    "shanten": ChoiceField(
        "shanten", "Tiles from ready", {"0": "0: it is ready", "1": "1", "2": "2", "3": "3 or more"}
    ),
}
_FORMS = {
    Form.SEVEN_PAIRS: say("{Chiitoitsu} are complete too, if all seven are different."),
    Form.THIRTEEN_ORPHANS: say(
        "{Kokushi} is one of each terminal and honour, and one more of any of them."
    ),
}


class CompleteDrill(Drill):
    kind = "complete"
    games = tuple(
        game for game, rules in games().items() if has_usual_table(rules) and not rules.has_card
    )
    title = "Complete or not"
    blurb = "Say whether some tiles make a complete hand, and put them into their groups."
    emblem = "123p55s"
    levels: ClassVar[Mapping[Level, str]] = {
        1: "Sets, and plain hands",
        2: "Groups that overlap",
        3: "Ready hands, and more overlaps",
        4: "Long suits, and tiles from ready",
        5: "All in one suit",
    }
    styles: ClassVar[Mapping[str, str]] = {
        "mixed": "A mix",
        "complete": "Complete or not",
        "sets": "Single groups",
        "tenpai": "Ready or not",
        "shanten": "Tiles from ready",
    }

    @classmethod
    def skills(cls, rules: RuleSet) -> Mapping[str, Skill]:
        words, lacking = rules.words, {f"hand.{form}" for form in Form if form not in _forms(rules)}
        names = {
            "hand.sets": f"{words.sequence.capitalize()}s, {words.triplet}s and pairs",
            "hand.sequence": f"What makes a {words.sequence}",
            "hand.complete": f"{_sets(rules).capitalize()} sets and a pair",
        }
        return {
            id: replace(skill, name=skill.name._replace(english=names.get(id, skill.name.english)))
            for id, skill in skills_in_words(SKILLS, rules).items()
            if id not in lacking
        }

    @classmethod
    def generate(cls, rng: Random, spec: QuestionSpec) -> Data:
        level, topic = int(spec.level), _topic(rng, spec)
        yes, size, forms = rng.random() < 0.5, spec.rules.hand_size, spec.rules.forms
        if topic in ("sets", "sequence"):
            shape = rng.choice(_SHAPES) if topic == "sets" else Shape.SEQUENCE
            real = rng.random() < 0.75 if topic == "sets" else yes
            tiles = one_group(rng, shape) if real else false_group(rng, shape)
            if level > 1:
                rng.shuffle(tiles)
            return {**write_rules(spec.rules), "hand": write_tiles(tiles), "task": topic}
        if topic in ("tenpai", "shanten"):
            distance = int(not yes) if topic == "tenpai" else rng.randint(TENPAI, _FURTHEST)
            hand = hand_at(rng, distance, size, _CROWDED[level - 1 or 1], forms=forms)
            return {**write_record(Position(hand), spec.rules), "task": topic}
        form = next((form for form in Form if form == topic), Form.SETS_AND_PAIR)
        crowded = _CROWDED[max(_CROWDED) if topic == "one_suit" else level]
        if crowded == max(_CROWDED):
            crowded = size // 3 + 1
        hand = find(
            lambda: hand_at(rng, COMPLETE if yes else TENPAI, size + 1, crowded, form, forms),
            lambda hand: (
                f"hand.{topic}" in _hand_skills(hand, spec.rules)
                and _resembles(hand, spec.rules) is form
            ),
        )
        return {**write_record(Position(hand), spec.rules), "task": "complete"}

    @classmethod
    def from_record(cls, record: Record) -> Data:
        given = read_position(record)
        position = Position(given.hand.plus(given.win) if given.win else given.hand)
        check_tiles(position)
        size = read_rules(record).hand_size
        check_waiting_size(position.hand, size)
        if (held := position.hand.size) < size:
            raise Invalid(f"Give a hand of {size} or {size + 1} tiles, not {held}.", "hand")
        waiting = "shanten" if record.get("task") == "shanten" else "tenpai"
        task = "complete" if position.hand.has_drawn else waiting
        return {**write_record(position, read_rules(record)), "task": task}

    @cached_property
    def task(self) -> str:
        return str(self.data["task"])

    @cached_property
    def loose(self) -> tuple[Tile, ...]:
        """The tiles of a question about one group. Empty for a whole hand."""
        return parse_tiles(self.data["hand"]) if self.task in ("sets", "sequence") else ()

    @cached_property
    def hand(self) -> Hand:
        return read_position(self.data).hand

    @cached_property
    def groupings(self) -> list[tuple[Form, readings.Groups]]:
        return arrangements(bytes(count_kinds(self.hand.concealed)), self.rules.forms)

    @property
    def is_grouped(self) -> bool:
        """Whether the learner groups the tiles. Thirteen orphans has no groups to speak of."""
        return (
            self.task == "complete"
            and _resembles(self.hand, self.rules) is not Form.THIRTEEN_ORPHANS
        )

    @property
    def text(self) -> str:
        words = self.rules.words
        text = _TEXTS[self.task].format(sequence=words.sequence, alias=_alias(self.task, words))
        return text + (" If it is, group its tiles." if self.is_grouped else "")

    def figures(self) -> Sequence[Figure]:
        return [
            TilesFigure([self.loose])
            if self.loose
            else HandFigure(Position(self.hand), game=self.rules)
        ]

    def fields(self) -> Sequence[Field]:
        grouping = (
            [GroupingField("groups", "Groups", self.hand.concealed)] if self.is_grouped else []
        )
        return [*grouping, self._field]

    @property
    def _field(self) -> Field:
        words = self.rules.words
        if self.task == "sets":
            shapes = {shape.value: f"A {words.shape(shape)}" for shape in _SHAPES}
            return ChoiceField("group", "They make", {**shapes, "none": "Nothing"})
        if self.task == "sequence":
            return ChoiceField("sequence", f"A {words.sequence}?", YES_OR_NO)
        return _FIELDS[self.task]

    def key(self) -> Answer:
        name = self._field.name
        if self.loose:
            made = group_of(self.loose)
            if self.task == "sets":
                return {name: made.shape.value if made else "none"}
            return {name: "yes" if made and made.is_sequence else "no"}
        distance = shanten(self.hand, self.rules.forms)
        if self.task == "shanten":
            return {name: str(min(distance, _FURTHEST))}
        key = {name: "yes" if distance == (TENPAI if self.task == "tenpai" else COMPLETE) else "no"}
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
        return (
            _hand_skills(self.hand, self.rules)
            if self.task == "complete"
            else [f"hand.{self.task}"]
        )

    def lapses(self, answer: Answer) -> Collection[str]:
        return list(self.needs())[-1:]

    def explain(self, answer: Answer) -> Sequence[Figure]:
        words = self.rules.words
        if self.loose:
            return [TextFigure(what_it_is(self.loose, words))]
        if self.task != "complete" and (found := waits(self.hand, self.rules.forms)):
            tiles = write_tiles(wait.tile for wait in found)
            return [
                TextFigure(f"It is ready: {tiles} would complete it."),
                WaitsFigure(self.hand, found, game=self.rules),
            ]
        tried = [parse_tiles(tiles) for tiles in answer.get("groups") or ()]
        faults = [
            TextFigure(f"Your {what_it_is(tiles, words)}") for tiles in tried if not group_of(tiles)
        ]
        if not self.groupings:
            return [*faults, *self._shortfall()]
        melds = tuple(meld.group for meld in self.hand.melds)
        ways = [
            GroupsFigure(
                lay_out_groups(self.hand, groups + melds),
                _described(form, groups + melds, words),
                self.rules,
            )
            for form, groups in self.groupings
        ]
        several = [TextFigure(f"It can be grouped in {len(ways)} ways, and any of them is right.")]
        return [
            *faults,
            *(several if ways[1:] else ()),
            *ways,
            TextFigure(self._rule(self.groupings[0][0])),
        ]

    def hints(self) -> Sequence[Hint]:
        if self.loose:
            sequence, triplet = self.rules.words.sequence, self.rules.words.triplet
            shapes = f"A {sequence} is like 345p, a {triplet} like 777s and a pair like 22z."
            return [Hint("the three groups", [TextFigure(shapes)])]
        suits = [[t for t in self.hand.concealed if t.suit == suit] for suit in SUIT_NAMES]
        advice = "No group mixes suits, so take one suit at a time, from its lowest tile up."
        return [
            Hint("the goal", [TextFigure(self._rule(_resembles(self.hand, self.rules)))]),
            Hint(
                "suit by suit",
                [TextFigure(advice), TilesFigure([tiles for tiles in suits if tiles])],
            ),
        ]

    def record(self) -> Record | None:
        return None if self.loose else self.data

    def _rule(self, form: Form) -> str:
        return _FORMS.get(form) or (
            f"A complete hand is {_sets(self.rules)} sets and one pair. A set is three identical "
            "tiles, or three numbers in a row in one suit."
        )

    def _shortfall(self) -> list[Figure]:
        nearest = sketch(self.hand, self.rules.forms)
        lacking = nearest.lacking
        text = f"At best it lacks {counted(len(lacking), 'tile')}, here {write_tiles(lacking)}."
        if self.hand.has_drawn and nearest.false_group:
            text = f"{what_it_is(nearest.false_group, self.rules.words)} With {lacking[0]} "
            text += f"in place of {nearest.spare[0]}, the hand would be complete."
        if not self.hand.has_drawn:
            text += f" A ready hand lacks only one, so this is {len(lacking) - 1} from ready."
        form = _resembles(self.hand, self.rules)
        if form is Form.SEVEN_PAIRS and COPIES in count_kinds(self.hand.concealed):
            text += " Four of a kind are not two pairs."
        return [nearest, TextFigure(text), TextFigure(self._rule(form))]


def _topic(rng: Random, spec: QuestionSpec) -> str:
    if spec.skill:
        return spec.skill.removeprefix("hand.")
    if spec.style in ("sets", "tenpai", "shanten"):
        return spec.style
    skills = CompleteDrill.skills(spec.rules)
    topics = {id: n for id, n in _TOPICS[int(spec.level)].items() if f"hand.{id}" in skills}
    if spec.style == "complete":
        topics = {id: n for id, n in topics.items() if id == "complete" or id not in _TEXTS}
    return pick(rng, topics)


def _forms(rules: RuleSet) -> frozenset[Form]:
    """The forms that are drilled. The special ones are built only from 14 tiles."""
    return rules.forms if rules.hand_size == HAND_SIZE else frozenset({Form.SETS_AND_PAIR})


def _sets(rules: RuleSet) -> str:
    return "four" if rules.hand_size == HAND_SIZE else "five"


def _alias(task: str, words: Vocabulary) -> str:
    """The Japanese word for what is asked, in a game whose players use it."""
    aliases = {"tenpai": " (tenpai)", "shanten": " (its shanten)"}
    return aliases.get(task, "") if words.has_japanese_names else ""


def _resembles(hand: Hand, rules: RuleSet) -> Form:
    """The kind of complete hand that these tiles look like, whether or not they are one."""
    forms, orphans = _forms(rules), len(ORPHANS.intersection(hand.concealed))
    if Form.THIRTEEN_ORPHANS in forms and orphans >= len(ORPHANS) - 2:
        return Form.THIRTEEN_ORPHANS
    pairs = sum(count // 2 for count in count_kinds(hand.concealed))
    return Form.SEVEN_PAIRS if Form.SEVEN_PAIRS in forms and pairs >= 6 else Form.SETS_AND_PAIR


def _hand_skills(hand: Hand, rules: RuleSet) -> list[str]:
    """The most particular comes last."""
    if (form := _resembles(hand, rules)) is not Form.SETS_AND_PAIR:
        return [f"hand.{form}"]
    one_suit = len({tile.suit for tile in hand.tiles}) == 1
    return ["hand.complete", *(["hand.one_suit"] if one_suit else [])]


def _described(form: Form, groups: readings.Groups, words: Vocabulary) -> str:
    if form is not Form.SETS_AND_PAIR:
        return form.replace("_", " ").capitalize()
    return ", ".join(words.shape(held.shape) for held in groups).capitalize()
