"""Scoring a win under the older Japanese rules."""

from collections.abc import Iterator
from typing import Any

from tutor.rules.core.errors import NotComplete
from tutor.rules.core.position import Position, check_tiles, check_winning_size
from tutor.rules.core.readings import WaitShape
from tutor.rules.core.tiles import TERMINALS
from tutor.rules.games.japanese.payments import between_seats
from tutor.rules.games.japanese.situation import check_situation
from tutor.rules.games.japanese.working import JapaneseWorking
from tutor.rules.games.japanese.yaku import ryanpeikou
from tutor.rules.games.older_japanese.explain import explain
from tutor.rules.games.older_japanese.fu import earns_self_draw_fu
from tutor.rules.games.older_japanese.options import OlderJapaneseOptions
from tutor.rules.games.older_japanese.payments import MANGAN
from tutor.rules.games.older_japanese.rulings import RULINGS
from tutor.rules.games.older_japanese.value import OlderJapaneseValue, value_of
from tutor.rules.games.older_japanese.yaku import LOWERED_IN_RIICHI
from tutor.rules.scoring.explanation import Explanation
from tutor.rules.scoring.settlement import Payment
from tutor.rules.scoring.standard_working import StandardWorking, shared_notes, why_no_win
from tutor.rules.scoring.win import wins

# The ruling behind each yaku that rests on one.
_RULING_FOR = {
    "honroutou": "honroutou",
    "junchan": "greater_replaces",
    "isshoku_sanjun": "greater_replaces",
    "shousangen": "honours_add",
    "riichi": "unstated_values",
    "rinshan": "unstated_values",
    "renhou": "first_go_round",
}


class OlderJapaneseWorking(JapaneseWorking[OlderJapaneseValue], StandardWorking):
    def __init__(
        self, position: Position, rules: OlderJapaneseOptions, values: list[OlderJapaneseValue]
    ) -> None:
        super().__init__(position, values)
        self.rules = rules

    @property
    def payments(self) -> tuple[Payment, ...]:
        return between_seats(self.best.payout, self.position)

    @property
    def rulings(self) -> list[str]:
        bearing = {_RULING_FOR[id] for id in self.yaku if id in _RULING_FOR}
        bearing.update(self._ruling_ids())
        return [id for id in RULINGS if id in bearing]

    def _ruling_ids(self) -> Iterator[str]:
        best, win = self.best, self.best.win
        if best.limit:
            yield "mangan" if best.limit is MANGAN else "example_limits"
        if best.yakuman:
            if len(best.han_lines) > 1:
                yield "no_stacking"
            return
        yield "base_doubles" if best.base_doubles else "literal_reading"
        if win.wait in (WaitShape.SINGLE, WaitShape.TWO_PAIRS):
            yield "wait_includes_group"
        if win.wait is WaitShape.SINGLE and win.tile in TERMINALS:
            yield "terminal_single"
        if win.tsumo and not earns_self_draw_fu(win):
            yield from ("no_self_draw_fu", "without_self_draw")
        lowered_today = not win.closed and not LOWERED_IN_RIICHI.isdisjoint(self.yaku)
        if not self.yaku.keys() - {"dora"} or lowered_today:
            yield "no_unstated_condition"
        if "seat_wind" in self.yaku and win.position.seat is win.position.round:
            yield "honours_add"
        if "iipeikou" in self.yaku and ryanpeikou(win):
            yield "twins_once"
        if len(win.kans) == 4:
            yield "four_kans"

    def as_result(self) -> dict[str, Any]:
        return {
            "yaku": self.yaku,
            "base_doubles": self.best.base_doubles,
            "yakuman": int(self.yakuman),
            **self.shared_result(),
            "fu_items": self._fu_items(),
        }

    def explain(self) -> Explanation:
        notes = shared_notes(self.position, self.rules)
        return self.completed(explain(self.values)._replace(notes=tuple(notes)))


def score(given: Position, rules: OlderJapaneseOptions) -> OlderJapaneseWorking:
    position = rules.counted(given)
    check_winning_size(position)
    check_tiles(position)
    check_situation(position)
    values = [value_of(win, rules.base_doubles) for win in wins(position, rules.forms)]
    if not values:
        raise NotComplete(why_no_win(position, rules))
    values.sort(key=lambda value: value.rank, reverse=True)
    return OlderJapaneseWorking(given, rules, values)
