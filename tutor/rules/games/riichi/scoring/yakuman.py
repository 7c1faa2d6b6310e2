"""Riichi's yakuman. A hand with one scores no ordinary yaku and no dora.

Their values are multiples of a yakuman, not han.
"""

from collections.abc import Callable

from tutor.rules.core.layout import Evidence
from tutor.rules.core.notation import parse_tiles
from tutor.rules.core.readings import Form, WaitShape
from tutor.rules.games.japanese.yaku import JAPANESE
from tutor.rules.scoring.conditions import pure_nine_gates
from tutor.rules.scoring.patterns import Catalogue
from tutor.rules.scoring.win import Win

yakuman = YAKUMAN = Catalogue()

_BIG_WHEELS = frozenset(parse_tiles("2345678p"))

# When each counts twice, under rules with double yakuman.
DOUBLE_WHEN: dict[str, Callable[[Win], bool]] = {
    "kokushi": lambda win: win.wait is WaitShape.THIRTEEN_SIDED,
    "suuankou": lambda win: win.wait is WaitShape.SINGLE,
    "chuuren": lambda win: bool(pure_nine_gates(win)),
}
ALWAYS_DOUBLE = frozenset({"daisuushii"})

yakuman.adopt(JAPANESE["kokushi"], closed=1)
yakuman.adopt(JAPANESE["suuankou"], closed=1)
yakuman.adopt(JAPANESE["chuuren"], closed=1)
yakuman.adopt(JAPANESE["daisangen"], closed=1, open=1)
yakuman.adopt(JAPANESE["shousuushii"], closed=1, open=1)
yakuman.adopt(JAPANESE["daisuushii"], closed=1, open=1)
yakuman.adopt(JAPANESE["tsuuiisou"], closed=1, open=1)
yakuman.adopt(JAPANESE["chinroutou"], closed=1, open=1)
yakuman.adopt(JAPANESE["ryuuiisou"], closed=1, open=1)
yakuman.adopt(JAPANESE["suukantsu"], closed=1, open=1)
yakuman.adopt(JAPANESE["tenhou"], closed=1)
yakuman.adopt(JAPANESE["chiihou"], closed=1)
yakuman.adopt(JAPANESE["renhou"], closed=1, option="has_renhou")


@yakuman(
    "Big wheels",
    "daisharin",
    "大車輪",
    closed=1,
    option="daisharin",
    groups="22p 33p 44p 55p 66p 77p 88p",
)
def daisharin(win: Win) -> Evidence | None:
    """Pairs of the 2 to 8 of circles."""
    if win.form is Form.SEVEN_PAIRS and win.kinds == _BIG_WHEELS:
        return win.groups
    return None
