"""The settings page. Each of its forms sends some of the settings, and the rest stay."""

from flask import Blueprint, flash, render_template, url_for
from flask.typing import ResponseReturnValue

from tutor.accounts.settings import CHOICES, read_settings, time_zones
from tutor.rules.core.errors import Invalid
from tutor.rules.games.registry import PRESETS
from tutor.rules.games.riichi.scoring.catalogue import HAN_NAMES
from tutor.rules.scoring.ruleset import RuleSet
from tutor.web.account.accounts import next_address
from tutor.web.account.forms import RulesForm, SettingsForm
from tutor.web.forms import form_page
from tutor.web.htmx import go_to, wants_fragment
from tutor.web.visitor import choose_settings, chosen_settings, device_zone

blueprint = Blueprint("settings", __name__)
blueprint.add_app_template_global(RulesForm, "rules_form")

_SAMPLE = [HAN_NAMES[id] for id in ("ittsu", "chun", "honitsu")]


@blueprint.app_template_global()
def rule_presets() -> list[RuleSet]:
    return list(PRESETS.values())


@blueprint.get("/settings")
def index(error: Invalid | None = None) -> ResponseReturnValue:
    return form_page(
        "settings/index.html",
        error,
        choices=CHOICES,
        chosen=chosen_settings(),
        sample=_SAMPLE,
        zones=time_zones(),
        device_zone=read_settings({}, device_zone()).timezone,
    )


@blueprint.post("/settings")
def save() -> ResponseReturnValue:
    try:
        choose_settings(SettingsForm().changes())
    except Invalid as error:
        if error.field != "card":
            raise
        return index(error)
    if wants_fragment():
        return render_template("settings/sample.html", sample=_SAMPLE, saved=True)
    flash("Your settings are saved.")
    return go_to(next_address() or url_for(".index"))
