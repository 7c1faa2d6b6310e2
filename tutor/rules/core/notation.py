"""Reading tiles as people type them, and writing them as mpsz."""

import re
import unicodedata
from collections.abc import Iterable

from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import Sentence, TileMention
from tutor.rules.core.tiles import SUIT_NAMES, TILES, Tile

LONGEST = 400

_UNICODE_ORDER = (
    "1z 2z 3z 4z 7z 6z 5z 1m 2m 3m 4m 5m 6m 7m 8m 9m 1s 2s 3s 4s 5s 6s 7s 8s 9s "
    "1p 2p 3p 4p 5p 6p 7p 8p 9p 1f 2f 4f 3f 5f 6f 7f 8f 1j"
)
_PICTURES = {0x1F000 + offset: f"{code} " for offset, code in enumerate(_UNICODE_ORDER.split())}
_SPELLINGS = {
    **dict.fromkeys(map(ord, ",、;"), " "),
    # Emoji selectors, zero-width spaces and byte order marks come along with pasted text.
    **dict.fromkeys((0xFE0E, 0xFE0F, 0x200B, 0xFEFF), ""),
    **dict.fromkeys(map(ord, "万萬"), "m"),
    **dict.fromkeys(map(ord, "筒饼餅"), "p"),
    **dict.fromkeys(map(ord, "索条條"), "s"),
    **dict(zip(map(ord, "東东南西北白發発发中"), "🀀🀀🀁🀂🀃🀆🀅🀅🀅🀄", strict=True)),
}
_HONOUR_LETTERS = dict(zip([*"eswnpfc", "wh", *"grj"], "🀀🀁🀂🀃🀆🀅🀄🀆🀅🀄🀪", strict=True))
# Only the last choice is an honour. The others pass over the letters that mean something else.
_LETTERS = re.compile(
    r"""
    [0-9][0-9r\s]*+[mpszfhj]?                         # digits and their suit
    | (?<=5[mps]) (?-i: r(?!r) | R(?!R) | rr(?=5) )   # the r of 5mr
    | (?-i: (?<!r)r | (?<!R)R ) (?=5)                 # the r of r5m
    | (?-i: (?<=[0-9][mps])r(?!r) | (?<!r)r(?=[0-9]) )  # an r on a tile that cannot be red
    | green                                           # a word, not five honours
    | (wh | [eswnpfcgrj])
    """,
    re.ASCII | re.IGNORECASE | re.VERBOSE,
)
_MPSZ = re.compile(r"(?:[0-9]++[mpszfj])*+")
_BY_SUIT = {suit: {c[0]: t for c, t in TILES.items() if t.suit == suit} for suit in SUIT_NAMES}
_RED_BETWEEN_FIVES = re.compile(r"(?<!r)5([mps])r5[0-9]*(?!\1)([mps])(?!r)")
_NO_SUIT = "“{}” needs a suit after it: m, p, s or z."
_RANGES = {
    "z": "honours run from 1z to 7z, and none is a red five",
    "f": "flowers run from 1f to 8f",
    "j": "every joker is 1j",
}


def parse_tiles(text: str) -> tuple[Tile, ...]:
    """The tiles that `text` names, in the order given.

    Takes mpsz (`123m0p`), with capitals, spaces, commas, `5mr` or `r5m` for a red five, `h` for
    `z`, full-width characters and Unicode tiles. A suit may be its Chinese character. An honour
    may be its character, or a letter that follows no digit: `E S W N`, and `P F C` or `Wh G R`.
    A joker is `1j` or `J`.
    """
    if len(text) > LONGEST:
        raise Invalid(f"That is too long to be tiles: the limit is {LONGEST} characters.")
    if not _MPSZ.fullmatch(text):
        text = _as_mpsz(text)
    tiles = []
    # Read backwards, each digit comes after its suit.
    try:
        for character in text[::-1]:
            if character > "9":
                suit, faces = character, _BY_SUIT[character]
            else:
                tiles.append(faces[character])
    except KeyError:
        raise Invalid(f"There is no tile {character}{suit}: {_RANGES[suit]}.") from None
    return tuple(tiles[::-1])


def parse_tile(text: str) -> Tile:
    tiles = parse_tiles(text)
    if len(tiles) != 1:
        raise Invalid(f"Give one tile, such as 5s, not {len(tiles)}.")
    return tiles[0]


def write_tiles(tiles: Iterable[Tile]) -> str:
    """The tiles as mpsz, in the order given."""
    text = ""
    for tile in tiles:
        text = text.removesuffix(tile.suit) + tile.code
    return text


def pictured(tiles: Iterable[Tile] | str) -> Sentence:
    """Tiles, or their mpsz, as a part of a sentence. A page draws them side by side."""
    notation = tiles if isinstance(tiles, str) else write_tiles(tiles)
    return Sentence(TileMention(notation)) if notation else Sentence()


def _as_mpsz(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).translate(_SPELLINGS)
    text = _LETTERS.sub(_honour_as_picture, text).lower()
    # Digits before a picture of a tile must not borrow its suit.
    if digits := re.search(r"([0-9]+)[\s,]*[\U0001F000-\U0001F02A]", text):
        raise Invalid(_NO_SUIT.format(digits[1]))
    text = text.translate(_PICTURES).replace("h", "z")
    if stray := re.search(r"[^0-9mpszfjr\s]", text):
        shown = stray[0] if stray[0].isprintable() else ascii(stray[0])
        raise Invalid(
            f"“{shown}” is not part of a tile. Write digits, then a suit: "
            "m (characters), p (circles), s (bamboo) or z (honours), as in 123m."
        )
    text = "".join(_with_red_zeros(word) for word in text.split())
    if digits := re.search(r"[0-9]+$", text):
        raise Invalid(_NO_SUIT.format(digits[0]))
    if suit := re.search(r"(?<![0-9])[mpszfj]", text):
        raise Invalid(f"The suit “{suit[0]}” needs digits before it, as in 123{suit[0]}.")
    return text


def _honour_as_picture(found: re.Match[str]) -> str:
    return _HONOUR_LETTERS[found[1].lower()] if found[1] else found[0]


def _with_red_zeros(word: str) -> str:
    # An r with no five after it shows that this writer puts the r last.
    if re.search(r"r(?!5)", word) and "r" not in (zeros := re.sub(r"5([mps])r", r"0\1", word)):
        return zeros
    if both := _RED_BETWEEN_FIVES.search(word):
        raise Invalid(
            f"In “{both[0]}” either five could be the red one. Write 0{both[1]} or 0{both[2]}."
        )
    word = re.sub(r"(?<!r)5([mps])r", r"0\1", word)
    word = re.sub(r"r5|5r", "0", word)
    if "r" in word:
        raise Invalid("Only a five can be red: write 0m, 5mr or r5m.")
    return word
