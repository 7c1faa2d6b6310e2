"""A game is its seed and its actions: everything else is worked out from them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from enum import StrEnum
from typing import Any, NamedTuple

from tutor.rules.core.tiles import Wind
from tutor.rules.play.actions import Action, Move, read_action
from tutor.rules.play.deal import GameStatus, Standing
from tutor.rules.play.objection import Illegal, Objection
from tutor.rules.play.play_rules import play_rules
from tutor.rules.play.state import Table
from tutor.rules.records.hand_records import read_rules, write_rules
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.table.bots import choose
from tutor.rules.table.referee import act, begin
from tutor.rules.table.scene import Scene
from tutor.rules.table.view import View, view


class Length(StrEnum):
    HAND = "hand"
    EAST = "east"
    HALF = "half"


class Game(NamedTuple):
    seed: str
    """The seed of the walls. It gives away every hidden tile, so keep it from the players."""
    length: Length
    scene: Scene | None
    """The scene that sets up the first hand, if there is one."""
    actions: tuple[Action, ...]
    tables: tuple[Table, ...]
    """Each hand as it ended, and last the one in play."""
    first_format_hands: int = 0
    """How many hands had been dealt when the game was last saved in the first format."""

    @classmethod
    def start(
        cls, rules: RuleSet, seed: str, length: Length = Length.HAND, scene: Scene | None = None
    ) -> Game:
        first = (scene or Scene()).table(rules, f"{seed}/0")
        return cls(seed, length, scene, (), (first,))

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> Game:
        """The game that `as_record` wrote."""
        scene = Scene(**record["scene"]) if record.get("scene") else None
        game = cls.start(read_rules(record), record["seed"], Length(record["length"]), scene)
        actions = [*map(read_action, record["actions"])]
        dealt = 1 + len(_deals(actions))
        return game._with_first_format(record.get("first_format_hands", dealt)).play_all(actions)

    def _with_first_format(self, hands: int) -> Game:
        """The same new game, with this many hands to be refereed as the first format's were."""
        first = self.table._replace(first_format=hands > 0)
        return self._replace(tables=(first,), first_format_hands=hands)

    def _restarted(self) -> Game:
        game = Game.start(self.table.rules, self.seed, self.length, self.scene)
        return game._with_first_format(self.first_format_hands)

    def as_record(self) -> dict[str, Any]:
        return {
            **write_rules(self.table.rules),
            "seed": self.seed,
            "length": self.length.value,
            "scene": self.scene and asdict(self.scene),
            "actions": [str(action) for action in self.actions],
            "first_format_hands": self.first_format_hands,
        }

    @property
    def table(self) -> Table:
        return self.tables[-1]

    @property
    def over(self) -> bool:
        return self.status.over

    @property
    def status(self) -> GameStatus:
        table, outcome = self.table, self.table.outcome
        if not outcome:
            return GameStatus.HANDS_LEFT
        if self.length is Length.HAND:
            return GameStatus.ONE_HAND_PLAYED
        last_round = Wind.EAST if self.length is Length.EAST else Wind.SOUTH
        return play_rules(table.rules).game_status(table, last_round)

    @property
    def standings(self) -> tuple[Standing, ...]:
        return play_rules(self.table.rules).standings(self.table)

    def play(self, action: Action) -> Game:
        """The game after an action. Raises `Illegal`. Between hands, `next_hand` deals again."""
        if action.move is Move.NEXT_HAND and self.table.outcome:
            if self.over:
                raise Illegal(Objection("game_over", "The game is over."))
            play = play_rules(self.table.rules)
            dealt = play.deal(f"{self.seed}/{len(self.tables)}")
            table = begin(play.rules, play.next_deal(self.table), *dealt)
            first_format = len(self.tables) < self.first_format_hands
            tables = (*self.tables, table._replace(first_format=first_format))
        else:
            tables = (*self.tables[:-1], act(self.table, action))
        return self._replace(actions=(*self.actions, action), tables=tables)

    def play_all(self, actions: Iterable[Action]) -> Game:
        game = self
        for action in actions:
            game = game.play(action)
        return game

    def play_bots(
        self, people: Collection[int] = (), bot: Callable[[View], Action] = choose
    ) -> Game:
        """Let bots play the other seats until only `people` can act, or the hand ends."""
        game = self
        while bots := [player for player in game.table.waiting if player not in people]:
            game = game.play(bot(view(game.table, bots[0])))
        return game

    def steps(self, number: int) -> Iterator[tuple[Action | None, Table]]:
        """One hand again, from its deal: each action, and the table after it."""
        deals = _deals(self.actions)
        first, end = [0, *deals][number], [*deals, len(self.actions)][number]
        if number:
            game = self._replace(actions=self.actions[:first], tables=self.tables[:number])
        else:
            game = self._restarted()
            yield None, game.table
        for action in self.actions[first:end]:
            game = game.play(action)
            yield None if action.move is Move.NEXT_HAND else action, game.table

    def take_back(self, player: int) -> Game:
        """The game just before the player's last action, or as it is if they have made none."""
        own = [n for n, action in enumerate(self.actions) if action.player == player]
        if not own:
            return self
        kept = self.actions[: own[-1]]
        deals = _deals(kept)
        if not deals:
            return self._restarted().play_all(kept)
        # The earlier hands need not be played again.
        before = self._replace(actions=kept[: deals[-1]], tables=self.tables[: len(deals)])
        return before.play_all(kept[deals[-1] :])


def _deals(actions: Sequence[Action]) -> list[int]:
    """The places of the actions that deal a new hand."""
    return [n for n, action in enumerate(actions) if action.move is Move.NEXT_HAND]
