"""Many spellings folded to one. A query and the text that it searches are folded alike."""

import re
import unicodedata
from functools import lru_cache

# Simplified, traditional and variant characters, each before the one that it stands for.
_VARIANTS = (
    "么幺 斷断 对対 對対 顺順 门門 风風 场場 发發 発發 杠槓 满満 滿満 贯貫 國国 无無 雙双 莲蓮 "
    "寶宝 灯燈 绿緑 綠緑 头頭 带帯 帶帯 纯純 气気 氣気 岭嶺 开開 抢搶 槍搶 捞撈 鱼魚 杯盃 听聴 "
    "聽聴 亲親 车車 轮輪 万萬 张張 单単 單単 骑騎 两両 兩両 边辺 邊辺 翻飜 番飜 连連 鸣鳴 东東 "
    "龙龍 條条 饼餅 數数 點点 裡裏 里裏 胡和 糊和"
)
_CHARACTERS = str.maketrans({pair[0]: pair[1] for pair in _VARIANTS.split()})
_SMALL_KANA = {"A": "a", "I": "i", "U": "u", "E": "e", "O": "o", "TU": ""}
# Unicode names kana in the Kunrei spelling, and players write Hepburn.
_HEPBURN = {"si": "shi", "ti": "chi", "tu": "tsu", "hu": "fu", "zi": "ji", "di": "ji", "du": "zu"}
_KANA = re.compile("[ぁ-ゖァ-ヶー]+")
_DROPPED = re.compile("[\u0300-\u036f'’‘`ʼ]")
_HAN = "\u3400-\u9fff"
_WORD = re.compile(rf"[{_HAN}]+|[^\W_{_HAN}]+")


def fold(text: str) -> list[str]:
    """The words, without case, accents, long vowels, plurals or a script of their own."""
    text = _DROPPED.sub("", unicodedata.normalize("NFKD", _DROPPED.sub("", text)).casefold())
    text = re.sub("(.)々", r"\1\1", unicodedata.normalize("NFC", text)).translate(_CHARACTERS)
    return [_short(word) for word in _WORD.findall(_KANA.sub(_romaji, text))]


def is_han(word: str) -> bool:
    """Whether it is in Chinese characters, which are written without spaces."""
    return "\u3400" <= word[:1] <= "\u9fff"


@lru_cache(maxsize=16384)
def _short(word: str) -> str:
    if any(character.isdigit() for character in word):
        return word
    word = re.sub(r"([a-z])\1+", r"\1", word.replace("ou", "o").replace("ei", "e"))
    return word.removesuffix("s") if len(word) > 3 else word


def _romaji(kana: re.Match[str]) -> str:
    spelt = ""
    for character in kana[0].replace("ー", ""):
        *_, size, sound = unicodedata.name(character).split()
        if size != "SMALL":
            spelt += _HEPBURN.get(sound.lower(), sound.lower())
        elif sound in _SMALL_KANA:
            spelt = (spelt[:-1] if _SMALL_KANA[sound] else spelt) + _SMALL_KANA[sound]
        else:
            glide = sound[1:] if spelt.endswith(("shi", "chi", "ji")) else sound
            spelt = spelt[:-1] + glide.lower()
    return spelt
