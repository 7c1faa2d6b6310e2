"""Which of the glossary's words a learner has met in lessons."""

from collections.abc import Collection
from dataclasses import replace

from tutor.coach.known_words import KnownWords
from tutor.course.definitions import definitions
from tutor.course.library import Course
from tutor.rules.games.riichi.scoring.catalogue import ALL_YAKU
from tutor.rules.scoring.ruleset import RuleSet


def words_known_after(course: Course, done: Collection[str]) -> KnownWords:
    """The words known to someone who has done these lessons, which are given by slug."""
    read = {course.lessons[slug].address for slug in done if slug in course.lessons}
    # Games that do not share a lesson each introduce its terms in one of their own.
    listed = (id for slug in done if slug in course.lessons for id in course.lessons[slug].terms)
    met = {term.id for term in map(course.glossary.find, listed) if term}
    unmet = [
        word
        for word in definitions(course)
        if word.lesson and word.lesson.address.partition("#")[0] not in read and word.id not in met
    ]
    return KnownWords(
        frozenset(word.id for word in unmet),
        frozenset(ALL_YAKU[word.yaku].name for word in unmet if word.yaku),
    )


def words_known_at_table(course: Course, done: Collection[str], rules: RuleSet) -> KnownWords:
    """The words known to a player of this game. One that its course never teaches counts as met."""
    known = words_known_after(course, done)
    untaught = words_known_after(course, [lesson.slug for lesson in course.path(rules)]).unmet
    return replace(known, unmet=known.unmet - untaught)
