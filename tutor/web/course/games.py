"""One hand through history, each game's reference page, and the Chinese patterns."""

import re

from flask import Blueprint, abort, render_template, request, url_for
from markupsafe import Markup, escape

from tutor.course.pattern_examples import chinese_examples, game_examples
from tutor.figures.basic import table_figures
from tutor.figures.comparison import comparison_figure
from tutor.rules.core.errors import Invalid
from tutor.rules.games.chinese.recogniser import RULINGS
from tutor.rules.games.hong_kong.rule_set import RULES as HONG_KONG
from tutor.rules.games.registry import PRESETS
from tutor.rules.records.hand_records import Record, as_parameters, read_position, read_rules
from tutor.web.visitor import chosen_settings, settings

blueprint = Blueprint("games", __name__)

_SHOWPIECES: dict[str, Record] = {
    "Four chows": {"hand": "234m23488p23467s", "win": "5s"},
    "A dragon pung": {"hand": "888m46p99s", "melds": "pon:777z,chi:234s", "win": "5p"},
    "One suit and honours": {"hand": "12345678p33z", "melds": "pon:666z", "win": "9p"},
    "All pungs": {"hand": "222p55m33s", "melds": "pon:444s,pon:999p", "win": "3s", "tsumo": True},
    "Seven pairs": {"hand": "1188m2299p44s336z", "win": "6z"},
    "Three dragons": {"hand": "23m88p777z", "melds": "pon:555z,pon:666z", "win": "4m"},
}


@blueprint.get("/calculator/history")
def history() -> str:
    given = (
        request.args.to_dict() if "hand" in request.args else _SHOWPIECES["One suit and honours"]
    )
    figure = comparison_figure(read_position(given), read_rules(given, settings().rules))
    refusals = [outcome.refusal for outcome in figure.outcomes]
    if all(isinstance(refusal, Invalid) for refusal in refusals) and refusals[0]:
        raise refusals[0]
    return render_template("games/history.html", figure=figure, given=given, showpieces=_SHOWPIECES)


@blueprint.app_template_global()
def history_address(record: Record) -> str:
    return url_for("games.history", **as_parameters(record))  # type: ignore[arg-type]


@blueprint.get("/reference/<id>")
def game(id: str) -> str:
    rules = PRESETS.get(id)
    if not rules or not rules.reference:
        abort(404)
    listed_here = not (rules.reference.patterns_page or rules.has_card)
    return render_template(
        "games/game.html",
        rules=rules.with_card(chosen_settings().get("card", "")),
        examples=game_examples(rules) if listed_here else (),
        tables=table_figures(rules),
    )


@blueprint.app_template_filter()
def with_citations(paragraph: str) -> Markup:
    """A paragraph of a game's summary, with each *title* set as the title of a book."""
    return Markup(re.sub(r"\*(.+?)\*", r"<cite>\1</cite>", str(escape(paragraph))))


@blueprint.get("/reference/chinese-patterns")
def patterns() -> str:
    return render_template(
        "games/patterns.html",
        rules=HONG_KONG,
        examples=chinese_examples(),
        rulings=RULINGS.values(),
    )
