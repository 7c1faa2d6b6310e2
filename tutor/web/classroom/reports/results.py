"""A teacher's results: grades, skills, misconceptions, and each student's answers."""

from collections import Counter
from functools import lru_cache

from flask import Blueprint, Response, flash, render_template, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from tutor.classroom.assignments import drafts, editing
from tutor.classroom.assignments.work import work_of
from tutor.classroom.reports import misconceptions
from tutor.classroom.reports.gradebook import as_csv, gradebook, percent
from tutor.classroom.reports.heat_map import MIDDLING, STRONG, heat_map
from tutor.drills.catalogue import load_drill
from tutor.questions.grading import grade
from tutor.rules.core.errors import Invalid
from tutor.store import attempts, classes, findings, reports
from tutor.store.attempts import Attempt
from tutor.web.classroom.assignments.lookup import address_of, taught
from tutor.web.classroom.confirming import Confirmation, require_confirmation
from tutor.web.classroom.forms import SwitchForm
from tutor.web.classroom.list_files import (
    csv_download,
)
from tutor.web.classroom.membership import active, member_of, teaching
from tutor.web.classroom.paging import paged
from tutor.web.classroom.reports import polling
from tutor.web.database import get_db
from tutor.web.forms import SiteForm, text
from tutor.web.htmx import go_to
from tutor.web.questions.cards import Card

blueprint = Blueprint("reports", __name__, url_prefix="/classes/<int:class_id>")
blueprint.add_app_template_global(percent)

SKILLS_AT_ONCE = 10
EXAMPLES_AT_ONCE = 8


class FollowUpForm(SiteForm):
    mistake = text()


@blueprint.get("/grades")
def grades(class_id: int) -> ResponseReturnValue:
    return polling.all_grades(teaching(class_id))


@blueprint.get("/grades.csv")
def spreadsheet(class_id: int) -> Response:
    class_ = teaching(class_id)
    return csv_download(class_, "grades", as_csv(gradebook(get_db(), class_id), class_.pass_mark))


@blueprint.get("/grades/<int:id>")
def results(class_id: int, id: int) -> ResponseReturnValue:
    return polling.one_assignment(*taught(class_id, id))


@blueprint.get("/grades/<int:id>/students/<int:learner_id>")
def answers(class_id: int, id: int, learner_id: int) -> str:
    class_, assignment = taught(class_id, id)
    db, student = get_db(), member_of(class_, learner_id)
    work = work_of(db, assignment, learner_id)
    asked = request.args.get("attempt", type=int)
    sitting = next((each for each in work.sittings if each.number == asked), work.counted)
    first_wrong = max(sitting.marks.find("0"), 0) if sitting else 0
    number = request.args.get("question", first_wrong + 1, type=int)
    attempt = attempts.find(db, learner_id, sitting.nonce(number - 1)) if sitting else None
    return render_template(
        "reports/answers.html",
        class_=class_,
        student=student,
        work=work,
        sitting=sitting,
        number=number,
        attempt=attempt,
    )


@blueprint.post("/grades/<int:id>/students/<int:learner_id>/excuse")
def excuse(class_id: int, id: int, learner_id: int) -> ResponseReturnValue:
    class_, assignment = taught(class_id, id)
    student, is_excused = member_of(class_, learner_id), not SwitchForm().count.data
    editing.excuse(get_db(), assignment, learner_id, is_excused)
    if is_excused:
        flash(f"{student.name} is excused from “{assignment.title}”.")
    else:
        flash(f"“{assignment.title}” counts for {student.name} again.")
    return go_to(address_of(assignment, ".answers", learner_id=learner_id))


@blueprint.get("/grades/<int:id>/hardest")
def hardest(class_id: int, id: int) -> str:
    """The projector's page of hardest questions. It names nobody, since the room reads it."""
    (class_, assignment), db = taught(class_id, id), get_db()
    ranked = misconceptions.hardest(gradebook(db, class_id, assignment))
    # By place and not by rank, which can change between a question and its answer.
    place = request.args.get("question", 0, type=int) - 1
    rank = next((n for n, each in enumerate(ranked) if each.place == place), 0)
    wrong = [
        attempt
        for each in ranked[rank : rank + 1]
        for sitting in each.missed
        if (attempt := attempts.find(db, sitting.learner_id, sitting.nonce(each.place)))
    ]
    alike = [attempt for attempt in wrong if attempt.question == wrong[0].question]
    verdicts = (marked(each).verdict for each in alike)
    # Each answer's likeliest cause, and whether that is its only one.
    causes = Counter((v.causes[0].text, len(v.causes) == 1) for v in verdicts if v and v.causes)
    return render_template(
        "reports/hardest.html",
        class_=class_,
        assignment=assignment,
        ranked=ranked,
        rank=rank,
        drill=load_drill(wrong[0].question) if wrong else None,
        causes=causes.most_common(3),
    )


@blueprint.get("/skills")
def skills(class_id: int) -> str:
    class_, db = teaching(class_id), get_db()
    columns, cells = heat_map(db, class_)
    pages, page = paged(columns, SKILLS_AT_ONCE)
    return render_template(
        "reports/skills.html",
        class_=class_,
        students=classes.students(db, class_id),
        cells=cells,
        tallies=reports.tallies(db, class_id),
        pages=pages,
        page=page,
    )


@blueprint.get("/mistakes")
def mistakes(class_id: int) -> str:
    class_, db = teaching(class_id), get_db()
    found = misconceptions.misconceptions(db, class_id)
    return render_template(
        "reports/mistakes.html",
        class_=class_,
        found=found if "all" in request.args else found[:EXAMPLES_AT_ONCE],
        total=len(found),
        follow_ups=drafts.follow_ups(db, class_id),
        students=classes.students(db, class_id),
        answered=len(reports.tallies(db, class_id)),
    )


@blueprint.post("/mistakes")
def follow_up(class_id: int) -> ResponseReturnValue:
    class_, db = active(teaching(class_id)), get_db()
    by_id = {each.mistake.id: each for each in misconceptions.misconceptions(db, class_id)}
    if not (found := by_id.get(FollowUpForm().mistake.data)):
        raise Invalid("Nobody in this class has made that mistake.")
    if earlier := drafts.follow_ups(db, class_id).get(found.mistake.id):
        confirmation = Confirmation(
            "follow-up",
            "Set another follow-up?",
            f"You have already set “{earlier.title}” on this mistake. "
            "Another is published to the whole class at once, and counts in their marks too.",
            "Set another",
            request.path,
        )
        require_confirmation(class_, confirmation)
    made = drafts.follow_up(db, class_, found.mistake.id, found.example.question)
    editing.publish(db, made)
    flash(f"“{made.title}” is published. It catches those who {found.mistake.habit}.")
    return go_to(address_of(made))


@blueprint.app_template_global("marked_card")
def marked(attempt: Attempt) -> Card:
    """A student's answer. If they found which of several mistakes was theirs, only that shows."""
    drill = load_drill(attempt.question)
    verdict = grade(drill, attempt.answer)
    found = findings.find(get_db(), attempt.learner_id, attempt.nonce)
    causes = tuple(each for each in verdict.causes if each.mistake.id == found) or verdict.causes
    return Card(drill, "", offers_links=False, verdict=verdict._replace(causes=causes))


@blueprint.app_template_global()
@lru_cache(maxsize=4096)
def heat_cell(shown: int, tested: int) -> Markup:
    share = percent(shown, tested)
    if share is None:
        return Markup("<td>–</td>")
    cell = Markup('<td data-heat="{}">{}%<small>{} of {}</small></td>')
    return cell.format(heat(share), share, shown, tested)


@blueprint.app_template_global()
def heat(share: int) -> str:
    return "low" if share < MIDDLING else "middling" if share < STRONG else "high"
