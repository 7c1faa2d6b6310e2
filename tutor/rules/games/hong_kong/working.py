"""Scoring a Hong Kong win: check it, value every reading, and hold the best to the minimum."""

from typing import Any

from tutor.rules.core.errors import NotComplete
from tutor.rules.core.position import Position, check_tiles, check_waiting_size, check_winning_size
from tutor.rules.games.chinese.situation import check_situation
from tutor.rules.games.chinese.working import ChineseWorking
from tutor.rules.games.hong_kong.explain import explain, ruling_ids, why_too_few
from tutor.rules.games.hong_kong.flowers import flower_win
from tutor.rules.games.hong_kong.options import HongKongOptions
from tutor.rules.games.hong_kong.value import HongKongValue, value_of
from tutor.rules.scoring.explanation import Explanation
from tutor.rules.scoring.patterns import by_id
from tutor.rules.scoring.standard_working import why_no_win
from tutor.rules.scoring.win import wins
from tutor.rules.scoring.working import NoYaku


class HongKongWorking(ChineseWorking[HongKongValue]):
    @property
    def faan(self) -> int:
        return self.best.faan

    @property
    def rulings(self) -> list[str]:
        return list(ruling_ids(self.best))

    def as_result(self) -> dict[str, Any]:
        return {"patterns": by_id(self.best.lines), "unit": self.best.unit, **self.shared_result()}

    def explain(self) -> Explanation:
        return self.completed(explain(self.position, self.values))


def score(given: Position, rules: HongKongOptions) -> HongKongWorking:
    position = rules.counted(given)
    on_flowers = flower_win(position.flowers) if rules.flower_wins else None
    if on_flowers and position.win is None:
        check_waiting_size(position.hand)
    else:
        check_winning_size(position)
    check_tiles(position)
    check_situation(position)
    values = [value_of(win, rules) for win in wins(position, rules.forms)] if position.win else []
    if on_flowers:
        values.append(HongKongValue(position, rules, None, [on_flowers]))
    if not values:
        raise NotComplete(why_no_win(position, rules))
    values.sort(key=lambda value: value.rank, reverse=True)
    if not values[0].meets_minimum:
        raise NoYaku(why_too_few(values[0]), lambda: explain(given, values))
    return HongKongWorking(given, values)
