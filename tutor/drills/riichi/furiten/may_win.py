"""The question of the furiten drill, judged by the rules of play."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import Any

from tutor.drills.riichi.furiten.drill import FuritenDrill
from tutor.figures.basic import Figure, TextFigure, brief_waits
from tutor.figures.table import TurnsFigure, own_hand, river
from tutor.generator.riichi.viewer_hands import has_yaku
from tutor.questions.drill import Hint, hint
from tutor.questions.fields import Answer, ChoiceField, Field
from tutor.questions.wrong_rules import WrongAnswer, WrongRules
from tutor.rules.core.names import joined, listed
from tutor.rules.core.tiles import Tile
from tutor.rules.core.waits import discarded_waits, waiting_tiles
from tutor.rules.games.riichi.play.furiten import furiten_objection
from tutor.rules.games.riichi.play.winning import win_objection
from tutor.rules.games.riichi.scoring.catalogue import ALL_YAKU, HAN_NAMES
from tutor.rules.games.riichi.scoring.naming import say
from tutor.rules.play.objection import Objection

_ANSWERS = {
    "yes": "Yes",
    "furiten_discard": "No: furiten by my own discard",
    "furiten_temporary": "No: temporary furiten",
    "furiten_riichi": "No: furiten after riichi",
    "no_yaku": "No: no yaku",
}
_FIRST_TOPICS = ("furiten.discard", "furiten.other_wait", "furiten.called", "furiten.tsumo")


class MayWinQuestion(FuritenDrill):
    """Whether a tile that completes the hand may be won on."""

    task = "win"

    @cached_property
    def objection(self) -> Objection | None:
        return win_objection(self.board.win, self.rules, self.board.passed)

    @cached_property
    def waits(self) -> tuple[Tile, ...]:
        return waiting_tiles(self.board.win.hand)

    @cached_property
    def start(self) -> int:
        """The first turn that is shown: one of the viewer's own, no later than their riichi."""
        board = self.board
        own = board.turns_of(board.seat)
        recent = own[-self.data.get("rounds", 1) :][0] if own else 0
        return min(recent, max(board.passed_from - 1, 0))

    @cached_property
    def forgiven(self) -> tuple[Tile, ...]:
        """The waits that went by in the turns shown, but too early to count."""
        board = self.board
        early = board.turns[self.start : board.passed_from]
        gone = [turn.discard for turn in early if turn.discard and turn.seat is not board.seat]
        return discarded_waits(board.win.hand, gone)

    @cached_property
    def _own_discards_only(self) -> bool:
        """Whether it is for a learner who has met no other kind of furiten."""
        # In a real game the topic follows from the answer, so the choices must not follow it.
        if self.data.get("played"):
            return False
        early = self.data["topic"] in _FIRST_TOPICS and self.data.get("rounds", 1) == 1
        return early and not discarded_waits(self.board.win.hand, self.board.passed)

    @property
    def text(self) -> str:
        last, tile = self.board.last, self.board.offered
        if self.board.win.tsumo:
            return say("You draw {tile}. May you win on it?", tile=tile)
        if last.discard:
            return say(
                "{seat} discards {tile}. May you win on it?", seat=last.seat.tile.name, tile=tile
            )
        return say(
            "{seat} adds {tile} to a pon. May you win on it?", seat=last.seat.tile.name, tile=tile
        )

    def figures(self, revealed: bool = False) -> Sequence[Figure]:
        board = self.board
        lit = self.waits if revealed else ()
        own = [n for n, tile in enumerate(board.view.own.discards) if tile.plain in lit]
        recent = board.turns[self.start :]
        gone = [n for n, t in enumerate(recent[:-1]) if t.discard and t.discard.plain in lit]
        return [
            self.board_heading(),
            own_hand(board),
            river(board, board.seat, own),
            TurnsFigure(board.seat, recent, gone),
        ]

    def fields(self) -> Sequence[Field]:
        needless = {
            "furiten_temporary": self._own_discards_only,
            "furiten_riichi": not self.board.view.own.riichi,
        }
        offered = {id: text for id, text in _ANSWERS.items() if not needless.get(id)}
        return [ChoiceField("win", "May you win?", offered)]

    def key(self) -> Answer:
        return {"win": self.objection.id if self.objection else "yes"}

    def also_right(self) -> Collection[str]:
        return {self._ruling((), self.board.passed), self._ruling((), ())} - {"yes"}

    def reasons(self) -> Sequence[Figure]:
        hand = self.board.win.hand
        said = [self.objection.reason] if self.objection else list(self._why_allowed())
        return [TextFigure(joined([*said, *self._asides()])), brief_waits(hand)]

    def hints(self) -> Sequence[Hint]:
        where = (
            "Look for each of them among your own discards, and among the tiles that have gone by "
            "since your last turn or your riichi."
        )
        if self._own_discards_only:
            where = "Look for each of them among your own discards."
        return [
            hint("Find every wait", say("The hand waits on {waits}.", waits=listed(self.waits))),
            hint("Where to look", f"{where} Then check that this win has a yaku."),
        ]

    wrong_rules = WrongRules[Any, WrongAnswer]()

    @wrong_rules("think that furiten bars tsumo", "furiten.tsumo")
    def furiten_bars_tsumo(self) -> Iterator[WrongAnswer]:
        board, win = self.board, self.board.win
        found = furiten_objection(win.hand, win.discards, board.passed, board.moment.in_riichi)
        if win.tsumo and found:
            yield WrongAnswer({"win": found.id}, "You are furiten, but that bars only ron.")

    @wrong_rules("forget a discard once it is called", "furiten.called")
    def furiten_ignores_called(self) -> Iterator[WrongAnswer]:
        kept = [discard.tile for discard in self.board.view.own.river if not discard.called]
        text = "A discard is still yours after another player has called it."
        return self._if_it_differs(self._ruling(kept, self.board.passed), text)

    @wrong_rules("end furiten after riichi at the next turn", "furiten.riichi")
    def riichi_furiten_ends(self) -> Iterator[WrongAnswer]:
        board, own = self.board, self.board.win.discards
        since_turn = board.let_go(board.turns_of(board.seat)[-1]) if own else board.passed
        text = "Without riichi, your next turn would have ended it. After riichi, nothing does."
        return self._if_it_differs(self._ruling(own, since_turn), text)

    @wrong_rules("leave a wait with no yaku out of furiten", "furiten.no_yaku")
    def furiten_ignores_yakuless(self) -> Iterator[WrongAnswer]:
        if self.board.offered.plain in self._with_yaku:
            text = "A wait counts for furiten even if it would have given you no yaku."
            yield from self._if_it_differs(self._ruling_on(self._with_yaku), text)

    @wrong_rules("bar only the very tile that was let go", "furiten.other_wait")
    def furiten_same_tile_only(self) -> Iterator[WrongAnswer]:
        tile = self.board.offered.plain
        text = say(
            "You have not let {tile} itself go, but furiten on one wait bars them all.", tile=tile
        )
        return self._if_it_differs(self._ruling_on([tile]), text)

    @wrong_rules("keep temporary furiten all hand", "furiten.ended")
    def temporary_furiten_lasts(self) -> Iterator[WrongAnswer]:
        passed = (*self.board.passed, *self.forgiven)
        text = "You did let a wait go by, but that furiten ended with your next turn."
        return self._if_it_differs(self._ruling(self.board.win.discards, passed), text)

    def _if_it_differs(self, answer: str, text: str) -> Iterator[WrongAnswer]:
        """A wrong rule's answer about ron, unless it happens to be the right one."""
        if not self.board.win.tsumo and answer != self.key()["win"]:
            yield WrongAnswer({"win": answer}, text)

    def _ruling_on(self, waits: Collection[Tile]) -> str:
        """The answer if only these waits could make the hand furiten."""
        rows = (self.board.win.discards, self.board.passed)
        return self._ruling(*([tile for tile in row if tile.plain in waits] for row in rows))

    @cached_property
    def _with_yaku(self) -> list[Tile]:
        return [tile for tile in self.waits if has_yaku(self.board.win, tile, self.rules)]

    def _ruling(self, discards: Sequence[Tile], passed: Collection[Tile]) -> str:
        """The answer if only these tiles counted."""
        found = win_objection(self.board.win._replace(discards=tuple(discards)), self.rules, passed)
        return found.id if found else "yes"

    def _why_allowed(self) -> Iterator[str]:
        board, win = self.board, self.board.win
        riichi = board.view.own.riichi
        furiten = furiten_objection(win.hand, win.discards, board.passed, riichi)
        yield say("You wait on {waits}.", waits=listed(self.waits))
        if furiten:
            yield say(
                "You are furiten on {tiles}, but furiten never bars tsumo.",
                tiles=listed(furiten.tiles),
            )
        elif riichi:
            yield "No wait is among your discards, and none has gone by since your riichi."
        else:
            yield "No wait is among your discards, and none has gone by since your last turn."
        if self.forgiven and not furiten:
            gone = listed(self.forgiven)
            if riichi:
                yield say(
                    "{gone} went by before you declared riichi, and your next turn put that right.",
                    gone=gone,
                )
            else:
                yield say("{gone} went by earlier, and your next turn put that right.", gone=gone)
            if board.turns[board.passed_from - 1].calls:
                yield "A turn that begins with your own call counts as much as one with a draw."
        yaku = [
            say("{yaku}", yaku=HAN_NAMES[id]) for id in self.rules.score(win).yaku if id in ALL_YAKU
        ]
        yield say(
            "The win has yaku: {yaku}." if yaku[1:] else "The win has a yaku: {yaku}.",
            yaku=listed(yaku),
        )

    def _asides(self) -> Iterator[str]:
        board, found = self.board, self.objection
        own = board.win.discards
        if found and found.id == "furiten_discard":
            for n in board.view.own.called:
                if own[n].plain in found.tiles:
                    yield say("Your {own} was called, and it counts all the same.", own=own[n])
        if found and found.id != "no_yaku":
            if bare := tuple(tile for tile in found.tiles if tile not in self._with_yaku):
                yield say("{bare} would give you no yaku, but a wait is a wait.", bare=listed(bare))
            if board.last.discard is None:
                yield say("{Chankan} is ron, so furiten bars that too.")
        for n in board.turns_of(board.seat)[-1:]:
            turn = board.turns[n]
            if turn.drawn and turn.discard and turn.drawn is not turn.discard:
                before = waiting_tiles(board.win.hand.minus(turn.drawn).plus(turn.discard))
                yield say(
                    "Until you kept {drawn} you waited on {before}, but only the waits that "
                    "you have now count.",
                    drawn=turn.drawn,
                    before=listed(before),
                )
