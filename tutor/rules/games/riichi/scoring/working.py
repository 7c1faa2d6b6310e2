"""Scoring a winning hand: check it, value every reading, and keep the best."""

from typing import Any

from tutor.rules.core.errors import Furiten, NotComplete
from tutor.rules.core.layout import Layout
from tutor.rules.core.names import say
from tutor.rules.core.notation import pictured
from tutor.rules.core.position import Position, check_tiles, check_winning_size
from tutor.rules.core.readings import readings
from tutor.rules.core.waits import discarded_waits, why_not_complete
from tutor.rules.games.japanese.payments import between_seats
from tutor.rules.games.japanese.situation import check_situation
from tutor.rules.games.japanese.working import JapaneseWorking
from tutor.rules.games.riichi.options import RiichiOptions
from tutor.rules.games.riichi.scoring.dora import dora_lines, set_aside
from tutor.rules.games.riichi.scoring.value import RiichiValue, value_of
from tutor.rules.games.riichi.scoring.win import RiichiWin
from tutor.rules.scoring.explanation import Explanation
from tutor.rules.scoring.settlement import Payment, Settlement
from tutor.rules.scoring.working import NoYaku, Working


class RiichiWorking(JapaneseWorking[RiichiValue]):
    @property
    def layout(self) -> Layout:
        return self.best.win.layout

    @property
    def facts(self) -> dict[str, str]:
        return {
            **super().facts,
            "exact_fu": str(self.best.exact_fu),
            "dora_han": str(self.yaku.get("dora", 0)),
            **{id: str(self.yaku.get(id, 0)) for id in ("aka_dora", "ura_dora")},
        }

    @property
    def payments(self) -> tuple[Payment, ...]:
        paid = self.best.payout.with_counters(self.position.honba)
        return between_seats(paid, self.position, self.best.win.rules.seats)

    @property
    def settlement(self) -> Settlement:
        return super().settlement._replace(seats=self.best.win.rules.seats)

    def as_result(self) -> dict[str, Any]:
        result: dict[str, Any] = {
            "yaku": self.yaku,
            "han": self.han,
            "fu": self.fu,
            "yakuman": self.yakuman,
            "points": self.points,
            "total": self.total,
            "fu_items": self._fu_items(),
        }
        if not_counted := self.best.win.rules.not_counted(self.position):
            result["not_counted"] = not_counted
        return result

    def explain(self) -> Explanation:
        # The words load when first wanted, which a run of plain scores is spared.
        from tutor.rules.games.riichi.scoring.explain import explain

        return explain(self.values)


def score(position: Position, rules: RiichiOptions) -> RiichiWorking:
    tile = check_winning_size(position)
    check_tiles(position)
    if position.flags:
        check_situation(position, set_aside(position, rules))
    values = reading_values(position, rules)
    if not values:
        raise NotComplete(why_not_complete(position.hand, tile))
    if not position.tsumo and (discarded := discarded_waits(position.hand, position.discards)):
        raise Furiten(
            say(
                "Furiten: the player has discarded {discarded}, which the hand waits on. That "
                "bars ron on every wait, though tsumo is still allowed.",
                discarded=pictured(discarded),
            )
        )
    if not values[0].han_lines:
        from tutor.rules.games.riichi.scoring.explain import explain_no_yaku, why_no_yaku

        raise NoYaku(why_no_yaku(values[0]), lambda: explain_no_yaku(values[0]))
    return RiichiWorking(position, values)


def reading_values(position: Position, rules: RiichiOptions) -> list[RiichiValue]:
    """The value of each reading, the best first. The position is taken on trust."""
    assert position.win
    dora = dora_lines(position, rules)
    values = [
        value_of(RiichiWin(position, rules, reading), dora)
        for reading in readings(position.hand, position.win, position.tsumo)
    ]
    if len(values) > 1:
        # Of readings that tie, a player would show the one with more fu before rounding.
        values.sort(key=lambda value: (value.rank, value.exact_fu), reverse=True)
    return values


def riichi_working(working: Working) -> RiichiWorking:
    """The working of a win at a table whose game is known to be riichi, with its proper type."""
    assert isinstance(working, RiichiWorking)
    return working
