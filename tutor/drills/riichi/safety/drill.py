"""Read a table with a riichi, and say what a discard can still deal into."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import ClassVar

from tutor.drills.riichi.board_drill import BoardDrill
from tutor.drills.riichi.safety import clues
from tutor.drills.riichi.safety.cases import SafetyScenario, threat_on
from tutor.drills.riichi.safety.mistakes import BELIEFS, Belief, TableWithRiichi
from tutor.figures.basic import Figure, TextFigure
from tutor.figures.safety import threat_figure
from tutor.figures.table import ShowdownFigure, own_hand
from tutor.generator.riichi.board_aims import BoardAim, Case
from tutor.questions.drill import Hint, hint
from tutor.questions.fields import Answer
from tutor.questions.question import Level
from tutor.questions.verdict import PredictedAnswer
from tutor.rules.core.names import Name, listed, say
from tutor.rules.core.notation import parse_tiles
from tutor.rules.core.readings import WaitShape
from tutor.rules.core.tiles import Tile, Wind
from tutor.rules.core.waits import waiting_tiles
from tutor.rules.records.hand_records import read_position
from tutor.rules.table.safety import ORPHANS_WAIT, Threat

_AIMS = {
    "safety.genbutsu": BoardAim(
        Name("A player’s own discards", "genbutsu", "現物"),
        1,
        [
            Case(SafetyScenario("safe", clues.genbutsu, passing=False), weight=3),
            Case(SafetyScenario("safe", clues.called_genbutsu, passing=False)),
            Case(SafetyScenario("safe", clues.too_early, passing=False)),
            Case(SafetyScenario("safest", clues.genbutsu, passing=False)),
        ],
    ),
    "safety.passed": BoardAim(
        Name("Tiles passed since the riichi"),
        2,
        [
            Case(SafetyScenario("safe", clues.passed), weight=3),
            Case(SafetyScenario("safe", clues.too_early)),
            Case(SafetyScenario("safest", clues.passed)),
        ],
    ),
    "safety.suji": BoardAim(
        Name("Suji", "suji", "筋"),
        3,
        [
            Case(SafetyScenario("waits", clues.suji), weight=2),
            Case(SafetyScenario("waits", clues.false_suji)),
            Case(SafetyScenario("safest", clues.suji), weight=2),
        ],
    ),
    "safety.half_suji": BoardAim(
        Name("Suji for a 4, 5 or 6"),
        3,
        [
            Case(SafetyScenario("waits", clues.half_suji), weight=2),
            Case(SafetyScenario("waits", clues.double_suji), weight=2),
            Case(SafetyScenario("safest", clues.double_suji)),
        ],
    ),
    "safety.suji_trap": BoardAim(
        Name("What suji leaves open"),
        3,
        [
            Case(SafetyScenario("waits", clues.trap, WaitShape.CLOSED)),
            Case(SafetyScenario("waits", clues.trap, WaitShape.EDGE)),
            Case(SafetyScenario("waits", clues.trap, WaitShape.TWO_PAIRS)),
            Case(SafetyScenario("safe", clues.trap, WaitShape.CLOSED)),
        ],
    ),
    "safety.kabe": BoardAim(
        Name("Kabe", "kabe", "壁"),
        4,
        [
            Case(SafetyScenario("waits", clues.kabe), weight=2),
            Case(SafetyScenario("waits", clues.broken_kabe)),
            Case(SafetyScenario("safest", clues.kabe), weight=2),
        ],
    ),
    "safety.honours": BoardAim(
        Name("Honours by the number seen"),
        4,
        [
            Case(SafetyScenario("waits", clues.honour)),
            Case(SafetyScenario("waits", clues.honour, WaitShape.SINGLE)),
            Case(SafetyScenario("safest", clues.rare_honour), weight=2),
        ],
    ),
    "safety.counted": BoardAim(
        Name("Safe by counting"),
        5,
        [
            Case(SafetyScenario("safe", clues.last_honour)),
            Case(SafetyScenario("safe", clues.dead_honour)),
            Case(SafetyScenario("safe", clues.walled_in)),
            Case(SafetyScenario("waits", clues.last_honour)),
            Case(SafetyScenario("waits", clues.dead_honour)),
        ],
    ),
    "safety.fold": BoardAim(
        Name("Folding", "betaori", "ベタオリ"),
        5,
        [
            Case(SafetyScenario("safest", choose_clues))
            for choose_clues in (clues.passed, clues.suji, clues.kabe, clues.rare_honour)
        ],
    ),
}


class SafetyDrill(BoardDrill):
    """A question has the `rival` in riichi, their hand, the `dora` and the `tiles` to judge."""

    kind = "safety"
    title = "Safe tiles"
    blurb = "Another player is in riichi. Read the table, and find the discards that are safe."
    emblem = "147p"
    levels: ClassVar[Mapping[Level, str]] = {
        1: "A player’s own discards",
        2: "Tiles passed since the riichi",
        3: "Suji and its traps",
        4: "Kabe and honours",
        5: "Safe by counting, and folding",
    }
    aims = _AIMS
    mistakes = BELIEFS.mistakes

    @cached_property
    def rival(self) -> Wind:
        return Wind(self.data["rival"])

    @property
    def rival_name(self) -> str:
        return self.rival.tile.name

    @cached_property
    def tiles(self) -> tuple[Tile, ...]:
        return parse_tiles(self.data["tiles"])

    @cached_property
    def indicators(self) -> tuple[Tile, ...]:
        return parse_tiles(self.data.get("dora", ""))

    @cached_property
    def threat(self) -> Threat:
        return threat_on(self.board, self.rival, self.indicators)

    @abstractmethod
    def judged(self) -> Sequence[Figure]:
        """How safe each tile is, and why."""

    @abstractmethod
    def answers_under(self, belief: Belief) -> Iterator[tuple[Answer, Tile]]:
        """Each wrong answer that the belief leads to, and a tile that it misjudges."""

    def highlighted(self) -> Sequence[Tile]:
        """The tiles that the verdict is about. The table then marks what makes them safe."""
        return [tile for tile in self.tiles if self.threat.is_safe(tile)]

    def figures(self, revealed: bool = False) -> Sequence[Figure]:
        proofs = {
            wait.ruled_out.tile
            for tile in (self.highlighted() if revealed else ())
            for wait in self.threat.waits_on(tile)
            if wait.ruled_out and (wait.shape is not ORPHANS_WAIT or self.threat.is_safe(tile))
        }
        table = threat_figure(self.board, self.rival, self.indicators, proofs)
        return [table, own_hand(self.board)]

    def reasons(self) -> Sequence[Figure]:
        hidden = read_position(self.data["hands"][self.rival.value]).hand
        note = say("waits on {waits}", waits=listed(waiting_tiles(hidden)))
        return [
            *self.judged(),
            TextFigure(
                f"This was {self.rival_name}’s hand. You could not see it, so the answer depends "
                "only on the tiles in view."
            ),
            ShowdownFigure({self.rival: hidden}, self.board.seat, {self.rival: note}),
        ]

    def hints(self) -> Sequence[Hint]:
        name = self.rival_name
        steps = [
            (1, "Their own discards", f"{name} cannot win on a tile in {name}’s own row."),
            (2, "Since the riichi", f"{name} cannot win on a boxed tile, in any row."),
            (
                3,
                "Three away",
                "A two-sided wait wins on two tiles, three apart. If one of them is safe in those "
                "ways, that wait cannot win on the other.",
            ),
            (
                4,
                "Count",
                f"{name} cannot hold a tile that you can see. Count the rivers, the melds, the "
                "dora indicator and your own hand.",
            ),
        ]
        level = self.aims[self.data["topic"]].level
        return [hint(title, text) for first, title, text in steps if first <= level]

    def predicted_answers(self) -> Iterator[PredictedAnswer]:
        for mistake, belief in BELIEFS.applied(
            TableWithRiichi(self.board, self.rival, self.threat)
        ):
            for answer, tile in self.answers_under(belief):
                text = say(belief.correction, rival=self.rival_name, tile=tile)
                yield PredictedAnswer(mistake, answer, text)
