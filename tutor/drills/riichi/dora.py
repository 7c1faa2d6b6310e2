"""Read indicators, and count a hand's dora of every kind."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import ClassVar

from tutor.drills.common.tasks import DrillWithTasks
from tutor.drills.riichi.mistakes.dora import DORA_MISTAKES, HandWithDora
from tutor.drills.riichi.mistakes.miscount import having
from tutor.figures.basic import Figure, HandFigure, TextFigure, TilesFigure, WorkingFigure
from tutor.generator.riichi.aims import AIMS, possible_aims
from tutor.generator.riichi.dora_hands import dora_position
from tutor.generator.riichi.features import features
from tutor.questions import pads
from tutor.questions.drill import Hint, hint
from tutor.questions.fields import Answer, Field, NumberField, TilePickField
from tutor.questions.question import Data, Level, QuestionSpec
from tutor.questions.skills import Skill
from tutor.questions.verdict import PredictedAnswer
from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import Sentence, joined, say
from tutor.rules.core.notation import parse_tile, pictured
from tutor.rules.core.tiles import HONOURS, Tile, by_suit
from tutor.rules.games.japanese.dora import DORA_NAMES, WRAPPING, DoraOrder
from tutor.rules.games.riichi.rule_set import as_riichi
from tutor.rules.games.riichi.scoring.dora import live_indicators, set_aside
from tutor.rules.games.riichi.scoring.explain import fu_notes
from tutor.rules.games.riichi.scoring.working import RiichiWorking
from tutor.rules.records.hand_records import (
    Record,
    read_position,
    read_rules,
    write_record,
    write_rules,
)
from tutor.rules.scoring.explanation import Explanation, Row, Section
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.scoring.working import total

_NEXT = "The dora is the tile after the indicator, and the last of a kind goes round to the first."
# How often a question is about one indicator, with no hand.
_LONE = {1: 0.35, 2: 0.3}


class DoraDrill(DrillWithTasks):
    kind = "dora"
    title = "Count the dora"
    blurb = "Read the indicators, and count what dora, red fives and ura dora add to a hand."
    emblem = "9p1p0s"
    levels: ClassVar[Mapping[Level, str]] = {
        1: "One indicator",
        2: "Wrapping round, and red fives",
        3: "Ura dora",
        4: "Kan dora",
        5: "Many indicators",
    }
    dora_rules = DORA_MISTAKES
    mistakes = dora_rules.mistakes

    @classmethod
    def skills(cls, rules: RuleSet) -> Mapping[str, Skill]:
        return {id: AIMS[id] for id in possible_aims(as_riichi(rules)) if id.startswith("dora.")}

    @classmethod
    def generate(cls, rng: Random, spec: QuestionSpec) -> Data:
        rules, level, aim = as_riichi(spec.rules), int(spec.level), spec.skill
        if aim in (None, "dora.indicator", "dora.wrap") and rng.random() < _LONE.get(level, 0):
            tricky = WRAPPING | HONOURS | set(filter(rules.dora_order.skips, rules.kinds))
            if aim == "dora.wrap" or (not aim and level > 1):
                tiles = sorted(WRAPPING if aim else tricky)
            else:
                tiles = [tile for tile in rules.kinds if tile not in tricky]
            return {**write_rules(rules), "dora": rng.choice(tiles).code}
        return write_record(dora_position(rng, rules, level, aim), rules)

    @classmethod
    def from_record(cls, record: Record) -> Data:
        position, rules = read_position(record), as_riichi(read_rules(record))
        working = rules.score(position)
        if working.yakuman or "renhou" in working.yaku:
            raise Invalid("This hand has a fixed value, so its dora are not counted.", "hand")
        return write_record(position, rules)

    @classmethod
    def task_of(cls, data: Data) -> str:
        return "count" if "hand" in data else "indicator"

    @property
    def order(self) -> DoraOrder:
        return as_riichi(self.rules).dora_order


class IndicatorQuestion(DoraDrill):
    """Which tile one indicator makes the dora."""

    task = "indicator"
    text = "This is the indicator. Which tile is the dora?"

    @property
    def indicator(self) -> Tile:
        return parse_tile(self.data["dora"])

    def figures(self) -> Sequence[Figure]:
        return [TilesFigure([[self.indicator]], "Dora indicator")]

    def fields(self) -> Sequence[Field]:
        return [TilePickField("tile", "The dora", by_suit(self.rules.kinds), single=True)]

    def key(self) -> Answer:
        return {"tile": self.order.indicated(self.indicator).code}

    def needs(self) -> Collection[str]:
        if self.order.skips(self.indicator):
            return ["dora.one_to_nine"]
        return ["dora.wrap" if self.indicator in WRAPPING else "dora.indicator"]

    def predicted_answers(self) -> Iterator[PredictedAnswer]:
        # This is the one mistake about dora that needs no hand.
        mistake = next(m for m in self.mistakes if m.id == "indicator_as_dora")
        text = say(
            "{indicator} is only the indicator. The dora is the tile after it.",
            indicator=self.indicator,
        )
        yield PredictedAnswer(mistake, {"tile": self.indicator.code}, text)

    def explain(self, answer: Answer) -> Sequence[Figure]:
        step = Sentence(self.order.pointing(self.indicator), ".")
        return [
            TextFigure(joined([step, _NEXT])),
            *_cycles([self.indicator], self.order),
        ]

    def hints(self) -> Sequence[Hint]:
        return [hint("the rule", _NEXT)]


class DoraCountQuestion(DoraDrill):
    """How many han a hand's dora of every kind add."""

    task = "count"
    text = "How many han do dora add to this hand?"

    @cached_property
    def working(self) -> RiichiWorking:
        return as_riichi(self.rules).score(read_position(self.data))

    @cached_property
    def holding(self) -> HandWithDora:
        return HandWithDora(self.working.position, as_riichi(self.rules))

    def figures(self) -> Sequence[Figure]:
        return [HandFigure(self.working.position, self.rules)]

    def revealed(self) -> Sequence[Figure]:
        return [HandFigure(self.working.position, self.rules, self.working.layout)]

    def fields(self) -> Sequence[Field]:
        return [NumberField("han", "Han from dora", help="Count every kind.", pad=pads.COUNT)]

    def key(self) -> Answer:
        return {"han": total(self.holding.lines)}

    def needs(self) -> Collection[str]:
        return {"dora.indicator", *(id for id in features(self.working) if id.startswith("dora."))}

    def predicted_answers(self) -> Iterator[PredictedAnswer]:
        for mistake, miscount in self.dora_rules.applied(self.holding):
            han = total(miscount.dora or ())
            places = miscount.places(self.working.layout)
            yield PredictedAnswer(mistake, {"han": han}, miscount.says(f"{han} han"), places)

    def explain(self, answer: Answer) -> Sequence[Figure]:
        section = Section("han", "Dora", tuple(self._rows()), f"{self.the_key['han']} han")
        on_fu = set(fu_notes(self.working.best))
        notes = tuple(note for note in self.working.explain().notes if note not in on_fu)
        return [
            WorkingFigure(Explanation(self.working.layout, "", sections=(section,), notes=notes))
        ]

    def hints(self) -> Sequence[Hint]:
        indicators = self.holding.indicators
        steps = self.holding.pointing(indicators)
        count = [
            Sentence(steps, ".") if steps else "There is no indicator.",
            "Count each copy, melds included.",
        ]
        if len(set(indicators)) < len(indicators):
            count.append("An indicator counts again each time that it shows.")
        if self.holding.rules.red_fives:
            count.append("Each red five adds one more.")
        if self.holding.rules.has_kita:
            count.append("Each North set aside adds one.")
        return [
            Hint("the order", [TextFigure(_NEXT), *_cycles(indicators, self.order)]),
            hint("which tiles are dora", joined(count)),
        ]

    def record(self) -> Record:
        return self.data

    def _rows(self) -> Iterator[Row]:
        """A line for every indicator, even one that misses."""
        holding, layout = self.holding, self.working.layout
        norths = set_aside(holding.position, holding.rules)
        for id, indicators in live_indicators(holding.position, holding.rules).items():
            for indicator in indicators:
                dora = self.order.indicated(indicator)
                copies = holding.copies(dora)
                points = "goes round to" if indicator in WRAPPING else "points to"
                aside = ", with those set aside" if dora in norths else ""
                reason: str = say(
                    "{indicator} {points_to} {dora}, and the hand has {copies}{aside}.",
                    indicator=indicator,
                    points_to=points,
                    dora=dora,
                    copies=copies or "none",
                    aside=aside,
                )
                yield Row(id, DORA_NAMES[id], f"{copies} han", reason, layout.places([dora]))
        for reds in having(holding.lines, "aka_dora"):
            reason = say(
                "One han for each red five: {fives}.",
                fives=pictured(layout.tiles_for(reds.evidence)),
            )
            places = layout.places(reds.evidence)
            yield Row(reds.id, DORA_NAMES[reds.id], f"{reds.value} han", reason, places)
        if norths:
            reason = "One han for each North set aside."
            yield Row("kita", DORA_NAMES["kita"], f"{len(norths)} han", reason, ())


def _cycles(indicators: Iterable[Tile], order: DoraOrder) -> list[Figure]:
    """The order of each kind of indicator, with its first tile again at the end."""
    held = set(indicators)
    return [TilesFigure([cycle, cycle[:1]]) for cycle in order.cycles if held.intersection(cycle)]
