"""Set scenes. The moves so far are in the address, so only a completion is stored."""

from flask import Blueprint, abort, make_response, redirect, request, url_for
from flask.typing import ResponseReturnValue

from tutor.coach.scenes import DRAW, SceneProgress, SetScene
from tutor.course.scenes import all_scenes, scenes_for
from tutor.play.playing import names
from tutor.store import scenes
from tutor.web.database import get_db
from tutor.web.htmx import wants_fragment
from tutor.web.security import local_address
from tutor.web.table.forms import MoveForm
from tutor.web.table.table_page import Pause, keep_choices, pause_before, show_table
from tutor.web.visitor import ensure_learner, guest_key, learner_id, settings

blueprint = Blueprint("scenes", __name__)
blueprint.add_app_template_global(scenes_for)


@blueprint.get("/play/scenes/<slug>")
def table(slug: str) -> ResponseReturnValue:
    guest_key()
    scene, moves = _scene(slug), _moves()
    return _show(scene, moves, scene.after(moves), live=not moves)


@blueprint.post("/play/scenes/<slug>")
def move(slug: str) -> ResponseReturnValue:
    scene, moves, form = _scene(slug), _moves(), MoveForm()
    progress, wanted, live = scene.after(moves), form.do.data, False
    keep_choices(form)
    if wanted == "take_back":
        moves = moves[:-1]
        progress = scene.after(moves)
    elif wanted and progress.state == "playing":
        wanted = scene.written(wanted)
        if scene.guided:
            if wanted != scene.written(scene.solution[len(moves)]):
                return _show(scene, moves, progress, slipped=True)
        elif pause := pause_before(progress.game.table, scene.action(wanted), form, warns=True):
            return _show(scene, moves, progress, pause)
        moves, live = [*moves, wanted], True
        progress = scene.after(moves)
        if progress.state == "done":
            scenes.complete(get_db(), ensure_learner(), slug)
    if not wants_fragment():
        return redirect(_address(slug, moves), 303)
    response = make_response(_show(scene, moves, progress, live=live))
    response.headers["HX-Replace-Url"] = _address(slug, moves)
    return response


@blueprint.app_template_global()
def has_completed(slug: str) -> bool:
    return slug in scenes.completed(get_db(), learner_id())


def _scene(slug: str) -> SetScene:
    return all_scenes().get(slug) or abort(404)


def _moves() -> list[str]:
    return [move for move in request.args.get("moves", "").split(",") if move]


def _way_back() -> str | None:
    """The page that sent the learner here."""
    return local_address(request.args.get("back"))


def _address(slug: str, moves: list[str]) -> str:
    return url_for("scenes.table", slug=slug, moves=",".join(moves) or None, back=_way_back())


def _show(
    scene: SetScene,
    moves: list[str],
    progress: SceneProgress,
    pause: Pause | None = None,
    live: bool = False,
    slipped: bool = False,
) -> str:
    """The scene's page. `slipped` says that its guide was sent a move that it did not ask for."""
    player = scene.table.player
    slugs = [each.slug for each in scenes_for(scene.rules)]
    later = slugs[slugs.index(scene.slug) + 1 :]
    return show_table(
        "play/guided.html" if scene.guided else "play/scene.html",
        progress.game.table,
        player,
        names=names(player, len(scene.rules.seats)),
        since=progress.since,
        address=_address(scene.slug, moves),
        hidden={},
        coach=scene.coach,
        source=f"scene {scene.slug}",
        pause=pause,
        terms=scene.terms,
        before_draw=bool(progress.cue and progress.cue.move == DRAW),
        slipped=slipped,
        step=len(moves) + 1,
        live=live,
        title=scene.title,
        scene=scene,
        scene_rules=progress.game.table.rules,
        own_rules=settings().rules,
        progress=progress,
        can_take_back=bool(moves),
        again=_address(scene.slug, []),
        back=_way_back(),
        following=all_scenes()[later[0]] if later else None,
    )
