"""Playing the events of an mjai log at a table."""

from typing import NamedTuple

from tutor.rules.core.tiles import Tile, in_order
from tutor.rules.logs.mjai import MELD_TYPES, NORTH_ASIDE, BadLog, LogEvent
from tutor.rules.play.actions import CALL_MOVES, Action, Move
from tutor.rules.play.endings import END_NAMES, End
from tutor.rules.play.objection import Illegal, Objection
from tutor.rules.play.play_rules import play_rules
from tutor.rules.play.state import Table
from tutor.rules.table.legality import HAND_OVER, objection
from tutor.rules.table.referee import declare, resolve

_MELD_MOVES = {name: Move(type) for type, name in MELD_TYPES.items()}


class ReplayStep(NamedTuple):
    action: Action | None
    """The player's move, or None for a draw and for the hand's end."""
    table: Table
    """The table after the action, which was chosen at the step before."""


class LogPlayer:
    """Keeps a table in step with a log, which spells out what the referee does unasked."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.steps: list[ReplayStep] = []
        self.draw_owed = True
        """Whether the table has made a draw that the log has yet to show."""
        self.declaring = False
        """Whether the log is between a `reach` and its discard."""
        self.accepted: set[int] = set()
        self.dora_shown = 1
        self.dora_owed = 1
        self.ura_shown = 0
        self.result_shown = False

    def follow(self, entry: LogEvent) -> None:
        if entry.type == "dora":
            self._dora()
        elif entry.type == "end_kyoku":
            self._end(entry)
        elif self.table.outcome or (self.result_shown and not self._goes_with_ron(entry)):
            raise Illegal(HAND_OVER)
        elif entry.type == "reach_accepted":
            self._accept(entry.fields["actor"])
        elif entry.type == "tsumo":
            self._draw(entry)
        elif self.draw_owed:
            raise _refused("draw_first", f"Player {self.table.turn} must draw first.")
        elif self.declaring and entry.type != "dahai":
            raise _refused("discard_after_riichi", "A declaration of riichi needs its discard.")
        elif entry.type == "reach":
            found = objection(self.table, Action(entry.fields["actor"], Move.RIICHI))
            if found and found.id != "wrong_tiles":
                raise Illegal(found)
            self.declaring = True
        elif entry.type == "ryukyoku":
            self._no_winner(entry)
        else:
            self._play(entry)

    def _goes_with_ron(self, entry: LogEvent) -> bool:
        """Whether the event may follow a ron: another ron may, and a draw may follow three."""
        return entry.type == "hora" or (entry.type == "ryukyoku" and _triple_ron(self.table))

    def _play(self, entry: LogEvent) -> None:
        fields, table = entry.fields, self.table
        action = self._action(entry)
        if action.move is Move.RON and self._too_late_for_ron():
            raise _refused("too_late", "That discard has passed: its riichi was accepted.")
        if action.move in (*CALL_MOVES, Move.RON, Move.TSUMO):
            self._check_claim(action, fields["target"], fields.get("pai"))
        self.table = declare(table, action)
        self.declaring = False
        if entry.type == "dahai":
            self._need_indicators(self.dora_owed, entry)
            self.dora_owed = self.table.turned
        elif entry.type == "hora":
            self.result_shown = True
            self.ura_shown = max(self.ura_shown, len(entry.ura))
        elif action.move in CALL_MOVES:
            self.table = resolve(self.table)
            self.draw_owed = action.move is Move.OPEN_KAN
        self.steps.append(ReplayStep(action, self.table))

    def _action(self, entry: LogEvent) -> Action:
        fields, actor = entry.fields, entry.fields["actor"]
        if entry.type == "hora":
            return Action(actor, Move.TSUMO if fields["target"] == actor else Move.RON)
        if entry.type == NORTH_ASIDE:
            return Action(actor, Move.KITA)
        move = _MELD_MOVES.get(entry.type, Move.RIICHI if self.declaring else Move.DISCARD)
        tiles = in_order(fields["consumed"]) if "consumed" in fields else (fields["pai"],)
        return Action(actor, move, tiles)

    def _check_claim(self, action: Action, target: int, named: Tile | None) -> None:
        table = self.table
        tile = table.offer.tile if table.offer else table.drawn
        # A claim at the wrong time altogether gets the referee's own reason.
        in_time = bool(table.offer) != (action.move is Move.TSUMO) and tile
        if table.offer and in_time and target != table.turn:
            reason = f"The tile to claim is player {table.turn}'s {tile}, not player {target}'s."
            raise _refused("wrong_target", reason)
        if in_time and target == table.turn and named not in (None, tile):
            raise _refused("wrong_tile", f"The tile in play is {tile}, not {named}.")

    def _draw(self, entry: LogEvent) -> None:
        if not self.draw_owed:
            if not self.table.offer:
                raise _refused("discard_first", f"Player {self.table.turn} must discard first.")
            self.table = resolve(self.table)
        if outcome := self.table.outcome:
            name = END_NAMES[outcome.end].english.lower()
            raise _refused("hand_over", f"The hand is over ({name}), so nobody draws.")
        if entry.fields["actor"] != self.table.turn:
            raise _refused("not_your_turn", f"It is player {self.table.turn}'s turn to draw.")
        self.draw_owed = False
        self.steps.append(ReplayStep(None, self.table))

    def _dora(self) -> None:
        offer = self.table.offer
        if self.dora_shown > self.table.kans + bool(offer and offer.kan):
            raise _refused("indicator_without_kan", "A new dora indicator needs a kan.")
        self.dora_shown += 1

    def _accept(self, player: int) -> None:
        if not self.table.players[player].riichi or player in self.accepted:
            raise _refused("no_riichi", f"Player {player} has no new riichi to be accepted.")
        self.accepted.add(player)

    def _too_late_for_ron(self) -> bool:
        offer = self.table.offer
        return bool(offer and offer.riichi and self.table.turn in self.accepted)

    def _no_winner(self, entry: LogEvent) -> None:
        """End the hand in a draw. The log's reason is not read, as only one can be meant."""
        table, action = self.table, None
        if table.offer:
            claimed = table
            if not self._too_late_for_ron():
                for ron in (Action(player, Move.RON) for player in table.waiting):
                    claimed = claimed if objection(claimed, ron) else declare(claimed, ron)
            table = resolve(claimed if _triple_ron(claimed) else table)
        elif table.first_turn(table.turn):
            action = Action(table.turn, Move.NINE_TERMINALS)
            table = declare(table, action)
        if not table.outcome:
            raise _refused("no_draw", "Nothing ends the hand in a draw here, so play goes on.")
        self.table = table
        self.steps.append(ReplayStep(action, table))

    def _end(self, entry: LogEvent) -> None:
        if self.result_shown and not self.table.outcome:
            self.table = resolve(self.table)
            self.steps.append(ReplayStep(None, self.table))
        outcome = self.table.outcome
        if not outcome:
            raise _refused("hand_not_over", "The hand ends with neither a win nor a draw.")
        if outcome.end is End.WIN:
            self._need_indicators(self.table.turned, entry)
        if any(len(winner.working.position.ura) > self.ura_shown for winner in outcome.winners):
            raise BadLog("The log leaves out a riichi winner's ura dora indicators.", entry.line)

    def _need_indicators(self, count: int, entry: LogEvent) -> None:
        if self.dora_shown < count:
            raise BadLog(
                f"The log leaves out a kan's dora indicator, which {self.table.rules.name} "
                "turns before this point.",
                entry.line,
            )


def _triple_ron(table: Table) -> bool:
    claims = {table.deal.seat(claim.player): claim.move for claim in table.claims}
    return play_rules(table.rules).rule_on_claims(table.deal.seat(table.turn), claims).triple_ron


def _refused(id: str, reason: str) -> Illegal:
    return Illegal(Objection(id, reason))
