"""The table at the end of a hand: won, exhausted or called off."""

from collections.abc import Sequence

from tutor.rules.play.endings import End
from tutor.rules.play.play_rules import play_rules
from tutor.rules.play.state import Outcome, Table, Winner


def won(table: Table, winners: Sequence[Winner]) -> Table:
    play, players = play_rules(table.rules), [winner.player for winner in winners]
    deltas = tuple(map(sum, zip(*(winner.deltas for winner in winners), strict=True)))
    stays = play.dealer_stays(End.WIN, [*map(table.deal.seat, players)])
    shown = {n: table.players[n].hand for n in play.shown_at_a_win(table, players)}
    return _ended(table._replace(sticks=0), Outcome(End.WIN, deltas, stays, shown, tuple(winners)))


def exhausted(table: Table) -> Table:
    return _ended(table, play_rules(table.rules).exhausted(table))


def aborted(table: Table, end: End) -> Table:
    showing = {
        End.NINE_TERMINALS: [table.turn],
        End.FOUR_RIICHI: range(len(table.players)),
        End.TRIPLE_RON: table.others(),
    }
    shown = {player: table.players[player].hand for player in showing.get(end, ())}
    stays = play_rules(table.rules).dealer_stays(end, ())
    return _ended(table, Outcome(end, (0,) * len(table.players), stays, shown))


def _ended(table: Table, outcome: Outcome) -> Table:
    scores = map(sum, zip(table.scores, outcome.deltas, strict=True))
    return table._replace(scores=tuple(scores), waiting=(), outcome=outcome)
