"""Choose the discard that leaves the most improving tiles."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from tutor.figures.basic import Figure, GridFigure, HandFigure, RiverFigure, TextFigure, Words
from tutor.generator.chance import pick
from tutor.generator.discarding import Outcomes, best_of, discard_skills, discarding_hand, outcomes
from tutor.questions.drill import Drill, Hint, hint
from tutor.questions.fields import Answer, Field, TilePickField
from tutor.questions.question import Data, Level, QuestionSpec
from tutor.questions.skills import Skill
from tutor.questions.wrong_rules import WrongAnswer, WrongRules
from tutor.rules.core.errors import Invalid
from tutor.rules.core.hands import HAND_SIZE, Hand
from tutor.rules.core.names import Name, Sentence, counted, joined, listed, say
from tutor.rules.core.notation import parse_tile, parse_tiles, pictured, write_tiles
from tutor.rules.core.position import Position, check_tiles
from tutor.rules.core.shanten import COMPLETE, TENPAI, shanten
from tutor.rules.core.tiles import Tile, one_of_each
from tutor.rules.records.hand_records import Record, read_position, read_rules, write_record
from tutor.rules.scoring.ruleset import RuleSet

SKILLS = {
    "discard.ready": Skill(Name("The discard that makes a hand ready"), 1),
    "discard.isolated": Skill(Name("Letting a lone tile go"), 1),
    "discard.wider_wait": Skill(Name("Choosing the wider wait"), 2),
    "discard.one_away": Skill(Name("One tile from ready", "iishanten", "一向聴"), 3),
    "discard.two_away": Skill(Name("Two tiles from ready", "ryanshanten", "二向聴"), 4),
    "discard.seen_tiles": Skill(Name("Counting the tiles already seen"), 4),
    "discard.long_suit": Skill(Name("Discarding from one long suit"), 5),
}
_TOPICS: dict[int, dict[str, float]] = {
    level: {id: 1 for id, skill in SKILLS.items() if skill.level == level} for level in range(1, 6)
}
_MOST_ROWS = 5


@dataclass(frozen=True)
class DiscardPickField(TilePickField):
    """A field for picking one of the hand's tiles.

    Discards that tie for best are shown together.
    """

    best: Sequence[Tile] = ()

    def read(self, typed: Sequence[str]) -> str:
        value = super().read(typed)
        if value not in {tile.plain.code for row in self.rows for tile in row}:
            raise Invalid(f"The hand has no {value or 'such tile'} to discard.")
        return value

    def show(self, value: str) -> list[Words]:
        is_best = value in [tile.code for tile in self.best]
        return [listed(self.best, "or") if is_best else pictured(value)]


class DiscardDrill(Drill):
    kind = "discard"
    title = "Choose the discard"
    blurb = "Find the discard that leaves the most tiles to improve the hand."
    emblem = "346p4z"
    levels: ClassVar[Mapping[Level, str]] = {
        1: "The odd tile out",
        2: "The wider wait",
        3: "One tile from ready",
        4: "Further off, and tiles seen",
        5: "One long suit",
    }

    @classmethod
    def skills(cls, rules: RuleSet) -> Mapping[str, Skill]:
        return SKILLS

    @classmethod
    def generate(cls, rng: Random, spec: QuestionSpec) -> Data:
        aim = spec.skill or pick(rng, _TOPICS[int(spec.level)])
        hand, seen = discarding_hand(rng, spec.rules, aim)
        return _data(hand, seen, spec.rules)

    @classmethod
    def from_record(cls, record: Record) -> Data:
        given = read_position(record)
        hand = given.hand.plus(given.win) if given.win else given.hand
        seen = (*given.dora, *given.discards, *parse_tiles(str(record.get("seen") or "")))
        if hand.size != HAND_SIZE + 1 or not hand.has_drawn:
            raise Invalid(f"A hand has 14 tiles before its discard, not {hand.size}.", "hand")
        check_tiles(Position(hand, discards=seen))
        if shanten(hand) == COMPLETE:
            raise Invalid("This hand is complete, so it has nothing to improve.", "hand")
        return _data(hand, seen, read_rules(record))

    @cached_property
    def hand(self) -> Hand:
        return read_position(self.data).hand

    @cached_property
    def seen(self) -> tuple[Tile, ...]:
        return parse_tiles(self.data.get("seen", ""))

    @cached_property
    def found(self) -> Outcomes:
        return outcomes(self.hand, self.rules, self.seen)

    @cached_property
    def if_none_seen(self) -> Outcomes:
        """What each discard would leave if no other tile had been seen."""
        return outcomes(self.hand, self.rules) if self.seen else self.found

    @cached_property
    def best(self) -> list[Tile]:
        return best_of(self.found)

    @property
    def text(self) -> str:
        return (
            "Which discard leaves the hand nearest to complete, with the most tiles to improve it?"
        )

    def figures(self) -> Sequence[Figure]:
        river = [RiverFigure(self.seen, "Seen on the table")] if self.seen else []
        return [HandFigure(Position(self.hand)), *river]

    def fields(self) -> Sequence[Field]:
        kinds = one_of_each(self.hand.concealed)
        return [DiscardPickField("discard", "Discard", [kinds], single=True, best=self.best)]

    def key(self) -> Answer:
        return {"discard": self.best[0].code}

    def accepts(self, field: Field, answer: Answer) -> bool:
        return answer.get("discard") in [tile.code for tile in self.best]

    def needs(self) -> Collection[str]:
        return discard_skills(self.hand, self.found, self.if_none_seen)

    def lapses(self, answer: Answer) -> Collection[str]:
        # Overlooking the tiles seen has a prediction of its own.
        return [skill for skill in self.needs() if skill != "discard.seen_tiles"][-1:]

    wrong_rules = WrongRules[Any, WrongAnswer]()

    @wrong_rules("count tiles that are already out", "discard.seen_tiles")
    def ignored_seen_tiles(self) -> Iterator[WrongAnswer]:
        best = self.best[0]
        for tile, improving in self.found.items():
            if tile not in self.best and tile in best_of(self.if_none_seen):
                gone = pictured(sorted(t for t in self.seen if t.plain in improving))
                text = say(
                    "{tile} would be best, but the table already shows {gone}.",
                    tile=tile,
                    gone=gone,
                )
                counts = say(
                    "It leaves {left}, and {best} leaves {best_left}.",
                    left=self._count(tile),
                    best=best,
                    best_left=self._count(best),
                )
                yield WrongAnswer({"discard": tile.code}, joined([text, counts]))

    @wrong_rules("count kinds of tile, not copies", "discard.wider_wait")
    def kinds_not_copies(self) -> Iterator[WrongAnswer]:
        best, most_kinds = self.best[0], max(map(len, self.found.values()))
        for tile, improving in self.found.items():
            otherwise_best = tile in self.best or tile in best_of(self.if_none_seen)
            if not otherwise_best and len(improving) == most_kinds > len(self.found[best]):
                text = say(
                    "{tile} leaves the most kinds of tile, but copies are what count: it "
                    "leaves {left}, and {best} leaves {best_left}.",
                    tile=tile,
                    left=self._count(tile),
                    best=best,
                    best_left=self._count(best),
                )
                yield WrongAnswer({"discard": tile.code}, text)

    mistakes = wrong_rules.mistakes

    def explain(self, answer: Answer) -> Sequence[Figure]:
        chosen = parse_tile(answer["discard"]) if answer.get("discard") else None
        distance = shanten(self.hand)
        told = [f"Each discard below leaves the hand {_standing(distance)}."]
        if chosen and chosen not in self.found:
            standing = _standing(distance + 1)
            setback = say(
                "Discarding {tile} sets it back to {standing}.", tile=chosen, standing=standing
            )
            told.insert(0, setback)
        shown = [
            tile
            for place, tile in enumerate(self.found)
            if place < _MOST_ROWS or tile in self.best or tile is chosen
        ]
        rows = [
            (
                Sentence(tile, " (yours)" if tile is chosen else ""),
                joined(
                    say("{draw}\N{NO-BREAK SPACE}×{n}", draw=draw, n=n)
                    for draw, n in self.found[tile].items()
                ),
                f"{self._count(tile)}{', best' if tile in self.best else ''}",
            )
            for tile in shown
        ]
        headings = ("Discard", "Waits" if distance == TENPAI else "Improved by", "Tiles left")
        return [TextFigure(joined(told)), GridFigure(headings, rows, range(len(self.best)))]

    def hints(self) -> Sequence[Hint]:
        count = "There are four of each tile. Count only those that you cannot see."
        goal = f"The best discard leaves the hand {_standing(shanten(self.hand))}. {count}"
        hints = [hint("the goal", goal)]
        if len(self.best) < len(self.found):
            choices = say("Only these keep it there: {found}.", found=pictured(sorted(self.found)))
            hints.append(hint("the choices", choices))
        else:
            left = f"It leaves {counted(self._count(self.best[0]), 'tile')} to improve the hand."
            hints.append(hint("the count", f"Set the finished groups aside. {left}"))
        return hints

    def record(self) -> Record:
        return self.data

    def expect(self) -> Mapping[str, Any]:
        return {
            "discards": write_tiles(self.best),
            "shanten": shanten(self.hand),
            "improving": self._count(self.best[0]),
        }

    def _count(self, discard: Tile) -> int:
        return sum(self.found[discard].values())


def _data(hand: Hand, seen: Sequence[Tile], rules: RuleSet) -> Data:
    return write_record(Position(hand), rules) | ({"seen": write_tiles(seen)} if seen else {})


def _standing(distance: int) -> str:
    return "ready" if distance == TENPAI else f"{counted(distance, 'tile')} from ready"
