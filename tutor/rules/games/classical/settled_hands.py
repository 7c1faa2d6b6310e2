"""An Early Classical win in numbers: each hand's value, and who pays whom."""

from collections.abc import Iterator
from typing import Any

from tutor.rules.core.notation import write_tiles
from tutor.rules.core.position import Position
from tutor.rules.core.readings import WaitShape
from tutor.rules.core.tiles import Wind
from tutor.rules.games.chinese.situation import discarder
from tutor.rules.games.classical.options import ClassicalOptions
from tutor.rules.games.classical.patterns import LIMIT
from tutor.rules.games.classical.payments import cannon, settle, settle_pao
from tutor.rules.games.classical.rulings import RULINGS
from tutor.rules.games.classical.value import (
    ClassicalValue,
    tally_loser,
    value_honours,
)
from tutor.rules.scoring.patterns import by_id
from tutor.rules.scoring.settlement import Payment, Settlement, net
from tutor.rules.scoring.standard_working import StandardWorking

# The ruling behind each line that rests on one.
_RULING_FOR = {
    "doubled_set": "own_set",
    "two_pair_call": "doubtful_two_pair_call",
    "jiu_lian_bao_deng": "nine_gates",
    "tian_hu": "heaven_and_earth",
    "hai_di": "self_draw_stacks",
    "gang_shang_kai_hua": "self_draw_stacks",
    "thirteen_unconnected": "unconnected",
}


class SettledHands(StandardWorking):
    """The winner's hand and any others, each counted, with the payments among them."""

    rules: ClassicalOptions

    def __init__(
        self, position: Position, rules: ClassicalOptions, readings: list[ClassicalValue]
    ) -> None:
        self.position = position
        self.rules = rules
        self.readings = readings
        """The winner's tally on each reading, the best first."""
        self.best = best = readings[0]
        tallies = {
            seat: tally_loser(hand, value_honours(seat), rules.own_set_only)
            for seat, hand in position.others
        } | {position.seat: best}
        self.tallies = {seat: tallies[seat] for seat in Wind if seat in tallies}
        """The winner's hand and any others, East first."""
        self.values = {seat: tally.value for seat, tally in self.tallies.items()}
        self.pao = cannon(best.win) if best.win else None
        """The pattern for which the discarder is liable, if any."""
        self.liable = discarder(position) if self.pao else None
        self.points = best.value
        self.total = sum(paid.amount for paid in self.payments if paid.payee is position.seat)

    @property
    def collected(self) -> int:
        return self.total

    @property
    def counts(self) -> dict[str, int | None]:
        if self.best.fixed_lines:
            return {"set_points": None, "faan": None, "points": self.points}
        return {"set_points": self.best.points, "faan": self.best.faan, "points": self.points}

    @property
    def equal_counts(self) -> list[dict[str, int | None]]:
        equals = [other for other in self.readings[1:] if other.value == self.points]
        others = ({**self.counts, "set_points": each.points, "faan": each.faan} for each in equals)
        return [self.counts, *others]

    @property
    def pao_is_paid(self) -> bool:
        """Four nets cannot be given under pao until the record says who discarded."""
        return bool(self.pao and (self.liable or not self.position.others))

    @property
    def payments(self) -> tuple[Payment, ...]:
        if self.pao_is_paid:
            return tuple(settle_pao(self.points, self.position.seat, self.liable))
        return tuple(settle(self.values, self.position.seat))

    @property
    def settlement(self) -> Settlement:
        whole = bool(self.position.others) or self.pao_is_paid
        return Settlement(self.position.seat, self.payments, self.values, whole)

    @property
    def net(self) -> dict[Wind, int] | None:
        """What each seat gains, if all four hands are known."""
        return net(self.payments) if self.position.others else None

    @property
    def rulings(self) -> list[str]:
        bearing = set(self._ruling_ids())
        return [id for id in RULINGS if id in bearing]

    def _ruling_ids(self) -> Iterator[str]:
        best, win = self.best, self.best.win
        for tally in self.tallies.values():
            yield from (_RULING_FOR[id] for id in tally.ids if id in _RULING_FOR)
            if tally.value == LIMIT:
                yield "doubtful_limit" if tally is best else "limit_binds_all"
        if self.position.others:
            yield "non_winners"
        if best.ids == {"basic"}:
            yield "no_point_hand"
        if self.pao:
            yield "pao"
            if any(meld.group.concealed for meld in self.position.hand.melds):
                yield "shown_sets"
        if win and "chiihou" in win.flags:
            yield "heaven_and_earth"
        if win and not best.fixed_lines:
            if win.claimed_triplet:
                yield "claimed_pung"
            if not win.suits:
                yield "all_honours"
            if "chankan" in win.flags:
                yield "robbing"
            elif win.wait is not WaitShape.TWO_SIDED:
                yield "pure_call"

    def as_result(self) -> dict[str, Any]:
        best = self.best
        result = {
            **self.shared_result(),
            "point_items": [
                {"id": id, "points": value, "tiles": write_tiles(best.layout.tiles_for(evidence))}
                for id, value, evidence in best.point_lines
            ],
            "faan_items": by_id(best.faan_lines),
            "fixed": by_id(best.fixed_lines),
        }
        if self.pao:
            result |= {"pao": self.pao, "liable": self.liable and self.liable.value}
        if nets := self.net:
            result["values"] = {seat.value: value for seat, value in self.values.items()}
            result["net"] = {seat.value: gain for seat, gain in nets.items()}
        return result
