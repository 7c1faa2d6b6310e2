"""The Chinese patterns of one hand, with the tiles and the reason for each."""

from collections.abc import Iterable
from functools import cached_property

from tutor.drills.common.wording import unmet
from tutor.drills.hong_kong.pattern_hands import PATTERN_RULES
from tutor.drills.hong_kong.pattern_mistakes import FalsePattern, false_patterns
from tutor.figures.basic import Figure, HandFigure, PatternsFigure
from tutor.rules.core.hands import LONG_HAND_SIZE
from tutor.rules.core.names import Sentence, joined, say
from tutor.rules.core.notation import pictured
from tutor.rules.core.position import Position
from tutor.rules.games.chinese.patterns import PATTERNS
from tutor.rules.games.chinese.recogniser import recognise
from tutor.rules.games.chinese.shapes import all_readings
from tutor.rules.scoring.explanation import Row
from tutor.rules.scoring.win import Win


class PatternMatches:
    """The Chinese patterns that a hand has, and those that it only seems to have."""

    def __init__(self, position: Position) -> None:
        self.position = PATTERN_RULES.counted(position)
        self.found = recognise(self.position)

    @cached_property
    def win(self) -> Win:
        """The reading that has the most of the hand's patterns."""
        position = self.position
        assert position.win
        readings = all_readings(position.hand, position.win, position.tsumo)
        wins = [Win(position, reading) for reading in readings]
        layouts = [found.layout for found in self.found.values()]
        return max(wins, key=lambda win: layouts.count(win.layout))

    @cached_property
    def misses(self) -> list[FalsePattern]:
        return [miss for miss in false_patterns(self.win) if miss.pattern not in self.found]

    @property
    def tempting(self) -> list[str]:
        return list(dict.fromkeys(miss.pattern for miss in self.misses))

    def row(self, id: str) -> Row:
        """Why the hand has this pattern, or lacks it."""
        pattern = PATTERNS[id]
        if found := self.found.get(id):
            if (evidence := pattern.evidence(self.win)) is not None:
                return Row(id, pattern.name, "", pattern.rule, self.win.layout.places(evidence))
            groups = joined(pictured(laid.tiles) for laid in found.layout.groups)
            reason = say("{rule} Read the hand as {groups}.", rule=pattern.rule, groups=groups)
            return Row(id, pattern.name, "", reason, ())
        for miss in self.misses:
            if miss.pattern == id:
                return Row(id, pattern.name, "", Sentence(miss.reason, "."), miss.places)
        return Row(id, pattern.name, "", f"{unmet(pattern.rule)}.", ())

    def reasons(self, ids: Iterable[str]) -> PatternsFigure:
        """These patterns, sorted into those that the hand has and those that it lacks."""
        rows = [self.row(id) for id in ids]
        found = [row for row in rows if row.id in self.found]
        return PatternsFigure(found, [row for row in rows if row not in found])

    def figures(self, ids: Iterable[str]) -> list[Figure]:
        return [self.hand_figure(split=True), self.reasons(ids)]

    def hand_figure(self, split: bool = False) -> HandFigure:
        long = self.position.hand.size == LONG_HAND_SIZE
        facts = ["16-tile play"] if long else []
        layout = self.win.layout if split else None
        return HandFigure(self.position, None, layout, facts=facts, game=PATTERN_RULES, winds=True)
