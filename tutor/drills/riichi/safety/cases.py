"""Tables for the safety drill: a hidden hand in riichi, rivers that fit it, and a hand to fold."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from tutor.drills.riichi.safety.clues import ChooseClues, Clues
from tutor.generator.chance import DeadEnd, one_of
from tutor.generator.riichi.board_aims import BoardRequest
from tutor.generator.riichi.boards import BoardBuilder, onlooker
from tutor.generator.riichi.viewer_hands import ready_hand
from tutor.generator.search import find
from tutor.generator.shapes import within
from tutor.questions.question import Data
from tutor.rules.core.hands import HAND_SIZE, Hand, MeldType
from tutor.rules.core.notation import write_tiles
from tutor.rules.core.readings import WaitShape
from tutor.rules.core.shanten import TENPAI, shanten
from tutor.rules.core.tiles import HONOURS, KINDS, Tile, Wind, in_order
from tutor.rules.core.waits import waiting_tiles
from tutor.rules.table.board import Board, Turn
from tutor.rules.table.safety import ORPHANS_WAIT, Threat, is_safer, safest

_FEWEST_DRAWS = 20
_OFFERED = {"safe": 6, "safest": 5}
_MOST_HELD = 3
_FILLINGS = 5


@dataclass(frozen=True)
class SafetyScenario:
    """A safety question's plan: what it asks, and which clues the table gives."""

    task: Literal["safe", "waits", "safest"]
    choose_clues: ChooseClues
    wait: WaitShape | None = None
    """The wait of the hidden hand, where that matters."""
    passing: bool = True
    """Whether the learner knows about the tiles that have passed since the riichi."""

    def __call__(self, request: BoardRequest) -> Data:
        rng = request.rng
        pairs = self.wait is WaitShape.SINGLE and rng.random() < 0.5
        hidden = ready_hand(request, wait=self.wait, patterns=("chiitoitsu",) * pairs).hand
        clues = self.choose_clues(rng, waiting_tiles(hidden))
        if self.task == "safest" and _open_to_an_edge_wait(clues):
            raise DeadEnd
        table = _RiichiTable(request, hidden, clues)
        if self.task == "safe":
            table.hold_discarded()
        board = table.deal(nothing_safer=self.task == "safest")
        threat = table.threat(board)
        fair = [
            tile
            for tile in dict.fromkeys(tile.plain for tile in board.concealed)
            if self._is_fair(threat, clues, tile)
        ]
        if clues.tile not in fair:
            raise DeadEnd
        return {
            "form": self.task,
            **board.write(),
            "dora": table.indicator.code,
            "rival": table.rival.value,
            "hands": {table.rival.value: {"hand": write_tiles(table.hidden)}},
            "tiles": write_tiles(sorted(self._offered(rng, board, threat, clues.tile, fair))),
        }

    def _is_fair(self, threat: Threat, clues: Clues, tile: Tile) -> bool:
        """Whether the tile can be judged with what the learner has been taught."""
        if self.task == "safe" and not threat.is_safe(tile):
            return True
        reasons = {
            wait.ruled_out.reason
            for wait in threat.waits_on(tile)
            if wait.ruled_out and wait.shape is not ORPHANS_WAIT
        }
        counted = bool(reasons & {"kabe", "copies"})
        return (clues.counts or not counted) and (self.passing or "passed" not in reasons)

    def _offered(
        self, rng: Random, board: Board, threat: Threat, tile: Tile, fair: Sequence[Tile]
    ) -> list[Tile]:
        if self.task == "waits":
            return [tile]
        others = [other for other in rng.sample(fair, len(fair)) if other is not tile]
        discarded = {turn.discard.plain for turn in board.turns if turn.discard}
        # The tiles that look safe make the best question.
        others.sort(key=lambda other: other not in discarded and other not in HONOURS)
        if self.task == "safest":
            waits = {held.plain: threat.open_waits(held) for held in board.concealed}
            if tile not in safest(waits):
                raise DeadEnd
            others = [other for other in others if is_safer(waits[tile], waits[other])]
        wanted = _OFFERED[self.task] - 1
        if len(others) < wanted:
            raise DeadEnd
        return [tile, *others[: wanted - 1], others[-1]]


class _RiichiTable:
    """Lays out the clues with the tiles of one set. Any step may raise `DeadEnd`."""

    def __init__(self, request: BoardRequest, hidden: Hand, clues: Clues) -> None:
        self.rng, self.clues = request.rng, clues
        waits = waiting_tiles(hidden)
        planted = (*clues.river, *clues.passed, *clues.early, *clues.shown)
        # The hidden hand is never furiten.
        if {*waits} & {*clues.river, *clues.passed, *[clues.tile] * clues.called}:
            raise DeadEnd
        self._reserved = {clues.tile, *planted, *clues.kept_out}
        viewer = onlooker(self.rng)
        self._builder = BoardBuilder(self.rng, request.rules, viewer, {*waits, *self._reserved})
        self.rival = self.rng.choice(self._builder.others)
        self.hidden = in_order(map(self._builder.take, hidden.concealed))
        self._held = [self._builder.take(clues.tile)]
        river, passed, early, shown = (
            [self._builder.take(tile) for tile in tiles]
            for tiles in (clues.river, clues.passed, clues.early, clues.shown)
        )
        self.rng.shuffle(shown)
        if shown and self.rng.random() < 0.2:
            self.indicator = shown.pop()
        else:
            self.indicator = self._builder.supply.draw(lambda tile: tile not in self._reserved)
        self._held += [shown.pop() for _ in range(self.rng.randint(0, (len(shown) + 1) // 2))]
        self._calls()
        self._board = self._builder.finish(
            [Turn(viewer.seat)], riichi=[self.rival], fewest_draws=_FEWEST_DRAWS
        )
        self._turns = list(self._board.turns)

        own = self._board.turns_of(self.rival)
        declared = next(n for n in own if self._turns[n].riichi)
        others = [n for n in range(1, len(self._turns) - 1) if n not in own]
        self._plant(river, own)
        self._plant(passed, [n for n in others if n > declared])
        self._plant([*early, *shown], [n for n in others if n < declared])

    def hold_discarded(self) -> None:
        """Gives the viewer a few tiles that are also in the rivers, safe or not."""
        for turn in self.rng.sample(self._turns[:-1], 4):
            if turn.discard and self._room_for(turn.discard.plain):
                self._held.append(self._builder.take(turn.discard.plain))

    def deal(self, nothing_safer: bool) -> Board:
        """The board, once the viewer's hand is filled up. That hand is not ready."""
        pool = [tile for tile in KINDS if self._room_for(tile)]
        if nothing_safer:
            threat = self.threat(self._with(self._held))
            own = threat.open_waits(self.clues.tile)
            pool = [tile for tile in pool if is_safer(own, threat.open_waits(tile))]
        kinds = find(
            lambda: self._filled(pool),
            lambda kinds: shanten(Hand(in_order(kinds))) > TENPAI,
            otherwise=DeadEnd(),
            most=_FILLINGS,
        )
        self._held += map(self._builder.supply.take, kinds[len(self._held) :])
        return self._with(self._held)

    def threat(self, board: Board) -> Threat:
        return threat_on(board, self.rival, [self.indicator])

    def _room_for(self, tile: Tile) -> int:
        """How many more of this kind the viewer may be given."""
        if tile in self._reserved:
            return 0
        held = [other.plain for other in self._held].count(tile)
        return min(self._builder.supply.left(tile), max(_MOST_HELD - held, 0))

    def _filled(self, pool: Sequence[Tile]) -> list[Tile]:
        """The kinds that the viewer holds, and then enough from the pool for a whole hand."""
        kinds = [tile.plain for tile in self._held]
        free = [tile for tile in pool for _ in range(self._room_for(tile))]
        while len(kinds) <= HAND_SIZE:
            # Players keep tiles that go together.
            near = [tile for tile in within(kinds[-1], 2) if tile in free]
            kinds.append(one_of(self.rng, near if near and self.rng.random() < 0.6 else free))
            free.remove(kinds[-1])
        return kinds

    def _with(self, held: Sequence[Tile]) -> Board:
        last = self._turns[-1]._replace(drawn=self.rng.choice(held))
        return replace(self._board, concealed=in_order(held), turns=(*self._turns[:-1], last))

    def _calls(self) -> None:
        if not self.clues.called:
            self._builder.bystanders(1, but=[self.rival])
        elif self.rival.after() is self._builder.seat:
            raise DeadEnd
        else:
            self._builder.call(self.rival.after(), MeldType.CHI, self.clues.tile, self.rival)

    def _plant(self, tiles: Sequence[Tile], places: Collection[int]) -> None:
        turns = self._turns
        free = [n for n in places if not turns[n].meld and not turns[n + 1].calls]
        if len(free) < len(tiles):
            raise DeadEnd
        for n, tile in zip(self.rng.sample(free, len(tiles)), tiles, strict=True):
            turns[n] = turns[n]._replace(discard=tile)


def _open_to_an_edge_wait(clues: Clues) -> bool:
    """Whether the clues are about a 3 or a 7 that has not passed.

    Only other 3s and 7s are less safe than that, and they are seldom enough to fill a hand.
    """
    tile = clues.tile
    return tile.rank in (3, 7) and tile not in (*HONOURS, *clues.river, *clues.passed)


def threat_on(board: Board, rival: Wind, indicators: Sequence[Tile]) -> Threat:
    """What the viewer of a board knows about a riichi. A board has no indicators of its own."""
    view = board.view._replace(indicators=tuple(indicators))
    return Threat.of(view, view.deal.player(rival))
