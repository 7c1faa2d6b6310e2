"""The app factory."""

from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

from flask import Flask
from flask_compress import Compress

from tutor.paths import TEMPLATES
from tutor.store.folder import prepare, secret_key
from tutor.web import security
from tutor.web.ended_logins import notice_ended_login
from tutor.web.templating import Templates

# Each is a module here with a `blueprint`.
PARTS = (
    "assets",
    "drawing",
    "tile_drawing",
    "arrows",
    "errors",
    "health",
    "visitor",
    "ended_logins",
    "repeated_forms",
    "account.accounts",
    "account.settings",
    "classroom.room",
    "classroom.clock",
    "classroom.classes",
    "classroom.joining",
    "classroom.students",
    "classroom.roster",
    "classroom.assignments.teaching",
    "classroom.assignments.paper",
    "classroom.assignments.preview",
    "classroom.assignments.hands",
    "classroom.own_questions.listing",
    "classroom.own_questions.imports",
    "classroom.own_questions.editor",
    "classroom.own_questions.marking_again",
    "classroom.assignments.sittings",
    "classroom.reports.results",
    "classroom.assignments.worksheets",
    "classroom.assignments.plans",
    "classroom.reports.teacher_marks",
    "classroom.reports.student_reports",
    "classroom.live.teaching",
    "classroom.live.playing",
    "home",
    "course.learn",
    "course.checks",
    "course.placement",
    "study.practice",
    "questions.diagnosis",
    "study.constants",
    "study.modes",
    "study.mock_test",
    "study.review",
    "study.score_table",
    "study.speed",
    "table.play",
    "table.scenes",
    "table.replays",
    "table.uploads",
    "table.question_sets",
    "calculator",
    "misspellings",
    "course.reference",
    "course.search",
    "course.games",
    "study.progress",
    "study.notebook",
)


def create_app(folder: Path, config: Mapping[str, Any] | None = None) -> Flask:
    prepare(folder)
    app = Flask(__name__, template_folder=TEMPLATES, static_folder=None)
    app.jinja_environment = Templates  # type: ignore[assignment]
    app.config.update(
        DATA_FOLDER=folder,
        SECRET_KEY=secret_key(folder),
        COMPRESS_ALGORITHM="gzip",
        COMPRESS_LEVEL=1,
        COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False,
        COMPRESS_MIMETYPES=["text/html", "text/csv", "application/json"],
        **security.CONFIG,
    )
    app.config.update(config or {})
    Compress(app)
    # This comes before the check of a form's token, which logging out in another tab also fails.
    app.before_request(notice_ended_login)
    security.protect(app)
    for part in PARTS:
        app.register_blueprint(import_module(f"tutor.web.{part}").blueprint)
    return app
