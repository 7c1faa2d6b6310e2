"""The constants that the templates of practice and progress read."""

from flask import Blueprint
from flask.blueprints import BlueprintSetupState

from tutor.drills.catalogue import MISTAKES
from tutor.learning import flashcards, mock_tests, speed, sprints

blueprint = Blueprint("study_constants", __name__)


@blueprint.record_once
def _share_with_templates(state: BlueprintSetupState) -> None:
    state.app.jinja_env.globals.update(
        CARDS_KIND=flashcards.KIND,
        MISTAKES=MISTAKES,
        MOCK_HANDS=mock_tests.HANDS,
        MOCK_KIND=mock_tests.KIND,
        SPRINT_SECONDS=sprints.SECONDS,
        TARGET_SECONDS=speed.TARGET_SECONDS,
    )
