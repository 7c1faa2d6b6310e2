"""Workings and waits as plain text, for a terminal."""

import sys
from collections.abc import Iterable, Iterator

import click

from tutor.rules.explanation import Explanation
from tutor.rules.hands import Hand
from tutor.rules.layout import Layout, lay_out
from tutor.rules.names import Name, counted
from tutor.rules.notation import write_tiles
from tutor.rules.readiness import Readiness
from tutor.rules.readings import WAIT_NAMES
from tutor.rules.ruleset import RuleSet
from tutor.rules.shanten import COMPLETE, TENPAI


def echo(lines: Iterable[str]) -> None:
    # Not every terminal has a times sign.
    encoding = sys.stdout.encoding or "utf-8"
    click.echo("\n".join(lines).encode(encoding, "replace").decode(encoding))


def explanation_lines(explanation: Explanation, rules: RuleSet) -> Iterator[str]:
    yield f"{explanation.summary}: {explanation.payment}  ({rules.name})"
    wait = f"    {_name(explanation.wait)}" if explanation.wait else ""
    yield f"{_groups(explanation.layout)}{wait}"
    tiles = explanation.layout.tiles
    for section in explanation.sections:
        yield f"\n{section.title}: {section.total}"
        yield from _table(
            (row.value.rjust(6), _name(row.name), write_tiles(tiles[n] for n in row.places))
            for row in section.rows
        )
    yield "\nPoints"
    yield from _table((s.result.rjust(6), s.label, s.working) for s in explanation.steps)
    if explanation.near_misses:
        yield "\nNear misses"
        for miss in explanation.near_misses:
            yield f"  not {miss.name.spelled('romaji')}: {miss.reason}"
    if explanation.lesser:
        yield "\nOther readings"
        yield from _table(
            (_groups(other.layout), other.summary, f"{other.points:,}")
            for other in explanation.lesser
        )
    if explanation.notes:
        yield from ("", *explanation.notes)


def readiness_lines(readiness: Readiness, hand: Hand) -> Iterator[str]:
    if readiness.shanten == COMPLETE:
        yield "Complete (shanten -1)."
    elif hand.has_drawn:
        yield f"Shanten {readiness.shanten} after the best discard."
        yield from _table(
            (f"discard {tile}", _improving(after))
            for tile, after in readiness.after_discard.items()
            if after.shanten == readiness.shanten
        )
    elif readiness.shanten == TENPAI:
        yield f"Tenpai, waiting on {write_tiles(wait.tile for wait in readiness.waits)}."
        yield from _table(
            (str(wait.tile), _groups(lay_out(hand, wait.tile, read)), _name(WAIT_NAMES[read.wait]))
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


def _groups(layout: Layout) -> str:
    """The groups in a row, with the winning tile in brackets."""
    words = []
    for laid in layout.groups:
        digits = [
            f"[{tile.code[0]}]" if place == layout.winning_place else tile.code[0]
            for tile, place in zip(laid.tiles, laid.places, strict=True)
        ]
        words.append(f"{f'{laid.meld.type}:' if laid.meld else ''}{''.join(digits)}")
        words[-1] += laid.group.tile.suit
    return " ".join(words)


def _table(rows: Iterable[tuple[str, ...]]) -> Iterator[str]:
    rows = list(rows)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  " + "  ".join(map(str.ljust, row, widths)).rstrip()
