"""Taking tiles from the wall. A flower is set aside and replaced at once."""

from tutor.rules.core.tiles import Tile, Wind
from tutor.rules.play.play_rules import play_rules
from tutor.rules.play.state import Event, Table
from tutor.rules.table.outcomes import exhausted, won


def draw(table: Table, player: int, after_kan: bool = False) -> Table:
    """The table once the player has a new tile. The hand may end instead, on a flower."""
    table = table._replace(turn=player, drawn=None, offer=None, waiting=(player,), claims=())
    tile, wall = table.wall.draw_replacement() if after_kan else table.wall.draw()
    table = table._replace(wall=wall, after_kan=after_kan, after_set_aside=False)
    if tile.suit != "f":
        return _holding(table, tile)
    table, replacement = _replaced(table, player, tile)
    if replacement:
        table = _holding(table._replace(after_kan=False, after_set_aside=True), replacement)
    if winner := play_rules(table.rules).instant_win(table):
        return won(table, [winner])
    return table if replacement else exhausted(table)


def replace_north(table: Table) -> Table:
    """Nobody has won on the North. It leaves the hand, and ends everyone's ippatsu."""
    own, north = table.players[table.turn], Wind.NORTH.tile
    hand = own.hand.minus(north)
    waits = play_rules(table.rules).waits(hand)
    own = own._replace(hand=hand, waits=waits, set_aside=(*own.set_aside, north))
    players = tuple(each._replace(ippatsu=False) for each in table.players_with(table.turn, own))
    table = draw(table._replace(players=players).with_late_indicator(), table.turn, after_kan=True)
    return table._replace(after_kan=False, after_set_aside=True)


def replace_dealt_flowers(table: Table) -> Table:
    """Each player in turn, from the dealer, replaces the flowers of their first hand."""
    for player in (table.turn, *table.others()):
        for flower in [tile for tile in table.players[player].hand.concealed if tile.suit == "f"]:
            table, tile = _replaced(table, player, flower)
            assert tile
            own = table.players[player]
            own = own._replace(hand=own.hand.minus(flower).plus(tile))
            table = table._replace(players=table.players_with(player, own))
    return table


def _replaced(table: Table, player: int, tile: Tile) -> tuple[Table, Tile | None]:
    """The table with this flower and any more set aside, and the replacement if there is one."""
    while tile.suit == "f":
        own = table.players[player]
        table = table._replace(
            players=table.players_with(player, own._replace(set_aside=(*own.set_aside, tile))),
            events=(*table.events, Event("set_aside", player, tile)),
        )
        if not table.tiles_left:
            return table, None
        tile, wall = table.wall.draw_replacement()
        table = table._replace(wall=wall)
    return table, tile


def _holding(table: Table, tile: Tile) -> Table:
    own = table.players[table.turn]
    return table._replace(
        players=table.players_with(table.turn, own._replace(hand=own.hand.plus(tile))),
        drawn=tile,
        events=(*table.events, Event("draw", table.turn, tile)),
    )
