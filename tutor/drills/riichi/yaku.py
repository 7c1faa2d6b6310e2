"""Pick every yaku that a complete hand has, among those that it nearly has."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from random import Random
from typing import ClassVar

from tutor.drills.common.wording import unmet
from tutor.drills.riichi.mistakes.miscount import Miscount
from tutor.drills.riichi.mistakes.tempting import tempting_position
from tutor.drills.riichi.mistakes.yaku import YAKU_MISTAKES, yaku_of
from tutor.drills.riichi.yaku_families import met_by
from tutor.figures.basic import Figure, GroupsFigure, HandFigure, TextFigure, Words, WorkingFigure
from tutor.generator.chance import pick
from tutor.generator.riichi.aims import AIMS, possible_aims
from tutor.generator.riichi.levels import leading_aims
from tutor.generator.riichi.winning import winning_position
from tutor.generator.riichi.yakuless import NEARLY, yakuless_position
from tutor.generator.search import attempts, plainest
from tutor.questions.drill import Drill, Hint, hint
from tutor.questions.fields import Answer, ChoicesField, Field
from tutor.questions.question import Data, Level, QuestionSpec
from tutor.questions.skills import Skill
from tutor.questions.verdict import Mistake, PredictedAnswer
from tutor.rules.core.names import Name
from tutor.rules.core.position import Position
from tutor.rules.core.readings import WAIT_NAMES
from tutor.rules.games.japanese.dora import DORA_NAMES
from tutor.rules.games.japanese.working import equal_best
from tutor.rules.games.riichi.rule_set import RiichiRules, as_riichi
from tutor.rules.games.riichi.scoring.catalogue import ALL_YAKU, HAN_NAMES
from tutor.rules.games.riichi.scoring.explain import explain, explain_no_yaku
from tutor.rules.games.riichi.scoring.naming import say
from tutor.rules.games.riichi.scoring.near_misses import near_misses
from tutor.rules.games.riichi.scoring.value import RiichiValue
from tutor.rules.games.riichi.scoring.working import reading_values
from tutor.rules.games.riichi.scoring.yaku import YAKU
from tutor.rules.games.riichi.scoring.yakuman import YAKUMAN
from tutor.rules.records.hand_records import Record, read_position, read_rules, write_record
from tutor.rules.scoring.explanation import Row, Section
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.scoring.working import NoYaku

NO_YAKU = "yaku.none"
_LEVELS = {id: AIMS[f"yaku.{id}"].level for id in ALL_YAKU}
# How many yaku are offered. At the first two levels that is every yaku met so far.
_OFFERED = {1: 7, 2: 12, 3: 14, 4: 16, 5: 18}
_NAMED_LEVEL = 4
_WITHOUT_YAKU = 0.17
_NEAR_MISSES = 0.35
_TRIES = 60
# These change a yaku's han or the fu, and never which yaku are picked.
_ABOUT_VALUES = ("open_value", "open_penalty", "closed_kan_opens")


class YakuDrill(Drill):
    kind = "yaku"
    title = "Spot the yaku"
    blurb = "Pick every yaku in a complete hand, or none, and leave the near misses alone."
    emblem = "223344m"
    levels: ClassVar[Mapping[Level, str]] = {
        1: "One common yaku, or none",
        2: "Winds, and several at once",
        3: "Two-han yaku",
        4: "Rarer yaku",
        5: say("Every yaku, and {yakuman}"),
    }
    styles: ClassVar[Mapping[str, str]] = {
        "all": "Yaku, among dora",
        "basics": "Yaku, with no dora",
    }
    mistakes = tuple(m for m in YAKU_MISTAKES.mistakes if m.id not in _ABOUT_VALUES)

    @classmethod
    def skills(cls, rules: RuleSet) -> Mapping[str, Skill]:
        yaku = {f"yaku.{id}": AIMS[f"yaku.{id}"] for id in _in_play(as_riichi(rules))}
        return {NO_YAKU: Skill(Name("A hand with no yaku", "yaku nashi", "役なし"), 1), **yaku}

    @classmethod
    def generate(cls, rng: Random, spec: QuestionSpec) -> Data:
        rules, level = as_riichi(spec.rules), int(spec.level)
        id = (spec.skill or "").removeprefix("yaku.")
        reach = max(level, _LEVELS.get(id, 1))
        met = {each for each in _in_play(rules) if _LEVELS[each] <= reach}
        if spec.style != "basics":
            position = cls._position(rng, spec)
            offered = _offer(rng, position, rules, reach, met) + ["dora"] * (reach > 1)
            return {**write_record(position, rules), "offered": offered}
        if id in ALL_YAKU:
            met = met_by(id) & set(_in_play(rules))

        def unmet_parts(position: Position) -> bool:
            red = any(tile.red for tile in position.owned)
            return red or not _held(reading_values(position, rules)) <= met

        made = attempts(lambda: cls._position(rng, spec)._replace(dora=(), ura=(), honba=0))
        position = plainest(made, unmet_parts, _TRIES)
        offered = _offer(rng, position, rules, reach, met)
        return {**write_record(position, rules), "offered": offered}

    @classmethod
    def _position(cls, rng: Random, spec: QuestionSpec) -> Position:
        rules, level, aim = as_riichi(spec.rules), int(spec.level), spec.skill
        id = aim.removeprefix("yaku.") if aim else ""
        if spec.mistake:
            return tempting_position(rng, rules, level, spec.mistake)
        if aim == NO_YAKU or (not aim and rng.random() < _WITHOUT_YAKU):
            return yakuless_position(rng, rules, level)
        if id in NEARLY and rng.random() < _NEAR_MISSES:
            # Otherwise the yaku being practised could be ticked without a look.
            return yakuless_position(rng, rules, level, id)
        skills = cls.skills(rules)
        aim = aim or pick(rng, {a: n for a, n in leading_aims(level).items() if a in skills})
        return winning_position(rng, rules, level, aim)

    @classmethod
    def from_record(cls, record: Record) -> Data:
        position, rules = read_position(record), as_riichi(read_rules(record))
        with suppress(NoYaku):
            rules.score(position)
        data = write_record(position, rules)
        given = record.get("offered")
        ids = given.split(",") if isinstance(given, str) else given if type(given) is list else []
        offered = [id for id in (*ALL_YAKU, "dora") if id in ids]
        if not offered or not _held(reading_values(position, rules)) <= set(offered):
            met = {id for id in _in_play(rules) if _LEVELS[id] <= _NAMED_LEVEL}
            offered = [*_offer(Random(data["hand"]), position, rules, _NAMED_LEVEL, met), "dora"]
        return {**data, "offered": offered}

    @cached_property
    def values(self) -> list[RiichiValue]:
        return reading_values(read_position(self.data), as_riichi(self.rules))

    @property
    def best(self) -> RiichiValue:
        return self.values[0]

    @property
    def text(self) -> str:
        return "Which yaku does this hand have?"

    def figures(self) -> Sequence[Figure]:
        return [HandFigure(self.best.win.position, self.rules)]

    def revealed(self) -> Sequence[Figure]:
        return [HandFigure(self.best.win.position, self.rules, self.best.win.layout)]

    def fields(self) -> Sequence[Field]:
        options: dict[str, Words] = {id: HAN_NAMES[id] for id in self.data["offered"]}
        help = "Tick every one."
        if YAKUMAN.keys() & options:
            help = say("Tick every one. A {yakuman} rules out ordinary yaku.")
        return [ChoicesField("yaku", "Yaku", options | {"none": "None"}, help=help)]

    def key(self) -> Answer:
        return {"yaku": _picks(line.id for line in yaku_of(self.best))}

    def accepts(self, field: Field, answer: Answer) -> bool:
        return any(field.agrees(answer.get("yaku"), picks) for picks in _right_picks(self.values))

    def needs(self) -> Collection[str]:
        # Seeing that the yaku being practised is absent shows that skill too.
        nearly = {f"yaku.{miss.id}" for miss in near_misses(self.best)} & {self.question.skill}
        return {f"yaku.{id}" for id in self.the_key["yaku"]} | nearly

    def lapses(self, answer: Answer) -> Collection[str]:
        if not answer:
            return super().lapses(answer)
        given = set(answer["yaku"])
        wrong = min((given.symmetric_difference(p) for p in _right_picks(self.values)), key=len)
        # To take dora for a yaku is not to know when a hand has none.
        skills = {NO_YAKU if id == "dora" else f"yaku.{id}" for id in wrong - (given & {"none"})}
        return skills & self.skills(self.rules).keys()

    def predicted_answers(self) -> Iterable[PredictedAnswer]:
        seen = set()
        for mistake, miscount, picks in _miscounts(self.best):
            if (mistake, *picks) not in seen and {*picks} <= {*self.data["offered"], "none"}:
                seen.add((mistake, *picks))
                places = miscount.places(self.best.win.layout)
                yield PredictedAnswer(
                    mistake, {"yaku": picks}, miscount.says("Your answer"), places
                )

    def explain(self, answer: Answer) -> Sequence[Figure]:
        has_yaku = bool(self.best.han_lines)
        whole = explain(self.values) if has_yaku else explain_no_yaku(self.best)
        rows = tuple(r for s in whole.sections[:1] for r in s.rows if r.id not in DORA_NAMES)
        ticked = answer.get("yaku") or ()
        misses = [row for row in whole.near_misses if row.id in self.data["offered"]]
        told = {"none", *(row.id for row in (*rows, *misses))}
        misses += [
            Row(id, HAN_NAMES[id], "", self._why_not(id), ()) for id in ticked if id not in told
        ]
        shown = whole._replace(
            sections=(Section("han", "Yaku", rows, ""),) if rows else (),
            steps=(),
            near_misses=tuple(misses),
            notes=() if has_yaku and not self.best.yakuman else whole.notes,
        )
        return [WorkingFigure(shown)]

    def hints(self) -> Sequence[Hint]:
        win = self.best.win
        state = "The hand is open, which rules out every closed-only yaku."
        wait = f"{WAIT_NAMES[win.wait].english}. {'The hand is closed.' if win.closed else state}"
        count = len(yaku_of(self.best))
        most = "It has one yaku, or none." if count < 2 else f"It has {count} yaku."
        return [
            Hint("the groups", [GroupsFigure(win.layout), TextFigure(wait)]),
            hint("how many", most),
        ]

    def record(self) -> Record:
        return self.data

    def _why_not(self, id: str) -> str:
        if id == "dora":
            return "dora add han to a hand that has a yaku, but are not one themselves"
        if any(id in picks for picks in _right_picks(self.values)):
            return "not in this reading, though another of equal value has it"
        if any(line.id == id for value in self.values for line in value.han_lines):
            return "only a reading that is worth less has it"
        yaku, win = ALL_YAKU[id], self.best.win
        if yaku.evidence(win) is not None and (win.closed or yaku.open_value):
            return "a greater yaku takes its place"
        closed = "" if yaku.open_value or win.closed else ", and it is not closed"
        return f"{unmet(yaku.rule)}{closed}"


def _in_play(rules: RiichiRules) -> list[str]:
    aims = set(possible_aims(rules))
    return [id for id in ALL_YAKU if f"yaku.{id}" in aims]


def _picks(ids: Iterable[str]) -> list[str]:
    chosen = set(ids)
    return [id for id in ALL_YAKU if id in chosen] or ["none"]


def _right_picks(values: list[RiichiValue]) -> Iterator[list[str]]:
    """The yaku of each reading that is worth as much as the best."""
    for value in equal_best(values):
        yield _picks(line.id for line in yaku_of(value))
        if value.yakuman:
            # Where only one yakuman is paid, the hand still has them all.
            yield _picks(line.id for line in YAKUMAN.lines(value.win))


def _held(values: list[RiichiValue]) -> set[str]:
    """Every yaku that some right answer has."""
    return {id for picks in _right_picks(values) for id in picks} - {"none"}


def _miscounts(value: RiichiValue) -> Iterator[tuple[Mistake, Miscount, list[str]]]:
    right = _picks(line.id for line in yaku_of(value))
    if not YAKUMAN.keys().isdisjoint(right):
        return
    for mistake, miscount in YAKU_MISTAKES.applied(value):
        if mistake.id not in _ABOUT_VALUES and miscount.yaku is not None:
            picks = _picks(line.id for line in miscount.yaku)
            if picks != right:
                yield mistake, miscount, picks


def _offer(
    rng: Random, position: Position, rules: RiichiRules, level: int, known: Collection[str]
) -> list[str]:
    """A level's number of yaku, in the catalogue's order: the hand's, tempting ones, and others."""
    values = reading_values(position, rules)
    met = [id for id in ALL_YAKU if id in known]
    tempting = [
        *(id for id in met if _LEVELS[id] == 1),
        *(miss.id for miss in near_misses(values[0])),
        *(id for _, _, picks in _miscounts(values[0]) for id in picks),
        *(line.id for value in values for line in value.han_lines),
    ]
    chosen = _held(values)
    for id in tempting:
        if id in met and len(chosen) < _OFFERED[level]:
            chosen.add(id)
    # The newest yaku fill most places, so that being offered is no sign of being right.
    others = {id: 1 + (_LEVELS[id] == level and id in YAKU) * 1.0 for id in met if id not in chosen}
    while others and len(chosen) < _OFFERED[level]:
        chosen.add(id := pick(rng, others))
        del others[id]
    return _picks(chosen)
