"""The yaku that a hand's tiles nearly make, in either Japanese game."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from tutor.rules.core.layout import WAIT
from tutor.rules.core.names import say
from tutor.rules.core.notation import pictured
from tutor.rules.core.terms import JAPANESE_WORDS
from tutor.rules.core.tiles import SUIT_NAMES, SUITS
from tutor.rules.games.japanese.yaku import DRAGON_YAKU
from tutor.rules.scoring.near_misses import NearMiss, flush_misses, honour_misses, of_honours
from tutor.rules.scoring.win import Win

# A hand with the greater yaku is not "missing" the lesser one.
_OUTRANKED_BY = {
    "chanta": {"junchan", "honroutou"},
    "honitsu": {"chinitsu"},
    "iipeikou": {"ryanpeikou"},
}


def shape_misses(win: Win) -> Iterator[NearMiss]:
    yield from _one_group_out(win)
    yield from flush_misses(win, half="honitsu", full="chinitsu")
    yield from honour_misses(win, JAPANESE_WORDS, [*DRAGON_YAKU.values()])
    yield from _triplet_by_ron(win)
    yield from _one_step_off(win)


def worth_telling(misses: Iterable[NearMiss], has: set[str]) -> list[NearMiss]:
    """The first miss of each yaku, unless the hand has it, or has or misses a greater one."""
    found: dict[str, NearMiss] = {}
    for miss in misses:
        if has.isdisjoint({miss.id, *_OUTRANKED_BY.get(miss.id, ())}):
            found.setdefault(miss.id, miss)
    return [m for m in found.values() if found.keys().isdisjoint(_OUTRANKED_BY.get(m.id, ()))]


def _one_group_out(win: Win) -> Iterator[NearMiss]:
    """The yaku of the whole hand that just one group spoils."""
    orphaned = [group for group in win.groups if group.has_orphan]
    if len(orphaned) == 1:
        [odd] = orphaned
        if odd.tile.suit == "z":
            yield NearMiss("tanyao", of_honours(odd), orphaned)
        else:
            fault = "has a terminal" if odd.is_sequence else f"is a {odd.shape} of terminals"
            yield NearMiss(
                "tanyao", say("{odd} {fault}", odd=pictured(odd.tiles), fault=fault), orphaned
            )
    inside = [group for group in win.groups if not group.has_orphan]
    if len(inside) == 1 and win.sequences:
        id, lack = ("chanta", "terminal or honour") if win.has_honours else ("junchan", "terminal")
        yield NearMiss(
            id, say("{inside} has no {lack}", inside=win.written(inside[0]), lack=lack), inside
        )
    if len(win.triplets) == 3:
        reason = say("{sequence} is a sequence", sequence=win.written(win.sequences[0]))
        yield NearMiss("toitoi", reason, win.sequences)


def _triplet_by_ron(win: Win) -> Iterator[NearMiss]:
    if win.claimed_triplet:
        id = {2: "sanankou", 3: "suuankou"}.get(len(win.concealed_triplets))
        if id:
            triplet = pictured(win.notation(WAIT))
            reason = say("ron finished {triplet}, so that triplet counts as open", triplet=triplet)
            yield NearMiss(id, reason, WAIT)


def _one_step_off(win: Win) -> Iterator[NearMiss]:
    """Three sequences that would be a pattern if one of them moved by a number."""
    for three in combinations(win.sequences, 3):
        for odd in three:
            first, second = (three[n] for n in range(3) if n != three.index(odd))
            suits = {run.tile.suit for run in three}
            starts = {first.tile.rank, second.tile.rank}
            if len(suits) == len(SUITS) and len(starts) == 1:
                id, [wanted] = "sanshoku", starts
            elif len(suits) == 1 and len(starts) == 2 and starts < {1, 4, 7}:
                id, [wanted] = "ittsu", {1, 4, 7} - starts
            else:
                continue
            if abs(odd.tile.rank - wanted) == 1:
                needed = pictured(f"{wanted}{wanted + 1}{wanted + 2}{odd.tile.suit}")
                suit = SUIT_NAMES[odd.tile.suit]
                wording = "in {suit} it needs {needed}, not {odd}"
                yield NearMiss(
                    id, say(wording, suit=suit, needed=needed, odd=win.written(odd)), three
                )
