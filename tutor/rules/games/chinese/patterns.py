"""The Chinese patterns, with no values: each game gives its own.

They hold for hands of 13 tiles and of 16, unless `ONLY_FOR` says otherwise. A pung includes a kong.
"""

from tutor.rules.core.hands import HAND_SIZE, LONG_HAND_SIZE
from tutor.rules.core.layout import WAIT, WINNING_TILE, Evidence, Mark
from tutor.rules.core.names import ChineseName
from tutor.rules.core.readings import Form
from tutor.rules.core.tiles import DRAGONS, HONOURS, ORPHANS, SUITS, TERMINALS, WINDS
from tutor.rules.games.chinese.shapes import awaited
from tutor.rules.scoring import conditions
from tutor.rules.scoring.patterns import Catalogue, Condition
from tutor.rules.scoring.win import Win, whole_hand

pattern = PATTERNS = Catalogue(name=ChineseName)

# The patterns that belong to one size of hand.
ONLY_FOR = {
    **dict.fromkeys(
        ("qi_dui_zi", "shi_san_yao", "jiu_lian_bao_deng", "shi_ba_luo_han", "kan_kan_hu"), HAND_SIZE
    ),
    "ba_dui_ban": LONG_HAND_SIZE,
}


def _shared(find: Condition, english: str, romanised: str, characters: str, rule: str) -> None:
    """Add a pattern whose condition the Japanese games have too, in the Chinese games' words."""
    pattern.add(romanised.replace(" ", "_"), find, english, romanised, characters, rule=rule)


def _all_claimed(win: Win) -> bool:
    """Whether every set is a meld made with another player's tile."""
    hand = win.position.hand
    return len(hand.concealed) == 1 and not any(meld.group.concealed for meld in hand.melds)


@pattern("Special Pair", "jiang", "將")
def jiang(win: Win) -> Evidence | None:
    """The hand's pair is of twos, fives or eights."""
    tile = win.pair.tile
    special = win.is_sets_and_pair and tile.suit in SUITS and tile.rank in (2, 5, 8)
    return (win.pair,) if special else None


@pattern("No Fives", "que wu", "缺五")
def que_wu(win: Win) -> Evidence | None:
    """No five of any suit."""
    return whole_hand(win, all(tile.rank != 5 for tile in win.kinds - HONOURS))


@pattern("One-Shot Win", "du ting", "獨聽")
def du_ting(win: Win) -> Evidence | None:
    """Only one kind of tile could have won."""
    return WAIT if len(awaited(win.position.hand)) == 1 else None


_shared(conditions.self_draw, "Self-Pick", "zi mo", "自摸", "The winner drew the winning tile.")


@pattern("Pure Hand", "men qing", "門清")
def men_qing(win: Win) -> Evidence | None:
    """No meld was claimed."""
    return whole_hand(win, win.closed)


_shared(conditions.all_simples, "No Terminals", "duan yao", "斷么", "Only the numbers 2 to 8.")
_shared(
    conditions.robbed_kan,
    "Robbing the Kong",
    "qiang gang",
    "搶槓",
    "Won on the tile that another player adds to an exposed pung.",
)
_shared(
    conditions.replacement_tile,
    "Extra Tile Win",
    "gang shang kai hua",
    "槓上開花",
    "Won on a kong's replacement tile.",
)


@pattern("Kong-on-Kong", "gang shang gang", "槓上槓")
def gang_shang_gang(win: Win) -> Evidence | None:
    """A kong's replacement tile makes another kong, whose own replacement wins."""
    return (*win.kans, Mark.WINNING_TILE) if "kong_on_kong" in win.flags else None


_shared(conditions.seven_pairs, "Seven Pairs", "qi dui zi", "七對子", "Seven different pairs.")


@pattern("Eight and a Half Pairs", "ba dui ban", "八對半")
def ba_dui_ban(win: Win) -> Evidence | None:
    """Seven pairs and a triplet, all in the hand."""
    return whole_hand(win, win.form is Form.EIGHT_AND_A_HALF_PAIRS)


@pattern("Half-Begging", "ban qiu", "半求")
def ban_qiu(win: Win) -> Evidence | None:
    """Every set was claimed, and the winner drew the winning tile."""
    return whole_hand(win, _all_claimed(win) and win.tsumo)


@pattern("All-Begging", "quan qiu", "全求")
def quan_qiu(win: Win) -> Evidence | None:
    """Every set was claimed, and the last tile was a discard too."""
    return whole_hand(win, _all_claimed(win) and not win.tsumo)


_shared(conditions.seat_wind, "Seat Wind", "men feng", "門風", "A pung of the player's own wind.")
_shared(
    conditions.round_wind, "Prevailing Wind", "quan feng", "圈風", "A pung of the round's wind."
)
_shared(conditions.red_dragon, "Red Dragon", "hong zhong", "紅中", "A pung of red dragons.")
_shared(conditions.green_dragon, "Green Dragon", "qing fa", "青發", "A pung of green dragons.")
_shared(conditions.white_dragon, "White Dragon", "bai ban", "白板", "A pung of white dragons.")


@pattern("All Categories", "wu men qi", "五門齊")
def wu_men_qi(win: Win) -> Evidence | None:
    """All three suits, a wind and a dragon."""
    return whole_hand(win, len(win.suits) == 3 and win.kinds & WINDS and win.kinds & DRAGONS)


_shared(
    conditions.straight,
    "Complete Sequence",
    "yi tiao long",
    "一條龍",
    "The chows 123, 456 and 789 of one suit.",
)
_shared(conditions.all_sequences, "Sequence Hand", "ping hu", "平胡", "Every set is a chow.")
_shared(
    conditions.all_triplets,
    "Triplets Hand",
    "dui dui hu",
    "對對胡",
    "Every set is a pung or a kong.",
)
_shared(
    conditions.little_three_dragons,
    "Three Lesser Scholars",
    "xiao san yuan",
    "小三元",
    "Two dragon pungs and a pair of the third dragon.",
)
_shared(
    conditions.big_three_dragons,
    "Three Great Scholars",
    "da san yuan",
    "大三元",
    "Pungs of all three dragons.",
)
_shared(
    conditions.little_four_winds,
    "Four Small Blessings",
    "xiao si xi",
    "小四喜",
    "Three wind pungs and a pair of the fourth wind.",
)
_shared(
    conditions.big_four_winds,
    "Four Great Blessings",
    "da si xi",
    "大四喜",
    "Pungs of all four winds.",
)
_shared(conditions.half_flush, "Mixed One Suit", "hun yi se", "混一色", "One suit and honours.")
_shared(conditions.full_flush, "Pure One Suit", "qing yi se", "清一色", "One suit and no honours.")


@pattern("Mixed Terminals", "hun yao jiu", "混么九")
def hun_yao_jiu(win: Win) -> Evidence | None:
    """Terminals and honours, and nothing else."""
    return whole_hand(win, win.kinds <= ORPHANS and win.kinds & TERMINALS and win.has_honours)


_shared(
    conditions.all_terminals, "Pure Terminals", "qing yao jiu", "清么九", "Only ones and nines."
)
_shared(
    conditions.thirteen_orphans,
    "Thirteen Terminals",
    "shi san yao",
    "十三么",
    "One of each terminal and honour, and a second of any one of them.",
)
_shared(
    conditions.pure_nine_gates,
    "Nine Gates",
    "jiu lian bao deng",
    "九蓮寶燈",
    "1112345678999 of one suit, concealed, before the winning tile.",
)
_shared(
    conditions.four_kans,
    "Four Kongs",
    "shi ba luo han",
    "十八羅漢",
    "Four kongs, exposed or concealed.",
)
_shared(
    conditions.dealt_complete,
    "Heaven's Victory",
    "tian hu",
    "天胡",
    "The dealer's dealt hand is complete, once any flowers are replaced.",
)


@pattern("Earth's Victory", "di hu", "地胡")
def di_hu(win: Win) -> Evidence | None:
    """Won on the dealer's first discard."""
    return whole_hand(win, "chiihou" in win.flags and not win.tsumo)


@pattern("Last Tile", "hai di", "海底")
def hai_di(win: Win) -> Evidence | None:
    """Won on the wall's last tile, or on the last discard."""
    return WINNING_TILE if win.flags & {"haitei", "houtei"} else None


_shared(
    conditions.four_concealed_triplets,
    "Four Concealed Pungs",
    "kan kan hu",
    "坎坎胡",
    "Four pungs made without another player's tile.",
)
_shared(conditions.all_honours, "All Honours", "zi yi se", "字一色", "Only honours.")
