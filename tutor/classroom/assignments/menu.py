"""What a teacher can put in an assignment, and turning their choice into a part of its paper."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from tutor.classroom.assignments.drafts import PaperPart
from tutor.classroom.assignments.questions import drill_questions, lesson_of, lesson_questions
from tutor.course.lesson import Unit
from tutor.course.library import Course
from tutor.course.scenes import all_scenes
from tutor.drills.catalogue import DRILLS, read_level
from tutor.questions.drill import Drill
from tutor.questions.question import Question
from tutor.rules.core.errors import Invalid
from tutor.rules.games.registry import games
from tutor.rules.scoring.ruleset import RuleSet
from tutor.store.assignments import Item

USUAL_COUNT = 10


class DrillChoice(NamedTuple):
    drill: type[Drill]
    rules: RuleSet


@dataclass(frozen=True)
class MenuChoice:
    """What a teacher chose. `what` says which of the other fields count."""

    what: str
    drill: str = ""
    count: int | None = None
    level: str = ""
    aim: str = ""
    """What the questions aim at: `skill:ID`, `mistake:ID`, or nothing."""
    lesson: str = ""
    scene: str = ""
    own_question: Collection[str] = ()
    """The ids of the class's own questions, or `all`."""


def offers(rules: RuleSet) -> Mapping[str, DrillChoice]:
    """Each drill under the class's rules, then each other game's under its first preset."""
    each_game = {rules.game: rules} | games() | {rules.game: rules}
    return {
        drill.kind if each is rules else f"{drill.kind}:{each.id}": DrillChoice(drill, each)
        for each in each_game.values()
        for drill in DRILLS
        if each.game in drill.games
    }


def read_part(
    choice: MenuChoice, course: Course, rules: RuleSet, own: Sequence[Question] = ()
) -> PaperPart:
    """The part of a paper that a teacher's choice makes, given the class's `rules` and `own`."""
    match choice.what:
        case "drill":
            item = _drill_item(choice, rules)
            count = choice.count or USUAL_COUNT
            return PaperPart(item, drill_questions(item, rules, count, Random()))
        case "own":
            return own_part(chosen_from(own, choice.own_question))
        case "scene" if choice.scene in all_scenes():
            return PaperPart(Item("scene", choice.scene))
        case "lesson":
            item = Item("lesson", choice.lesson)
            lesson_of(course, item)
            return PaperPart(item)
        case "check" | "written" as what:
            item = Item("check" if what == "check" else "written", choice.lesson)
            if questions := lesson_questions(course, item, rules, Random()):
                return PaperPart(item, questions)
            raise Invalid(f"“{lesson_of(course, item).title}” has no such questions.", "lesson")
    raise Invalid("Choose a drill, a lesson or a scene from the lists.")


def chosen_unit(course: Course, rules: RuleSet, slug: str) -> Unit | None:
    """The unit with this slug, if a class with these rules is offered it."""
    return next((unit for unit in course.units_for(rules) if unit.slug == slug), None)


def own_part(questions: Sequence[Question]) -> PaperPart:
    """A teacher's questions. The paper keeps copies, so that editing one changes no mark."""
    return PaperPart(Item("own", ""), questions)


def chosen_from(own: Sequence[Question], ticked: Collection[str]) -> list[Question]:
    """Those of a class's own questions whose ids are ticked, or every one if `all` is."""
    ids = set(ticked)
    if not (chosen := [each for each in own if ids & {"all", str(each.data["id"])}]):
        raise Invalid("Tick at least one of your questions.")
    return chosen


def _drill_item(choice: MenuChoice, rules: RuleSet) -> Item:
    if choice.drill not in offers(rules):
        raise Invalid("Choose a drill from the list.", "drill")
    kind, _, preset = choice.drill.partition(":")
    aim, _, id = choice.aim.partition(":")
    return Item(
        "drill",
        kind,
        preset or None,
        read_level(choice.level) if choice.level else None,
        skill=id if aim == "skill" else None,
        mistake=id if aim == "mistake" else None,
    )
