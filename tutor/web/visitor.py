"""Who is asking. A visitor has a key in a cookie, and enters the database with a first answer."""

import secrets

from flask import Blueprint, session

from tutor.learning.settings import Settings
from tutor.store import learners
from tutor.web.database import get_db

blueprint = Blueprint("visitor", __name__)


def learner_id() -> int | None:
    """None for a visitor who has never answered."""
    return learners.find_guest(get_db(), session["guest"]) if "guest" in session else None


def ensure_learner() -> int:
    """The visitor's id, for a request that is about to store something of theirs."""
    session.modified = True
    return learner_id() or learners.ensure_guest(get_db(), guest_key())


def guest_key() -> str:
    """Given out with the first question, so that two racing answers go to one learner."""
    if "guest" not in session:
        session.permanent = True
        session["guest"] = secrets.token_urlsafe(18)
    key: str = session["guest"]
    return key


@blueprint.app_template_global()
def settings() -> Settings:
    return Settings()
