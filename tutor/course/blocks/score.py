"""A scored hand, with its working and the author's claims about it."""

import re
from collections.abc import Mapping

from tutor.course.blocks.block import (
    RECORD,
    BlockContent,
    LessonContext,
    block,
    confirm,
    parts_to_show,
    position_in,
)
from tutor.course.source import Fault, at
from tutor.course.spec import Spec, SpecEntry
from tutor.figures.basic import Figure, HandFigure, TextFigure, Words, worked
from tutor.questions.fields import PaymentField
from tutor.rules.core.errors import Invalid, Refusal
from tutor.rules.core.names import signed
from tutor.rules.core.position import Position
from tutor.rules.games.japanese.dora import DORA_NAMES
from tutor.rules.games.registry import games
from tutor.rules.scoring.explanation import Explanation
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.scoring.working import NoYaku, Working

_COUNTS = tuple(
    {count.id: None for rules in games().values() for count in rules.counts if count.id != "points"}
)
_LINES = [id for rules in games().values() for id in rules.line_names]
_NUMBERS = (*_COUNTS, "total", "yakuman", *DORA_NAMES.keys() - {"dora", "kita"}, "dora_han")
_CLAIMS = (*_NUMBERS, "yaku", "has", "not", "points", "limit", "values", "net")
_REFUSALS = ("no_yaku", "not_complete", "furiten", "invalid")
_PARTS = ("hand", "points", "misses", "notes", "readings", "others", "arrows", "all")
_SEAT = re.compile(r"([ESWN])[ :]*([-+−]?[0-9][0-9,]*)")


@block(*RECORD, *_CLAIMS, "refused", "id", "show")
def score(spec: Spec, context: LessonContext) -> BlockContent:
    position, rules = position_in(spec), context.rules
    try:
        working = rules.score(position)
    except Refusal as refusal:
        return _refused(spec, position, rules, refusal)
    explanation = working.explain()
    if claim := spec.get("refused"):
        confirm(claim, False, f"a win, of {explanation.summary}")
    facts = facts_of(working, explanation)
    _verify_lines(spec, rules, explanation)
    verify_numbers(spec, working, facts)
    sections = [section.id for section in explanation.sections]
    show = _show(spec, [*sections, "han", "fu"], default=[*sections, "points"])
    return BlockContent(worked(position, rules, _only(explanation, show)), facts)


def _refused(spec: Spec, position: Position, rules: RuleSet, refusal: Refusal) -> BlockContent:
    if not (claim := spec.get("refused")):
        advice = f" If that is the point, add “refused: {refusal.code}”."
        raise Fault(spec.place, f"{refusal}{'' if isinstance(refusal, Invalid) else advice}")
    confirm(claim, claim.one_of(_REFUSALS, "refusal") == refusal.code, refusal.code)
    for entry in spec.all(*_CLAIMS):
        if entry.name != "not":
            raise Fault(entry.place, f"A hand that is refused has no “{entry.name}”.")
        entry.some_of(rules.pattern_names, "yaku")
    show = _show(spec, [], default=["misses", "notes"])
    if isinstance(refusal, NoYaku):
        return BlockContent(worked(position, rules, _only(refusal.explain(), show)))
    why: list[Figure] = [TextFigure(refusal.message)] if "notes" in show else []
    return BlockContent([HandFigure(position, rules), *why])


def _show(spec: Spec, sections: list[str], default: list[str]) -> list[str]:
    parts = list(dict.fromkeys([*sections, *_PARTS]))
    show = parts_to_show(spec, parts, default)
    return parts if "all" in show else show


def _only(explanation: Explanation, show: list[str]) -> Explanation:
    return explanation._replace(
        sections=tuple(section for section in explanation.sections if section.id in show),
        steps=explanation.steps if "points" in show else (),
        near_misses=explanation.near_misses if "misses" in show else (),
        lesser=explanation.lesser if "readings" in show else (),
        notes=explanation.notes if "notes" in show else (),
        rulings=explanation.rulings if "notes" in show else (),
        others=explanation.others if "others" in show else (),
        settlement=explanation.settlement if "arrows" in show else None,
    )


def facts_of(working: Working, explanation: Explanation) -> dict[str, Words]:
    result = working.as_result()
    numbers = {**result, **working.counts, "total": working.total}
    facts: dict[str, Words] = {id: f"{n:,}" for id, n in numbers.items() if type(n) is int}
    facts |= {"summary": explanation.summary, "payment": explanation.payment}
    facts |= working.facts
    for seat, gain in result.get("net", {}).items():
        facts[f"value_{seat}"] = f"{result['values'][seat]:,}"
        facts[f"net_{seat}"] = signed(gain)
    return facts


def _verify_lines(spec: Spec, rules: RuleSet, explanation: Explanation) -> None:
    patterns = rules.pattern_names
    lines = [row.id for section in explanation.sections for row in section.rows]
    known = [*patterns, *_LINES, *lines]
    for claim in spec.all("yaku"):
        claimed = set(claim.some_of(patterns, "yaku"))
        # Dora are no yaku, and red fives come and go with the rule set.
        found = [id for id in lines if id in patterns and (id in claimed or id not in DORA_NAMES)]
        confirm(claim, claimed == set(found), ", ".join(found))
    for claim in spec.all("has", "not"):
        present = [id in lines for id in claim.some_of(known, "yaku or line of working")]
        confirm(claim, all(present) if claim.name == "has" else not any(present), ", ".join(lines))


def verify_numbers(spec: Spec, working: Working, facts: Mapping[str, Words]) -> None:
    for claim in spec.all(*_NUMBERS):
        truth = facts.get(claim.name, "")
        confirm(claim, f"{claim.number:,}" == truth, truth)
    for claim in spec.all("limit"):
        confirm(claim, claim.text == facts.get("limit"), facts.get("limit", ""))
    for claim in spec.all("points"):
        field = PaymentField("points", "Points")
        key = working.spoken
        with at(claim.place):
            confirm(claim, field.agrees(field.read([claim.text]), key), key)
    for claim in spec.all("values", "net"):
        by_seat = working.as_result().get(claim.name, {})
        said = ", ".join(f"{seat} {number}" for seat, number in by_seat.items())
        confirm(claim, bool(by_seat) and _by_seat(claim) == by_seat, said)


def _by_seat(claim: SpecEntry) -> dict[str, int]:
    found = _SEAT.findall(claim.text)
    return {seat: claim._replace(text=number.rstrip(",")).number for seat, number in found}
