"""Looking back on a game that was played here or uploaded: its review, questions and log."""

from itertools import islice

from flask import Blueprint, Response, abort, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.coach.advice import advice_for
from tutor.coach.commentary import hand_name
from tutor.coach.game_questions import finders
from tutor.coach.known_words import EVERY_WORD
from tutor.coach.outlook import outlook
from tutor.coach.review import remarks
from tutor.coach.scoresheet import scoresheet, status_sentences
from tutor.learning.answers import IssuedQuestion
from tutor.play import finished, logs, playing
from tutor.rules.play.play_rules import has_log
from tutor.rules.records.hand_records import read_rules
from tutor.rules.table.view import view
from tutor.store import games
from tutor.store.games import SavedGame
from tutor.web.database import get_db
from tutor.web.htmx import go_to, wants_fragment
from tutor.web.questions.cards import NextLink, show
from tutor.web.questions.tickets import Ticket, ask
from tutor.web.table.hand_result import hand_result
from tutor.web.table.play import finished_game
from tutor.web.table.table_picture import table_picture
from tutor.web.table.uploads import known_seat

blueprint = Blueprint("replays", __name__)


@blueprint.get("/play/games/<id>/summary")
def summary(id: str) -> str:
    saved, contents = finished_game(id)
    game = playing.resume(get_db(), saved).game if saved.played_here else None
    count = logs.hand_count(contents)
    rules = read_rules(contents)
    results = logs.results(get_db(), saved, _number("first", count))
    return render_template(
        "play/summary.html",
        saved=saved,
        contents=results.contents,
        results=results,
        hand_count=count,
        rules=rules,
        seat=_seat(saved),
        seat_is_known=known_seat(saved) is not None,
        game=game,
        sheet=game and scoresheet(game),
        game_status=game and status_sentences(game),
        advice=advice_for(rules),
        has_log=has_log(rules),
    )


@blueprint.get("/play/games/<id>/review")
def review(id: str) -> str:
    saved, contents = finished_game(id)
    count = logs.hand_count(contents)
    number, seat = _number("hand", count), _seat(saved)
    hand = finished.hand(get_db(), saved, number)
    steps = hand.steps
    step = _number("step", len(steps))
    table = steps[step].table
    seen, said = view(table, seat), remarks(hand, step, seat)
    since = len(steps[step - 1].table.events) if step else 0
    own = [n for n, each in enumerate(steps) if each.action and each.action.player == seat]
    game_status = []
    if saved.played_here and seen.outcome:
        game = playing.resume(get_db(), saved).game
        game_status = status_sentences(game._replace(tables=game.tables[: number + 1]))

    def at(step: int, hand: int = number) -> str:
        return url_for("replays.review", id=id, hand=hand, step=step, seat=seat)

    return render_template(
        "play/review.html",
        fragment=wants_fragment(),
        picture=table_picture(
            seen,
            contents["names"],
            since,
            {spot for remark in said for spot in remark.spots},
            {n: player.hand for n, player in enumerate(table.players)},
        ),
        title=saved.title,
        saved=saved,
        contents=contents,
        number=number,
        hand_count=count,
        step=step,
        last=len(steps) - 1,
        at=at,
        own_before=max((n for n in own if n < step), default=0),
        own_after=min((n for n in own if n > step), default=len(steps) - 1),
        remarks=said,
        outlook=None if seen.outcome else outlook(seen),
        result=hand_result(seen, at(step), id, EVERY_WORD),
        known_words=EVERY_WORD,
        game_status=game_status,
    )


@blueprint.get("/play/games/<id>/questions")
def question(id: str) -> ResponseReturnValue:
    saved, contents = finished_game(id)
    count, seat = logs.hand_count(contents), _seat(saved)
    kind = "waits" if request.args.get("kind") == "waits" else "score"
    first, index = _number("hand", count), _number("n", 99)
    hands = islice(finished.stored(get_db(), saved).hands(first), logs.HANDS_AT_ONCE)
    for number, hand in enumerate(hands, first):
        found = list(finders(hand.table.rules)[kind](hand, seat))
        if index < len(found):
            asked = found[index]
            next_link = url_for(".question", id=id, kind=kind, seat=seat, hand=number, n=index + 1)
            name = hand_name(hand.table.deal, hand.table.rules)
            caption = f"{name} · {contents['names'][asked.player]}"
            card = ask(
                Ticket(IssuedQuestion(asked.question, "play", id), NextLink(next_link), caption)
            )
            return show(card, "play/question.html", saved=saved, seat=seat)
        index = 0
    what = "wins to score" if kind == "score" else "waits to find"
    if (following := first + logs.HANDS_AT_ONCE) < count:
        flash(f"Hands {first + 1} to {following} have no more {what}.")
        return go_to(url_for("replays.summary", id=id, seat=seat, first=following))
    flash(f"This game has no {'more ' if 'n' in request.args else ''}{what}.")
    return go_to(url_for("replays.summary", id=id, seat=seat))


@blueprint.get("/play/games/<id>/log.jsonl")
def download(id: str) -> Response:
    saved, contents = finished_game(id)
    if not has_log(rules := read_rules(contents)):
        abort(404, f"A game of {rules.name} has no log to download.")
    headers = {"Content-Disposition": f'attachment; filename="game-{saved.id}.jsonl"'}
    return Response(games.log(get_db(), id), mimetype="application/jsonl", headers=headers)


def _seat(saved: SavedGame) -> int:
    assert saved.contents
    return _number("seat", len(saved.contents["names"]), known_seat(saved) or 0)


def _number(name: str, count: int, default: int = 0) -> int:
    """A parameter, brought within the `count` that there are. -1 is the last."""
    number = request.args.get(name, default, type=int)
    return count - 1 if number == -1 else min(max(number, 0), count - 1)
