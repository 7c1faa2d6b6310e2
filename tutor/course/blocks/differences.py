"""How the riichi presets differ on some options."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tutor.course.blocks.block import BlockContent, LessonContext, block
from tutor.course.spec import Spec
from tutor.figures.basic import Figure
from tutor.rules.games.riichi.presets import RIICHI_PRESETS
from tutor.rules.games.riichi.rule_set import RiichiRules
from tutor.rules.scoring.ruleset import RuleSet


class OptionGroup(NamedTuple):
    """The rule sets that give an option one value."""

    value: str
    names: Sequence[tuple[str, bool]]
    """The rule sets' names, each with whether a current rule book confirms the value."""
    yours: bool


@dataclass(frozen=True)
class DifferencesFigure(Figure):
    options: Sequence[tuple[str, Sequence[OptionGroup]]]

    @property
    def confirmed(self) -> bool:
        return all(
            sure for _, groups in self.options for group in groups for _, sure in group.names
        )


@block("option")
def differences(spec: Spec, context: LessonContext) -> BlockContent:
    options = RiichiRules.options()
    ids = spec.need("option").some_of(options, "option")
    return BlockContent(
        [DifferencesFigure([(options[id].label, _groups(id, context.rules)) for id in ids])]
    )


def _groups(id: str, yours: RuleSet) -> list[OptionGroup]:
    groups = [
        OptionGroup(
            words,
            [
                (rules.name, id not in rules.unconfirmed)
                for rules in RIICHI_PRESETS
                if getattr(rules, id) == value
            ],
            id in yours.options() and getattr(yours, id) == value,
        )
        for value, words in RiichiRules.options()[id].choices.items()
    ]
    return [group for group in groups if group.names or group.yours]
