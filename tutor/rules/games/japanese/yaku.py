"""The yaku of the Japanese games, with their names but no values: each game gives its own."""

from tutor.rules.core.groups import Group
from tutor.rules.core.layout import Evidence
from tutor.rules.core.notation import parse_tiles
from tutor.rules.core.readings import WaitShape
from tutor.rules.core.tiles import GREEN, ORPHANS, RED, WHITE, Tile, Wind
from tutor.rules.scoring import conditions
from tutor.rules.scoring.patterns import Catalogue
from tutor.rules.scoring.win import Win

yaku = JAPANESE = Catalogue()

GREENS = frozenset(parse_tiles("23468s6z"))
DRAGON_YAKU = {WHITE: "haku", GREEN: "hatsu", RED: "chun"}


@yaku("Riichi", "riichi", "立直")
def riichi(win: Win) -> Evidence | None:
    """Declared ready with a closed hand."""
    return win.groups if "riichi" in win.flags else None


yaku.add(
    "menzen_tsumo",
    conditions.self_draw,
    "Closed self-draw",
    "menzen tsumo",
    "門前清自摸和",
    rule="A closed hand that draws its own winning tile.",
)


@yaku("Pinfu", "pinfu", "平和")
def pinfu(win: Win) -> Evidence | None:
    """Four sequences, a pair that is not a value tile, and a two-sided wait."""
    if len(win.sequences) == 4 and win.wait is WaitShape.TWO_SIDED:
        return None if win.is_value_tile(win.pair.tile) else win.groups
    return None


yaku.add("tanyao", conditions.all_simples, "All simples", "tanyao", "断幺九")


@yaku("Twin sequences", "iipeikou", "一盃口")
def iipeikou(win: Win) -> Evidence | None:
    """Two identical sequences."""
    return _twins(win)[:2] or None


@yaku("Two twin sequences", "ryanpeikou", "二盃口")
def ryanpeikou(win: Win) -> Evidence | None:
    """Two identical sequences, twice over."""
    return win.sequences if not win.triplets and len(_twins(win)) == 4 else None


yaku.add("haku", conditions.white_dragon, "White dragon", "haku", "白")
yaku.add("hatsu", conditions.green_dragon, "Green dragon", "hatsu", "發")
yaku.add("chun", conditions.red_dragon, "Red dragon", "chun", "中")
yaku.add("seat_wind", conditions.seat_wind, "Seat wind", "jikaze", "自風")
yaku.add("round_wind", conditions.round_wind, "Round wind", "bakaze", "場風")
yaku.add("rinshan", conditions.replacement_tile, "After a kan", "rinshan kaihou", "嶺上開花")
yaku.add("chankan", conditions.robbed_kan, "Robbing a kan", "chankan", "搶槓")


@yaku("Mixed triple sequence", "sanshoku", "三色同順")
def sanshoku(win: Win) -> Evidence | None:
    """The same sequence in all three suits."""
    return _in_all_suits(win.sequences) if len(win.suits) == 3 else None


@yaku("Triple triplets", "sanshoku doukou", "三色同刻")
def sanshoku_doukou(win: Win) -> Evidence | None:
    """Triplets of the same number in all three suits."""
    return _in_all_suits(win.triplets) if len(win.triplets) >= 3 else None


yaku.add("ittsu", conditions.straight, "Straight", "ittsu", "一気通貫")


@yaku("Outside hand", "chanta", "混全帯幺九")
def chanta(win: Win) -> Evidence | None:
    """A terminal or an honour in every group, with a sequence and an honour."""
    return win.groups if _outside(win) and win.has_honours else None


@yaku("Pure outside hand", "junchan", "純全帯幺九")
def junchan(win: Win) -> Evidence | None:
    """A terminal in every group, with a sequence and no honours."""
    return win.groups if _outside(win) and not win.has_honours else None


yaku.add(
    "toitoi", conditions.all_triplets, "All triplets", "toitoi", "対々和", rule="Four triplets."
)


@yaku("Three concealed triplets", "sanankou", "三暗刻")
def sanankou(win: Win) -> Evidence | None:
    """Three triplets made without another player's tile."""
    three = len(win.triplets) >= 3 and len(win.concealed_triplets) == 3
    return win.concealed_triplets if three else None


@yaku("Three kans", "sankantsu", "三槓子")
def sankantsu(win: Win) -> Evidence | None:
    """Three kans, open or closed."""
    return win.kans if len(win.triplets) >= 3 and len(win.kans) == 3 else None


yaku.add("chiitoitsu", conditions.seven_pairs, "Seven pairs", "chiitoitsu", "七対子")
yaku.add(
    "shousangen", conditions.little_three_dragons, "Little three dragons", "shousangen", "小三元"
)


@yaku("Terminals and honours", "honroutou", "混老頭")
def honroutou(win: Win) -> Evidence | None:
    """Only terminals and honours."""
    return win.groups if win.kinds <= ORPHANS else None


yaku.add("honitsu", conditions.half_flush, "Half flush", "honitsu", "混一色")
yaku.add("chinitsu", conditions.full_flush, "Full flush", "chinitsu", "清一色")
yaku.add("kokushi", conditions.thirteen_orphans, "Thirteen orphans", "kokushi musou", "国士無双")
yaku.add(
    "suuankou", conditions.four_concealed_triplets, "Four concealed triplets", "suuankou", "四暗刻"
)
yaku.add("chuuren", conditions.nine_gates, "Nine gates", "chuuren poutou", "九蓮宝燈")
yaku.add("daisangen", conditions.big_three_dragons, "Big three dragons", "daisangen", "大三元")
yaku.add("shousuushii", conditions.little_four_winds, "Little four winds", "shousuushii", "小四喜")
yaku.add("daisuushii", conditions.big_four_winds, "Big four winds", "daisuushii", "大四喜")
yaku.add("tsuuiisou", conditions.all_honours, "All honours", "tsuuiisou", "字一色")
yaku.add("chinroutou", conditions.all_terminals, "All terminals", "chinroutou", "清老頭")


@yaku("All green", "ryuuiisou", "緑一色")
def ryuuiisou(win: Win) -> Evidence | None:
    """Only the 2, 3, 4, 6 and 8 of bamboo and the green dragon."""
    return win.groups if win.kinds <= GREENS else None


yaku.add("suukantsu", conditions.four_kans, "Four kans", "suukantsu", "四槓子")
yaku.add("tenhou", conditions.dealt_complete, "Blessing of heaven", "tenhou", "天和")
yaku.add("chiihou", conditions.first_draw, "Blessing of earth", "chiihou", "地和")
yaku.add("renhou", conditions.before_first_draw, "Blessing of man", "renhou", "人和")


def value_triplets(seat: Wind, round: Wind) -> dict[str, Tile]:
    """Each yaku that is one triplet, with its tile."""
    dragons = {id: tile for tile, id in DRAGON_YAKU.items()}
    return {**dragons, "seat_wind": seat.tile, "round_wind": round.tile}


def _twins(win: Win) -> list[Group]:
    """The sequences that pair off with an identical one."""
    if len(set(win.sequences)) == len(win.sequences):
        return []
    different = dict.fromkeys(win.sequences)
    return [run for run in different for _ in range(win.sequences.count(run) // 2 * 2)]


def _in_all_suits(sets: list[Group]) -> list[Group] | None:
    """Three of the sets that start on the same number, one in each suit."""
    by_kind = {one.tile.kind: one for one in sets}
    for kind in by_kind:
        # The same number in the next suit is nine kinds on.
        if kind < 9 and kind + 9 in by_kind and kind + 18 in by_kind:
            return [by_kind[kind], by_kind[kind + 9], by_kind[kind + 18]]
    return None


def _outside(win: Win) -> bool:
    """Whether every group has a terminal or an honour, and one of them is a sequence."""
    return win.pair.has_orphan and bool(win.sequences) and all(g.has_orphan for g in win.groups)
