"""The exhaustive draw: who is tenpai, who pays whom, and nagashi mangan."""

from collections.abc import Collection

from tutor.rules.core.hands import Hand
from tutor.rules.core.names import say
from tutor.rules.core.tiles import ORPHANS, Tile, Wind
from tutor.rules.core.waits import waiting_tiles
from tutor.rules.games.japanese.payments import MANGAN
from tutor.rules.games.riichi.options import RiichiOptions
from tutor.rules.games.riichi.play.transfers import Deltas, added, tsumo_deltas
from tutor.rules.play.objection import Objection


def is_tenpai(hand: Hand, rules: RiichiOptions) -> bool:
    """Whether a hand is tenpai at a draw. Yaku, furiten and others' tiles do not matter."""
    return bool(waiting_tiles(Hand(hand.concealed) if rules.fifth_tile_tenpai else hand))


def draw_deltas(
    tenpai: Collection[Wind], nagashi: Collection[Wind], rules: RiichiOptions
) -> Deltas:
    """Nagashi mangan replaces the noten payments. Counters and deposits play no part."""
    seats, ready = rules.seats, len(tenpai)
    if nagashi or ready in (0, len(seats)):
        return added(*(tsumo_deltas(seat, MANGAN.base, 0, seats) for seat in nagashi), seats=seats)
    gain, loss = rules.noten_penalty // ready, rules.noten_penalty // (len(seats) - ready)
    return {seat: gain if seat in tenpai else -loss for seat in seats}


def nagashi_objection(
    discards: Collection[Tile], called: Collection[Tile], rules: RiichiOptions
) -> Objection | None:
    """Why these discards are no nagashi mangan. `called` is those of them that others took."""
    if not rules.nagashi_mangan:
        return Objection("no_nagashi", "These rules have no nagashi mangan.")
    simples = tuple(tile for tile in discards if tile.plain not in ORPHANS)
    if simples or not discards:
        found = say("{tile} is neither", tile=simples[0]) if simples else "there are no discards"
        reason = say(
            "For nagashi mangan every discard must be a terminal or an honour, and {found}.",
            found=found,
        )
        return Objection("nagashi_simple", reason, simples)
    if taken := tuple(called):
        reason = say(
            "For nagashi mangan no discard may have been called, and {taken} was.", taken=taken[0]
        )
        return Objection("nagashi_called", reason, taken)
    return None
