"""Questions on what a hand may still do after riichi."""

from collections.abc import Iterator, Sequence
from typing import Any

from tutor.drills.riichi.declaration.drill import RiichiDrill
from tutor.figures.basic import Figure, TextFigure, WaitsFigure
from tutor.figures.table import own_hand, seats
from tutor.questions.drill import Hint, hint
from tutor.questions.fields import YES_OR_NO, Answer, ChoiceField, Field
from tutor.questions.wrong_rules import WrongAnswer, WrongRules
from tutor.rules.core.names import listed, say
from tutor.rules.core.notation import parse_tile
from tutor.rules.core.tiles import Tile
from tutor.rules.core.waits import waiting_tiles, waits
from tutor.rules.games.riichi.play.discards import discard_objection
from tutor.rules.games.riichi.play.kans import kan_objection
from tutor.rules.play.objection import Objection


class _AfterRiichi(RiichiDrill):
    """A yes-or-no question about one `tile`."""

    @property
    def tile(self) -> Tile:
        return parse_tile(self.data["tile"])

    def fields(self) -> Sequence[Field]:
        return [ChoiceField("allowed", "Allowed", YES_OR_NO)]

    def key(self) -> Answer:
        return {"allowed": "no" if self.objection else "yes"}


class RiichiKanQuestion(_AfterRiichi):
    """Whether a closed kan is allowed after riichi."""

    task = "kan"

    @property
    def objection(self) -> Objection | None:
        return kan_objection(self.board.hand, self.tile, self.board.moment, self.rules)

    @property
    def text(self) -> str:
        return say(
            "In riichi, you draw {offered}. May you declare a kan of {tile}?",
            offered=self.board.offered,
            tile=self.tile,
        )

    def figures(self, revealed: bool = False) -> Sequence[Figure]:
        return [self.board_heading(), own_hand(self.board)]

    def reasons(self) -> Sequence[Figure]:
        locked = self.board.hand.minus(self.board.offered)
        fine = say(
            "You have just drawn the fourth {tile}, and with the kan you still wait on "
            "{waits}. You may make it, but you need not.",
            tile=self.tile,
            waits=listed(waiting_tiles(locked)),
        )
        return [
            TextFigure(self.objection.reason if self.objection else fine),
            WaitsFigure(locked, waits(locked)),
        ]

    def hints(self) -> Sequence[Hint]:
        locked = self.board.hand.minus(self.board.offered)
        return [
            hint(
                "The test", "The kan must use the tile just drawn, and leave the waits as they are."
            ),
            hint(
                "Your waits",
                say(
                    "You wait on {waits}. Now try without any {tile}.",
                    waits=listed(waiting_tiles(locked)),
                    tile=self.tile,
                ),
            ),
        ]

    wrong_rules = WrongRules[Any, WrongAnswer]()

    @wrong_rules("allow any closed kan after riichi", "riichi.kan")
    def any_kan_in_riichi(self) -> Iterator[WrongAnswer]:
        if self.objection:
            yield WrongAnswer({"allowed": "yes"}, "Four alike is enough only before riichi.")

    @wrong_rules("allow no kan after riichi", "riichi.kan")
    def no_kan_in_riichi(self) -> Iterator[WrongAnswer]:
        if not self.objection:
            text = "Riichi locks the hand, but a closed kan that changes nothing is the exception."
            yield WrongAnswer({"allowed": "no"}, text)


class LockedHandQuestion(_AfterRiichi):
    """Whether a tile may be discarded."""

    task = "locked"

    @property
    def objection(self) -> Objection | None:
        return discard_objection(self.board.hand, self.tile, self.board.moment, self.rules)

    @property
    def text(self) -> str:
        return say(
            "You draw {offered}. May you discard {tile}?",
            offered=self.board.offered,
            tile=self.tile,
        )

    def figures(self, revealed: bool = False) -> Sequence[Figure]:
        board = self.board
        return [self.board_heading(), seats(board), own_hand(board)]

    def reasons(self) -> Sequence[Figure]:
        if self.objection:
            return [TextFigure(self.objection.reason)]
        if self.board.moment.in_riichi:
            return [
                TextFigure(
                    say(
                        "After riichi you discard the tile that you draw, and that is {tile}.",
                        tile=self.tile,
                    )
                )
            ]
        return [
            TextFigure(
                "Riichi locks only the hand of the player who declares it, and you have not."
            )
        ]

    def hints(self) -> Sequence[Hint]:
        return [
            hint("Whose riichi?", "Look at who has put down a stick, and at which tile is new.")
        ]
