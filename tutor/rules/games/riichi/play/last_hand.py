"""The last hand of a game: which wins take a player past a rival."""

from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from tutor.rules.core.tiles import Wind
from tutor.rules.games.japanese.payments import DEPOSIT, LIMITS, MANGAN, YAKUMAN_LIMIT
from tutor.rules.games.riichi.options import RiichiOptions
from tutor.rules.games.riichi.play.rotation import dealer_stays, game_status
from tutor.rules.games.riichi.play.standings import standings
from tutor.rules.games.riichi.play.transfers import Deltas, added, paid, tsumo_deltas
from tutor.rules.games.riichi.scoring.payments import PaymentInputs, can_occur
from tutor.rules.play.deal import Deal
from tutor.rules.play.endings import End

# Players do not plan on more fu than this. The commonest come first, to name each payment.
PLANNED_FU = (30, 40, 20, 25, 50, 60)
# The smallest amount by which two scores can differ.
SMALLEST_LEAD = 100


class WayToWin(StrEnum):
    DIRECT = auto()
    """Ron on the rival's discard."""
    OTHER = auto()
    """Ron on the discard of either other player."""
    TSUMO = auto()


@lru_cache(maxsize=256)
def planned_wins(dealer: bool, tsumo: bool, rules: RiichiOptions) -> tuple[PaymentInputs, ...]:
    """One win for each payment that a hand of `PLANNED_FU` can have, the cheapest first."""
    counts = [
        *((limit.han, PLANNED_FU[0]) for limit in LIMITS if limit is not YAKUMAN_LIMIT),
        *((han, fu) for fu in PLANNED_FU for han in range(1, MANGAN.han)),
    ]
    wins = {YAKUMAN_LIMIT.base: PaymentInputs(0, 0, dealer, tsumo, rules, yakuman=1)}
    for han, fu in counts:
        if can_occur(han, fu, tsumo, rules):
            win = PaymentInputs(han, fu, dealer, tsumo, rules)
            wins.setdefault(win.base, win)
    return tuple(wins[base] for base in sorted(wins))


def last_deal(scores: tuple[int, ...], honba: int = 0, sticks: int = 0) -> Deal:
    """South 4. The four scores are in order from the game's first dealer, who now sits South."""
    return Deal(scores, Wind.SOUTH, 3, honba, sticks)


class Chase(NamedTuple):
    """One player's try at finishing ahead of a rival."""

    deal: Deal
    seat: Wind
    rival: Wind
    rules: RiichiOptions

    def points(self, seat: Wind) -> int:
        return self.deal.scores[self.deal.player(seat)]

    @property
    def gap(self) -> int:
        return self.points(self.rival) - self.points(self.seat)

    @property
    def wins_a_tie(self) -> bool:
        """Whether equal points are enough. A shared place is not ahead."""
        return self._is_ahead((0,) * len(Wind))

    @property
    def needed(self) -> int:
        """The least that a win must close the gap by."""
        return self.gap + (0 if self.wins_a_tie else SMALLEST_LEAD)

    @property
    def bystander(self) -> Wind:
        """The richer of the other two players. A ron from either closes the gap alike."""
        return max((seat for seat in Wind if seat not in (self.seat, self.rival)), key=self.points)

    def without_counters(self) -> "Chase":
        return self._replace(deal=self.deal._replace(honba=0))

    def wins(self, way: WayToWin) -> tuple[PaymentInputs, ...]:
        return planned_wins(self.seat is Wind.EAST, way is WayToWin.TSUMO, self.rules)

    def cheapest(self, way: WayToWin) -> PaymentInputs | None:
        """The cheapest of the planned wins that finishes ahead, or None if none does."""
        return next((win for win in self.wins(way) if self.passes(win, way)), None)

    def passes(self, win: PaymentInputs, way: WayToWin) -> bool:
        return self._is_ahead(self.scores_after(win, way))

    def deltas(self, win: PaymentInputs, way: WayToWin) -> Deltas:
        """Each seat's gain or loss, with the counters and deposits."""
        deposits = {self.seat: self.deal.sticks * DEPOSIT}
        if way is WayToWin.TSUMO:
            return added(deposits, tsumo_deltas(self.seat, win.base, self.deal.honba))
        discarder = self.rival if way is WayToWin.DIRECT else self.bystander
        amount = win.payout.with_counters(self.deal.honba).points
        return added(deposits, paid(discarder, self.seat, amount))

    def swing(self, win: PaymentInputs, way: WayToWin) -> int:
        """How much the win closes the gap by: the winner's gain and the rival's loss."""
        deltas = self.deltas(win, way)
        return deltas[self.seat] - deltas[self.rival]

    def scores_after(self, win: PaymentInputs, way: WayToWin) -> tuple[int, ...]:
        return self.deal.scores_after(self.deltas(win, way))

    def ends_the_game(self, win: PaymentInputs, way: WayToWin) -> bool:
        stays, scores = dealer_stays(End.WIN, [self.seat]), self.scores_after(win, way)
        return game_status(self.deal, End.WIN, stays, scores, self.deal.round, self.rules).over

    def _is_ahead(self, scores: tuple[int, ...]) -> bool:
        places = {self.deal.seat(s.player): s.place for s in standings(scores, 0, self.rules)}
        return places[self.seat] < places[self.rival]
