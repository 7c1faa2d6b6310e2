"""What a text that several games share says differently in each: its words, numbers and parts."""

from tutor.course.marks import InlineMark
from tutor.rules.core.names import in_words
from tutor.rules.core.tiles import COPIES, FLOWERS
from tutor.rules.scoring.ruleset import OPTIONAL_FIELDS, RuleSet

WORDS = ("sequence", "triplet", "chi", "pon", "kan", "tsumo", "tenpai")
"""The words that differ between games. A shared text writes each by this name."""
_SET_SIZE = 3


def words_of(rules: RuleSet) -> dict[str, str]:
    """Each of `WORDS` as the game says it, and the plurals of its two kinds of set."""
    words = {word: getattr(rules.words, word) for word in WORDS}
    return words | {f"{word}s": f"{words[word]}s" for word in ("sequence", "triplet")}


def numbers_of(rules: RuleSet) -> dict[str, str]:
    """The game's numbers, as a sentence writes them."""
    sets = rules.hand_size // _SET_SIZE
    flowers = len(FLOWERS) if "flowers" in rules.known_fields else 0
    counts = {
        "held": rules.hand_size,
        "complete": rules.hand_size + 1,
        "sets": sets,
        "other_sets": sets - 1,
        "tiles": len(rules.kinds) * COPIES + flowers,
    }
    return {name: in_words(count) for name, count in counts.items()}


def features_of(rules: RuleSet) -> dict[str, str]:
    """What an `if` box can ask about a game, apart from its options."""
    known = {name: "yes" if name in rules.known_fields else "no" for name in OPTIONAL_FIELDS}
    return {**known, "game": rules.game, "hand_size": str(rules.hand_size)}


def own_word(word: str, rules: RuleSet) -> str:
    """The game's word for one of riichi's, with the same capital. Any other word stays."""
    own = words_of(rules).get(word.lower(), word)
    return own[:1].upper() + own[1:] if word[:1].isupper() else own


def in_own_words(mark: InlineMark, rules: RuleSet) -> InlineMark:
    """A term's mark as the game would write it: `{triplets}` is `{pungs}` in a Chinese game."""
    return mark._replace(text=own_word(mark.text, rules)) if mark.kind == "term" else mark
