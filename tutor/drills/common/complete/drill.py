"""The shape of a hand: what makes a group, what is complete, and how far off the rest are."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import ClassVar

from tutor.drills.common.tasks import DrillWithTasks
from tutor.drills.common.wording import skills_in_words
from tutor.generator.chance import pick
from tutor.generator.search import find
from tutor.generator.shapes import false_group, hand_at, one_group
from tutor.questions.question import Data, Level, QuestionSpec
from tutor.questions.skills import Skill
from tutor.rules.core.errors import Invalid
from tutor.rules.core.groups import Shape
from tutor.rules.core.hands import HAND_SIZE, Hand
from tutor.rules.core.names import Name
from tutor.rules.core.notation import write_tiles
from tutor.rules.core.position import Position, check_tiles, check_waiting_size
from tutor.rules.core.readings import Form
from tutor.rules.core.shanten import COMPLETE, TENPAI
from tutor.rules.core.tiles import ORPHANS, count_kinds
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
GROUP_SHAPES = (Shape.SEQUENCE, Shape.TRIPLET, Shape.PAIR)
FURTHEST = 3
"""The greatest shanten that is told apart."""
# The topics whose questions do not ask whether a whole hand is complete.
_OTHER_TASKS = ("sets", "sequence", "tenpai", "shanten")


class CompleteDrill(DrillWithTasks):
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
            "hand.complete": f"{number_of_sets(rules).capitalize()} sets and a pair",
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
            shape = rng.choice(GROUP_SHAPES) if topic == "sets" else Shape.SEQUENCE
            real = rng.random() < 0.75 if topic == "sets" else yes
            tiles = one_group(rng, shape) if real else false_group(rng, shape)
            if level > 1:
                rng.shuffle(tiles)
            return {**write_rules(spec.rules), "hand": write_tiles(tiles), "task": topic}
        if topic in ("tenpai", "shanten"):
            distance = int(not yes) if topic == "tenpai" else rng.randint(TENPAI, FURTHEST)
            hand = hand_at(rng, distance, size, _CROWDED[level - 1 or 1], forms=forms)
            return {**write_record(Position(hand), spec.rules), "task": topic}
        form = next((form for form in Form if form == topic), Form.SETS_AND_PAIR)
        crowded = _CROWDED[max(_CROWDED) if topic == "one_suit" else level]
        if crowded == max(_CROWDED):
            crowded = size // 3 + 1
        hand = find(
            lambda: hand_at(rng, COMPLETE if yes else TENPAI, size + 1, crowded, form, forms),
            lambda hand: (
                f"hand.{topic}" in hand_skills(hand, spec.rules)
                and resembles(hand, spec.rules) is form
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


def _topic(rng: Random, spec: QuestionSpec) -> str:
    if spec.skill:
        return spec.skill.removeprefix("hand.")
    if spec.style in ("sets", "tenpai", "shanten"):
        return spec.style
    skills = CompleteDrill.skills(spec.rules)
    topics = {id: n for id, n in _TOPICS[int(spec.level)].items() if f"hand.{id}" in skills}
    if spec.style == "complete":
        topics = {id: n for id, n in topics.items() if id not in _OTHER_TASKS}
    return pick(rng, topics)


def _forms(rules: RuleSet) -> frozenset[Form]:
    """The forms that are drilled. The special ones are built only from 14 tiles."""
    return rules.forms if rules.hand_size == HAND_SIZE else frozenset({Form.SETS_AND_PAIR})


def number_of_sets(rules: RuleSet) -> str:
    return "four" if rules.hand_size == HAND_SIZE else "five"


def resembles(hand: Hand, rules: RuleSet) -> Form:
    """The kind of complete hand that these tiles look like, whether or not they are one."""
    forms, orphans = _forms(rules), len(ORPHANS.intersection(hand.concealed))
    if Form.THIRTEEN_ORPHANS in forms and orphans >= len(ORPHANS) - 2:
        return Form.THIRTEEN_ORPHANS
    pairs = sum(count // 2 for count in count_kinds(hand.concealed))
    return Form.SEVEN_PAIRS if Form.SEVEN_PAIRS in forms and pairs >= 6 else Form.SETS_AND_PAIR


def hand_skills(hand: Hand, rules: RuleSet) -> list[str]:
    """The skills that judging whether this hand is complete needs, the most particular last."""
    if (form := resembles(hand, rules)) is not Form.SETS_AND_PAIR:
        return [f"hand.{form}"]
    one_suit = len({tile.suit for tile in hand.tiles}) == 1
    return ["hand.complete", *(["hand.one_suit"] if one_suit else [])]
