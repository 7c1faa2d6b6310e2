"""How a yaku is declared, and how a list of them is applied to a hand."""

from collections.abc import Callable
from inspect import cleandoc
from typing import NamedTuple

from tutor.rules.layout import Evidence
from tutor.rules.names import Name
from tutor.rules.riichi.win import Win
from tutor.rules.working import Line

Condition = Callable[[Win], Evidence | None]


class Yaku(NamedTuple):
    id: str
    name: Name
    rule: str
    """The condition, in a sentence."""
    find: Condition
    """The tiles that meet the condition, open hand or not."""
    closed: int
    open: int
    """0 for a yaku that needs a closed hand. A yakuman's values are multiples, not han."""
    replaces: tuple[str, ...]
    double: Callable[[Win], bool] | None
    """When a yakuman counts twice, under rules with double yakuman."""


class Catalogue(dict[str, Yaku]):
    """Yaku by id. Calling it makes the decorator that adds one."""

    def __call__(
        self,
        english: str,
        romaji: str,
        kanji: str,
        *,
        closed: int = 1,
        open: int = 0,
        replaces: tuple[str, ...] = (),
        double: Callable[[Win], bool] | None = None,
    ) -> Callable[[Condition], Condition]:
        def add(find: Condition) -> Condition:
            id, rule = find.__name__, " ".join(cleandoc(find.__doc__ or "").split())
            name = Name(english, romaji, kanji)
            self[id] = Yaku(id, name, rule, find, closed, open, replaces, double)
            return find

        return add

    def lines(self, win: Win) -> list[Line]:
        """The yaku of this catalogue that `win` has, each at its value."""
        lines = []
        replaced: tuple[str, ...] = ()
        for yaku in self.values():
            value = yaku.closed if win.closed else yaku.open
            if value and (evidence := yaku.find(win)) is not None:
                if yaku.double and win.rules.double_yakuman and yaku.double(win):
                    value *= 2
                lines.append(Line(yaku.id, value, evidence))
                replaced += yaku.replaces
        return [line for line in lines if line.id not in replaced] if replaced else lines
