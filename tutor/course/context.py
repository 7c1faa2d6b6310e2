"""A lesson under one rule set: what its blocks show, and what its values come to."""

import re
from collections.abc import Iterator, Mapping
from copy import copy
from functools import lru_cache
from typing import NamedTuple

from tutor.course.blocks import BLOCKS
from tutor.course.blocks.block import COMMON, BlockContent
from tutor.course.body import Block, Box
from tutor.course.game_words import features_of, in_own_words
from tutor.course.lesson import Lesson
from tutor.course.marks import InlineMark, pieces, plain_piece
from tutor.course.source import Fault, SourceLine, at, unknown
from tutor.course.spec import Spec
from tutor.course.values import compute
from tutor.figures.authored import read_authored
from tutor.figures.basic import Words
from tutor.rules.core.hands import HAND_SIZE
from tutor.rules.core.names import Mention, Name, Sentence
from tutor.rules.games.registry import PRESETS, changed_options, preset
from tutor.rules.games.riichi.scoring.naming import NAMES
from tutor.rules.records.hand_records import read_rules
from tutor.rules.scoring.ruleset import OptionValue, RuleSet


class BlockResult(NamedTuple):
    shown: BlockContent
    context: "Context"
    """The context that the block was worked out in."""
    note: str = ""
    """Why that context is not the learner's own, if it is not."""


class Context(NamedTuple):
    """A lesson, with the rule set that it is read under."""

    lesson: Lesson
    rules: RuleSet

    def show(self, block: Block) -> BlockResult:
        """The block under these rules, or under their preset if its claims need that."""
        try:
            return self.verify(block)
        except Fault:
            if not changed_options(self.rules):
                raise
        outcome = self._replace(rules=PRESETS[self.rules.id]).verify(block)
        name = outcome.context.rules.name
        note = f"Shown under the usual {name} rules: it does not hold with your options."
        return outcome._replace(note=note)

    def facts(self, block: Block) -> Mapping[str, Words]:
        """What `{{of ID FACT}}` can say about a block."""
        return self.show(block).shown.facts

    def verify(self, block: Block) -> BlockResult:
        """The block under these rules. Raises `Fault` if one of its claims is wrong."""
        return _verified(self, block)

    def each_for(self, block: Block) -> Iterator["Context"]:
        """A context for each rule set that the block names, or this one if it names none."""
        for rules in _named_rules(block) or [self.rules]:
            yield self._replace(rules=rules)

    def opens(self, box: Box) -> bool:
        """Whether a box is shown: `if kiriage=no`, `if flowers` or `if game!=riichi`."""
        if box.kind != "if":
            return True
        name, _, wanted = (part.strip() for part in box.line.text.partition("="))
        features, negated = features_of(self.rules), name.endswith("!")
        if (name := name.rstrip("! ")) in features and name not in self.rules.options():
            return (features[name] in (wanted or "yes").replace(",", " ").split()) != negated
        id, values = self._condition(box)
        return getattr(self.rules, id) in values

    def opening(self, box: Box) -> "Context":
        """This context, with its options changed so that an `if` box is shown."""
        id, values = self._condition(box)
        return self._replace(rules=self.rules.with_options({id: values[0]}))

    def value(self, mark: InlineMark) -> Words:
        with at(mark.place):
            return compute(mark, self)

    def worded(self, mark: InlineMark) -> InlineMark:
        """The mark in the game's own words. A lesson on one fixed game chose its words itself."""
        return mark if self.lesson.rules else in_own_words(mark, self.rules)

    def plain(self, line: SourceLine) -> Sentence:
        """The words without markup, with each value worked out."""
        parts = Sentence(*map(self._plain, pieces(line))).parts or ("",)
        tidy = [re.sub(r"\s+", " ", part) if isinstance(part, str) else part for part in parts]
        if isinstance(tidy[0], str):
            tidy[0] = tidy[0].lstrip()
        if isinstance(tidy[-1], str):
            tidy[-1] = tidy[-1].rstrip()
        return read_authored(Sentence(*tidy))

    def _condition(self, box: Box) -> tuple[str, list[OptionValue]]:
        id, _, wanted = (part.strip() for part in box.line.text.partition("="))
        options = self.rules.options()
        if id not in options:
            raise unknown(box.line.place, "option", id, options)
        with at(box.line.place):
            return id, [options[id].read(text) for text in (wanted or "yes").split(",")]

    def _plain(self, piece: str | InlineMark) -> str | Mention:
        if isinstance(piece, str):
            return piece
        if piece.kind == "value":
            value = self.value(piece)
            return piece.mention(value) if isinstance(value, Name) else value
        if piece.kind == "term" and self.lesson.rules is None:
            for name in filter(piece.spells, NAMES.values()):
                # A reader of English sees the spelling that the author chose, as in the prose.
                return piece.mention(name._replace(english=piece.words))
        return plain_piece(self.worded(piece))


@lru_cache(maxsize=8192)
def _verified(asked: Context, block: Block) -> BlockResult:
    if block.kind not in BLOCKS:
        raise unknown(block.spec.place, "kind of block", block.kind, BLOCKS)
    kind = BLOCKS[block.kind]
    block.spec.allow((*COMMON, *kind.fields), kind.repeated)
    rules = _rules_of(block, asked.rules)
    context = asked._replace(rules=rules)
    with at(block.spec.place):
        shown = kind.make(_at_size(block.spec, rules), context)
    other = rules.id != asked.rules.id and rules.game == asked.rules.game
    return BlockResult(shown, context, f"Shown under {rules.name} rules." if other else "")


def _at_size(spec: Spec, rules: RuleSet) -> Spec:
    """The block with its `longer` tiles added, in a game whose hands have one more set."""
    longer, held = spec.get("longer"), spec.get("hand") or spec.get("tiles")
    if not longer or not held or rules.hand_size == HAND_SIZE:
        return spec
    grown, whole = copy(spec), held._replace(text=f"{longer.text} {held.text}")
    grown.entries = [whole if entry is held else entry for entry in spec.entries]
    return grown


def _rules_of(block: Block, liked: RuleSet) -> RuleSet:
    named = _named_rules(block)
    rules = liked if not named or liked.id in [each.id for each in named] else named[0]
    if entry := block.spec.get("options"):
        with at(entry.place):
            return read_rules({"options": entry.text}, rules)
    return rules


def _named_rules(block: Block) -> list[RuleSet]:
    if not (entry := block.spec.get("rules")):
        return []
    with at(entry.place):
        return [preset(id) for id in entry.items]
