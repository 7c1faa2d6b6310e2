"""A Hong Kong hand's value, put into words."""

from collections.abc import Iterator

from tutor.rules.core.names import say
from tutor.rules.core.position import Position
from tutor.rules.games.chinese.flowers import SERIES, own_flowers
from tutor.rules.games.chinese.near_misses import shape_misses, value_pung_misses
from tutor.rules.games.chinese.working import (
    explain_patterns,
    lesser_reading,
    pattern_rulings,
    steps_to_points,
)
from tutor.rules.games.hong_kong.value import HongKongValue
from tutor.rules.scoring.explanation import Explanation, Step
from tutor.rules.scoring.near_misses import NearMiss
from tutor.rules.scoring.working import total

# The ruling behind each line that rests on one.
_RULING_FOR = {
    "ping_hu": "any_pair",
    "gang_shang_gang": "kong_on_kong",
    "jiu_lian_bao_deng": "strict_gates",
    "qi_dui_zi": "different_pairs",
    "own_flower": "flower_numbers",
    "own_season": "flower_numbers",
    "seven_flowers": "flower_win",
    "eight_flowers": "flower_win",
}


def explain(given: Position, values: list[HongKongValue]) -> Explanation:
    best, *others = values
    explanation = explain_patterns(given, best, _summary(best), _near_misses(best))
    if not best.meets_minimum:
        return explanation._replace(
            notes=(why_too_few(best), *explanation.notes),
            rulings=tuple(best.rules.rulings[id] for id in ruling_ids(best)),
        )
    return explanation._replace(
        payment=_spoken(best),
        steps=steps_to_points(best, [_unit_step(best)]),
        lesser=tuple(
            lesser_reading(each, _summary(each), each.points if each.meets_minimum else 0)
            for each in others
        ),
    )


def _summary(value: HongKongValue) -> str:
    if not value.meets_minimum:
        return f"Under the minimum of {value.rules.minimum} faan"
    return f"{value.faan} faan{', the limit' if value.faan == value.rules.limit else ''}"


def why_too_few(value: HongKongValue) -> str:
    why = (
        f"The hand is complete, but it has {value.qualifying or 'no'} faan toward the minimum, "
        f"and a win needs {value.rules.minimum}."
    )
    if spare := total(value.lines) - value.qualifying:
        source = "flowers" if value.position.flowers else "having no flowers"
        why += f" The {spare} faan for {source} would be added only to a hand that reaches it."
    return why


def ruling_ids(value: HongKongValue) -> Iterator[str]:
    """The ids of the rulings that bear on this hand."""
    yield from pattern_rulings(value, _RULING_FOR)
    if (win := value.win) and not value.is_limit_hand:
        if value.has("qi_dui_zi"):
            yield "seven_pairs_not_pure"
        if win.closed and win.kans:
            yield "kong_breaks_pure_hand"
        if win.claimed_triplet and len(win.concealed_triplets) == 3:
            yield "claimed_pung"
        if value.qualifying < value.rules.minimum <= total(value.lines):
            yield "flowers_and_minimum"


def _spoken(value: HongKongValue) -> str:
    first, *rest = (f"{paid.amount:,}" for paid in value.payments)
    if value.self_drawn:
        return f"{first} from each"
    if rest:
        return f"{first} from the discarder, {rest[0]} from the other two"
    return f"{first} from the discarder"


def _unit_step(value: HongKongValue) -> Step:
    doubles = value.unit == 1 << value.faan
    how = "1, doubled for each faan" if doubles else "Above 4 faan, it doubles for every two"
    return Step(f"The unit for {value.faan} faan", how, f"{value.unit:,}")


def _near_misses(value: HongKongValue) -> Iterator[NearMiss]:
    win, position = value.win, value.position
    if win is None or value.is_limit_hand:
        return
    yield from shape_misses(win)
    if win.closed and win.kans:
        yield NearMiss("men_qing", "any kong breaks it, even a concealed one", win.kans)
    yield from value_pung_misses(win)
    for (name, series), own in zip(SERIES.items(), own_flowers(position.seat), strict=True):
        held = [tile for tile in position.flowers if tile in series]
        if held and own not in held:
            reason = say(
                "{seat}'s is {own} ({name})", seat=position.seat.tile.name, own=own, name=own.name
            )
            yield NearMiss(f"own_{name}", reason, held)
