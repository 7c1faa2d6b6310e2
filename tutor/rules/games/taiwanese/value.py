"""What one reading of a Taiwanese hand is worth."""

from tutor.rules.core.position import Position
from tutor.rules.core.tiles import FLOWERS, Wind
from tutor.rules.games.chinese.value import ChineseValue
from tutor.rules.games.taiwanese.options import TaiwaneseOptions
from tutor.rules.games.taiwanese.patterns import COUNTED_EACH
from tutor.rules.games.taiwanese.payments import dealer_bonus, payment
from tutor.rules.scoring.settlement import Payment, opponents
from tutor.rules.scoring.win import Win


class TaiwaneseValue(ChineseValue):
    rules: TaiwaneseOptions
    count_id = "tai"

    def limited(self, count: int) -> int:
        return min(count, self.rules.limit or count)

    def payments_for(self, count: int) -> list[Payment]:
        seat, repeats = self.position.seat, self.position.repeats
        return [payment(payer, seat, count, repeats, self.rules) for payer in self.payers]

    @property
    def tai(self) -> int:
        """The hand's own tai, without the dealer's bonus."""
        return self.count

    @property
    def all_pay(self) -> bool:
        return self.position.tsumo if self.win else self.has("ba_xian_guo_hai")

    @property
    def payers(self) -> list[Wind | None]:
        """Who pays. A discarder whom the position does not name is None."""
        return [*opponents(self.position.seat)] if self.all_pay else [self.position.discarder]

    @property
    def dealer_tai(self) -> int:
        """The dealer's bonus, or 0 if the dealer neither pays nor is paid."""
        involved = self.position.dealer or Wind.EAST in self.payers
        return dealer_bonus(self.position.repeats) if involved else 0


def value_of(win: Win, rules: TaiwaneseOptions) -> TaiwaneseValue:
    lines = [
        line._replace(value=line.value * len(line.evidence)) if line.id in COUNTED_EACH else line
        for line in rules.patterns.lines(win)
    ]
    return TaiwaneseValue(win.position, rules, win, lines)


def flower_win(position: Position) -> str | None:
    """The id of the pattern by which the flowers alone win, if they do.

    Seven Rob One has no winning tile, and its `discarder` is the player who showed the eighth.
    """
    missing = len(FLOWERS) - len(position.flowers)
    if not missing:
        return "ba_xian_guo_hai"
    robbed = position.discarder and not position.win and not position.tsumo
    return "qi_qiang_yi" if missing == 1 and robbed else None
