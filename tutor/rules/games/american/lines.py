"""What a line of a card means: its groups, and each set of 14 tiles that it stands for."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import groupby, permutations
from typing import NamedTuple

from tutor.rules.core.hands import EXPOSURE_SIZES
from tutor.rules.core.names import Sentence
from tutor.rules.core.tiles import FLOWERS, GREEN, RED, SUITS, TILES, WHITE, Tile, Wind
from tutor.rules.scoring.cards import JOKERS, CardLine, PrintedGroup, copies_of

WINNING_SIZE = 14
NUMBERS = "123456789"
SUIT_WORDS = {"m": "craks", "p": "dots", "s": "bams"}
DRAGON_OF = {"m": RED, "p": WHITE, "s": GREEN}
DRAGON_PAIRINGS = [Sentence(DRAGON_OF[suit], f" with {name}") for suit, name in SUIT_WORDS.items()]
SUITLESS = {"F": FLOWERS[0], "0": WHITE, "R": RED, "G": GREEN, **{w.value: w.tile for w in Wind}}
# For each note, the steps by which all of a line's numbers may move together.
SHIFTS = {"any run": 1, "any number": 1, "any odd": 2, "any even": 2}


def takes_jokers(size: int) -> bool:
    """Whether a group of so many tiles alike may have jokers, and may be exposed."""
    return size >= EXPOSURE_SIZES.start


class Alike(NamedTuple):
    """A single, a pair, a pung, a kong, a quint or a sextet."""

    tile: Tile
    size: int


class LineForm(NamedTuple):
    """A line with a suit for each colour, and with its numbers settled."""

    groups: tuple[Alike, ...]
    suits: Mapping[str, str]
    shift: int
    needs: tuple[tuple[Tile, int, int], ...]
    """Each tile, with how many of it are in singles and pairs, and how many in larger groups."""

    @property
    def tiles(self) -> list[Tile]:
        return [tile for tile, size in self.groups for _ in range(size)]


def runs(printed: PrintedGroup) -> list[str]:
    """The groups of tiles alike in what is printed together: NEWS is four singles."""
    return ["".join(run) for _, run in groupby(printed.marks)]


def printed_takes_jokers(printed: PrintedGroup) -> bool:
    return any(takes_jokers(len(run)) for run in runs(printed))


def is_singles_and_pairs(line: CardLine) -> bool:
    return not any(map(printed_takes_jokers, line.groups))


def colours(line: CardLine) -> list[str]:
    return sorted({printed.colour for printed in line.groups} - {""})


def numbers(line: CardLine) -> list[int]:
    return sorted({int(mark) for group in line.groups for mark in group.marks if mark in NUMBERS})


def tile_for(mark: str, suit: str, shift: int) -> Tile:
    if mark in SUITLESS:
        return SUITLESS[mark]
    return DRAGON_OF[suit] if mark == "D" else TILES[f"{int(mark) + shift}{suit}"]


def needs_of(groups: tuple[Alike, ...]) -> tuple[tuple[Tile, int, int], ...]:
    strict: Counter[Tile] = Counter()
    loose: Counter[Tile] = Counter()
    for tile, size in groups:
        (loose if takes_jokers(size) else strict)[tile] += size
    return tuple((tile, strict[tile], loose[tile]) for tile in strict | loose)


@lru_cache(maxsize=1024)
def forms(line: CardLine) -> tuple[LineForm, ...]:
    """Each form of the line that one set of tiles can supply."""
    found: dict[tuple[Alike, ...], LineForm] = {}
    marks = [(run[0], len(run), group.colour) for group in line.groups for run in runs(group)]
    used = colours(line)
    for shift in _shifts(line):
        for chosen in permutations(SUITS, len(used)):
            suits = dict(zip(used, chosen, strict=True))
            groups = tuple(
                Alike(tile_for(mark, suits.get(colour, ""), shift), size)
                for mark, size, colour in marks
            )
            form = LineForm(groups, suits, shift, needs_of(groups))
            if _can_be_made(form):
                found.setdefault(tuple(sorted(groups)), form)
    return tuple(found.values())


def _shifts(line: CardLine) -> Iterator[int]:
    if not line.note:
        yield 0
        return
    # Runs do not wrap from 9 to 1.
    printed = numbers(line)
    reach = range(1 - printed[0], 10 - printed[-1])
    yield from (shift for shift in reach if shift % SHIFTS[line.note] == 0)


def _can_be_made(form: LineForm) -> bool:
    jokers = sum(max(0, strict + loose - copies_of(tile)) for tile, strict, loose in form.needs)
    return jokers <= JOKERS and all(strict <= copies_of(tile) for tile, strict, _ in form.needs)
