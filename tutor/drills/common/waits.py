"""Find every tile that completes a hand."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from tutor.drills.common.wait_hints import wait_hints
from tutor.drills.common.wait_mistakes import WAIT_MISTAKES, WaitingHand
from tutor.figures import basic
from tutor.figures.basic import Figure, HandFigure, TextFigure
from tutor.generator.waiting import WAIT_SKILLS, wait_features, wait_skill, waiting_hand
from tutor.questions.drill import Drill, Hint
from tutor.questions.fields import Answer, Field, TilePickField
from tutor.questions.question import Data, Level, QuestionSpec
from tutor.questions.skills import Skill
from tutor.questions.verdict import PredictedAnswer
from tutor.rules.core.errors import Invalid
from tutor.rules.core.hands import Hand
from tutor.rules.core.names import Sentence, counted, say
from tutor.rules.core.notation import parse_tiles, write_tiles
from tutor.rules.core.position import Position
from tutor.rules.core.readings import Form
from tutor.rules.core.shanten import shanten
from tutor.rules.core.tiles import COPIES, Tile, by_suit, count_kinds
from tutor.rules.games.registry import games
from tutor.rules.records.hand_records import Record, read_position, read_rules, write_record
from tutor.rules.scoring.readiness import Readiness
from tutor.rules.scoring.ruleset import RuleSet


class WaitsDrill(Drill):
    kind = "waits"
    title = "Find the waits"
    blurb = "A hand is one tile from complete. Find every tile that finishes it."
    emblem = "3456s"
    games = tuple(game for game, rules in games().items() if not rules.has_card)
    levels: ClassVar[Mapping[Level, str]] = {
        1: "Four tiles",
        2: "Short hands",
        3: "Whole hands",
        4: "Waits on several tiles",
        5: "A whole hand of one suit",
    }
    mistakes = WAIT_MISTAKES.mistakes

    @classmethod
    def skills(cls, rules: RuleSet) -> Mapping[str, Skill]:
        absent = {f"wait.{form}" for form in Form if form not in rules.forms}
        return {id: skill for id, skill in WAIT_SKILLS.items() if id not in absent}

    @classmethod
    def generate(cls, rng: Random, spec: QuestionSpec) -> Data:
        # The first level's hands have one wait, so none of theirs can be overlooked.
        level = max(int(spec.level), 2 if spec.mistake else 1)
        rules = spec.rules
        hand = waiting_hand(rng, level, spec.skill, rules.forms, rules.hand_size, rules.kinds)
        return write_record(Position(hand), rules)

    @classmethod
    def from_record(cls, record: Record) -> Data:
        given, rules = read_position(record), read_rules(record)
        readiness = Readiness(given, rules)
        if given.hand.has_drawn:
            raise Invalid("This hand has drawn. Leave out one tile to ask for its waits.", "hand")
        if not readiness.waits:
            raise Invalid("No tile completes this hand, so it has no waits to find.", "hand")
        return write_record(Position(given.hand, discards=given.discards), rules)

    @cached_property
    def position(self) -> Position:
        return read_position(self.data)

    @cached_property
    def readiness(self) -> Readiness:
        return Readiness(self.position, self.rules)

    @property
    def text(self) -> str:
        if self.position.hand.size < self.rules.hand_size:
            return "Which tiles turn these into sets and one pair?"
        return "Which tiles complete this hand?"

    def figures(self) -> Sequence[Figure]:
        return [HandFigure(self.position, game=self.rules)]

    def revealed(self) -> Sequence[Figure]:
        return [HandFigure(self.position, game=self.rules, numbered=True)]

    def fields(self) -> Sequence[Field]:
        # A wait is always in a suit that the hand holds, so the other suits would only be clutter.
        suits = {tile.suit for tile in self.position.hand.concealed}
        rows = [row for row in by_suit(self.rules.kinds) if row[0].suit in suits]
        return [TilePickField("waits", "Waits", rows, help="Tap every one.")]

    def key(self) -> Answer:
        return {"waits": write_tiles(wait.tile for wait in self.readiness.waits)}

    def needs(self) -> Collection[str]:
        return wait_features(self.position.hand, self.rules.forms)

    def explain(self, answer: Answer) -> Sequence[Figure]:
        hand, waits = self.position.hand, self.readiness.waits
        picked = parse_tiles(answer["waits"]) if answer.get("waits") else None
        extra = [tile for tile in picked or () if tile not in {wait.tile for wait in waits}]
        shown: list[Figure] = [basic.WaitsFigure(hand, waits, picked, self.rules)]
        shown += [
            TextFigure(Sentence("Extra: ", _why_no_wait(hand, tile, self.rules))) for tile in extra
        ]
        if self.readiness.furiten:
            shown.append(
                TextFigure("One of the waits is among the discards, so the hand is furiten.")
            )
        return shown

    def predicted_answers(self) -> Iterable[PredictedAnswer]:
        hand = self.position.hand
        for mistake, seen in WAIT_MISTAKES.applied(WaitingHand(hand, self.readiness.waits)):
            answer = {"waits": write_tiles(sorted(seen.tiles))}
            yield PredictedAnswer(mistake, answer, seen.text, seen.places(hand))

    def lapses(self, answer: Answer) -> Collection[str]:
        """The shape of the waits that were missed, if they are all of one."""
        picked = {tile.plain for tile in parse_tiles(answer.get("waits") or "")}
        missed = {
            wait_skill(reading)
            for wait in self.readiness.waits
            if wait.tile not in picked
            for reading in wait.readings
        }
        return missed if len(missed) == 1 else super().lapses(answer)

    def hints(self) -> Sequence[Hint]:
        return wait_hints(self.position.hand, self.readiness.waits)

    def record(self) -> Record:
        return self.data

    def expect(self) -> Mapping[str, Any]:
        return self.readiness.as_result()


def _why_no_wait(hand: Hand, tile: Tile, rules: RuleSet) -> str:
    if tile.suit == "f":
        return say("{tile} is a flower, which is never part of a hand.", tile=tile)
    if tile.plain not in rules.kinds:
        return say("{tile} can never come, as this game's set has none.", tile=tile)
    if count_kinds(hand.tiles)[tile.kind] == COPIES:
        return say("{tile} can never come, as the hand already holds all four.", tile=tile)
    short = shanten(hand.plus(tile), rules.forms, rules.kinds) + 1
    return say(
        "with {tile}, the hand would still be {short} from complete.",
        tile=tile,
        short=counted(short, "tile"),
    )
