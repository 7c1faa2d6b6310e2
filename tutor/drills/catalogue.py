"""Every drill, and questions made to order."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from importlib import import_module
from importlib.util import find_spec
from itertools import cycle, repeat
from random import Random
from typing import Any

from tutor.drills.common.own import OwnDrill
from tutor.drills.common.quiz import QuizDrill
from tutor.drills.common.score import plain_score_drill
from tutor.generator.search import find
from tutor.questions.drill import Drill
from tutor.questions.grading import tempts
from tutor.questions.question import Level, Question, QuestionSpec
from tutor.questions.skills import Skill
from tutor.questions.verdict import Mistake
from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import listed
from tutor.rules.games.registry import PRESETS, games
from tutor.rules.records.hand_records import Record, read_rules
from tutor.rules.scoring.ruleset import RuleSet


def _drills_of(rules: RuleSet) -> Sequence[type[Drill]]:
    """A game's drills are the `DRILLS` of the package here that has its name, if there is one."""
    package = f"tutor.drills.{rules.game}"
    return import_module(package).DRILLS if find_spec(package) else [plain_score_drill(rules)]


# In the order of learning. A kind may have a class for each game.
DRILLS = tuple(drill for rules in games().values() for drill in _drills_of(rules))
KINDS = tuple(dict.fromkeys(drill.kind for drill in DRILLS))
MISTAKES: dict[str, Mistake] = {m.id: m for drill in DRILLS for m in drill.mistakes}

_TRIES = 400
_TRIAL_TRIES = 20
# An easy level may have no place for a mistake, so a search moves on after each tenth of its tries.
_TURNS_OF_LEVEL = 10


def drill_for(kind: str, rules: RuleSet) -> type[Drill]:
    for drill in _classes(kind):
        if rules.game in drill.games:
            return drill
    choices = listed([rules.id for rules in rule_sets_for(kind)], "or")
    raise Invalid(f"There is no {kind} drill for {rules.name}. Choose {choices}.", "rules")


def rule_sets_for(kind: str) -> list[RuleSet]:
    """The presets of every game that has this kind of drill."""
    played = {game for drill in _classes(kind) for game in drill.games}
    return [rules for rules in PRESETS.values() if rules.game in played]


def rules_for(kind: str, liked: RuleSet) -> RuleSet:
    """The learner's rules if this kind of drill can use them, and else the first that it can."""
    usable = any(liked.game in drill.games for drill in _classes(kind))
    return liked if usable else rule_sets_for(kind)[0]


def rules_of(drill: type[Drill], *liked: RuleSet) -> RuleSet:
    """The first of the liked rules that this class can use, and else the first preset that fits."""
    choices = (*liked, *rule_sets_for(drill.kind))
    return next(rules for rules in choices if rules.game in drill.games)


def all_skills(rules: RuleSet) -> dict[str, Skill]:
    """The skills of every drill for these rules, in the order of learning."""
    drills = [drill for drill in DRILLS if rules.game in drill.games]
    return {id: skill for drill in drills for id, skill in drill.skills(rules).items()}


def load_drill(question: Question) -> Drill:
    """A question, ready to be shown and graded."""
    return drill_for(question.kind, read_rules(question.data)).load(question)


def generate(kind: str, rng: Random, spec: QuestionSpec) -> Question:
    """A new question. Raises `Invalid` for a spec that the drill cannot meet."""
    return _search(kind, rng, spec, _TRIES)


def check_within_reach(kind: str, spec: QuestionSpec) -> None:
    """Refuse quickly a mistake that the chosen rules, skill or style leave almost no place for.

    Call this on a spec that a visitor wrote, since `generate` takes seconds to give up.
    """
    drill = drill_for(kind, spec.rules)
    check_spec(drill, spec)
    if not spec.mistake:
        return
    own = MISTAKES[spec.mistake].skill
    narrowed = spec.skill not in (None, own) or (spec.style and own in drill.skills(spec.rules))
    doubtful = narrowed or own not in all_skills(spec.rules)
    if doubtful and (refusal := _trial(kind, spec)):
        raise Invalid(refusal, "mistake")


@lru_cache(maxsize=1024)
def _trial(kind: str, spec: QuestionSpec) -> str | None:
    """Why a short search finds no question, if it finds none. Its fixed seed keeps it constant."""
    try:
        _search(kind, Random(0), spec, _TRIAL_TRIES)
    except Invalid as refusal:
        return str(refusal)
    return None


def _search(kind: str, rng: Random, spec: QuestionSpec, most_tries: int) -> Question:
    drill = drill_for(kind, spec.rules)
    check_spec(drill, spec)
    if spec.mistake and not spec.skill and MISTAKES[spec.mistake].skill in drill.skills(spec.rules):
        spec = replace(spec, skill=MISTAKES[spec.mistake].skill)
    if not spec.mistake:
        return _question(drill, rng, spec)
    mistake, specs = spec.mistake, _through_levels(drill, spec, most_tries // _TURNS_OF_LEVEL)
    none = f"That mistake changes no such answer under {spec.rules.name}, or hardly ever does."
    return find(
        lambda: _question(drill, rng, next(specs)),
        lambda question: tempts(drill.load(question), mistake),
        otherwise=Invalid(none, "mistake"),
        most=most_tries,
    )


def _question(drill: type[Drill], rng: Random, spec: QuestionSpec) -> Question:
    return Question(drill.kind, drill.generate(rng, spec), spec.level, spec.skill, spec.style)


def _through_levels(drill: type[Drill], spec: QuestionSpec, times: int) -> Iterator[QuestionSpec]:
    """The spec so many times at its own level, then at each next one, round and round."""
    levels = list(drill.levels)
    first = levels.index(spec.level)
    for level in cycle(levels[first:] + levels[:first]):
        yield from repeat(replace(spec, level=level), times)


def question_on(kind: str, record: Record, style: str | None = None) -> Question:
    """A question on a hand that somebody named. Raises the rules' `Refusal` for a bad one."""
    drill = drill_for(kind, read_rules(record))
    _check_one("style", style, drill.styles, drill)
    return Question(kind, drill.from_record(record), style=style)


def read_level(given: object) -> Level:
    text = str(given).strip().lower()
    if text == "real":
        return "real"
    if text not in ("1", "2", "3", "4", "5"):
        raise Invalid(f"There is no level “{text[:40]}”. Levels run from 1 to 5.", "level")
    return int(text)


@cache
def _classes(kind: str) -> Sequence[type[Drill]]:
    # An author writes these, so they can be loaded but are not among the drills to practise.
    if written := [drill for drill in (QuizDrill, OwnDrill) if drill.kind == kind]:
        return [*written]
    if kind not in KINDS:
        raise Invalid(
            f"There is no drill “{kind[:40]}”. Choose {listed(list(KINDS), 'or')}.", "kind"
        )
    return [drill for drill in DRILLS if drill.kind == kind]


def check_spec(drill: type[Drill], spec: QuestionSpec) -> None:
    _check_one("level", spec.level, drill.levels, drill)
    _check_one("style", spec.style, drill.styles, drill)
    if spec.skill:
        _check_one("skill", spec.skill, drill.skills(spec.rules), drill, spec.rules)
    if spec.mistake:
        _check_one("mistake", spec.mistake, {m.id: m for m in drill.mistakes}, drill)


def _check_one(
    what: str,
    given: object,
    known: Mapping[Any, object],
    drill: type[Drill],
    rules: RuleSet | None = None,
) -> None:
    if given is not None and given not in known:
        under = f" under {rules.name}" if rules else ""
        choices = f" It has {listed([str(id) for id in known])}." if known else ""
        raise Invalid(
            f"The {drill.kind} drill has no {what} “{str(given)[:40]}”{under}.{choices}", what
        )
