"""The older yaku. Each has one value, whether the hand is open or closed."""

from tutor.rules.core.layout import WINNING_TILE, Evidence
from tutor.rules.core.tiles import TERMINALS
from tutor.rules.games.japanese.dora import DORA_NAMES
from tutor.rules.games.japanese.yaku import JAPANESE
from tutor.rules.scoring.conditions import all_sequences, pure_nine_gates
from tutor.rules.scoring.patterns import Catalogue, Pattern
from tutor.rules.scoring.win import Win, whole_hand

YAKU = Catalogue("{} han")
YAKUMAN = Catalogue("yakuman")
# The yaku that riichi now lowers, or bars, in an open hand.
LOWERED_IN_RIICHI = frozenset(
    {
        "riichi",
        "menzen_tsumo",
        "pinfu",
        "iipeikou",
        "chanta",
        "junchan",
        "sanshoku",
        "ittsu",
        "honitsu",
        "chinitsu",
    }
)


def _closed_self_draw(win: Win) -> Evidence | None:
    return WINNING_TILE if win.closed and win.tsumo else None


def _identical(win: Win, copies: int) -> Evidence | None:
    for first in win.sequences:
        # A called sequence and a concealed one are different groups, so compare their tiles.
        alike = [run for run in win.sequences if run.tile is first.tile]
        if len(alike) >= copies:
            return alike[:copies]
    return None


def _outside(win: Win) -> Evidence | None:
    return whole_hand(win, all(group.has_orphan for group in win.groups))


def _pure_outside(win: Win) -> Evidence | None:
    return whole_hand(win, all(TERMINALS.intersection(group.tiles) for group in win.groups))


def _three_kans(win: Win) -> Evidence | None:
    return win.kans if len(win.kans) >= 3 else None


YAKU.adopt(JAPANESE["riichi"], 1, option="with_riichi")
for _id in ("haku", "hatsu", "chun", "seat_wind", "round_wind", "rinshan", "tanyao"):
    YAKU.adopt(JAPANESE[_id], 1)
YAKU.adopt(
    JAPANESE["menzen_tsumo"],
    1,
    find=_closed_self_draw,
    name=JAPANESE["menzen_tsumo"].name._replace(romaji="menzenchin", kanji="門前清"),
)
YAKU.adopt(
    JAPANESE["pinfu"],
    1,
    find=all_sequences,
    rule="Four sequences, with any pair and wait.",
)
YAKU.adopt(JAPANESE["chanta"], 1, find=_outside, rule="A terminal or an honour in every group.")
YAKU.adopt(JAPANESE["iipeikou"], 1, find=lambda win: _identical(win, 2))
for _id in ("sanshoku", "ittsu"):
    YAKU.adopt(JAPANESE[_id], 1)
for _id in ("toitoi", "honitsu", "sanankou", "sanshoku_doukou", "shousangen", "honroutou"):
    YAKU.adopt(JAPANESE[_id], 2)
YAKU.adopt(
    JAPANESE["junchan"],
    2,
    find=_pure_outside,
    rule="A 1 or a 9 in every group.",
    replaces=("chanta",),
)
YAKU.adopt(JAPANESE["sankantsu"], 2, find=_three_kans)


@YAKU("Three identical sequences", "isshoku sanjun", "一色三順", 2, replaces=("iipeikou",))
def isshoku_sanjun(win: Win) -> Evidence | None:
    """The same sequence three times in one suit."""
    return _identical(win, 3)


YAKU.adopt(JAPANESE["chinitsu"], 5)
YAKU.adopt(
    Pattern("dora", DORA_NAMES["dora"], "One han for each tile that is a dora."),
    1,
    option="with_dora",
)

for _id in (
    "daisangen",
    "shousuushii",
    "daisuushii",
    "tsuuiisou",
    "chinroutou",
    "suuankou",
    "ryuuiisou",
    "kokushi",
    "tenhou",
    "chiihou",
):
    YAKUMAN.adopt(JAPANESE[_id], 1)
YAKUMAN.adopt(
    JAPANESE["chuuren"], 1, find=pure_nine_gates, rule="Ready on 1112345678999 of one suit."
)
YAKUMAN.adopt(JAPANESE["renhou"], 1)
