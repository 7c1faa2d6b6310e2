"""An American hand's line and payments, put into words."""

from collections.abc import Iterator, Sequence

from tutor.rules.core.groups import SHAPES_BY_SIZE, group
from tutor.rules.core.hands import Hand
from tutor.rules.core.layout import LaidGroup, Layout
from tutor.rules.core.names import Name, counted, listed, say
from tutor.rules.core.position import Position
from tutor.rules.core.tiles import JOKER
from tutor.rules.games.american.lines import (
    SUIT_WORDS,
    LineForm,
    is_singles_and_pairs,
    numbers,
)
from tutor.rules.games.american.matching import LineFit, matches, nearest, placed
from tutor.rules.games.american.payments import earns_jokerless, payments
from tutor.rules.scoring.cards import CardLine
from tutor.rules.scoring.explanation import Explanation, Row, Section, together
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.scoring.standard_working import payment_steps, shared_notes

DEAD = "No line of the card that allows exposures has these, so the hand is dead."


def explain(position: Position, rules: RuleSet, matched: Sequence[LineFit]) -> Explanation:
    line, form = matched[0].line, matched[0].form
    layout = _layout(position, form)
    everything = tuple(range(len(layout.tiles)))
    rows = [Row("line", Name(line.text), str(line.value), reading_of(line, form), everything)]
    misses = []
    if jokerless := earns_jokerless(position, line):
        rows.append(Row("jokerless", Name("Jokerless"), "× 2", "No tile is a joker.", everything))
    else:
        jokers = layout.places([JOKER])
        why = f"the hand has {counted(len(jokers), 'joker')}"
        if is_singles_and_pairs(line):
            why = "a line of singles and pairs never gets this double"
        misses.append(Row("jokerless", Name("jokerless"), "", why, jokers))
    paid = payments(position, line)
    first, *_, last = (f"{each.amount:,}" for each in paid)
    unnamed = ("The discarder", "The second player", "The third player")
    return Explanation(
        layout=layout,
        summary=f"A line worth {line.value}{', jokerless' if jokerless else ''}",
        payment=f"{first} from each"
        if position.tsumo
        else f"{first} from the discarder, {last} each from the other two",
        sections=(Section("value", "Line", tuple(rows), " ".join(row.value for row in rows)),),
        steps=(*payment_steps(paid, unnamed), together([each.amount for each in paid])),
        near_misses=tuple(misses),
        notes=(*_notes(position, matched), *shared_notes(position, rules)),
    )


def reading_of(line: CardLine, form: LineForm) -> str:
    """What a line's colours and numbers stand for in one form of it."""
    said = [f"{colour} is {SUIT_WORDS[suit]}" for colour, suit in form.suits.items()]
    text = f"Colour {listed(said)}." if said else "These tiles have no suit."
    if form.shift:
        first = numbers(line)[0]
        text += f" The note lets the {first} be {first + form.shift}."
    return text


def why_no_line(hand: Hand, lines: Sequence[CardLine]) -> str:
    """Why 14 tiles are no win."""
    for line in lines if hand.melds else ():
        if line.concealed and matches(hand, line._replace(concealed=False)):
            return f"These tiles are {line.text}, but that line is concealed: it takes no exposure."
    if not (found := nearest(hand, lines, 1)):
        return DEAD
    return say(
        "These tiles match no line of the card. The nearest is {line}, which lacks {tiles}.",
        line=found[0].line.text,
        tiles=found[0].lack,
    )


def _layout(position: Position, form: LineForm) -> Layout:
    assert position.win
    melds = list(position.hand.melds)
    laid: list[LaidGroup] = []
    start, winning_place = 0, None
    for places in placed(position.hand.plus(position.win), form):
        tiles = tuple(place.held for place in places if place.held)
        meld = next((each for each in melds if each.tiles == tiles), None)
        if meld:
            melds.remove(meld)
        elif position.win in tiles:
            winning_place = start + len(tiles) - 1 - tiles[::-1].index(position.win)
        alike = group(SHAPES_BY_SIZE[len(tiles)], places[0].wanted, concealed=not meld)
        laid.append(LaidGroup(alike, tiles, tuple(range(start, start + len(tiles))), meld))
        start += len(tiles)
    return Layout(tuple(laid), winning_place, holds_flowers=True)


def _notes(position: Position, matched: Sequence[LineFit]) -> Iterator[str]:
    for line, *_ in matched[1:]:
        yield f"The hand also matches {line.text}, worth {line.value}. Only one line is paid."
    if matched[0].line.concealed and not position.tsumo:
        yield "The line is concealed, but its winning tile may be a discard."
    if position.dealer:
        yield "East is paid no more than any other winner."
