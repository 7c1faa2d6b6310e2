"""Questions on whether a hand ends in some rare way: nagashi mangan, or an abortive draw."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import Any

from tutor.drills.riichi.draw.drill import WALL_IS_EMPTY, DrawDrill
from tutor.figures.basic import Figure, TextFigure
from tutor.figures.table import own_hand, seats
from tutor.questions.drill import Hint, hint
from tutor.questions.fields import Answer, ChoiceField, Field
from tutor.questions.wrong_rules import WrongAnswer, WrongRules
from tutor.rules.core.names import counted, joined, listed
from tutor.rules.core.notation import pictured
from tutor.rules.core.tiles import ORPHANS, Wind
from tutor.rules.games.riichi.play.abortive import abort_after_discard, nine_terminals_objection
from tutor.rules.games.riichi.play.exhaustive import nagashi_objection
from tutor.rules.games.riichi.play.kans import MOST_KANS
from tutor.rules.games.riichi.scoring.naming import say
from tutor.rules.play.claims import RON
from tutor.rules.play.endings import END_NAMES, End
from tutor.rules.play.objection import Objection

_CALLED_OFF = "Nobody pays, the dealer deals again, and a counter is added."


class NagashiQuestion(DrawDrill):
    """Whether the viewer's discards are a nagashi mangan."""

    task = "nagashi"

    text = f"{WALL_IS_EMPTY} Do you score nagashi mangan?"

    @cached_property
    def objection(self) -> Objection | None:
        board = self.board
        own = board.view.own.discards
        return nagashi_objection(own, [own[n] for n in board.view.own.called], self.rules)

    def figures(self, revealed: bool = False) -> Sequence[Figure]:
        board, found = self.board, self.objection
        spoilers = found.tiles if revealed and found and found.id == "nagashi_simple" else ()
        lit = [n for n, tile in enumerate(board.view.own.discards) if tile in spoilers]
        table = seats(board, rivers=True, lit={board.seat: lit})
        return [self.board_heading(), table]

    def fields(self) -> Sequence[Field]:
        options = {
            "yes": "Yes",
            "nagashi_simple": "No: a discard is the wrong kind",
            "nagashi_called": "No: a discard was called",
        }
        return [ChoiceField("nagashi", "Nagashi mangan", options)]

    def key(self) -> Answer:
        return {"nagashi": self.objection.id if self.objection else "yes"}

    def reasons(self) -> Sequence[Figure]:
        fine = say(
            "Every one of your discards is a terminal or an honour, and none was called. It is "
            "paid like a {mangan} by tsumo, and you need not be tenpai."
        )
        return [TextFigure(self.objection.reason if self.objection else fine)]

    def hints(self) -> Sequence[Hint]:
        return [
            hint("Only your own discards matter", "Each must be a 1, a 9, a wind or a dragon."),
            hint("And one thing more", "They must all still be there. Look at the others’ melds."),
        ]

    wrong_rules = WrongRules[Any, WrongAnswer]()

    @wrong_rules("allow nagashi mangan after a call", "draw.nagashi")
    def nagashi_ignores_calls(self) -> Iterator[WrongAnswer]:
        if "nagashi_called" in self.findings:
            text = "The tiles are right, but one call on any of them spoils it."
            yield WrongAnswer({"nagashi": "yes"}, text)


class AbortQuestion(DrawDrill):
    """Which abortive draw applies, if any. `rons` are the seats that claim the last discard."""

    task = "abort"

    @property
    def drawing(self) -> bool:
        return self.board.last.discard is None

    @property
    def rons(self) -> list[Wind]:
        return [Wind(seat) for seat in self.data.get("rons", ())]

    @property
    def any_call(self) -> bool:
        return any(turn.meld for turn in self.board.turns)

    @cached_property
    def nine_terminals(self) -> Objection | None:
        board = self.board
        first_turn = not board.view.own.discards and not self.any_call
        return nine_terminals_objection(board.hand, first_turn, self.rules)

    @cached_property
    def end(self) -> End | None:
        board = self.board
        if self.drawing:
            return None if self.nine_terminals else End.NINE_TERMINALS
        if self.rons:
            ruling = self.rules.play.rule_on_claims(board.last.seat, dict.fromkeys(self.rons, RON))
            return End.TRIPLE_RON if ruling.triple_ron else None
        return abort_after_discard(
            self.rules,
            discards=[board.view.seat(seat).discards for seat in Wind],
            any_call=self.any_call,
            riichi=sum(seat.riichi for seat in board.view.seats),
            kans=[board.view.seat(seat).kans for seat in Wind],
        )

    @property
    def text(self) -> str:
        tile = self.board.offered
        if self.drawing:
            return say("You draw {tile}. May you call the hand off?", tile=tile)
        discarder = self.board.last.seat.tile.name
        if self.rons:
            return say(
                "{discarder} discards {tile}. Is the hand called off?",
                discarder=discarder,
                tile=tile,
            )
        return say(
            "{discarder} discards {tile}, and nobody wins on it. Is the hand called off?",
            discarder=discarder,
            tile=tile,
        )

    @property
    def findings(self) -> Collection[str]:
        return {self.end or "none"}

    def figures(self, revealed: bool = False) -> Sequence[Figure]:
        board = self.board
        table = seats(board, rivers=True, says=dict.fromkeys(self.rons, "Ron!"))
        own = [own_hand(board)] if self.drawing else []
        return [self.board_heading(), table, *own]

    def fields(self) -> Sequence[Field]:
        draws = {end.value: name for end, name in END_NAMES.items() if end.abortive}
        return [ChoiceField("abort", "Abortive draw", {"none": "No abortive draw", **draws})]

    def key(self) -> Answer:
        return {"abort": self.end.value if self.end else "none"}

    def reasons(self) -> Sequence[Figure]:
        happened = self._what_happened()
        return [TextFigure(joined([happened, _CALLED_OFF]) if self.end else happened)]

    def hints(self) -> Sequence[Hint]:
        return [
            hint(
                "Five ways",
                "Two belong to the first go-round: a hand of terminals and honours, and the same "
                "wind from everyone. The others count riichi, kans and rons.",
            ),
            hint(
                "The small print",
                "Any call or kan ends the first go-round. Count kinds, not copies. See who made "
                "the kans. A win comes before four riichi or four kans.",
            ),
        ]

    wrong_rules = WrongRules[Any, WrongAnswer]()

    @wrong_rules("count nine tiles, not nine kinds", "draw.nine_terminals")
    def nine_terminals_counts_copies(self) -> Iterator[WrongAnswer]:
        found = self.drawing and self.nine_terminals
        orphans = sum(tile in ORPHANS for tile in self.board.concealed)
        if found and found.id == "too_few_terminals" and orphans >= 9:
            text = f"You hold {orphans} terminals and honours, but each kind counts only once."
            yield WrongAnswer({"abort": End.NINE_TERMINALS.value}, text)

    @wrong_rules("abort on one player’s four kans", "draw.four_kans")
    def four_kans_by_one_player(self) -> Iterator[WrongAnswer]:
        if any(seat.kans == MOST_KANS for seat in self.board.view.seats):
            text = "Four kans end the hand only when two or more players made them."
            yield WrongAnswer({"abort": End.FOUR_KANS.value}, text)

    def _what_happened(self) -> str:
        board = self.board
        if self.drawing:
            kinds = sorted(ORPHANS.intersection(board.concealed))
            return (self.nine_terminals and self.nine_terminals.reason) or (
                say(
                    "It is your first draw, nobody has called, and you hold {count} different "
                    "terminals and honours: {kinds}. You may call it off, or play on.",
                    count=len(kinds),
                    kinds=pictured(kinds),
                )
            )
        if self.end is End.TRIPLE_RON:
            return "Three players claim ron on one tile, so under these rules nobody wins."
        if self.rons:
            return (
                f"The discard is won on by {counted(len(self.rons), 'player')}. That ends the hand "
                "in a win: only a third ron could have called it off."
            )
        kans = {seat: board.view.seat(seat).kans for seat in Wind if board.view.seat(seat).kans}
        if sum(kans.values()) > 1:
            made = listed([f"{seat.tile.name} has {counted(n, 'kan')}" for seat, n in kans.items()])
            if self.end:
                return f"{made}: four, by more than one player, and the discard has passed."
            return f"{made}. It takes four kans, by two or more players, so play goes on."
        if declared := sum(seat.riichi for seat in board.view.seats):
            if self.end:
                return "All four players are in riichi, and the fourth one’s discard has passed."
            return f"Only {declared} players are in riichi. It takes all four, so play goes on."
        if self.end:
            return say(
                "All four players’ first discard is {offered}, with no call or kan.",
                offered=board.offered,
            )
        rule = (
            "It takes the same wind as all four players’ first discard, with no call or kan before."
        )
        if self.any_call:
            return f"{rule} A kan came first, so play goes on."
        first = joined(tile for turn in board.turns[:4] if (tile := turn.discard))
        return say(
            "{rule} Here the first discards are {first}, so play goes on.", rule=rule, first=first
        )
