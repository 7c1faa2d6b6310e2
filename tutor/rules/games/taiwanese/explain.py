"""A Taiwanese hand's value, put into words."""

from collections.abc import Iterator

from tutor.rules.core.names import counted
from tutor.rules.core.position import Position
from tutor.rules.core.waits import fifth_copies
from tutor.rules.games.chinese.working import (
    explain_patterns,
    lesser_reading,
    pattern_rulings,
    steps_to_points,
)
from tutor.rules.games.taiwanese.near_misses import claimed_pung, near_misses
from tutor.rules.games.taiwanese.payments import dealer_bonus
from tutor.rules.games.taiwanese.value import TaiwaneseValue
from tutor.rules.scoring.explanation import Explanation, Step

# The ruling behind each line that rests on one.
_RULING_FOR = {
    "ping_hu": "sequence_hand",
    "hua_gang": "flower_kong",
    **dict.fromkeys(("xiao_san_yuan", "da_san_yuan"), "dragons_included"),
    **dict.fromkeys(("di_hu", "ren_hu"), "first_turn"),
    **dict.fromkeys(("ba_xian_guo_hai", "qi_qiang_yi"), "flower_win"),
    **dict.fromkeys(("jian_hua", "jian_zi"), "every_flower"),
    "ba_dui_ban": "eight_pairs",
    "tian_ting": "heavens_ready",
}
# The flowers that Taiwanese sets number the other way round, and the seats that own them.
_DISPUTED_FLOWERS = ("3f", "4f")
_THEIR_SEATS = "WN"


def explain(given: Position, values: list[TaiwaneseValue]) -> Explanation:
    best, *others = values
    explanation = explain_patterns(given, best, _summary(best), near_misses(best))
    return explanation._replace(
        payment=_spoken(best),
        steps=steps_to_points(best, [_bonus_step(best)] if best.dealer_tai else []),
        lesser=tuple(lesser_reading(each, _summary(each), each.points) for each in others),
        notes=(*_notes(best), *explanation.notes),
    )


def ruling_ids(value: TaiwaneseValue) -> Iterator[str]:
    """The ids of the rulings that bear on this hand."""
    position = value.position
    yield from pattern_rulings(value, _RULING_FOR)
    if value.is_past_limit:
        yield "limit"
    if not value.win:
        return
    disputed = sum(tile.code in _DISPUTED_FLOWERS for tile in position.flowers) == 1
    if disputed and position.seat in _THEIR_SEATS and not value.rules.every_flower:
        yield "flower_numbers"
    if claimed_pung(value.win):
        yield "claimed_pung"
    if value.has("bu_qiu") and not value.has("men_qing"):
        yield "concealed_draw"
    if value.has("du_ting") and value.has("ban_qiu", "quan_qiu"):
        yield "begging"
    if value.has("du_ting") and fifth_copies(position.hand):
        yield "fifth_copy"


def _summary(value: TaiwaneseValue) -> str:
    return f"{value.tai} tai{', the limit' if value.tai == value.rules.limit > 0 else ''}"


def _spoken(value: TaiwaneseValue) -> str:
    first, *rest = value.payments
    if not rest:
        return f"{first.amount:,} from {first.payer.tile.name if first.payer else 'the discarder'}"
    if value.position.dealer:
        return f"{first.amount:,} from each"
    return f"{first.amount:,} from East, {rest[0].amount:,} from the other two"


def _bonus_step(value: TaiwaneseValue) -> Step:
    repeats = value.position.repeats
    how = f"1 + 2 × {counted(repeats, 'repeat')}" if repeats else "1, with no repeat"
    side = "to" if value.position.dealer else "from"
    return Step(f"Dealer’s bonus, on a payment {side} East", how, f"{value.dealer_tai} tai")


def _notes(value: TaiwaneseValue) -> Iterator[str]:
    if not value.lines:
        yield "No pattern scores, but there is no minimum, so the hand still wins."
    patterns = value.rules.patterns
    for line in value.lines:
        lesser = (patterns[id] for id in patterns[line.id].replaces if id in patterns)
        for replaced in lesser:
            if value.win and replaced.evidence(value.win):
                yield f"{patterns[line.id].name.english} replaces {replaced.name.english}."
    if None in value.payers and not value.position.dealer:
        more = dealer_bonus(value.position.repeats) * value.rules.rate
        yield f"No discarder is named. If it was East, the dealer’s bonus adds {more:,}."
