"""Laying a hand against the lines of a card."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from tutor.rules.core.errors import Invalid
from tutor.rules.core.hands import EXPOSURE, Hand
from tutor.rules.core.names import say
from tutor.rules.core.position import Position
from tutor.rules.core.tiles import JOKER, Tile, likeness
from tutor.rules.games.american.lines import Alike, LineForm, forms, needs_of, takes_jokers
from tutor.rules.scoring.cards import CardLine, CardPlace, NearLine, copies_of


class LineFit(NamedTuple):
    """How a hand fits one form of a line."""

    line: CardLine
    form: LineForm
    missing: int
    useful: list[Tile]
    """The tiles that would fill a place."""


def check_set(position: Position) -> None:
    """Refuse melds of another game, and tiles that one set cannot supply."""
    for declared in position.hand.melds:
        if declared.type is not EXPOSURE:
            raise Invalid(
                f"This game has no {declared.type.label}. Its melds are exposures of three to six "
                "tiles alike, as in exposure:77z1j.",
                field="melds",
            )
    for tile, held in Counter(map(likeness, position.owned)).items():
        if held > copies_of(tile):
            copies = say("copies of {tile} ({name})", tile=tile, name=tile.name)
            name = {"f": "flowers", "j": "jokers"}.get(tile.suit, copies)
            wording = "There are {held} {name}, and a set has only {most}."
            raise Invalid(say(wording, held=held, name=name, most=copies_of(tile)), "hand")


def exposed(hand: Hand) -> list[Alike]:
    return [Alike(declared.group.tile, len(declared.tiles)) for declared in hand.melds]


def fits(hand: Hand, lines: Iterable[CardLine]) -> Iterator[LineFit]:
    """The hand against each form of each line that its exposures leave open to it."""
    held = dict(Counter(map(likeness, hand.concealed)))
    jokers, shown = held.get(JOKER, 0), exposed(hand)
    spent = Counter(likeness(tile) for declared in hand.melds for tile in declared.tiles)
    for line in lines:
        for form in () if shown and line.concealed else forms(line):
            needs = _still_needed(form, shown, spent) if shown else form.needs
            if needs is None:
                continue
            naturals = loose_gaps = 0
            useful, loose_tiles = [], []
            for tile, strict, loose in needs:
                spare = held.get(tile, 0) - strict
                if spare < 0:
                    naturals -= spare
                    loose_gaps += loose
                    useful.append(tile)
                elif spare < loose:
                    loose_gaps += loose - spare
                    loose_tiles.append(tile)
            # A joker can move from one group to another, so any of their tiles will do.
            if loose_gaps > jokers:
                useful += [*loose_tiles, JOKER]
            yield LineFit(line, form, naturals + max(0, loose_gaps - jokers), useful)


def _still_needed(
    form: LineForm, shown: list[Alike], spent: Counter[Tile]
) -> tuple[tuple[Tile, int, int], ...] | None:
    """What the concealed tiles must be. An exposure is one whole group, and never grows."""
    if shown[0] not in form.groups:
        return None
    left = list(form.groups)
    for group in shown:
        if group not in left:
            return None
        left.remove(group)
    needs = needs_of(tuple(left))
    return None if any(n + spent[tile] > copies_of(tile) for tile, n, _ in needs) else needs


def matches(hand: Hand, line: CardLine) -> bool:
    """Whether 14 tiles are this line."""
    return any(not fit.missing for fit in fits(hand, [line]))


def closest_fits(hand: Hand, lines: Iterable[CardLine]) -> Iterator[list[LineFit]]:
    """For each line that the hand can still make, its forms that lack the fewest tiles."""
    for _, of_one_line in groupby(fits(hand, lines), attrgetter("line")):
        found = list(of_one_line)
        fewest = min(fit.missing for fit in found)
        yield [fit for fit in found if fit.missing == fewest]


def nearest(hand: Hand, lines: Iterable[CardLine], most: int | None = None) -> list[NearLine]:
    """Each line that the hand can still make: the nearest first, and then the most valuable."""
    owned = Counter(map(likeness, hand.tiles))
    ranked = sorted(
        closest_fits(hand, lines), key=lambda tied: (tied[0].missing, -tied[0].line.value)
    )
    near = []
    for tied in ranked[:most]:
        useful = {tile for fit in tied for tile in fit.useful if owned[tile] < copies_of(tile)}
        line, form, missing, _ = tied[0]
        near.append(NearLine(line, placed(hand, form), tuple(sorted(useful)), missing))
    return near


def placed(hand: Hand, form: LineForm) -> tuple[tuple[CardPlace, ...], ...]:
    """The hand's tiles in the form's groups. Singles and pairs get the naturals first."""
    filled: list[list[Tile]] = [[] for _ in form.groups]
    for declared, group in zip(hand.melds, exposed(hand), strict=True):
        at = next(n for n, each in enumerate(form.groups) if each == group and not filled[n])
        filled[at] = list(declared.tiles)
    left = list(hand.concealed)
    smallest_first = sorted(zip(form.groups, filled, strict=True), key=lambda pair: pair[0].size)
    for with_jokers in (False, True):
        for (wanted, size), tiles in smallest_first:
            if takes_jokers(size) or not with_jokers:
                kind = JOKER if with_jokers else wanted
                for tile in [each for each in left if likeness(each) is kind][: size - len(tiles)]:
                    left.remove(tile)
                    tiles.append(tile)
    return tuple(
        tuple(
            CardPlace(wanted, held, takes_jokers(size))
            for held in [*tiles, *[None] * (size - len(tiles))]
        )
        for (wanted, size), tiles in zip(form.groups, filled, strict=True)
    )
