"""A hand that is not being scored: as it is held, in its groups, or with its waits."""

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
from tutor.course.spec import Spec
from tutor.figures.authored import read_authored
from tutor.figures.basic import Figure, GroupsFigure, HandFigure, Words
from tutor.figures.readiness import readiness_figures, waits_figure
from tutor.rules.core.errors import Invalid
from tutor.rules.core.layout import Layout, lay_out, lay_out_groups
from tutor.rules.core.notation import parse_tile, parse_tiles, pictured, write_tiles
from tutor.rules.core.position import Position
from tutor.rules.core.readings import WaitShape, arrangements, readings
from tutor.rules.core.shanten import COMPLETE
from tutor.rules.core.tiles import count_kinds
from tutor.rules.scoring.readiness import Readiness, readiness_of
from tutor.rules.scoring.ruleset import RuleSet

_CLAIMS = ("complete", "shanten", "furiten", "closed", "shape", "improving")


@block(*RECORD, *_CLAIMS, "waits", "id", "drawn", "show", repeated=("fact",))
def hand(spec: Spec, context: LessonContext) -> BlockContent:
    position, rules = position_in(spec), context.rules
    drawn = None
    if entry := spec.get("drawn"):
        with at(entry.place):
            drawn = parse_tile(entry.text)
    last = position.win or drawn
    whole = position._replace(hand=position.hand.plus(last), win=None) if last else position
    now = readiness_of(whole, rules)
    waiting = readiness_of(position._replace(win=None), rules) if last else now
    facts = _verified(spec, position, now, waiting)
    parts = ("hand", "winds", "groups", "readings", "improving")
    show = parts_to_show(spec, parts, ["hand"])
    notes = [read_authored(entry.text) for entry in spec.all("fact")]
    figures: list[Figure] = []
    if "hand" in show or "winds" in show:
        figures.append(
            HandFigure(position, rules if "winds" in show else None, None, drawn, notes, rules)
        )
    if "groups" in show or "readings" in show:
        layouts = _layouts(position if position.win else whole, rules)
        if not layouts:
            raise Fault(spec.need("show").place, "This hand is not complete, so it has no groups.")
        figures += [
            GroupsFigure(one, game=rules)
            for one in (layouts if "readings" in show else layouts[:1])
        ]
    if "improving" in show:
        figures += readiness_figures(now, whole.hand)
    return BlockContent(figures, facts)


@block(*RECORD, *_CLAIMS, "claim", "id", "show")
def waits(spec: Spec, context: LessonContext) -> BlockContent:
    position = position_in(spec)
    readiness = readiness_of(position, context.rules)
    if position.win or not readiness.waits:
        raise Fault(spec.need("hand").place, "This hand is not waiting on any tile.")
    spec.need("claim")
    facts = _verified(spec, position, readiness, readiness)
    figures = {
        "hand": HandFigure(position, game=context.rules),
        "waits": waits_figure(readiness, position.hand),
    }
    show = parts_to_show(spec, figures, figures)
    return BlockContent([figures[part] for part in show], facts)


def _verified(
    spec: Spec, position: Position, now: Readiness, waiting: Readiness
) -> dict[str, Words]:
    """Checks the claims. `now` counts the last tile, and `waiting` leaves it out."""
    truths = {
        "complete": now.shanten == COMPLETE,
        "furiten": waiting.furiten,
        "closed": position.hand.closed,
    }
    for claim in spec.all(*truths):
        confirm(claim, claim.yes == truths[claim.name], truths[claim.name])
    for claim in spec.all("shanten"):
        confirm(claim, claim.number == now.shanten, now.shanten)
    tiles = write_tiles(wait.tile for wait in waiting.waits)
    improving = waiting.improving
    for claim in spec.all("claim", "waits", "improving"):
        truth = write_tiles(improving) if claim.name == "improving" else tiles
        with at(claim.place):
            claimed = () if claim.text == "none" else parse_tiles(claim.text)
        confirm(claim, {tile.plain for tile in claimed} == set(parse_tiles(truth)), truth)
    for claim in spec.all("shape"):
        shapes = {str(shape) for wait in waiting.waits for shape in wait.shapes}
        named = claim.some_of(list(map(str, WaitShape)), "wait shape")
        confirm(claim, set(named) == shapes, ", ".join(sorted(shapes)))
    return {
        "waits": pictured(tiles),
        "kinds": str(len(waiting.waits)),
        "shanten": str(now.shanten),
        "improving": pictured(improving),
        "unseen": str(sum(improving.values())),
    }


def _layouts(position: Position, rules: RuleSet) -> list[Layout]:
    held, win = position.hand, position.win
    if rules.has_card:
        raise Invalid("In a game with a card, show a hand’s groups with a “score” block.")
    if win:
        return [lay_out(held, win, one) for one in readings(held, win, position.tsumo, rules.forms)]
    melded = tuple(meld.group for meld in held.melds)
    found = arrangements(bytes(count_kinds(held.concealed)), rules.forms)
    return [lay_out_groups(held, groups + melded) for _, groups in found]
