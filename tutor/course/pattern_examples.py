"""An example of every pattern, made by the drills' generators and so checked by the engine."""

from functools import cache
from random import Random
from typing import NamedTuple

from tutor.drills.catalogue import generate, load_drill
from tutor.drills.common.score import ScoreDrill
from tutor.drills.hong_kong.pattern_hands import pattern_position
from tutor.drills.hong_kong.pattern_matches import PatternMatches
from tutor.generator.search import find
from tutor.generator.wins import PATTERN_CONSTRAINTS
from tutor.questions.question import QuestionSpec
from tutor.rules.core.hands import LONG_HAND_SIZE
from tutor.rules.core.layout import Layout
from tutor.rules.core.position import Position
from tutor.rules.games.chinese.patterns import ONLY_FOR, PATTERNS
from tutor.rules.games.hong_kong.rule_set import RULES as HONG_KONG
from tutor.rules.records.hand_records import Record, write_record
from tutor.rules.scoring.patterns import Pattern
from tutor.rules.scoring.ruleset import RuleSet


class PatternExample(NamedTuple):
    pattern: Pattern
    position: Position
    layout: Layout
    places: tuple[int, ...]
    """The tiles that make the pattern."""
    record: Record
    only_for: int | None = None
    """The one size of hand that can have the pattern, if it needs one."""


@cache
def game_examples(rules: RuleSet) -> list[PatternExample]:
    """An example of each pattern that scores in this game."""
    return [_scored(rules, pattern) for pattern in rules.patterns.values()]


@cache
def chinese_examples() -> list[PatternExample]:
    """An example of each pattern that the Chinese games share."""
    return [_recognised(pattern) for pattern in PATTERNS.values()]


def _scored(rules: RuleSet, pattern: Pattern) -> PatternExample:
    drill = load_drill(
        generate("score", Random(pattern.id), QuestionSpec(rules, 1, f"{rules.game}.{pattern.id}"))
    )
    assert isinstance(drill, ScoreDrill)
    rows = [row for section in drill.explanation.sections for row in section.rows]
    places = next(row.places for row in rows if row.id == pattern.id)
    return PatternExample(
        pattern, drill.working.position, drill.explanation.layout, places, drill.data
    )


def _recognised(pattern: Pattern) -> PatternExample:
    rng, size = Random(pattern.id), ONLY_FOR.get(pattern.id)
    constraints, long = PATTERN_CONSTRAINTS.get(pattern.id, {}), size == LONG_HAND_SIZE
    seen = find(
        lambda: PatternMatches(pattern_position(rng, 1, constraints, long)),
        lambda seen: pattern.id in seen.found,
    )
    _, layout, places = seen.found[pattern.id]
    record = write_record(seen.position, HONG_KONG)
    return PatternExample(pattern, seen.position, layout, places, record, size)
