"""Every rule set, by id."""

from tutor.rules.errors import Invalid
from tutor.rules.names import listed
from tutor.rules.riichi.presets import RIICHI_PRESETS, TENHOU
from tutor.rules.ruleset import OptionValue, RuleSet

PRESETS: dict[str, RuleSet] = {rules.id: rules for rules in RIICHI_PRESETS}
DEFAULT = TENHOU


def preset(id: str) -> RuleSet:
    try:
        return PRESETS.get(id) or PRESETS[id.strip().lower().replace("_", "-").replace(" ", "-")]
    except KeyError:
        raise Invalid(
            f"There is no rule set “{id[:40]}”. Choose {listed(list(PRESETS), 'or')}.", "rules"
        ) from None


def changed_options(rules: RuleSet) -> dict[str, OptionValue]:
    """The options in which `rules` differs from the preset that it started as."""
    original = PRESETS[rules.id]
    if rules is original:
        return {}
    values = {name: getattr(rules, name) for name in rules.options()}
    return {name: value for name, value in values.items() if value != getattr(original, name)}
