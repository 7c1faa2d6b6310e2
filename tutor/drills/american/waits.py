"""Find every tile that makes a hand match a line of the card."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from tutor.drills.american.hands import on_a_card, some_line, whole_hand
from tutor.drills.american.shown_lines import LINES_SHOWN, shown_lines
from tutor.drills.american.topic_drill import AREA
from tutor.drills.common.waits import WaitsDrill
from tutor.figures.basic import Figure, HandFigure, TextFigure
from tutor.figures.cards import CardLinesFigure, NearLinesFigure
from tutor.generator.aims import aim, choose_aim, in_area, numbered
from tutor.generator.chance import DeadEnd
from tutor.questions.drill import Drill, Hint, hint
from tutor.questions.fields import Answer, Field, TilePickField
from tutor.questions.question import Data, QuestionSpec
from tutor.questions.skills import Skill
from tutor.questions.wrong_rules import WrongAnswer, WrongRules
from tutor.rules.core.errors import Invalid
from tutor.rules.core.hands import Hand
from tutor.rules.core.names import Sentence, counted, say
from tutor.rules.core.notation import parse_tiles, pictured, write_tiles
from tutor.rules.core.position import Position
from tutor.rules.core.tiles import DRAGONS, JOKER, KINDS, Tile, likeness
from tutor.rules.games.american.matching import nearest
from tutor.rules.records.hand_records import Record, read_position, read_rules, write_record
from tutor.rules.scoring.cards import NearLine
from tutor.rules.scoring.readiness import CardReadiness
from tutor.rules.scoring.ruleset import RuleSet

_AIMS = in_area(
    AREA,
    {
        "wait_natural": aim("Waiting for a single or a pair", 1, {"jokers": 0}),
        "wait_joker": aim("Waiting for a larger group", 2, {"jokers": 0}),
        "wait_moving_joker": aim("Jokers that can move", 3, {"jokers": 1}, {"jokers": 2}),
        "wait_exposed": aim("Waiting with exposures", 4, {"jokers": 2, "exposures": 1}),
    },
)


def _joker_can_move(near: NearLine) -> bool:
    """Whether the line is finished by a joker and by the tiles of more than one group."""
    return JOKER in near.useful and len(near.useful) > 2


def _features(hand: Hand, ready: Sequence[NearLine]) -> set[str]:
    found = {"wait_joker" if JOKER in near.useful else "wait_natural" for near in ready}
    if any(map(_joker_can_move, ready)):
        found.add("wait_moving_joker")
    if hand.melds:
        found.add("wait_exposed")
    return {f"{AREA}.{id}" for id in found}


wrong = WrongRules["AmericanWaitsDrill", WrongAnswer](AREA)


@wrong("wait for a joker to finish a single or a pair", "wait_natural")
def waits_for_a_joker(drill: "AmericanWaitsDrill") -> Iterator[WrongAnswer]:
    text = "The missing tile is in a single or a pair, so a joker will not do."
    return drill.instead({*drill.waits, JOKER}, text)


@wrong("forget that a joker can be the winning tile", "wait_joker")
def joker_wait_missed(drill: "AmericanWaitsDrill") -> Iterator[WrongAnswer]:
    text = "A joker that you draw finishes a group of three or more, so it wins too."
    return drill.instead(drill.waits - {JOKER}, text)


@wrong("keep each joker in one group", "wait_moving_joker")
def joker_stays_put(drill: "AmericanWaitsDrill") -> Iterator[WrongAnswer]:
    text = "A joker in your hand can move to another group, so the tile that frees it wins too."
    for tile in sorted(drill.waits - {JOKER}) if JOKER in drill.waits else ():
        if any(map(_joker_can_move, drill.ready)):
            yield from drill.instead({tile, JOKER}, text)


class AmericanWaitsDrill(Drill):
    kind = WaitsDrill.kind
    title = WaitsDrill.title
    blurb = "A hand is one tile from a line of the card. Find every tile that finishes it."
    emblem = "33s1j"
    games = (AREA,)
    levels: ClassVar = {
        1: "Singles and pairs",
        2: "Larger groups",
        3: "Jokers in the hand",
        4: "Exposures",
        5: "Any hand",
    }
    wrong_rules = wrong
    mistakes = wrong.mistakes

    @classmethod
    def skills(cls, rules: RuleSet) -> Mapping[str, Skill]:
        return _AIMS

    @classmethod
    def generate(cls, rng: Random, spec: QuestionSpec) -> Data:
        level = numbered(spec.level)
        skill = spec.skill or choose_aim(rng, _AIMS, level)

        def make(rules: RuleSet) -> Data:
            way, (line, form) = rng.choice(_AIMS[skill].ways), some_line(rng, rules)
            jokers = way["jokers"] + (rng.randint(0, 2) if level == max(cls.levels) else 0)
            hand = whole_hand(rng, line, form, jokers, way.get("exposures", 0))
            hand = hand.minus(rng.choice(hand.concealed))
            if skill not in _features(hand, nearest(hand, [line])):
                raise DeadEnd
            ready = [
                near for near in nearest(hand, rules.card, LINES_SHOWN + 1) if near.missing == 1
            ]
            if len(ready) > LINES_SHOWN or not any(near.useful for near in ready):
                raise DeadEnd
            return write_record(Position(hand), rules)

        return on_a_card(spec.rules, make)

    @classmethod
    def from_record(cls, record: Record) -> Data:
        given, rules = read_position(record), read_rules(record)
        readiness = CardReadiness(given, rules)
        if readiness.has_drawn:
            raise Invalid("This hand has drawn. Leave out one tile to ask for its waits.", "hand")
        if not readiness.waits:
            raise Invalid("No tile makes this hand a line of the card, so it has no waits.", "hand")
        return write_record(Position(given.hand), rules)

    @cached_property
    def position(self) -> Position:
        return read_position(self.data)

    @cached_property
    def readiness(self) -> CardReadiness:
        return CardReadiness(self.position, self.rules)

    @property
    def ready(self) -> list[NearLine]:
        return [near for near in self.readiness.lines if near.missing == 1]

    @cached_property
    def waits(self) -> set[Tile]:
        return {wait.tile for wait in self.readiness.waits}

    @property
    def text(self) -> str:
        return "Which tiles make this hand match a line?"

    def figures(self) -> Sequence[Figure]:
        lines = shown_lines(self.readiness.lines, 1, self.rules)
        return [lines, HandFigure(self.position, game=self.rules)]

    def fields(self) -> Sequence[Field]:
        # Every tile would not fit the screen. A wait that the hand lacks is put among decoys.
        held = set(map(likeness, self.position.hand.tiles))
        others = {like for tile in self.waits - held for like in _decoys(tile)}
        tiles = sorted(held | self.waits | others | {JOKER})
        return [TilePickField("waits", "Waits", [tiles], help="Tap every one.")]

    def key(self) -> Answer:
        return {"waits": write_tiles(sorted(self.waits))}

    def accepts(self, field: Field, answer: Answer) -> bool:
        """Any flower stands for them all. A tile that wins by an exchange may be given or not."""
        given = set(map(likeness, parse_tiles(answer.get("waits") or "")))
        return given - self.exchangeable == self.waits

    @property
    def exchangeable(self) -> set[Tile]:
        """The tiles that are no waits, but that would free a winning joker from an exposure."""
        melds = self.position.hand.melds if JOKER in self.waits else ()
        return {each.group.tile for each in melds if JOKER in each.tiles} - self.waits

    def instead(self, tiles: set[Tile], text: str) -> Iterator[WrongAnswer]:
        if tiles and tiles != self.waits:
            yield WrongAnswer({"waits": write_tiles(sorted(tiles))}, text)

    def needs(self) -> Collection[str]:
        return _features(self.position.hand, self.ready)

    def explain(self, answer: Answer) -> Sequence[Figure]:
        shown: list[Figure] = []
        for near in self.ready:
            shown += [NearLinesFigure([near]), TextFigure(_finished_by(near))]
        if self.exchangeable:
            tiles = pictured(sorted(self.exchangeable))
            shown.append(
                TextFigure(
                    say("If you draw {tiles}, you can exchange for a joker and win.", tiles=tiles)
                )
            )
        return shown

    def hints(self) -> Sequence[Hint]:
        return [
            Hint("which line", [CardLinesFigure([near.line for near in self.ready])]),
            hint("how many", f"The hand waits on {counted(len(self.waits), 'kind')} of tile."),
        ]

    def record(self) -> Record:
        return self.data

    def expect(self) -> Mapping[str, Any]:
        return self.readiness.as_result()


def _decoys(tile: Tile) -> Iterable[Tile]:
    """The same number in each suit, or the other dragons, or the other winds."""
    if tile.suit == "z":
        return (each for each in KINDS[27:] if (each in DRAGONS) == (tile in DRAGONS))
    return KINDS[tile.rank - 1 : 27 : 9] if tile in KINDS else ()


def _finished_by(near: NearLine) -> str:
    said = say(
        "This line is finished by {useful}.", useful=pictured(near.useful) or "no tile that is left"
    )
    if JOKER not in near.useful:
        return said
    if _joker_can_move(near):
        said = Sentence(said, " A joker in the hand can move to whichever group is short.")
    return Sentence(said, " A joker must be drawn or exchanged for, as nobody may call one.")
