"""The game's words that a learner has met, so that the coach can keep to them."""

from dataclasses import dataclass, replace
from typing import Self

from tutor.coach.remark import Remark
from tutor.rules.core.names import Name


@dataclass(frozen=True)
class KnownWords:
    """The words that the coach may use with a learner: all but those they have yet to meet."""

    unmet: frozenset[str] = frozenset()
    """The ids of glossary terms, such as `closed-hand`."""
    unmet_yaku: frozenset[Name] = frozenset()

    def has(self, terms: str) -> bool:
        """Whether all of these terms are met. They are ids, with spaces between."""
        return self.unmet.isdisjoint(terms.split())

    def plus(self, terms: str) -> Self:
        """These words, with some more terms met."""
        return replace(self, unmet=self.unmet.difference(terms.split()))

    def worded(self, remark: Remark) -> Remark:
        """The remark, in everyday words if it uses a term that is not met."""
        if not remark.plain or self.has(remark.plain.terms):
            return remark
        return remark._replace(title=remark.plain.title, text=remark.plain.text, waits=())


EVERY_WORD = KnownWords()
