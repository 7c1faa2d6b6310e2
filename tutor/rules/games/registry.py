"""The one list of games. Everything else that lists games or rule sets is derived from it."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from itertools import islice

from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import listed
from tutor.rules.games.riichi.presets import TENHOU
from tutor.rules.scoring.ruleset import OptionValue, RuleSet

# A line for each game: the module whose `RULE_SETS` are its presets, the usual one first.
GAME_MODULES = [
    "tutor.rules.games.riichi.presets",
    "tutor.rules.games.classical.rule_set",
    "tutor.rules.games.older_japanese.rule_set",
    "tutor.rules.games.hong_kong.rule_set",
    "tutor.rules.games.taiwanese.rule_set",
    "tutor.rules.games.american.rule_set",
    "tutor.rules.games.three_player.rule_set",
]


class _Presets(Mapping[str, RuleSet]):
    """Imports the games only as far as it must, so that scoring riichi never waits for the rest."""

    def __init__(self) -> None:
        self._found: dict[str, RuleSet] = {}

    def __getitem__(self, id: str) -> RuleSet:
        if id not in self._found:
            self._found |= islice(((each.id, each) for each in _rule_sets() if each.id == id), 1)
        return self._found[id]

    def __iter__(self) -> Iterator[str]:
        return (rules.id for rules in _rule_sets())

    def __len__(self) -> int:
        return sum(1 for _ in self)


PRESETS: Mapping[str, RuleSet] = _Presets()
"""Every rule set with its usual options, by id."""
DEFAULT = TENHOU


def preset(id: str) -> RuleSet:
    """The rule set with this id, which may have capitals, spaces or underscores."""
    try:
        return PRESETS[id.strip().lower().replace("_", "-").replace(" ", "-")]
    except KeyError:
        raise Invalid(
            f"There is no rule set “{id[:40]}”. Choose {listed(list(PRESETS), 'or')}.", "rules"
        ) from None


def games() -> dict[str, RuleSet]:
    """Each game's usual rule set, by the game's id."""
    found: dict[str, RuleSet] = {}
    for rules in _rule_sets():
        found.setdefault(rules.game, rules)
    return found


def games_by_lineage() -> list[RuleSet]:
    """Each game's usual rule set, family by family and the earliest first."""
    return sorted(games().values(), key=lambda rules: rules.lineage)


def has_usual_table(rules: RuleSet) -> bool:
    """Whether the game has four seats and every kind of tile, as the shared lessons assume."""
    return (rules.seats, rules.kinds) == (RuleSet.seats, RuleSet.kinds)


def has_variants(rules: RuleSet) -> bool:
    """Whether the rule set's game has other rule sets, so that pages must name the game too."""
    return sum(other.game == rules.game for other in _rule_sets()) > 1


def changed_options(rules: RuleSet) -> dict[str, OptionValue]:
    """The options in which `rules` differs from the preset that it started as."""
    original = PRESETS[rules.id]
    if rules is original:
        return {}
    values = {name: getattr(rules, name) for name in rules.options()}
    return {name: value for name, value in values.items() if value != getattr(original, name)}


def _rule_sets() -> Iterator[RuleSet]:
    for module in GAME_MODULES:
        yield from import_module(module).RULE_SETS
