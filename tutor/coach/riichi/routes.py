"""The yaku that a hand could aim for. These are a coach's rules of thumb, and score nothing."""

from collections.abc import Iterator

from tutor.coach.routes import Route, advice_to_shed, flush_advice, near_triplets
from tutor.rules.core.hands import Hand
from tutor.rules.core.names import joined, say
from tutor.rules.core.notation import pictured
from tutor.rules.core.tiles import COPIES, HONOURS, KINDS, ORPHANS, SUITS, count_kinds
from tutor.rules.games.japanese.yaku import value_triplets
from tutor.rules.games.riichi.play.declaration import riichi_barred
from tutor.rules.games.riichi.rule_set import as_riichi
from tutor.rules.games.riichi.scoring.catalogue import ALL_YAKU
from tutor.rules.play.moment import Moment
from tutor.rules.table.view import View


def _route(id: str, distance: int, advice: str) -> Route:
    return Route(id, ALL_YAKU[id].name, distance, advice)


def routes(view: View, hand: Hand, declaring: bool = False) -> list[Route]:
    """The routes for the player's hand, as it is or as a move would leave it. Nearest first."""
    # Riichi locks the hand, so its waits alone settle which other yaku it can have.
    if view.own.riichi:
        return [_route("riichi", 0, "You have declared it, so your hand can no longer change.")]
    if declaring:
        return [
            _route("riichi", 0, "This discard declares it. After that your hand cannot change.")
        ]
    finders = (_riichi, _value_triplets, _simples, _flushes, _alike, _sequences, _orphans)
    found = [route for find in finders for route in find(view, hand)]
    nearest: dict[str, Route] = {}
    for route in sorted(found, key=lambda route: route.distance):
        if view.tiles_left or not route.distance:
            nearest.setdefault(route.id, route)
    return list(nearest.values())


def _riichi(view: View, hand: Hand) -> Iterator[Route]:
    seats = len(view.seats)
    draws_first = 0 if hand.has_drawn else (view.player - view.turn) % seats or seats
    moment = Moment(view.tiles_left - draws_first, points=view.own.score)
    if not riichi_barred(hand, moment, as_riichi(view.rules)):
        yield _route("riichi", 0, "Call nothing, and you may declare it when ready.")


def _value_triplets(view: View, hand: Hand) -> Iterator[Route]:
    valued = value_triplets(view.own.wind, view.deal.round)
    for id, tile, lacks in near_triplets(view, hand, valued):
        made = say("You have it: {triplet}.", triplet=pictured([tile] * 3))
        yield _route(id, lacks, say("Draw or pon a third {tile}.", tile=tile) if lacks else made)


def _simples(view: View, hand: Hand) -> Iterator[Route]:
    strays = [tile for tile in hand.concealed if tile in ORPHANS]
    allowed = as_riichi(view.rules).allows_tanyao(hand.closed)
    if allowed and len(strays) <= 2 and not any(made.group.has_orphan for made in hand.melds):
        yield _route("tanyao", len(strays), advice_to_shed("Keep to tiles from 2 to 8", strays))


def _flushes(view: View, hand: Hand) -> Iterator[Route]:
    for suit in SUITS:
        strays = [tile for tile in hand.tiles if tile.suit not in (suit, "z")]
        if len(strays) <= 3 and all(made.tiles[0].suit in (suit, "z") for made in hand.melds):
            mixed = not HONOURS.isdisjoint(hand.tiles)
            advice = flush_advice(suit, mixed, strays)
            yield _route("honitsu" if mixed else "chinitsu", len(strays), advice)


def _alike(view: View, hand: Hand) -> Iterator[Route]:
    counts = count_kinds(hand.concealed)
    triplets = len(hand.melds) + sum(count >= 3 for count in counts)
    pairs = counts.count(2)
    if triplets and triplets + pairs >= 4 and all(made.group.is_triplet for made in hand.melds):
        yield _route("toitoi", 4 - triplets, f"You have {triplets} of its four triplets.")
    if not hand.melds and 4 <= (pairs := pairs + triplets) < 7:
        yield _route("chiitoitsu", 7 - pairs, f"You have {pairs} of its seven pairs. Call nothing.")


def _sequences(view: View, hand: Hand) -> Iterator[Route]:
    aims = [("ittsu", range(first, first + 9, 3)) for first in (0, 9, 18)]
    aims += [("sanshoku", range(first, 27, 9)) for first in range(7)]
    called = {made.group.tile.kind for made in hand.melds if made.group.is_sequence}
    loose, seen = count_kinds(hand.concealed), count_kinds(view.seen)
    for id, starts in aims:
        wanted = [tile for n in starts if n not in called for tile in KINDS[n : n + 3]]
        missing = [tile for tile in wanted if not loose[tile.kind]]
        fits = len(hand.melds) + len(wanted) // 3 <= 4
        to_be_had = all(seen[tile.kind] < COPIES and tile in view.rules.kinds for tile in missing)
        if fits and len(missing) <= 2 and to_be_had:
            whole = joined(pictured(KINDS[n : n + 3]) for n in starts)
            wording = "{whole} lacks {missing}." if missing else "Keep {whole}."
            advice = say(wording, whole=whole, missing=pictured(missing))
            yield _route(id, len(missing), advice)


def _orphans(view: View, hand: Hand) -> Iterator[Route]:
    orphans = [tile for tile in hand.tiles if tile in ORPHANS]
    strays = [tile for tile in hand.concealed if tile.suit != "z" and 4 <= tile.rank <= 6]
    if len(orphans) >= 6 and len(strays) <= 1 and all(m.group.has_orphan for m in hand.melds):
        aim = "Put a terminal or an honour in every set and the pair"
        yield _route("chanta", 2 + len(strays), advice_to_shed(aim, strays))
    if not hand.melds and (kinds := len(set(orphans))) >= 10:
        yield _route("kokushi", 13 - kinds, f"You have {kinds} of its thirteen kinds.")
