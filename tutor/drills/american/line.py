"""Read a line of the card: do these tiles match it?"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from random import Random
from typing import ClassVar

from tutor.drills.american.hands import as_hand, hand_fields, one_of, some_line, tiles_for_groups
from tutor.drills.american.topic_drill import AREA, TopicDrill, topic, yes_or_no
from tutor.figures.basic import Figure, TextFigure
from tutor.figures.cards import NearLinesFigure
from tutor.generator.chance import DeadEnd
from tutor.questions.fields import Answer
from tutor.questions.question import Data
from tutor.questions.wrong_rules import WrongAnswer, WrongRules
from tutor.rules.core.names import listed, say
from tutor.rules.core.tiles import GREEN, RED, SUITS, WHITE, Tile
from tutor.rules.games.american.explain import reading_of
from tutor.rules.games.american.lines import (
    DRAGON_PAIRINGS,
    NUMBERS,
    Alike,
    LineForm,
    colours,
    numbers,
    runs,
    tile_for,
)
from tutor.rules.games.american.matching import fits, matches, nearest
from tutor.rules.scoring.cards import CardLine
from tutor.rules.scoring.ruleset import RuleSet

# Given a mark and its colour, the tile that somebody takes it for.
Reader = Callable[[str, str], Tile]
Misreader = Callable[[Random, CardLine, LineForm], Reader]


def _has(marks: str) -> Callable[[CardLine], bool]:
    return lambda line: any(mark in marks for group in line.groups for mark in group.marks)


def _has_colours(line: CardLine) -> bool:
    return len(colours(line)) > 1


def _is_fixed(line: CardLine) -> bool:
    return bool(numbers(line)) and not line.note


def _is_run(line: CardLine) -> bool:
    return line.note == "any run"


def _rightly(rng: Random, line: CardLine, form: LineForm) -> Reader:
    return lambda mark, colour: tile_for(mark, form.suits.get(colour, ""), form.shift)


def _shared_suit(rng: Random, line: CardLine, form: LineForm) -> Reader:
    count = len(form.suits)
    chosen = one_of(rng, [s for s in product(SUITS, repeat=count) if len(set(s)) == count - 1])
    return _rightly(rng, line, form._replace(suits=dict(zip(form.suits, chosen, strict=True))))


def _split_colour(rng: Random, line: CardLine, form: LineForm) -> Reader:
    right, stray, suit = (
        _rightly(rng, line, form),
        str(one_of(rng, numbers(line))),
        rng.choice(SUITS),
    )
    return lambda mark, colour: (
        tile_for(mark, suit, form.shift) if mark == stray else right(mark, colour)
    )


def _other_dragon(odd: str, rng: Random, line: CardLine, form: LineForm) -> Reader:
    right, dragon = _rightly(rng, line, form), rng.choice((RED, GREEN, WHITE))
    return lambda mark, colour: dragon if mark == odd else right(mark, colour)


def _moved(rng: Random, line: CardLine, form: LineForm) -> Reader:
    printed = numbers(line)
    shift = rng.choice(range(1 - printed[0], 10 - printed[-1]))
    return _rightly(rng, line, form._replace(shift=shift))


def _wrapped(rng: Random, line: CardLine, form: LineForm) -> Reader:
    right, shift = _rightly(rng, line, form), 10 - numbers(line)[-1]
    return lambda mark, colour: (
        tile_for(str((int(mark) + shift - 1) % 9 + 1), form.suits[colour], 0)
        if mark in NUMBERS
        else right(mark, colour)
    )


_MISREADERS: dict[str, Misreader] = {
    "none": _rightly,
    "shared_suit": _shared_suit,
    "split_colour": _split_colour,
    "other_dragon": partial(_other_dragon, "D"),
    "other_zero": partial(_other_dragon, "0"),
    "moved": _moved,
    "wrapped": _wrapped,
}


def _make(
    is_wanted: Callable[[CardLine], bool], misreading: str, rng: Random, rules: RuleSet
) -> Data:
    """Tiles that match a line, or that would if it were misread in one way."""
    line, form = some_line(rng, rules, is_wanted)
    read = _MISREADERS[misreading](rng, line, form)
    groups = [Alike(read(run[0], g.colour), len(run)) for g in line.groups for run in runs(g)]
    hand = as_hand(tiles_for_groups(rng, groups))
    if matches(hand, line) != (misreading == "none"):
        raise DeadEnd
    return {"line": line.row, **hand_fields(hand), "slip": misreading}


def _ways(is_wanted: Callable[[CardLine], bool], *misreadings: str) -> list[Callable[..., Data]]:
    """Ways to make a question: one for each misreading, and as many in which the tiles match."""
    return [partial(_make, is_wanted, each) for way in misreadings for each in (way, "none")]


wrong = WrongRules["LineDrill", WrongAnswer](AREA)


@wrong("let two colours be the same suit", "colours")
def colours_share_a_suit(drill: "LineDrill") -> Iterator[WrongAnswer]:
    text = "That holds only if two colours can be one suit. Different colours are different suits."
    return drill.opposite_answer(drill.misreading == "shared_suit", text)


@wrong("let one colour be two suits", "colours")
def colour_in_two_suits(drill: "LineDrill") -> Iterator[WrongAnswer]:
    text = "That holds only if a colour can change its suit. All of one colour is in one suit."
    return drill.opposite_answer(drill.misreading == "split_colour", text)


@wrong("take a colour for one particular suit", "colours")
def colour_names_a_suit(drill: "LineDrill") -> Iterator[WrongAnswer]:
    # Green print looks like bams, and red print like craks.
    usual = {"a": "s", "b": "m", "c": "p"}
    unusual = drill.form and any(usual[c] != suit for c, suit in drill.form.suits.items())
    text = "A colour can be any suit: green print need not be bams, and red need not be craks."
    return drill.opposite_answer(drill.topic == "colours" and unusual, text)


@wrong("let any dragon stand for D", "dragons")
def any_dragon(drill: "LineDrill") -> Iterator[WrongAnswer]:
    text = say("D is the dragon of its colour’s suit: {dragons}.", dragons=listed(DRAGON_PAIRINGS))
    return drill.opposite_answer(drill.misreading == "other_dragon", text)


@wrong("misread 0, which is always the white dragon", "zero")
def zero_misread(drill: "LineDrill") -> Iterator[WrongAnswer]:
    return drill.opposite_answer(
        drill.topic == "zero", say("0 is always {white}, and it goes with any suit.", white=WHITE)
    )


@wrong("change the numbers of a line that has no note", "notes")
def numbers_moved(drill: "LineDrill") -> Iterator[WrongAnswer]:
    text = "This line has no note, so its numbers must be the ones that are printed."
    return drill.opposite_answer(drill.misreading == "moved", text)


@wrong("overlook a note that lets the numbers change", "notes")
def note_overlooked(drill: "LineDrill") -> Iterator[WrongAnswer]:
    text = "The numbers are not the printed ones, but the line’s note allows that."
    return drill.opposite_answer(drill.form and drill.form.shift, text)


@wrong("carry a run on from 9 to 1", "run_ends")
def run_wraps(drill: "LineDrill") -> Iterator[WrongAnswer]:
    return drill.opposite_answer(
        drill.misreading == "wrapped", "A run stops at 9. It never goes on to 1."
    )


class LineDrill(TopicDrill):
    kind = "line"
    title = "Read a line"
    blurb = "Say whether fourteen tiles match a line of the card."
    emblem = "12f11m"
    levels: ClassVar = {1: "Colours", 2: "Dragons", 3: "Notes", 4: "Zeros", 5: "The ends of a run"}
    topics: ClassVar = {
        "colours": topic(
            "Colours",
            1,
            "Find the suit of each colour. Is each colour one suit, and a suit of its own?",
            *_ways(_has_colours, "shared_suit", "split_colour"),
        ),
        "dragons": topic(
            "The dragon of a suit",
            2,
            "Find the suit of the D’s colour. Which dragon belongs to that suit?",
            *_ways(_has("D"), "other_dragon"),
        ),
        "notes": topic(
            "Numbers that may change",
            3,
            "Compare the numbers with the printed ones. Does the line have a note?",
            partial(_make, _is_fixed, "moved"),
            partial(_make, lambda line: bool(line.note), "none"),
        ),
        "zero": topic(
            "The white dragon as 0",
            4,
            "One dragon stands for 0. Which one?",
            *_ways(_has("0"), "other_zero"),
        ),
        "run_ends": topic(
            "Where a run stops",
            5,
            "Put the numbers in the line’s order. Do they count straight up?",
            *_ways(_is_run, "wrapped"),
        ),
    }
    wrong_rules = wrong
    mistakes = wrong.mistakes

    @property
    def misreading(self) -> str:
        """Which of the `_MISREADERS` made the tiles."""
        return str(self.data["slip"])

    @property
    def form(self) -> LineForm | None:
        """The form of the line that the tiles are, if any."""
        return next((fit.form for fit in fits(self.hand, [self.line]) if not fit.missing), None)

    @property
    def text(self) -> str:
        return "Do these tiles match this line?"

    def figures(self) -> Sequence[Figure]:
        return self.line_and_hand()

    def key(self) -> Answer:
        return yes_or_no(self.form)

    def explain(self, answer: Answer) -> Sequence[Figure]:
        said = "This is as near as the tiles come to the line."
        if self.form:
            said = reading_of(self.line, self.form)
        return [TextFigure(said), NearLinesFigure(nearest(self.hand, [self.line]))]
