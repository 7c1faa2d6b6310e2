"""The reference pages and the glossary. Each follows the learner's riichi rules."""

from functools import lru_cache
from itertools import groupby
from typing import Any

from flask import Blueprint, abort, render_template, request

from tutor.course import tables
from tutor.course.combinations import compatible_yaku
from tutor.course.context import Context
from tutor.course.definitions import definitions
from tutor.course.library import Course
from tutor.course.reference import REFERENCE_PAGES, YakuEntry, yaku_entry
from tutor.drills.catalogue import rules_for
from tutor.drills.riichi.conduct.costs import cost_in_words
from tutor.figures.basic import table_figures
from tutor.figures.penalties import PenaltiesFigure
from tutor.generator.frequencies import YAKU_SHARES
from tutor.rules.core.names import listed
from tutor.rules.core.tiles import FLOWERS, RED_FIVES, Wind
from tutor.rules.games.japanese.dora import CYCLES
from tutor.rules.games.japanese.payments import COUNTER, DEPOSIT
from tutor.rules.games.registry import changed_options
from tutor.rules.games.riichi.play.penalties import FOULS
from tutor.rules.games.riichi.presets import RIICHI_PRESETS
from tutor.rules.games.riichi.rule_set import RiichiRules, as_riichi
from tutor.rules.games.riichi.scoring.yakuman import YAKUMAN
from tutor.web.course.learn import course
from tutor.web.course.lesson_text import lesson_html
from tutor.web.visitor import settings

blueprint = Blueprint("reference", __name__)
blueprint.add_app_template_global(REFERENCE_PAGES, "REFERENCE")  # type: ignore[arg-type]


@blueprint.context_processor
def _shared() -> dict[str, Any]:
    return {
        "rules": _rules(),
        "tables": tables,
        "CYCLES": CYCLES,
        "YAKUMAN": YAKUMAN,
        "COUNTER": COUNTER,
        "DEPOSIT": DEPOSIT,
    }


@blueprint.get("/reference")
def index() -> str:
    return render_template("reference/index.html")


@blueprint.get("/reference/yaku")
def all_yaku() -> str:
    return render_template("reference/all_yaku.html", entries=_entries(course(), _rules()))


@blueprint.get("/reference/yaku/<id>")
def yaku(id: str) -> str:
    note, rules = course().notes.get(id) or abort(404), _rules()
    entries = _entries(course(), rules)
    order = [None, *entries.values(), None]
    n = list(entries).index(id) + 1
    return render_template(
        "reference/yaku.html",
        entry=entries[id],
        entries=entries,
        family=note.unit,
        text=lesson_html(course(), Context(note, rules), settings().names),
        compatible=compatible_yaku(id, rules, entries),
        share=YAKU_SHARES.get(id),
        before=order[n - 1],
        after=order[n + 1],
    )


@blueprint.get("/reference/scores")
def scores() -> str:
    return render_template("reference/scores.html")


@blueprint.get("/reference/fu")
def fu() -> str:
    return render_template("reference/fu.html")


@blueprint.get("/reference/rule-sets")
def rule_sets() -> str:
    """All the presets side by side, or what changes between the two that `from` and `to` name."""
    by_id = {preset.id: preset for preset in RIICHI_PRESETS}
    named = [id for side in ("from", "to") if (id := request.args.get(side))]
    if not by_id.keys() >= set(named):
        abort(400, f"Compare two of {listed(list(by_id))}.")
    pair = [by_id[id] for id in named] if len(set(named)) == 2 else []
    options = [
        option
        for option in RiichiRules.options().values()
        if not pair or getattr(pair[0], option.id) != getattr(pair[1], option.id)
    ]
    return render_template(
        "reference/rule_sets.html",
        choices=[(id, preset.name) for id, preset in by_id.items()],
        presets=pair or RIICHI_PRESETS,
        pair=pair,
        options=options,
    )


@blueprint.get("/reference/tiles")
def tiles() -> str:
    return render_template("reference/tiles.html", red_fives=RED_FIVES, flowers=FLOWERS)


@blueprint.get("/reference/cheat-sheet")
def cheat_sheet() -> str:
    if (rules := settings().rules).reference:
        return render_template("games/cheat_sheet.html", rules=rules, grids=table_figures(rules))
    played = [each for each in _entries(course(), _rules()).values() if each.played]
    return render_template("reference/cheat_sheet.html", entries=played)


@blueprint.get("/reference/table-sheet")
def table_sheet() -> str:
    rules = _rules()
    return render_template(
        "reference/table_sheet.html",
        penalties=PenaltiesFigure(list(FOULS), rules.penalties),
        chombo_costs=dict.fromkeys(cost_in_words(seat, rules) for seat in (Wind.SOUTH, Wind.EAST)),
        doubted=rules.unconfirmed.difference(changed_options(rules)),
    )


@blueprint.get("/glossary")
def glossary() -> str:
    by_letter = groupby(definitions(course()), lambda each: each.name.english[:1].upper())
    letters = {letter: list(group) for letter, group in by_letter}
    return render_template("reference/glossary.html", letters=letters)


def _rules() -> RiichiRules:
    return as_riichi(rules_for("yaku", settings().rules))


@lru_cache(maxsize=32)
def _entries(course: Course, rules: RiichiRules) -> dict[str, YakuEntry]:
    return {id: yaku_entry(note, rules) for id, note in course.notes.items()}
