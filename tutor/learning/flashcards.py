"""The score table, learnt as cards. A card's standing is an ordinary skill's standing.

The cards are no part of the syllabus, and one is scheduled only once it has been studied as a
card. So they crowd neither the lists of skills nor the reviews of someone who never asked for them.
"""

from collections.abc import Collection, Mapping
from functools import lru_cache
from random import Random

from tutor.drills.catalogue import rules_for
from tutor.drills.riichi.payment import PaymentDrill
from tutor.drills.riichi.score_table import CELLS
from tutor.learning.next_step import Reason, StudyStep, step_among
from tutor.learning.syllabus import Topic
from tutor.questions.question import Question, QuestionSpec
from tutor.rules.scoring.ruleset import RuleSet
from tutor.store.standings import SkillStanding

KIND = PaymentDrill.kind
# The contexts of a card's review: asked by Continue, and asked from the table's own page.
IN_CONTINUE, IN_DECK = "cards", "deck"


@lru_cache(maxsize=64)
def deck(preferred: RuleSet) -> Mapping[str, Topic]:
    """Every card, in the order of learning."""
    rules = rules_for(KIND, preferred)
    return {id: Topic(id, cell.skill, rules, (PaymentDrill,)) for id, cell in CELLS.items()}


def next_card(
    known: Mapping[str, SkillStanding], preferred: RuleSet, resting: Collection[str] = ()
) -> StudyStep:
    return step_among(deck(preferred), deck(preferred), known, resting)


def due_card(
    known: Mapping[str, SkillStanding], preferred: RuleSet, resting: Collection[str] = ()
) -> StudyStep | None:
    step = next_card(known, preferred, resting)
    return step if step.reason is Reason.DUE else None


def card_question(card: Topic, rng: Random) -> Question:
    """A card as a question. It has no level, so its answer moves no level in the drill."""
    spec = QuestionSpec(card.rules, skill=card.id)
    return Question(KIND, PaymentDrill.generate(rng, spec), skill=card.id)
