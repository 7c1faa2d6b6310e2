"""What a yaku combines with, each shown by a hand, and what it never does, each with a reason."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple
from urllib.parse import parse_qsl

from tutor.paths import CONTENT
from tutor.rules.games.riichi.rule_set import RiichiRules
from tutor.rules.games.riichi.scoring.catalogue import ALL_YAKU, absent_yaku
from tutor.rules.games.riichi.scoring.exclusions import why_never
from tutor.rules.games.riichi.scoring.yakuman import YAKUMAN
from tutor.rules.records.hand_records import Record, write_rules

WITNESSES = CONTENT / "yaku" / "witnesses.txt"


class CompatibleYaku(NamedTuple):
    """The yaku that one does and does not combine with. Yakuman are paired only with yakuman."""

    combines: dict[str, Record]
    """A hand that shows each combination, by the other yaku's id."""
    never: dict[str, list[str]]
    """The yaku that each reason rules out."""


def in_play(id: str, rules: RiichiRules) -> bool:
    return id not in absent_yaku(rules)


def rules_with_yaku(id: str, rules: RiichiRules) -> RiichiRules:
    """A copy of `rules` with the yaku switched on, if they lack it."""
    if in_play(id, rules):
        return rules
    return rules.with_options(
        {"renhou": "mangan"} if id == "renhou" else {str(ALL_YAKU[id].option): True}
    )


def compatible_yaku(id: str, rules: RiichiRules, among: Iterable[str] = ALL_YAKU) -> CompatibleYaku:
    """How a yaku combines with others. A pair with no reason and no example hand is left out."""
    found, rules = CompatibleYaku({}, {}), rules_with_yaku(id, rules)
    for other in sorted(among, key=list(ALL_YAKU).index):
        if other == id or (other in YAKUMAN) != (id in YAKUMAN) or not in_play(other, rules):
            continue
        if reason := why_never(id, other, rules):
            found.never.setdefault(reason, []).append(other)
        elif witness := _witnesses().get(frozenset((id, other))):
            found.combines[other] = {**witness, **write_rules(rules)}
    return found


@cache
def _witnesses() -> dict[frozenset[str], Record]:
    lines = map(str.split, WITNESSES.read_text(encoding="utf-8").splitlines())
    return {frozenset(pair): dict(parse_qsl(query)) for *pair, query in lines}
