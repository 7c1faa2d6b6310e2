"""The ordinary yaku. Each returns the tiles that earn it, or None."""

from tutor.rules.groups import Group
from tutor.rules.layout import Evidence, Mark
from tutor.rules.readings import Form, WaitShape
from tutor.rules.riichi.catalogue import Catalogue
from tutor.rules.riichi.win import Win
from tutor.rules.tiles import DRAGONS, GREEN, ORPHANS, RED, SIMPLES, SUITS, WHITE

yaku = YAKU = Catalogue()

WINNING_TILE = (Mark.WINNING_TILE,)


@yaku("Riichi", "riichi", "立直", closed=1)
def riichi(win: Win) -> Evidence | None:
    """Declared ready with a closed hand."""
    return win.groups if "riichi" in win.flags else None


@yaku("Double riichi", "daburu riichi", "ダブル立直", closed=2, replaces=("riichi",))
def double_riichi(win: Win) -> Evidence | None:
    """Riichi on the first discard, with no call before it."""
    return win.groups if "double_riichi" in win.flags else None


@yaku("One shot", "ippatsu", "一発", closed=1)
def ippatsu(win: Win) -> Evidence | None:
    """Won by the next draw after riichi, with no call in between."""
    return WINNING_TILE if "ippatsu" in win.flags and win.rules.ippatsu else None


@yaku("Closed self-draw", "menzen tsumo", "門前清自摸和", closed=1)
def menzen_tsumo(win: Win) -> Evidence | None:
    """A closed hand that draws its own winning tile."""
    return WINNING_TILE if win.tsumo else None


@yaku("Pinfu", "pinfu", "平和", closed=1)
def pinfu(win: Win) -> Evidence | None:
    """Four sequences, a pair that is not a value tile, and a two-sided wait."""
    if len(win.sequences) == 4 and win.wait is WaitShape.TWO_SIDED:
        return None if win.is_value_tile(win.pair.tile) else win.groups
    return None


@yaku("All simples", "tanyao", "断幺九", closed=1, open=1)
def tanyao(win: Win) -> Evidence | None:
    """Only the numbers 2 to 8."""
    return win.groups if win.kinds <= SIMPLES and (win.closed or win.rules.open_tanyao) else None


@yaku("Twin sequences", "iipeikou", "一盃口", closed=1)
def iipeikou(win: Win) -> Evidence | None:
    """Two identical sequences."""
    return _twins(win)[:2] or None


@yaku("Two twin sequences", "ryanpeikou", "二盃口", closed=3, replaces=("iipeikou",))
def ryanpeikou(win: Win) -> Evidence | None:
    """Two identical sequences, twice over."""
    return win.sequences if len(_twins(win)) == 4 else None


@yaku("White dragon", "haku", "白", closed=1, open=1)
def haku(win: Win) -> Evidence | None:
    """A triplet of white dragons."""
    return win.triplet_of(WHITE)


@yaku("Green dragon", "hatsu", "發", closed=1, open=1)
def hatsu(win: Win) -> Evidence | None:
    """A triplet of green dragons."""
    return win.triplet_of(GREEN)


@yaku("Red dragon", "chun", "中", closed=1, open=1)
def chun(win: Win) -> Evidence | None:
    """A triplet of red dragons."""
    return win.triplet_of(RED)


@yaku("Seat wind", "jikaze", "自風", closed=1, open=1)
def seat_wind(win: Win) -> Evidence | None:
    """A triplet of the player's own wind."""
    return win.triplet_of(win.position.seat.tile) if win.triplets else None


@yaku("Round wind", "bakaze", "場風", closed=1, open=1)
def round_wind(win: Win) -> Evidence | None:
    """A triplet of the round's wind."""
    return win.triplet_of(win.position.round.tile) if win.triplets else None


@yaku("Last draw", "haitei", "海底撈月", closed=1, open=1)
def haitei(win: Win) -> Evidence | None:
    """Tsumo on the last tile of the live wall."""
    return WINNING_TILE if "haitei" in win.flags else None


@yaku("Last discard", "houtei", "河底撈魚", closed=1, open=1)
def houtei(win: Win) -> Evidence | None:
    """Ron on the final discard of the hand."""
    return WINNING_TILE if "houtei" in win.flags else None


@yaku("After a kan", "rinshan kaihou", "嶺上開花", closed=1, open=1)
def rinshan(win: Win) -> Evidence | None:
    """Tsumo on a kan's replacement tile."""
    return WINNING_TILE if "rinshan" in win.flags else None


@yaku("Robbing a kan", "chankan", "搶槓", closed=1, open=1)
def chankan(win: Win) -> Evidence | None:
    """Ron on the tile that another player adds to a pon."""
    return WINNING_TILE if "chankan" in win.flags else None


@yaku("Mixed triple sequence", "sanshoku", "三色同順", closed=2, open=1)
def sanshoku(win: Win) -> Evidence | None:
    """The same sequence in all three suits."""
    return _in_all_suits(win.sequences) if len(win.suits) == 3 else None


@yaku("Triple triplets", "sanshoku doukou", "三色同刻", closed=2, open=2)
def sanshoku_doukou(win: Win) -> Evidence | None:
    """Triplets of the same number in all three suits."""
    return _in_all_suits(win.triplets)


@yaku("Straight", "ittsu", "一気通貫", closed=2, open=1)
def ittsu(win: Win) -> Evidence | None:
    """The sequences 123, 456 and 789 in one suit."""
    for low in win.sequences:
        if low.tile.rank == 1:
            starts = {run.tile.rank: run for run in win.sequences if run.tile.suit == low.tile.suit}
            if 4 in starts and 7 in starts:
                return low, starts[4], starts[7]
    return None


@yaku("Outside hand", "chanta", "混全帯幺九", closed=2, open=1)
def chanta(win: Win) -> Evidence | None:
    """A terminal or an honour in every group, with a sequence and an honour."""
    return win.groups if _outside(win) and win.has_honours else None


@yaku("Pure outside hand", "junchan", "純全帯幺九", closed=3, open=2)
def junchan(win: Win) -> Evidence | None:
    """A terminal in every group, with a sequence and no honours."""
    return win.groups if _outside(win) and not win.has_honours else None


@yaku("All triplets", "toitoi", "対々和", closed=2, open=2)
def toitoi(win: Win) -> Evidence | None:
    """Four triplets."""
    return win.triplets if len(win.triplets) == 4 else None


@yaku("Three concealed triplets", "sanankou", "三暗刻", closed=2, open=2)
def sanankou(win: Win) -> Evidence | None:
    """Three triplets made without another player's tile."""
    if len(win.triplets) >= 3 and len(win.concealed_triplets) == 3:
        return win.concealed_triplets
    return None


@yaku("Three kans", "sankantsu", "三槓子", closed=2, open=2)
def sankantsu(win: Win) -> Evidence | None:
    """Three kans, open or closed."""
    return win.kans if len(win.triplets) >= 3 and len(win.kans) == 3 else None


@yaku("Seven pairs", "chiitoitsu", "七対子", closed=2)
def chiitoitsu(win: Win) -> Evidence | None:
    """Seven different pairs."""
    return win.groups if win.form is Form.SEVEN_PAIRS else None


@yaku("Little three dragons", "shousangen", "小三元", closed=2, open=2)
def shousangen(win: Win) -> Evidence | None:
    """Two dragon triplets and a pair of the third dragon."""
    if win.pair.tile in DRAGONS and len(triplets := win.triplets_of(DRAGONS)) == 2:
        return *triplets, win.pair
    return None


@yaku("Terminals and honours", "honroutou", "混老頭", closed=2, open=2)
def honroutou(win: Win) -> Evidence | None:
    """Only terminals and honours."""
    return win.groups if win.kinds <= ORPHANS else None


@yaku("Half flush", "honitsu", "混一色", closed=3, open=2)
def honitsu(win: Win) -> Evidence | None:
    """One suit and honours."""
    return win.groups if len(win.suits) == 1 and win.has_honours else None


@yaku("Full flush", "chinitsu", "清一色", closed=6, open=5)
def chinitsu(win: Win) -> Evidence | None:
    """One suit and no honours."""
    return win.groups if len(win.suits) == 1 and not win.has_honours else None


def _twins(win: Win) -> list[Group]:
    """The sequences that pair off with an identical one."""
    different = dict.fromkeys(win.sequences)
    if len(different) == len(win.sequences):
        return []
    return [run for run in different for _ in range(win.sequences.count(run) // 2 * 2)]


def _in_all_suits(sets: list[Group]) -> list[Group] | None:
    # Three of at most four sets match, so one of the first two is among them.
    for first in sets[: max(len(sets) - 2, 0)]:
        matching = {other.tile.suit: other for other in sets if other.tile.rank == first.tile.rank}
        if len(matching) >= 3 and all(suit in matching for suit in SUITS):
            return [matching[suit] for suit in SUITS]
    return None


def _outside(win: Win) -> bool:
    return win.pair.has_orphan and bool(win.sequences) and all(g.has_orphan for g in win.groups)
