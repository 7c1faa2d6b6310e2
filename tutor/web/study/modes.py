"""The other ways to practise a drill: a set, a sprint and the daily hand."""

from dataclasses import replace

from flask import Blueprint, abort, current_app, render_template, request, url_for
from flask.typing import ResponseReturnValue
from itsdangerous import BadData, URLSafeSerializer

from tutor.learning import answers, daily, sprints
from tutor.learning.sprints import Sprint
from tutor.questions.grading import grade
from tutor.rules.core.names import signed
from tutor.web.database import get_db
from tutor.web.htmx import go_to
from tutor.web.questions.cards import NextLink, show
from tutor.web.questions.runs import Run, new_context, this_address
from tutor.web.questions.tickets import Ticket, ask
from tutor.web.study.choices import PracticeChoices
from tutor.web.visitor import learner_id

blueprint = Blueprint("modes", __name__)


_USUAL_SET, _LONGEST_SET = 10, 50
_PAGE = "practice/question.html"


@blueprint.get("/practice/<kind>/set")
def set_of(kind: str) -> ResponseReturnValue:
    choices, count = PracticeChoices(kind), _count()
    again = choices.address("modes.set_of", count=request.args.get("count"))
    if "run" not in request.args:
        # The run goes in the address, so that a reload carries on with it.
        return go_to(choices.address("modes.set_of", count=count, run=new_context()))
    run = Run("set", request.args["run"][:40], count)
    if run.finished:
        return run.summary("practice/set.html", choices=choices, again=again)
    return show(run.card(choices.question(run.rng())), _PAGE, choices=choices)


@blueprint.get("/practice/<kind>/sprint")
def sprint(kind: str) -> ResponseReturnValue:
    choices, learner = PracticeChoices(kind), learner_id()
    setup = sprints.setup_of(kind, choices.spec)
    scores = sprints.scores(get_db(), learner, setup) if learner else {}
    if "start" in request.args:
        ends = _clock().dumps(round(answers.now()) + sprints.SECONDS)
        # The level is fixed, so that scores can be compared.
        return go_to(choices.address("modes.sprint", level=choices.spec.level, ends=ends))
    if "ends" not in request.args:
        return render_template(
            "practice/sprint.html", choices=choices, best=max([0, *scores.values()]), run=None
        )
    this = Sprint(setup, _ends())
    score, left = scores.pop(this.ends, 0), round(this.ends - answers.now())
    run = Run(sprints.SOURCE, this.context, 10 * sprints.SECONDS)
    if left <= 0:
        best = max([0, *scores.values()])
        return run.summary(
            "practice/sprint.html", choices=choices, best=best, score=score, ends=this.ends
        )
    ticket = Ticket(
        run.issued(choices.question(run.rng())),
        NextLink(this_address()),
        f"Score before this one: {signed(score) if score < 0 else score}",
        aided=False,
    )
    return show(ask(ticket), _PAGE, choices=choices, left=left)


@blueprint.get("/daily", defaults={"kind": "score"}, endpoint="daily_hand")
@blueprint.get("/practice/<kind>/daily")
def daily_question(kind: str) -> ResponseReturnValue:
    choices, day = PracticeChoices(kind), daily.today()
    run = Run(daily.SOURCE, f"{kind} {day}", 1)
    question = run.attempts[0].question if run.finished else daily.question_of(kind, day)
    next_link = NextLink(url_for("practice.question", kind=kind), "Keep practising", in_place=False)
    caption = f"Everyone’s question for {day.day} {day:%B}"
    card = ask(Ticket(run.issued(question), next_link, caption))
    if run.finished:
        card = replace(card, verdict=grade(card.drill, run.attempts[0].answer))
    return show(card, "practice/daily.html", choices=choices)


def _count() -> int:
    counts = {str(count): count for count in range(1, _LONGEST_SET + 1)}
    count = counts.get(request.args.get("count", str(_USUAL_SET)))
    return count or abort(400, f"A set has from 1 to {_LONGEST_SET} questions.")


def _clock() -> URLSafeSerializer:
    return URLSafeSerializer(current_app.config["SECRET_KEY"], salt="sprint")


def _ends() -> int:
    try:
        return int(_clock().loads(request.args["ends"]))
    except BadData:
        abort(400, "This is not a sprint that was started here. Start a new one.")
