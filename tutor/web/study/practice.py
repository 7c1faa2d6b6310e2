"""Free practice: a new question of any kind, and the answer to any ticket."""

from dataclasses import replace
from typing import Any, NamedTuple
from urllib.parse import urlencode

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.drills.catalogue import (
    DRILLS,
    question_on,
    rules_for,
    rules_of,
)
from tutor.learning.answers import IssuedQuestion
from tutor.learning.ledger import drill_key
from tutor.learning.levels import level_in
from tutor.learning.syllabus import every_topic
from tutor.questions.drill import Drill
from tutor.questions.question import Level
from tutor.questions.verdict import Mistake
from tutor.rules.games.registry import DEFAULT
from tutor.rules.records.hand_records import as_parameters
from tutor.rules.scoring.ruleset import RuleSet
from tutor.store.attempts import AnswerCount
from tutor.store.standings import DrillStanding
from tutor.web.course.learn import course
from tutor.web.htmx import go_to
from tutor.web.questions.cards import NextLink, show
from tutor.web.questions.tickets import Ticket, answer_ticket, ask, posted_ticket
from tutor.web.security import local_address
from tutor.web.study.choices import PracticeChoices, my_drills
from tutor.web.study.remembered_choices import remember, remembered_rules
from tutor.web.study.speed import posted_pace
from tutor.web.visitor import settings

blueprint = Blueprint("practice", __name__)

# Riichi's drills by kind. One that is not named here goes with the last.
_SHELVES = {
    "Read a hand": ("tiles", "complete", "waits"),
    "Count the score": ("yaku", "dora", "fu", "payment", "score"),
    "At the table": (),
}
_OTHER_SHELF = "Other games"


class DrillListing(NamedTuple):
    """A drill, and where the visitor stands in it."""

    drill: type[Drill]
    address: str
    level: int
    total: AnswerCount
    """The learner's answers in this drill, under all of its games."""
    game: str
    """The name of another game. Several of them have a drill of the same title."""


@blueprint.get("/practice")
def index() -> str:
    return render_template("practice/index.html", offered=_own_shelves())


@blueprint.get("/practice/<kind>")
def question(kind: str) -> ResponseReturnValue:
    choices = PracticeChoices(kind)
    if count := request.args.get("count"):
        return go_to(choices.address("modes.set_of", count=count))
    named = "hand" in request.args
    asked = question_on(kind, request.args, choices.spec.style) if named else choices.question()
    next_link = NextLink(choices.address(), in_place=not named)
    card = ask(Ticket(IssuedQuestion(asked), next_link, _caption(asked.level, choices.standing)))
    return show(card, "practice/question.html", choices=choices)


@blueprint.get("/practice/<kind>/choose")
def choose(kind: str) -> ResponseReturnValue:
    """Remember what the drill's menus say, and go back to the page that they were on."""
    choices = PracticeChoices(kind)
    if not (choices.spec.skill or choices.spec.mistake):
        remember(kind, choices.given)
    page = local_address(request.args.get("next")) or address(kind, {})
    count = {"count": request.args["count"]} if request.args.get("count") else {}
    return go_to(f"{page}?{urlencode({**choices.given, **count})}".rstrip("?"))


@blueprint.post("/practice/<kind>")
def answer(kind: str) -> ResponseReturnValue:
    card = answer_ticket()
    if card.verdict and card.caption and posted_ticket().issued.source == "practice":
        asked = card.drill.question
        card = replace(card, caption=_caption(asked.level, my_drills()[drill_key(asked)]))
    if card.verdict and settings().speed:
        card = replace(card, pace=posted_pace())
    return show(card)


@blueprint.app_template_global("practice_address")
def address(kind: str, parameters: dict[str, Any]) -> str:
    return url_for("practice.question", kind=kind, **parameters)


@blueprint.app_template_global()
def hand_query(drill: Drill) -> str:
    """The query string that brings back a question's hand. Empty for a drill that takes none."""
    return urlencode(as_parameters(drill.record() or {}), safe=":,/")


@blueprint.app_template_global()
def shelves() -> dict[str, list[DrillListing]]:
    """Every drill, in groups."""
    found: dict[str, list[DrillListing]] = {title: [] for title in (*_SHELVES, _OTHER_SHELF)}
    mine = my_drills()
    for drill in DRILLS:
        rules = rules_of(drill, settings().rules)
        played = [mine[drill.kind, game] for game in drill.games if (drill.kind, game) in mine]
        total = AnswerCount(sum(p.answered for p in played), sum(p.correct for p in played))
        level = level_in(drill, mine.get((drill.kind, rules.game)))
        game = "" if DEFAULT.game in drill.games else rules.name
        offer = DrillListing(drill, aimed_address(drill.kind, rules), level, total, game)
        found[_shelf(drill)].append(offer)
    return {title: offers for title, offers in found.items() if offers}


@blueprint.app_template_global()
def mistake_address(mistake: Mistake, liked: RuleSet | None = None) -> str:
    """Where to practise questions whose answer this mistake changes.

    They are under the `liked` rules where that can be, which are usually the visitor's own.
    """
    liked = liked or settings().rules
    drills = [drill for drill in DRILLS if mistake in drill.mistakes]
    topic = every_topic(liked).get(mistake.skill)
    rules = topic.rules if topic and any(topic.rules.game in d.games for d in drills) else None
    drill = next(drill for drill in drills if not rules or rules.game in drill.games)
    return aimed_address(drill.kind, rules or rules_of(drill, liked), mistake=mistake.id)


@blueprint.app_template_global()
def aimed_address(kind: str, rules: RuleSet, **aim: str) -> str:
    """A drill's address. It leaves out the visitor's own rules, so that their options hold."""
    usual = rules.id == rules_for(kind, settings().rules).id
    # With no aim and no rules, the address would open the game that the drill remembers.
    if not aim.keys() & {"skill", "mistake"} and remembered_rules(kind).game != rules.game:
        usual = False
    return address(kind, aim if usual else {"rules": rules.id, **aim})


def _own_shelves() -> dict[str, list[DrillListing]]:
    """The drills of the visitor's game, and of any other that its course draws on."""
    rules, every = settings().rules, shelves()
    if rules.game == DEFAULT.game:
        return every
    taught = {lesson.rules_for(rules).game for lesson in course().path(rules) if lesson.skills}
    offers = [offer._replace(game="") for shelf in every.values() for offer in shelf]
    own = [offer for offer in offers if rules.game in offer.drill.games]
    kinds = {offer.drill.kind for offer in own}
    borrowed = [
        offer
        for offer in offers
        if offer.drill.kind not in kinds and taught.intersection(offer.drill.games)
    ]
    found = {rules.game_name: own, "From the rest of your course": borrowed}
    return {title: shelf for title, shelf in found.items() if shelf}


def _shelf(drill: type[Drill]) -> str:
    if DEFAULT.game not in drill.games:
        return _OTHER_SHELF
    return next(title for title, kinds in _SHELVES.items() if drill.kind in kinds or not kinds)


def _caption(level: Level | None, standing: DrillStanding) -> str:
    if level is None:
        return ""
    title = "Real play" if level == "real" else f"Level {level}"
    return f"{title} · {standing.streak} in a row" if standing.streak > 1 else title
