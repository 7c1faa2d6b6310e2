"""Questions on declaring riichi, judged by the rules of play."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import Any

from tutor.drills.riichi.board_drill import ruling_step
from tutor.drills.riichi.declaration.drill import RiichiDrill
from tutor.figures.basic import Figure, GridFigure, StepsFigure, TextFigure, WaitsFigure
from tutor.figures.table import own_hand, river
from tutor.generator.riichi.viewer_hands import has_yaku
from tutor.questions.drill import Hint, hint
from tutor.questions.fields import Answer, ChoiceField, Field, codes, tile_choices
from tutor.questions.wrong_rules import WrongAnswer, WrongRules
from tutor.rules.core.hands import Hand
from tutor.rules.core.names import Sentence, listed
from tutor.rules.core.notation import pictured
from tutor.rules.core.position import Position
from tutor.rules.core.tiles import Tile
from tutor.rules.core.waits import discarded_waits, waiting_tiles, waits
from tutor.rules.games.riichi.play.declaration import riichi_discards, riichi_objection
from tutor.rules.games.riichi.scoring.naming import say
from tutor.rules.play.moment import Moment
from tutor.rules.play.objection import Objection

_ANSWERS = {
    "yes": "Yes",
    "riichi_open_hand": "No: the hand is open",
    "riichi_not_tenpai": "No: it cannot be tenpai",
    "no_yaku": "No: it has no yaku",
    "furiten": "No: it would be furiten",
    "riichi_no_points": "No: too few points",
    "riichi_too_late": "No: too few tiles left",
}


class _BeforeRiichi(RiichiDrill):
    """A question on a hand that has drawn, and is not yet in riichi."""

    @cached_property
    def moment(self) -> Moment:
        return self.board.moment._replace(
            points=self.data.get("points", self.rules.starting_points)
        )

    @cached_property
    def objection(self) -> Objection | None:
        return riichi_objection(self.board.hand, self.moment, self.rules)

    @cached_property
    def ready(self) -> dict[Tile, Hand]:
        """Each discard that allows riichi, and the hand that it leaves."""
        hand = self.board.hand
        return {t.plain: hand.minus(t) for t in riichi_discards(hand, self.moment, self.rules)}

    @cached_property
    def furiten(self) -> list[Tile]:
        """The discards that would leave the hand furiten."""
        own = self.board.view.own.discards
        return [tile for tile, left in self.ready.items() if discarded_waits(left, (*own, tile))]

    @property
    def findings(self) -> Collection[str]:
        if self.objection:
            return {self.objection.id}
        found = {"riichi", "several" if len(self.ready) > 1 else "one"}
        return found | {"furiten"} if self.furiten == list(self.ready) else found

    def figures(self, revealed: bool = False) -> Sequence[Figure]:
        board = self.board
        heading = self.board_heading(Points=f"{self.moment.points:,}")
        own = [river(board, board.seat)] if self.data.get("rivers") else []
        return [heading, own_hand(board), *own]

    def choices(self) -> list[Figure]:
        """What each discard would wait on."""
        if not self.ready:
            return []
        rows = [
            (
                Sentence(tile),
                Sentence(
                    pictured(waiting_tiles(left)) or "a tile that your own kan has used up",
                    " (furiten: allowed, but only tsumo can win)" if tile in self.furiten else "",
                ),
            )
            for tile, left in self.ready.items()
        ]
        first = next(iter(self.ready.values()))
        shapes = [WaitsFigure(first, waits(first))] if len(rows) == 1 and waits(first) else []
        return [GridFigure(("Discard", "And wait on"), rows), *shapes]


class DeclareQuestion(_BeforeRiichi):
    """Whether riichi is allowed."""

    task = "declare"

    @property
    def text(self) -> str:
        return say("You draw {offered}. May you declare riichi?", offered=self.board.offered)

    @cached_property
    def conditions(self) -> dict[str, Objection | None]:
        """Each condition on its own, with the others out of the way."""
        hand, moment = self.board.hand, self.moment
        closed = hand if hand.closed else Hand(hand.concealed)
        trials = {
            "riichi_open_hand": (hand, Moment()),
            "riichi_not_tenpai": (closed, Moment()),
            "riichi_no_points": (closed, Moment(points=moment.points)),
            "riichi_too_late": (closed, Moment(moment.tiles_left)),
        }
        found = {id: riichi_objection(*trial, self.rules) for id, trial in trials.items()}
        return {id: got if got and got.id == id else None for id, got in found.items()}

    def fields(self) -> Sequence[Field]:
        shown = {
            id: text for id, text in _ANSWERS.items() if id != "furiten" or self.data["rivers"]
        }
        return [ChoiceField("riichi", "Riichi", shown)]

    def key(self) -> Answer:
        return {"riichi": self.objection.id if self.objection else "yes"}

    def also_right(self) -> Collection[str]:
        return [id for id, objection in self.conditions.items() if objection]

    def reasons(self) -> Sequence[Figure]:
        moment, rules = self.moment, self.rules
        kan = "A closed kan keeps a hand closed."
        points = f"You have {moment.points:,}, which covers the deposit."
        met = (
            ("A closed hand", kan if self.board.hand.melds else "You have called no tile."),
            ("Tenpai", "A discard leaves you one tile from complete. You need no other yaku."),
            ("Points", points if rules.riichi_needs_points else "These rules ask for none."),
            (
                "Tiles in the wall",
                f"It has {moment.tiles_left}, which is enough under these rules.",
            ),
        )
        steps = [
            ruling_step(label, objection, why)
            for (label, why), objection in zip(met, self.conditions.values(), strict=True)
        ]
        return [StepsFigure(steps), *self.choices()]

    def hints(self) -> Sequence[Hint]:
        return [
            hint(
                "The conditions",
                "The hand must be closed, and tenpai after your discard. The rule set may also "
                "ask for points, and for tiles in the wall.",
            ),
            _SET_ASIDE,
        ]

    wrong_rules = WrongRules[Any, WrongAnswer]()

    @wrong_rules("declare riichi with an open hand", "riichi.closed")
    def riichi_when_open(self) -> Iterator[WrongAnswer]:
        if self.also_right() == ["riichi_open_hand"]:
            yield WrongAnswer({"riichi": "yes"}, "Tenpai is not enough: one call rules riichi out.")

    @wrong_rules("treat a closed kan as opening a hand", "riichi.closed_kan")
    def closed_kan_opens(self) -> Iterator[WrongAnswer]:
        if not self.objection and self.board.hand.melds:
            text = (
                "A closed kan lies on the table, but it took no discard: the hand is still closed."
            )
            yield WrongAnswer({"riichi": "riichi_open_hand"}, text)

    @wrong_rules("want another yaku before riichi", "riichi.tenpai")
    def riichi_needs_yaku(self) -> Iterator[WrongAnswer]:
        board = self.board
        hands = [Position(left, seat=board.seat, round=board.round) for left in self.ready.values()]
        if not all(has_yaku(p, tile, self.rules) for p in hands for tile in waiting_tiles(p.hand)):
            text = "Riichi is itself a yaku, so the hand needs no other."
            yield WrongAnswer({"riichi": "no_yaku"}, text)

    @wrong_rules("think that furiten bars riichi", "riichi.furiten")
    def furiten_bars_riichi(self) -> Iterator[WrongAnswer]:
        if self.furiten and self.data["rivers"]:
            text = "Furiten bars ron, not riichi. You may declare it, and win by tsumo."
            yield WrongAnswer({"riichi": "furiten"}, text)


class RiichiDiscardsQuestion(_BeforeRiichi):
    """The question of which discards allow riichi."""

    task = "discards"

    @property
    def text(self) -> str:
        return say(
            "You draw {offered}. With which discards may you declare riichi?",
            offered=self.board.offered,
        )

    def fields(self) -> Sequence[Field]:
        return [tile_choices("discards", "Discards", self.board.hand, "None")]

    def key(self) -> Answer:
        return {"discards": codes(self.ready)}

    def reasons(self) -> Sequence[Figure]:
        if self.objection:
            return [TextFigure(self.objection.reason)]
        return [
            TextFigure("Any discard that leaves you tenpai will do, however poor the wait."),
            *self.choices(),
        ]

    def hints(self) -> Sequence[Hint]:
        return [
            _SET_ASIDE,
            hint("Poor waits count", "However poor the wait, the hand is still tenpai."),
        ]

    wrong_rules = WrongRules[Any, WrongAnswer]()

    @wrong_rules("think that furiten bars riichi", "riichi.furiten")
    def furiten_bars_riichi(self) -> Iterator[WrongAnswer]:
        if self.furiten:
            text = say(
                "Discarding {tiles} is furiten, but riichi is allowed.",
                tiles=listed(tuple(self.furiten), "or"),
            )
            yield WrongAnswer({"discards": codes(self.ready.keys() - self.furiten)}, text)


_SET_ASIDE = hint(
    "Finding tenpai",
    say(
        "Set aside the finished sets. After one discard, would one more tile make four sets and a "
        "pair, or {chiitoitsu}?"
    ),
)
