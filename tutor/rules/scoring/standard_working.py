"""The usual base for a game's working, and the steps and notes that such games share."""

from collections.abc import Iterable, Iterator
from typing import Any

from tutor.rules.core.position import Position
from tutor.rules.core.readings import readings
from tutor.rules.core.waits import why_not_complete
from tutor.rules.scoring.explanation import Explanation, Step
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.scoring.settlement import Payment
from tutor.rules.scoring.working import Working


class StandardWorking(Working):
    """A working whose result lists its payments and rulings. Riichi's has a form of its own."""

    rules: RuleSet

    @property
    def rulings(self) -> list[str]:
        """The ids of the rule set's rulings that bear on this hand."""
        return []

    def completed(self, explanation: Explanation) -> Explanation:
        """The explanation, with who pays and the rulings that it rests on."""
        rulings = tuple(self.rules.rulings[id] for id in self.rulings)
        return explanation._replace(settlement=self.settlement, rulings=rulings)

    def shared_result(self) -> dict[str, Any]:
        """The fields of `as_result` that every such game has."""
        result: dict[str, Any] = {
            **self.counts,
            "total": self.total,
            "payments": [
                {"from": payer and payer.value, "to": payee.value, "amount": amount, "why": why}
                for payer, payee, amount, why in self.payments
            ],
            "rulings": self.rulings,
        }
        if not_counted := self.rules.not_counted(self.position):
            result["not_counted"] = not_counted
        return result


def shared_notes(position: Position, rules: RuleSet) -> Iterator[str]:
    """A note on each thing in the position that this game ignores."""
    yield from rules.not_counted_notes(position)
    yield from rules.red_five_notes(position)


def payment_steps(payments: Iterable[Payment], unnamed: Iterable[str] = ()) -> list[Step]:
    """A step for each payment. `unnamed` says what to call the payers that are not known."""
    names = iter(unnamed)
    return [
        Step(
            f"{payer.tile.name if payer else next(names, 'The discarder')} pays {payee.tile.name}",
            why,
            f"{amount:,}",
        )
        for payer, payee, amount, why in payments
    ]


def why_no_win(position: Position, rules: RuleSet) -> str:
    """Why the hand is not complete in this game, though it may be in another."""
    assert position.win
    if others := readings(position.hand, position.win):
        form = others[0].form
        name = form.replace("_", " ").capitalize()
        why = f"{name} is not a winning hand under {rules.name} rules."
        ruling = rules.rulings.get(f"no_{form}")
        return f"{why} {ruling.note}" if ruling else why
    return why_not_complete(position.hand, position.win, rules.forms)
