"""Blocks on the other games: a settlement, the Chinese patterns, and one hand through history."""

from tutor.course.blocks.block import (
    RECORD,
    BlockContent,
    LessonContext,
    block,
    confirm,
    parts_to_show,
    position_in,
)
from tutor.course.blocks.score import facts_of, verify_numbers
from tutor.course.spec import Spec
from tutor.drills.classical.settlement import four_hands
from tutor.drills.hong_kong.pattern_matches import PatternMatches
from tutor.figures.basic import Figure, Words
from tutor.figures.comparison import comparison_figure
from tutor.figures.settlement import ArrowsFigure, FourHandsFigure, counted_hands, settled
from tutor.rules.games.chinese.patterns import PATTERNS
from tutor.rules.games.registry import games

_GAMES = tuple(games())
_PARTS = ("hands", "worth", "counts", "arrows", "payments", "notes")


@block(*RECORD, *_GAMES, "id")
def history(spec: Spec, context: LessonContext) -> BlockContent:
    figure = comparison_figure(position_in(spec), context.rules)
    facts: dict[str, Words] = dict.fromkeys(_GAMES, "none")
    for outcome in figure.outcomes:
        game, working = outcome.rules.game, outcome.working
        facts[game] = f"{working.collected:,}" if working else "none"
        facts[f"{game}_cheapest"] = f"{outcome.rules.cheapest_win:,}"
        if outcome.multiple:
            facts[f"{game}_multiple"] = f"{round(outcome.multiple, 1):g}"
    for claim in spec.all(*_GAMES):
        claimed = claim.text if claim.text == "none" else f"{claim.number:,}"
        confirm(claim, claimed == facts[claim.name], facts[claim.name])
    return BlockContent([figure], facts)


@block(*RECORD, "values", "net", "id", "show")
def settlement(spec: Spec, context: LessonContext) -> BlockContent:
    working = four_hands(position_in(spec), context.rules)
    facts = facts_of(working, working.explain())
    verify_numbers(spec, working, facts)
    show = parts_to_show(spec, _PARTS, ["worth", "arrows"])
    payments, *notes = settled(working)
    figures: list[Figure] = []
    if "hands" in show or "worth" in show:
        values = working.values if "worth" in show else {}
        figures.append(FourHandsFigure(working.position, working.rules, values))
    if "counts" in show:
        figures.append(counted_hands(working))
    if "payments" in show or "arrows" in show:
        figures.append(payments if "payments" in show else ArrowsFigure(working.settlement))
    return BlockContent([*figures, *(notes if "notes" in show else ())], facts)


@block(*RECORD, "has", "not", "show")
def patterns(spec: Spec, context: LessonContext) -> BlockContent:
    seen = PatternMatches(position_in(spec))
    named: list[str] = []
    for claim in spec.all("has", "not"):
        named += (ids := claim.some_of(PATTERNS, "Chinese pattern"))
        holds = all((id in seen.found) == (claim.name == "has") for id in ids)
        confirm(claim, holds, ", ".join(seen.found))
    entry = spec.get("show")
    show = entry.one_of(("hand", "claims", "all"), "part to show") if entry else "claims"
    if show == "hand":
        return BlockContent([seen.hand_figure(split=True)])
    ids = named if named and show == "claims" else list(dict.fromkeys([*seen.found, *named]))
    return BlockContent(seen.figures(ids))
