"""The wrong rules that learners bring to both faan and tai, since both are a sum of patterns."""

from collections.abc import Iterable, Iterator
from typing import Any

from tutor.questions.wrong_rules import WrongAnswer, WrongRules
from tutor.rules.core.groups import Group
from tutor.rules.core.layout import Evidence
from tutor.rules.core.names import listed, say
from tutor.rules.core.notation import pictured
from tutor.rules.games.chinese.flowers import own_flowers
from tutor.rules.games.chinese.value import ChineseValue
from tutor.rules.games.chinese.working import ChineseWorking
from tutor.rules.scoring.patterns import Pattern
from tutor.rules.scoring.working import total


def miscounted(
    value: ChineseValue, more: int, text: str, evidence: Evidence = ()
) -> Iterator[WrongAnswer]:
    """The answer with so many more faan or tai. A limit hand or a win on flowers has no sum."""
    if more and value.win and not value.is_limit_hand:
        count = value.limited(total(value.lines) + more)
        answer = {value.count_id: count, "points": value.points_for(count)}
        yield WrongAnswer(answer, text, value.layout.places(evidence))


def counting_guest_flowers(value: ChineseValue) -> Iterator[WrongAnswer]:
    guests, own = value.guest_flowers, own_flowers(value.position.seat)
    text = say("That counts other seats’ flowers. This seat’s are {own}.", own=listed(own))
    return miscounted(value, len(guests), text, guests)


def counting_guest_winds(value: ChineseValue, pungs: Iterable[Group]) -> Iterator[WrongAnswer]:
    for pung in pungs:
        text = say(
            "That counts {pung}, which is neither the seat nor the prevailing wind.",
            pung=pictured(pung.tiles),
        )
        yield from miscounted(value, value.rules.patterns["men_feng"].value, text, (pung,))


def add_missed(wrong: WrongRules[Any, WrongAnswer], pattern: Pattern) -> None:
    """Declare the mistake of overlooking a pattern."""
    name = pattern.name.english

    @wrong(f"miss {name}", pattern.id, f"missed_{pattern.id}")
    def missed(working: ChineseWorking[ChineseValue]) -> Iterator[WrongAnswer]:
        best = working.best
        for id, count, evidence in best.lines:
            if id == pattern.id:
                text = f"That is the count without {name}, which is {count} {best.count_id}."
                yield from miscounted(best, -count, text, evidence)
