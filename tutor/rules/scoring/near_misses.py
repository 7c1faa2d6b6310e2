"""Patterns that a hand nearly has, in any game."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.rules.core.groups import Group
from tutor.rules.core.layout import Evidence, Layout
from tutor.rules.core.names import Name, say
from tutor.rules.core.notation import pictured
from tutor.rules.core.terms import Vocabulary
from tutor.rules.core.tiles import GREEN, RED, WHITE
from tutor.rules.scoring.explanation import Row
from tutor.rules.scoring.win import Win


class NearMiss(NamedTuple):
    """A pattern that a hand does not quite have, with the tiles that stand in its way."""

    id: str
    reason: str
    """A clause that follows "not pinfu:"."""
    evidence: Evidence

    def row(self, name: Name, layout: Layout) -> Row:
        return Row(self.id, name, "", self.reason, layout.places(self.evidence))


def of_honours(group: Group) -> str:
    """The reason to give when a group of honours spoils a pattern."""
    return say("{group} is a {shape} of honours", group=pictured(group.tiles), shape=group.shape)


def flush_misses(win: Win, half: str, full: str) -> Iterator[NearMiss]:
    """A flush that one group spoils. `half` and `full` are the game's ids for the two flushes."""
    honours = [group for group in win.groups if group.tile.suit == "z"]
    if len(win.suits) == 1 and len(honours) == 1:
        yield NearMiss(full, of_honours(honours[0]), honours)
    if len(win.suits) == 2:
        for suit in sorted(win.suits):
            strays = [group for group in win.groups if group.tile.suit == suit]
            if len(strays) == 1 and len(win.groups) - len(honours) > 3:
                id = half if honours else full
                yield NearMiss(
                    id, say("{stray} is in a second suit", stray=win.written(strays[0])), strays
                )


def honour_misses(win: Win, words: Vocabulary, dragons: Sequence[str]) -> Iterator[NearMiss]:
    """A triplet of a wind that scores nothing, and a pair that would have scored as a triplet.

    `dragons` are the game's ids for triplets of the white, the green and the red dragon.
    """
    seat, round = win.position.seat.tile, win.position.round.tile
    round_wind, seat_wind = words.wind_patterns
    for triplet in win.guest_triplets:
        reason = (
            f"{triplet.tile.name} is neither the seat wind ({seat.name}) "
            f"nor the {words.round} wind ({round.name})"
        )
        yield NearMiss(seat_wind, reason, (triplet,))
    ids = dict(
        zip((round, seat, WHITE, GREEN, RED), (round_wind, seat_wind, *dragons), strict=True)
    )
    if win.is_sets_and_pair and (id := ids.get(win.pair.tile)):
        reason = say(
            "it takes a {triplet}, and {pair} is only a pair",
            triplet=words.triplet,
            pair=pictured(win.pair.tiles),
        )
        yield NearMiss(id, reason, (win.pair,))
