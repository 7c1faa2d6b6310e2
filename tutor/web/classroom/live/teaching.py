"""The teacher's side of a live quiz: starting it, the projector, and who may play."""

import zlib
from collections.abc import Sequence
from typing import Any

from flask import Blueprint, abort, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.classroom.assignments import drafts, menu
from tutor.classroom.assignments.drafts import PaperPart
from tutor.classroom.live import bars, leaders, pace
from tutor.classroom.live.players import answers_given, in_the_room
from tutor.classroom.live.sources import MISTAKES_ASKED, parts_on_common_mistakes
from tutor.classroom.reports.misconceptions import misconceptions
from tutor.drills.catalogue import load_drill
from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import counted
from tutor.store import assignments, live_quizzes, own_questions
from tutor.store.classes import Class
from tutor.store.database import writing
from tutor.store.live_quizzes import LivePlayer, LiveQuiz
from tutor.web.classroom.assignments.forms import ItemForm
from tutor.web.classroom.confirming import Confirmation, require_confirmation
from tutor.web.classroom.live.forms import (
    COUNTDOWNS,
    SOURCES,
    TEAM_COUNTS,
    LivePeopleForm,
    LiveStartForm,
    LiveStepForm,
)
from tutor.web.classroom.membership import active, active_if_posted, teaching
from tutor.web.course.learn import course
from tutor.web.database import get_db
from tutor.web.forms import form_page
from tutor.web.htmx import UNCHANGED, go_to, is_shown, wants_fragment

blueprint = Blueprint("live", __name__, url_prefix="/classes/<int:class_id>/live")


@blueprint.route("", methods=["GET", "POST"])
def start(class_id: int) -> ResponseReturnValue:
    class_, form = teaching(class_id), LiveStartForm()
    if request.method != "POST" or form.refresh.data:
        return _start_page(class_, form)
    try:
        options = form.options()
        subject, parts = _chosen_questions(active(class_), form)
        quiz = pace.start(get_db(), class_, f"Live quiz: {subject}"[:95], parts, options)
    except Invalid as error:
        return _start_page(class_, form, error)
    return go_to(live_address(quiz))


@blueprint.get("/<int:id>")
def projector(class_id: int, id: int) -> ResponseReturnValue:
    """The slide. Its count of players polls apart from it, so an answer redraws no question."""
    class_, quiz = _taught(class_id, id)
    if not (wants_fragment() and "room" in request.args):
        return UNCHANGED if is_shown(str(quiz.step)) else _slide(class_, quiz)
    room = _room(quiz, in_the_room(get_db(), quiz))
    if is_shown(room["version"], "room") or not is_shown(str(quiz.step)):
        return UNCHANGED
    return render_template("live/_room.html", quiz=quiz, **room)


@blueprint.post("/<int:id>")
def go_on(class_id: int, id: int) -> ResponseReturnValue:
    class_, quiz = _taught(class_id, id)
    form = LiveStepForm()
    if form.follow_up.data:
        pace.ask_follow_up(get_db(), class_, quiz, form.step.data)
    else:
        pace.go_on(get_db(), id, form.step.data)
    return _slide(*_taught(class_id, id)) if wants_fragment() else go_to(live_address(quiz))


@blueprint.post("/<int:id>/end")
def end(class_id: int, id: int) -> ResponseReturnValue:
    class_, quiz = _taught(class_id, id)
    if left := live_quizzes.queue_length(get_db(), id):
        consequence = f"{counted(left, 'question')} will not be asked. The answers so far are kept."
        back = live_address(quiz)
        confirmation = Confirmation("end", "End the quiz now?", consequence, "End it", back)
        require_confirmation(class_, confirmation)
    pace.end(get_db(), quiz)
    return go_to(live_address(quiz))


@blueprint.route("/<int:id>/people", methods=["GET", "POST"])
def people(class_id: int, id: int) -> ResponseReturnValue:
    (class_, quiz), db = _taught(class_id, id), get_db()
    if request.method != "POST":
        players = live_quizzes.players(db, quiz)
        return render_template("live/people.html", class_=class_, quiz=quiz, players=players)
    options = quiz.options._replace(visitors=LivePeopleForm().visitors.data)
    with writing(db):
        live_quizzes.set_options(db, id, options)
    return go_to(request.path)


@blueprint.post("/<int:id>/people/<int:player_id>/remove")
def remove(class_id: int, id: int, player_id: int) -> ResponseReturnValue:
    (_, quiz), db, removed = _taught(class_id, id), get_db(), not LivePeopleForm().restore.data
    player = next((each for each in live_quizzes.players(db, quiz) if each.id == player_id), None)
    if player is None:
        abort(404, "This quiz has no such player.")
    with writing(db):
        live_quizzes.set_removed(db, player_id, removed)
    if wants_fragment():
        # The lobby's next poll takes the name off the screen.
        return UNCHANGED
    flash(
        f"{player.name} is removed from the quiz."
        if removed
        else f"{player.name} is back in the quiz."
    )
    return go_to(live_address(quiz, "live.people"))


@blueprint.app_template_global()
def live_address(quiz: LiveQuiz, endpoint: str = "live.projector", **more: Any) -> str:
    return url_for(endpoint, class_id=quiz.class_id, id=quiz.id, **more)


@blueprint.app_template_global()
def running_quiz(class_: Class) -> LiveQuiz | None:
    found = None if class_.archived else live_quizzes.running(get_db(), class_.id)
    found = found and pace.up_to_date(get_db(), found)
    return found if found and found.phase != "ended" else None


def _taught(class_id: int, id: int) -> tuple[Class, LiveQuiz]:
    """A class that the visitor teaches, and its quiz. An archived one takes no POST."""
    class_, quiz = teaching(class_id), live_quizzes.get(get_db(), id)
    if not quiz or quiz.class_id != class_id:
        abort(404, "This class has no such live quiz.")
    return active_if_posted(class_), pace.up_to_date(get_db(), quiz)


def _start_page(
    class_: Class, form: LiveStartForm, error: Invalid | None = None
) -> ResponseReturnValue:
    db = get_db()
    return form_page(
        "live/start.html",
        error,
        class_=class_,
        form=form,
        sources=SOURCES,
        countdowns=COUNTDOWNS,
        team_counts=TEAM_COUNTS,
        ticked=(ItemForm().own_question.data or ()) if form.is_submitted() else None,
        most=drafts.MOST_QUESTIONS,
        running=running_quiz(class_),
        own=[load_drill(question) for question in own_questions.of_class(db, class_.id)],
        common=misconceptions(db, class_.id)[:MISTAKES_ASKED],
        past=[
            (quiz, assignments.get(db, quiz.assignment_id or 0))
            for quiz in live_quizzes.past(db, class_.id)
        ],
    )


def _chosen_questions(class_: Class, form: LiveStartForm) -> tuple[str, Sequence[PaperPart]]:
    """What the quiz is about, for its title, and its questions."""
    match form.source.data:
        case "drill":
            part = menu.read_part(ItemForm().choice("drill"), course(), class_.rules)
            return load_drill(part.questions[0]).title, [part]
        case "unit":
            if unit := menu.chosen_unit(course(), class_.rules, form.unit.data):
                return unit.title, drafts.parts_from_checks(course(), unit.lessons, class_.rules)
            raise Invalid("Choose a unit from the list.")
        case "own":
            own, choice = own_questions.of_class(get_db(), class_.id), ItemForm().choice("own")
            return "Your teacher’s questions", [menu.read_part(choice, course(), class_.rules, own)]
        case "mistakes":
            return "Common mistakes", parts_on_common_mistakes(get_db(), class_)
    raise Invalid("Choose where the questions come from.")


def _slide(class_: Class, quiz: LiveQuiz) -> str:
    db, players = get_db(), in_the_room(get_db(), quiz)
    drill = load_drill(quiz.current.question) if quiz.number else None
    given = answers_given(quiz, players)
    counted_answers = bars.answer_bars(drill, given) if drill and quiz.is_revealed else []
    return render_template(
        "live/_slide.html" if wants_fragment() else "live/projector.html",
        class_=class_,
        quiz=quiz,
        drill=drill,
        to_come=live_quizzes.queue_length(db, quiz.id),
        leaders_come_next=pace.leaders_come_next(db, quiz),
        bars=bars.shortened(counted_answers),
        mistake=bars.commonest_mistake(counted_answers),
        top_players=leaders.top_players(players) if quiz.options.leaderboard else [],
        top_teams=leaders.top_teams(players),
        assignment=assignments.get(db, quiz.assignment_id or 0),
        **_room(quiz, players),
    )


def _room(quiz: LiveQuiz, players: Sequence[LivePlayer]) -> dict[str, Any]:
    """What `live/_room.html` needs."""
    answered = len(answers_given(quiz, players))
    version = zlib.crc32(repr((answered, [(each.id, each.name) for each in players])).encode())
    return {"players": players, "answered": answered, "version": str(version)}
