"""The mock test: hands like real play, with no hints, and then a report."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from tutor.drills.catalogue import generate, rule_sets_for
from tutor.learning import mock_tests
from tutor.questions.question import QuestionSpec
from tutor.rules.records.hand_records import as_parameters, read_rules, write_rules
from tutor.web.htmx import go_to
from tutor.web.questions.cards import show
from tutor.web.questions.runs import Run, new_context
from tutor.web.study.choices import PracticeChoices

blueprint = Blueprint("mock_test", __name__)


@blueprint.get(f"/practice/{mock_tests.KIND}/mock", defaults={"kind": mock_tests.KIND})
def sit(kind: str) -> ResponseReturnValue:
    choices = PracticeChoices(kind)
    rules = choices.spec.rules
    if "start" in request.args:
        # The rules go in the address, so that a change of settings leaves the test as it is.
        pinned = as_parameters(write_rules(rules))
        return go_to(choices.address("mock_test.sit", **pinned, run=new_context()))
    if "run" not in request.args:
        return render_template("practice/mock.html", choices=choices, offered=rule_sets_for(kind))
    run = Run(mock_tests.SOURCE, request.args["run"][:40], mock_tests.HANDS)
    if run.attempts:
        rules = read_rules(run.attempts[0].question.data)
    if run.finished:
        return run.summary(
            "practice/mock_report.html",
            choices=choices,
            rules=rules,
            to_practise=mock_tests.to_practise(run.attempts, run.causes, rules),
        )
    question = generate(kind, run.rng(), QuestionSpec(rules, "real"))
    return show(run.card(question, aided=False), "practice/mock_question.html", choices=choices)
