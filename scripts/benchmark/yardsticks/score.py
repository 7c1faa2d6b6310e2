import json
import sys
from typing import Any

from mahjong.constants import EAST
from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.meld import Meld

from scripts.benchmark.yardsticks.mpsz import faces

TENHOU = OptionalRules(has_open_tanyao=True, has_aka_dora=True, has_double_yakuman=False)

_MELD_TYPES = {"chi": Meld.CHI, "pon": Meld.PON, "added_kan": Meld.SHOUMINKAN}
# The package's class names, where they are not just our ids with capitals.
_IDS = {
    "Tsumo": "menzen_tsumo",
    "DaburuRiichi": "double_riichi",
    "Iipeiko": "iipeikou",
    "Chantai": "chanta",
    "Honroto": "honroutou",
    "SanshokuDoukou": "sanshoku_doukou",
    "Shosangen": "shousangen",
    "KokushiMusou": "kokushi",
    "DaburuKokushiMusou": "kokushi",
    "ChuurenPoutou": "chuuren",
    "DaburuChuurenPoutou": "chuuren",
    "SuuankouTanki": "suuankou",
    "RenhouYakuman": "renhou",
    "AkaDora": "aka_dora",
    "UraDora": "ura_dora",
    **{f"SeatWind{wind}": "seat_wind" for wind in ("East", "South", "West", "North")},
    **{f"RoundWind{wind}": "round_wind" for wind in ("East", "South", "West", "North")},
}


def score(record: dict[str, Any], options: OptionalRules = TENHOU) -> dict[str, Any]:
    """The result for a record that gives every field."""
    tiles: list[int] = []

    def take(text: str) -> list[int]:
        # The package numbers all 136 tiles, and the first copy of a five is the red one.
        first = len(tiles)
        for kind, red in faces(text):
            number = 4 * kind + (0 if red else 3)
            while number in tiles:
                number -= 1
            tiles.append(number)
        return tiles[first:]

    take(record["hand"])
    [win] = take(record["win"])
    melds = [
        Meld(_MELD_TYPES.get(m["type"], Meld.KAN), take(m["tiles"]), m["type"] != "closed_kan")
        for m in record["melds"]
    ]
    dora, ura = ([4 * kind for kind, _ in faces(record[name])] for name in ("dora", "ura"))
    value = HandCalculator.estimate_hand_value(
        tiles, win, melds, dora, _config(record, options), ura_dora_indicators=ura
    )
    if value.error:
        return {"error": value.error}
    assert value.yaku
    assert value.cost
    closed = not any(meld.opened for meld in melds)
    yaku = {}
    for found in value.yaku:
        name = type(found).__name__
        han = found.han_closed if closed else found.han_open
        yaku[_IDS.get(name) or name.lower()] = han // 13 if found.is_yakuman else han
    yakuman = sum(yaku.values()) if value.yaku[0].is_yakuman else 0
    return {
        "yaku": yaku,
        "han": None if yakuman else value.han,
        "fu": None if yakuman else value.fu,
        "yakuman": yakuman,
        "points": value.cost["main"] + 2 * value.cost["additional"],
        "total": value.cost["total"],
        "fu_items": value.fu_details,
    }


def _config(record: dict[str, Any], options: OptionalRules) -> HandConfig:
    flags = record["flags"]
    return HandConfig(
        is_tsumo=record["tsumo"],
        is_riichi="riichi" in flags,
        is_daburu_riichi="double_riichi" in flags,
        is_ippatsu="ippatsu" in flags,
        is_rinshan="rinshan" in flags,
        is_chankan="chankan" in flags,
        is_haitei="haitei" in flags,
        is_houtei="houtei" in flags,
        is_tenhou="tenhou" in flags,
        is_chiihou="chiihou" in flags,
        is_renhou="renhou" in flags,
        player_wind=EAST + "ESWN".index(record["seat"]),
        round_wind=EAST + "ESWN".index(record["round"]),
        tsumi_number=record["honba"],
        kyoutaku_number=record["sticks"],
        options=options,
    )


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(score(json.loads(line))))
