"""Spot the Chinese patterns in a winning hand, among some that it only seems to have."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from tutor.drills.hong_kong.pattern_hands import PATTERN_RULES, pattern_position
from tutor.drills.hong_kong.pattern_matches import PatternMatches
from tutor.drills.hong_kong.pattern_mistakes import PATTERN_MISTAKES, TEMPTING_HANDS
from tutor.figures.basic import Figure, GridFigure, GroupsFigure, Words
from tutor.generator.aims import aim, choose_aim, in_area, level_of, numbered
from tutor.generator.search import find
from tutor.generator.wins import PATTERN_CONSTRAINTS
from tutor.questions.drill import Drill, Hint
from tutor.questions.fields import Answer, ChoicesField, Field
from tutor.questions.question import Data, Level, QuestionSpec
from tutor.questions.skills import Skill
from tutor.questions.verdict import PredictedAnswer
from tutor.questions.wrong_rules import WrongAnswer, WrongRules
from tutor.rules.core.errors import Invalid
from tutor.rules.core.hands import HAND_SIZE, LONG_HAND_SIZE
from tutor.rules.core.names import say
from tutor.rules.core.notation import write_tiles
from tutor.rules.games.chinese.patterns import ONLY_FOR, PATTERNS
from tutor.rules.games.chinese.recogniser import patterns_for
from tutor.rules.records.hand_records import Record, read_position, read_rules, write_record
from tutor.rules.scoring.ruleset import RuleSet

# The rest belong to the last level.
_LEVELS = {
    1: "ping_hu dui_dui_hu hun_yi_se qing_yi_se hong_zhong qing_fa bai_ban zi_mo men_qing",
    2: "men_feng quan_feng duan_yao jiang que_wu yi_tiao_long wu_men_qi qi_dui_zi",
    3: "du_ting ban_qiu quan_qiu xiao_san_yuan da_san_yuan hun_yao_jiu hai_di qiang_gang "
    "gang_shang_kai_hua",
    4: "ba_dui_ban xiao_si_xi da_si_xi zi_yi_se qing_yao_jiu kan_kan_hu shi_san_yao",
}
_LEVEL = {id: level_of(id, _LEVELS) for id in PATTERNS}
AIMS = in_area(
    "pattern",
    {id: aim(p.name, _LEVEL[id], PATTERN_CONSTRAINTS.get(id, {})) for id, p in PATTERNS.items()},
)
_LONG_CHANCE = {4: 0.7, 5: 0.3}
_TEMPTING_CHANCE = 0.35
_SMALLEST_OFFER = 4


class PatternsDrill(Drill):
    kind = "patterns"
    title = "Spot the Chinese patterns"
    blurb = "Pick out the patterns that a hand has, and pass over those that it nearly has."
    emblem = "567z"
    games = ("hong_kong",)
    levels: ClassVar[Mapping[Level, str]] = {
        1: "Sets, suits and dragons",
        2: "Winds and numbers",
        3: "Waits and ways of winning",
        4: "Sixteen tiles and great hands",
        5: "The rarest patterns",
    }

    @classmethod
    def skills(cls, rules: RuleSet) -> Mapping[str, Skill]:
        return AIMS

    @classmethod
    def generate(cls, rng: Random, spec: QuestionSpec) -> Data:
        level = numbered(spec.level)
        id = (spec.skill or choose_aim(rng, AIMS, level)).removeprefix("pattern.")
        mistake = spec.mistake or _mistake_to_invite(rng, id)
        tempting = TEMPTING_HANDS.get(mistake)
        constraints = tempting.constraints if tempting else PATTERN_CONSTRAINTS.get(id, {})
        if mistake == "pattern_kong_not_pung":
            constraints = {**constraints, "kongs": 1}
        real = [tempting.instead_of] if tempting and tempting.instead_of else []
        size = ONLY_FOR.get(real[0] if real else id)
        long = size == LONG_HAND_SIZE if size else rng.random() < _LONG_CHANCE.get(level, 0)

        def is_wanted(matches: PatternMatches) -> bool:
            if tempting:
                return any(miss.mistake.id == mistake for miss in matches.misses)
            return id in matches.found

        matches = find(
            lambda: PatternMatches(pattern_position(rng, level, constraints, long)), is_wanted
        )
        return _data(matches, spec.rules, _offer(rng, matches, level, [id, *real]))

    @classmethod
    def from_record(cls, record: Record) -> Data:
        matches = PatternMatches(read_position(record))
        given = record.get("offered") or []
        offered = str(given).replace(",", " ").split() if not isinstance(given, list) else given
        for id in offered:
            if not isinstance(id, str) or id not in PATTERNS:
                raise Invalid(f"There is no Chinese pattern “{str(id)[:40]}”.", "offered")
        if not offered:
            rng = Random(write_tiles(matches.position.owned))
            rarest = sorted(matches.found, key=lambda id: -_LEVEL[id])[:3]
            offered = _offer(rng, matches, max(_LEVELS), rarest)
        return _data(matches, read_rules(record), offered)

    @cached_property
    def matches(self) -> PatternMatches:
        return PatternMatches(read_position(self.data))

    @property
    def offered(self) -> list[str]:
        return list(self.data["offered"])

    @property
    def text(self) -> str:
        return "Which of these patterns does the hand have?"

    def figures(self) -> Sequence[Figure]:
        return [self.matches.hand_figure()]

    def revealed(self) -> Sequence[Figure]:
        return [self.matches.hand_figure(split=True)]

    def fields(self) -> Sequence[Field]:
        options: dict[str, Words] = {id: PATTERNS[id].name for id in self.offered}
        help = "Choose every one that fits, whatever it would score."
        return [
            ChoicesField("patterns", "Patterns", {**options, "none": "None of these"}, help=help)
        ]

    def key(self) -> Answer:
        return self._answer(self.matches.found)

    def _answer(self, ids: Collection[str]) -> Answer:
        return {"patterns": [id for id in self.offered if id in ids] or ["none"]}

    def needs(self) -> Collection[str]:
        telling = {*self.matches.found, *self.matches.tempting}
        return [f"pattern.{id}" for id in self.offered if id in telling]

    def lapses(self, answer: Answer) -> Collection[str]:
        wrong = set(answer.get("patterns") or ()) ^ set(self.the_key["patterns"])
        return [f"pattern.{id}" for id in self.offered if answer and id in wrong]

    def predicted_answers(self) -> Iterable[PredictedAnswer]:
        for mistake, pattern, instead_of, reason, places in self.matches.misses:
            if pattern in self.offered:
                text = say(
                    "It is not {pattern}: {reason}.",
                    pattern=PATTERNS[pattern].name.english,
                    reason=reason,
                )
                more = {*self.matches.found, pattern}
                yield PredictedAnswer(mistake, self._answer(more), text, places)
                if instead_of in self.offered:
                    yield PredictedAnswer(mistake, self._answer(more - {instead_of}), text, places)
        yield from super().predicted_answers()

    wrong_rules = WrongRules[Any, WrongAnswer]("pattern")

    @wrong_rules("forget that a kong counts as a pung", "dui_dui_hu")
    def kong_not_pung(self) -> Iterator[WrongAnswer]:
        win, found = self.matches.win, self.matches.found
        if win.kans and "dui_dui_hu" in found:
            text = "A kong counts as a pung, so this is a Triplets Hand."
            answer = self._answer(found.keys() - {"dui_dui_hu"})
            yield WrongAnswer(answer, text, win.layout.places(win.kans))

    mistakes = (*PATTERN_MISTAKES.mistakes, *wrong_rules.mistakes)

    def explain(self, answer: Answer) -> Sequence[Figure]:
        return [self.matches.reasons(self.offered)]

    def hints(self) -> Sequence[Hint]:
        rules = [(PATTERNS[id].name, PATTERNS[id].rule) for id in self.offered]
        return [
            Hint("What each name means", [GridFigure((), rules)]),
            Hint("The groups", [GroupsFigure(self.matches.win.layout, game=PATTERN_RULES)]),
        ]

    def record(self) -> Record:
        return self.data


def _mistake_to_invite(rng: Random, pattern: str) -> str:
    """Now and then, a mistake that sees the pattern in a hand that lacks it. Otherwise empty."""
    mistakes = [id for id, hand in TEMPTING_HANDS.items() if hand.pattern == pattern]
    return rng.choice(mistakes) if mistakes and rng.random() < _TEMPTING_CHANCE else ""


def _offer(rng: Random, matches: PatternMatches, level: int, wanted: Sequence[str]) -> list[str]:
    """The patterns to choose from: the wanted ones, some right, some tempting, and some others."""
    size = LONG_HAND_SIZE if matches.position.hand.size > HAND_SIZE else HAND_SIZE
    known = [id for id in patterns_for(size) if _LEVEL[id] <= level]
    if matches.win.closed and matches.win.kans:
        # Tables differ on whether a concealed kong breaks it.
        known.remove("men_qing")

    def some(ids: Iterable[str], most: int) -> list[str]:
        fit = [id for id in ids if id in known and id not in wanted]
        return rng.sample(fit, min(most, len(fit)))

    number = _SMALLEST_OFFER + min(level, 4)
    absent = [id for id in known if id not in matches.found]
    ids = [*wanted, *some(matches.found, number // 3), *some(matches.tempting, number // 2)]
    return list(dict.fromkeys([*ids, *some(absent, number)]))[:number]


def _data(matches: PatternMatches, rules: RuleSet, offered: Collection[str]) -> Data:
    # The catalogue's order says nothing of which are right.
    return {
        **write_record(matches.position, rules),
        "offered": [i for i in PATTERNS if i in offered],
    }
