"""A drill on the rules of play, whose questions show a table in mid-hand."""

from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import ClassVar

from tutor.drills.common.tasks import DrillWithTasks
from tutor.figures.basic import Figure, GridFigure
from tutor.figures.table import SituationFigure
from tutor.generator.chance import pick
from tutor.generator.riichi.board_aims import BoardAim, BoardRequest, Case
from tutor.generator.search import find
from tutor.questions.fields import Answer, Field
from tutor.questions.question import Data, Question, QuestionSpec
from tutor.questions.skills import Skill
from tutor.rules.core.names import listed
from tutor.rules.core.tiles import Wind
from tutor.rules.games.registry import changed_options
from tutor.rules.games.riichi.presets import RIICHI_PRESETS
from tutor.rules.games.riichi.rule_set import RiichiRules, as_riichi
from tutor.rules.play.objection import Objection
from tutor.rules.records.hand_records import Record, write_rules
from tutor.rules.scoring.explanation import Step
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.table.board import Board

ALLOWED = "allowed"
"""The finding where the rules have no objection."""
# How much more often a level asks about what it brings than about each earlier skill.
_NEW = 4


class BoardDrill(DrillWithTasks):
    """A question's data has its task as `form`, and the skill that it is for as `topic`."""

    aims: ClassVar[Mapping[str, BoardAim]]
    rules: RiichiRules

    @classmethod
    def skills(cls, rules: RuleSet) -> Mapping[str, Skill]:
        aims = cls.aims.items()
        return {id: aim for id, aim in aims if not aim.applies or aim.applies(as_riichi(rules))}

    @classmethod
    def generate(cls, rng: Random, spec: QuestionSpec) -> Data:
        request = BoardRequest(rng, as_riichi(spec.rules), int(spec.level))
        levels = {id: skill.level for id, skill in cls.skills(spec.rules).items()}
        topic = spec.skill or pick(
            rng,
            {
                id: _NEW if n == request.level else 1
                for id, n in levels.items()
                if n <= request.level
            },
        )
        cases: Sequence[Case] = cls.aims[topic].ways
        [case] = rng.choices(cases, [case.weight for case in cases])
        return find(
            lambda: {**write_rules(spec.rules), "topic": topic, **case.make(request)},
            lambda data: case.finding is None or case.finding in cls.findings_in(data),
        )

    @classmethod
    def task_of(cls, data: Data) -> str:
        return str(data["form"])

    @classmethod
    def findings_in(cls, data: Data) -> Collection[str]:
        return cls.load(Question(cls.kind, data)).findings

    @cached_property
    def board(self) -> Board:
        return Board.read(self.data)

    @property
    def viewer(self) -> Wind:
        """The learner's seat."""
        return Wind(self.data["seat"])

    @property
    def option(self) -> str | None:
        """The option on which rule sets differ about this question's skill."""
        return self.aims[self.data["topic"]].option

    @property
    def stated(self) -> Sequence[str]:
        """The options that the question must state."""
        # Nobody can be expected to know a value that has not been confirmed.
        doubted = [self.option] if self.option in self.rules.unconfirmed else []
        return list(dict.fromkeys([*changed_options(self.rules), *filter(None, doubted)]))

    @cached_property
    def notes(self) -> list[str]:
        """The stated options, in words."""
        rules = self.rules
        return [f"{rules.options()[id].label}: {_value(rules, id)}" for id in self.stated]

    def heading(self, counts: Mapping[str, str], *facts: str) -> SituationFigure:
        return SituationFigure(self.rules, counts, [*facts, *self.notes])

    def board_heading(self, *facts: str, **counts: str) -> SituationFigure:
        """The heading with the board's winds and the tiles left in its wall."""
        board = self.board
        winds = {"Round": board.round.tile.name, "Your seat": board.seat.tile.name}
        return self.heading({**winds, "Tiles left": str(board.view.tiles_left), **counts}, *facts)

    @property
    def objection(self) -> Objection | None:
        """What the rules have against the move, in a question that is about one move."""
        return None

    @property
    def findings(self) -> Collection[str]:
        """What the rules find: the ids of the moves that they allow, and of their objections."""
        return {self.objection.id if self.objection else ALLOWED}

    @abstractmethod
    def figures(self, revealed: bool = False) -> Sequence[Figure]: ...

    def revealed(self) -> Sequence[Figure]:
        return self.figures(revealed=True)

    def also_right(self) -> Collection[str]:
        """The other right choices, where several reasons hold at once."""
        return ()

    def accepts(self, field: Field, answer: Answer) -> bool:
        return super().accepts(field, answer) or answer.get(field.name) in [*self.also_right()]

    def needs(self) -> Collection[str]:
        return {self.data["topic"]}

    @abstractmethod
    def reasons(self) -> Sequence[Figure]:
        """Why the key is right under these rules."""

    def explain(self, answer: Answer) -> Sequence[Figure]:
        return [*self.reasons(), *_differences(self.option, self.rules)]

    def record(self) -> Record | None:
        named: Record | None = self.data.get("named")
        return named


def ruling_step(label: str, objection: Objection | None, why_allowed: str) -> Step:
    """A line that says yes or no to a move, and why."""
    return Step(label, objection.reason, "No") if objection else Step(label, why_allowed, "Yes")


def _value(rules: RuleSet, option: str) -> str:
    return rules.options()[option].choices[getattr(rules, option)]


def _differences(option: str | None, rules: RuleSet) -> list[Figure]:
    """How the rule sets stand on an option, with the learner's own value marked."""
    if option is None:
        return []
    names: dict[str, list[str]] = {}
    for preset in RIICHI_PRESETS:
        doubt = " (not confirmed)" if option in preset.unconfirmed else ""
        names.setdefault(_value(preset, option), []).append(preset.name + doubt)
    rows = [(value.capitalize(), listed(presets)) for value, presets in names.items()]
    marked = [n for n, value in enumerate(names) if value == _value(rules, option)]
    return [GridFigure((rules.options()[option].label, "Rule sets"), rows, marked)]
