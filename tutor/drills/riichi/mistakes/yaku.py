"""Wrong rules about yaku. Each takes one reading's value, which is no yakuman."""

from collections.abc import Iterator

from tutor.drills.riichi.mistakes.miscount import Miscount, evidence_of, having, without
from tutor.questions.wrong_rules import WrongRules
from tutor.rules.core.groups import Group
from tutor.rules.core.hands import Hand, MeldType, meld
from tutor.rules.core.layout import WAIT, WINNING_TILE
from tutor.rules.core.names import listed, run_on
from tutor.rules.core.notation import pictured
from tutor.rules.core.readings import WAIT_NAMES, WaitShape
from tutor.rules.core.tiles import WINDS
from tutor.rules.games.japanese.dora import DORA_NAMES
from tutor.rules.games.japanese.fu import NARROW_WAITS, TSUMO_FU
from tutor.rules.games.japanese.situation import in_riichi
from tutor.rules.games.japanese.yaku import DRAGON_YAKU, pinfu
from tutor.rules.games.riichi.scoring.explain import both_names
from tutor.rules.games.riichi.scoring.fu import fu_lines
from tutor.rules.games.riichi.scoring.naming import say
from tutor.rules.games.riichi.scoring.value import RiichiValue
from tutor.rules.games.riichi.scoring.win import RiichiWin
from tutor.rules.games.riichi.scoring.yaku import YAKU
from tutor.rules.scoring.working import Line, total

wrong = YAKU_MISTAKES = WrongRules[RiichiValue, Miscount]()

# The yaku that each one takes the place of.
_LESSER = {
    "double_riichi": ("riichi",),
    "ryanpeikou": ("chiitoitsu", "iipeikou"),
    "junchan": ("chanta",),
    "honroutou": ("chanta",),
    "chinitsu": ("honitsu",),
}


def yaku_of(value: RiichiValue) -> list[Line]:
    return without(value.han_lines, *DORA_NAMES)


def _plus(value: RiichiValue, id: str) -> list[Line]:
    yaku = YAKU[id]
    han = yaku.value if value.win.closed else yaku.open_value or yaku.value
    return [*yaku_of(value), Line(id, han)]


def _needs(id: str) -> str:
    rule = YAKU[id].rule
    return f"This hand fits its rule: {run_on(rule)}"


def _overlooked(id: str, habit: str, *yaku: str) -> None:
    """Adds the mistake of not seeing a yaku. The first one named is the skill."""

    @wrong(habit, f"yaku.{yaku[0]}", id)
    def rule(value: RiichiValue) -> Iterator[Miscount]:
        for line in having(value.han_lines, *yaku):
            how = say("without the {han} han for {yaku}", han=line.value, yaku=both_names(line.id))
            rest = without(yaku_of(value), line.id)
            truth = _needs(line.id)
            yield Miscount(how, truth, line.evidence, rest, way=line.id, skill=f"yaku.{line.id}")


@wrong(say("forget the han for a {menzen_tsumo}"), "yaku.menzen_tsumo")
def missed_tsumo_han(value: RiichiValue) -> Iterator[Miscount]:
    if having(value.han_lines, "menzen_tsumo"):
        yield Miscount(
            say("without the 1 han for a {menzen_tsumo}"),
            "A closed hand that draws its own winning tile has that yaku beside its others.",
            WINNING_TILE,
            without(yaku_of(value), "menzen_tsumo"),
        )


@wrong(say("miss {pinfu}"), "yaku.pinfu")
def missed_pinfu(value: RiichiValue) -> Iterator[Miscount]:
    if having(value.han_lines, "pinfu"):
        win = value.win
        truth = _needs("pinfu") + " It holds on a self-draw too." * win.tsumo
        missed = Miscount(
            say("without the 1 han for {pinfu}"),
            truth,
            win.groups,
            without(yaku_of(value), "pinfu"),
        )
        if win.tsumo:
            lines = [*value.fu_lines, Line("tsumo", TSUMO_FU)]
            yield missed._replace(fu_lines=lines, way="with the tsumo fu")
        yield missed


_overlooked("missed_tanyao", say("miss {tanyao}"), "tanyao")
_overlooked("missed_iipeikou", say("miss {iipeikou}"), "iipeikou")
_overlooked("missed_sanshoku", "miss the same set in three suits", "sanshoku", "sanshoku_doukou")
_overlooked("missed_ittsu", say("miss a {ittsu}"), "ittsu")
_overlooked("missed_outside_hand", say("miss an {chanta}"), "chanta", "junchan", "honroutou")
_overlooked("missed_toitoi", say("miss {toitoi}"), "toitoi")
_overlooked("missed_sanankou", say("miss {sanankou}"), "sanankou")
_overlooked("missed_flush", "miss a flush", "honitsu", "chinitsu")
_overlooked(
    "missed_lucky_tile",
    "forget the han for when or where the winning tile came",
    *("haitei", "ippatsu", "houtei", "rinshan", "chankan"),
)


@wrong("miss a triplet of the seat wind or the round wind", "yaku.seat_wind")
def missed_wind(value: RiichiValue) -> Iterator[Miscount]:
    if value.win.position.seat is not value.win.position.round:
        for line in having(value.han_lines, "seat_wind", "round_wind"):
            yield Miscount(
                say("without the 1 han for the {wind}", wind=YAKU[line.id].name),
                "A triplet of your own wind is a yaku, and so is one of the round's wind.",
                line.evidence,
                without(yaku_of(value), line.id),
                way=line.id,
                skill=f"yaku.{line.id}",
            )


@wrong("count a double wind once", "yaku.round_wind")
def double_wind_once(value: RiichiValue) -> Iterator[Miscount]:
    position = value.win.position
    if position.seat is position.round and (lines := having(value.han_lines, "round_wind")):
        yield Miscount(
            f"if the {position.seat.tile.name} triplet counts once",
            "It is both the seat wind and the round wind, so it is worth 2 han.",
            evidence_of(lines),
            without(yaku_of(value), "round_wind"),
        )


@wrong("give a han to a triplet of any wind", "yaku.seat_wind")
def guest_wind(value: RiichiValue) -> Iterator[Miscount]:
    position = value.win.position
    seat, round = position.seat.tile, position.round.tile
    if guests := value.win.triplets_of(WINDS - {seat, round}):
        yield Miscount(
            say(
                "with a han for {guests}",
                guests=listed([pictured(guest.tiles) for guest in guests]),
            ),
            f"Only the seat wind ({seat.name}) and the round wind ({round.name}) are yaku.",
            guests,
            [*yaku_of(value), Line("seat_wind", len(guests), guests)],
        )


@wrong("give a han to a pair of dragons", "yaku.haku")
def dragon_pair_han(value: RiichiValue) -> Iterator[Miscount]:
    win = value.win
    if win.is_sets_and_pair and win.pair.tile in DRAGON_YAKU:
        yield Miscount(
            say("with a han for the pair, {pair}", pair=pictured(win.pair.tiles)),
            "A dragon gives its han only as a triplet. As the pair it gives 2 fu.",
            (win.pair,),
            _plus(value, DRAGON_YAKU[win.pair.tile]),
            skill=f"yaku.{DRAGON_YAKU[win.pair.tile]}",
        )


@wrong("give an open hand the closed value of a yaku", "yaku.open_value")
def open_value(value: RiichiValue) -> Iterator[Miscount]:
    lines = yaku_of(value)
    reduced = [line for line in lines if line.value < YAKU[line.id].value]
    for raised in [reduced, *([line] for line in reduced if reduced[1:])] if reduced else ():
        values = [
            say("{han} han for {yaku}", han=YAKU[line.id].value, yaku=both_names(line.id))
            for line in raised
        ]
        yield Miscount(
            say("with {values}", values=listed(values)),
            f"This hand is open, so {'each' if raised[1:] else 'it'} is worth one han less.",
            _called(value.win),
            [line._replace(value=line.value + (line in raised)) for line in lines],
            way="" if raised is reduced else raised[0].id,
        )


@wrong("take a han off a yaku that keeps its value when open", "yaku.toitoi")
def open_penalty(value: RiichiValue) -> Iterator[Miscount]:
    lines = yaku_of(value)
    kept = [line for line in lines if YAKU[line.id].open_value == YAKU[line.id].value > 1]
    if kept and not value.win.closed:
        yield Miscount(
            say("with a han taken off {yaku}", yaku=listed([both_names(line.id) for line in kept])),
            "Only the flushes and the yaku built on sequences lose a han when open.",
            _called(value.win),
            [line._replace(value=line.value - (line in kept)) for line in lines],
            skill=f"yaku.{kept[0].id}",
        )


@wrong("give an open hand the han for a self-draw", "yaku.menzen_tsumo")
def open_tsumo_han(value: RiichiValue) -> Iterator[Miscount]:
    if value.win.tsumo and not value.win.closed:
        yield Miscount(
            "with a han for the self-draw",
            "That yaku needs a closed hand. An open hand gets no han for it.",
            _called(value.win),
            _plus(value, "menzen_tsumo"),
        )


@wrong(say("count {pinfu} in an open hand"), "yaku.pinfu")
def open_pinfu(value: RiichiValue) -> Iterator[Miscount]:
    if not value.win.closed and pinfu(value.win):
        yield from _as_pinfu(value, Miscount("", "It needs a closed hand.", _called(value.win)))


@wrong(say("count {iipeikou} in an open hand"), "yaku.iipeikou")
def open_iipeikou(value: RiichiValue) -> Iterator[Miscount]:
    win = value.win
    starts = [run.tile for run in win.sequences]
    twins = [run for run in win.sequences if starts.count(run.tile) > 1]
    if twins and not win.closed:
        how = say("with a han for {yaku}", yaku=both_names("iipeikou"))
        yield Miscount(how, "It needs a closed hand.", twins, _plus(value, "iipeikou"))


@wrong(say("count {pinfu} on a wait that is not two-sided"), "yaku.pinfu")
def pinfu_bad_wait(value: RiichiValue) -> Iterator[Miscount]:
    win = value.win
    if _four_sequences(win) and win.wait in NARROW_WAITS and not win.is_value_tile(win.pair.tile):
        truth = say(
            "{Pinfu} needs a two-sided wait, and the {wait} here earns 2 fu instead.",
            wait=WAIT_NAMES[win.wait],
        )
        yield from _as_pinfu(value, Miscount("", truth, WAIT))


@wrong(say("count {pinfu} with a pair of value tiles"), "yaku.pinfu")
def pinfu_value_pair(value: RiichiValue) -> Iterator[Miscount]:
    win = value.win
    two_sided = win.wait is WaitShape.TWO_SIDED
    if _four_sequences(win) and two_sided and win.is_value_tile(win.pair.tile):
        truth = say(
            "The pair, {pair}, is a value tile. It earns fu, which bars {pinfu}.",
            pair=pictured(win.pair.tiles),
        )
        yield from _as_pinfu(value, Miscount("", truth, (win.pair,)))


@wrong("add a yaku to the greater one that replaces it", "yaku.chinitsu")
def stacked_yaku(value: RiichiValue) -> Iterator[Miscount]:
    for line in having(value.han_lines, *_LESSER):
        for lesser in _LESSER[line.id]:
            yield Miscount(
                say(
                    "by adding {lesser} to {greater}",
                    lesser=both_names(lesser),
                    greater=both_names(line.id),
                ),
                "The two never count together: the greater takes the place of the lesser.",
                line.evidence,
                _plus(value, lesser),
                way=lesser,
                skill=f"yaku.{line.id}",
            )


@wrong(say("leave the dragon triplets out of {shousangen}"), "yaku.shousangen")
def shousangen_alone(value: RiichiValue) -> Iterator[Miscount]:
    if having(value.han_lines, "shousangen"):
        yield Miscount(
            say("if {shousangen} takes the place of its two triplets"),
            "Each dragon triplet keeps its own han, so the three make 4 han together.",
            evidence_of(having(value.han_lines, *DRAGON_YAKU.values())),
            without(yaku_of(value), *DRAGON_YAKU.values()),
        )


@wrong("treat a closed kan as opening the hand", "fu.closed_kan")
def closed_kan_opens(value: RiichiValue) -> Iterator[Miscount]:
    win = value.win
    hand = win.position.hand
    if win.closed and hand.melds and not in_riichi(win.position):
        melds = tuple(meld(MeldType.OPEN_KAN, kan.tiles) for kan in hand.melds)
        opened = RiichiWin(
            win.position._replace(hand=Hand(hand.concealed, melds)), win.rules, win.reading
        )
        yaku, fu = YAKU.lines(opened), fu_lines(opened)
        if (total(yaku), total(fu)) != (total(yaku_of(value)), value.exact_fu):
            truth = "A closed kan takes no other player's tile, so the hand stays closed."
            yield Miscount("if the kan opens the hand", truth, win.kans, yaku, fu_lines=fu)


def _called(win: RiichiWin) -> list[Group]:
    return [called.group for called in win.position.hand.melds if not called.group.concealed]


def _four_sequences(win: RiichiWin) -> bool:
    return win.closed and len(win.sequences) == 4


def _as_pinfu(value: RiichiValue, why: Miscount) -> Iterator[Miscount]:
    """The counts of a learner who gives the hand pinfu: with its fu, or with its han alone."""
    counted = why._replace(how=say("by counting {pinfu}"), yaku=_plus(value, "pinfu"))
    lines = having(value.fu_lines, "base", "closed_ron", "open_minimum")
    if lines != value.fu_lines:
        yield counted._replace(fu_lines=lines, way="with its fu")
    yield counted
