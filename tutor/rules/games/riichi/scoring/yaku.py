"""Riichi's ordinary yaku and their han. One that is given no `open` value needs a closed hand.

The conditions of those that the older Japanese game has too are in `games/japanese/yaku.py`.
"""

from tutor.rules.core.layout import WINNING_TILE, Evidence
from tutor.rules.games.japanese.yaku import JAPANESE
from tutor.rules.scoring import conditions
from tutor.rules.scoring.patterns import Catalogue
from tutor.rules.scoring.win import Win

yaku = YAKU = Catalogue()

yaku.adopt(JAPANESE["riichi"], closed=1)


@yaku("Double riichi", "daburu riichi", "ダブル立直", closed=2, replaces=("riichi",))
def double_riichi(win: Win) -> Evidence | None:
    """Riichi on the first discard, with no call before it."""
    return win.groups if "double_riichi" in win.flags else None


@yaku("One shot", "ippatsu", "一発", closed=1, option="ippatsu")
def ippatsu(win: Win) -> Evidence | None:
    """Won by the next draw after riichi, with no call in between."""
    return WINNING_TILE if "ippatsu" in win.flags else None


yaku.adopt(JAPANESE["menzen_tsumo"], closed=1)
yaku.adopt(JAPANESE["pinfu"], closed=1)
yaku.adopt(JAPANESE["tanyao"], closed=1, open=1, open_option="open_tanyao")
yaku.adopt(JAPANESE["iipeikou"], closed=1)
yaku.adopt(JAPANESE["ryanpeikou"], closed=3, replaces=("iipeikou",))
yaku.adopt(JAPANESE["haku"], closed=1, open=1)
yaku.adopt(JAPANESE["hatsu"], closed=1, open=1)
yaku.adopt(JAPANESE["chun"], closed=1, open=1)
yaku.adopt(JAPANESE["seat_wind"], closed=1, open=1)
yaku.adopt(JAPANESE["round_wind"], closed=1, open=1)
yaku.add("haitei", conditions.last_draw, "Last draw", "haitei", "海底撈月", closed=1, open=1)
yaku.add("houtei", conditions.last_discard, "Last discard", "houtei", "河底撈魚", closed=1, open=1)
yaku.adopt(JAPANESE["rinshan"], closed=1, open=1)
yaku.adopt(JAPANESE["chankan"], closed=1, open=1)
yaku.adopt(JAPANESE["sanshoku"], closed=2, open=1)
yaku.adopt(JAPANESE["sanshoku_doukou"], closed=2, open=2)
yaku.adopt(JAPANESE["ittsu"], closed=2, open=1)
yaku.adopt(JAPANESE["chanta"], closed=2, open=1)
yaku.adopt(JAPANESE["junchan"], closed=3, open=2)
yaku.adopt(JAPANESE["toitoi"], closed=2, open=2)
yaku.adopt(JAPANESE["sanankou"], closed=2, open=2)
yaku.adopt(JAPANESE["sankantsu"], closed=2, open=2)
yaku.adopt(JAPANESE["chiitoitsu"], closed=2)
yaku.adopt(JAPANESE["shousangen"], closed=2, open=2)
yaku.adopt(JAPANESE["honroutou"], closed=2, open=2)
yaku.adopt(JAPANESE["honitsu"], closed=3, open=2)
yaku.adopt(JAPANESE["chinitsu"], closed=6, open=5)
