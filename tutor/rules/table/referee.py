"""The one referee, which plays a move on a table under any game's `PlayRules`."""

from collections.abc import Sequence

from tutor.rules.core.hands import Hand, Meld
from tutor.rules.core.tiles import Tile, Wind
from tutor.rules.play.actions import ANSWERS, KAN_MOVES, Action, Move
from tutor.rules.play.deal import Deal
from tutor.rules.play.endings import End
from tutor.rules.play.melds import after_call, after_kan, own_kan
from tutor.rules.play.objection import Illegal
from tutor.rules.play.play_rules import play_rules
from tutor.rules.play.state import Discard, Event, Offer, Player, Table
from tutor.rules.play.wall import Wall
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.table.draws import draw, replace_dealt_flowers, replace_north
from tutor.rules.table.legality import calls_on_offer, claimed_meld, objection, robbery_objection
from tutor.rules.table.outcomes import aborted, exhausted, won


def begin(
    rules: RuleSet,
    deal: Deal,
    hands: Sequence[Hand],
    wall: Wall,
    rivers: Sequence[Sequence[Tile]] = (),
) -> Table:
    """The table once the dealer has drawn, unless the deal itself has won."""
    play = play_rules(rules)
    players = tuple(
        Player(hand, (), tuple(map(Discard, river)))
        for hand, river in zip(hands, rivers or [()] * len(hands), strict=True)
    )
    table = Table(rules, deal, players, players, wall, deal.scores, deal.sticks, deal.dealer)
    table = replace_dealt_flowers(table._replace(live_tiles=play.live_tiles))
    players = tuple(own._replace(waits=play.waits(own.hand)) for own in table.players)
    turned = play.indicators_at_start(table.kans)
    table = table._replace(dealt=players, players=players, turned=turned)
    winner = play.instant_win(table)
    return won(table, [winner]) if winner else draw(table, deal.dealer)


def act(table: Table, action: Action) -> Table:
    """The table when it next needs a player, or the hand is over. Raises `Illegal`."""
    table = declare(table, action)
    return resolve(table) if table.offer and not table.waiting else table


def declare(table: Table, action: Action) -> Table:
    """The first half of `act`: any tile on offer stays so, even if nobody can claim it."""
    if found := objection(table, action):
        raise Illegal(found)
    player, move, tiles = action
    if move in ANSWERS:
        claims = table.claims if move is Move.PASS else (*table.claims, action)
        return table._replace(claims=claims, waiting=tuple(n for n in table.waiting if n != player))
    if move is Move.TSUMO:
        return won(table, play_rules(table.rules).winners(table, [player]))
    if move is Move.NINE_TERMINALS:
        return aborted(table, End.NINE_TERMINALS)
    if move is Move.KITA:
        north = Wind.NORTH.tile
        events = (*table.events, Event("set_aside", player, north))
        table = table._replace(offer=Offer(north, kita=True), events=events)
    elif move in KAN_MOVES:
        if table.first_format:
            table = table.with_late_indicator()
        kan = own_kan(table.players[player].hand, tiles[0])
        event = Event("meld", player, tiles[0], kan)
        table = table._replace(offer=Offer(tiles[0], kan), events=(*table.events, event))
    else:
        table = _discard(table.with_late_indicator(), tiles[0], move is Move.RIICHI)
    return table._replace(waiting=tuple(n for n in table.others() if _is_asked(table, n)))


def resolve(table: Table) -> Table:
    """The second half of `act`: rule on the claims. Whoever has not answered passes."""
    offer, deal, play = table.offer, table.deal, play_rules(table.rules)
    assert offer
    claim = None
    if table.claims:
        claims = {deal.seat(action.player): action for action in table.claims}
        moves = {seat: action.move for seat, action in claims.items()}
        ruling = play.rule_on_claims(deal.seat(table.turn), moves)
        if ruling.triple_ron:
            return aborted(table, End.TRIPLE_RON)
        claim = claims[ruling.granted[0]]
        if claim.move is Move.RON:
            return won(table, play.winners(table, [*map(deal.player, ruling.granted)]))
    table = _let_pass(table, offer)
    if offer.kita:
        return replace_north(table)
    if offer.kan:
        own = table.players[table.turn]
        own = own._replace(hand=after_kan(own.hand, offer.kan))
        return _melded(table, table.turn, own, offer.kan)
    if end := play.abort_due(table):
        return aborted(table, end)
    if claim:
        return _call(table, claim)
    return draw(table, table.others()[0]) if table.tiles_left else exhausted(table)


def _is_asked(table: Table, player: int) -> bool:
    """Whether the player can call the tile, or waits on it. If ron is barred, they learn why."""
    assert table.offer
    completes = table.offer.tile.plain in table.players[player].waits
    return completes or bool(calls_on_offer(table, player))


def _discard(table: Table, tile: Tile, declares: bool) -> Table:
    player, own = table.turn, table.players[table.turn]
    hand, tsumogiri, riichi = own.hand.minus(tile), tile is table.drawn, own.riichi
    events = [Event("discard", player, tile, tsumogiri=tsumogiri)]
    if declares:
        riichi = "double_riichi" if table.first_turn(player) else "riichi"
        events.insert(0, Event("riichi", player))
    sideways = bool(riichi) and not any(old.sideways and not old.called for old in own.river)
    own = own._replace(
        hand=hand,
        waits=own.waits if tsumogiri else play_rules(table.rules).waits(hand),
        river=(*own.river, Discard(tile, tsumogiri, sideways)),
        riichi=riichi,
        ippatsu=declares,
        passed=own.passed if own.riichi else (),
    )
    return table._replace(
        players=table.players_with(player, own),
        drawn=None,
        offer=Offer(tile, riichi=declares),
        events=(*table.events, *events),
    )


def _let_pass(table: Table, offer: Offer) -> Table:
    """Nobody won on the tile: those who wait on it have passed a win."""
    for player in table.others():
        own = table.players[player]
        if offer.tile.plain in own.waits and not robbery_objection(table, player):
            own = own._replace(passed=(*own.passed, offer.tile))
            table = table._replace(players=table.players_with(player, own))
    return play_rules(table.rules).after_passing(table)


def _call(table: Table, claim: Action) -> Table:
    call = claimed_meld(table, claim)
    assert call
    discarder, own = table.players[table.turn], table.players[claim.player]
    river = (*discarder.river[:-1], discarder.river[-1]._replace(called=True))
    table = table._replace(
        players=table.players_with(table.turn, discarder._replace(river=river)),
        events=(*table.events, Event("meld", claim.player, call.called, call)),
    )
    own = own._replace(hand=after_call(own.hand, call))
    own = play_rules(table.rules).after_call(own, table.deal.seat(claim.player))
    return _melded(table, claim.player, own, call)


def _melded(table: Table, player: int, own: Player, made: Meld) -> Table:
    """A call or a kan is complete, which ends everyone's ippatsu."""
    play = play_rules(table.rules)
    if made.group.is_kan:
        own = own._replace(waits=play.waits(own.hand))
    players = tuple(each._replace(ippatsu=False) for each in table.players_with(player, own))
    table = table._replace(players=players, turn=player, offer=None, waiting=(player,), claims=())
    if not made.group.is_kan:
        return table
    return draw(play.after_kan(table, made), player, after_kan=True)
