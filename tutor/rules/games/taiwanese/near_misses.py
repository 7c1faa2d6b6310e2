"""The patterns that a Taiwanese hand nearly has, each with the reason that it does not."""

from collections.abc import Iterator

from tutor.rules.core.layout import WAIT, WINNING_TILE
from tutor.rules.core.names import listed, say
from tutor.rules.core.notation import pictured
from tutor.rules.core.waits import waiting_tiles
from tutor.rules.games.chinese.flowers import own_flowers
from tutor.rules.games.chinese.near_misses import shape_misses, value_pung_misses
from tutor.rules.games.taiwanese.value import TaiwaneseValue
from tutor.rules.scoring.near_misses import NearMiss
from tutor.rules.scoring.win import Win

# By the number of pungs that are concealed.
CONCEALED_PUNGS = {3: "san_an_ke", 4: "si_an_ke", 5: "wu_an_ke"}


def near_misses(value: TaiwaneseValue) -> Iterator[NearMiss]:
    win, position = value.win, value.position
    if win is None:
        return
    yield from filter(None, (spoilt_sequence_hand(value), claimed_pung(win), wider_wait(value)))
    # Earth's Victory is another pattern here, and a Sequence Hand needs more than one more chow.
    yield from (miss for miss in shape_misses(win) if miss.id not in ("di_hu", "ping_hu"))
    replaced = {id for line in value.lines for id in value.rules.patterns[line.id].replaces}
    yield from (miss for miss in value_pung_misses(win) if miss.id not in replaced)
    own = own_flowers(position.seat)
    if position.flowers and set(own).isdisjoint(position.flowers):
        reason = say("{seat}'s are {own}", seat=position.seat.tile.name, own=listed(own))
        yield NearMiss("zheng_hua", reason, position.flowers)


def spoilt_sequence_hand(value: TaiwaneseValue) -> NearMiss | None:
    """Five chows that fail one of a Sequence Hand's other conditions."""
    win = value.win
    if not win or win.triplets or value.has("ping_hu"):
        return None
    if win.tsumo:
        return NearMiss("ping_hu", "it must be won on a discard", WINNING_TILE)
    if win.position.flowers:
        return NearMiss("ping_hu", "the winner has a flower", win.position.flowers)
    if win.has_honours:
        return NearMiss(
            "ping_hu", say("{pair} is honours", pair=pictured(win.pair.tiles)), (win.pair,)
        )
    return NearMiss("ping_hu", "it needs a two-sided wait", WAIT)


def claimed_pung(win: Win) -> NearMiss | None:
    """The pattern of concealed pungs that the hand would have had by drawing its winning tile."""
    id = CONCEALED_PUNGS.get(len(win.concealed_triplets) + 1)
    if not id or not (pung := win.claimed_triplet):
        return None
    return NearMiss(
        id, say("a discard finished {pung}, so it is exposed", pung=pictured(pung.tiles)), WAIT
    )


def wider_wait(value: TaiwaneseValue) -> NearMiss | None:
    """A wait that looks like a One-Shot Win in this reading, though other tiles would have won."""
    if value.win and value.win.wait.is_narrow:
        waits = waiting_tiles(value.position.hand, value.rules.forms)
        if len(waits) > 1:
            return NearMiss(
                "du_ting", say("the hand waited on {waits}", waits=pictured(waits)), WAIT
            )
    return None
