"""Workings and waits as plain text, for a terminal."""

import sys
from collections.abc import Iterable, Iterator

import click

from tutor.figures.basic import Words
from tutor.figures.readiness import headline
from tutor.rules.core.hands import Hand
from tutor.rules.core.layout import Layout, lay_out
from tutor.rules.core.names import Name, counted
from tutor.rules.core.notation import write_tiles
from tutor.rules.core.readings import WAIT_NAMES
from tutor.rules.core.shanten import COMPLETE, TENPAI
from tutor.rules.core.terms import Vocabulary
from tutor.rules.scoring.explanation import Explanation
from tutor.rules.scoring.readiness import CardReadiness, Readiness
from tutor.rules.scoring.ruleset import RuleSet


def echo(lines: Iterable[str]) -> None:
    # Not every terminal has a times sign.
    encoding = sys.stdout.encoding or "utf-8"
    click.echo("\n".join(lines).encode(encoding, "replace").decode(encoding))


def in_english(items: Iterable[Words]) -> str:
    """The parts of an answer, with commas between."""
    return ", ".join(item.english if isinstance(item, Name) else item for item in items)


def explanation_lines(explanation: Explanation, rules: RuleSet) -> Iterator[str]:
    yield f"{explanation.summary}: {explanation.payment}  ({rules.name})"
    words = rules.words
    yield from _hand_lines(explanation, words)
    for seat, other in explanation.others:
        yield f"\n{seat.tile.name}: {other.summary}"
        yield from ("  " + line.lstrip("\n") for line in _hand_lines(other, words))
    yield f"\n{words.payments.capitalize()}"
    yield from _table((s.result.rjust(6), s.label, s.working) for s in explanation.steps)
    if explanation.near_misses:
        yield "\nNear misses"
        for miss in explanation.near_misses:
            yield f"  not {words.own_name(miss.name).spelled('romaji')}: {miss.reason}"
    if explanation.lesser:
        yield "\nOther readings"
        yield from _table(
            (_groups(other.layout, words), other.summary, f"{other.points:,}")
            for other in explanation.lesser
        )
    if notes := [*explanation.notes, *(ruling.note for ruling in explanation.rulings)]:
        yield from ("", *notes)


def _hand_lines(explanation: Explanation, words: Vocabulary) -> Iterator[str]:
    wait = f"    {_name(explanation.wait)}" if explanation.wait else ""
    yield f"{_groups(explanation.layout, words)}{wait}"
    for section in explanation.sections:
        yield f"\n{section.title}: {section.total}"
        width = max([6, *(len(row.value) for row in section.rows)])
        lines = _table(
            (row.value.rjust(width), _name(row.name), _evidence(explanation.layout, row.places))
            for row in section.rows
        )
        for line, row in zip(lines, section.rows, strict=True):
            yield line
            if row.reason:
                yield f"{' ' * (width + 6)}{row.reason}"


def _evidence(layout: Layout, places: tuple[int, ...]) -> str:
    """The tiles that a row is about, group by group."""
    tiles = layout.tiles
    if len(places) == len(tiles):
        return "the whole hand"
    groups = ([tiles[n] for n in laid.places if n in places] for laid in layout.groups)
    return " ".join(write_tiles(group) for group in groups if group)


def readiness_lines(readiness: Readiness, hand: Hand, words: Vocabulary) -> Iterator[str]:
    if isinstance(readiness, CardReadiness):
        yield f"{headline(readiness, hand)}."
        yield from _table((near.line.row, f"lacks {near.lack}") for near in readiness.shown)
    elif readiness.shanten == COMPLETE:
        yield "Complete (shanten -1)."
    elif hand.has_drawn:
        yield f"Shanten {readiness.shanten} after the best discard."
        yield from _table(
            (f"discard {tile}", _improving(after))
            for tile, after in readiness.after_discard.items()
            if after.shanten == readiness.shanten
        )
    elif readiness.shanten == TENPAI:
        waits = write_tiles(wait.tile for wait in readiness.waits)
        yield f"{words.tenpai.capitalize()}, waiting on {waits}."
        yield from _table(
            (
                str(wait.tile),
                _groups(lay_out(hand, wait.tile, read), words),
                _name(words.own_name(WAIT_NAMES[read.wait])),
            )
            for wait in readiness.waits
            for read in wait.readings
        )
        if readiness.furiten:
            yield "Furiten: a wait is among the discards, so only tsumo can win."
    else:
        yield f"Shanten {readiness.shanten}. Improved by {_improving(readiness)}."


def _improving(readiness: Readiness) -> str:
    improving = readiness.improving
    return f"{write_tiles(improving)} ({counted(sum(improving.values()), 'tile')})"


def _name(name: Name) -> str:
    plain = name.romaji in ("", name.english.lower())
    return name.english if plain else f"{name.english} ({name.romaji})"


def _groups(layout: Layout, words: Vocabulary) -> str:
    """The groups in a row, with the winning tile in brackets."""
    groups = []
    for laid in layout.groups:
        text = ""
        for tile, place in zip(laid.tiles, laid.places, strict=True):
            digit = f"[{tile.code[0]}]" if place == layout.winning_place else tile.code[0]
            text = text.removesuffix(tile.suit) + digit + tile.suit
        meld = f"{words.meld(laid.meld.type).replace(' ', '_')}:" if laid.meld else ""
        groups.append(meld + text)
    return " ".join(groups)


def _table(rows: Iterable[tuple[str, ...]]) -> Iterator[str]:
    rows = list(rows)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  " + "  ".join(map(str.ljust, row, widths)).rstrip()
