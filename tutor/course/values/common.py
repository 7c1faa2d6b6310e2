"""The values that a lesson on any game can hold."""

from tutor.course.blocks.block import LessonContext
from tutor.course.game_words import numbers_of, words_of
from tutor.course.source import Fault
from tutor.course.spec import SpecEntry
from tutor.course.values.value import value
from tutor.figures.basic import Words
from tutor.rules.core.names import Mention, Sentence
from tutor.rules.core.readings import WAIT_NAMES
from tutor.rules.games.japanese.fu import FU_NAMES
from tutor.rules.games.japanese.payments import LIMITS

_LIMIT_NAMES = {limit.id: limit.name for limit in LIMITS}


@value
def word(context: LessonContext, id: SpecEntry) -> str:
    """{{word triplet}}, or {{Word triplet}} at the start of a sentence."""
    words = words_of(context.rules)
    return words[id.one_of(words, "word")]


@value
def number(context: LessonContext, id: SpecEntry) -> str:
    """{{number sets}}, or {{Number sets}} at the start of a sentence."""
    numbers = numbers_of(context.rules)
    return numbers[id.one_of(numbers, "number")]


@value
def worth(context: LessonContext, id: SpecEntry, how: SpecEntry | None = None) -> str:
    """{{worth ittsu}} or {{worth ittsu open}}."""
    rules = context.rules
    opened = how is not None and how.one_of(("open", "closed"), "kind of hand") == "open"
    pattern = id.one_of(rules.pattern_names, rules.words.pattern)
    if how and all(each.open is None for each in rules.patterns.values()):
        raise Fault(id.place, f"Show an open hand's value under {rules.name} in a score block.")
    return rules.worth(pattern, opened)


@value
def name(context: LessonContext, id: SpecEntry) -> Words:
    """{{name pinfu}}, or {{Name pinfu}} at the start of a sentence."""
    names = {
        **FU_NAMES,
        **{str(shape): name for shape, name in WAIT_NAMES.items()},
        **_LIMIT_NAMES,
        **context.rules.pattern_names,
    }
    return names[id.one_of(names, "yaku, wait or limit")]


@value
def option(context: LessonContext, id: SpecEntry) -> str:
    """{{option double_wind_fu}}."""
    options = context.rules.options()
    chosen = getattr(context.rules, id.one_of(options, "option"))
    # An option that has a pattern's id may say which limit the pattern is worth.
    if id.text in context.rules.pattern_names and chosen in _LIMIT_NAMES:
        return Sentence(Mention(_LIMIT_NAMES[chosen]))
    return options[id.text].choices[chosen]


@value
def rules(context: LessonContext) -> str:
    """{{rules}}."""
    return context.rules.name


@value
def of(context: LessonContext, id: SpecEntry, fact: SpecEntry) -> Words:
    """{{of first han}}, where a hand, waits or score block has “id: first”."""
    blocks = {block.spec.text("id"): block for block in context.lesson.body.blocks}
    blocks.pop("", None)
    facts = context.facts(blocks[id.one_of(blocks, "block with the id")])
    return facts[fact.one_of(facts, "fact about that hand called")]
