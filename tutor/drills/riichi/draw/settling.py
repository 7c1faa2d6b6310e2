"""Questions on settling a hand: who pays whom."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import Any

from tutor.drills.riichi.draw.drill import WALL_IS_EMPTY, DrawDrill
from tutor.figures.basic import Figure, HandFigure, TextFigure
from tutor.figures.table import (
    ShowdownFigure,
    bare_seats,
    gains_grid,
    seats,
    who,
)
from tutor.questions import pads
from tutor.questions.drill import Hint, hint
from tutor.questions.fields import Answer, ChoicesField, Field, NumberField
from tutor.questions.wrong_rules import WrongAnswer, WrongRules
from tutor.rules.core.hands import Hand
from tutor.rules.core.names import counted, listed
from tutor.rules.core.notation import pictured
from tutor.rules.core.position import Position
from tutor.rules.core.shanten import shanten
from tutor.rules.core.tiles import DRAGONS, Wind
from tutor.rules.core.waits import waiting_tiles
from tutor.rules.games.riichi.play.exhaustive import draw_deltas, is_tenpai
from tutor.rules.games.riichi.play.pao import liabilities
from tutor.rules.games.riichi.play.settlement import win_deltas
from tutor.rules.games.riichi.play.transfers import Deltas
from tutor.rules.games.riichi.scoring.naming import say
from tutor.rules.games.riichi.scoring.working import reading_values
from tutor.rules.play.state import Liability
from tutor.rules.records.hand_records import read_position

_CHANGE = NumberField(
    "change", "Your gain or loss", signed=True, example="As in 2000 or -2000.", pad=pads.SIGNED
)


class SettlingQuestion(DrawDrill):
    """A question on a hand that has ended, which needs no board."""

    def seats_in(self, name: str) -> list[Wind]:
        """The seats that the question's data lists under this name."""
        return [seat for seat in Wind if seat in self.data.get(name, ())]


class DrawPaymentsQuestion(SettlingQuestion):
    """An exhaustive draw. The `hands` are shown, or else each player says if they are `tenpai`."""

    task = "payments"

    @cached_property
    def hands(self) -> dict[Wind, Hand]:
        given = self.data.get("hands", {})
        return {seat: read_position(given[seat]).hand for seat in self.seats_in("hands")}

    @cached_property
    def tenpai(self) -> list[Wind]:
        shown = [seat for seat, hand in self.hands.items() if is_tenpai(hand, self.rules)]
        return shown or self.seats_in("tenpai")

    @cached_property
    def deltas(self) -> Deltas:
        return draw_deltas(self.tenpai, self.seats_in("nagashi"), self.rules)

    @property
    def text(self) -> str:
        if self.hands:
            return f"{WALL_IS_EMPTY} Who is tenpai, and what do you gain or lose?"
        return f"{WALL_IS_EMPTY} What do you gain or lose?"

    def figures(self, revealed: bool = False) -> Sequence[Figure]:
        heading = self.heading({"Your seat": self.viewer.tile.name})
        if self.hands:
            notes = {seat: self._standing(seat) for seat in self.hands if revealed}
            return [heading, ShowdownFigure(self.hands, self.viewer, notes)]
        says = {seat: "Tenpai" if seat in self.tenpai else "Noten" for seat in self.rules.seats}
        says |= {seat: f"{says[seat]}, nagashi mangan" for seat in self.seats_in("nagashi")}
        return [heading, bare_seats(self.viewer, self.rules.seats, says)]

    def fields(self) -> Sequence[Field]:
        options = {seat.value: who(seat, self.viewer) for seat in self.rules.seats}
        options["none"] = "Nobody"
        return [ChoicesField("tenpai", "Tenpai", options), _CHANGE] if self.hands else [_CHANGE]

    def key(self) -> Answer:
        return self._answer(self.tenpai)

    def reasons(self) -> Sequence[Figure]:
        ready, total = len(self.tenpai), self.rules.noten_penalty
        noten = len(self.rules.seats) - ready
        if self.seats_in("nagashi"):
            why: str = say(
                "Nagashi mangan is paid like a {mangan} by tsumo, so the dealer pays or gets "
                "double. It takes the place of the tenpai payments."
            )
        elif any(self.deltas.values()):
            why = (
                f"{total:,} points change hands in all. The cost is split among those who "
                f"are noten ({noten}), and the gain among those who are tenpai ({ready})."
            )
        elif ready:
            why = "Everybody is tenpai, so no points change hands."
        else:
            why = "Nobody is tenpai, so no points change hands."
        return [TextFigure(why), gains_grid(self.viewer, self.rules.seats, self.deltas)]

    def hints(self) -> Sequence[Hint]:
        if self.seats_in("nagashi"):
            return [hint("Like a win", say("Settle it as a {mangan} by tsumo, and nothing else."))]
        tenpai = hint("Tenpai", "One more tile would complete the hand. It needs no yaku.")
        total = self.rules.noten_penalty
        pot = hint("One pot", f"Those who are noten pay {total:,} to those who are not.")
        return [tenpai, pot] if self.hands else [pot]

    wrong_rules = WrongRules[Any, WrongAnswer]()

    @wrong_rules("settle 1,000 with each other player", "draw.payments")
    def noten_pays_1000_each(self) -> Iterator[WrongAnswer]:
        if len(self.tenpai) == 2 == len(self.rules.seats) - 2 and not self.seats_in("nagashi"):
            flat = 2000 if self.viewer in self.tenpai else -2000
            text = (
                f"That would move 4,000 points. The total is always {self.rules.noten_penalty:,}."
            )
            yield WrongAnswer({"change": flat}, text)

    @wrong_rules("count a hand with no yaku as noten", "draw.tenpai")
    def tenpai_needs_yaku(self) -> Iterator[WrongAnswer]:
        bare = [seat for seat in self.tenpai if self._yakuless(seat)]
        if bare and not self.seats_in("nagashi"):
            names = listed([seat.tile.name for seat in bare])
            counted_in = [seat for seat in self.tenpai if seat not in bare]
            text = f"That leaves out {names}. Tenpai needs no yaku."
            yield WrongAnswer(self._answer(counted_in), text)

    def lapses(self, answer: Answer) -> Collection[str]:
        found = self.hands and answer.get("tenpai") == self.key()["tenpai"]
        return {"draw.payments"} if found else self.needs()

    def _answer(self, tenpai: Sequence[Wind]) -> Answer:
        change = {"change": draw_deltas(tenpai, self.seats_in("nagashi"), self.rules)[self.viewer]}
        return {"tenpai": [s.value for s in tenpai] or ["none"], **change} if self.hands else change

    def _yakuless(self, seat: Wind) -> bool:
        """Whether an open hand has no yaku on any wait, in either round."""
        hand = self.hands.get(seat)
        if hand is None or hand.closed or not waiting_tiles(hand):
            return False
        wins = [
            Position(hand, tile, seat=seat, round=round)
            for tile in waiting_tiles(hand)
            for round in (Wind.EAST, Wind.SOUTH)
        ]
        return not any(reading_values(win, self.rules)[0].han_lines for win in wins)

    def _standing(self, seat: Wind) -> str:
        hand = self.hands[seat]
        if seat not in self.tenpai:
            short = max(shanten(hand, kinds=self.rules.kinds), 1)
            return f"Noten: {counted(short, 'tile')} from tenpai"
        bare = ", with no yaku" if self._yakuless(seat) else ""
        return say(
            "Tenpai on {waits}{no_yaku}",
            waits=pictured(waiting_tiles(hand)) or "a tile in its own meld",
            no_yaku=bare,
        )


class PaoQuestion(DrawDrill):
    """Who pays for the viewer's big three dragons."""

    task = "pao"

    @cached_property
    def liable(self) -> list[Liability]:
        melds = self.board.hand.melds
        laid = [melds[: n + 1] for n in range(len(melds))]
        return [found for so_far in laid for found in liabilities(so_far, self.viewer, self.rules)]

    @cached_property
    def deltas(self) -> Deltas:
        win = self.board.win
        discarder = None if win.tsumo else self.board.last.seat
        return win_deltas(self.rules.score(win), discarder, self.liable, self.rules)

    @property
    def text(self) -> str:
        if self.board.win.tsumo:
            return say("You win with {daisangen}, by tsumo. Who pays?")
        discarder = self.board.last.seat.tile.name
        return say("You win with {daisangen}, on {seat}’s discard. Who pays?", seat=discarder)

    def figures(self, revealed: bool = False) -> Sequence[Figure]:
        board = self.board
        calls = [
            say(
                "Call {n}: {tile} from {seat}",
                n=n,
                tile=meld.group.tile,
                seat=self.viewer.after(meld.source).tile.name,
            )
            for n, meld in enumerate(board.hand.melds, 1)
            if meld.group.tile in DRAGONS
        ]
        hand = HandFigure(board.win._replace(discards=()), facts=calls)
        return [self.board_heading(), seats(board), hand]

    def fields(self) -> Sequence[Field]:
        others = {seat.value: seat.tile.name for seat in Wind if seat is not self.viewer}
        return [ChoicesField("payers", "Paid by", others, help="Choose all who pay.")]

    def key(self) -> Answer:
        return {"payers": [seat.value for seat in Wind if self.deltas[seat] < 0]}

    def reasons(self) -> Sequence[Figure]:
        why = "The third dragon set was never called, so nobody is liable. It is paid as usual."
        if self.liable:
            share = "The liable player pays half, and the discarder half."
            if self.board.win.tsumo:
                share = "The liable player pays all of a tsumo."
            why = (
                f"{self.liable[0].seat.tile.name} fed your third dragon set with two already on "
                f"the table, and so is liable (pao). {share}"
            )
        return [TextFigure(why), gains_grid(self.viewer, self.rules.seats, self.deltas)]

    def hints(self) -> Sequence[Hint]:
        return [
            hint("Pao", say("Did one discard make the {yakuman} certain, for all to see? Whose?"))
        ]
