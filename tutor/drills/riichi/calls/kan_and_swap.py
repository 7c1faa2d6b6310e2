"""Questions on one's own turn: making a kan, and the discard after a call."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import Any

from tutor.drills.riichi.board_drill import ruling_step
from tutor.drills.riichi.calls.drill import CallsDrill
from tutor.figures.basic import Figure, StepsFigure, TextFigure
from tutor.figures.table import own_hand, seats
from tutor.questions.drill import Hint, hint
from tutor.questions.fields import Answer, ChoicesField, Field, codes, tile_choices
from tutor.questions.wrong_rules import WrongAnswer, WrongRules
from tutor.rules.core.hands import Meld, MeldType
from tutor.rules.core.names import Sentence, say
from tutor.rules.core.notation import pictured
from tutor.rules.core.tiles import Tile
from tutor.rules.games.riichi.play.discards import discard_objection
from tutor.rules.games.riichi.play.kans import kan_objection
from tutor.rules.play.melds import own_kan, own_tiles
from tutor.rules.play.objection import Objection

_OWN_KANS = {"closed_kan": "A closed kan", "added_kan": "An added kan"}


class OwnKanQuestion(CallsDrill):
    """Which kan a player may make on their own turn."""

    task = "own_kan"

    @cached_property
    def kans(self) -> dict[Meld, Objection | None]:
        hand, moment = self.board.hand, self.board.moment
        found = [kan for tile in hand.concealed if (kan := own_kan(hand, tile))]
        return {kan: kan_objection(hand, kan.group.tile, moment, self.rules) for kan in found}

    @property
    def text(self) -> str:
        last = self.board.last
        if last.meld:
            return f"You have just called {last.meld.type.label}. Which kan may you declare now?"
        return say("You draw {drawn}. Which kan may you declare now?", drawn=last.drawn)

    @property
    def findings(self) -> Collection[str]:
        return {found.id if found else kan.type for kan, found in self.kans.items()} or {"no_kan"}

    def figures(self, revealed: bool = False) -> Sequence[Figure]:
        board = self.board
        return [self.board_heading(), seats(board), own_hand(board)]

    def fields(self) -> Sequence[Field]:
        return [ChoicesField("kans", "You may declare", {**_OWN_KANS, "none": "No kan"})]

    def key(self) -> Answer:
        allowed = {kan.type for kan, found in self.kans.items() if not found}
        return {"kans": [id for id in _OWN_KANS if id in allowed] or ["none"]}

    def reasons(self) -> Sequence[Figure]:
        if not self.kans:
            board = self.board
            found = kan_objection(board.hand, board.offered, board.moment, self.rules)
            return [TextFigure(found.reason)] if found else []
        steps = [
            ruling_step(
                Sentence(_OWN_KANS[kan.type], ": ", pictured(kan.tiles)),
                found,
                _why_kan(kan),
            )
            for kan, found in self.kans.items()
        ]
        return [StepsFigure(steps)]

    def hints(self) -> Sequence[Hint]:
        return [
            hint(
                "Two kans need no discard",
                "A closed kan is four alike from your concealed tiles. An added kan is the fourth "
                "tile put on your own pon.",
            ),
            hint(
                "Look at every tile",
                "The fourth tile need not be the one just drawn. A kan also needs the right "
                "moment, and a replacement tile to draw.",
            ),
        ]


class SwapQuestion(CallsDrill):
    """What may not be discarded straight after a call."""

    task = "swap"

    @cached_property
    def banned(self) -> dict[Tile, Objection]:
        hand, moment = self.board.hand, self.board.moment
        found = {t.plain: discard_objection(hand, t, moment, self.rules) for t in hand.concealed}
        return {tile: objection for tile, objection in found.items() if objection}

    @property
    def call(self) -> Meld:
        assert self.board.last.meld
        return self.board.last.meld

    @property
    def text(self) -> str:
        call = self.call
        return say(
            "You call {call} on {called} with {own}. Which tiles may you not discard now?",
            call=call.type.label,
            called=call.called,
            own=pictured(own_tiles(call)),
        )

    def figures(self, revealed: bool = False) -> Sequence[Figure]:
        return [self.board_heading(), own_hand(self.board)]

    def fields(self) -> Sequence[Field]:
        return [tile_choices("banned", "Banned discards", self.board.hand, "None is banned")]

    def key(self) -> Answer:
        return {"banned": codes(self.banned)}

    def reasons(self) -> Sequence[Figure]:
        if self.banned:
            return [TextFigure(objection.reason) for objection in self.banned.values()]
        if self.rules.swap_calling:
            return [TextFigure("These rules allow swap calling, so you may discard any tile.")]
        own = pictured(own_tiles(self.call))
        return [
            TextFigure(
                say("No tile left in your hand makes a set with {own}, so none is a swap.", own=own)
            )
        ]

    def hints(self) -> Sequence[Hint]:
        own = pictured(own_tiles(self.call))
        return [
            hint(
                "Swap calling", "It is calling a set that you already had, and discarding its tile."
            ),
            hint(
                "Where to look",
                say("Which tiles still in your hand would make a set with {own}?", own=own),
            ),
        ]

    wrong_rules = WrongRules[Any, WrongAnswer]()

    @wrong_rules("ban only the called tile after a chi", "calls.swap")
    def swap_same_tile_only(self) -> Iterator[WrongAnswer]:
        called = self.call.called
        same = [tile for tile in self.banned if called and tile is called.plain]
        for other in self.banned.keys() - same:
            own = pictured(own_tiles(self.call))
            text = say(
                "The ban covers the other end too: {other} also makes a sequence with {own}.",
                other=other,
                own=own,
            )
            yield WrongAnswer({"banned": codes(same)}, text)


def _why_kan(kan: Meld) -> str:
    if kan.type is MeldType.CLOSED_KAN:
        return "All four are among your concealed tiles. A closed kan does not open a hand."
    return say(
        "You have a pon of {tile} and hold the fourth, so you may add it.", tile=kan.group.tile
    )
