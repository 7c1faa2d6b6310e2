"""Playing against bots: the lobby, and a game at the table."""

import secrets
from datetime import datetime
from zoneinfo import ZoneInfo

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.coach.refusals import outranked
from tutor.coach.scoresheet import status_sentences
from tutor.course.scenes import scenes_for
from tutor.play import playing
from tutor.play.playing import GameInPlay
from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import in_words
from tutor.rules.games.registry import DEFAULT, games_by_lineage, has_usual_table, preset
from tutor.rules.games.riichi.presets import RIICHI_PRESETS
from tutor.rules.play.actions import Move, read_action
from tutor.rules.play.play_rules import has_log, is_playable, play_rules
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.table.game import Length
from tutor.rules.table.view import view
from tutor.store import games, scenes
from tutor.store.games import Json, SavedGame
from tutor.web.database import get_db
from tutor.web.htmx import go_to, wants_fragment
from tutor.web.security import never_cache
from tutor.web.table.forms import MoveForm, NewGameForm, UploadForm
from tutor.web.table.table_page import (
    Pause,
    chosen,
    keep_choices,
    my_known_words,
    pause_before,
    show_table,
)
from tutor.web.visitor import ensure_learner, guest_key, learner_id, settings

blueprint = Blueprint("play", __name__)

# Someone who has met these can follow a real hand.
_TABLE_TERMS = "discard chi pon ron tsumo yaku"


@blueprint.get("/play")
def lobby(error: Invalid | None = None) -> str:
    guest_key()
    db, learner = get_db(), learner_id()
    played, rules = games.of_learner(db, learner), _wanted_rules(request.args.get("rules"))
    own_scenes = scenes_for(rules)
    return render_template(
        "play/index.html",
        rules=rules,
        bots=in_words(len(rules.seats) - 1),
        playable=is_playable(rules),
        tables=[each for each in games_by_lineage() if is_playable(each)],
        lengths=playing.lengths(rules),
        uploads=uploaded_rules() if error or has_log(rules) else None,
        rule_sets=RIICHI_PRESETS,
        scenes=own_scenes,
        completed=scenes.completed(db, learner),
        games=played,
        newcomer=own_scenes and not played and not my_known_words(rules).has(_TABLE_TERMS),
        error=error,
        upload=UploadForm(),
        day=_day,
    )


@blueprint.post("/play")
def start() -> ResponseReturnValue:
    form = NewGameForm()
    if (length := form.length.data) not in playing.LENGTHS:
        raise Invalid("Choose one hand, an East-only game or a half game.")
    rules = play_rules(_wanted_rules(form.rules.data)).rules
    id = secrets.token_hex(8)
    playing.start(get_db(), ensure_learner(), rules, Length(length), id)
    return go_to(url_for("play.table", id=id))


@blueprint.get("/play/games/<id>")
def table(id: str) -> ResponseReturnValue:
    never_cache()
    saved = own_game(id)
    if saved.contents:
        return go_to(url_for("replays.summary", id=id))
    current = playing.resume(get_db(), saved)
    return _show(current, live=current.saved.step == 1 and not request.args)


@blueprint.post("/play/games/<id>")
def move(id: str) -> ResponseReturnValue:
    db, saved, live = get_db(), own_game(id), False
    if saved.contents:
        return go_to(url_for("replays.summary", id=id))
    current, form = playing.resume(db, saved), MoveForm()
    wanted = form.do.data
    keep_choices(form)
    if not wanted or form.step.data != str(current.saved.step):
        pass  # A form from an earlier moment only brings the table up to date.
    elif wanted == "finish":
        playing.finish(db, current)
        return go_to(url_for("play.table", id=id))
    elif wanted == "take_back":
        playing.take_back(db, current)
    else:
        action, game = read_action(f"{saved.player} {wanted}"), current.game
        deals = action.move is Move.NEXT_HAND and game.table.outcome
        warns = chosen("coach") != "off"
        if not deals and (pause := pause_before(game.table, action, form, warns)):
            return _show(current, pause=pause)
        playing.play(db, current, action)
        live = True
    if wants_fragment():
        return _show(playing.resume(db, saved), live=live)
    return redirect(url_for("play.table", id=id), 303)


@blueprint.post("/play/games/<id>/delete")
def delete(id: str) -> ResponseReturnValue:
    games.delete(get_db(), own_game(id).id)
    flash("The game is deleted.")
    return go_to(url_for("play.lobby"))


def finished_game(id: str) -> tuple[SavedGame, Json]:
    saved = own_game(id)
    if not saved.contents:
        abort(409, "Finish the game first. Its review and its log show every player’s tiles.")
    return saved, saved.contents


def own_game(id: str) -> SavedGame:
    saved = games.find(get_db(), learner_id(), id)
    if not saved:
        abort(404, "You have no game at this address. A game can be seen only by its owner.")
    return saved


def _day(at: float) -> str:
    day = datetime.fromtimestamp(at, ZoneInfo(settings().timezone))
    return f"{day.day} {day:%b %Y}"


def uploaded_rules() -> RuleSet:
    """The rules for a log that names none."""
    rules = settings().rules
    return rules if has_log(rules) and has_usual_table(rules) else DEFAULT


def _wanted_rules(id: str | None) -> RuleSet:
    """The rule set with this id, which has the learner's options if it is their own."""
    own = settings().rules
    return own if not id or preset(id).id == own.id else preset(id)


def _show(current: GameInPlay, pause: Pause | None = None, live: bool = False) -> str:
    saved, game, since = current
    last = current.last_move
    lost_claim = last and live and outranked(view(game.table, saved.player), last, since)
    return show_table(
        "play/game.html",
        game.table,
        saved.player,
        names=playing.names(saved.player, len(game.table.players)),
        since=since,
        address=url_for("play.table", id=saved.id),
        hidden={"step": saved.step},
        coach=chosen("coach"),
        source=saved.id,
        pause=pause,
        notes=[lost_claim or None],
        live=live,
        title=saved.title,
        over=game.over,
        game_status=status_sentences(game, my_known_words(game.table.rules)),
        one_hand=game.length is Length.HAND,
        can_take_back=current.can_take_back,
    )
