"""A set scene: a stacked wall, a goal, and a line of play with a few words at each move."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from tutor.rules.core.errors import Invalid, Refusal
from tutor.rules.core.hands import Hand
from tutor.rules.games.registry import DEFAULT
from tutor.rules.play.actions import Action, read_action
from tutor.rules.play.endings import End
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.table.bots import passive
from tutor.rules.table.game import Game
from tutor.rules.table.scene import Scene
from tutor.rules.table.view import View, view

DRAW = "draw"
"""A step of a guided scene. The referee has already dealt the tile, which this step shows."""
# How many moves more than the solution's a learner may take.
_LEEWAY = 3
_ASTRAY = "That is not the move that the guide had in mind. Play on, or take it back."


class Cue(NamedTuple):
    """One move of a scene's solution, and what the guide says before it."""

    say: str
    move: str
    hint: str = ""
    """In a guided scene, what to say after a wrong move. Until then the move is not pointed at."""


class Detour(NamedTuple):
    """A wrong line, which must miss the goal, and the words for a learner who takes it."""

    moves: Sequence[str]
    say: str


class SceneProgress(NamedTuple):
    game: Game
    since: int
    """How many events there were before the last move."""
    state: Literal["playing", "done", "missed"]
    words: str
    expected: Action | None = None
    cue: Cue | None = None


@dataclass(frozen=True)
class SetScene:
    """A `Scene` with a goal and a guide, as a file of `content/scenes` writes it."""

    slug: str
    title: str
    blurb: str
    emblem: str
    goal: str
    needs: Sequence[str]
    """The facts that make up the goal: see `_facts`."""
    closing: str
    table: Scene
    cues: Sequence[Cue]
    detours: Sequence[Detour]
    coach: str = "full"
    """How much the coach says.

    `warnings` leaves out the outlook, whose words are not for beginners. `guide` leaves out the
    coach and the scores, and takes no move but the cue's.
    """
    terms: str = ""
    """The ids of the glossary terms that it and its coach use, with spaces between."""
    rules: RuleSet = DEFAULT

    @property
    def guided(self) -> bool:
        return self.coach == "guide"

    @property
    def solution(self) -> list[str]:
        return [cue.move for cue in self.cues]

    @cached_property
    def dealt(self) -> Hand:
        return self.table.table(self.rules, self.slug).dealt[self.table.player].hand

    def action(self, move: str) -> Action:
        return read_action(f"{self.table.player} {move}")

    def written(self, move: str) -> str:
        """The one way to write a move."""
        return move if self.guided and move == DRAW else self.action(move).words

    def after(self, moves: Sequence[str]) -> SceneProgress:
        """Where the learner's moves lead. Raises `Refusal` for one that cannot be played."""
        player, since, facts = self.table.player, 0, set[str]()
        game = Game.start(self.rules, self.slug, scene=self.table).play_bots([player], passive)
        made = [*map(self.written, moves[: len(self.cues) + _LEEWAY])]
        line = [*map(self.written, self.solution)]
        on_line = made == line[: len(made)]
        if self.guided and not on_line:
            raise Invalid("This scene takes only the moves that its guide asks for.")
        for move in made:
            facts.update(_facts(view(game.table, player)))
            since = len(game.table.events)
            if move != DRAW:
                game = game.play(self.action(move)).play_bots([player], passive)
        facts.update(_facts(view(game.table, player)))
        if facts.issuperset(self.needs):
            return SceneProgress(game, since, "done", self.closing)
        if on_line and len(made) < len(line):
            cue = self.cues[len(made)]
            expected = None if cue.move == DRAW else self.action(cue.move)
            return SceneProgress(game, since, "playing", cue.say, expected, cue)
        for detour in self.detours:
            if made == [*map(self.written, detour.moves)]:
                return SceneProgress(game, since, "missed", detour.say)
        if game.over or len(made) == len(line) + _LEEWAY:
            return SceneProgress(game, since, "missed", "The chance has gone by.")
        return SceneProgress(game, since, "playing", _ASTRAY)

    def faults(self) -> Iterator[str]:
        """What is wrong with the scene as it is written."""
        try:
            if self.after(self.solution).state != "done":
                yield "its cues do not reach the goal"
            if self.after(self.solution[:-1]).state != "playing":
                yield "it ends before its last cue"
            if not self.detours and not self.guided:
                yield "it has no wrong line"
            for detour in self.detours:
                if self.after(detour.moves).state != "missed":
                    yield f"the wrong line “{', '.join(detour.moves)}” does not miss the goal"
        except Refusal as refusal:
            yield str(refusal)


def _facts(seen: View) -> Iterator[str]:
    """What is true of the learner just now."""
    yield from (f"meld:{made.type}" for made in seen.hand.melds)
    if seen.barred_win:
        yield f"barred:{seen.barred_win.id}"
    if outcome := seen.outcome:
        if outcome.end is End.EXHAUSTIVE and seen.player in outcome.shown:
            yield "tenpai_at_draw"
        for winner in outcome.winners:
            if winner.player == seen.player:
                yield from ("win", "tsumo" if winner.source == winner.player else "ron")
                scored = winner.working.explain().sections
                yield from (f"yaku:{row.id}" for section in scored for row in section.rows)
