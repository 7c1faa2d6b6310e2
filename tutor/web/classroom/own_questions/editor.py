"""Writing or changing one question, with its preview and the engine's view of its hand."""

from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, urlencode

from flask import Blueprint, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from tutor.classroom.own_questions import editing
from tutor.classroom.own_questions.checking import checked, read_runs
from tutor.classroom.own_questions.marking_again import correction_for
from tutor.drills.catalogue import load_drill
from tutor.drills.common.own import OwnQuestion
from tutor.questions.fields import TilePickField
from tutor.rules.core.errors import Invalid
from tutor.rules.core.notation import parse_tiles
from tutor.rules.core.tiles import KINDS, Tile, by_suit
from tutor.store import own_questions
from tutor.store.classes import Class
from tutor.web.calculator import calculation_of, given_record
from tutor.web.classroom.forms import fields_to_carry
from tutor.web.classroom.membership import active, teaching
from tutor.web.classroom.own_questions.forms import OwnQuestionForm, as_fields
from tutor.web.classroom.own_questions.listing import list_address, question_in
from tutor.web.database import get_db
from tutor.web.forms import form_page
from tutor.web.htmx import go_to, wants_fragment
from tutor.web.questions.cards import Card, show, with_reply

blueprint = Blueprint("question_editor", __name__, url_prefix="/classes/<int:class_id>/questions")

_RIGHT_TILES = TilePickField("picks", "The right tiles", by_suit(KINDS))


@blueprint.route("/new", methods=["GET", "POST"])
def new(class_id: int) -> ResponseReturnValue:
    return _edit(active(teaching(class_id)), None, MultiDict())


@blueprint.route("/<int:question_id>", methods=["GET", "POST"])
def edit(class_id: int, question_id: int) -> ResponseReturnValue:
    class_ = teaching(class_id)
    stored = OwnQuestion.from_question(question_in(class_, question_id))
    return _edit(class_, question_id, as_fields(stored))


@blueprint.app_template_global("own_question_address")
def address_of(class_: Class, id: int) -> str:
    return url_for("question_editor.edit", class_id=class_.id, question_id=id)


def _edit(class_: Class, id: int | None, stored: MultiDict[str, str]) -> ResponseReturnValue:
    # The hand's fields depend on its game, so the calculator reads them from here.
    fields = request.form if request.method == "POST" else stored
    draft = OwnQuestionForm().draft.data
    if trying := draft is not None:
        fields = MultiDict(parse_qsl(draft, keep_blank_values=True))
    form, card, unfinished = OwnQuestionForm(formdata=fields), None, None
    # htmx sends only previews. They have no nonce to make them count once, so they never save.
    saving = bool(form.save.data) and not trying and not wants_fragment()
    try:
        question = checked(form.question(given_record(fields)), class_.rules)
        card = _preview(question, fields)
        if saving:
            return _save(active(class_), id, question, again=form.save.data == "another")
    except Invalid as error:
        unfinished = error
    if card and trying:
        card = with_reply(card)
        if wants_fragment():
            return show(card)
    shown = _hand_shown(class_, fields)
    shown |= {"class_": class_, "id": id, "form": form, "card": card, "unfinished": unfinished}
    shown |= {"loose": _loose(form.tiles.data), "right_tiles": _RIGHT_TILES}
    if wants_fragment():
        return render_template("own_questions/update.html", **shown)
    saved = own_questions.get(get_db(), class_.id, id) if id else None
    correction = saved and correction_for(get_db(), class_.id, saved)
    return form_page(
        "own_questions/edit.html", unfinished if saving else None, correction=correction, **shown
    )


def _save(class_: Class, id: int | None, question: OwnQuestion, again: bool) -> ResponseReturnValue:
    db = get_db()
    if id is None:
        editing.add(db, class_.id, question)
        flash("The question is added.")
    else:
        editing.change(db, class_.id, id, question)
        correction = correction_for(db, class_.id, question.as_question(id))
        if correction.is_needed or correction.unmatched:
            flash("The question is saved. No mark has changed.")
            return go_to(address_of(class_, id))
        flash("The question is saved.")
    return go_to(url_for(".new", class_id=class_.id) if again else list_address(class_))


def _preview(question: OwnQuestion, fields: MultiDict[str, str]) -> Card:
    drill, hidden = (
        load_drill(question.as_question()),
        {"draft": urlencode(fields_to_carry(fields))},
    )
    return Card(drill, request.path, hidden, offers_hints=False, offers_links=False)


def _hand_shown(class_: Class, fields: MultiDict[str, str]) -> dict[str, Any]:
    """The calculator's fields and result. A hand with a winning tile also gets its waits."""
    shown = calculation_of(fields, class_.rules)
    waiting = None
    if shown["position"] and shown["position"].win:
        before_win = MultiDict(given_record(fields) | {"win": ""})
        waiting = calculation_of(before_win, class_.rules)["outcome"]
    return {**shown, "waiting": waiting, "one_hand": True}


def _loose(typed: str) -> tuple[Tile, ...]:
    with suppress(Invalid):
        return parse_tiles("".join(read_runs(typed)))
    return ()
