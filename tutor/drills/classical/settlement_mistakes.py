"""The wrong rules that learners bring to a settlement among four hands."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from tutor.questions.wrong_rules import WrongAnswer, WrongRules
from tutor.rules.core.names import say
from tutor.rules.core.tiles import Tile, Wind
from tutor.rules.games.classical.patterns import BONUSES, LIMIT
from tutor.rules.games.classical.payments import (
    differences,
    doubled_for_east,
    settle,
    settle_pao,
    to_the_winner,
)
from tutor.rules.games.classical.value import (
    ClassicalValue,
    hand_value,
    tally_sets,
    tally_winner,
    value_honours,
)
from tutor.rules.games.classical.working import ClassicalWorking
from tutor.rules.scoring.settlement import Payment, net
from tutor.rules.scoring.working import total

wrong = SETTLEMENT_MISTAKES = WrongRules[ClassicalWorking, WrongAnswer]("settlement")
_WrongAnswers = Iterator[WrongAnswer]


def answer_for(values: Mapping[Wind, int], payments: Iterable[Payment]) -> dict[str, int]:
    return {
        **{f"value_{seat}": value for seat, value in values.items()},
        **{f"net_{seat}": gain for seat, gain in net(payments).items()},
    }


def _mispaid(working: ClassicalWorking, payments: Iterable[Payment], text: str) -> _WrongAnswers:
    """The right values, paid wrongly. Under pao nothing is paid in the usual way."""
    if not working.pao:
        yield WrongAnswer(answer_for(working.values, payments), text)


def _misvalued(
    working: ClassicalWorking, value: Callable[[Wind, ClassicalValue], int], text: str
) -> _WrongAnswers:
    """Wrong values, paid rightly."""
    values = {seat: value(seat, tally) for seat, tally in working.tallies.items()}
    winner = working.position.seat
    if values != working.values:
        pao = settle_pao(values[winner], winner, working.liable)
        yield WrongAnswer(answer_for(values, pao if working.pao else settle(values, winner)), text)


def _losers_misvalued(
    working: ClassicalWorking, value: Callable[[ClassicalValue], int], text: str
) -> _WrongAnswers:
    yield from _misvalued(working, lambda _, t: t.value if t is working.best else value(t), text)


def _winnings(working: ClassicalWorking) -> list[Payment]:
    return to_the_winner(working.points, working.position.seat)


def _losers(working: ClassicalWorking) -> dict[Wind, int]:
    return {seat: n for seat, n in working.values.items() if seat is not working.position.seat}


@wrong("forget East’s doubling", "east_pays")
def no_east_doubling(working: ClassicalWorking) -> _WrongAnswers:
    text = "That treats East like any other seat. Whatever East pays or is paid is doubled."
    yield from _mispaid(working, _winnings(working) + differences(_losers(working)), text)


@wrong("double only what East and the winner pay each other", "east_difference")
def east_differences_single(working: ClassicalWorking) -> _WrongAnswers:
    payments = doubled_for_east(_winnings(working)) + differences(_losers(working))
    if not working.position.dealer:
        text = "That doubles only East’s payment to the winner. East’s differences double too."
        yield from _mispaid(working, payments, text)


@wrong("double only what East receives", "east_pays")
def east_receives_only(working: ClassicalWorking) -> _WrongAnswers:
    plain = _winnings(working) + differences(_losers(working))
    payments = [doubled_for_east([p])[0] if p.payee is Wind.EAST else p for p in plain]
    if any(paid.payee is Wind.EAST for paid in plain):
        text = "That doubles what East receives, but not what East pays. It works both ways."
        yield from _mispaid(working, payments, text)


@wrong("pay only the winner", "differences")
def winner_only(working: ClassicalWorking) -> _WrongAnswers:
    text = "That pays only the winner. The other three also settle their differences."
    yield from _mispaid(working, doubled_for_east(_winnings(working)), text)


@wrong("make the winner pay a richer hand", "richer_loser")
def winner_pays(working: ClassicalWorking) -> _WrongAnswers:
    winner = working.position.seat
    owed = [paid for paid in differences(working.values) if paid.payer is winner]
    richer = {paid.payee for paid in owed}
    if owed:
        rest = [paid for paid in _winnings(working) if paid.payer not in richer]
        payments = doubled_for_east(owed + rest + differences(_losers(working)))
        text = (
            "That makes the winner pay a richer hand. The winner is paid by all, and pays nobody."
        )
        yield from _mispaid(working, payments, text)


@wrong("pay the winner only the difference", "winner")
def winner_differences(working: ClassicalWorking) -> _WrongAnswers:
    text = "That settles differences with the winner too. Everyone pays the winner’s whole value."
    yield from _mispaid(working, doubled_for_east(differences(working.values)), text)


@wrong("make the discarder pay alone", "winner")
def discarder_alone(working: ClassicalWorking) -> _WrongAnswers:
    position = working.position
    if position.discarder and not position.tsumo:
        rest = doubled_for_east(differences(_losers(working)))
        share = [paid for paid in _winnings(working) if paid.payer is position.discarder]
        text = "That makes the discarder pay alone. All three pay, however the tile came."
        for paid in (settle_pao(working.points, position.seat, position.discarder), share):
            yield from _mispaid(working, paid + rest, text)


@wrong("have the higher hand pay the lower", "differences")
def differences_reversed(working: ClassicalWorking) -> _WrongAnswers:
    gaps = differences({seat: -value for seat, value in _losers(working).items()})
    text = "That has the differences going the wrong way. The lower hand pays the higher."
    yield from _mispaid(working, doubled_for_east(_winnings(working) + gaps), text)


@wrong("hold East’s doubled payments to the limit", "limit")
def limit_after_doubling(working: ClassicalWorking) -> _WrongAnswers:
    capped = [paid._replace(amount=min(paid.amount, LIMIT)) for paid in working.payments]
    text = f"That holds East’s payments to {LIMIT}. The limit comes first, and the doubling after."
    yield from _mispaid(working, capped, text)


@wrong("miss pao", "pao")
def missed_pao(working: ClassicalWorking) -> _WrongAnswers:
    if working.pao and working.liable:
        answer = answer_for(working.values, settle(working.values, working.position.seat))
        who = working.liable.tile.name
        yield WrongAnswer(
            answer, f"That is the usual settlement, but {who} fired a cannon and pays all."
        )


@wrong("settle the differences under pao", "pao")
def pao_differences(working: ClassicalWorking) -> _WrongAnswers:
    if working.pao:
        payments = [*working.payments, *doubled_for_east(differences(_losers(working)))]
        text = "That settles the differences too. Under pao nobody else loses, by our ruling."
        yield WrongAnswer(answer_for(working.values, payments), text)


@wrong("count a prevailing wind in a settlement", "guest_wind")
def round_wind(working: ClassicalWorking) -> _WrongAnswers:
    wind: Tile = working.position.round.tile

    def value(seat: Wind, tally: ClassicalValue) -> int:
        honours, own_set = value_honours(seat) | {wind}, working.rules.own_set_only
        if tally.win:
            return tally_winner(tally.win, honours, own_set).value
        return (
            tally.value if tally.fixed_lines else tally_sets(tally.layout, honours, own_set).value
        )

    text = say(
        "That counts {wind} as a prevailing wind. There is none: each seat has only its own.",
        wind=wind,
    )
    yield from _misvalued(working, value, text)


@wrong("give non-winners the 10 for winning", "loser_sets")
def losers_basic(working: ClassicalWorking) -> _WrongAnswers:
    basic = BONUSES["basic"].value
    text = f"That gives every hand the basic {basic} points. Only the winner has them."
    yield from _losers_misvalued(working, lambda t: hand_value(t.points + basic, t.faan), text)


def _without(tally: ClassicalValue, id: str) -> int:
    return hand_value(total(line for line in tally.point_lines if line.id != id), tally.faan)


@wrong("miss a non-winner’s concealed pung", "loser_sets")
def losers_concealed(working: ClassicalWorking) -> _WrongAnswers:
    text = "That counts only the non-winners’ melds. Three alike in the hand are a concealed pung."
    yield from _losers_misvalued(working, lambda tally: _without(tally, "concealed_pung"), text)


@wrong("miss a non-winner’s value pairs", "loser_pairs")
def losers_pairs(working: ClassicalWorking) -> _WrongAnswers:
    text = "That leaves out the non-winners’ pairs of dragons or of their own wind, at 2 each."
    yield from _losers_misvalued(working, lambda tally: _without(tally, "value_pair"), text)


@wrong("forget to double a non-winner’s hand", "loser_faan")
def losers_faan(working: ClassicalWorking) -> _WrongAnswers:
    text = "That doubles only the winner’s hand. A pung of value honours doubles anybody’s."
    yield from _losers_misvalued(working, lambda tally: hand_value(tally.points, 0), text)


@wrong("let a non-winner go past the limit", "loser_limit")
def losers_limit(working: ClassicalWorking) -> _WrongAnswers:
    text = f"That lets a non-winner go past {LIMIT}. By our ruling, the limit binds every hand."
    yield from _losers_misvalued(working, lambda tally: tally.points << tally.faan, text)
