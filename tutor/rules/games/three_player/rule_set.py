"""Three-player riichi, as a game that the rest of the tutor can use."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from tutor.rules.core.position import Position
from tutor.rules.core.tiles import COPIES
from tutor.rules.games.japanese.dora import DoraOrder
from tutor.rules.games.japanese.payments import LIMITS
from tutor.rules.games.japanese.situation import FLAGS
from tutor.rules.games.riichi.presets import MAHJONG_SOUL
from tutor.rules.games.riichi.rule_set import RiichiRules
from tutor.rules.games.three_player.options import ThreePlayerOptions
from tutor.rules.games.three_player.rulings import RULINGS
from tutor.rules.games.three_player.tiles import SEATS, SHORT_SET, check_table
from tutor.rules.scoring.ruleset import GameReference, ScoreTable, labelled

if TYPE_CHECKING:
    from tutor.rules.games.riichi.scoring.working import RiichiWorking
    from tutor.rules.play.play_rules import PlayRules

_FIELDS = {**MAHJONG_SOUL.known_fields, **labelled("kita")}
_FLAGS = {**FLAGS, "rinshan": "On the replacement for a kan or a North"}


class ThreePlayerRules(ThreePlayerOptions):
    game = "three_player"
    game_name = "Three-player riichi"
    game_in_a_sentence = "three-player riichi"
    lineage = ("Japanese", 2010)
    reference = GameReference(
        "Riichi for three: the short set, North as dora, and the tsumo loss.",
        "19m4z",
        "sanma, 3p, three players, 三麻, kita, nukidora, pei, tsumo loss",
        patterns_page="/reference/yaku",
    )
    example: ClassVar[Mapping[str, str]] = {
        "hand": "999m067p22s78s",
        "melds": "pon:777z",
        "win": "9s",
        "tsumo": "1",
        "dora": "3z",
        "kita": "1",
    }
    rulings = RULINGS
    seats = SEATS
    kinds = SHORT_SET
    has_chi = False
    dora_order = DoraOrder(SHORT_SET)
    impossible_yaku = frozenset({"sanshoku"})
    noten_penalty = 2000
    target = 40000

    @property
    def known_fields(self) -> Mapping[str, str]:
        return _FIELDS

    @property
    def known_flags(self) -> Mapping[str, str]:
        return _FLAGS

    @cached_property
    def play(self) -> PlayRules:
        from tutor.rules.games.three_player.play_rules import ThreePlayerPlay

        return ThreePlayerPlay(self)

    def check_table(self, position: Position) -> None:
        check_table(position)

    def score(self, position: Position) -> RiichiWorking:
        check_table(position)
        return super().score(position)

    @property
    def summary(self) -> Sequence[str]:
        return (
            "Riichi for three players, as ranked online play has it. We worked from real game "
            "logs, other engines and second-hand rule lists, and did not read either server’s "
            "own rules.",
            "The 2 to the 8 of characters are taken out, so the 1 and the 9 each indicate the "
            "other. The seats are East, South and West. There is no chi.",
            "After a draw, you may set a North aside and draw a replacement. Each is one han of "
            "dora, and one more for each West indicator. A North in the hand is a guest wind.",
            "The yaku and the fu are the usual ones, except that the same sequence in three suits "
            "cannot be made. Ron pays the usual amount. On a tsumo, each opponent pays the usual "
            "share, and the absent player’s share is lost.",
        )

    @property
    def tables(self) -> Mapping[str, ScoreTable]:
        limits = [
            [limit.name]
            + [
                f"{self.payout(limit.base, dealer, tsumo).points:,}"
                for dealer in (False, True)
                for tsumo in (False, True)
            ]
            for limit in LIMITS
        ]
        differences = [
            (label, f"{of(self):,}", f"{of(MAHJONG_SOUL):,}") for label, of in _DIFFERENCES.items()
        ]
        return {
            "What the winner collects": ScoreTable(
                ("Limit", "Ron", "Tsumo", "Dealer’s ron", "Dealer’s tsumo"), limits
            ),
            "Three players and four": ScoreTable(("Rule", "Three", "Four"), differences),
        }


_DIFFERENCES: dict[str, Callable[[RiichiRules], int]] = {
    "Tiles": lambda rules: COPIES * len(rules.kinds),
    "Hands in a round": lambda rules: len(rules.seats),
    "A counter": lambda rules: rules.counter,
    "Noten payments, in all": lambda rules: rules.noten_penalty,
    "Starting points": lambda rules: rules.starting_points,
    "Points to end the game": lambda rules: rules.target,
}

TENHOU_3P = ThreePlayerRules("tenhou-3p", "Tenhou 3-player")
MAHJONG_SOUL_3P = ThreePlayerRules(
    "mahjong-soul-3p",
    "Mahjong Soul 3-player",
    double_yakuman=True,
    kokushi_robs_closed_kan=True,
    fifth_tile_tenpai=False,
    pao_covers="yakuman",
    top_bonus=False,
    placement_bonus="15",
)
RULE_SETS = (TENHOU_3P, MAHJONG_SOUL_3P)
