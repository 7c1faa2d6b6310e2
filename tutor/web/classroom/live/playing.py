"""A live quiz on a phone: joining it, answering, and following the teacher's pace."""

from dataclasses import replace

from flask import Blueprint, abort, make_response, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.classroom.live import pace, players
from tutor.classroom.live.leaders import TEAMS
from tutor.drills.catalogue import load_drill
from tutor.learning import answers
from tutor.questions.grading import grade
from tutor.rules.core.errors import Invalid
from tutor.store import classes, live_quizzes
from tutor.store.classes import Class
from tutor.store.live_quizzes import LivePlayer, LiveQuiz
from tutor.web.classroom.live.forms import LivePlayerForm
from tutor.web.classroom.live.teaching import live_address
from tutor.web.classroom.membership import active
from tutor.web.database import get_db
from tutor.web.forms import form_page
from tutor.web.htmx import UNCHANGED, go_to, is_shown, wants_fragment
from tutor.web.questions.cards import Card, with_answer
from tutor.web.visitor import account, ensure_learner, guest_key, learner_id

blueprint = Blueprint("live_playing", __name__, url_prefix="/live")


@blueprint.get("")
def enter_code() -> ResponseReturnValue:
    if "code" not in request.args:
        return form_page("live/code.html")
    try:
        return go_to(_address(pace.find_by_code(get_db(), request.args["code"])))
    except Invalid as error:
        return form_page("live/code.html", error)


@blueprint.get("/<code>")
def screen(code: str) -> ResponseReturnValue:
    """A player's screen. A poll gets it only if it has changed, and so wipes no answer."""
    quiz = _quiz(code)
    if player := _you(quiz):
        return UNCHANGED if is_shown(_version(quiz, player)) else _screen(quiz, player)
    return go_to(_address(quiz)) if wants_fragment() else _join_page(quiz)


@blueprint.post("/<code>")
def join(code: str) -> ResponseReturnValue:
    quiz = _quiz(code)
    active(_class_of(quiz))
    if _role(quiz) == "teacher":
        return go_to(live_address(quiz))
    try:
        players.join(get_db(), quiz, ensure_learner(), LivePlayerForm().nickname.data)
    except Invalid as error:
        return _join_page(quiz, error)
    return go_to(_address(quiz))


@blueprint.post("/<code>/answer")
def answer(code: str) -> ResponseReturnValue:
    quiz = _quiz(code)
    active(_class_of(quiz))
    player, number = _you(quiz), LivePlayerForm().number.data
    if not player or player.removed:
        abort(403, "You are not in this quiz. Reload the page.")
    is_saved = number is not None and number == player.answer_number
    if not is_saved and quiz.phase == "asking" and number == quiz.number:
        card, given = with_answer(_card(quiz))
        if given is None:
            return _screen(quiz, player, card)
        is_saved = players.give_answer(get_db(), quiz, player.learner_id, given)
    if is_saved and not wants_fragment():
        return go_to(_address(quiz))
    quiz = _quiz(code)
    return _screen(quiz, _you(quiz) or player, too_late=not is_saved)


@blueprint.app_template_global()
def team_of(player: LivePlayer) -> str:
    return "" if player.team is None else TEAMS[player.team]


@blueprint.app_template_global()
def seconds_left(quiz: LiveQuiz) -> float:
    return max(0.0, round((quiz.deadline or 0) - answers.now(), 1))


def _quiz(code: str) -> LiveQuiz:
    try:
        return pace.find_by_code(get_db(), code)
    except Invalid as error:
        if wants_fragment():
            abort(go_to(url_for(".screen", code=code)))
        abort(make_response(render_template("live/code.html", error=error), 404))


def _class_of(quiz: LiveQuiz) -> Class:
    return classes.get(get_db(), quiz.class_id) or abort(404, "This quiz's class has been deleted.")


def _you(quiz: LiveQuiz) -> LivePlayer | None:
    id = learner_id()
    return live_quizzes.player(get_db(), quiz, id) if id else None


def _role(quiz: LiveQuiz) -> str | None:
    you = account()
    member = classes.member(get_db(), quiz.class_id, you.learner_id) if you else None
    return member.role if member else None


def _join_page(quiz: LiveQuiz, error: Invalid | None = None) -> ResponseReturnValue:
    """The page for somebody who has not joined."""
    if (role := _role(quiz)) == "teacher":
        return go_to(live_address(quiz))
    if not account():
        # Given now, so that a form that is sent twice makes one player.
        guest_key()
    return form_page(
        "live/join.html",
        error,
        quiz=quiz,
        class_=_class_of(quiz),
        is_student=role == "student",
        form=LivePlayerForm(),
    )


def _version(quiz: LiveQuiz, player: LivePlayer) -> str:
    """All that a player's screen depends on. It stays on the working while the leaders are up."""
    # Marking again can change the verdict.
    phase = f"revealed{player.correct}" if quiz.is_revealed else quiz.phase
    return f"{quiz.number}-{phase}-{player.answer_number or 0}-{player.removed:d}"


def _card(quiz: LiveQuiz) -> Card:
    """The question's card. It has no ticket, from which a player could read the answer."""
    total = quiz.number + live_quizzes.queue_length(get_db(), quiz.id)
    return Card(
        load_drill(quiz.current.question),
        url_for(".answer", code=quiz.code),
        {"number": str(quiz.number)},
        f"Question {quiz.number} of {total}",
        button="Send",
        offers_hints=False,
        offers_links=False,
    )


def _screen(
    quiz: LiveQuiz, player: LivePlayer, card: Card | None = None, too_late: bool = False
) -> ResponseReturnValue:
    given = player.answer_to(quiz)
    if not card and not player.removed and quiz.phase not in ("lobby", "ended"):
        card = _card(quiz)
        if quiz.is_revealed:
            card = replace(card, verdict=grade(card.drill, given or {}))
    page = render_template(
        "live/_screen.html" if wants_fragment() else "live/screen.html",
        quiz=quiz,
        player=player,
        card=card,
        given=given,
        too_late=too_late,
        version=_version(quiz, player),
    )
    # The card's form would replace only the card.
    headers = {"HX-Retarget": "#live-screen"} if request.method == "POST" else {}
    return page, 422 if card and card.error else 200, headers


def _address(quiz: LiveQuiz) -> str:
    return url_for("live_playing.screen", code=quiz.code)
