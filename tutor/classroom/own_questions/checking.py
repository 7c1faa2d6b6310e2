"""What makes a question fit to ask, whether it was typed in the editor or read from a file."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from tutor.classroom.text import tidy, tidy_lines
from tutor.drills.common.own import AnswerKind, OwnQuestion
from tutor.figures.verbatim import Verbatim
from tutor.questions.fields import NumberField
from tutor.rules.core.errors import Invalid
from tutor.rules.core.notation import parse_tiles, write_tiles
from tutor.rules.records.hand_records import Record, read_position, read_rules, write_record
from tutor.rules.scoring.ruleset import RuleSet

MOST_ANSWERS = 10
LONGEST_PROMPT = 1000
LONGEST_ANSWER = 300
LONGEST_WHY = 2000
MOST_LOOSE_TILES = 42
MOST_TILES_IN_TEXT = 150


@dataclass(frozen=True)
class TypedQuestion:
    """A question as a teacher gave it. An error names its fields as the editor does."""

    prompt: str
    kind: AnswerKind
    answers: Mapping[int, str] = field(default_factory=dict)
    """By the number of their box or column, some of which may be empty."""
    right: Collection[int] = ()
    key: str = ""
    """The number or the tiles, for those kinds."""
    why: str = ""
    tiles: str = ""
    hand: Record | None = None
    picks_shown: bool = False


def checked(typed: TypedQuestion, rules: RuleSet) -> OwnQuestion:
    """The question, or `Invalid` for its first fault. `rules` are for a hand that names none."""
    prompt = _text(tidy_lines(typed.prompt), LONGEST_PROMPT, "The question", "prompt")
    if not prompt:
        raise Invalid("The question has no text.", "prompt")
    answers: tuple[str, ...] = ()
    key: tuple[int, ...] | int | str
    if typed.kind == "number":
        key = _number(typed.key)
    elif typed.kind == "tiles":
        key = _right_tiles(typed.key)
    else:
        answers, key = _choices(typed.answers, typed.right)
    question = OwnQuestion(
        prompt,
        typed.kind,
        key,
        answers,
        _text(tidy_lines(typed.why), LONGEST_WHY, "The explanation", "why"),
        read_runs(typed.tiles),
        _hand(typed.hand, rules) if typed.hand else None,
        typed.picks_shown and typed.kind == "tiles",
    )
    pieces = (
        piece for text in (prompt, *answers, question.why) for piece in Verbatim(text).pieces()
    )
    if sum(len(piece) for piece in pieces if isinstance(piece, tuple)) > MOST_TILES_IN_TEXT:
        raise Invalid(
            f"A question can have at most {MOST_TILES_IN_TEXT} tiles in brackets.", "prompt"
        )
    if isinstance(key, str) and (absent := set(parse_tiles(key)) - set(question.pickable)):
        among = "the tiles shown" if question.picks_shown else "the tiles that can be picked"
        raise Invalid(f"The right tile {min(absent)} is not among {among}.", "picks")
    return question


def _text(text: str, longest: int, what: str, name: str) -> str:
    if len(text) > longest:
        raise Invalid(f"{what} has more than {longest:,} characters.", name)
    return text


def _choices(
    typed: Mapping[int, str], right: Collection[int]
) -> tuple[tuple[str, ...], tuple[int, ...]]:
    answers = {n: tidy(text) for n, text in sorted(typed.items()) if tidy(text)}
    if not 2 <= len(answers) <= MOST_ANSWERS:
        raise Invalid(
            f"A question needs from 2 to {MOST_ANSWERS} answers to choose from, "
            f"and this has {len(answers)}.",
            "answers",
        )
    first: dict[str, int] = {}
    for n, text in answers.items():
        _text(text, LONGEST_ANSWER, f"Answer {n}", "answers")
        if first.setdefault(text, n) != n:
            raise Invalid(f"Answers {first[text]} and {n} are the same.", "answers")
    if not right:
        raise Invalid("No answer is marked as right.", "answers")
    if empty := set(right) - answers.keys():
        raise Invalid(f"Answer {min(empty)} is marked as right, but it is empty.", "answers")
    return tuple(answers.values()), tuple(at for at, n in enumerate(answers, 1) if n in right)


def _number(typed: str) -> int:
    if not typed.strip():
        raise Invalid("Give the right number.", "number")
    try:
        return NumberField("number", "Number", signed=True).read([typed])
    except Invalid as error:
        raise Invalid(f"{error} It can have up to 7 digits.", "number") from None


def _right_tiles(typed: str) -> str:
    try:
        kinds = {tile.plain for tile in parse_tiles(_unbracketed(typed))}
    except Invalid as error:
        raise Invalid(f"The right tiles: {error}", "picks") from None
    if not kinds:
        raise Invalid("Give at least one right tile.", "picks")
    return write_tiles(sorted(kinds))


def read_runs(typed: str) -> tuple[str, ...]:
    """Loose tiles, in runs. A space ends a run, unless it is between digits and their suit."""
    try:
        whole = parse_tiles(typed := _unbracketed(typed))
    except Invalid as error:
        raise Invalid(f"Loose tiles: {error}", "tiles") from None
    if len(whole) > MOST_LOOSE_TILES:
        raise Invalid(f"A question can show at most {MOST_LOOSE_TILES} loose tiles.", "tiles")
    try:
        runs = [parse_tiles(word) for word in typed.split()]
    except Invalid:
        runs = [whole]
    return tuple(write_tiles(run) for run in runs if run)


def _unbracketed(typed: str) -> str:
    return typed.replace("[[", " ").replace("]]", " ")


def _hand(record: Record, rules: RuleSet) -> Record:
    """The hand's record. It may be unfinished or too long, since that can be what is asked."""
    rules = read_rules(record, rules)
    position = read_position({**record, "others": None})
    if position.hand.size > (most := max(rules.hand_sizes) + 2):
        raise Invalid(f"A hand can show at most {most} tiles.", "hand")
    rules.check_supply(position)
    return write_record(position, rules)
