"""The actions that a player may take, and the objection to any other."""

from collections import Counter

from tutor.rules.core.hands import Meld, MeldType
from tutor.rules.core.names import counted, say
from tutor.rules.core.notation import pictured
from tutor.rules.core.tiles import Tile, in_order
from tutor.rules.play.actions import ANSWERS, CALL_MOVES, KAN_MOVES, TILES_NEEDED, Action, Move
from tutor.rules.play.melds import fitting_calls, own_kan, own_tiles
from tutor.rules.play.objection import Objection
from tutor.rules.play.play_rules import play_rules
from tutor.rules.play.state import Offer, Table

HAND_OVER = Objection("hand_over", "The hand is over.")


def legal_actions(table: Table, player: int) -> tuple[Action, ...]:
    """All that the player may do now, which is nothing unless the table is waiting for them."""
    if player not in table.waiting:
        return ()
    hand, moment, play = table.players[player].hand, table.moment(player), play_rules(table.rules)
    moves: list[tuple[Move, tuple[Tile, ...]]]
    if table.offer:
        moves = [(Move(call.type), own_tiles(call)) for call in calls_on_offer(table, player)]
        moves.append((Move.PASS, ()))
        bare = [Move.RON]
    else:
        moves = [(Move.DISCARD, (tile,)) for tile in play.allowed_discards(hand, moment)]
        moves += [(Move.RIICHI, (tile,)) for tile in play.riichi_discards(hand, moment)]
        moves += [
            (Move(kan.type), _from_hand(table, kan)) for kan in play.allowed_kans(hand, moment)
        ]
        bare = [Move.KITA, Move.NINE_TERMINALS]
        if table.drawn and table.drawn.plain in table.players[player].waits:
            bare.append(Move.TSUMO)
    moves += [(move, ()) for move in bare if not objection(table, Action(player, move))]
    return tuple(Action(player, move, tiles) for move, tiles in moves)


def calls_on_offer(table: Table, player: int) -> tuple[Meld, ...]:
    assert table.offer
    if not table.offer.is_discard:
        return ()
    hand, play = table.players[player].hand, play_rules(table.rules)
    calls = play.allowed_calls(hand, table.offer.tile, table.source(player), table.moment(player))
    return () if calls and play.abort_due(table) else calls


def claimed_meld(table: Table, action: Action) -> Meld | None:
    """The meld that a call's tiles make with the tile on offer."""
    assert table.offer
    hand, source = table.players[action.player].hand, table.source(action.player)
    calls = fitting_calls(MeldType(action.move), hand, table.offer.tile, source)
    return next((call for call in calls if own_tiles(call) == in_order(action.tiles)), None)


def objection(table: Table, action: Action) -> Objection | None:
    """Why the action is not legal, or None if it is.

    A call or riichi with no tiles gets the reason against every way of making it, if there is one.
    """
    if table.outcome:
        return HAND_OVER
    if action.move is Move.NEXT_HAND:
        return Objection("hand_not_over", "This hand is not over yet.")
    if action.move not in ANSWERS:
        if table.offer or action.player != table.turn:
            return Objection("not_your_turn", "It is not your turn.")
        return _turn_objection(table, action)
    if not table.offer or action.player == table.turn:
        return Objection("nothing_to_claim", "There is no other player's tile to claim just now.")
    found = _answer_objection(table, table.offer, action)
    if not found and action.player not in table.waiting:
        return Objection(
            "not_asked", say("You have no choice left to make on {tile}.", tile=table.offer.tile)
        )
    return found


def _turn_objection(table: Table, action: Action) -> Objection | None:
    player, move, tiles = action
    hand, moment, play = table.players[player].hand, table.moment(player), play_rules(table.rules)
    if move is Move.RIICHI:
        found = play.riichi_objection(hand, moment, tiles[0] if tiles else None)
        return found or _miscounted(action)
    if found := _miscounted(action):
        return found
    if move is Move.DISCARD:
        return play.discard_objection(hand, tiles[0], moment)
    if move in KAN_MOVES:
        if found := _not_held(table, action) or play.kan_objection(hand, tiles[0], moment):
            return found
        kan = own_kan(hand, tiles[0])
        fits = kan and _from_hand(table, kan) == in_order(tiles)
        return None if fits else _no_such_meld(table, action, tiles)
    if move is Move.KITA:
        return play.kita_objection(hand, moment)
    if move is Move.NINE_TERMINALS:
        return play.nine_terminals_objection(hand, table.first_turn(player))
    if not table.drawn:
        tsumo = table.rules.words.tsumo.capitalize()
        reason = f"{tsumo} is a win on a tile that you drew. After a call, discard."
        return Objection("tsumo_after_call", reason)
    return _win_objection(table, player)


def _answer_objection(table: Table, offer: Offer, action: Action) -> Objection | None:
    player, move, tiles = action
    own, play = table.players[player], play_rules(table.rules)
    if move in CALL_MOVES:
        if offer.kan:
            reason = f"A {table.rules.words.kan}'s tile can be claimed only to win."
            return Objection("kan_tile_called", reason)
        if offer.kita:
            reason = "A North that is being set aside can be claimed only to win."
            return Objection("kita_called", reason)
        if play.abort_due(table):
            return Objection(
                "hand_aborts", "Unless someone wins on this discard, the hand is called off."
            )
        moment, source = table.moment(player), table.source(player)
        if call := claimed_meld(table, action):
            return play.call_objection(own.hand, call, moment)
        return (
            play.why_no_call(MeldType(move), own.hand, offer.tile, source, moment)
            or _miscounted(action)
            or _not_held(table, action)
            or _no_such_meld(table, action, (*tiles, offer.tile))
        )
    if tiles or move is Move.PASS:
        return _miscounted(action)
    return robbery_objection(table, player) or _win_objection(table, player)


def _win_objection(table: Table, player: int) -> Objection | None:
    play = play_rules(table.rules)
    return play.win_objection(play.winning_position(table, player), table.players[player].passed)


def robbery_objection(table: Table, player: int) -> Objection | None:
    offer = table.offer
    if offer and offer.kan and offer.kan.type is MeldType.CLOSED_KAN:
        return play_rules(table.rules).robbing_objection(table.players[player].hand, offer.tile)
    return None


def _from_hand(table: Table, kan: Meld) -> tuple[Tile, ...]:
    concealed = table.players[table.turn].hand.concealed
    return tuple(tile for tile in concealed if tile.plain is kan.group.tile)


def _miscounted(action: Action) -> Objection | None:
    needed = TILES_NEEDED[action.move]
    if len(action.tiles) == needed:
        return None
    reason = f"That move takes {counted(needed, 'tile')} from your hand, not {len(action.tiles)}."
    return Objection("wrong_tiles", reason, action.tiles)


def _not_held(table: Table, action: Action) -> Objection | None:
    if Counter(action.tiles) <= Counter(table.players[action.player].hand.concealed):
        return None
    reason = say("Your concealed tiles do not include {tiles}.", tiles=pictured(action.tiles))
    return Objection("not_held", reason, action.tiles)


def _no_such_meld(table: Table, action: Action, tiles: tuple[Tile, ...]) -> Objection:
    label = table.rules.words.meld(MeldType(action.move))
    return Objection(
        "wrong_tiles",
        say("{tiles} makes no {label}.", tiles=pictured(in_order(tiles)), label=label),
        tiles,
    )
