"""Wrong rules that come from playing with three as one does with four."""

from collections.abc import Iterator

from tutor.drills.riichi.mistakes.dora import HandWithDora
from tutor.drills.riichi.mistakes.miscount import Miscount, having, without
from tutor.drills.riichi.mistakes.payments import Mispayment, lump
from tutor.questions.wrong_rules import WrongRules
from tutor.rules.core.names import say
from tutor.rules.core.tiles import TILES, Wind
from tutor.rules.games.japanese.dora import indicated
from tutor.rules.games.japanese.payments import COUNTER, payout
from tutor.rules.games.riichi.scoring.payments import PaymentInputs
from tutor.rules.scoring.working import Line

_NORTH, _ONE, _NINE = Wind.NORTH.tile, TILES["1m"], TILES["9m"]

NORTH_MISTAKES = WrongRules[HandWithDora, Miscount]()
LOSS_MISTAKES = WrongRules[PaymentInputs, Mispayment]()


@NORTH_MISTAKES("forget the Norths that are set aside", "dora.north")
def missed_north(hand: HandWithDora) -> Iterator[Miscount]:
    if having(hand.lines, "kita"):
        how, truth = "without the Norths set aside", "Each one adds a han."
        yield Miscount(how, truth, dora=without(hand.lines, "kita"))
        if hand.position.kita and Wind.WEST.tile in hand.indicators:
            truth += " A West indicator then counts each one again."
            bare = hand._replace(position=hand.position._replace(kita=0))
            yield Miscount(how, truth, dora=bare.lines, way="indicated")


@NORTH_MISTAKES("count a North set aside only once under a West indicator", "dora.north_indicated")
def north_counted_once(hand: HandWithDora) -> Iterator[Miscount]:
    bare = hand._replace(position=hand.position._replace(kita=0))
    if hand.differs(lines := [*bare.lines, *having(hand.lines, "kita")]):
        yield Miscount(
            "if an indicator cannot point to a North that is set aside",
            say(
                "{pointing}, so each North set aside counts again.",
                pointing=hand.pointing([Wind.WEST.tile]),
            ),
            dora=lines,
        )


@NORTH_MISTAKES("count a North in the hand as a dora", "dora.north")
def north_in_hand_as_dora(hand: HandWithDora) -> Iterator[Miscount]:
    if held := hand.position.owned.count(_NORTH):
        yield Miscount(
            "if the Norths in the hand are dora",
            "A North adds its han only when it is set aside. In the hand it is a guest wind.",
            [_NORTH],
            dora=[*without(hand.lines, "kita"), Line("kita", hand.position.kita + held)],
        )


@NORTH_MISTAKES("read the indicator 1 of characters as with four players", "dora.one_to_nine")
def one_points_to_two(hand: HandWithDora) -> Iterator[Miscount]:
    if hand.differs(lines := hand.recounted(lambda row: map(indicated, row))):
        truth = say(
            "The set has no 2 to 8 of characters, so {pointing}.", pointing=hand.pointing([_ONE])
        )
        how = say("if {one} points to {two}", one=_ONE, two=indicated(_ONE))
        yield Miscount(how, truth, [_NINE], dora=lines)


@LOSS_MISTAKES("collect the absent player's share of a self-draw", "payment.loss")
def no_tsumo_loss(inputs: PaymentInputs) -> Iterator[Mispayment]:
    if inputs.tsumo:
        four, three = payout(inputs.base, inputs.dealer, True), inputs.payout
        truth = f"Only two opponents pay: {three.spoken}, which is {three.points:,}."
        for counter in (three.counter, four.counter) if inputs.honba else (0,):
            paid = lump(four.points + inputs.honba * counter)
            yield Mispayment("with four players", truth, lump(four.points), paid)


@LOSS_MISTAKES("add 300 for a counter with three players", "payment.counters")
def four_player_counters(inputs: PaymentInputs) -> Iterator[Mispayment]:
    if inputs.honba:
        truth = f"With three players a counter is {inputs.rules.counter}."
        paid = lump(inputs.payout.points + inputs.honba * COUNTER)
        yield Mispayment(f"with {COUNTER} for each counter", truth, None, paid)
