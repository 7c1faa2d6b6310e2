"""Finding and ranking. A name counts for most, then words in a title, then words in the text."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tutor.course.library import Course
from tutor.course.search.documents import Document, documents
from tutor.course.search.spelling import fold, is_han

LONGEST = 100
_MOST_WORDS = 8
MOST_HITS = 25
_FILLER = frozenset(
    fold("a an and are can do does how i in is it me mean my of on or the to what when why you")
)
_NUMBERS = dict(zip(fold("2 3 4 7 9 13"), fold("two three four seven nine thirteen"), strict=True))
# What a match on a name scores. A document's weight is under 10, and only breaks ties.
_SPELT, _SAME, _MISTYPED, _BEGUN = 201, 200, 100, 80


class Hit(NamedTuple):
    document: Document
    words: frozenset[str]
    """The words that matched, without case or accents."""


class _Folded(NamedTuple):
    document: Document
    names: frozenset[str]
    title: frozenset[str]
    text: Counter[str]
    running: str
    """The title and the text, with a space round each word."""


class Index:
    def __init__(self, found: Iterable[Document]) -> None:
        self._all = list(map(_folded, found))
        self._names = sorted({name for each in self._all for name in each.names})
        self._words = sorted({word for each in self._all for word in (*each.title, *each.text)})

    def search(self, query: str) -> list[Hit]:
        """The hits for a query, the best first."""
        query = query[:LONGEST].strip()
        typed = fold(query)[:_MOST_WORDS]
        words = [word for word in typed if word not in _FILLER] or typed
        if not words:
            return []
        in_letters = [_NUMBERS.get(word, word) for word in words]
        names = self._names_like({"".join(each) for each in (typed, words, in_letters)})
        forms = [self._forms(word) for word in words]
        phrases = {" ".join(typed), *self._synonyms(names)}
        lit = frozenset(" ".join(phrases).split()).union(*forms) - _FILLER
        scored = []
        for each in self._all:
            named = max((names.get(name, 0) for name in each.names), default=0)
            # Folding can make one key of two names, so the name as typed comes first.
            if named == _SAME and query.casefold() in map(str.casefold, each.document.names):
                named = _SPELT
            if score := named or _text_score(each, forms, phrases):
                scored.append((score + each.document.weight, each.document))
        scored.sort(key=lambda found: -found[0])
        return [Hit(document, lit) for _, document in scored[:MOST_HITS]]

    def _names_like(self, keys: set[str]) -> dict[str, int]:
        found: dict[str, int] = {}
        for key in keys:
            if is_han(key):
                found |= {name: _BEGUN for name in self._names if key in name}
            elif len(key) > 3 or (len(key) > 1 and key not in self._names):
                begun = (name for name in self._names if name.startswith(key))
                found |= {name: _BEGUN - min(len(name) - len(key), 4) for name in begun}
        if same := keys.intersection(self._names):
            # With the very name found, a longer one is of less interest than a lesson on it.
            return dict.fromkeys(found, _BEGUN // 2) | dict.fromkeys(same, _SAME)
        for key in keys.difference(self._words):
            found |= dict.fromkeys(_nearest(key, self._names), _MISTYPED)
        return found

    def _forms(self, word: str) -> set[str]:
        """The indexed words that a typed one may mean."""
        if is_han(word):
            return {known for known in self._words if word in known}
        if word in self._words:
            return {word, f"{word}ing", f"{word}ed"}
        begun = {known for known in self._words if known.startswith(word)}
        return begun | set(_nearest(word, self._words))

    def _synonyms(self, names: dict[str, int]) -> set[str]:
        """The usual names of the term that was asked for, so that "chow" finds "chi"."""
        wanted = {name for name, score in names.items() if score >= _MISTYPED}
        terms = [e.document for e in self._all if e.document.name and wanted & e.names]
        best = max(terms, key=lambda document: document.weight, default=None)
        spellings = best.name if best and best.name else ()
        return {" ".join(fold(spelling)) for spelling in spellings if spelling}


@lru_cache(maxsize=8)
def index_of(course: Course) -> Index:
    return Index(documents(course))


def _folded(document: Document) -> _Folded:
    title, text = fold(document.title), fold(document.text)
    names = [fold(name) for name in document.names]
    # The words of another name count, but a lesson's names are only the terms that it brings.
    spelt = [word for name in names for word in name] if not document.lesson else []
    return _Folded(
        document,
        frozenset("".join(name) for name in names if name),
        frozenset(title + spelt + fold(document.keywords)),
        Counter(text),
        f" {' '.join(title + text)} ",
    )


def _text_score(each: _Folded, forms: list[set[str]], phrases: set[str]) -> float:
    """How well an entry's text matches: below `_BEGUN`, and 0 without every word or a phrase."""
    titled = [not each.title.isdisjoint(form) for form in forms]
    counts = [sum(each.text[word] for word in form & each.text.keys()) for form in forms]
    said = sum(each.running.count(f" {phrase} ") for phrase in phrases)
    if not said and not all(title or count for title, count in zip(titled, counts, strict=True)):
        return 0
    return 10 + 30 * sum(titled) / len(forms) + 12 * bool(said) + 2 * min(said + min(counts), 8)


def _nearest(word: str, known: list[str]) -> list[str]:
    """The known words within a typing error or two, if the word is long enough to tell."""
    if len(word) < 4 or any(character.isdigit() for character in word):
        return []
    typos = 1 if len(word) < 7 else 2
    near = process.extract(word, known, scorer=OSA.distance, score_cutoff=typos, limit=8)
    return [found for found, distance, _ in near if distance == near[0][1]]
