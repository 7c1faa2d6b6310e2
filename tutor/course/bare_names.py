"""Finding a yaku or limit that is named in plain words, where no setting can respell it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tutor.course.body import Block, Box, Node, Prose, walk
from tutor.course.lesson import Lesson
from tutor.course.marks import MARK
from tutor.course.source import Fault, SourceLine
from tutor.rules.games.riichi.scoring.naming import NAMES

# These also name the game, a rule set, a tile or a player's wind.
_NEVER = ("riichi", "tenhou", "seat wind", "round wind")
_DRAGONS = ("haku", "hatsu", "chun")
# These are everyday phrases too, so they count as names only when they are a whole answer.
_EVERYDAY = (
    *("last draw", "last discard", "after a kan", "robbing a kan", "three kans", "four kans"),
    *("terminals and honours", "all terminals", "all honours", "all green"),
)
_IDS = {
    spelling.lower(): id
    for id, name in NAMES.items()
    for spelling in (name.english, name.romaji, id.replace("_", " "))
    if spelling.lower() not in _NEVER and id not in _DRAGONS
}
_SPELLINGS = "|".join(sorted(_IDS, key=len, reverse=True)).replace(" ", r"\s+")
_PASSED_OVER = (
    MARK,
    r"`[^`]*`",
    r"\]\([^()]*\)",
    # Italics speak of the word itself.
    r"(?<!\*)\*[^*\s][^*]*\*(?!\*)",
    r"(?:nagashi|kiriage|rounded-up)\s+mangan|(?:counted|kazoe)\s+yakuman",
    r"straight\s+(?:away|out|face|line|to|from|into|after|on|back)\b",
)
_NAME = re.compile(rf"{'|'.join(_PASSED_OVER)}|(?<![\w-])(?P<name>{_SPELLINGS})(?![\w-])", re.I)
_SAID = (
    *("caption", "yes", "no", "step", "prompt", "right", "wrong", "why"),
    *("run", "good", "bad", "sequence", "triplet", "kan", "pair", "no_set", "meld"),
)


class BareName(NamedTuple):
    words: str
    id: str
    start: int

    @property
    def mark(self) -> str:
        return f"{{{{{'Name' if self.words[0].isupper() else 'name'} {self.id}}}}}"


def bare_names(text: str) -> Iterator[BareName]:
    for found in _NAME.finditer(text):
        spelling = " ".join((found["name"] or "").casefold().split())
        if spelling in _IDS and (spelling not in _EVERYDAY or found[0] == text):
            yield BareName(found[0], _IDS[spelling], found.start())


def unmarked_names(lesson: Lesson) -> Iterator[Fault]:
    """A fault for each bare name. A lesson on history or on one fixed game may keep its own."""
    if lesson.rules or lesson.unit.track == "history":
        return
    for node in walk(lesson.body.whole):
        for text, place in _sentences(node):
            for name in bare_names(text):
                yield Fault(
                    place._replace(line=place.line + text.count("\n", 0, name.start)),
                    f"Write “{' '.join(name.words.split())}” as {name.mark}, so that it follows "
                    "the learner’s spelling. If you mean the word itself, put it in *italics*.",
                )


def _sentences(node: Node) -> list[SourceLine]:
    """The text that a node shows. A heading is left out, because its words are its address."""
    if isinstance(node, Block):
        return [entry.line for entry in node.spec.all(*_SAID)]
    if isinstance(node, Prose) or (isinstance(node, Box) and node.kind != "if"):
        return [node.line]
    return []
