"""A scored hand in Hong Kong and in Taiwan, and the parts of its explanation that both have."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, TypeVar

from tutor.rules.core.names import Name
from tutor.rules.core.position import Position
from tutor.rules.core.readings import WAIT_NAMES
from tutor.rules.games.chinese.near_misses import miss_rows
from tutor.rules.games.chinese.value import ChineseValue
from tutor.rules.scoring.explanation import Explanation, LesserReading, Section, Step, together
from tutor.rules.scoring.near_misses import NearMiss
from tutor.rules.scoring.settlement import Payment
from tutor.rules.scoring.standard_working import StandardWorking, payment_steps, shared_notes
from tutor.rules.scoring.working import total

_Value = TypeVar("_Value", bound=ChineseValue)
_UNNAMED_PAYERS = ("The discarder", "A second player", "The third player")


class ChineseWorking(StandardWorking, Generic[_Value]):
    def __init__(self, position: Position, values: list[_Value]) -> None:
        self.position = position
        self.values = values
        """Every reading's value, the best first."""
        self.best = best = values[0]
        self.rules = best.rules
        self.points = self.total = best.points

    @property
    def counts(self) -> dict[str, int | None]:
        return {self.best.count_id: self.best.count, "points": self.points}

    @property
    def payments(self) -> tuple[Payment, ...]:
        return tuple(self.best.payments)


def explain_patterns(
    given: Position, value: ChineseValue, summary: str, misses: Iterable[NearMiss]
) -> Explanation:
    """What the hand has and nearly has. The game adds how it is paid."""
    layout, patterns, count_id = value.layout, value.rules.patterns, value.count_id

    def worth(count: int) -> str:
        return "limit" if value.is_limit_hand else f"{count} {count_id}"

    rows = tuple(patterns[line.id].row(line, layout, worth(line.value)) for line in value.lines)
    return Explanation(
        layout=layout,
        summary=summary,
        wait=_wait(value) if value.win else None,
        sections=(Section(count_id, count_id.capitalize(), rows, worth(total(value.lines))),),
        near_misses=miss_rows(misses, patterns, {line.id for line in value.lines}, layout),
        notes=tuple(shared_notes(given, value.rules)),
    )


def steps_to_points(value: ChineseValue, own_steps: Sequence[Step]) -> tuple[Step, ...]:
    """The limit if it applies, then the game's own steps, then each payment and their sum."""
    steps, count_id, payments = [], value.count_id, value.payments
    count = f"{value.count} {count_id}"
    if value.is_limit_hand:
        steps.append(Step("Limit", "A limit hand, with nothing added", count))
    elif value.is_past_limit:
        steps.append(Step("Limit", f"{total(value.lines)} {count_id} stop at the limit", count))
    steps += [*own_steps, *payment_steps(payments, _UNNAMED_PAYERS)]
    if len(payments) > 1:
        steps.append(together([paid.amount for paid in payments]))
    return tuple(steps)


def lesser_reading(value: ChineseValue, summary: str, points: int) -> LesserReading:
    names = tuple(value.rules.patterns[line.id].name for line in value.lines)
    return LesserReading(value.layout, _wait(value), names, summary, points)


def pattern_rulings(value: ChineseValue, ruling_for: Mapping[str, str]) -> Iterable[str]:
    """The ids of the rulings behind the hand's patterns, each once."""
    return dict.fromkeys(ruling_for[line.id] for line in value.lines if line.id in ruling_for)


def _wait(value: ChineseValue) -> Name:
    return Name(WAIT_NAMES[value.win.wait].english if value.win else "No wait")
