"""What one reading of a Hong Kong hand is worth."""

from tutor.rules.games.chinese.situation import discarder
from tutor.rules.games.chinese.value import ChineseValue
from tutor.rules.games.hong_kong.flowers import FLOWER_PATTERNS, FLOWER_WINS, flower_lines
from tutor.rules.games.hong_kong.options import HongKongOptions
from tutor.rules.games.hong_kong.patterns import LIMIT_HANDS, faan_patterns
from tutor.rules.games.hong_kong.payments import for_a_discard, for_a_self_draw, unit
from tutor.rules.scoring.settlement import Payment
from tutor.rules.scoring.win import Win
from tutor.rules.scoring.working import Line, total


class HongKongValue(ChineseValue):
    rules: HongKongOptions
    count_id = "faan"

    def limited(self, count: int) -> int:
        return min(count, self.rules.limit)

    def payments_for(self, count: int) -> list[Payment]:
        position, each = self.position, unit(count, self.rules.always_double)
        if self.self_drawn:
            return for_a_self_draw(each, position.seat)
        alone = self.rules.discarder_pays_all
        return for_a_discard(each, position.seat, discarder(position), alone)

    @property
    def flower_lines(self) -> list[Line]:
        return [line for line in self.lines if line.id in FLOWER_PATTERNS or line.id in FLOWER_WINS]

    @property
    def hand_lines(self) -> list[Line]:
        flowers = self.flower_lines
        return [line for line in self.lines if line not in flowers]

    @property
    def is_limit_hand(self) -> bool:
        return self.has(*LIMIT_HANDS)

    @property
    def faan(self) -> int:
        return self.count

    @property
    def qualifying(self) -> int:
        """The faan that count toward the minimum."""
        return total(self.lines if self.rules.flowers_in_minimum else self.hand_lines)

    @property
    def meets_minimum(self) -> bool:
        return self.win is None or self.qualifying >= self.rules.minimum

    @property
    def unit(self) -> int:
        return unit(self.faan, self.rules.always_double)

    @property
    def self_drawn(self) -> bool:
        """Whether it is paid as a self-draw, as a win on flowers is too."""
        return self.position.tsumo or self.win is None

    @property
    def rank(self) -> tuple[bool, int, bool, int]:
        """Of two readings, the one with the higher rank is scored."""
        return self.meets_minimum, self.points, self.is_limit_hand, total(self.lines)


def value_of(win: Win, rules: HongKongOptions) -> HongKongValue:
    position = win.position
    if limits := [line._replace(value=rules.limit) for line in LIMIT_HANDS.lines(win)]:
        return HongKongValue(position, rules, win, limits)
    lines = faan_patterns(rules.seven_pairs, rules.small_blessings).lines(win)
    flowers = flower_lines(position.flowers, position.seat) if rules.with_flowers else []
    return HongKongValue(position, rules, win, lines + flowers)
