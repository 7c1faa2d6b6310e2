"""Why the player may not win, or do something else that they might expect to."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from tutor.coach.advice import advice_for
from tutor.coach.commentary import discard_events, does, last_own, whose
from tutor.coach.known_words import EVERY_WORD, KnownWords
from tutor.coach.plain_words import knows_move, plain_reason, reason_in
from tutor.coach.remark import PlainWording, Remark, Spot
from tutor.rules.core.hands import MeldType
from tutor.rules.core.names import joined, say
from tutor.rules.core.tiles import Tile, count_kinds
from tutor.rules.core.waits import why_not_complete
from tutor.rules.play.actions import CALL_MOVES, KAN_MOVES, Action, Move
from tutor.rules.play.moment import Moment
from tutor.rules.play.objection import Objection
from tutor.rules.play.play_rules import NO_SUCH_MOVE, play_rules
from tutor.rules.play.state import Table
from tutor.rules.table.legality import objection
from tutor.rules.table.view import View

# The skill whose lesson explains an objection, by the objection's id.
SKILLS = {
    "furiten_discard": "furiten.discard",
    "furiten_temporary": "furiten.temporary",
    "furiten_riichi": "furiten.riichi",
    "no_yaku": "yaku.none",
}


class WhyNot(NamedTuple):
    wanted: str
    """What the learner wants to do, as the end of the question "Why can't I…"."""
    reasons: tuple[str, ...]


def barred_win(view: View) -> Remark | None:
    """A remark on why the player may not win, if a tile completes their hand."""
    found = view.barred_win
    if not found:
        return None
    tile = view.offer.tile if view.offer else view.drawn
    title = say("Why you can’t win on {tile}", tile=tile)
    return _barred(view, found, title, title)


def standing_bar(view: View) -> Remark | None:
    """What bars the player from winning, unless they can win now or `barred_win` tells of it."""
    if not view.furiten or Move.TSUMO in view.moves:
        return None
    if view.barred_win and (view.offer or view.barred_win.id == view.furiten.id):
        return None
    title = advice_for(view.rules).barred_title
    return _barred(view, view.furiten, title, "It is harder for you to win")


def refused(found: Objection) -> Remark:
    title = "That is not allowed"
    return Remark(found.id, title, found.reason, "warning", plain=_plain(found, title))


def outranked(view: View, action: Action, since: int) -> Remark | None:
    """A remark on why somebody else took a tile that the player called, if they did."""
    if action.move not in CALL_MOVES or last_own(view, "meld") >= since:
        return None
    taker = next((event for event in view.events[since:] if event.meld), None)
    text = "A win comes before any call."
    if taker:
        words = view.rules.words
        order = f"a {words.pon} or a {words.kan} comes before a {words.chi}"
        text = f"{does(view, taker.player, 'take')} it: {order}."
    title = "Somebody else had the first claim"
    first = "Tiles alike come before three in a row." if taker else "A win comes first."
    return Remark("outranked", title, text, plain=PlainWording("call chi pon kan", title, first))


def own_discards(view: View, tiles: Collection[Tile]) -> frozenset[Spot]:
    """Where tiles of these kinds lie in the player's river."""
    river = view.own.river
    return frozenset((view.player, n) for n, each in enumerate(river) if each.tile.plain in tiles)


def why_not(table: Table, view: View, known_words: KnownWords = EVERY_WORD) -> list[WhyNot]:
    """The reason against each kind of action that is not offered. It tells of no hidden tile.

    A move whose name the learner has not met is left out, except for a win.
    """
    if not view.actions:
        return []
    offered, words, play = view.moves, view.rules.words, play_rules(view.rules)
    wanted = {Move.RON if view.offer else Move.TSUMO: "win"} | {
        move: phrase
        for move, phrase in _expected_moves(table, view).items()
        if knows_move(known_words, move)
    }
    answers = [
        WhyNot(phrase, (reason_in(known_words, found),))
        for move, phrase in wanted.items()
        if move not in offered and (found := objection(table, Action(view.player, move)))
    ]
    if not view.offer and offered.isdisjoint(KAN_MOVES) and known_words.has("kan"):
        counts = count_kinds(view.hand.tiles)
        likeliest = max(view.hand.concealed, key=lambda tile: counts[tile.kind])
        moment = table.moment(view.player)
        if found := play.kan_objection(view.hand, likeliest, moment):
            answers.append(WhyNot(f"declare a {words.kan}", (reason_in(known_words, found),)))
    return [*answers, *_gone_by(table, view, known_words)]


def _expected_moves(table: Table, view: View) -> dict[Move, str]:
    """The moves of this game that a learner might look for now, each as they would say it."""
    rules, words = view.rules, view.rules.words
    riichi = {Move.RIICHI: "declare riichi"} if "riichi" in rules.known_flags else {}
    if view.offer:
        tile = view.offer.tile
        return {
            Move.RON: say("win on {tile}", tile=tile)
            if words.win
            else say("win on {tile} ({ron})", tile=tile, ron=words.ron),
            Move.CHI: joined([words.chi, tile]),
            Move.PON: joined([words.pon, tile]),
            Move.OPEN_KAN: joined([words.kan, tile]),
            **riichi,
        }
    moves = {Move.TSUMO: f"win ({words.tsumo})", **riichi}
    first_turn, play = table.first_turn(view.player), play_rules(rules)
    if first_turn and play.nine_terminals_objection(view.hand, True) != NO_SUCH_MOVE:
        moves[Move.NINE_TERMINALS] = "call the hand off"
    if "kita" in rules.known_fields:
        moves[Move.KITA] = "set a North aside"
    return moves


def _gone_by(table: Table, view: View, known_words: KnownWords) -> Iterator[WhyNot]:
    """The discards since the player's last move, at which the table did not stop."""
    hand = view.held
    if hand.has_drawn:
        return
    moment = Moment(in_riichi=view.own.riichi)
    events = view.events[last_own(view, "discard", "meld") + 1 :]
    discards = [event for event in events if event.type == "discard"]
    for event in discards[: -1 if view.offer and view.offer.is_discard else None]:
        tile, source = event.tile, table._replace(turn=event.player).source(view.player)
        assert tile
        found = [
            play_rules(view.rules).why_no_call(call, hand, tile, source, moment)
            for call in (MeldType.CHI, MeldType.PON)
        ]
        if all(found) and tile.plain not in play_rules(view.rules).waits(hand):
            found.append(Objection("not_complete", why_not_complete(hand, tile, view.rules.forms)))
            reasons = tuple(dict.fromkeys(reason_in(known_words, each) for each in found if each))
            yield WhyNot(
                say("take {whose} {tile}", whose=whose(view, event.player), tile=tile), reasons
            )


def _plain(found: Objection, title: str) -> PlainWording:
    reason = plain_reason(found)
    return PlainWording(reason.terms, title, reason.text)


def _barred(view: View, found: Objection, title: str, plain_title: str) -> Remark:
    """The remark on an objection to winning. One on furiten points at the discards behind it."""
    skill, plain = SKILLS.get(found.id, ""), _plain(found, plain_title)
    remark = Remark(found.id, title, found.reason, "warning", skill, plain=plain)
    if not found.id.startswith("furiten"):
        return remark
    spots = own_discards(view, found.tiles)
    if found.id != "furiten_discard":
        since = last_own(view, "riichi" if found.id == "furiten_riichi" else "discard")
        events = discard_events(view)
        latest = max(events.values(), default=0) if view.offer and view.offer.is_discard else None
        spots = frozenset(
            (player, n)
            for (player, n), number in events.items()
            if since < number != latest and view.seats[player].river[n].tile.plain in found.tiles
        )
    waits = play_rules(view.rules).waits(view.held)
    return remark._replace(waits=waits, culprits=found.tiles, spots=spots)
