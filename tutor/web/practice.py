"""Free practice: a new question of any kind, and the answer to any ticket."""

from random import Random

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.drills.catalogue import (
    KINDS,
    drill_for,
    generate,
    question_on,
    read_level,
    rule_sets_for,
    rules_for,
)
from tutor.drills.drill import Drill
from tutor.drills.question import Brief
from tutor.learning.asking import Asking
from tutor.rules.records import as_parameters, read_rules
from tutor.web.cards import Onward, show
from tutor.web.tickets import Ticket, answer_ticket, ask
from tutor.web.visitor import settings

blueprint = Blueprint("practice", __name__)

# The parameters that say what to practise, and so carry on to the next question.
_CHOICES = ("rules", "options", "level", "ask", "skill", "mistake")


@blueprint.get("/practice")
def index() -> str:
    return render_template("practice/index.html")


@blueprint.get("/practice/<kind>")
def question(kind: str) -> ResponseReturnValue:
    if kind not in KINDS:
        abort(404)
    chosen = {name: request.args[name] for name in _CHOICES if request.args.get(name)}
    brief = _brief(kind, chosen)
    named = "hand" in request.args
    if named:
        asked = question_on(kind, request.args, brief.style)
    else:
        asked = generate(kind, Random(), brief)
    onward = Onward(address(kind, chosen), in_place=not named)
    return show(
        ask(Ticket(Asking(asked), onward)),
        "practice/question.html",
        chosen=chosen,
        brief=brief,
        rule_sets=rule_sets_for(kind),
    )


@blueprint.post("/practice/<kind>")
def answer(kind: str) -> ResponseReturnValue:
    return show(answer_ticket())


@blueprint.app_template_global("practice_address")
def address(kind: str, parameters: dict[str, str]) -> str:
    return url_for("practice.question", kind=kind, **parameters)  # type: ignore[arg-type]


@blueprint.app_template_global()
def hand_parameters(drill: Drill) -> dict[str, str]:
    """The parameters that bring back a question's hand. Empty for a drill that takes none."""
    return as_parameters(drill.record() or {})


@blueprint.app_template_global()
def all_drills() -> list[type[Drill]]:
    return [drill_for(kind, rules_for(kind, settings().rules)) for kind in KINDS]


def _brief(kind: str, chosen: dict[str, str]) -> Brief:
    return Brief(
        rules=read_rules(chosen, rules_for(kind, settings().rules)),
        level=read_level(chosen.get("level", 1)),
        skill=chosen.get("skill"),
        mistake=chosen.get("mistake"),
        style=chosen.get("ask"),
    )
