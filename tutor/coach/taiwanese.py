"""The advice that only Taiwanese mahjong has: what a passed win costs."""

from collections.abc import Sequence

from tutor.coach.advice import Advice
from tutor.coach.cautions import declined_discard
from tutor.coach.remark import Remark
from tutor.rules.core.position import Position
from tutor.rules.core.tiles import Tile
from tutor.rules.table.view import View


class TaiwaneseAdvice(Advice):
    barred = "passed win"
    barred_term = "passed-win"
    barred_title = "You passed a win"

    def is_barred(self, position: Position, passed: Sequence[Tile]) -> bool:
        return bool(passed)

    def cost_of_passing(self, view: View) -> Remark:
        return declined_discard(
            view,
            "you cannot win again, even by self-draw, until you have discarded",
            "you cannot win on any tile until you have thrown one away",
            "discard tsumo",
        )

    def what_follows(self, view: View) -> str:
        assert view.outcome
        more = " Each repeat adds to the dealer’s bonus." if view.outcome.dealer_stays else ""
        return super().what_follows(view) + more


ADVICE = TaiwaneseAdvice
