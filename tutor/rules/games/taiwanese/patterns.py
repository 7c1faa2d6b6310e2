"""The tai table: the Chinese patterns that Taiwan counts, and those that are its own."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from tutor.rules.core.layout import WAIT, Evidence
from tutor.rules.core.names import ChineseName
from tutor.rules.core.readings import Form, WaitShape
from tutor.rules.core.tiles import WINDS
from tutor.rules.core.waits import waiting_tiles
from tutor.rules.games.chinese.flowers import SERIES, own_flowers
from tutor.rules.games.chinese.patterns import PATTERNS as CHINESE
from tutor.rules.games.taiwanese.situation import EARLY_READY
from tutor.rules.scoring import conditions
from tutor.rules.scoring.patterns import Catalogue, Pattern
from tutor.rules.scoring.win import Win, whole_hand

# In the order in which a working lists them. A house may change a value, or take a pattern off.
TAI = {
    "men_qing": 1,
    "zi_mo": 1,
    "bu_qiu": 1,
    "men_feng": 1,
    "quan_feng": 1,
    "jian_zi": 1,
    "hong_zhong": 1,
    "qing_fa": 1,
    "bai_ban": 1,
    "zheng_hua": 1,
    "jian_hua": 1,
    "du_ting": 1,
    "qiang_gang": 1,
    "gang_shang_kai_hua": 1,
    "hai_di_lao_yue": 1,
    "he_di_lao_yu": 1,
    "ban_qiu": 1,
    "quan_qiu": 2,
    "ping_hu": 2,
    "hua_gang": 2,
    "san_an_ke": 2,
    "dui_dui_hu": 4,
    "hun_yi_se": 4,
    "xiao_san_yuan": 4,
    "di_ting": 4,
    "si_an_ke": 5,
    "wu_an_ke": 8,
    "qing_yi_se": 8,
    "da_san_yuan": 8,
    "xiao_si_xi": 8,
    "ba_dui_ban": 8,
    "tian_ting": 8,
    "ba_xian_guo_hai": 8,
    "qi_qiang_yi": 8,
    "da_si_xi": 16,
    "zi_yi_se": 16,
    "tian_hu": 16,
    "di_hu": 16,
    "ren_hu": 16,
}
COUNTED_EACH = ("zheng_hua", "jian_hua", "jian_zi")
"""The patterns that score once for each flower or pung in their evidence."""

_DRAGON_PUNGS = ("hong_zhong", "qing_fa", "bai_ban")
_REPLACES = {
    "xiao_san_yuan": _DRAGON_PUNGS,
    "da_san_yuan": _DRAGON_PUNGS,
    "wu_an_ke": ("men_qing", "dui_dui_hu"),
    "da_si_xi": ("men_feng", "quan_feng", "jian_zi"),
    "zi_yi_se": ("dui_dui_hu",),
    "tian_hu": ("men_qing", "zi_mo", "bu_qiu"),
    "di_hu": ("men_qing",),
    "ren_hu": ("men_qing",),
    "di_ting": ("men_qing", "bu_qiu"),
    "tian_ting": ("men_qing", "bu_qiu"),
    "ba_dui_ban": ("men_qing",),
}

# These take the place of any Chinese pattern with the same id.
pattern = _OWN = Catalogue(name=ChineseName)


@pattern("No Help", "bu qiu", "不求")
def bu_qiu(win: Win) -> Evidence | None:
    """No set was claimed, and the winner drew the winning tile too."""
    return whole_hand(win, win.closed and win.tsumo)


@pattern("Every Wind", "jian zi", "見字")
def jian_zi(win: Win) -> Evidence | None:
    """Each pung of any wind."""
    return win.triplets_of(WINDS) or None


@pattern("Own Flower", "zheng hua", "正花")
def zheng_hua(win: Win) -> Evidence | None:
    """Each flower or season that has the number of the player's seat."""
    position, in_a_kong = win.position, hua_gang(win) or ()
    own = own_flowers(position.seat)
    return [tile for tile in own if tile in position.flowers and tile not in in_a_kong] or None


@pattern("Every Flower", "jian hua", "見花")
def jian_hua(win: Win) -> Evidence | None:
    """Each flower or season, whatever its number."""
    return win.position.flowers or None


@pattern("Flower Kong", "hua gang", "花槓")
def hua_gang(win: Win) -> Evidence | None:
    """All four flowers, or all four seasons. The player's own among them is not counted again."""
    held = set(win.position.flowers)
    return next((series for series in SERIES.values() if held.issuperset(series)), None)


_OWN.add(
    "gang_shang_kai_hua",
    conditions.replacement_tile,
    *CHINESE["gang_shang_kai_hua"].name,
    rule="Won on the replacement tile for a kong or for a flower.",
)
_OWN.add(
    "hai_di_lao_yue",
    conditions.last_draw,
    "Last Draw",
    "hai di lao yue",
    "海底撈月",
    rule="Won on the last tile that may be drawn, even if it is a replacement.",
)
_OWN.add(
    "he_di_lao_yu",
    conditions.last_discard,
    "Last Discard",
    "he di lao yu",
    "河底撈魚",
    rule="Won on the last discard.",
)


def _concealed_pungs(number: int) -> Callable[[Win], Evidence | None]:
    return lambda win: win.concealed_triplets if len(win.concealed_triplets) == number else None


for _id, _number, _word, _characters in (
    ("san_an_ke", 3, "Three", "三暗刻"),
    ("si_an_ke", 4, "Four", "四暗刻"),
    ("wu_an_ke", 5, "Five", "五暗刻"),
):
    _OWN.add(
        _id,
        _concealed_pungs(_number),
        f"{_word} Concealed Pungs",
        _id.replace("_", " "),
        _characters,
        rule=f"{_word} pungs made without another player's tile.",
    )

_OWN["dui_dui_hu"] = CHINESE["dui_dui_hu"]._replace(
    name=ChineseName("Triplets Hand", "peng peng hu", "碰碰胡")
)


@pattern("Earth's Ready", "di ting", "地聽")
def di_ting(win: Win) -> Evidence | None:
    """A non-dealer declared ready with their first discard, before anybody had claimed a tile."""
    return whole_hand(win, EARLY_READY in win.flags and not win.position.dealer)


@pattern("Heaven's Ready", "tian ting", "天聽")
def tian_ting(win: Win) -> Evidence | None:
    """The dealer declared ready with their first discard."""
    return whole_hand(win, EARLY_READY in win.flags and win.position.dealer)


_OWN.add(
    "di_hu",
    conditions.first_draw,
    *CHINESE["di_hu"].name,
    rule="A non-dealer won on their first draw, before anybody had claimed a tile.",
)
_OWN.add(
    "ren_hu",
    conditions.before_first_draw,
    "Human Victory",
    "ren hu",
    "人胡",
    rule="Won on a discard before one's own first draw, and before anybody had claimed a tile.",
)

# These two need no complete hand, so they have no condition on one.
_OWN["ba_xian_guo_hai"] = Pattern(
    "ba_xian_guo_hai",
    ChineseName("Eight Immortals", "ba xian guo hai", "八仙過海"),
    "All eight flowers and seasons win at once, whatever the hand holds. All three players pay.",
)
_OWN["qi_qiang_yi"] = Pattern(
    "qi_qiang_yi",
    ChineseName("Seven Rob One", "qi qiang yi", "七搶一"),
    "Seven flowers and seasons win at once when another player shows the eighth. That player pays.",
)


def _wait_patterns(forms: frozenset[Form]) -> dict[str, Pattern]:
    """The two patterns that count the hand's waits, which depend on the forms that may win."""

    def one_shot(win: Win) -> Evidence | None:
        return WAIT if len(waiting_tiles(win.position.hand, forms)) == 1 else None

    def sequence_hand(win: Win) -> Evidence | None:
        plain = not (win.triplets or win.has_honours or win.position.flowers or win.tsumo)
        two_sided = plain and win.wait is WaitShape.TWO_SIDED and not one_shot(win)
        return win.sequences if two_sided else None

    rule = "Five chows, no honour and no flower, won on a discard with a two-sided wait."
    return {
        "du_ting": CHINESE["du_ting"]._replace(find=one_shot),
        "ping_hu": CHINESE["ping_hu"]._replace(find=sequence_hand, rule=rule),
    }


class HouseTable(NamedTuple):
    """How one house's table differs from `TAI`."""

    values: tuple[tuple[str, int], ...]
    """Patterns with the house's value. One that is worth 0 is not played."""
    forms: frozenset[Form]
    begging_replaces_wait: bool


@cache
def tai_patterns(house: HouseTable) -> Catalogue:
    sources = {**CHINESE, **_OWN, **_wait_patterns(house.forms)}
    replaces = dict(_REPLACES)
    if house.begging_replaces_wait:
        replaces["quan_qiu"] = ("du_ting",)
    patterns = Catalogue("{} tai")
    for id, tai in (TAI | dict(house.values)).items():
        if tai:
            worth = f"{tai} tai each" if id in COUNTED_EACH else f"{tai} tai"
            patterns.adopt(sources[id], tai, worth=worth, replaces=replaces.get(id, ()))
    return patterns
