"""The wrong rules that learners, and riichi players above all, bring to the older count."""

from collections.abc import Iterator

from tutor.questions.wrong_rules import WrongAnswer, WrongRules
from tutor.rules.core.layout import WAIT, WINNING_TILE, Evidence
from tutor.rules.core.notation import pictured
from tutor.rules.core.readings import WaitShape
from tutor.rules.games.japanese import payments as modern
from tutor.rules.games.japanese.fu import CLOSED_RON_FU, round_fu
from tutor.rules.games.japanese.naming import say
from tutor.rules.games.older_japanese.fu import WAIT_FU, is_higher_wait, wait_fu
from tutor.rules.games.older_japanese.payments import base_points, payout, uncapped_base
from tutor.rules.games.older_japanese.rule_set import RULES
from tutor.rules.games.older_japanese.value import OlderJapaneseValue
from tutor.rules.games.older_japanese.working import OlderJapaneseWorking
from tutor.rules.games.older_japanese.yaku import LOWERED_IN_RIICHI, YAKU
from tutor.rules.games.registry import DEFAULT
from tutor.rules.scoring.sets import triplet_fu
from tutor.rules.scoring.working import Line, total

# Many of these mistakes are today's rules, used out of their time.
_TODAY = DEFAULT.patterns
wrong = SCORE_MISTAKES = WrongRules[OlderJapaneseWorking, WrongAnswer]("older_japanese")
_WrongAnswers = Iterator[WrongAnswer]
_DOUBLES = RULES.base_doubles


def lowered_today(value: OlderJapaneseValue) -> list[Line]:
    """The yaku of an open hand that modern riichi lowers or bars for calling."""
    lines = [] if value.win.closed else value.han_lines
    return [line for line in lines if line.id in LOWERED_IN_RIICHI]


def _paid(working: OlderJapaneseWorking, base: int) -> dict[str, str]:
    return {"points": payout(base, working.position.dealer, working.position.tsumo).spoken}


def _miscounted(
    working: OlderJapaneseWorking, text: str, evidence: Evidence = (), han: int = 0, fu: int = 0
) -> _WrongAnswers:
    """The count with this many more han, and more fu before rounding."""
    best = working.best
    if (han or fu) and not best.yakuman:
        han, fu = best.han + han, round_fu(total(best.fu_lines) + fu)
        answer = {"han": han, "fu": fu, **_paid(working, base_points(han, fu))}
        yield WrongAnswer(answer, text, best.win.layout.places(evidence))


@wrong("leave out the two base doubles", "base_doubles")
def no_base_doubles(working: OlderJapaneseWorking) -> _WrongAnswers:
    best = working.best
    text = "That leaves out the two base doubles (bazoro), which every hand has."
    yield from _miscounted(working, text, han=-best.base_doubles)
    if best.base_doubles:
        text = "That is the han as riichi says it. Here the two base doubles are counted in."
        yield WrongAnswer({"han": best.han - best.base_doubles}, text)


@wrong("count the base doubles twice", "base_doubles")
def doubles_twice(working: OlderJapaneseWorking) -> _WrongAnswers:
    best = working.best
    if not best.yakuman:
        text = (
            "That doubles twice more than the han. Here the base is the fu, doubled for each han."
        )
        yield WrongAnswer(_paid(working, base_points(best.han + _DOUBLES, best.fu)), text)


@wrong("round payments up to a hundred", "ron")
def rounded_payment(working: OlderJapaneseWorking) -> _WrongAnswers:
    paid = modern.payout(working.best.base, working.position.dealer, working.position.tsumo)
    text = "That rounds up to a hundred, as riichi does. These payments are exact."
    yield WrongAnswer({"points": paid.spoken}, text)


@wrong("pay from the wrong side of the table", "dealer")
def dealer_payment(working: OlderJapaneseWorking) -> _WrongAnswers:
    position = working.position
    paid = payout(working.best.base, not position.dealer, position.tsumo)
    text = f"That is the dealer’s payment, and the winner is {position.seat.tile.name}."
    if position.dealer:
        text = "That is a non-dealer’s payment, and the winner is East."
    yield WrongAnswer({"points": paid.spoken}, text)


@wrong("take a han off for calling", "open_value")
def open_value(working: OlderJapaneseWorking) -> _WrongAnswers:
    for line in lowered_today(working.best):
        name = YAKU[line.id].name
        text = say(
            "That takes a han off {name} for calling. Here it is {han}, open or closed.",
            name=name,
            han=line.value,
        )
        yield from _miscounted(working, text, line.evidence, han=-1)


@wrong("give a yaku its modern closed value", "honitsu")
def modern_value(working: OlderJapaneseWorking) -> _WrongAnswers:
    for line in working.best.han_lines:
        if working.best.win.closed and line.id in _TODAY and _TODAY[line.id].value > line.value:
            name = YAKU[line.id].name
            text = say(
                "That is today’s value for a closed {name}. Here it is {han} han.",
                name=name,
                han=line.value,
            )
            yield from _miscounted(working, text, line.evidence, han=1)


@wrong("leave out the 10 fu for a closed ron", "closed_ron")
def closed_ron_fu(working: OlderJapaneseWorking) -> _WrongAnswers:
    if any(line.id == "closed_ron" for line in working.best.fu_lines):
        text = "That leaves out the 10 fu for a closed hand won by ron."
        yield from _miscounted(working, text, WINNING_TILE, fu=-CLOSED_RON_FU)


@wrong("count the finished triplet beside the wait’s fu", "two_pair_wait")
def triplet_twice(working: OlderJapaneseWorking) -> _WrongAnswers:
    win = working.best.win
    if win.wait is WaitShape.TWO_PAIRS:
        triplet = win.finished
        text = say(
            "That counts {triplet} twice. The wait’s fu already include it.",
            triplet=pictured(triplet.tiles),
        )
        yield from _miscounted(working, text, WAIT, fu=triplet_fu(triplet))


@wrong("miss the higher fu of a single wait on a 1, a 9 or a value honour", "higher_single")
def lower_single(working: OlderJapaneseWorking) -> _WrongAnswers:
    win = working.best.win
    if win.wait is WaitShape.SINGLE and is_higher_wait(win):
        text = say(
            "That is the fu for an ordinary single wait. One on {tile} earns twice as much.",
            tile=win.tile,
        )
        yield from _miscounted(working, text, WAIT, fu=-wait_fu(win) // 2)


@wrong("add fu for a self-draw that earns none", "no_self_draw_fu")
def self_draw_fu(working: OlderJapaneseWorking) -> _WrongAnswers:
    win = working.best.win
    if "no_self_draw_fu" in working.rulings:
        drawn = WAIT_FU[win.wait, is_higher_wait(win)][1]
        text = say(
            "That adds fu for the self-draw. It earns none with closed {pinfu}, or after a kan."
        )
        yield from _miscounted(working, text, WINNING_TILE, fu=drawn - wait_fu(win))


@wrong("forget to round the fu up", "base")
def unrounded_fu(working: OlderJapaneseWorking) -> _WrongAnswers:
    best = working.best
    if not best.yakuman and (fu := total(best.fu_lines)) != best.fu:
        text = f"That is right until the rounding: {fu} fu go up to {best.fu}."
        yield WrongAnswer({"fu": fu, **_paid(working, base_points(best.han, fu))}, text)


@wrong(say("go past {mangan}"), "mangan")
def past_mangan(working: OlderJapaneseWorking) -> _WrongAnswers:
    best = working.best
    if best.limit and not best.yakuman:
        text = say(
            "That keeps on doubling, but the base stops at {limit}: {base:,}.",
            limit=best.limit.name,
            base=best.base,
        )
        yield WrongAnswer(_paid(working, uncapped_base(best.han, best.fu)), text)


@wrong("use today’s limits on han that include the base doubles", "higher_limits")
def modern_limits(working: OlderJapaneseWorking) -> _WrongAnswers:
    best = working.best
    if not best.yakuman and (limit := modern.limit_reached(best.han)):
        text = say(
            "That is today’s limit for {han} han. Here {haneman} starts at 8, {baiman} at 10.",
            han=best.han,
        )
        yield WrongAnswer(_paid(working, limit.base), text)


@wrong(say("pay a {yakuman} as four {mangan}"), "yakuman")
def modern_yakuman(working: OlderJapaneseWorking) -> _WrongAnswers:
    if working.best.yakuman:
        text = say("That is today’s {yakuman}, of four {mangan}. Here it is three.")
        yield WrongAnswer(_paid(working, modern.YAKUMAN_LIMIT.base), text)


def _add_missed(id: str) -> None:
    name = YAKU[id].name

    @wrong(say("miss {name} under the older rules", name=name), id, f"missed_{id}")
    def missed(working: OlderJapaneseWorking) -> _WrongAnswers:
        for line in working.best.han_lines:
            if line.id == id:
                text = say(
                    "That is the count without {name}. {rule}", name=name, rule=YAKU[id].rule
                )
                yield from _miscounted(working, text, line.evidence, han=-line.value)


for _id in YAKU:
    if _id in RULES.patterns:
        _add_missed(_id)
