"""Wrong rules about fu. Each takes one reading's value, which is no yakuman."""

from collections.abc import Iterator

from tutor.drills.riichi.mistakes.miscount import Miscount, having, without
from tutor.drills.riichi.mistakes.yaku import yaku_of
from tutor.questions.wrong_rules import WrongRules
from tutor.rules.core.groups import Group, Shape, group
from tutor.rules.core.layout import WAIT, WINNING_TILE
from tutor.rules.core.names import listed
from tutor.rules.core.notation import pictured
from tutor.rules.core.readings import WAIT_NAMES, WaitShape
from tutor.rules.core.tiles import WINDS
from tutor.rules.games.japanese.fu import (
    CLOSED_RON_FU,
    NARROW_WAITS,
    OPEN_MINIMUM_FU,
    SEVEN_PAIRS_FU,
    TRIPLET_IDS,
    TSUMO_FU,
    VALUE_PAIR_FU,
    WAIT_FU,
)
from tutor.rules.games.riichi.scoring.fu import fu_lines
from tutor.rules.games.riichi.scoring.naming import NAMES, say
from tutor.rules.games.riichi.scoring.value import RiichiValue, value_of
from tutor.rules.games.riichi.scoring.win import RiichiWin
from tutor.rules.scoring.sets import triplet_fu
from tutor.rules.scoring.working import Line, total

wrong = FU_MISTAKES = WrongRules[RiichiValue, Miscount]()


def _less(value: RiichiValue, *ids: str) -> list[Line]:
    """The lines without these. Someone who drops one still knows an open hand's minimum."""
    lines = without(value.fu_lines, *ids)
    if len(lines) == 1 and not value.win.closed:
        lines.append(Line("open_minimum", OPEN_MINIMUM_FU - total(lines)))
    return lines


def _plus(value: RiichiValue, line: Line) -> list[Line]:
    return [*without(value.fu_lines, "open_minimum"), line]


@wrong("leave out the 10 fu for a closed ron", "fu.closed_ron")
def closed_ron_fu(value: RiichiValue) -> Iterator[Miscount]:
    if having(value.fu_lines, "closed_ron"):
        yield Miscount(
            "without the 10 for a closed ron",
            "A closed hand that wins on another player's tile adds 10 fu.",
            WINNING_TILE,
            fu_lines=_less(value, "closed_ron"),
        )


@wrong(say("add the 2 fu for a self-draw to {pinfu}"), "fu.pinfu_tsumo")
def pinfu_tsumo_fu(value: RiichiValue) -> Iterator[Miscount]:
    if value.win.tsumo and having(value.han_lines, "pinfu"):
        yield Miscount(
            "by adding 2 fu for the self-draw and rounding up",
            say("{Pinfu} gives those 2 up, so by self-draw it is exactly 20 fu."),
            WINNING_TILE,
            fu_lines=_plus(value, Line("tsumo", TSUMO_FU)),
        )


@wrong(say("round {chiitoitsu} up to 30 fu"), "fu.seven_pairs")
def chiitoitsu_fu(value: RiichiValue) -> Iterator[Miscount]:
    if value.fu == SEVEN_PAIRS_FU:
        truth = say("{Chiitoitsu} is always 25 fu, and is never rounded.")
        yield Miscount("by rounding 25 fu up", truth, value.win.groups, fu=30)


@wrong(say("add other fu to {chiitoitsu}"), "fu.seven_pairs")
def chiitoitsu_extra_fu(value: RiichiValue) -> Iterator[Miscount]:
    if value.fu == SEVEN_PAIRS_FU:
        won = Line("tsumo", TSUMO_FU) if value.win.tsumo else Line("closed_ron", CLOSED_RON_FU)
        yield Miscount(
            "by adding fu for the wait and the way of winning",
            say("{Chiitoitsu} is always 25 fu, with nothing added."),
            WAIT,
            fu_lines=[*value.fu_lines, won, Line("single_wait", WAIT_FU)],
        )


@wrong("count a triplet finished by ron as concealed", "fu.ron_triplet")
def ron_triplet_concealed(value: RiichiValue) -> Iterator[Miscount]:
    win = value.win
    if win.wait is not WaitShape.TWO_PAIRS or win.tsumo:
        return
    groups = list(win.groups)
    groups[win.reading.finished] = hidden = group(Shape.TRIPLET, win.tile)
    read = RiichiWin(win.position, win.rules, win.reading._replace(groups=tuple(groups)))
    seen = value_of(read, [])
    fu = Miscount(
        say("if {hidden} counts as concealed", hidden=pictured(hidden.tiles)),
        "Ron finished it with another player's tile, so it counts as open.",
        WAIT,
        fu_lines=fu_lines(read),
    )
    if seen.yakuman or total(seen.han_lines) != total(yaku_of(value)):
        made = NAMES["suuankou" if seen.yakuman else "sanankou"]
        both = fu._replace(
            how=say("{how}, which makes {yaku}", how=fu.how, yaku=made),
            yaku=seen.han_lines,
            yakuman=seen.yakuman,
        )
        yield both
        yield both._replace(fu_lines=None, way="yaku")
        yield fu._replace(way="fu")
    else:
        yield fu


@wrong("leave out the 2 fu for a self-draw", "fu.tsumo")
def missed_tsumo_fu(value: RiichiValue) -> Iterator[Miscount]:
    if having(value.fu_lines, "tsumo"):
        truth = say("Every self-draw earns them, except {pinfu} and {chiitoitsu}.")
        lines = _less(value, "tsumo")
        yield Miscount("without the 2 fu for a self-draw", truth, WINNING_TILE, fu_lines=lines)


@wrong("give an open hand the 10 fu for ron", "fu.closed_ron")
def open_ron_fu(value: RiichiValue) -> Iterator[Miscount]:
    if not value.win.closed and not value.win.tsumo:
        lines = _plus(value, Line("closed_ron", CLOSED_RON_FU))
        truth = "Only a closed hand gets those, and this one is open."
        yield Miscount("with 10 fu for the ron", truth, WINNING_TILE, fu_lines=lines)


@wrong("give the 10 fu for ron to a closed hand that self-draws", "fu.tsumo")
def closed_tsumo_fu(value: RiichiValue) -> Iterator[Miscount]:
    if value.win.closed and having(value.fu_lines, "tsumo"):
        lines = _plus(value, Line("closed_ron", CLOSED_RON_FU))
        truth = "Those are only for ron. A self-draw gets 2 fu and a han instead."
        yield Miscount("with 10 fu for a closed hand", truth, WINNING_TILE, fu_lines=lines)


@wrong("leave out the 2 fu for a narrow wait", "fu.closed_wait")
def missed_wait_fu(value: RiichiValue) -> Iterator[Miscount]:
    if having(value.fu_lines, *NARROW_WAITS.values()):
        yield Miscount(
            say("without the 2 fu for the {wait}", wait=WAIT_NAMES[value.win.wait]),
            "A closed, edge or single wait earns 2 fu.",
            WAIT,
            fu_lines=_less(value, *NARROW_WAITS.values()),
            skill=f"fu.{NARROW_WAITS[value.win.wait]}",
        )


@wrong("give 2 fu to a wait on two pairs", "fu.ron_triplet")
def two_pair_wait_fu(value: RiichiValue) -> Iterator[Miscount]:
    if value.win.wait is WaitShape.TWO_PAIRS:
        truth = "A wait on two pairs earns none: only the triplet that it makes does."
        lines = _plus(value, Line("two_pair_wait", WAIT_FU))
        yield Miscount("with 2 fu for the wait", truth, WAIT, fu_lines=lines)


@wrong("leave out the fu for a pair of value tiles", "fu.value_pair")
def missed_pair_fu(value: RiichiValue) -> Iterator[Miscount]:
    for line in having(value.fu_lines, "value_pair", "double_wind_pair"):
        yield Miscount(
            say(
                "without the {fu} fu for the pair, {pair}",
                fu=line.value,
                pair=pictured(value.win.pair.tiles),
            ),
            "A pair of dragons, the seat wind or the round wind earns fu.",
            line.evidence,
            fu_lines=_less(value, line.id),
        )


@wrong("give 2 fu to a pair of any wind", "fu.value_pair")
def guest_pair_fu(value: RiichiValue) -> Iterator[Miscount]:
    win, pair = value.win, value.win.pair
    counts_fu = win.is_sets_and_pair and not having(value.han_lines, "pinfu")
    if counts_fu and pair.tile in WINDS and not win.is_value_tile(pair.tile):
        yield Miscount(
            say("with 2 fu for the pair, {pair}", pair=pictured(pair.tiles)),
            f"{pair.tile.name} is neither the seat wind nor the round wind, so it earns none.",
            (pair,),
            fu_lines=_plus(value, Line("value_pair", VALUE_PAIR_FU)),
        )


@wrong("use another rule set's fu for a double wind pair", "fu.double_wind_pair")
def double_wind_pair_fu(value: RiichiValue) -> Iterator[Miscount]:
    for line in having(value.fu_lines, "double_wind_pair"):
        other = 2 if line.value == 4 else 4
        yield Miscount(
            f"with {other} fu for the double wind pair",
            f"Rule sets differ here, and these rules give it {line.value}.",
            line.evidence,
            fu_lines=[*without(value.fu_lines, line.id), line._replace(value=other)],
        )


@wrong("leave out one of a triplet's doublings", "fu.concealed_triplet")
def triplet_fu_halved(value: RiichiValue) -> Iterator[Miscount]:
    truth = "A triplet's 2 fu double if it is concealed, and again for terminals or honours."
    for skill, doubled in (
        ("fu.orphan_triplet", [triplet for triplet in value.win.triplets if triplet.has_orphan]),
        ("fu.concealed_triplet", value.win.concealed_triplets),
    ):
        if doubled:
            yield _undervalued(value, doubled, 2, truth)._replace(way=skill, skill=skill)


@wrong("give a kan too few fu", "fu.open_kan")
def kan_as_triplet(value: RiichiValue) -> Iterator[Miscount]:
    if kans := value.win.kans:
        skill = f"fu.{TRIPLET_IDS[True, kans[0].concealed]}"
        for divisor in (4, 2):
            predicted = _undervalued(
                value, kans, divisor, "A kan earns four times its triplet's fu."
            )
            yield predicted._replace(way=str(divisor), skill=skill)


@wrong("leave an open hand at 20 fu", "fu.open_minimum")
def open_twenty_fu(value: RiichiValue) -> Iterator[Miscount]:
    if having(value.fu_lines, "open_minimum"):
        truth = "An open hand with no other fu is raised to 30."
        yield Miscount("from the base alone", truth, fu_lines=having(value.fu_lines, "base"))


@wrong("round fu down, or to the nearest ten", "fu.rounding")
def fu_rounded_down(value: RiichiValue) -> Iterator[Miscount]:
    if value.fu != value.exact_fu:
        truth = f"Fu always round up, so {value.exact_fu} becomes {value.fu}."
        yield Miscount(f"by rounding {value.exact_fu} fu down", truth, fu=value.fu - 10)


@wrong("forget to round fu", "fu.rounding")
def fu_unrounded(value: RiichiValue) -> Iterator[Miscount]:
    if value.fu != value.exact_fu:
        truth = f"The last step rounds {value.exact_fu} up to {value.fu}."
        yield Miscount("before rounding", truth, fu=value.exact_fu)


def _undervalued(value: RiichiValue, triplets: list[Group], divisor: int, truth: str) -> Miscount:
    figures = [
        say(
            "{wrong} fu for {triplet} instead of {right}",
            wrong=triplet_fu(t) // divisor,
            triplet=pictured(t.tiles),
            right=triplet_fu(t),
        )
        for t in triplets
    ]
    lines = [
        line._replace(value=line.value // divisor)
        if line.id in TRIPLET_IDS.values() and line.evidence[0] in triplets
        else line
        for line in value.fu_lines
    ]
    return Miscount(say("with {figures}", figures=listed(figures)), truth, triplets, fu_lines=lines)
