"""Scoring a Taiwanese win: check it, value every reading, and take the one with the most tai."""

from typing import Any

from tutor.rules.core.errors import NotComplete
from tutor.rules.core.position import Position, check_tiles, check_winning_size
from tutor.rules.games.chinese.working import ChineseWorking
from tutor.rules.games.taiwanese.explain import explain, ruling_ids
from tutor.rules.games.taiwanese.options import TaiwaneseOptions
from tutor.rules.games.taiwanese.situation import check_flags
from tutor.rules.games.taiwanese.value import TaiwaneseValue, flower_win, value_of
from tutor.rules.scoring.explanation import Explanation
from tutor.rules.scoring.patterns import by_id
from tutor.rules.scoring.standard_working import why_no_win
from tutor.rules.scoring.win import wins
from tutor.rules.scoring.working import Line, total


class TaiwaneseWorking(ChineseWorking[TaiwaneseValue]):
    @property
    def tai(self) -> int:
        return self.best.tai

    @property
    def rulings(self) -> list[str]:
        return list(ruling_ids(self.best))

    def as_result(self) -> dict[str, Any]:
        patterns, bonus = by_id(self.best.lines), self.best.dealer_tai
        return {"patterns": patterns, "dealer_tai": bonus, **self.shared_result()}

    def explain(self) -> Explanation:
        return self.completed(explain(self.position, self.values))


def score(given: Position, rules: TaiwaneseOptions) -> TaiwaneseWorking:
    position = rules.counted(given)
    on_flowers = flower_win(position)
    # The last flower stands in for the winning tile, so the hand must still be of the full size.
    last = position.win or (position.flowers[-1] if on_flowers else None)
    check_winning_size(position._replace(win=last), rules.hand_size)
    check_tiles(position)
    check_flags(position)
    if on_flowers:
        line = Line(on_flowers, rules.patterns[on_flowers].value, position.flowers)
        return TaiwaneseWorking(given, [TaiwaneseValue(position, rules, None, [line])])
    values = [value_of(win, rules) for win in wins(position, rules.forms)]
    if not values:
        raise NotComplete(why_no_win(position, rules))
    values.sort(key=lambda value: total(value.lines), reverse=True)
    return TaiwaneseWorking(given, values)
