"""Riichi, as a game that the rest of the tutor can use.

The yaku and the rules of play are loaded at their first use, so that a program that only finds
waits starts sooner.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache, cached_property
from typing import TYPE_CHECKING, ClassVar

from tutor.rules.core.names import Name
from tutor.rules.core.position import Position
from tutor.rules.core.terms import JAPANESE_WORDS, Count
from tutor.rules.core.waits import discarded_waits
from tutor.rules.games.japanese.situation import retold
from tutor.rules.games.riichi.options import RiichiOptions
from tutor.rules.games.riichi.scoring.payments import base_points
from tutor.rules.games.riichi.unconfirmed import UNCONFIRMED
from tutor.rules.scoring.patterns import Pattern
from tutor.rules.scoring.ruleset import RuleSet

if TYPE_CHECKING:
    from tutor.rules.games.riichi.scoring.working import RiichiWorking
    from tutor.rules.play.play_rules import PlayRules


class RiichiRules(RiichiOptions):
    game = "riichi"
    game_name = "Riichi"
    track = "riichi"
    lineage = ("Japanese", 2000)
    shows_discarder = False
    implied_flags: ClassVar[Mapping[str, str]] = {"kong_on_kong": "rinshan"}
    example: ClassVar[Mapping[str, str]] = {
        "hand": "234m067p22s78s",
        "melds": "pon:777z",
        "win": "9s",
    }
    words = JAPANESE_WORDS
    counts = (Count("han", "Han"), Count("fu", "Fu"), Count("points", "Points"))

    @property
    def cheapest_win(self) -> int:
        # With three players, a self-draw collects less than a ron.
        base = base_points(1, 30, self)
        return min(self.payout(base, dealer=False, tsumo=tsumo).points for tsumo in (False, True))

    @property
    def unconfirmed(self) -> frozenset[str]:
        return frozenset(UNCONFIRMED.get(self.id, ()))

    def allows_tanyao(self, closed: bool) -> bool:
        return closed or bool(self.patterns["tanyao"].open_value)

    def score(self, position: Position) -> RiichiWorking:
        return _scorer()(position, self)

    @cached_property
    def play(self) -> PlayRules:
        from tutor.rules.games.riichi.play.play_rules import RiichiPlay

        return RiichiPlay(self)

    def is_furiten(self, position: Position) -> bool:
        return bool(discarded_waits(position.hand, position.discards))

    @property
    def has_red_fives(self) -> bool:
        return self.red_fives

    @property
    def patterns(self) -> Mapping[str, Pattern]:
        from tutor.rules.games.riichi.scoring.catalogue import played_yaku

        return played_yaku(self)

    @property
    def pattern_names(self) -> Mapping[str, Name]:
        """The names of the dora and of all yaku, even those that these options leave out."""
        from tutor.rules.games.riichi.scoring.catalogue import HAN_NAMES

        return HAN_NAMES

    def worth(self, pattern: str, opened: bool = False) -> str:
        from tutor.rules.games.riichi.scoring.worth import yaku_worth

        return yaku_worth(pattern, self, opened)

    def retold(self, position: Position) -> Position:
        return retold(position)


@cache
def _scorer() -> Callable[[Position, RiichiRules], RiichiWorking]:
    from tutor.rules.games.riichi.scoring.working import score

    return score


def as_riichi(rules: RuleSet) -> RiichiRules:
    """The rules of a drill or a page whose only game is riichi, with their proper type."""
    assert isinstance(rules, RiichiRules)
    return rules
