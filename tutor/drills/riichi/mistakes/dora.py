"""Wrong rules about dora. They need the tiles and the indicators, and no reading."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from tutor.drills.riichi.mistakes.miscount import Miscount, having, without
from tutor.questions.wrong_rules import WrongRules
from tutor.rules.core.names import listed, say
from tutor.rules.core.position import Position
from tutor.rules.core.tiles import GREEN, KINDS, RED, WHITE, Tile, Wind
from tutor.rules.games.japanese.dora import WRAPPING
from tutor.rules.games.riichi.options import RiichiOptions
from tutor.rules.games.riichi.scoring.dora import dora_lines, live_indicators, set_aside
from tutor.rules.scoring.working import Line, total

_ROWS = ("dora", "ura_dora")


class HandWithDora(NamedTuple):
    """A hand under its indicators."""

    position: Position
    rules: RiichiOptions

    @property
    def lines(self) -> list[Line]:
        return dora_lines(self.position, self.rules)

    @property
    def indicators(self) -> list[Tile]:
        rows = live_indicators(self.position, self.rules).values()
        return [tile.plain for row in rows for tile in row]

    def indicated(self, indicator: Tile) -> Tile:
        return self.rules.dora_order.indicated(indicator)

    def pointing(self, indicators: Iterable[Tile]) -> str:
        return listed([self.rules.dora_order.pointing(tile) for tile in dict.fromkeys(indicators)])

    def copies(self, tile: Tile) -> int:
        """How many the hand has, with any that are set aside."""
        counted = self.position.owned + set_aside(self.position, self.rules)
        return sum(held.plain is tile for held in counted)

    def recounted(
        self,
        dora: Callable[[Sequence[Tile]], Iterable[Tile]] | None = None,
        worth: Callable[[Tile], int] | None = None,
        rows: Sequence[str] = _ROWS,
    ) -> list[Line]:
        """The lines when a row of indicators makes these tiles dora, each worth this much."""
        lines = without(self.lines, *rows)
        indicators = live_indicators(self.position, self.rules)
        for id in rows:
            row = [tile.plain for tile in indicators[id]]
            made = dora(row) if dora else map(self.indicated, row)
            held = [tile for tile in made if self.copies(tile)]
            if han := sum(map(worth or self.copies, held)):
                lines.append(Line(id, han, held))
        return lines

    def differs(self, lines: Sequence[Line]) -> bool:
        return total(lines) != total(self.lines)


wrong = DORA_MISTAKES = WrongRules[HandWithDora, Miscount]()


@wrong("count the indicator as the dora", "dora.indicator")
def indicator_as_dora(hand: HandWithDora) -> Iterator[Miscount]:
    indicators = live_indicators(hand.position, hand.rules)
    for rows in (_ROWS, _ROWS[:1], _ROWS[1:]) if indicators["ura_dora"] else (_ROWS,):
        if hand.differs(lines := hand.recounted(lambda row: row, rows=rows)):
            shown = [tile.plain for id in rows for tile in indicators[id]]
            telling = [t for t in shown if hand.copies(t) or hand.copies(hand.indicated(t))]
            yield Miscount(
                "if the indicator itself is the dora",
                say("The dora is the tile after it: {pointing}.", pointing=hand.pointing(telling)),
                [*telling, *map(hand.indicated, telling)],
                dora=lines,
                way=" ".join(rows),
            )


@wrong("miss a red five", "dora.red")
def missed_red_five(hand: HandWithDora) -> Iterator[Miscount]:
    for line in having(hand.lines, "aka_dora"):
        reds = [tile for tile in hand.position.owned if tile.red]
        rest = without(hand.lines, "aka_dora")
        truth = "Each red five adds a han."
        if any(hand.indicated(tile) is red.plain for tile in hand.indicators for red in reds):
            truth += " One that is also the dora counts for both."
        how: str = say(
            "without the red fives, {reds}" if reds[1:] else "without the red five, {reds}",
            reds=listed(reds),
        )
        yield Miscount(how, truth, reds, dora=rest)
        for missed in range(1, len(reds)):
            how = f"with {missed} of the {len(reds)} red fives missed"
            lines = [*rest, line._replace(value=len(reds) - missed)]
            yield Miscount(how, truth, reds, dora=lines, way=how)


@wrong("forget the ura dora", "dora.ura")
def missed_ura(hand: HandWithDora) -> Iterator[Miscount]:
    for ura in having(hand.lines, "ura_dora"):
        hits = [t for t in hand.position.ura if hand.indicated(t) in ura.evidence]
        yield Miscount(
            "without the ura dora",
            say(
                "After riichi the ura indicators count too: {pointing}.",
                pointing=hand.pointing(hits),
            ),
            ura.evidence,
            dora=without(hand.lines, "ura_dora"),
        )


@wrong("read only the first indicator", "dora.kan")
def missed_kan_dora(hand: HandWithDora) -> Iterator[Miscount]:
    if hand.differs(lines := hand.recounted(lambda row: map(hand.indicated, row[:1]))):
        rows = live_indicators(hand.position, hand.rules).values()
        hits = [tile for row in rows for tile in row[1:] if hand.copies(hand.indicated(tile))]
        truth = say(
            "Each kan turns another, and it counts for everyone: {pointing}.",
            pointing=hand.pointing(hits),
        )
        yield Miscount(
            "from the first indicator alone", truth, [*map(hand.indicated, hits)], dora=lines
        )


@wrong("forget that indicators wrap round", "dora.wrap")
def dora_no_wrap(hand: HandWithDora) -> Iterator[Miscount]:
    hits = [t for t in hand.indicators if t in WRAPPING and hand.copies(hand.indicated(t))]
    if hits:
        yield Miscount(
            say("if nothing follows {last}", last=listed([*dict.fromkeys(hits)], "or")),
            say("The order goes round to its start: {pointing}.", pointing=hand.pointing(hits)),
            [*map(hand.indicated, hits)],
            dora=hand.recounted(lambda row: [hand.indicated(t) for t in row if t not in WRAPPING]),
        )


@wrong("take the honours in the wrong order for dora", "dora.wrap")
def honour_dora_order(hand: HandWithDora) -> Iterator[Miscount]:
    orders = {
        "if the winds run on into the dragons": {KINDS[30]: WHITE, RED: Wind.EAST.tile},
        "with the dragons in the order red, green, white": {RED: GREEN, GREEN: WHITE, WHITE: RED},
    }
    for how, after in orders.items():

        def dora(row: Sequence[Tile], after: dict[Tile, Tile] = after) -> list[Tile]:
            return [after.get(tile) or hand.indicated(tile) for tile in row]

        misread = [tile for tile in hand.indicators if tile in after]
        if misread and hand.differs(lines := hand.recounted(dora)):
            yield Miscount(
                how,
                say(
                    "The winds go round East, South, West, North, and the dragons white, green, "
                    "red: {pointing}.",
                    pointing=hand.pointing(misread),
                ),
                [*dora(misread), *map(hand.indicated, misread)],
                dora=lines,
                way=how,
            )


@wrong("count a dora once however many copies there are", "dora.indicator")
def dora_once(hand: HandWithDora) -> Iterator[Miscount]:
    if hand.differs(lines := hand.recounted(worth=lambda tile: 1)):
        several = [dora for dora in map(hand.indicated, hand.indicators) if hand.copies(dora) > 1]
        several = list(dict.fromkeys(several))
        held = listed(
            [say("{copies} of {dora}", copies=hand.copies(dora), dora=dora) for dora in several]
        )
        yield Miscount(
            say(
                "by counting {dora} once each" if several[1:] else "by counting {dora} once",
                dora=listed(several),
            ),
            say("Each copy is a han, and the hand has {held}.", held=held),
            several,
            dora=lines,
        )


@wrong("count a dora once when two indicators point to it", "dora.kan")
def repeated_indicator_once(hand: HandWithDora) -> Iterator[Miscount]:
    if hand.differs(lines := hand.recounted(lambda row: map(hand.indicated, dict.fromkeys(row)))):
        twice = [hand.indicated(t) for t in hand.indicators if hand.indicators.count(t) > 1]
        truth = "A tile counts again for each indicator that points to it."
        yield Miscount("if a repeated indicator counts once", truth, twice, dora=lines)
