"""The incidents. In each, the rules of play decide from the tiles whether there was a foul."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from tutor.drills.riichi.conduct.ruling import IncidentQuestion
from tutor.figures.basic import Figure, HandFigure, TilesFigure, brief_waits
from tutor.figures.table import own_hand, river
from tutor.rules.core.hands import HAND_SIZE, Hand, MeldType
from tutor.rules.core.names import listed
from tutor.rules.core.notation import parse_tile, parse_tiles, pictured
from tutor.rules.core.position import Position
from tutor.rules.core.tiles import Tile, in_order
from tutor.rules.core.waits import waiting_tiles
from tutor.rules.games.riichi.play.declaration import riichi_objection
from tutor.rules.games.riichi.play.discards import discard_objection, swap_tiles
from tutor.rules.games.riichi.play.exhaustive import is_tenpai
from tutor.rules.games.riichi.play.kans import kan_objection
from tutor.rules.games.riichi.play.winning import win_objection
from tutor.rules.games.riichi.scoring.catalogue import ALL_YAKU, HAN_NAMES
from tutor.rules.games.riichi.scoring.naming import say
from tutor.rules.play.melds import fitting_calls, own_tiles
from tutor.rules.play.moment import LEFT
from tutor.rules.play.objection import Objection

_DISCARDS = "Your discards. You let no other win go by."


class ClaimedWinQuestion(IncidentQuestion):
    """Ron or tsumo has been said, and the tiles are `shown` or not."""

    task = "win"
    advice = "A win needs a complete hand and a yaku. For ron, no wait may be among your discards."

    @cached_property
    def objection(self) -> Objection | None:
        return win_objection(self.board.win, self.rules, self.board.passed)

    @property
    def text(self) -> str:
        call = "tsumo" if self.board.win.tsumo else "ron"
        tile = self.board.offered
        if self.data["shown"]:
            return say(
                "You say {call} on {tile}, and show your tiles. What is the ruling?",
                call=call,
                tile=tile,
            )
        return say(
            "You say {call} on {tile}, but have not shown your tiles. What is the ruling?",
            call=call,
            tile=tile,
        )

    def tiles(self, revealed: bool) -> Sequence[Figure]:
        board, win = self.board, self.board.win
        lit = waiting_tiles(win.hand) if revealed else ()
        marked = [n for n, tile in enumerate(win.discards) if tile.plain in lit]
        flags = frozenset({"riichi"} if board.view.own.riichi else ())
        return [
            HandFigure(Position(win.hand, win.win, tsumo=win.tsumo, flags=flags)),
            replace(river(board, board.seat, marked), caption=_DISCARDS),
        ]

    def why_allowed(self) -> str:
        win = self.board.win
        # The picture does not show how long ago a riichi was.
        ids = [id for id in self.rules.score(win).yaku if id in ALL_YAKU and id != "ippatsu"]
        yaku = listed([say("{yaku}", yaku=HAN_NAMES[id]) for id in ids])
        if self.rules.is_furiten(win):
            return say(
                "You are furiten, but that never bars tsumo. You win, with {yaku}.", yaku=yaku
            )
        return say("Your hand is complete and not furiten. You win, with {yaku}.", yaku=yaku)

    def evidence(self) -> Sequence[Figure]:
        return _waits_of(self.board.win.hand)


class RiichiEndingQuestion(IncidentQuestion):
    """A hand in riichi when the wall runs out, or when another player is the `winner`."""

    task = "riichi"
    advice = "Would one more tile complete the hand? And does anyone get to see it?"

    @cached_property
    def objection(self) -> Objection | None:
        if is_tenpai(self.board.hand, self.rules):
            return None
        return Objection("noten", "No tile would complete this hand, and riichi needs tenpai.")

    @property
    def text(self) -> str:
        if self.winner:
            return f"You are in riichi, and {self.winner.tile.name} wins. What is the ruling?"
        return "You are in riichi, and the wall runs out. What is the ruling?"

    def tiles(self, revealed: bool) -> Sequence[Figure]:
        return [own_hand(self.board)]

    def why_allowed(self) -> str:
        return say(
            "You are tenpai: you wait on {waits}.",
            waits=listed(waiting_tiles(self.board.hand)),
        )

    def evidence(self) -> Sequence[Figure]:
        return _waits_of(self.board.hand)


class KanIncidentQuestion(IncidentQuestion):
    """A closed kan of `tile` after riichi, in a hand that the viewer did not win."""

    task = "kan"
    advice = "The kan must use the tile just drawn, and keep the waits. Does anyone see the hand?"

    @cached_property
    def objection(self) -> Objection | None:
        tile = parse_tile(self.data["tile"])
        return kan_objection(self.board.hand, tile, self.board.moment, self.rules)

    @property
    def text(self) -> str:
        later = "Later, the wall runs out."
        if self.winner:
            later = f"Later, {self.winner.tile.name} wins."
        return say(
            "In riichi, you draw {offered} and make a kan of {tile}. {later} What is the ruling?",
            offered=self.board.offered,
            tile=pictured(self.data["tile"]),
            later=later,
        )

    def tiles(self, revealed: bool) -> Sequence[Figure]:
        return [own_hand(self.board)]

    def why_allowed(self) -> str:
        kept = waiting_tiles(self.board.hand.minus(self.board.offered))
        return say(
            "The kan uses the tile that you drew, and you still wait on {kept}.", kept=listed(kept)
        )

    def evidence(self) -> Sequence[Figure]:
        return _waits_of(self.board.hand.minus(self.board.offered))


class DeclaredRiichiQuestion(IncidentQuestion):
    """Riichi is declared, with the tile just drawn as its discard."""

    task = "declare"
    advice = "Riichi needs a closed hand. Was any of these tiles called from another player?"

    @cached_property
    def objection(self) -> Objection | None:
        board = self.board
        return riichi_objection(board.hand, board.moment, self.rules, board.offered)

    @property
    def text(self) -> str:
        return say(
            "You say riichi, and discard {offered} sideways. What is the ruling?",
            offered=self.board.offered,
        )

    def tiles(self, revealed: bool) -> Sequence[Figure]:
        return [own_hand(self.board)]

    def why_allowed(self) -> str:
        return "You are tenpai, and a closed kan keeps a hand closed."


class TileCountQuestion(IncidentQuestion):
    """A hand between turns, which may have an `extra` tile or have `lost` one."""

    task = "count"
    advice = f"Between turns a hand has {HAND_SIZE} tiles. Each meld counts as three."

    @cached_property
    def hand(self) -> Hand:
        kept = self.board.hand.minus(*parse_tiles(self.data["lost"]))
        return Hand(in_order((*kept.concealed, *parse_tiles(self.data["extra"]))), kept.melds)

    @property
    def objection(self) -> Objection | None:
        if self.hand.size == HAND_SIZE:
            return None
        return Objection("tile_count", f"{self._counted()} Between turns you need {HAND_SIZE}.")

    @property
    def text(self) -> str:
        return "It is not your turn, and these are all your tiles. What is the ruling?"

    def tiles(self, revealed: bool) -> Sequence[Figure]:
        return [HandFigure(Position(self.hand))]

    def why_allowed(self) -> str:
        return self._counted()

    def _counted(self) -> str:
        if any(meld.group.is_kan for meld in self.hand.melds):
            return f"You have {self.hand.size} tiles, with a kan counted as three."
        return f"You have {self.hand.size} tiles."


class LaidMeldQuestion(IncidentQuestion):
    """A `call` for which two tiles were `laid` down. The caller has since discarded."""

    task = "meld"
    advice = "A chi is three numbers in a row in one suit. A pon is three of the same tile."

    @property
    def laid(self) -> tuple[Tile, ...]:
        return in_order(parse_tiles(self.data["laid"]))

    @cached_property
    def objection(self) -> Objection | None:
        type, tile = MeldType(self.data["call"]), self.board.offered
        if self.laid in map(own_tiles, fitting_calls(type, self.board.hand, tile, LEFT)):
            return None
        return Objection(
            "false_meld",
            say(
                "{tiles} make no {set}. After your discard, it is too late to correct it.",
                tiles=self._tiles,
                set=self._set,
            ),
        )

    @property
    def text(self) -> str:
        return (
            f"You call {self.data['call']} on a tile from your left, lay down these tiles, and "
            "discard. What is the ruling?"
        )

    def tiles(self, revealed: bool) -> Sequence[Figure]:
        return [TilesFigure([[self.board.offered], self.laid], "The called tile, and your two")]

    def why_allowed(self) -> str:
        return say("{tiles} make a {set}.", tiles=self._tiles, set=self._set)

    @property
    def _tiles(self) -> str:
        return say("{offered} and {laid}", offered=self.board.offered, laid=pictured(self.laid))

    @property
    def _set(self) -> str:
        return "sequence" if self.data["call"] == MeldType.CHI else "triplet"


class SwapIncidentQuestion(IncidentQuestion):
    """A chi, and then the discard of `tile`."""

    task = "swap"
    advice = "Would your discard have made a set with the same two tiles as the called tile did?"

    @cached_property
    def objection(self) -> Objection | None:
        tile = parse_tile(self.data["tile"])
        return discard_objection(self.board.hand, tile, self.board.moment, self.rules)

    @property
    def text(self) -> str:
        call = self.board.last.meld
        assert call
        return say(
            "You chi {called} with {own}, and discard {tile}. What is the ruling?",
            called=call.called,
            own=pictured(own_tiles(call)),
            tile=pictured(self.data["tile"]),
        )

    def tiles(self, revealed: bool) -> Sequence[Figure]:
        return [own_hand(self.board)]

    def why_allowed(self) -> str:
        call = self.board.last.meld
        assert call
        banned = listed(swap_tiles(call, self.rules), "or")
        return say(
            "After this chi, only a discard of {banned} would be swap calling.", banned=banned
        )


def _waits_of(hand: Hand) -> list[Figure]:
    return [brief_waits(hand)] if waiting_tiles(hand) else []
